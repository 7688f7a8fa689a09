/* Glyphs and colours by style. Games draw in styles, and only a theme knows how they look.
 * ricotty-tuning(5) gives the format. */
#ifndef RICOTTY_DRAW_THEME_H
#define RICOTTY_DRAW_THEME_H

#include "data/setting.h"
#include "rules/style.h"

#define THEME_MOST_STYLES 128
#define THEME_MOST_GLYPHS 16

enum emphasis {
    EMPHASIS_BOLD = 1,
    EMPHASIS_DIM = 2,   /* only where there is no colour */
    EMPHASIS_SOLID = 4, /* reverse video where there is no colour */
};

/* Colours are places in the usual 256-colour palette. */
struct paint {
    uint8_t ink, paper;
    bool has_paper; /* otherwise the background's shows */
    uint8_t emphasis;
};

struct look {
    char glyphs[THEME_MOST_GLYPHS + 1]; /* printable ASCII */
    struct paint paint;
};

/* Names a game's styles, from STYLE_FIRST_OF_GAME on; NULL past the last. */
typedef const char *style_namer(unsigned style);

struct theme {
    style_namer *name_of_game_style; /* NULL for the menus' theme */
    struct look looks[THEME_MOST_STYLES];
};

/* Whether the key is "colour.NAME" or "glyph.NAME", whatever the name. */
bool theme_owns_key(const char *key);

/* A `setting_handler` for a `struct theme`. */
void theme_apply(void *theme, const struct setting *setting, struct diagnostics *diag);

/* The style of that name, or -1. */
int theme_find(const struct theme *theme, const char *name);

void theme_suggest(const struct theme *theme, struct suggestion *suggestion);

/* The style's glyph number `index`, counting round and round; a space if it has none. */
char theme_glyph(const struct theme *theme, unsigned style, unsigned index);

#endif
