#include "games/bricks/tuning.h"

#include "rules/play.h"

#define REAL(...) FIELD_FIXED(struct bricks_tuning, __VA_ARGS__)
#define WHOLE(...) FIELD_INT(struct bricks_tuning, __VA_ARGS__)
#define WORD(...) FIELD_WORD(struct bricks_tuning, __VA_ARGS__)

static const char *const life_rules[] = {"last", "main", NULL};

const struct field bricks_tuning_fields[] = {
    REAL(ball.speed, FIXED(2), FIXED(100), "u/s", "Its speed on rail level number 1"),
    REAL(ball.speed_gain, 0, FIXED(50), "%", "What each later level adds to that"),
    REAL(ball.speed_cap, FIXED(2), FIXED(100), "u/s", "The speed at which levels stop adding"),
    REAL(ball.top_speed, FIXED(10), FIXED(200), "u/s", "Nothing makes it faster than this"),
    REAL(ball.drag, 0, FIXED(10), "a second", "How fast it sheds speed above its cruising speed"),
    REAL(ball.radius, FIXED_TENTHS(1), FIXED_TENTHS(5), "u", "Its size"),
    REAL(ball.small, FIXED_TENTHS(5), FIXED(1), "times", "Its size after a 33"),
    REAL(ball.small_pace, FIXED(1), FIXED(2), "times", "Its speed then"),
    REAL(ball.large, FIXED(1), FIXED(2), "times", "Its size after a 35, up to a radius of 0.7 u"),
    REAL(ball.large_pace, FIXED_TENTHS(3), FIXED(1), "times", "Its speed then"),
    REAL(ball.restitution, 0, FIXED(2), "", "Its bounce, times that of what it hits"),
    REAL(ball.friction, 0, FIXED(2), "", "Its grip, times that of what it hits"),
    REAL(ball.linear_damping, 0, FIXED(10), "a second", "How fast it loses speed"),
    REAL(ball.angular_damping, 0, FIXED(10), "a second", "How fast it loses spin"),

    REAL(paddle.step, 0, FIXED(3), "u", "How far a press moves it at once"),
    REAL(paddle.pointer_speed, FIXED(5), FIXED(200), "u/s", "How fast it follows the mouse"),
    REAL(paddle.small, FIXED_TENTHS(3), FIXED(1), "times", "Its width when short"),
    REAL(paddle.large, FIXED(1), FIXED(3), "times", "Its width when wide"),
    REAL(paddle.size_time, FIXED(1), FIXED(120), "s", "How long a change of width lasts"),
    REAL(paddle.restitution, 0, FIXED(2), "", "Its bounce; the top of a rail paddle aims instead"),
    REAL(paddle.friction, 0, FIXED(2), "", "Its grip"),
    REAL(paddle.linear_damping, 0, FIXED(10), "a second", "Resists its travel; 10 halves it"),
    REAL(paddle.angular_damping, 0, FIXED(10), "a second", "Resists its tilting; 10 halves it"),
    WORD(paddle.landing_mark, field_off_on, "Show where the ball will come down"),

    REAL(rail.width, FIXED(2), FIXED(40), "u", "The rail paddle's width"),
    REAL(rail.thickness, FIXED_TENTHS(4), FIXED_TENTHS(14), "u", "Its height"),
    REAL(rail.speed, FIXED(5), FIXED(120), "u/s", "Its speed while a key is held"),
    REAL(rail.serve_angle, 0, FIXED(60), "degrees", "A serve stays this near to straight up"),
    REAL(rail.aim_angle, FIXED(10), FIXED(70), "degrees", "How far aside its ends send the ball"),
    REAL(rail.grip, 0, FIXED(1), "", "The share of friction that acts on a rail level"),
    REAL(free.width, FIXED(2), FIXED(12), "u", "The free paddle's length"),
    REAL(free.thickness, FIXED_TENTHS(4), FIXED_TENTHS(14), "u", "Its thickness"),
    REAL(free.speed, FIXED(5), FIXED(120), "u/s", "Its speed while a key is held"),
    REAL(free.step, 0, FIXED(3), "u", "How far a press moves it up or down at once"),
    REAL(free.tilt_step, FIXED(1), FIXED(90), "degrees", "How far a press tilts it"),
    REAL(free.tilt_rate, FIXED(30), FIXED(900), "degrees/s", "How fast it tilts"),
    REAL(free.shove, 0, FIXED(2), "", "The share of its motion that the ball takes"),
    REAL(free.cruise, FIXED(2), FIXED(100), "u/s", "Drag holds the ball near this speed"),

    REAL(gravity.low, 0, FIXED(30), "u/s^2", "After a 22"),
    REAL(gravity.medium, 0, FIXED(30), "u/s^2", "After a 23"),
    REAL(gravity.high, 0, FIXED(30), "u/s^2", "After a 24"),
    REAL(gravity.random_up, 0, FIXED(30), "u/s^2", "The most upward after a 25"),
    REAL(gravity.random_down, 0, FIXED(30), "u/s^2", "The most downward"),
    REAL(gravity.random_side, 0, FIXED(30), "u/s^2", "The most sideways"),

    REAL(skull.speed, FIXED(1), FIXED(30), "u/s", "How fast a skull sinks"),
    REAL(skull.chase, 0, FIXED(30), "u/s", "How fast it drifts toward the paddle"),
    REAL(merkaba.delay, 0, FIXED(10), "s", "From breaking a 36 to its merkaba"),
    REAL(merkaba.speed, FIXED(1), FIXED(30), "u/s", "Its speed"),
    REAL(merkaba.angle, 0, FIXED(60), "degrees", "It starts this near to straight down"),
    REAL(bomb.reach, 0, FIXED(20), "u", "A bomb kills a paddle this near its centre"),
    REAL(push.speed, 0, FIXED(40), "u/s", "What a push or a bumper adds to the ball"),
    REAL(hourglass.time, FIXED(1), FIXED(120), "s", "How long a 51 lasts"),
    REAL(hourglass.ball, FIXED_TENTHS(2), FIXED(1), "times", "The ball's speed then"),
    REAL(hourglass.paddle, FIXED_TENTHS(2), FIXED(1), "times", "The paddle's"),
    REAL(phone.slowest, FIXED_TENTHS(2), FIXED(3), "times", "The ball's least speed after a 52"),
    REAL(phone.fastest, FIXED_TENTHS(2), FIXED(3), "times", "Its greatest"),
    REAL(magnet.pull, 0, FIXED(200), "u/s^2", "A live magnet's pull at its centre"),
    REAL(magnet.range, FIXED(1), FIXED(50), "u", "Where that has faded to nothing"),

    REAL(brick.restitution, 0, FIXED(2), "", "The bricks' bounce"),
    REAL(brick.friction, 0, FIXED(2), "", "Their grip"),
    REAL(wall.restitution, 0, FIXED(2), "", "The walls' bounce"),
    REAL(wall.friction, 0, FIXED(2), "", "Their grip"),

    WHOLE(drops.fewest, 0, BRICKS_MOST_DROPS, "bricks", "The fewest that hold a letter"),
    WHOLE(drops.most, 0, BRICKS_MOST_DROPS, "bricks", "The most; this wins if it is lower"),
    REAL(drops.speed, FIXED(1), FIXED(30), "u/s", "How fast a letter falls"),
    REAL(drops.slow, FIXED_TENTHS(2), FIXED(1), "times", "The ball's speed after an S"),
    REAL(drops.slow_time, FIXED(1), FIXED(120), "s", "How long that lasts"),

    WHOLE(lives.start, 1, 9, "lives", "In a new game"),
    WHOLE(lives.most, 1, PLAY_MOST_LIVES, "lives", "Extra lives stop at this many"),
    WHOLE(lives.extra_every, 0, 1000000, "points", "The price of an extra life; 0 for none"),
    WORD(lives.lost_on, life_rules, "Which ball costs a life at the bottom"),

    WHOLE(score.level_bonus, 0, 100000, "points", "For a cleared level"),

    REAL(stall.least_angle, FIXED(5), FIXED(45), "degrees", "The flattest heading on a rail level"),
    REAL(stall.nudge_angle, FIXED(3), FIXED(30), "degrees", "Breaks a repeated vertical bounce"),
    REAL(stall.return_time, FIXED(2), FIXED(120), "s", "A ball that does nothing returns after"),
    REAL(stall.move_on_time, FIXED(1), FIXED(600), "s",
         "With nothing broken, offer to move on after"),
    WHOLE(stall.move_on_share, 0, 100, "%", "But only once this much is cleared"),
    {0},
};
