#include "games/merge/duo/turns.h"

#include "games/merge/duo/verdict.h"
#include "games/merge/flow.h"
#include "games/merge/launcher.h"
#include "games/merge/line.h"
#include "games/merge/load.h"
#include "games/merge/motion.h"
#include "games/merge/streak.h"

#define USUAL_TARGET 5 /* orders, on a table with no goal to go by */
/* The least keeps a second tap of the button out of the rival's turn. */
#define LEAST_ROLLING_TICKS TICKS_PER_SECOND
#define MOST_ROLLING_TICKS (8 * TICKS_PER_SECOND)

static const struct event_kind turn_begun = {"turn", {NULL}, LOUDNESS_MINOR, 0};
static const struct event_kind timed_out = {"timeout", {NULL}, LOUDNESS_MINOR, 0};
static const struct event_kind fouled = {"foul", {"spheres"}, LOUDNESS_IMPORTANT, FLOURISH_SHAKE};

void merge_duel_load(void *level, const struct level_file *file, struct diagnostics *diag)
{
    struct duel_level *duel = level;
    merge_load(&duel->table, file, diag);
    /* A puzzle's queue and goal would hand the table to whoever shoots first. */
    duel->was_puzzle = duel->table.queue.count > 0;
    duel->table.queue.count = 0;
    duel->table.goal = duel->was_puzzle ? 0 : duel->table.goal;
    duel->target = duel->table.goal ? duel->table.goal / 2 + 1 : USUAL_TARGET;
}

static struct hand hand_of(const struct merge *table)
{
    return (struct hand){table->aim,    table->loaded,    table->next,     table->shots,
                         table->streak, table->dispenser, table->owes_star};
}

static void take_launcher(struct merge *table, const struct hand *hand)
{
    table->aim = hand->aim;
    table->loaded = hand->loaded;
    table->next = hand->next;
    table->shots = hand->shots;
    table->streak = hand->streak;
    table->dispenser = hand->dispenser;
    table->owes_star = hand->owes_star;
    table->angle = table->reload = table->buffered = 0;
}

/* One tick. Returns whether all is at rest, as it is made to be once `ticks` are too many. */
static bool roll(struct merge *table, const struct merge_level *level, int32_t ticks,
                 struct events *events)
{
    merge_move_spheres(table, level, events);
    if (ticks >= MOST_ROLLING_TICKS) {
        for (int i = 0; i < table->count; i++)
            table->discs[i].velocity = (struct vec){0};
        table->is_asleep = true;
    }
    merge_judge_shots(table, level, events);
    merge_watch_line(table, level);
    return table->is_asleep;
}

/* Takes off what is behind the line, or the near half of the table if the launcher has no room.
 * Returns how many spheres that was. */
static int clear_the_way(struct merge *table, const struct merge_level *level,
                         struct events *events)
{
    int swept = merge_sweep_off(table, merge_line(table, level), events);
    if (merge_is_walled_in(table, level))
        swept += merge_sweep_off(table, FIXED(level->columns) / 2, events);
    if (swept)
        table->creep = 0;
    return swept;
}

void merge_duel_start(void *state, const void *level)
{
    struct duel *duel = state;
    struct merge *table = &duel->table;
    merge_start(table, level);
    for (int seat = 0; seat < SEATS; seat++) {
        table->dispenser.state = rng_next(&table->play.rng);
        merge_fill_launcher(table, level);
        duel->seats[seat].hand = hand_of(table);
    }
    duel->turn = duel->opener = rng_between(&table->play.rng, 0, SEATS - 1);
    duel->is_armed = true;
    take_launcher(table, &duel->seats[duel->turn].hand);
    /* What the table does by itself is nobody's. */
    for (int32_t ticks = 0; !roll(table, level, ticks, NULL);)
        ticks++;
    clear_the_way(table, level, NULL);
    table->play.score = 0;
}

/* When the clock runs out the sphere is shot as it lies, or else the turn is lost. */
static void aim(struct duel *duel, const struct merge_level *level, struct input input,
                struct events *events)
{
    struct merge *table = &duel->table;
    struct contestant *shooter = &duel->seats[duel->turn];
    shooter->idle_turns = input_is_idle(input) ? shooter->idle_turns + (duel->ticks == 1) : 0;
    duel->is_armed |= !input.buttons;
    input.buttons = duel->is_armed ? input.buttons : 0;
    if (!duel_clock(duel)) {
        duel->news.is_late = true;
        input = (struct input){.buttons = BUTTON_A};
        events_add(events, (struct event){.kind = &timed_out});
    }
    merge_use_launcher(table, level, input, events);
    if (table->shots > shooter->hand.shots || duel->news.is_late) {
        duel->is_rolling = true;
        duel->ticks = table->buffered = 0;
    }
}

/* Returns whether the turn is over. */
static bool follow_shot(struct duel *duel, const struct merge_level *level, struct events *events)
{
    struct merge *table = &duel->table;
    struct contestant *shooter = &duel->seats[duel->turn];
    int32_t filled = table->filled;
    int32_t score = table->play.score;
    bool is_at_rest = roll(table, level, duel->ticks, events);
    /* With no keys, this only hands over a star that has been earned. */
    merge_use_launcher(table, level, (struct input){0}, events);
    duel->news.filled += table->filled - filled;
    shooter->filled += table->filled - filled;
    shooter->points += table->play.score - score;
    return is_at_rest && duel->ticks >= LEAST_ROLLING_TICKS;
}

static void pass_turn(struct duel *duel, const struct merge_level *level, struct events *events)
{
    struct merge *table = &duel->table;
    int next = seat_rival(duel->turn);
    struct vec place = {merge_line(table, level), FIXED(level->rows) / 2};
    take_launcher(table, &duel->seats[next].hand);
    int swept = clear_the_way(table, level, events);
    if (swept) {
        duel->news.is_foul = true;
        duel->seats[duel->turn].fouls++;
        duel->seats[duel->turn].hand.streak = 0;
        events_add(events, (struct event){.kind = &fouled,
                                          .place = place,
                                          .values = {swept},
                                          .caption = "foul!",
                                          .style = STYLE_DANGER});
    }
    duel->last_news = duel->news;
    duel->news = (struct turn_news){0};
    duel->turn = next;
    duel->turns++;
    duel->ticks = 0;
    duel->is_rolling = duel->is_armed = false;
    if (duel_is_round_new(duel))
        duel->is_hurried =
            duel_time_left(duel) <= fixed_to_ticks(table->tuning.match.time) / DUEL_HURRIED_PART;
}

void merge_duel_step(void *state, const void *level, const struct input inputs[SEATS],
                     struct events *events)
{
    struct duel *duel = state;
    bool is_turn_over = false;
    events_credit(events, duel->turn);
    duel->ticks++;
    if (duel->is_rolling)
        is_turn_over = follow_shot(duel, level, events);
    else
        aim(duel, level, inputs[duel->turn], events);
    duel->seats[duel->turn].hand = hand_of(&duel->table);
    if (is_turn_over)
        pass_turn(duel, level, events);
    events_credit(events, SEAT_NEITHER);
    if (is_turn_over && merge_duel_is_decided(duel, level))
        play_win(&duel->table.play, events);
    else if (is_turn_over)
        events_add(events, (struct event){.kind = &turn_begun, .seat = duel->turn + 1});
}

int merge_duel_whose_turn(const void *state)
{
    return ((const struct duel *)state)->turn;
}
