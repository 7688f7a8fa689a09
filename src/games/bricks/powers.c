#include "games/bricks/powers.h"

#include "base/angle.h"
#include "games/bricks/ball.h"
#include "games/bricks/paddle.h"
#include "games/bricks/score.h"

#define FAN_ANGLE FIXED(28)

const struct event_kind bricks_drop_caught = {
    "drop_caught", {"letter"}, LOUDNESS_MINOR, FLOURISH_SPARK};

const struct drop_kind bricks_drop_kinds[] = {
    {'T', true, "T", "triple ball"},
    {'F', true, "F", "fireball"},
    {'Z', true, "Z", "laser"},
    {'C', true, "C", "catch"},
    {'B', true, "B", "floor"},
    {'W', true, "W", "wide paddle"},
    {'S', true, "S", "slow ball"},
    {'M', true, "M", "second ball"},
    {'L', true, "L", "extra life"},
    {'$', true, "$", "points"},
    {'N', false, "N", "narrow"},
    {'R', false, "R", "rush"},
    {0},
};

const struct drop_kind *bricks_find_drop_kind(char letter)
{
    for (const struct drop_kind *kind = bricks_drop_kinds; kind->letter; kind++)
        if (kind->letter == letter)
            return kind;
    return NULL;
}

bool bricks_is_gift(char letter)
{
    return bricks_find_drop_kind(letter)->is_gift;
}

int32_t bricks_power_ticks(const struct bricks *state, enum power power)
{
    const struct bricks_tuning *tuning = &state->tuning;
    const fixed times[POWER_COUNT] = {tuning->powers.laser_time, tuning->powers.fire_time,
                                      tuning->powers.catch_time, tuning->powers.floor_time,
                                      tuning->powers.rush_time};
    return fixed_to_ticks(times[power]);
}

/* The highest ball splits. The new ones fly upward, so that they are of use before they are a
 * worry. */
static void triple_ball(const struct turn *turn)
{
    struct bricks *state = turn->state;
    const struct ball *ball = state->balls;
    for (int i = 1; i < state->ball_count; i++)
        ball = state->balls[i].place.y < ball->place.y ? &state->balls[i] : ball;
    struct vec velocity = {ball->motion.velocity.x / 2,
                           -int_max(int_abs(ball->motion.velocity.y), FIXED_ONE)};
    velocity = vec_with_length(velocity, bricks_usual_speed(turn));
    bricks_add_ball(turn, ball->place, angle_rotate(velocity, -FAN_ANGLE));
    bricks_add_ball(turn, ball->place, angle_rotate(velocity, FAN_ANGLE));
}

/* Returns the points that it has paid. */
static int32_t apply(const struct turn *turn, char letter)
{
    static const char power_letters[POWER_COUNT] = {'Z', 'F', 'C', 'B', 'R'};
    struct bricks *state = turn->state;
    const struct bricks_tuning *tuning = &state->tuning;
    const struct ball *ball = &state->balls[0];
    for (enum power power = 0; power < POWER_COUNT; power++)
        if (letter == power_letters[power])
            state->power_ticks[power] = bricks_power_ticks(state, power);
    if (letter == 'W' || letter == 'N')
        bricks_resize_paddle(turn, letter == 'W' ? tuning->paddle.large : tuning->paddle.small);
    else if (letter == 'S')
        state->slow_ticks = fixed_to_ticks(tuning->drops.slow_time);
    else if (letter == 'M')
        bricks_add_ball(turn, ball->place,
                        (struct vec){-ball->motion.velocity.x, ball->motion.velocity.y});
    else if (letter == 'T')
        triple_ball(turn);
    else if (letter == 'L')
        bricks_add_life(turn);
    return letter == '$' ? bricks_add_score(turn, tuning->powers.coin * bricks_multiplier(state))
                         : 0;
}

void bricks_take_drop(const struct turn *turn, char letter, struct vec place)
{
    const struct drop_kind *kind = bricks_find_drop_kind(letter);
    int32_t points = apply(turn, letter);
    events_add(turn->events,
               (struct event){.kind = &bricks_drop_caught,
                              .place = bricks_in_tiles(place),
                              .word = kind->word,
                              .points = points,
                              .caption = letter == 'L' || letter == '$' ? NULL : kind->name,
                              .style = kind->is_gift ? STYLE_SPARK : STYLE_DANGER});
}
