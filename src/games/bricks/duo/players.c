#include "games/bricks/duo/players.h"

#include "games/bricks/duo/mirror.h"
#include "games/bricks/duo/tuning.h"
#include "games/bricks/players.h"

#define GLANCE_STRIDE FIXED_HALF
#define GLANCE_STRIDES 60

/* The height at which a straight path, folded at the side walls, meets a brick; or 0. */
static fixed find_obstacle(const struct bricks *seen, const struct ball *ball)
{
    struct grid grid = bricks_grid(seen);
    struct vec stride = vec_with_length(ball->motion.velocity, GLANCE_STRIDE);
    for (int i = 1; i <= GLANCE_STRIDES; i++) {
        struct vec place = vec_along(ball->place, stride, FIXED(i));
        fixed x = int_wrap(place.x, 2 * BRICKS_WIDTH);
        struct tile tile =
            grid_tile_at(&grid, (struct vec){int_min(x, 2 * BRICKS_WIDTH - x), place.y});
        if (grid_contains(&grid, tile) && grid_is_solid(&grid, tile))
            return place.y - int_sign(stride.y) * bricks_ball_radius(seen);
    }
    return 0;
}

/* A ball that the wall will turn back becomes its mirror image, which is already on its way. */
static void foresee_rebounds(struct bricks *seen)
{
    for (struct ball *ball = seen->balls; ball < seen->balls + seen->ball_count; ball++) {
        if (vec_is_zero(ball->motion.velocity) || ball->smash_ticks)
            continue;
        fixed height = find_obstacle(seen, ball);
        if (!height)
            continue;
        ball->place.y = 2 * height - ball->place.y;
        ball->motion.velocity.y = -ball->motion.velocity.y;
    }
}

/* Those that wait their turn look slower. */
static void notice_queue(struct bricks *seen, const struct bricks *side)
{
    for (int i = 0; i < side->ball_count; i++)
        if (bricks_duel_is_queued(side, &side->balls[i]))
            seen->balls[i].motion.velocity = vec_scale(side->balls[i].motion.velocity, FIXED_HALF);
}

/* The field from this seat, as a game for one in which every drop is a gift. */
static struct bricks look(const struct bricks_duel *duel, int seat, enum skill skill)
{
    struct bricks seen = duel->sides[seat];
    bricks_borrow_balls(&seen, &duel->sides[seat_rival(seat)]);
    notice_queue(&seen, &duel->sides[seat]);
    if (skill != SKILL_NOVICE)
        foresee_rebounds(&seen);
    for (int i = 0; i < seen.drop_count; i++)
        seen.drops[i].letter = 'W';
    /* Alone, a player with balls to spare goes for the drops. Here every ball counts. */
    if (seen.ball_count > SEATS)
        seen.drop_count = 0;
    return seen;
}

static struct move play(struct mind *mind, const struct glimpse *glimpse)
{
    struct bricks seen = look(glimpse->seen, glimpse->seat, (enum skill)mind->player->trait);
    struct glimpse alone = *glimpse;
    alone.seen = &seen;
    alone.level = &((const struct bricks_arena *)glimpse->level)->level;
    return bricks_play_by_eye(mind, &alone);
}

enum { GAUGE_GOALS, GAUGE_MARGIN, GAUGE_COMEBACK, GAUGE_DROPS };

static void measure(const void *state, const void *level, const struct events *events,
                    struct reading *readings)
{
    const struct bricks_duel *duel = state;
    const struct duel_record *records = duel->records;
    int32_t lead = bricks_duel_lead(duel, 0);
    (void)level, (void)events;
    readings[GAUGE_GOALS].value = records[0].goals + records[1].goals;
    readings[GAUGE_MARGIN].value = int_abs(lead);
    readings[GAUGE_COMEBACK].value = lead ? records[lead < 0].worst_deficit : 0;
    readings[GAUGE_DROPS].value = records[0].catches + records[1].catches;
}

static const struct player players[] = {
    {"novice", "sees 400 ms late, misjudges widely and foresees no rebound", 24, SKILL_NOVICE,
     play},
    {"ordinary", "sees 300 ms late, misjudges and aims roughly", 18, SKILL_ORDINARY, play},
    {"expert", "sees 200 ms late, judges well and aims", 12, SKILL_EXPERT, play},
    {"still", "only serves", 0, 0, bricks_stand_still},
    {"sweep", "runs from wall to wall without looking", 0, 0, bricks_sweep},
    {0},
};

static const struct gauge gauges[] = {
    [GAUGE_GOALS] = {"goals", "of both seats", GAUGE_COUNT},
    [GAUGE_MARGIN] = {"margin", "the goals by which it was won", GAUGE_COUNT},
    [GAUGE_COMEBACK] = {"behind", "the most goals by which the winner was behind", GAUGE_COUNT},
    [GAUGE_DROPS] = {"drops", "caught by both seats", GAUGE_COUNT},
    {0},
};

const struct game_playtest bricks_duel_playtest = {
    players, gauges, measure, (DUEL_TICKS + DUEL_EXTRA_TICKS) / TICKS_PER_SECOND + 1, 1};
