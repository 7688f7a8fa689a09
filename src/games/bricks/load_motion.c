#include "games/bricks/load_motion.h"

#include <string.h>

#include "games/bricks/catalogue.h"

enum { MOVE_TOP = 1, MOVE_BOTTOM, MOVE_WAY, MOVE_SPEED, MOVE_CELLS };
enum { BOSS_HEALTH = 1, BOSS_FIRST_ATTACK };

static void measure_sway(const struct bricks_level *level, struct band *band)
{
    band->least_shift = -BRICKS_SIDE;
    band->most_shift = BRICKS_SIDE;
    for (int i = band->top * BRICKS_SIDE; i < (band->bottom + 1) * BRICKS_SIDE; i++) {
        if (!level->codes[i])
            continue;
        band->least_shift = int_max(band->least_shift, -bricks_tile(i).column);
        band->most_shift = int_min(band->most_shift, BRICKS_SIDE - 1 - bricks_tile(i).column);
    }
}

static void read_band(struct bricks_level *level, const struct row *row, struct diagnostics *diag)
{
    static const char *const ways[] = {"left", "right", "sway", NULL};
    static const struct field way = {.key = "its way", .type = FIELD_TYPE_WORD, .words = ways};
    static const struct field speed = {"its speed",     0,         FIELD_TYPE_FIXED,
                                       FIXED_TENTHS(1), FIXED(10), .unit = "tiles/s"};
    struct band band = {0};
    int32_t motion = 0;
    fixed rate = FIXED_ONE;
    if (!field_parse_int_cell(row, MOVE_TOP, "its top row", 0, BRICKS_SIDE - 1, &band.top, diag) ||
        !field_parse_int_cell(row, MOVE_BOTTOM, "its bottom row", band.top, BRICKS_SIDE - 1,
                              &band.bottom, diag) ||
        !field_parse_cell(&way, row, MOVE_WAY, &motion, diag) ||
        !field_parse_cell(&speed, row, MOVE_SPEED, &rate, diag) ||
        !row_ends_by(row, MOVE_CELLS, diag))
        return;
    for (int i = 0; i < level->band_count; i++) {
        if (band.top <= level->bands[i].bottom && band.bottom >= level->bands[i].top) {
            diag_error(diag, row_location(row, MOVE_TOP),
                       "an earlier 'move' has some of these rows");
            return;
        }
    }
    if (level->band_count == BRICKS_MOST_BANDS) {
        diag_error(diag, row_location(row, 0), "a level has at most %d rows 'move'",
                   BRICKS_MOST_BANDS);
        return;
    }
    band.motion = (enum band_motion)motion;
    band.step_ticks = fixed_to_ticks(fixed_div(FIXED_ONE, rate));
    measure_sway(level, &band);
    if (band.least_shift == -BRICKS_SIDE)
        diag_warn(diag, row_location(row, MOVE_TOP),
                  "these rows have no brick to move; the grid's first row is 0");
    level->bands[level->band_count++] = band;
}

static void read_boss(struct bricks_level *level, const struct row *row, struct diagnostics *diag)
{
    static const char *const attacks[] = {"aimed", "spread", "rain", "beam", "skull", "star", NULL};
    static const struct field attack = {
        .key = "its attack", .type = FIELD_TYPE_WORD, .words = attacks};
    field_parse_int_cell(row, BOSS_HEALTH, "its health", 1, 999, &level->boss_health, diag);
    row_ends_by(row, BOSS_FIRST_ATTACK + BRICKS_MOST_PHASES, diag);
    level->phase_count = int_clamp((int)row->count - BOSS_FIRST_ATTACK, 1, BRICKS_MOST_PHASES);
    for (int i = 0; i < level->phase_count; i++) {
        int32_t index = 0;
        field_parse_cell(&attack, row, BOSS_FIRST_ATTACK + (size_t)i, &index, diag);
        level->attacks[i] = (enum attack)index;
    }
    if (level->boss_health > 0 && level->boss_health < level->phase_count)
        diag_warn(diag, row_location(row, BOSS_HEALTH),
                  "it has %d attacks, and too little health to reach them all", level->phase_count);
}

void bricks_load_motion(struct bricks_level *level, const struct level_file *file,
                        struct diagnostics *diag)
{
    for (const struct row *row = NULL; (row = level_file_next_row(file, "move", row));)
        if (row->count > 1)
            read_band(level, row, diag);
    const struct row *boss = level_file_find_row(file, "boss");
    const uint8_t *core = memchr(level->codes, BRICK_CORE, sizeof level->codes);
    if (boss && boss->count > 1 && core)
        read_boss(level, boss, diag);
    else if (boss && boss->count > 1)
        diag_error(diag, row_location(boss, 0), "a boss needs a weak spot; put a %d in the grid",
                   BRICK_CORE);
    else if (core)
        diag_error(diag,
                   level_file_tile_location(file, (int)(core - level->codes) % BRICKS_SIDE,
                                            (int)(core - level->codes) / BRICKS_SIDE),
                   "a %d is a boss's weak spot; add a row such as 'boss', 20, 'aimed', 'spread'",
                   BRICK_CORE);
}
