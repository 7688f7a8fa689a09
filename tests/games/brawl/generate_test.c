/* Generated streets and arenas, and the rules of survival. */
#include "base/hash.h"
#include "games/brawl/generate/arena.h"
#include "games/brawl/generate/ideas.h"
#include "games/brawl/ground.h"
#include "games/brawl/ring.h"
#include "run/solve.h"

#define SOME_DAY 20819
#define VIEW_COLUMNS 80
#define LOCK_COLUMNS 32 /* of the view, behind the hero */

static struct buffer text_of(struct recipe recipe)
{
    struct buffer text = {0};
    game_find(games_all, "brawl")->generator->write(recipe, &text);
    return text;
}

/* As a lone level, which has nothing but its text. */
static struct table_top *open_recipe(struct recipe recipe)
{
    struct buffer text = text_of(recipe);
    struct table_top *top = top_open(text.bytes, NULL, 1);
    buffer_free(&text);
    return top;
}

static struct recipe daily(int day)
{
    return (struct recipe){PURPOSE_DAILY, (uint64_t)(SOME_DAY + day), 0, RECIPE_NORMAL};
}

static struct recipe arena(uint64_t seed, int stage)
{
    return (struct recipe){PURPOSE_ENDLESS, seed, stage, RECIPE_NORMAL};
}

static bool has_clear_row(const struct street *street, int left)
{
    for (int row = 0; row < street->depth; row++) {
        bool is_clear = true;
        for (int column = left; column < left + VIEW_COLUMNS; column++)
            is_clear &= !brawl_hazard_at(street, HAZARD_PIT, FIXED(column), row);
        if (is_clear)
            return true;
    }
    return false;
}

static void check_construction(struct recipe recipe)
{
    struct buffer text = text_of(recipe);
    EXPECT(!*diagnose(text.bytes), "%s%s", text.bytes, diagnose(text.bytes));
    struct table_top *top = open_recipe(recipe);
    const struct level_info *info = &top->run.level->info;
    const struct street *street = top->run.level->layout;
    EXPECT(text_width(info->title) + text_width(info->description) <= VIEW_COLUMNS - 3,
           "the hint is cut: %s", text.bytes);
    EXPECT(info->marks[MEDAL_BRONZE] && street->par, "no medals: %s", text.bytes);
    for (int i = 0; i < street->wave_count; i++)
        EXPECT(has_clear_row(street, street->waves[i].column - LOCK_COLUMNS), "wave %d: %s", i,
               text.bytes);
    for (const struct item *item = street->items; item < street->items + street->item_count; item++)
        EXPECT(!brawl_hazard_at(street, HAZARD_PIT, item->x, item->row), "sunk: %s", text.bytes);
    EXPECT(street->cast.enemies[street->waves[street->wave_count - 1].enemies[0]].boss,
           "no climax: %s", text.bytes);
    top_close(top);
    buffer_free(&text);
}

START_TEST(every_level_loads_cleanly_and_can_be_walked)
{
    for (int i = 0; i < 2 * IDEA_COUNT; i++) {
        check_construction(daily(i));
        check_construction((struct recipe){.seed = (uint64_t)i, .difficulty = i % 5 * 25});
        check_construction(arena((uint64_t)i, i % ARENA_COUNT));
    }
}
END_TEST

START_TEST(a_year_of_days_all_differ_and_each_is_the_same_twice)
{
    enum { DAYS = 365 };
    uint64_t hashes[DAYS];
    for (int day = 0; day < DAYS; day++) {
        struct buffer text = text_of(daily(day));
        struct buffer again = text_of(daily(day));
        EXPECT(text_equals(text.bytes, again.bytes), "day %d", day);
        /* From there on it is all floor and waves. */
        hashes[day] = hash_text(HASH_START, strstr(text.bytes, "place"));
        for (int before = 0; before < day; before++)
            EXPECT(hashes[before] != hashes[day], "days %d and %d", before, day);
        buffer_free(&text);
        buffer_free(&again);
    }
}
END_TEST

START_TEST(only_the_daily_names_its_hero)
{
    unsigned heroes = 0;
    for (int day = 0; day < 3; day++) {
        struct table_top *top = open_recipe(daily(day));
        heroes |= 1U << ((struct brawl *)top->run.attempt.state)->actors->kind;
        top_close(top);
    }
    ck_assert_uint_eq(heroes, 7);
    struct buffer texts[] = {text_of(arena(1, 0)), text_of((struct recipe){.seed = 1})};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        ck_assert_ptr_null(strstr(texts[i].bytes, "hero.id"));
        buffer_free(&texts[i]);
    }
}
END_TEST

START_TEST(arenas_count_on_and_never_stop_climbing)
{

    int32_t healths[ARENA_COUNT];
    for (int stage = 0; stage < ARENA_COUNT; stage++) {
        struct table_top *top = open_recipe(arena(7, stage));
        const struct brawl *state = top->run.attempt.state;
        ck_assert_int_eq(brawl_wave_number(state, 1), 1 + stage * ARENA_WAVES);
        ck_assert_int_eq(state->tuning.hero.extra_life, 0);
        healths[stage] = ((const struct street *)top->run.level->layout)->whole_health;
        EXPECT(stage < 2 || healths[stage] > healths[stage - 2], "arena %d", stage);
        ck_assert_int_eq(state->tuning.crowd.extra, stage / 2);
        top_close(top);
    }
}
END_TEST

START_TEST(in_survival_the_next_wave_comes_by_itself_after_a_rest)
{
    struct ring ring = ring_open("thug", 8, "survival.wave 11");
    game_command(ring.top->run.game, ring.state, ring.street, COMMAND_DESTROY_ALL, NULL);
    ck_assert_int_gt(ring_await(&ring, STILL, "wave_started"), 2 * TICKS_PER_SECOND);
    ck_assert_int_eq(brawl_wave_number(ring.state, ring.state->next_wave), 12);
    top_close(ring.top);
}
END_TEST

START_TEST(an_arena_keeps_still_until_its_first_wave)
{
    struct table_top *top =
        top_open(ring_text("survival.wave 1/traffic 0 299 6 train 60"), NULL, 1);
    top_step(top, STILL, 10 * TICKS_PER_SECOND);
    ck_assert_int_eq(((struct brawl *)top->run.attempt.state)->actors->health, ASH_HEALTH);
    top_close(top);
}
END_TEST

START_TEST(extra_attackers_come_on_top_of_the_difficultys)
{
    struct ring ring = ring_open("thug thug thug thug thug", 8, "crowd.extra 2");
    int committed = 0;
    top_step(ring.top, STILL, 10);
    for (int i = 1; i < ring.state->actor_count; i++)
        committed += ring.state->actors[i].is_committed;
    ck_assert_int_eq(committed, ring.state->tuning.crowd.attackers + 2);
    top_close(ring.top);
}
END_TEST

START_TEST(the_solver_wins_a_day_and_an_arena)
{
    const struct recipe recipes[] = {daily(0), arena(1, 0)};
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        struct table_top *top = open_recipe(recipes[i]);
        ck_assert(solve_level(&top->run, (struct solve_options){0}).is_won);
        top_close(top);
    }
}
END_TEST

SUITE(brawl_generate, every_level_loads_cleanly_and_can_be_walked,
      a_year_of_days_all_differ_and_each_is_the_same_twice, only_the_daily_names_its_hero,
      arenas_count_on_and_never_stop_climbing,
      in_survival_the_next_wave_comes_by_itself_after_a_rest,
      an_arena_keeps_still_until_its_first_wave, extra_attackers_come_on_top_of_the_difficultys,
      the_solver_wins_a_day_and_an_arena)
