#include "games/bricks/score.h"

static const struct event_kind life_gained = {"life_gained", {NULL}, LOUDNESS_IMPORTANT, 0};

static const struct event_kind combo_raised = {"combo", {"multiplier"}, LOUDNESS_SILENT, 0};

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

static int32_t combo_factor(const struct bricks *state)
{
    return int_min(1 + state->combo / state->tuning.combo.step, state->tuning.combo.most);
}

int32_t bricks_multiplier(const struct bricks *state)
{
    return state->multiplier * combo_factor(state);
}

void bricks_add_to_combo(const struct turn *turn, struct vec place)
{
    static const char *const captions[] = {"x2", "x3", "x4", "x5", "x6!", "x7!", "x8!!"};
    struct bricks *state = turn->state;
    if (state->tuning.combo.time == 0)
        return;
    int32_t before = combo_factor(state);
    state->combo++;
    state->combo_ticks = fixed_to_ticks(state->tuning.combo.time);
    state->tally.best_combo = int_max(state->tally.best_combo, state->combo);
    int32_t factor = combo_factor(state);
    if (factor > before)
        events_add(turn->events, (struct event){.kind = &combo_raised,
                                                .place = bricks_in_tiles(place),
                                                .values = {factor},
                                                .caption = factor - 2 < (int)COUNT_OF(captions)
                                                               ? captions[factor - 2]
                                                               : NULL});
}

void bricks_run_combo(struct bricks *state)
{
    if (state->combo_ticks > 0 && --state->combo_ticks == 0)
        state->combo = 0;
}

void bricks_pay_bonuses(const struct turn *turn)
{
    struct bricks *state = turn->state;
    const struct bricks_tuning *tuning = &state->tuning;
    struct tally *tally = &state->tally;
    int64_t spare = (int64_t)fixed_to_ticks(tuning->score.par) - state->play.tick;
    tally->time_bonus =
        spare > 0 ? (int32_t)(spare / TICKS_PER_SECOND) * tuning->score.time_bonus : 0;
    tally->ball_bonus = int_max(0, state->ball_count - 1) * tuning->score.ball_bonus;
    tally->clean_bonus = tally->lives_lost ? 0 : tuning->score.clean_bonus;
    bricks_add_score(turn, tuning->score.level_bonus + tally->time_bonus + tally->ball_bonus +
                               tally->clean_bonus);
}

void bricks_sum_up(const void *state, const void *level, struct result *result)
{
    const struct bricks *bricks = state;
    const struct tally *tally = &bricks->tally;
    (void)level;
    int32_t bonuses = tally->time_bonus + tally->ball_bonus + tally->clean_bonus;
    if (bricks->tuning.combo.time) {
        result_add_line(result, "Longest combo", text_format("%d hits", tally->best_combo));
        result_add_line(result, "Bricks", text_format("%d", result->value - bonuses));
    }
    if (tally->time_bonus)
        result_add_line(result, "Time bonus", text_format("+%d", tally->time_bonus));
    if (tally->ball_bonus)
        result_add_line(result, "Spare balls", text_format("+%d", tally->ball_bonus));
    if (tally->clean_bonus)
        result_add_line(result, "No life lost", text_format("+%d", tally->clean_bonus));
}
