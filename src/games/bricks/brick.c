#include "games/bricks/brick.h"

#include "games/bricks/catalogue.h"
#include "games/bricks/drops.h"
#include "games/bricks/score.h"
#include "games/bricks/style.h"

const struct event_kind bricks_brick_hit = {"brick_hit", {"from", "to"}, LOUDNESS_SILENT, 0};
const struct event_kind bricks_brick_destroyed = {
    "brick_destroyed", {"code"}, LOUDNESS_MINOR, FLOURISH_DEBRIS};

void bricks_change_brick(const struct turn *turn, struct tile tile, uint8_t to, int32_t points)
{
    struct bricks *state = turn->state;
    uint8_t from = state->codes[bricks_index(tile)];
    bricks_set_code(state, bricks_index(tile), to);
    bool counts = to != from || points;
    points = bricks_add_score(turn, points * bricks_multiplier(state));
    if (counts) {
        state->ticks_since_break = 0;
        bricks_add_to_combo(turn, bricks_centre(tile));
    }
    if (!to)
        bricks_release_drop(turn, tile);
    if (turn->events)
        events_add(
            turn->events,
            (struct event){.kind = to ? &bricks_brick_hit : &bricks_brick_destroyed,
                           .place = bricks_in_tiles(bricks_centre(tile)),
                           .values = {from, to},
                           .points = brick_is(to, BRICK_PLAIN) ? 0 : points,
                           .style = bricks_body_style(from, state->tints[bricks_index(tile)])});
}

void bricks_destroy_brick(const struct turn *turn, struct tile tile)
{
    int32_t points = 0;
    for (uint8_t code = turn->state->codes[bricks_index(tile)]; code;
         code = brick_catalogue[code].next)
        points += brick_catalogue[code].points;
    bricks_change_brick(turn, tile, 0, points);
}

void bricks_destroy_all(const struct turn *turn)
{
    for (int i = 0; i < BRICKS_TILES; i++)
        if (brick_is(turn->state->codes[i], BRICK_REQUIRED))
            bricks_change_brick(turn, bricks_tile(i), 0, 0);
}

void bricks_light_fuse(struct bricks *state, struct tile tile, int32_t ticks)
{
    struct grid grid = bricks_grid(state);
    if (!grid_contains(&grid, tile) || !state->codes[bricks_index(tile)])
        return;
    uint8_t *fuse = &state->fuses[bricks_index(tile)];
    state->fuse_count += *fuse == 0;
    *fuse = (uint8_t)int_clamp(*fuse ? int_min(*fuse, ticks) : ticks, 1, UINT8_MAX);
}
