/* The order of a tick, orders, and the ways to win and lose. */
#include "games/merge/state.h"

/* A shot crosses from the launcher to the line sooner than this, and is no cause for alarm. */
#define ALARM_TICKS 20

static const struct event_kind order_filled = {
    "order_filled", {"tier"}, LOUDNESS_IMPORTANT, FLOURISH_BLAST};
static const struct event_kind removed = {"removed", {"tier"}, LOUDNESS_SILENT, FLOURISH_DEBRIS};

static void draw_order(struct merge *state, const struct merge_level *level)
{
    const struct merge_tuning *tuning = &state->tuning;
    if (state->filled < level->orders.count) {
        state->order = level->orders.tiers[state->filled];
        return;
    }
    int32_t climbed = fixed_floor(tuning->orders.climb * int_min(state->filled, 1000));
    int32_t ceiling = int_max(tuning->orders.max, state->filled ? 0 : tuning->orders.first_max);
    int32_t high = int_min(tuning->orders.first_max + climbed, ceiling);
    state->order = (uint8_t)rng_between(&state->play.rng,
                                        int_min(tuning->orders.first_min + climbed, high), high);
}

void merge_fill_order(struct merge *state, const struct merge_level *level, struct vec place,
                      struct events *events)
{
    play_add_score(&state->play, state->order * state->tuning.orders.points);
    events_add(events, (struct event){.kind = &order_filled,
                                      .place = place,
                                      .values = {state->order},
                                      .caption = "order filled",
                                      .style = merge_tier_style(state->order)});
    state->filled++;
    draw_order(state, level);
}

void merge_start(void *state, const void *level)
{
    struct merge *merge = state;
    const struct merge_level *table = level;
    merge->play.lives = int_max(merge->play.lives, 1);
    merge->aim = table->launcher.y;
    merge->dispenser.state = rng_next(&merge->play.rng);
    /* Bumpers first, so that in any contact the younger disc is a sphere. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < table->columns * table->rows; i++) {

            uint8_t tile = table->tiles[i];
            if (pass == 0 ? tile == MERGE_TILE_BUMPER : tile && tile <= MERGE_TIERS)
                merge_add(merge, pass == 0 ? 0 : tile, merge_centre(table, i), (struct vec){0});
        }
    }
    merge_fill_launcher(merge, table);
    draw_order(merge, table);
}

static int longest_behind(const struct merge *state)
{
    int longest = -1;
    for (int i = 0; i < state->count; i++)
        if (state->spheres[i].behind > (longest < 0 ? 0 : state->spheres[longest].behind))
            longest = i;
    return longest;
}

int32_t merge_danger(const struct merge *state)
{
    int index = longest_behind(state);
    if (index < 0 || state->spheres[index].behind < ALARM_TICKS)
        return -1;
    return int_max(0, fixed_to_ticks(state->tuning.line.grace) - state->spheres[index].behind);
}

void merge_step(void *state, const void *level, struct input input, struct events *events)
{
    struct merge *merge = state;
    const struct merge_level *table = level;
    fixed aim = merge->aim;
    merge_use_launcher(merge, table, input, events);
    merge_move_spheres(merge, table, events);
    for (int i = 0; i < merge->count; i++) {
        struct sphere *sphere = &merge->spheres[i];
        sphere->behind =
            (int16_t)(sphere->tier && merge->discs[i].place.x < table->line ? sphere->behind + 1
                                                                            : 0);
    }
    int worst = longest_behind(merge);
    merge->play.is_at_rest =
        merge->is_asleep && worst < 0 && !merge->reload && !merge->buffered && aim == merge->aim;

    bool is_over_line =
        worst >= 0 && merge->spheres[worst].behind > fixed_to_ticks(merge->tuning.line.grace);
    merge->is_out_of_shots = !is_over_line && merge->is_asleep &&
                             (!merge->loaded || (worst < 0 && merge_is_walled_in(merge, table)));
    if (table->goal && merge->filled >= table->goal) {
        play_win(&merge->play, events);
    } else if (is_over_line || merge->is_out_of_shots) {
        merge->play.lives = 1;
        play_lose_life(
            &merge->play, is_over_line ? "line" : "queue",
            is_over_line ? merge->discs[worst].place : merge_preview(merge, table).centre, events);
    }
}

static void remove_left_of(struct merge *state, fixed x, struct events *events)
{
    for (int i = state->count - 1; i >= 0; i--) {
        uint8_t tier = state->spheres[i].tier;
        if (!tier || state->discs[i].place.x >= x)
            continue;
        events_add(events, (struct event){.kind = &removed,
                                          .place = state->discs[i].place,
                                          .values = {tier},
                                          .style = merge_tier_style(tier)});
        merge_remove(state, i);
    }
}

void merge_command(void *state, const void *level, enum command command, struct events *events)
{
    struct merge *merge = state;
    const struct merge_level *table = level;
    if (command == COMMAND_RETUNE)
        merge_retune(merge);
    if (command == COMMAND_DESTROY_ALL || command == COMMAND_REVIVE)
        remove_left_of(merge, command == COMMAND_REVIVE ? table->line : INT32_MAX, events);
    if (command == COMMAND_REVIVE && !merge->loaded)
        merge_fill_launcher(merge, table);
}
