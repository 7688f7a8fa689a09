#include "games/bricks/players.h"

#include "games/bricks/brick.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/reading.h"

/* A tap moves the paddle this many ticks' worth, and a finger needs this long for one. */
#define TAP_TICKS 3
#define TAP_GAP_TICKS 9
#define LONGEST_RUN_TICKS 24 /* before another look */
#define HOME_HEIGHT (BRICKS_HEIGHT - BRICKS_TILE_HEIGHT / 2)

/* The ordinary player's are set by the figures for classic in tests/README, and by nothing else. */
static const struct ability {
    fixed misjudging; /* of where a ball will land, for each unit of its path */
    fixed fumbling;   /* of how far the paddle goes, as a share */
    int32_t aiming;   /* percent of returns that are aimed at a brick */
    int32_t heeding;  /* percent of the time that drops and hazards are noticed */
    int32_t daring;   /* percent of returns for which a free paddle flies up */
    int32_t pause;    /* ticks between two looks */
} abilities[] = {
    [SKILL_NOVICE] = {FIXED_HUNDREDTHS(17), FIXED_HUNDREDTHS(25), 0, 45, 0, 16},
    [SKILL_ORDINARY] = {FIXED_HUNDREDTHS(14), FIXED_HUNDREDTHS(21), 90, 75, 25, 14},
    [SKILL_EXPERT] = {FIXED_HUNDREDTHS(4), FIXED_HUNDREDTHS(6), 100, 100, 70, 3},
};

/* What holds for one approach of one ball, so that errors do not average out. */
struct intent {
    int ball;
    int32_t ticks;
    fixed bias; /* in deviations */
    bool aims, heeds, dares;
    uint32_t choice;
};

_Static_assert(sizeof(struct intent) <= sizeof((struct mind *)0)->memory, "it fits a mind");

/* Where the paddle is now: where it was seen, and what the player has pressed since. */
static struct vec reckon_paddle(const struct glimpse *glimpse)
{
    const struct bricks *seen = glimpse->seen;
    bool is_free = ((const struct bricks_level *)glimpse->level)->is_free;
    fixed stride = fixed_per_tick(is_free ? seen->tuning.free.speed : seen->tuning.rail.speed);
    fixed half = bricks_paddle_width(&seen->paddle) / 2;
    struct vec place = seen->paddle.shape.centre;
    for (const struct input *input = glimpse->since; input < glimpse->since + glimpse->late_ticks;
         input++) {
        place.x = fixed_keep_between(place.x + input->dx * stride, half, 0, BRICKS_WIDTH);
        place.y = is_free ? int_min(place.y + input->dy * stride, HOME_HEIGHT) : place.y;
    }
    return place;
}

static void renew_intent(struct mind *mind, const struct ability *ability, struct approach approach)
{
    struct intent *intent = (struct intent *)mind->memory;
    if (approach.ball != intent->ball || approach.ticks > intent->ticks + TAP_GAP_TICKS) {
        intent->bias = mind_err(mind, FIXED_ONE);
        intent->aims = mind_chances(mind, ability->aiming);
        intent->heeds = mind_chances(mind, ability->heeding);
        intent->dares = mind_chances(mind, ability->daring);
        intent->choice = (uint32_t)rng_next(&mind->rng);
    }
    intent->ball = approach.ball;
    intent->ticks = approach.ticks;
}

/* How far off the paddle's middle the ball should land. A sine stands in for its angle. */
static fixed offset_for(const struct bricks *seen, struct vec from, struct vec target)
{
    enum { DEGREES_A_RADIAN = 62, SAFE_PERCENT = 65 };
    fixed half = bricks_paddle_width(&seen->paddle) / 2;
    fixed degrees = vec_unit(vec_sub(target, from)).x * DEGREES_A_RADIAN;
    return int_clamp(fixed_scale(half, degrees, seen->tuning.rail.aim_angle),
                     -half / 100 * SAFE_PERCENT, half / 100 * SAFE_PERCENT);
}

static fixed mean_ball_x(const struct bricks *seen)
{
    fixed sum = 0;
    for (int i = 0; i < seen->ball_count; i++)
        sum += seen->balls[i].place.x;
    return sum / int_max(1, seen->ball_count);
}

