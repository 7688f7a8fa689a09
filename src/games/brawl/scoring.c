#include "games/brawl/scoring.h"

#include "games/brawl/partner.h"

#define MOST_EARNED_LIVES 9
#define MOST_DAMAGE_TAKEN 1000000
#define BONUS_LIVES 2 /* the damage that leaves no bonus for health */
#define CAPTION_ROWS 5

static const struct event_kind extra_life = {
    "extra_life", {NULL}, LOUDNESS_IMPORTANT, FLOURISH_BLAST};

struct bonuses {
    int32_t time, health, variety;
};

void brawl_add_life(const struct fight *fight)
{
    struct brawl *state = fight->state;
    state->play.lives += state->play.lives < MOST_EARNED_LIVES;
    events_add(
        fight->events,
        (struct event){.kind = &extra_life,
                       .place = brawl_place(state->actors->x, state->actors->row - CAPTION_ROWS),
                       .caption = "extra life!",
                       .style = STYLE_LIFE});
}

void brawl_score(const struct fight *fight, int32_t points)
{
    struct play *play = &fight->state->play;
    int32_t step = fight->state->tuning.hero.extra_life * brawl_count_heroes(fight->state);
    int32_t before = play->score;
    play_add_score(play, points);
    int32_t earned = step ? play->score / step - before / step : 0;
    for (int i = 0; i < int_min(earned, MOST_EARNED_LIVES); i++)
        brawl_add_life(fight);
}

int32_t brawl_multiplier(const struct brawl *state)
{
    return int_min(1 + state->tally.combo_damage / state->tuning.combo.step,
                   state->tuning.combo.most);
}

void brawl_note_feat(const struct fight *fight, enum feat feat)
{
    const struct brawl_tuning *tuning = &fight->state->tuning;
    struct tally *tally = &fight->state->tally;
    if (tuning->bonus.variety)
        tally->feats |= 1U << feat;
    if (!tuning->combo.window)
        return;
    tally->combo_ticks = tuning->combo.window;
    tally->best_combo = int_max(tally->best_combo, ++tally->combo);
}

void brawl_score_damage(const struct fight *fight, int32_t damage)
{
    struct brawl *state = fight->state;
    brawl_score(fight, damage * state->tuning.hit.points * brawl_multiplier(state));
    state->damage_dealt += damage;
    state->tally.combo_damage += state->tally.combo ? damage : 0;
}

void brawl_note_harm(const struct fight *fight, int32_t damage)
{
    struct tally *tally = &fight->state->tally;
    tally->combo = tally->combo_damage = tally->combo_ticks = 0;
    tally->damage_taken = int_min(tally->damage_taken + damage, MOST_DAMAGE_TAKEN);
}

enum feat brawl_feat_of(const struct fight *fight, int move)
{
    const struct cast *cast = &fight->street->cast;
    const struct hero *hero = brawl_hero(fight->state, fight->street);
    const struct ref *moves[] = {[FEAT_CHAIN] = &hero->attack,     [FEAT_JUMP] = &hero->jump_attack,
                                 [FEAT_DASH] = &hero->dash_attack, [FEAT_BACK] = &hero->back_attack,
                                 [FEAT_KNEE] = &hero->knee,        [FEAT_THROW] = &hero->throw,
                                 [FEAT_SPECIAL] = &hero->special};
    for (enum feat feat = FEAT_CHAIN; feat < COUNT_OF(moves); feat++)
        if (moves[feat]->index == move)
            return feat;
    for (int i = 0; i < cast->counts[CAST_PICKUPS]; i++)
        if (cast->pickups[i].move.index == move)
            return FEAT_WEAPON;
    return FEAT_CHAIN;
}

/* It waits while there is nobody to hit, so that a combo can last a street. */
void brawl_wind_down_combo(const struct fight *fight)
{
    struct brawl *state = fight->state;
    bool has_target = false;
    for (int i = 1; i < state->actor_count; i++)
        has_target |= !brawl_is_down(&state->actors[i]);
    state->tally.combo_ticks -= has_target && state->tally.combo_ticks > 0;
    if (!state->tally.combo_ticks)
        state->tally.combo = state->tally.combo_damage = 0;
}

static int count_feats(const struct brawl *state)
{
    int count = 0;
    for (enum feat feat = FEAT_CHAIN; feat < FEAT_COUNT; feat++)
        count += (state->tally.feats >> feat & 1U) != 0;
    return count;
}

static struct bonuses bonuses_of(const struct brawl *state, const struct street *street)
{
    int32_t seconds = (int32_t)(state->play.tick / TICKS_PER_SECOND);
    int32_t health = brawl_hero(state, street)->figure.health;
    if (state->has_partner)
        health += street->cast.heroes[state->partner.actor.kind].figure.health;
    int32_t percent = 100 - fixed_scale(state->tally.damage_taken, 100, BONUS_LIVES * health);
    return (struct bonuses){int_max(0, street->par - seconds) * state->tuning.bonus.time,
                            int_max(0, percent) * state->tuning.bonus.health,
                            count_feats(state) * state->tuning.bonus.variety};
}

void brawl_pay_bonuses(const struct fight *fight)
{
    struct bonuses bonuses = bonuses_of(fight->state, fight->street);
    brawl_score(fight, bonuses.time + bonuses.health + bonuses.variety);
}

void brawl_sum_up(const void *state, const void *level, struct result *result)
{
    static const char *const grades[MEDAL_END] = {"D", "C", "B", "A", "S"};
    const struct brawl *brawl = state;
    const struct brawl_tuning *tuning = &brawl->tuning;
    if (tuning->survival.wave && brawl->play.outcome == OUTCOME_LOST)
        result->verdict =
            text_format("Down in wave %d", brawl_wave_number(brawl, brawl->next_wave));
    if (!result->is_passed)
        return;
    struct bonuses bonuses = bonuses_of(brawl, level);
    if (result->marks[MEDAL_BRONZE])
        result_add_line(result, "Grade", text_format("%s", grades[result_medal(result)]));
    if (tuning->combo.window)
        result_add_line(result, "Best combo", text_format("%d hits", brawl->tally.best_combo));
    if (tuning->bonus.time)
        result_add_line(result, "Time bonus", text_format("%d", bonuses.time));
    if (tuning->bonus.health)
        result_add_line(result, "Health bonus", text_format("%d", bonuses.health));
    if (tuning->bonus.variety)
        result_add_line(
            result, "Kinds of blow",
            text_format("%d of %d: %d", count_feats(brawl), FEAT_COUNT, bonuses.variety));
}
