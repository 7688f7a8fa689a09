#include "games/bee/duo/verdict.h"

#include "base/number.h"
#include "games/bee/duo/state.h"
#include "games/bee/pickups.h"
#include "games/bee/route.h"

static void name_winner(const struct bee_race *race, struct verdict *verdict)
{
    int winner = verdict->winner = race_leader(race);
    if (winner == SEAT_NEITHER) {
        verdict->reason =
            text_format(race->racers[0].is_home ? "A dead heat" : "Level when time ran out");
    } else if (race->racers[winner].is_home) {
        int tiles = 1 + (int)(race->racers[seat_rival(winner)].way_left / BEE_STRAIGHT_COST);
        verdict->reason = tiles > 1 ? text_format("First to the flower, by %d tiles", tiles)
                                    : text_format("First to the flower, by a whisker");
    } else {
        verdict->reason = text_format("Ahead when time ran out");
    }
}

void bee_race_judge(const void *state, const void *level, struct verdict *verdict)
{
    const struct bee_race *race = state;
    uint32_t pollen = ((const struct bee_level *)level)->pollen;
    struct verdict_line *lines = verdict->lines;
    if (race->play.outcome != OUTCOME_PLAYING)
        name_winner(race, verdict);
    lines[0].label = "Flight";
    lines[1].label = "Crashes";
    lines[2].label = pollen ? "Pollen" : NULL;
    for (int seat = 0; seat < SEATS; seat++) {
        const struct racer *racer = &race->racers[seat];
        lines[0].figures[seat] =
            racer->is_home ? text_format("%s s", number_format_hundredths(race->play.tick).text)
                           : text_format("%d%%", race_progress(race, seat, 100));
        lines[1].figures[seat] = text_format("%d", racer->crashes);
        lines[2].figures[seat] = text_format("%d", bee_count_pickups(pollen & racer->bee.taken));
    }
}
