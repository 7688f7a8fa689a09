#include "run/survey.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define NEAR_TILES FIXED(3)
/* Of the losses that places are compared for, which takes the square of their number. */
#define MOST_LOSSES 2000

static int compare_ints(const void *a, const void *b)
{
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

/* It sorts them. */
static int32_t percentile(int32_t *values, int32_t count, int32_t percent)
{
    qsort(values, (size_t)count, sizeof *values, compare_ints);
    return values[(count - 1) * percent / 100];
}

/* To two figures, or to a tenth of a second; always the way that is easier to reach. */
static int32_t round_mark(int32_t value, bool is_timed)
{
    int32_t step = is_timed ? TICKS_PER_SECOND / 10 : 1;
    while (!is_timed && value / step >= 100)
        step *= 10;
    return int_max(1, (value + (is_timed ? step - 1 : 0)) / step * step);
}

/* Nearly every win earns bronze, half of them silver and a sixth gold. The author's is a little
 * beyond the best. */
static void suggest_marks(int32_t *marks, int32_t *values, int32_t count, bool is_timed)
{
    static const struct {
        int32_t percentile, percent;
    } rules[MEDAL_END] = {{0, 0}, {5, 85}, {50, 100}, {85, 102}, {100, 106}};
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++) {
        int32_t share = rules[medal].percentile;
        int32_t value = percentile(values, count, is_timed ? 100 - share : share);
        marks[medal] = round_mark(is_timed ? fixed_scale(value, 100, rules[medal].percent)
                                           : fixed_scale(value, rules[medal].percent, 100),
                                  is_timed);
        /* Each takes more than the one before, or a level would not load with them. */
        if (medal > MEDAL_BRONZE)
            marks[medal] = is_timed
                               ? int_min(marks[medal], marks[medal - 1] - TICKS_PER_SECOND / 10)
                               : int_max(marks[medal], marks[medal - 1] + 1);
    }
}

static struct cause find_cause(const struct loss *const *losses, int count, const char *name)
{
    struct cause cause = {.count = 0};
    int most_near = 0;
    memcpy(cause.name, name, sizeof cause.name);
    for (int i = 0; i < count; i++) {
        int near = 0;
        for (int j = 0; j < count && text_equals(losses[i]->cause, name); j++)
            near += text_equals(losses[j]->cause, name) &&
                    vec_is_within(losses[i]->place, losses[j]->place, NEAR_TILES);
        cause.count += near > 0;
        if (near > most_near)
            cause.place = losses[i]->place;
        most_near = int_max(most_near, near);
    }
    return cause;
}

static void list_causes(struct cause *causes, const struct trial *trials, int32_t runs)
{
    const struct loss *losses[MOST_LOSSES];
    int count = 0;
    for (const struct trial *trial = trials; trial < trials + runs; trial++)
        for (int i = 0; i < int_min(trial->lives_lost, PLAYTEST_MOST_LOSSES) && count < MOST_LOSSES;
             i++)
            losses[count++] = &trial->losses[i];
    for (int i = 0; i < count; i++) {
        bool is_first = true;
        for (int j = 0; j < i && is_first; j++)
            is_first = !text_equals(losses[j]->cause, losses[i]->cause);
        struct cause cause =
            is_first ? find_cause(losses, count, losses[i]->cause) : (struct cause){.count = 0};
        for (int place = 0; place < SURVEY_MOST_CAUSES; place++) {
            if (cause.count <= causes[place].count)
                continue;
            struct cause pushed = causes[place];
            causes[place] = cause;
            cause = pushed;
        }
    }
}

struct survey survey_of(const struct game *game, const struct trial *trials, int32_t count)
{
    enum { TICKS = PLAYER_MOST_GAUGES, VALUE, COLUMNS };
    struct survey survey = {.runs = count};
    for (const struct trial *trial = trials; trial < trials + count; trial++) {
        survey.wins += trial->is_passed;
        if (trial->winner != SEAT_NEITHER)
            survey.seat_wins[trial->winner]++;
        survey.golds += trial->medal >= MEDAL_GOLD;
        survey.tries += trial->tries;
        survey.given_up += trial->has_given_up;
        survey.lives_lost += trial->lives_lost;
    }
    int32_t *table = memory_zeroed((size_t)count * COLUMNS, sizeof *table);
    int32_t rows = 0;
    for (const struct trial *trial = trials; trial < trials + count; trial++) {
        if (survey.wins && !trial->is_passed)
            continue;
        for (int i = 0; game->playtest->gauges[i].name; i++)
            table[i * count + rows] =
                game->playtest->gauges[i].unit == GAUGE_SHARE
                    ? fixed_scale(trial->readings[i].value, 100, int_max(1, (int32_t)trial->ticks))
                    : trial->readings[i].value;
        table[TICKS * count + rows] = (int32_t)trial->ticks;
        table[VALUE * count + rows++] = trial->value;
    }
    for (int i = 0; i < PLAYER_MOST_GAUGES; i++)
        survey.gauges[i] = percentile(table + i * count, rows, 50);
    survey.ticks = percentile(table + TICKS * count, rows, 50);
    survey.value = percentile(table + VALUE * count, rows, 50);
    if (survey.wins)
        suggest_marks(survey.marks, table + VALUE * count, rows, trials->is_timed);
    list_causes(survey.causes, trials, count);
    free(table);
    return survey;
}
