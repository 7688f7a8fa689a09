#include "games/bricks/duo/describe.h"

#include "games/bricks/describe.h"
#include "games/bricks/duo/mirror.h"
#include "games/bricks/duo/tuning.h"

static void report_mover(struct report *report, const char *kind, int seat, struct vec place,
                         struct vec velocity)
{
    report_object(report, kind, bricks_in_tiles(place));
    report_velocity(report, bricks_in_tiles(velocity));
    report_int(report, "seat", seat + 1);
}

static void describe_balls(const struct bricks *side, int seat, struct report *report)
{
    struct bricks paced = *side;
    for (int i = 0; i < side->ball_count; i++) {
        struct ball ball = seat ? bricks_flip_ball(side->balls[i]) : side->balls[i];
        paced.rally = bricks_duel_is_queued(side, &side->balls[i]) ? DUEL_QUEUE_RALLY : side->rally;
        report_mover(report, "ball", seat, ball.place,
                     vec_scale(ball.motion.velocity, bricks_ball_pace(&paced)));
        report_bool(report, "held", ball.is_held);
    }
}

static void describe_movers(const struct bricks *side, int seat, struct report *report)
{
    struct vec fall = {0, seat ? -side->tuning.drops.speed : side->tuning.drops.speed};
    for (const struct drop *drop = side->drops; drop < side->drops + side->drop_count; drop++) {
        if (drop->phase != DROP_FALLING)
            continue;
        report_mover(report, "drop", seat, drop->place, fall);
        report_word(report, "letter", (char[]){drop->letter, '\0'});
    }
    for (const struct shot *shot = side->shots; shot < side->shots + side->shot_count; shot++)
        report_mover(report, shot->kind == SHOT_BOLT ? "bolt" : "shot", seat, shot->place,
                     shot->velocity);
}

void bricks_duel_describe(const void *state, const void *level, struct report *report)
{
    const struct bricks_duel *duel = state;
    (void)level;
    report_word(report, "phase",
                duel->play.outcome != OUTCOME_PLAYING ? "over"
                : duel->play.tick >= DUEL_TICKS       ? "extra_time"
                                                      : "rally");
    report_int(report, "bricks_left", duel->sides[0].required_left);
    for (int seat = 0; seat < SEATS; seat++) {
        struct bricks side = seat ? bricks_flip_movers(&duel->sides[seat]) : duel->sides[seat];
        bricks_describe_paddle(&side.paddle, report);
        report_int(report, "seat", seat + 1);
        report_int(report, "goals", duel->records[seat].goals);
        report_int(report, "slow_ticks", side.slow_ticks);
        bricks_describe_powers(&side, report);
        describe_balls(&duel->sides[seat], seat, report);
        describe_movers(&side, seat, report);
    }
    bricks_describe_bricks(&duel->sides[0], report);
}
