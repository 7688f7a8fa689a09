#include "store/dailies.h"

#include <stdlib.h>

#include "base/date.h"
#include "base/memory.h"

static const struct field columns[] = {
    FIELD_TEXT(struct daily, date, 1, ""),
    FIELD_TEXT(struct daily, game, 1, ""),
    FIELD_INT(struct daily, best, 0, INT32_MAX, "", ""),
    FIELD_WORD(struct daily, medal, medal_names, ""),
    FIELD_INT(struct daily, tries, 0, INT32_MAX - 1, "", ""),
    {0},
};

const struct table_file_format dailies_format = {
    "dailies.tsv", "ricotty-dailies", 1, {columns, sizeof(struct daily)}, 2};

static void add_marks(struct result *whole, const struct run *run, size_t index)
{
    struct diagnostics unwanted = {0};
    struct run start;
    if (run_open(&start, run->course, run->layers, index, run->seed, &unwanted)) {
        struct result part = attempt_result(&start.attempt);
        for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++)
            whole->marks[medal] += part.marks[medal];
        run_close(&start);
    }
    diag_free(&unwanted);
}

struct result dailies_judge(const struct run *run)
{
    if (run->course->count == 1)
        return attempt_result(&run->attempt);
    struct result whole = {.is_passed = run_status(run) == RUN_VICTORY,
                           .value = run_play(run)->score,
                           .most = MEDAL_AUTHOR};
    for (size_t i = 0; i < run->course->count; i++)
        add_marks(&whole, run, i);
    return whole;
}

struct daily dailies_find(const struct table_file *dailies, const struct game *game, int32_t day)
{
    struct daily key = {0};
    field_fit_text(key.date, sizeof key.date, date_format(day).text);
    field_fit_text(key.game, sizeof key.game, game->name);
    const struct daily *found = table_file_find(dailies, &key);
    return found ? *found : key;
}

void dailies_enter(struct table_file *dailies, const struct run *run, const struct result *result)
{
    struct daily daily = dailies_find(dailies, run->game, run->course->day);
    /* Points count however the run ended, as they do in the table. A time needs a finish. */
    bool has_value = result->value > 0 && (result->is_passed || !result->is_timed);
    if (has_value && !(daily.best && result_matches(result, daily.best, result->value)))
        daily.best = result->value;
    daily.medal = result_medal(result) > daily.medal ? result_medal(result) : daily.medal;
    daily.tries = int_min(daily.tries + run_is_finished(run), INT32_MAX - 1);
    table_file_put(dailies, &daily);
}

struct phrase dailies_show_best(const struct daily *daily, const struct game *game)
{
    struct result kind = {.is_timed = game->ranking == RANKING_LEVEL_TIME};
    return daily->best ? result_show(&kind, daily->best) : (struct phrase){""};
}

int32_t dailies_count_streak(const struct table_file *dailies, int32_t day)
{
    const struct daily *all = dailies->all.items;
    int32_t longest = (int32_t)dailies->all.count + 1;
    bool *was_played = memory_zeroed((size_t)longest + 1, sizeof *was_played); /* by days ago */
    for (size_t i = 0; i < dailies->all.count; i++) {
        int32_t then;
        if (all[i].best && date_parse(all[i].date, &then) && then <= day && day - then < longest)
            was_played[day - then] = true;
    }
    int32_t first = !was_played[0];
    int32_t streak = 0;
    while (was_played[first + streak])
        streak++;
    free(was_played);
    return streak;
}

void dailies_write_summary(const struct table_file *dailies, game_list games, int32_t day,
                           struct buffer *text)
{
    struct buffer lines = {0};
    for (; *games; games++) {
        struct daily daily = dailies_find(dailies, *games, day);
        daily.tries = int_max(1, daily.tries); /* one that is not finished */
        if (daily.best)
            buffer_format(&lines, "%-6s %8s  [%.*s%.*s]  %d %s\n", daily.game,
                          dailies_show_best(&daily, *games).text, (int)daily.medal, "####",
                          MEDAL_AUTHOR - (int)daily.medal, "....", daily.tries,
                          daily.tries == 1 ? "try" : "tries");
    }
    int32_t streak = dailies_count_streak(dailies, day);
    if (lines.size)
        buffer_format(text, "ricotty daily %s%s\n%s", date_format(day).text,
                      streak > 1 ? text_format(", streak %d", streak).text : "", lines.bytes);
    buffer_free(&lines);
}
