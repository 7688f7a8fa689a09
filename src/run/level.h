/* A level that has been made ready to play: its tiles, its tuning with every layer applied, and its
 * theme. It never changes once loaded. */
#ifndef RICOTTY_RUN_LEVEL_H
#define RICOTTY_RUN_LEVEL_H

#include "run/layers.h"

struct level {
    const struct game *game;
    struct source *files; /* a bundle: the level, then its cast */
    struct level_info info;
    enum ranking ranking;       /* of its course */
    bool is_endless;            /* likewise */
    struct phrase course_title; /* "" for a lone level */
    struct extent size;         /* of the grid, in tiles */
    bool has_grid;              /* else its file only gives a size */
    size_t grid_line;           /* the line of the file where the grid starts */
    void *layout;               /* the game's own form of it, which its hooks take */
    void *tuning;
    bool is_stock; /* but for choices, its tuning is what course, difficulty and level give */
    struct theme theme;
};

/* The game that a level file is for, or NULL after reporting why there is none. */
const struct game *level_find_game(game_list games, struct source source, struct diagnostics *diag);
const struct game *level_find_game_of_sheet(game_list games, const struct sheet *sheet,
                                            struct diagnostics *diag);

/* Loads the file as one of the course's. Returns NULL after reporting every fault. Copies what it
 * keeps. */
struct level *level_load(const struct course *course, struct source source,
                         const struct layers *layers, struct diagnostics *diag);
/* The same for the level at that place in the course, in a game with that seed; NULL, with no
 * fault, past its end. */
struct level *level_load_dealt(const struct course *course, size_t index, uint64_t seed,
                               const struct layers *layers, struct diagnostics *diag);
/* The same for a bundle that a recording has kept, which brings its own cast. Its segment brings
 * the tuning, so what the layers give is not checked. */
struct level *level_load_recorded(const struct course *course, const struct source *files,
                                  const struct layers *layers, struct diagnostics *diag);
void level_free(struct level *level);

/* Adds those errors of one of the course's levels that `diag` does not have yet. */
void level_add_errors(const struct course *course, size_t index, const struct layers *layers,
                      struct diagnostics *diag);

/* The name of a level's world, as ASCII, without loading it; "" if it has none. */
struct phrase level_find_world(struct source source);

/* The cell of the file for a place in tiles, as "D9"; or "column 30" if the file has no grid. */
struct phrase level_name_place(const struct level *level, struct vec place);

#endif