static fixed choose_x(struct mind *mind, const struct glimpse *glimpse, struct vec paddle,
                      struct approach approach)
{
    const struct bricks *seen = glimpse->seen;
    const struct intent *intent = (struct intent *)mind->memory;
    const struct ability *ability = &abilities[mind->player->trait];
    fixed x = (mean_ball_x(seen) + BRICKS_WIDTH / 2) / 2;
    if (approach.ball >= 0) {
        x = approach.x + fixed_mul(intent->bias, fixed_mul(approach.path, ability->misjudging));
        if (intent->aims)
            x -= offset_for(
                seen, (struct vec){x, paddle.y},
                bricks_read_target(seen, intent->choice, mind->player->trait == SKILL_EXPERT));
    }
    if (!intent->heeds)
        return x;
    int32_t spare = approach.ball < 0 ? 2 * TICKS_PER_SECOND : approach.ticks;
    fixed gift;
    if (bricks_read_gift(seen, paddle, spare + glimpse->late_ticks, &gift) &&
        (approach.ball < 0 || seen->ball_count > 2 ||
         int_abs(gift - x) / fixed_per_tick(seen->tuning.rail.speed) + TICKS_PER_SECOND / 2 <
             spare))
        x = gift;
    fixed safe = bricks_read_safety(seen, paddle, x, TICKS_PER_SECOND + glimpse->late_ticks);
    bool would_drop_last = seen->ball_count == 1 && spare < TICKS_PER_SECOND / 2 &&
                           int_abs(safe - x) > bricks_paddle_width(&seen->paddle) / 2;
    return would_drop_last ? x : safe;
}

/* A free paddle keeps low, but meets some balls higher up, and fetches one that has stalled. */
static struct vec choose_flight(struct mind *mind, const struct bricks *seen, struct vec goal,
                                struct approach approach)
{
    enum { DARING_ROWS = 4, STALLED_SPEED = 4 };
    const struct intent *intent = (struct intent *)mind->memory;
    const struct ball *ball = &seen->balls[int_max(approach.ball, 0)];
    goal.y = HOME_HEIGHT;
    if (!seen->tuning.free.aims && vec_length(ball->motion.velocity) < FIXED(STALLED_SPEED)) {
        bool is_under = int_abs(seen->paddle.shape.centre.x - ball->place.x) < FIXED(2) &&
                        seen->paddle.shape.centre.y > ball->place.y;
        return (struct vec){ball->place.x + mind_err(mind, FIXED_HALF),
                            ball->place.y + FIXED(is_under ? -4 : 3)};
    }
    if (intent->dares && seen->tuning.free.aims &&
        (approach.ball < 0 || ball->place.y < BRICKS_HEIGHT / 2 + FIXED(4)))
        goal.y -= DARING_ROWS * BRICKS_TILE_HEIGHT;
    else if (intent->dares && seen->tuning.free.aims)
        goal.y = int_max(seen->paddle.shape.centre.y, ball->place.y + FIXED(3));
    for (int i = BRICKS_TILES - 1; i >= 0 && approach.ball < 0 && intent->heeds; i--)
        if (seen->codes[i] == BRICK_RAMMED)
            return bricks_centre(bricks_tile(i));
    return goal;
}

/* Taps for a short way, and a held key for a long one. Returns the ticks that it is down. */
static uint16_t press_for(struct mind *mind, fixed gap, fixed speed, fixed slack)
{
    const struct ability *ability = &abilities[mind->player->trait];
    fixed distance = int_abs(gap);
    if (distance <= slack)
        return 0;
    distance += fixed_mul(distance, mind_err(mind, ability->fumbling));
    return (uint16_t)int_clamp(distance / fixed_per_tick(speed), TAP_TICKS, LONGEST_RUN_TICKS);
}

struct move bricks_play_by_eye(struct mind *mind, const struct glimpse *glimpse)
{
    const struct bricks *seen = glimpse->seen;
    const struct ability *ability = &abilities[mind->player->trait];
    bool is_free = ((const struct bricks_level *)glimpse->level)->is_free;
    if (bricks_has_held_ball(seen) && mind_chances(mind, 40))
        return (struct move){{{0, 0, BUTTON_A, 1}, {0, 0, 0, TAP_GAP_TICKS}}};
    struct vec paddle = reckon_paddle(glimpse);
    struct approach approach = bricks_read_approach(seen, paddle, glimpse->late_ticks);
    renew_intent(mind, ability, approach);
    struct vec goal = {choose_x(mind, glimpse, paddle, approach), paddle.y};
    if (is_free)
        goal = choose_flight(mind, seen, goal, approach);

