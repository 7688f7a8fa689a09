/* A ball and the paddle: holding, serving, and what a touch of the paddle does. flight.h moves
 * it. */
#ifndef RICOTTY_GAMES_BRICKS_BALL_H
#define RICOTTY_GAMES_BRICKS_BALL_H

#include "games/bricks/state.h"

/* In u/s. Slower contacts are a ball resting or rolling, and make no event. */
#define BRICKS_AUDIBLE_SPEED FIXED_HALF

struct circle bricks_ball_circle(const struct bricks *state, const struct ball *ball);

/* Brings the balls' speed and size into line with the tuning. */
void bricks_retune_balls(const struct turn *turn);

/* Puts it where it waits to be served. */
void bricks_hold_ball(const struct turn *turn, struct ball *ball);

/* Lets every held ball go. */
void bricks_serve(const struct turn *turn);

/* Adds one if there is room. One with no velocity is held. */
void bricks_add_ball(const struct turn *turn, struct vec place, struct vec velocity);

/* The material of a contact between a ball and a surface with these figures. */
struct material bricks_ball_contact(const struct turn *turn, fixed restitution, fixed friction);

/* Adds an event at its place. */
void bricks_announce_ball(const struct turn *turn, const struct event_kind *kind,
                          const struct ball *ball);

/* Keeps its speed and spin within `ball.top_speed`. */
void bricks_limit_ball(const struct bricks *state, struct ball *ball);

/* `normal` points from the paddle to the ball. */
void bricks_hit_paddle(const struct turn *turn, struct ball *ball, struct vec normal);

/* Moves a ball out of the paddle, as far as the bricks allow. */
void bricks_unstick_ball(const struct turn *turn, struct ball *ball);

/* In u/s, before anything slows or hurries it. */
fixed bricks_usual_speed(const struct turn *turn);

/* Where an aiming paddle sends a ball that lands at that x: degrees to the right of straight up. */
fixed bricks_aim_at(const struct bricks *state, fixed x);

/* Lets one held ball go. */
void bricks_release_ball(const struct turn *turn, struct ball *ball);

#endif
