#include "games/brawl/duo/verdict.h"

#include "games/brawl/duo/state.h"
#include "games/brawl/scoring.h"

void brawl_duo_judge(const void *state, const void *level, struct verdict *verdict)
{
    const struct duo_seat *seats = ((const struct brawl_duo *)state)->seats;
    (void)level;
    verdict->lines[0] = verdict_count("Damage dealt", seats[0].damage_dealt, seats[1].damage_dealt);
    verdict->lines[1] = verdict_count("Health lost", seats[0].health_lost, seats[1].health_lost);
    verdict->lines[2] = verdict_count("Times down", seats[0].falls, seats[1].falls);
    verdict->lines[3] = verdict_count("Rescues", seats[0].rescues, seats[1].rescues);
}

/* Two score about twice what one does. */
void brawl_duo_sum_up(const void *state, const void *level, struct result *result)
{
    for (int medal = MEDAL_BRONZE; medal < MEDAL_END; medal++)
        result->marks[medal] = SEATS * int_min(result->marks[medal], PLAY_MOST_SCORE);
    brawl_sum_up(state, level, result);
}
