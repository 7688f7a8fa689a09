#include "games/bricks/duo/arena.h"

#include <string.h>

#include "games/bricks/catalogue.h"
#include "games/bricks/load.h"

#define FOLDED_ROWS 3 /* on each side of the middle */

static int mirrored(int index)
{
    struct tile tile = bricks_tile(index);
    return bricks_index((struct tile){tile.column, BRICKS_SIDE - 1 - tile.row});
}

static bool is_same(const struct bricks_level *level, int one, int other)
{
    return level->codes[one] == level->codes[other] && level->letters[one] == level->letters[other];
}

static bool is_arena(const struct bricks_level *level)
{
    bool is_mirrored = true;
    bool is_turned = true;
    for (int i = 0; i < BRICKS_TILES; i++) {
        if (level->codes[i] && bricks_tile(i).row < DUEL_APRON_ROWS)
            return false;
        is_mirrored &= is_same(level, i, mirrored(i));
        is_turned &= is_same(level, i, BRICKS_TILES - 1 - i);
    }
    return is_mirrored || is_turned;
}

/* Not those that know up from down, kill, or end a level. */
static bool suits_duel(uint8_t code)
{
    const struct brick_kind *kind = &brick_catalogue[code];
    switch (kind->effect) {
    case EFFECT_NONE:
        return !brick_is(code, BRICK_KILLS | BRICK_FOR_PADDLE);
    case EFFECT_BALLS:
        return kind->x > 0;
    case EFFECT_BOMB:
    case EFFECT_LINE:
    case EFFECT_KEY:
    case EFFECT_MAGNET:
    case EFFECT_TELEPORT:
    case EFFECT_PHONE:
    case EFFECT_PADDLE_SIZE:
        return true;
    default:
        return false;
    }
}

/* A folded wall is dense, and must still open soon. */
static uint8_t soften(uint8_t code)
{
    if (!code || code == BRICK_ONE_HIT)
        return code;
    if (brick_is(code, BRICK_PLAIN) || !brick_is(code, BRICK_BREAKS))
        return BRICK_TWO_HITS;
    return brick_catalogue[code].effect == EFFECT_KEY ? BRICK_ONE_HIT : code;
}

/* Those with a brick to break. Returns how many. */
static int list_rows(const struct bricks_level *level, int *rows)
{
    int count = 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        if (brick_is(level->codes[i], BRICK_REQUIRED) &&
            (!count || rows[count - 1] != bricks_tile(i).row))
            rows[count++] = bricks_tile(i).row;
    return count;
}

static void fold(struct bricks_level *level)
{
    const struct bricks_level whole = *level;
    int rows[BRICKS_SIDE];
    int count = list_rows(&whole, rows);
    memset(level->codes, 0, sizeof level->codes);
    memset(level->letters, 0, sizeof level->letters);
    memset(level->tints, 0, sizeof level->tints);
    level->band_count = 0;
    for (int i = 0; i < FOLDED_ROWS * BRICKS_SIDE && count; i++) {
        struct tile tile = bricks_tile(i);
        tile.row = rows[(2 * tile.row + 1) * count / (2 * FOLDED_ROWS)];
        int from = bricks_index(tile);
        int to = BRICKS_TILES / 2 + i;
        level->codes[to] = level->codes[mirrored(to)] = soften(whole.codes[from]);
        level->letters[to] = level->letters[mirrored(to)] = whole.letters[from];
        level->tints[to] = level->tints[mirrored(to)] = whole.tints[from];
    }
}

static void replace_misfits(struct bricks_level *level)
{
    for (int i = 0; i < BRICKS_TILES; i++) {
        if (!suits_duel(level->codes[i]))
            level->codes[i] = brick_is(level->codes[i], BRICK_BREAKS | BRICK_REQUIRED)
                                  ? BRICK_ONE_HIT
                                  : BRICK_UNBREAKABLE;
        if (level->letters[i] && strchr("LM$", level->letters[i]))
            level->letters[i] = 0;
    }
}

void bricks_arena_load(void *arena, const struct level_file *file, struct diagnostics *diag)
{
    struct bricks_arena *loaded = arena;
    struct bricks_level *level = &loaded->level;
    bricks_load(level, file, diag);
    loaded->is_folded = !is_arena(level);
    if (loaded->is_folded)
        fold(level);
    replace_misfits(level);
    level->boss_health = level->phase_count = 0;
    level->is_free = false;
    level->gravity = (struct vec){0};
    level->number = 1;
    level->paddle_start = (struct vec){BRICKS_WIDTH / 2, BRICKS_HEIGHT - BRICKS_TILE_HEIGHT / 2};
}