    fixed speed = is_free ? seen->tuning.free.speed : seen->tuning.rail.speed;
    struct vec gap = vec_sub(goal, paddle);
    uint16_t across = press_for(mind, gap.x, speed, approach.ball < 0 ? FIXED(2) : FIXED_ONE);
    uint16_t down = press_for(mind, gap.y, speed, FIXED(2));
    struct stroke first = {(int8_t)int_sign(gap.x), 0, 0, across};
    if (down && (approach.ball < 0 || !across || gap.y > 0))
        first = (struct stroke){(int8_t)(across > down ? first.dx : 0), (int8_t)int_sign(gap.y), 0,
                                down};
    struct stroke rest = {.ticks =
                              (uint16_t)(first.ticks == LONGEST_RUN_TICKS ? 0 : ability->pause)};
    return first.ticks ? (struct move){{first, rest}} : (struct move){{rest}};
}

struct move bricks_stand_still(struct mind *mind, const struct glimpse *glimpse)
{
    (void)mind, (void)glimpse;
    return move_of(0, 0, BUTTON_A, TICKS_PER_SECOND);
}

struct move bricks_sweep(struct mind *mind, const struct glimpse *glimpse)
{
    (void)glimpse;
    return move_of(mind->memory[0]++ % 2 ? 1 : -1, 0, BUTTON_A, TICKS_PER_SECOND);
}

enum { GAUGE_TAIL, GAUGE_WAIT, GAUGE_SHOW };

/* Not one that leaves the brick as it was and pays nothing. */
static bool is_telling_hit(const struct event *event)
{
    return event->kind == &bricks_brick_destroyed ||
           (event->kind == &bricks_brick_hit &&
            (event->points || event->values[0] != event->values[1]));
}

static void measure(const void *state, const void *level, const struct events *events,
                    struct reading *readings)
{
    enum { LAST_BRICKS = 3, SHOW_BALLS = 3, SHOW_HITS = 6 };
    const struct bricks *bricks = state;
    int hits = 0;
    (void)level;
    for (size_t i = 0; i < events->count; i++)
        hits += is_telling_hit(&events->items[i]);
    readings[GAUGE_TAIL].value += bricks_work_left(bricks) <= LAST_BRICKS;
    struct reading *wait = &readings[GAUGE_WAIT];
    wait->scratch = hits ? 0 : wait->scratch + 1;
    wait->value = int_max(wait->value, wait->scratch);
    /* Its scratch counts recent hits in sixtieths, and loses SHOW_HITS whole ones a second. */
    struct reading *show = &readings[GAUGE_SHOW];
    show->scratch = int_max(0, show->scratch + hits * TICKS_PER_SECOND - SHOW_HITS);
    if (show->value + 1 == (int32_t)bricks->play.tick && bricks->ball_count < SHOW_BALLS &&
        show->scratch < SHOW_HITS * TICKS_PER_SECOND / 2)
        show->value++;
}

static const struct player players[] = {
    {"novice", "sees 400 ms late, misjudges widely and never aims", 24, SKILL_NOVICE,
     bricks_play_by_eye},
    {"ordinary", "sees 300 ms late, misjudges and aims roughly", 18, SKILL_ORDINARY,
     bricks_play_by_eye},
    {"expert", "sees 200 ms late, judges well and aims", 12, SKILL_EXPERT, bricks_play_by_eye},
    {"still", "only serves", 0, 0, bricks_stand_still},
    {"sweep", "runs from wall to wall without looking", 0, 0, bricks_sweep},
    {0},
};

static const struct gauge gauges[] = {
    [GAUGE_TAIL] = {"tail", "time spent on the last three bricks", GAUGE_SHARE},
    [GAUGE_WAIT] = {"wait", "the longest wait between two hits", GAUGE_TICKS},
    [GAUGE_SHOW] = {"show", "time until three balls fly, or bricks go in a burst", GAUGE_TICKS},
    {0},
};

const struct game_playtest bricks_playtest = {players, gauges, measure, 1800, 1};
