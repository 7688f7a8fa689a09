/* How tuning, themes and casts are built up, in the order of ricotty-tuning(5): what is built in,
 * a base, the course, the difficulty, and then the player's own files. */
#ifndef RICOTTY_RUN_LAYERS_H
#define RICOTTY_RUN_LAYERS_H

#include "draw/drawing.h"
#include "run/course.h"

enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD };
enum palette { PALETTE_DEFAULT, PALETTE_COLOURBLIND };

/* In the order of the enums, ended by NULL. */
extern const char *const difficulty_names[];
extern const char *const palette_names[];

/* The files that a player can lay over a course, in the order that they apply. */
enum layer { LAYER_USER_TUNING, LAYER_TUNING, LAYER_USER_THEME, LAYER_THEME, LAYER_COUNT };

/* What the player brings. Borrows everything. */
struct layers {
    enum difficulty difficulty;
    enum palette palette;
    struct source files[LAYER_COUNT]; /* a NULL name for none */
    const char *choices;              /* INI of the player's remembered choices, or NULL */
    const struct setting *overrides;  /* from --set; they come after the level's own rows */
    size_t override_count;
};

/* The daily is the same for everyone. */
static inline enum difficulty layers_difficulty(const struct layers *layers,
                                                const struct course *course)
{
    return course->purpose == PURPOSE_DAILY ? DIFFICULTY_NORMAL : layers->difficulty;
}

/* What the author brings: a course, on its own base or on one that a level names. */
struct foundation {
    const struct course *course; /* NULL for the menus, which have only a theme */
    const char *base;            /* NULL for the course's own */
    const char *world;           /* the level's, for its theme; or NULL */
};

/* These return tuning to be freed. The first has the values that stand for any key that an older
 * file lacks, and the second those that a ranked run starts from. */
void *layers_built_in_tuning(const struct game *game);
void *layers_stock_tuning(struct foundation foundation, enum difficulty difficulty,
                          struct diagnostics *diag);
/* All the layers that need no level, checked as a whole. */
void *layers_load_tuning(const struct course *course, const struct layers *layers,
                         struct diagnostics *diag);

/* The steps that follow the stock tuning: one INI file, the player's files, and --set. */
void layers_apply_file(const struct game *game, void *tuning, const struct source *file,
                       struct diagnostics *diag);
void layers_apply_files(const struct game *game, void *tuning, const struct layers *layers,
                        struct diagnostics *diag);
void layers_apply_overrides(const struct game *game, void *tuning, const struct layers *layers,
                            struct diagnostics *diag);
/* What is wrong with the tuning as a whole, or "". `layout` may be NULL. */
struct phrase layers_find_fault(const struct game *game, const void *tuning, const void *layout);

void layers_load_theme(struct theme *theme, struct foundation foundation,
                       const struct layers *layers, struct diagnostics *diag);
/* Applies an author's glyph or colour, but never a colour over a palette that a player needs. */
void layers_apply_authors_look(struct theme *theme, enum palette palette,
                               const struct setting *setting, struct diagnostics *diag);

/* Adds copies of all the tables and art that the foundation has. */
void layers_add_cast(struct source **bundle, struct foundation foundation);

#endif
