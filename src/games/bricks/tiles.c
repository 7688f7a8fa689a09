#include "games/bricks/tiles.h"

#include <string.h>

#include "games/bricks/catalogue.h"
#include "games/bricks/hit.h"

#define WOUND_TICKS (TICKS_PER_SECOND / 10)

static const struct event_kind healed = {"brick_healed", {"to"}, LOUDNESS_SILENT, 0};
static const struct event_kind lightning = {"lightning", {NULL}, LOUDNESS_MINOR, FLOURISH_BLAST};

void bricks_burn_fuses(const struct turn *turn)
{
    struct bricks *state = turn->state;
    if (!state->fuse_count)
        return;
    /* All burn down before any goes, so that a chain runs as fast in every direction. */
    int due[BRICKS_TILES];
    int count = 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        if (state->fuses[i] && --state->fuses[i] == 0)
            due[count++] = i;
    state->fuse_count -= count;
    for (int i = 0; i < count; i++)
        if (state->codes[due[i]])
            bricks_smash_brick(turn, bricks_tile(due[i]));
}

static void heal(const struct turn *turn)
{
    struct bricks *state = turn->state;
    int32_t needed = fixed_to_ticks(state->tuning.heal.time) / WOUND_TICKS;
    for (int i = 0; i < BRICKS_TILES; i++) {
        if (!brick_is(state->codes[i], BRICK_HEALS) || ++state->wounds[i] < needed)
            continue;
        bricks_set_code(state, i, (uint8_t)(state->codes[i] + 1));
        events_add(turn->events,
                   (struct event){.kind = &healed,
                                  .place = bricks_in_tiles(bricks_centre(bricks_tile(i))),
                                  .values = {state->codes[i]}});
    }
}

/* Whether a ball or the paddle is in the way of a brick there. */
static bool is_tile_taken(const struct bricks *state, struct tile tile)
{
    struct grid grid = bricks_grid(state);
    struct box box = grid_box(&grid, tile);
    for (const struct ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        if (vec_is_within(box_nearest(box, ball->place), ball->place, bricks_ball_radius(state)))
            return true;
    return capsule_touches_box(&state->paddle.shape, box);
}

static int shift_of_row(const struct turn *turn, int row)
{
    for (int i = 0; i < turn->level->band_count; i++)
        if (row >= turn->level->bands[i].top && row <= turn->level->bands[i].bottom)
            return turn->state->bands[i].shift;
    return 0;
}

void bricks_regrow(const struct turn *turn)
{
    struct bricks *state = turn->state;
    const struct bricks_level *level = turn->level;
    for (int i = 0; i < BRICKS_TILES; i++) {
        struct tile tile = bricks_tile(i);
        tile.column = int_wrap(tile.column + shift_of_row(turn, tile.row), BRICKS_SIDE);
        int index = bricks_index(tile);
        bool is_life = brick_catalogue[level->codes[i]].effect == EFFECT_LIFE;
        if (!level->codes[i] || is_life || state->codes[index] || is_tile_taken(state, tile))
            continue;
        bricks_set_code(state, index, level->codes[i]);
        state->tints[index] = level->tints[i];
        state->letters[index] = (char)(level->letters[i] == 'L' ? 0 : level->letters[i]);
    }
}

static void rotate_row(void *tiles, int row, int way)
{
    uint8_t *line = (uint8_t *)tiles + row * BRICKS_SIDE;
    uint8_t before[BRICKS_SIDE];
    memcpy(before, line, sizeof before);
    for (int column = 0; column < BRICKS_SIDE; column++)
        line[int_wrap(column + way, BRICKS_SIDE)] = before[column];
}

/* Returns false, and moves nothing, if a brick would land on a ball or the paddle. */
static bool shift_band(struct bricks *state, const struct band *band, int way)
{
    for (int i = band->top * BRICKS_SIDE; i < (band->bottom + 1) * BRICKS_SIDE; i++) {
        struct tile next = {int_wrap(bricks_tile(i).column + way, BRICKS_SIDE), bricks_tile(i).row};
        if (state->codes[i] && !state->codes[bricks_index(next)] && is_tile_taken(state, next))
            return false;
    }
    void *const layers[] = {state->codes, state->letters, state->tints, state->fuses,
                            state->wounds};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        for (int row = band->top; row <= band->bottom; row++)
            rotate_row(layers[i], row, way);
    for (struct drop *drop = state->drops; drop < state->drops + state->drop_count; drop++) {
        int row = drop->place.y / BRICKS_TILE_HEIGHT;
        if (drop->phase == DROP_IN_BRICK && row >= band->top && row <= band->bottom)
            drop->place.x = int_wrap(drop->place.x + way * BRICKS_TILE_WIDTH, BRICKS_WIDTH);
    }
    return true;
}

static void move_band(struct bricks *state, const struct band *band, struct band_state *now)
{
    /* A boss hurries by a quarter with each phase. */
    if (++now->ticks * (3 + int_max(1, state->boss_phase)) < band->step_ticks * 4)
        return;
    if (band->motion == BAND_SWAY &&
        (now->shift >= band->most_shift || now->shift <= band->least_shift))
        now->is_returning = now->shift >= band->most_shift;
    int way = band->motion == BAND_LEFT || now->is_returning ? -1 : 1;
    if ((band->motion == BAND_SWAY && band->least_shift == band->most_shift) ||
        !shift_band(state, band, way))
        return;
    now->shift =
        band->motion == BAND_SWAY ? now->shift + way : int_wrap(now->shift + way, BRICKS_SIDE);
    now->ticks = 0;
}

/* Whether so few are left that lightning is striking them. */
static bool is_storming(const struct bricks *state)
{
    return !state->boss_phase && state->required_left <= int_min(state->tuning.lightning.bricks,
                                                                 state->required_at_start / 2);
}

/* It takes the brick that is furthest up, as the hardest to get at. It is no hit of the player's,
 * so it does nothing for the combo. */
static void strike(const struct turn *turn)
{
    struct bricks *state = turn->state;
    int index = 0;
    while (index < BRICKS_TILES &&
           !(state->boss_phase ? state->codes[index] == BRICK_CORE
                               : brick_is(state->codes[index], BRICK_REQUIRED)))
        index++;
    if (index == BRICKS_TILES)
        return;
    int32_t combo = state->combo;
    int32_t combo_ticks = state->combo_ticks;
    state->combo = state->ticks_since_strike = 0;
    state->strike = bricks_centre(bricks_tile(index));
    events_add(turn->events, (struct event){.kind = &lightning,
                                            .place = bricks_in_tiles(state->strike),
                                            .style = STYLE_KEY});
    bricks_smash_brick(turn, bricks_tile(index));
    state->combo = combo;
    state->combo_ticks = combo_ticks;
}

void bricks_run_tiles(const struct turn *turn)
{
    struct bricks *state = turn->state;
    const struct bricks_tuning *tuning = &state->tuning;
    if (state->wound_count && state->play.tick % WOUND_TICKS == 0)
        heal(turn);
    for (int i = 0; i < turn->level->band_count; i++)
        move_band(state, &turn->level->bands[i], &state->bands[i]);
    if (!tuning->lightning.bricks && !tuning->lightning.drought)
        return;
    state->ticks_since_strike++;
    if (is_storming(state)
            ? state->ticks_since_strike >= fixed_to_ticks(tuning->lightning.gap)
            : tuning->lightning.drought &&
                  state->ticks_since_break >= fixed_to_ticks(tuning->lightning.drought))
        strike(turn);
}
