#include "rules/play.h"

void play_add_score(struct play *play, int32_t points)
{
    play->score += int_min(points, PLAY_MOST_SCORE - play->score);
}

void play_win(struct play *play, struct events *events)
{
    play->outcome = OUTCOME_WON;
    events_add(events, (struct event){.kind = &event_level_won});
}

bool play_lose_life(struct play *play, const char *cause, struct vec place, struct events *events)
{
    play->lives--;
    events_add(events,
               (struct event){
                   .kind = &event_life_lost, .word = cause, .place = place, .style = STYLE_DANGER});
    if (play->lives > 0)
        return true;
    play->outcome = OUTCOME_LOST;
    events_add(events, (struct event){.kind = &event_game_over});
    return false;
}
