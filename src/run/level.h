/* A level that has been made ready to play: its tiles, its tuning with every layer applied, and its
 * theme. It never changes once loaded. */
#ifndef RICOTTY_RUN_LEVEL_H
#define RICOTTY_RUN_LEVEL_H

#include "draw/drawing.h"
#include "rules/game.h"

enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD };
enum palette { PALETTE_DEFAULT, PALETTE_COLOURBLIND };

/* In the order of the enums, ended by NULL. */
extern const char *const difficulty_names[];
extern const char *const palette_names[];

/* The files that a user can lay over what is built in, in the order that they apply. */
enum layer { LAYER_USER_TUNING, LAYER_TUNING, LAYER_USER_THEME, LAYER_THEME, LAYER_COUNT };

/* Borrows everything. */
struct layers {
    enum difficulty difficulty;
    enum palette palette;
    struct source files[LAYER_COUNT]; /* a NULL name for none */
    const struct source *cast;        /* a bundle that adds to the shipped cast, or NULL */
    bool is_cast_whole;      /* it came from a recording, and stands instead of the shipped one */
    bool is_tuning_recorded; /* a segment brings its own, so faults in what these give are none */
    const char *choices;     /* INI of the player's remembered choices, or NULL */
    const struct setting *overrides; /* from --set; they come after the level's own rows */
    size_t override_count;
};

struct level {
    const struct game *game;
    struct source *files; /* a bundle: the level, then its cast */
    struct level_info info;
    struct extent size; /* of the grid, in tiles */
    size_t grid_line;   /* the line of the file where the grid starts */
    void *layout;       /* the game's own form of it, which its hooks take */
    void *tuning;
    bool is_stock; /* but for choices, its tuning is what the difficulty and the level give */
    struct theme theme;
};

/* The game that a level file is for, or NULL after reporting why there is none. */
const struct game *level_find_game(game_list games, struct source source, struct diagnostics *diag);

/* Returns NULL after reporting every fault. Copies what it keeps. */
struct level *level_load(const struct game *game, struct source source, const struct layers *layers,
                         struct diagnostics *diag);
/* The same for a bundle that a level or a recording has kept, whatever cast the layers have. */
struct level *level_load_whole(const struct game *game, const struct source *files,
                               const struct layers *layers, struct diagnostics *diag);
void level_free(struct level *level);

/* The tuning that the layers give without any level, to be freed. Faults go to `diag`. */
void *level_load_tuning(const struct game *game, const struct layers *layers,
                        struct diagnostics *diag);

/* The same for a theme. `game` is NULL for that of the menus. */
void level_load_theme(struct theme *theme, const struct game *game, const struct layers *layers,
                      struct diagnostics *diag);

#endif
