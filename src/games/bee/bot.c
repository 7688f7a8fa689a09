#include "games/bee/bot.h"

#include <assert.h>

#include "games/bee/body.h"
#include "games/bee/ground.h"
#include "games/bee/queen.h"
#include "games/bee/teleport.h"
#include "games/bee/tour.h"

/* Between walls that kill, strokes of one length could not reach every line. */
#define LONGER_STROKE_TICKS (STROKE_LEAST_TICKS + 2)
/* Keeps the column apart from the row in a niche. */
#define COLUMN_SHIFT 16
#define LURE_COST 3 /* for each tile from where the queen would be in the way */

size_t bee_moves(const void *state, const void *level, struct move *moves)
{
    const struct bee *bee = state;
    bool can_jump = bee_can_teleport(bee);
    size_t count = 0;
    (void)level;
    for (int way = 0; way < TILES_AROUND; way++) {
        struct tile step = tile_around((struct tile){0}, way);
        int dx = step.column;
        int dy = step.row;
        moves[count++] = move_of(dx, dy, 0, STROKE_LEAST_TICKS);
        if (bee->tuning.wall.deadly && (dx || dy))
            moves[count++] = move_of(dx, dy, 0, LONGER_STROKE_TICKS);
        if (can_jump)
            moves[count++] = move_of(dx, dy, BUTTON_A | BUTTON_B, STROKE_LEAST_TICKS);
    }
    assert(count <= MOVES_MOST);
    return count;
}

struct rating bee_rate(const void *state, const void *level)
{
    const struct bee *bee = state;
    int64_t cost = bee_way_left(level, bee->place, bee->taken, bee_queen_left(bee));
    int64_t flown = (int64_t)bee->play.tick * fixed_per_tick(bee_top_speed(bee)) *
                    BEE_STRAIGHT_COST / FIXED_ONE;
    struct tile tile = bee_tile_of(bee->place);
    uint32_t niche = niche_with((uint32_t)tile.column << COLUMN_SHIFT, tile.row);
    if (bee_is_queen_alive(bee, level))
        cost +=
            fixed_floor(vec_length(vec_sub(bee_lure_place(bee, level), bee->place)) * LURE_COST);
    return (struct rating){.value = -cost - flown,
                           .niche = niche_with(niche, (int32_t)(bee->taken & bee_all_keys(level))),
                           .progress = bee_locate(state, level).progress};
}
