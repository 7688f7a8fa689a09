/* A level's file while it is edited. Its text is the truth: every change rewrites the lines that it
 * is about, leaves all others byte for byte, and reads the text again. Lines count from 0. */
#ifndef RICOTTY_EDIT_DOCUMENT_H
#define RICOTTY_EDIT_DOCUMENT_H

#include "edit/tiles.h"
#include "rules/game.h"

/* A zeroed struct is closed. */
struct document {
    const struct game *game;
    struct source source; /* its name, and the text as plain TSV */
    struct sheet sheet;
    size_t grid_start;  /* the first line of the grid; the count of lines if it has none */
    struct extent size; /* as the file gives it */
    struct tiles tiles; /* to read; change a copy, for document_set_tiles() */
};

#define DOCUMENT_NO_LINE SIZE_MAX

/* Closes what it held, and copies the source. `sheet` is that source as a level is loaded from it;
 * a line that was typed with spaces or as a picture gets tabs between those cells. */
void document_open(struct document *document, const struct game *game, struct source source,
                   const struct sheet *sheet);
void document_close(struct document *document);

/* A copy of its tiles, to change. */
struct tiles document_copy_tiles(const struct document *document);
/* Takes over the tiles, which may be of another size. */
void document_set_tiles(struct document *document, struct tiles *tiles);

/* The last line above the grid with that key, or DOCUMENT_NO_LINE. */
size_t document_find(const struct document *document, const char *key);
/* The cells of a line after its key, with spaces between. */
void document_values(const struct document *document, size_t line, struct buffer *out);
/* Whether that gives this text. DOCUMENT_NO_LINE has no values. */
bool document_has_values(const struct document *document, size_t line, const char *values);

/* A row to write. Unless it is text, each word of its values has a cell of its own. Neither may
 * point into the document, whose cells last only until its next change. */
struct new_row {
    const char *key, *values;
    bool is_text;
};

/* Both return the line where the row now is. A new one goes with those of its key, and a wave where
 * its column belongs. */
size_t document_add_row(struct document *document, struct new_row row);
/* With DOCUMENT_NO_LINE it adds. */
size_t document_set_row(struct document *document, size_t line, struct new_row row);
void document_remove_row(struct document *document, size_t line);
/* Sets the one row with that key. */
void document_set(struct document *document, struct new_row row);

/* Whether a fault is about a tile, and which. */
bool document_locate(const struct document *document, struct location location, struct tile *tile);

/* Moves the start to that tile as far as the game allows, and drops the waves before it. */
void document_start_at(struct document *document, struct tile tile);
/* The column of the wave on that line; -1 if there is none. */
int32_t document_wave_column(const struct document *document, size_t line);

#endif
