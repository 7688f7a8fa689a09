#include "games/bricks/score.h"

static const struct event_kind life_gained = {"life_gained", {NULL}, LOUDNESS_IMPORTANT, 0};

void bricks_add_life(const struct turn *turn)
{
    struct bricks *state = turn->state;
    if (state->play.lives >= state->tuning.lives.most)
        return;
    state->play.lives++;
    events_add(turn->events, (struct event){.kind = &life_gained,
                                            .place = bricks_paddle_in_tiles(state),
                                            .caption = "extra life"});
}

int32_t bricks_add_score(const struct turn *turn, int32_t points)
{
    struct play *play = &turn->state->play;
    int32_t before = play->score;
    play_add_score(play, points);
    int32_t price = turn->state->tuning.lives.extra_every;
    int32_t milestones = price ? play->score / price - before / price : 0;
    for (int32_t i = 0; i < int_min(milestones, PLAY_MOST_LIVES); i++)
        bricks_add_life(turn);
    return play->score - before;
}
