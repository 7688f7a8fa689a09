/* A field of bricks that tests arrange by hand. */
#ifndef RICOTTY_TESTS_GAMES_BRICKS_FIELD_H
#define RICOTTY_TESTS_GAMES_BRICKS_FIELD_H

#include "games/bricks/ball.h"
#include "games/bricks/brick.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/drops.h"
#include "games/bricks/flight.h"
#include "games/bricks/forecast.h"
#include "games/bricks/paddle.h"
#include "games/bricks/score.h"
#include "games/bricks/style.h"
#include "support.h"

#define NO_INPUT ((struct input){0})
#define SERVE ((struct input){.buttons = BUTTON_A})

/* Empty but for a brick in the top left corner, with no drops. `rows` are more metadata rows. */
struct table_top *field_open(const char *rows);

struct bricks *field_state(const struct table_top *top);
void field_put(struct table_top *top, int column, int row, uint8_t code);

/* Sets ball number `index` flying, and makes it the last. */
struct ball *field_throw(struct table_top *top, int index, struct vec place, struct vec velocity);

/* Puts a brick in the middle of the field, and plays until the ball has hit it from below. */
void field_hit(struct table_top *top, uint8_t code);

/* Fails if a ball is inside a brick or outside the walls. */
void field_expect_balls_clear(const struct table_top *top);

#endif
