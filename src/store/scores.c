#include "store/scores.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/hash.h"
#include "run/replay.h"

#define BOARD_TEXT(member)                                                 \
    {                                                                      \
#member, offsetof(struct score, board.member), FIELD_TYPE_TEXT, 1, \
            sizeof(((struct board *)0)->member) - 1, "", NULL, ""          \
    }

static const struct field columns[] = {
    BOARD_TEXT(game),
    BOARD_TEXT(course),
    {"difficulty", offsetof(struct score, board.difficulty), FIELD_TYPE_WORD, 0, 0, "",
     difficulty_names, ""},
    FIELD_TEXT(struct score, title, 0, ""),
    FIELD_TEXT(struct score, player, 0, ""),
    FIELD_INT(struct score, value, 0, PLAY_MOST_SCORE, "", ""),
    FIELD_INT(struct score, level, 1, 9999, "", ""),
    FIELD_TEXT(struct score, date, 0, ""),
    FIELD_TEXT(struct score, run, 0, ""),
    {0},
};

const struct ledger_format scores_format = {
    "scores.tsv", "ricotty-scores", 1, {columns, sizeof(struct score)}};

struct phrase level_id(const struct source *level, bool is_shipped)
{
    if (is_shipped)
        return text_format("%s", source_base_name(level->name));
    return text_format("level-%016" PRIx64, replay_file_hash(level));
}

struct board board_of(const struct course *course)
{
    struct board board = {.difficulty = course->layers->difficulty};
    field_fit_text(board.game, sizeof board.game, course->game->name);
    field_fit_text(board.course, sizeof board.course,
                   course->is_campaign ? "campaign" : level_id(course->levels, false).text);
    return board;
}

static bool board_equals(const struct board *a, const struct board *b)
{
    return strcmp(a->game, b->game) == 0 && strcmp(a->course, b->course) == 0 &&
           a->difficulty == b->difficulty;
}

static size_t find_board(const struct ledger *scores, const struct board *board, size_t *count)
{
    const struct score *all = scores->records;
    size_t first = 0;
    while (first < scores->count && !board_equals(&all[first].board, board))
        first++;
    *count = 0;
    while (first + *count < scores->count && board_equals(&all[first + *count].board, board))
        ++*count;
    return first;
}

const struct score *scores_of(const struct ledger *scores, const struct board *board, size_t *count)
{
    size_t first = find_board(scores, board, count);
    return *count ? (const struct score *)scores->records + first : NULL;
}

int32_t scores_best(const struct ledger *scores, const struct board *board)
{
    size_t count;
    const struct score *best = scores_of(scores, board, &count);
    return best ? best->value : 0;
}

struct score score_of(const struct run *run, const char *player)
{
    struct score score = {.board = board_of(&run->course),
                          .value = run_play(run)->score,
                          .level = (int32_t)run->index + 1};
    field_fit_text(score.title, sizeof score.title,
                   run->course.is_campaign ? "campaign" : run->stage->info.title);
    field_fit_text(score.player, sizeof score.player, player);
    field_fit_text(score.run, sizeof score.run, text_format("r%016" PRIx64, run->game_id).text);
    time_t now = time(NULL);
    struct tm today;
    if (localtime_r(&now, &today))
        strftime(score.date, sizeof score.date, "%Y-%m-%d", &today);
    return score;
}

struct phrase score_replay_name(const struct score *score)
{
    const char *parts[] = {score->board.game, score->board.course,
                           difficulty_names[score->board.difficulty], score->player, score->run};
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_bytes(hash, parts[i], strlen(parts[i]) + 1);
    return text_format("replays/%016" PRIx64 ".replay", hash);
}

size_t scores_enter(struct ledger *scores, const struct score *score, struct score *dropped)
{
    size_t count;
    size_t first = find_board(scores, &score->board, &count);
    const struct score *all = scores->records;
    for (size_t i = 0; i < count; i++) {
        const struct score *old = &all[first + i];
        if (strcmp(old->run, score->run) != 0 || strcmp(old->player, score->player) != 0)
            continue;
        if (old->value >= score->value)
            return old->value == score->value ? i + 1 : 0;
        ledger_remove(scores, first + i);
        count--;
        break;
    }
    size_t place = 0;
    while (place < count && all[first + place].value >= score->value)
        place++;
    if (place >= SCORES_PER_BOARD)
        return 0;
    ledger_insert(scores, first + place, score);
    if (count >= SCORES_PER_BOARD) {
        *dropped = ((const struct score *)scores->records)[first + count];
        ledger_remove(scores, first + count);
    }
    return place + 1;
}

const struct score *scores_next_board(const struct ledger *scores, const struct score *score)
{
    const struct score *all = scores->records;
    size_t next = score ? (size_t)(score - all) : 0;
    while (score && next < scores->count && board_equals(&all[next].board, &score->board))
        next++;
    return next < scores->count ? &all[next] : NULL;
}

struct phrase score_board_name(const struct score *score)
{
    return text_format("%s, %s, %s", score->board.game, score->title,
                       difficulty_names[score->board.difficulty]);
}

struct phrase score_heading(const struct score *score)
{
    (void)score;
    return text_format("    %9s  %5s  %-10s  %s", "Score", "Level", "Date", "Player");
}

struct phrase score_line(const struct score *score, size_t place)
{
    return text_format("%2zu. %9d  %5d  %-10s  %s", place, score->value, score->level, score->date,
                       score->player);
}
