/* What the parts of brawl's picture share. Its unit is a column of the street, and a row is two,
 * so that round things are round. y is 0 at the back of the floor. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_STAGE_H
#define RICOTTY_GAMES_BRAWL_DRAW_STAGE_H

#include "draw/sprite.h"
#include "games/brawl/state.h"
#include "games/brawl/style.h"

#define STAGE_ROW FIXED(2)
#define STAGE_TILE ((struct vec){FIXED_ONE, STAGE_ROW})

/* Where something on that row of the floor stands. */
static inline struct vec stage_ground(fixed x, int row)
{
    return (struct vec){x, (row + 1) * STAGE_ROW};
}

static inline struct box stage_box(struct zone zone)
{
    return (struct box){stage_ground(zone.left, zone.top - 1),
                        stage_ground(zone.right, zone.bottom)};
}

static inline struct art stage_art(const struct frame *frame)
{
    return (struct art){(const char *)frame->cells, frame->columns, frame->rows, SPRITE_COLUMNS};
}

static inline struct pen stage_pen(unsigned style)
{
    return (struct pen){.size = FIXED_ONE, .brush = {style, 0}, .ground = BRAWL_STYLE_ROAD};
}

#endif
