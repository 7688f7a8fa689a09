#include "store/scores.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/hash.h"
#include "base/number.h"
#include "run/replay.h"

#define BOARD_TEXT(member, shortest)                                              \
    {                                                                             \
#member, offsetof(struct score, board.member), FIELD_TYPE_TEXT, shortest, \
            sizeof(((struct board *)0)->member) - 1, .unit = ""                   \
    }

static const char *const units[] = {"points", "ticks", NULL};

static const struct field columns[] = {
    BOARD_TEXT(game, 1),
    BOARD_TEXT(course, 1),
    {"difficulty", offsetof(struct score, board.difficulty), FIELD_TYPE_WORD,
     .words = difficulty_names},
    BOARD_TEXT(choices, 0),
    {"unit", offsetof(struct score, board.is_timed), FIELD_TYPE_WORD, .words = units},
    FIELD_TEXT(struct score, title, 0, ""),
    FIELD_TEXT(struct score, player, 0, ""),
    FIELD_INT(struct score, value, 0, PLAY_MOST_SCORE, "", ""),
    FIELD_INT(struct score, level, 1, 9999, "", ""),
    FIELD_TEXT(struct score, date, 0, ""),
    FIELD_TEXT(struct score, run, 0, ""),
    {0},
};

static int compare_boards(const struct board *a, const struct board *b)
{
    int order = strcmp(a->game, b->game);
    order = order ? order : strcmp(a->course, b->course);
    order = order ? order : (int)a->difficulty - (int)b->difficulty;
    return order ? order : strcmp(a->choices, b->choices);
}

static int compare_scores(const void *first, const void *second)
{
    const struct score *a = first;
    const struct score *b = second;
    int order = compare_boards(&a->board, &b->board);
    order = order ? order : a->board.is_timed - b->board.is_timed;
    return order ? order : a->board.is_timed ? a->value - b->value : b->value - a->value;
}

const struct table_file_format scores_format = {
    "scores.tsv", "ricotty-scores", 1, {columns, sizeof(struct score)}, compare_scores};

struct phrase level_id(const struct source *level, bool is_shipped)
{
    if (is_shipped)
        return text_format("%s", source_base_name(level->name));
    return text_format("level-%016" PRIx64, replay_file_hash(level));
}

/* A cast decides what a level is worth, so each has boards of its own. */
static struct phrase course_of_level(const struct source *files, bool is_shipped)
{
    if (is_shipped || !files[1].name)
        return level_id(files, is_shipped);
    uint64_t hash = HASH_START;
    for (const struct source *file = files; file->name; file++) {
        struct phrase id = level_id(file, false);
        hash = hash_bytes(hash, id.text, strlen(id.text));
    }
    return text_format("level-%016" PRIx64, hash);
}

/* A pair of choices that are merely swapped makes the same loadout, and "none" is no choice. */
static struct phrase list_choices(const struct game *game, const void *tuning)
{
    struct phrase list = {""};
    for (const struct field *field = game->tuning; field->key; field++) {
        struct phrase value = field_show(field, tuning);
        if (!field->is_choice || text_equals_nocase(value.text, "none"))
            continue;
        bool is_later = strcmp(value.text, list.text) > 0;
        list = text_format("%s%s%s", is_later ? list.text : value.text, *list.text ? " " : "",
                           is_later ? value.text : list.text);
    }
    return list;
}

static bool is_whole_campaign(const struct recording *recording)
{
    return recording->is_campaign && recording->game->ranking == RANKING_CAMPAIGN;
}

struct board board_of(const struct recording *recording)
{
    const struct game *game = recording->game;
    const struct segment *segment = recording->segments[recording->count - 1];
    struct board board = {.difficulty = segment->difficulty,
                          .is_timed = game->ranking == RANKING_LEVEL_TIME};
    field_fit_text(board.game, sizeof board.game, game->name);
    field_fit_text(board.course, sizeof board.course,
                   is_whole_campaign(recording)
                       ? BOARD_CAMPAIGN
                       : course_of_level(segment->files, recording->is_campaign).text);
    if (board.is_timed)
        field_fit_text(board.choices, sizeof board.choices,
                       list_choices(game, segment->tuning).text);
    return board;
}

