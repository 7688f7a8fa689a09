/* What a hit does to a brick. */
#include "games/bricks/state.h"

static const struct event_kind brick_hit = {"brick_hit", {"from", "to"}, LOUDNESS_SILENT, 0};
static const struct event_kind brick_destroyed = {
    "brick_destroyed", {"code"}, LOUDNESS_MINOR, FLOURISH_DEBRIS};

static void change_brick(const struct turn *turn, struct tile tile, uint8_t to, int32_t points)
{
    struct bricks *state = turn->state;
    uint8_t from = state->codes[bricks_index(tile)];
    state->codes[bricks_index(tile)] = to;
    state->required_left += brick_is(to, BRICK_REQUIRED) - brick_is(from, BRICK_REQUIRED);
    if (to != from)
        state->ticks_since_break = 0;
    if (turn->events)
        events_add(turn->events, (struct event){.kind = to ? &brick_hit : &brick_destroyed,
                                                .place = bricks_in_tiles(bricks_centre(tile)),
                                                .values = {from, to},
                                                .points = to ? 0 : points,
                                                .style = bricks_brick_style(from)});
}

void bricks_hit_brick(const struct turn *turn, struct ball *ball, struct tile tile)
{
    uint8_t code = turn->state->codes[bricks_index(tile)];
    const struct brick_kind *kind = &brick_catalogue[code];
    if (!brick_is(code, BRICK_BREAKS)) {
        change_brick(turn, tile, code, 0);
        return;
    }
    ball->idle_ticks = 0;
    change_brick(turn, tile, kind->next, bricks_add_score(turn, kind->points));
    if (!kind->next)
        bricks_release_drop(turn, tile);
}

void bricks_destroy_all(const struct turn *turn)
{
    for (int i = 0; i < BRICKS_TILES; i++)
        if (brick_is(turn->state->codes[i], BRICK_REQUIRED))
            change_brick(turn, bricks_tile(i), 0, 0);
}
