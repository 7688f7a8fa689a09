/* Which of a level's walls must give way. LBreakout2 lets a piercing ball into a closed room, and
 * nothing here passes a wall, so such a room's bricks could only wait for lightning. */
#ifndef RICOTTY_IMPORT_LBREAKOUT_WALLS_H
#define RICOTTY_IMPORT_LBREAKOUT_WALLS_H

#include "import/lbreakout_read.h"

struct lbreakout_openings {
    bool is_opened[LBREAKOUT_ROWS][LBREAKOUT_COLUMNS];
};

bool lbreakout_is_wall(char mark);

/* With these walls breakable, a ball that comes from below or from the sides can reach every brick.
 * In a level of nothing but walls, they are those that a piercing ball breaks. */
struct lbreakout_openings lbreakout_open_walls(const struct lbreakout_grid *bricks);

#endif
