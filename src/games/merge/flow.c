#include "games/merge/flow.h"

#include "games/merge/launcher.h"
#include "games/merge/line.h"
#include "games/merge/motion.h"
#include "games/merge/orders.h"
#include "games/merge/spheres.h"
#include "games/merge/streak.h"

void merge_start(void *state, const void *level)
{
    struct merge *merge = state;
    const struct merge_level *table = level;
    merge->play.lives = int_max(merge->play.lives, 1);
    merge->aim = table->launcher.y;
    merge->dispenser.state = rng_next(&merge->play.rng);
    /* Bumpers first, so that in any contact the younger disc is a sphere. */
    for (int i = 0; i < table->columns * table->rows; i++)
        if (table->tiles[i] == MERGE_TILE_BUMPER)
            merge_add(merge, 0, merge_centre(table, i), (struct vec){0});
    for (int i = 0; i < table->columns * table->rows; i++)
        if (table->tiles[i] && table->tiles[i] <= MERGE_TIERS)
            merge_add(merge, table->tiles[i], merge_centre(table, i), (struct vec){0});
    merge_fill_launcher(merge, table);
    merge_open_order(merge, table);
}

static void pay_bonus(struct merge *state, const struct merge_level *level)
{
    fixed nearest = FIXED(level->columns);
    for (int i = 0; i < state->count; i++)
        if (state->spheres[i].tier)
            nearest = int_min(nearest, state->discs[i].place.x);
    int32_t spare = level->queue.count ? level->queue.count - state->shots : 0;
    int32_t room =
        level->queue.count ? 0 : int_max(0, fixed_floor(nearest - merge_line(state, level)));
    state->tally.bonus = spare * state->tuning.bonus.spare_shot + room * state->tuning.bonus.room;
    play_add_score(&state->play, state->tally.bonus);
}

void merge_step(void *state, const void *level, struct input input, struct events *events)
{
    struct merge *merge = state;
    const struct merge_level *table = level;
    fixed old_angle = merge->angle;
    fixed old_aim = merge->aim;
    merge_use_launcher(merge, table, input, events);
    merge_move_spheres(merge, table, events);
    merge_judge_shots(merge, table, events);
    merge_watch_line(merge, table);
    int worst = merge_longest_behind(merge);
    merge->play.is_at_rest = merge->is_asleep && worst < 0 && !merge->reload && !merge->buffered &&
                             merge->angle == old_angle && merge->aim == old_aim &&
                             !merge->owes_star;

    bool is_over_line =
        worst >= 0 && merge->spheres[worst].behind > fixed_to_ticks(merge->tuning.line.grace);
    merge->is_out_of_shots = !is_over_line && merge->is_asleep &&
                             (!merge->loaded || (worst < 0 && merge_is_walled_in(merge, table)));
    if (table->goal && merge->filled >= table->goal) {
        pay_bonus(merge, table);
        play_win(&merge->play, events);
    } else if (is_over_line || merge->is_out_of_shots) {
        merge->play.lives = 1;
        play_lose_life(
            &merge->play, is_over_line ? "line" : "queue",
            is_over_line ? merge->discs[worst].place : merge_preview(merge, table).centre, events);
    }
}

void merge_command(void *state, const void *level, enum command command, struct events *events)
{
    struct merge *merge = state;
    const struct merge_level *table = level;
    if (command == COMMAND_RETUNE)
        merge_retune(merge);
    if (command == COMMAND_DESTROY_ALL || command == COMMAND_REVIVE)
        merge_sweep_off(merge, command == COMMAND_REVIVE ? table->line : INT32_MAX, events);
    if (command == COMMAND_REVIVE)
        merge->creep = 0;
    if (command == COMMAND_REVIVE && !merge->loaded)
        merge_fill_launcher(merge, table);
}

uint32_t merge_take_back(const void *state)
{
    return ((const struct merge *)state)->take_back_tick;
}

void merge_sum_up(const void *state, const void *level, struct result *result)
{
    const struct merge *merge = state;
    const struct merge_level *table = level;
    bool is_endless = table->goal == 0;
    result->is_passed |= is_endless && merge->play.outcome == OUTCOME_LOST;
    result->verdict =
        text_format("%s", merge->play.outcome == OUTCOME_WON ? "Every order filled"
                          : merge->is_out_of_shots           ? "No shot is left"
                                                             : "A sphere stayed behind the line");
    result_add_line(result, "Orders", text_format("%d", merge->filled));
    result_add_line(result, "Shots", text_format("%d", merge->shots));
    if (merge->tuning.streak.most > 1 && merge->tally.best_streak > 1)
        result_add_line(result, "Longest streak", text_format("%d", merge->tally.best_streak));
    if (merge->tally.best_chain > 1)
        result_add_line(result, "Longest chain", text_format("%d", merge->tally.best_chain));
    if (is_endless)
        result_add_line(result, "Largest sphere", text_format("%d", merge->tally.best_tier));
    if (merge->tally.bonus)
        result_add_line(result, table->queue.count ? "Spare spheres" : "Room to spare",
                        text_format("+%d", merge->tally.bonus));
}
