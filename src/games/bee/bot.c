#include "games/bee/bot.h"

#include "games/bee/body.h"
#include "games/bee/route.h"
#include "games/bee/teleport.h"

size_t bee_moves(const void *state, const void *level, struct move *moves)
{
    const struct bee *bee = state;
    bool can_jump = bee_can_teleport(bee);
    size_t count = 0;
    (void)level;
    for (int way = 0; way < 9; way++) {
        int dx = way % 3 - 1;
        int dy = way / 3 - 1;
        moves[count++] = move_of(dx, dy, 0, STROKE_LEAST_TICKS);
        /* Between walls that kill, strokes of one length could not reach every line. */
        if (bee->tuning.wall.deadly && (dx || dy))
            moves[count++] = move_of(dx, dy, 0, STROKE_LEAST_TICKS + 2);
        if (can_jump)
            moves[count++] = move_of(dx, dy, BUTTON_A | BUTTON_B, STROKE_LEAST_TICKS);
    }
    return count;
}

struct rating bee_rate(const void *state, const void *level)
{
    const struct bee *bee = state;
    const struct bee_level *bee_level = level;
    int64_t cost = bee_route_cost(level, bee->place);
    int64_t whole = bee_route_cost(level, bee_level->start) + 1;
    int64_t flown = (int64_t)bee->play.tick * fixed_per_tick(bee_top_speed(bee)) *
                    BEE_STRAIGHT_COST / FIXED_ONE;
    struct tile tile = bee_tile_of(bee->place);
    return (struct rating){
        .value = -cost - flown,
        .niche = niche_with((uint32_t)tile.column << 16, tile.row),
        .progress = cost < whole ? (int32_t)((RATING_WON - 1) * (whole - cost) / whole) : 0};
}
