#include "games/bricks/duo/tuning.h"

/* In percent of one player's. A rebound has less far to come, and a key may be latched. */
#define BALL_PERCENT 66
#define PADDLE_SPEED_PERCENT 95
#define FLOOR_PERCENT 50
#define LEAST_WIDTH FIXED(9)
#define LEAST_ANGLE FIXED(30)
#define LONGEST_DROP_GAP FIXED(6) /* seconds */
#define STIR_TIME FIXED(3)

/* By the end of the usual time, in percent. */
#define BALL_GAIN 70
#define PADDLE_LOSS 25
/* For each goal that a seat is behind, in percent; the leader loses as much. */
#define WIDTH_A_GOAL 7
#define MOST_GOALS_FELT 3

static struct bricks_tuning adapt(struct bricks_tuning tuning)
{
    tuning.ball.speed = fixed_scale(tuning.ball.speed, BALL_PERCENT, 100);
    tuning.rail.speed = fixed_scale(tuning.rail.speed, PADDLE_SPEED_PERCENT, 100);
    tuning.powers.floor_time = fixed_scale(tuning.powers.floor_time, FLOOR_PERCENT, 100);
    tuning.paddle.one_way = true;
    tuning.stall.least_angle = int_max(tuning.stall.least_angle, LEAST_ANGLE);
    tuning.stall.stir_time = STIR_TIME;
    if (!tuning.drops.every || tuning.drops.every > LONGEST_DROP_GAP)
        tuning.drops.every = LONGEST_DROP_GAP;
    tuning.drops.most = tuning.deal.coin = tuning.deal.life = tuning.lives.extra_every = 0;
    tuning.lightning.bricks = tuning.lightning.drought = 0;
    tuning.rally.gain = tuning.combo.time = tuning.bomb.reach = 0;
    return tuning;
}

void bricks_duel_tune(struct bricks_duel *duel)
{
    duel->sides[0].tuning = duel->sides[1].tuning = adapt(duel->tuning);
    bricks_duel_press(duel);
}

void bricks_duel_press(struct bricks_duel *duel)
{
    int32_t tick = (int32_t)duel->play.tick;
    fixed width = int_max(duel->tuning.rail.width, LEAST_WIDTH);
    width -= fixed_scale(width, PADDLE_LOSS * tick, 100 * DUEL_TICKS);
    for (int seat = 0; seat < SEATS; seat++) {
        int32_t lead = int_clamp(bricks_duel_lead(duel, seat), -MOST_GOALS_FELT, MOST_GOALS_FELT);
        duel->sides[seat].rally = fixed_scale(FIXED(BALL_GAIN), tick, DUEL_TICKS);
        duel->sides[seat].tuning.rail.width = fixed_scale(width, 100 - WIDTH_A_GOAL * lead, 100);
    }
}

bool bricks_duel_is_queued(const struct bricks *side, const struct ball *ball)
{
    fixed apron = BRICKS_HEIGHT - DUEL_APRON_ROWS * BRICKS_TILE_HEIGHT;
    if (ball->motion.velocity.y <= 0 || ball->place.y < apron)
        return false;
    for (const struct ball *other = side->balls; other < side->balls + side->ball_count; other++)
        if (!other->is_held && other->place.y > ball->place.y &&
            ball->place.y < side->paddle.shape.centre.y)
            return true;
    return false;
}