static bool is_at_least_as_good(const struct score *a, const struct score *b)
{
    return a->board.is_timed ? a->value <= b->value : a->value >= b->value;
}

bool board_equals(const struct board *a, const struct board *b)
{
    return compare_boards(a, b) == 0;
}

const struct score *scores_best(const struct table_file *scores, const struct board *board)
{
    const struct score *all = scores->records;
    for (size_t i = 0; i < scores->count; i++)
        if (board_equals(&all[i].board, board))
            return &all[i];
    return NULL;
}

size_t scores_count_from(const struct table_file *scores, const struct score *score)
{
    if (!score)
        return 0;
    size_t left = scores->count - (size_t)(score - (const struct score *)scores->records);
    size_t count = 1;
    while (count < left && board_equals(&score[count].board, &score->board))
        count++;
    return count;
}

struct score score_of(const struct run *run, const char *player)
{
    struct score score = {.board = board_of(&run->recording),
                          .value = run_play(run)->score,
                          .level = (int32_t)run->index + 1};
    if (score.board.is_timed)
        score.value = run_play(run)->outcome == OUTCOME_WON ? (int32_t)run_play(run)->tick : 0;
    field_fit_text(score.title, sizeof score.title,
                   is_whole_campaign(&run->recording) ? "campaign" : run->level->info.title);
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
    const char *parts[] = {score->board.game,    score->board.course,
                           score->board.choices, difficulty_names[score->board.difficulty],
                           score->player,        score->run};
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_bytes(hash, parts[i], strlen(parts[i]) + 1);
    return text_format("replays/%016" PRIx64 ".replay", hash);
}

size_t scores_enter(struct table_file *scores, const struct score *score, struct score *dropped)
{
    const struct score *all = scores->records;
    const struct score *best = scores_best(scores, &score->board);
    size_t first = best ? (size_t)(best - all) : scores->count;
    size_t count = scores_count_from(scores, best);
    for (size_t i = 0; i < count; i++) {
        const struct score *old = &all[first + i];
        if (strcmp(old->run, score->run) != 0 || strcmp(old->player, score->player) != 0)
            continue;
        if (is_at_least_as_good(old, score))
            return old->value == score->value ? i + 1 : 0;
        table_file_remove(scores, first + i);
        count--;
        break;
    }
    size_t place = 0;
    size_t own = 0;
    size_t last = count - 1; /* the one that must go if there is no room */
    for (size_t i = 0; i < count; i++) {
        place += is_at_least_as_good(&all[first + i], score);
        if (strcmp(all[first + i].player, score->player) == 0 && ++own == SCORES_PER_PLAYER)
            last = i;
    }
    if (own >= SCORES_PER_PLAYER || count >= SCORES_PER_BOARD) {
        if (place > last)
            return 0;
        *dropped = all[first + last];
        table_file_remove(scores, first + last);
    }
    table_file_insert(scores, first + place, score);
    return place + 1;
}

const struct score *scores_next_board(const struct table_file *scores, const struct score *score)
{
    const struct score *all = scores->records;
    size_t next = score ? (size_t)(score - all) + scores_count_from(scores, score) : 0;
    return next < scores->count ? &all[next] : NULL;
}

struct phrase score_board_name(const struct score *score)
{
    const struct board *board = &score->board;
    return text_format("%s, %s, %s%s%s", board->game, score->title,
                       difficulty_names[board->difficulty], *board->choices ? ", " : "",
                       board->choices);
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

struct phrase score_line(const struct score *score, size_t place)
{
    return text_format("%2zu. %9s  %5d  %-10s  %s", place, score_value(score).text, score->level,
                       score->date, score->player);
}
