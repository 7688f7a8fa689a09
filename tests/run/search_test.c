#include "run/search.h"

#include "data/shipped.h"
#include "run/solve.h"
#include "support.h"

static void assert_within_a_players_limits(const struct segment *segment)
{
    uint32_t last_change = 0;
    for (size_t i = 0; i < segment->count; i++) {
        const struct entry *entry = &segment->entries[i];
        EXPECT(entry->kind == ENTRY_INPUT || entry->kind == ENTRY_CHECK, "a command was used");
        if (entry->kind != ENTRY_INPUT)
            continue;
        EXPECT(!entry->input.has_pointer && (entry->tick == 0 || entry->tick - last_change >= 6),
               "tick %u", entry->tick);
        last_change = entry->tick;
    }
}

static uint64_t solve(const char *level)
{
    struct table_top *top = top_open(level, NULL, 1);
    struct solution solution = solve_level(&top->run, (struct solve_options){0});
    ck_assert_msg(solution.is_won, "%s", top->run.level->info.title);
    assert_within_a_players_limits(top->run.attempt.segment);
    uint64_t hash = top_hash(top);
    top_close(top);
    return hash;
}

START_TEST(the_template_and_first_level_of_each_game_are_won)
{
    for (game_list game = games_all; *game; game++) {
        const char *template =
            shipped_find("templates", text_format("%s.tsv", (*game)->name).text)->bytes;
        ck_assert_str_eq(diagnose(template), "");
        uint64_t first = solve(template);
        ck_assert_uint_eq(solve(template), first);
        solve(classic_of(*game)->levels[0].bytes);
    }
}
END_TEST

START_TEST(a_failure_says_how_near_it_came_and_keeps_to_its_budget)
{
    struct table_top *top = top_open("game\tbricks\n20\t90\t20\n90\t90\n", NULL, 1);
    struct solution solution = solve_level(&top->run, (struct solve_options){.budget = 300000});
    ck_assert(!solution.is_won);
    ck_assert_int_eq((solution.progress + 50) / 100, 50);
    ck_assert(solution.steps >= 300000 && solution.steps < 320000);
    ck_assert_uint_gt(solution.ticks, 0);
    ck_assert_uint_eq(run_play(&top->run)->tick, solution.ticks);
    assert_contains(solve_describe_rest(&top->run).text, "near A2");
    top_close(top);
}
END_TEST

START_TEST(the_search_wins_while_it_is_being_played)
{
    struct table_top *top = top_open("bricks", NULL, 1);
    struct search search;
    search_open(&search, &top->run.attempt);
    search_work(&search, 100000);
    ck_assert(!search_has_won(&search));
    for (int tick = 0; tick < 40000 && run_status(&top->run) == RUN_PLAYING; tick++) {
        search_work(&search, 1);
        top_step(top, search_next_input(&search), 1);
    }
    ck_assert_int_eq(run_status(&top->run), RUN_LEVEL_WON);
    assert_within_a_players_limits(top->run.attempt.segment);
    search_close(&search);
    top_close(top);
}
END_TEST

SUITE(search, the_template_and_first_level_of_each_game_are_won,
      a_failure_says_how_near_it_came_and_keeps_to_its_budget,
      the_search_wins_while_it_is_being_played)
