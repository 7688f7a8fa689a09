#include "games/bee/campaign.h"

#include "games/bee/medals.h"
#include "games/bee/pickups.h"
#include "games/bee/recovery.h"
#include "games/bee/style.h"
#include "games/bee/tick.h"

#define BONUS_STEPS_A_SECOND 10

static const struct event_kind scored = {"scored", {"points"}, LOUDNESS_SILENT, 0};
static const struct event_kind life_won = {"life_won", {"lives"}, LOUDNESS_MINOR, FLOURISH_BLAST};

int32_t bee_time_bonus(const struct bee *bee, const struct bee_level *level)
{
    int64_t left =
        bee_medal_ticks(bee, level, MEDAL_BRONZE) - (int64_t)(bee->play.tick - bee->start_tick);
    int64_t points = left * BONUS_STEPS_A_SECOND / TICKS_PER_SECOND * bee->tuning.score.second /
                     BONUS_STEPS_A_SECOND;
    return points < 0 ? 0 : points > PLAY_MOST_SCORE ? PLAY_MOST_SCORE : (int32_t)points;
}

static void score(struct bee *bee, int32_t points, struct events *events)
{
    play_add_score(&bee->play, points);
    events_add(
        events,
        (struct event){.kind = &scored, .place = bee->place, .values = {points}, .points = points});
}

static void reward_pollen(struct bee *bee, const struct bee_level *level, uint32_t taken_before,
                          struct events *events)
{
    int before = bee_count_pickups(level->pollen & taken_before);
    int now = bee_count_pickups(level->pollen & bee->taken);
    for (int grain = before + 1; grain <= now; grain++)
        score(bee, grain * bee->tuning.score.pollen, events);
    if (now == before || level->pollen & ~bee->taken || bee->play.lives >= bee->tuning.lives.most)
        return;
    bee->play.lives++;
    events_add(events, (struct event){.kind = &life_won,
                                      .place = vec_add(bee->place, (struct vec){0, FIXED(2)}),
                                      .values = {bee->play.lives},
                                      .caption = "extra life!",
                                      .style = BEE_STYLE_POLLEN});
}

void bee_step_campaign(struct bee *bee, const struct bee_level *level, struct input input,
                       struct events *events)
{
    bee->is_waiting = bee->is_waiting && !input.dx && !input.dy && !input.has_pointer;
    if (bee->is_waiting) {
        bee->start_tick = bee->play.tick;
        return;
    }
    uint32_t taken = bee->taken;
    enum passage passage = bee_tick_with_recovery(bee, level, input, events);
    reward_pollen(bee, level, taken, events);
    if (passage == PASSAGE_CRASHED)
        play_lose_life(&bee->play, bee_fate_name(bee->fate), bee->place, events);
    if (passage == PASSAGE_HOME) {
        score(bee, bee->tuning.score.flower + bee_time_bonus(bee, level), events);
        play_win(&bee->play, events);
    }
}
