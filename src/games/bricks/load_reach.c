#include "games/bricks/load_reach.h"

#include "games/bricks/catalogue.h"

struct flood {
    const struct bricks_level *level;
    bool is_reached[BRICKS_TILES];
    int queue[BRICKS_TILES];
    int count;
};

/* A gate that never opens has a warning of its own. */
static bool is_wall(uint8_t code)
{
    return code && code != BRICK_GATE && !brick_is(code, BRICK_BREAKS | BRICK_REQUIRED);
}

static bool acts_past_walls(uint8_t code)
{
    enum brick_effect effect = brick_catalogue[code].effect;
    return effect == EFFECT_BOMB || effect == EFFECT_LINE || effect == EFFECT_TELEPORT ||
           effect == EFFECT_LEVEL_UP || effect == EFFECT_QUESTION || effect == EFFECT_CORE;
}

static struct tile tile_at(struct vec place)
{
    return (struct tile){place.x / BRICKS_TILE_WIDTH, place.y / BRICKS_TILE_HEIGHT};
}

static void reach(struct flood *flood, struct tile tile)
{
    if (tile.column < 0 || tile.column >= BRICKS_SIDE || tile.row < 0 || tile.row >= BRICKS_SIDE)
        return;
    int index = bricks_index(tile);
    if (flood->is_reached[index] || is_wall(flood->level->codes[index]))
        return;
    flood->is_reached[index] = true;
    flood->queue[flood->count++] = index;
}

/* Returns false if it comes upon a brick that could act on what it does not reach. */
static bool spread(struct flood *flood)
{
    const struct bricks_level *level = flood->level;
    struct tile paddle = tile_at(level->paddle_start);
    for (int column = 0; column < BRICKS_SIDE; column++)
        if (!level->is_free || column == paddle.column)
            reach(flood, (struct tile){column, paddle.row});
    if (level->is_free)
        reach(flood, tile_at(level->ball_start));
    for (int i = 0; i < flood->count; i++) {
        if (acts_past_walls(level->codes[flood->queue[i]]))
            return false;
        for (int side = 0; side < TILES_BESIDE; side++)
            reach(flood, tile_beside(bricks_tile(flood->queue[i]), side));
    }
    return true;
}

void bricks_check_reach(const struct bricks_level *level, const struct level_file *file,
                        struct diagnostics *diag)
{
    struct flood flood = {.level = level};
    if (level->band_count || !spread(&flood))
        return;
    for (int i = 0; i < BRICKS_TILES; i++) {
        if (flood.is_reached[i] || !brick_is(level->codes[i], BRICK_REQUIRED))
            continue;
        struct tile tile = bricks_tile(i);
        diag_warn(diag, level_file_tile_location(file, tile.column, tile.row),
                  "this brick must be broken, but unbreakable ones seal it in");
        return;
    }
}
