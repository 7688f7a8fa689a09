#include "store/scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/date.h"
#include "base/memory.h"
#include "base/number.h"

static void insert(struct score_list *list, size_t index, const struct score *score)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof *score);
    memmove(list->items + index + 1, list->items + index, (list->count++ - index) * sizeof *score);
    list->items[index] = *score;
}

void score_list_add(struct score_list *list, const struct score *score)
{
    insert(list, list->count, score);
}

struct score_list score_list_copy(const struct score_list *list)
{
    return (struct score_list){
        list->count ? memory_copy(list->items, list->count * sizeof *list->items) : NULL,
        list->count, list->count};
}

void score_list_free(struct score_list *list)
{
    free(list->items);
    *list = (struct score_list){0};
}

/* Below 0 if `a` is the better. */
static int compare_values(const struct score *a, const struct score *b)
{
    int order = a->board.is_timed - b->board.is_timed;
    return order ? order : a->board.is_timed ? a->value - b->value : b->value - a->value;
}

static int compare_scores(const void *first, const void *second)
{
    const struct score *a = first;
    const struct score *b = second;
    int order = board_compare(&a->board, &b->board);
    order = order ? order : compare_values(a, b);
    return order ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

void scores_sort(struct score_list *list)
{
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_scores);
}

size_t scores_count_from(const struct score_list *list, size_t first)
{
    size_t end = first;
    while (end < list->count &&
           board_compare(&list->items[end].board, &list->items[first].board) == 0)
        end++;
    return end - first;
}

bool score_is_same_run(const struct score *a, const struct score *b)
{
    return *a->run && text_equals(a->run, b->run) && text_equals(a->player, b->player) &&
           board_compare(&a->board, &b->board) == 0;
}

static void drop(struct score_list *list, size_t index, struct score_list *dropped)
{
    if (dropped)
        score_list_add(dropped, &list->items[index]);
    memmove(list->items + index, list->items + index + 1,
            (--list->count - index) * sizeof *list->items);
}

size_t scores_enter(struct score_list *list, const struct score *score, struct score_list *dropped)
{
    size_t first = 0;
    while (first < list->count && board_compare(&list->items[first].board, &score->board) < 0)
        first++;
    bool has_board =
        first < list->count && board_compare(&list->items[first].board, &score->board) == 0;
    size_t count = has_board ? scores_count_from(list, first) : 0;

    /* From the bottom up, as a writer that was killed may have left a run with two rows. */
    for (size_t i = count; i-- > 0;) {
        const struct score *old = &list->items[first + i];
        if (!score_is_same_run(old, score))
            continue;
        if (compare_values(old, score) <= 0)
            return old->value == score->value ? i + 1 : 0;
        drop(list, first + i, dropped);
        count--;
    }

    size_t most_own = board_is_daily(&score->board, NULL) ? 1 : SCORES_PER_PLAYER;
    size_t above = 0;
    size_t own = 0;
    size_t last = count - 1; /* the one that must go if there is no room */
    for (size_t i = 0; i < count; i++) {
        above += compare_values(&list->items[first + i], score) <= 0;
        if (text_equals(list->items[first + i].player, score->player) && ++own == most_own)
            last = i;
    }
    if (own >= most_own || count >= SCORES_PER_BOARD) {
        if (above > last)
            return 0;
        drop(list, first + last, dropped);
    }
    insert(list, first + above, score);
    return above + 1;
}

/* Classic's tables keep the names that scripts know them by. */
static struct phrase title_of(const struct run *run)
{
    const struct course *course = run->course;
    if (course->purpose == PURPOSE_DAILY)
        return text_format("%s %s", course->info.title, date_format(course->day).text);
    if (board_is_for_campaign(course) || course->purpose)
        return text_format("%s", course_is_classic(course) ? "campaign" : course->info.title);
    if (course_is_classic(course) || course->kind == COURSE_LONE_LEVEL)
        return text_format("%s", run->level->info.title);
    char short_title[20];
    field_fit_text(short_title, sizeof short_title, course->info.title);
    return text_format("%s: %s", short_title, run->level->info.title);
}

struct phrase score_run_name(uint64_t game_id)
{
    return text_format("r%016" PRIx64, game_id);
}

struct score score_of(const struct run *run, const char *player)
{
    struct score score = {.board = board_of(&run->recording),
                          .value = run_play(run)->score,
                          .level = recording_last(&run->recording)->level_number};
    if (score.board.is_timed)
        score.value = run_play(run)->outcome == OUTCOME_WON ? (int32_t)run_play(run)->tick : 0;
    memcpy(score.filed_as, score.board.course, sizeof score.filed_as);
    /* The tables of format 1 print as they did. */
    if (score.board.is_timed ||
        (run->course->kind != COURSE_LONE_LEVEL && !course_is_classic(run->course)))
        field_fit_text(score.choices, sizeof score.choices,
                       board_list_choices(run->game, run->attempt.segment->tuning).text);
    const char *company = !run->game->match                ? ""
                          : board_has_bot(&run->recording) ? " with the bot"
                                                           : " for two";
    field_fit_text(score.title, sizeof score.title,
                   text_format("%s%s", title_of(run).text, company).text);
    field_fit_text(score.player, sizeof score.player, player);
    field_fit_text(score.run, sizeof score.run, score_run_name(run->game_id).text);
    time_t now = time(NULL);
    struct tm today;
    if (localtime_r(&now, &today))
        strftime(score.date, sizeof score.date, "%Y-%m-%d", &today);
    return score;
}

struct phrase score_board_name(const struct score *score)
{
    const struct board *board = &score->board;
    return text_format("%s, %s, %s%s%s", board->game, score->title,
                       difficulty_names[board->difficulty], *board->choices ? ", " : "",
                       board->choices);
}

struct phrase score_describe(const struct score *score)
{
    return text_format("%s's score of %d in %s", score->player, score->value,
                       score_board_name(score).text);
}

struct phrase score_heading(const struct score *score)
{
    return text_format("    %9s  %5s  %-10s  %s", score->board.is_timed ? "Seconds" : "Score",
                       "Level", "Date", "Player");
}

struct phrase score_value(const struct score *score)
{
    return score->board.is_timed ? number_format_hundredths((uint32_t)score->value)
                                 : text_format("%d", score->value);
}

struct phrase score_line(const struct score *score, size_t standing)
{
    bool shows_choices = *score->choices && !score->board.is_timed;
    return text_format("%2zu. %9s  %5d  %-10s  %s%s%s", standing, score_value(score).text,
                       score->level, score->date, score->player, shows_choices ? " as " : "",
                       shows_choices ? score->choices : "");
}
