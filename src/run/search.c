#include "run/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define FIRST_WIDTH 8
/* Together these keep a search well under 256 MiB. */
#define MOST_WIDTH 2048
#define MOST_BEAM_BYTES ((size_t)48 << 20)
#define MOST_LINKS 1500000

#define USUAL_BUDGET_SECONDS 25
/* Ratings are scaled by this, and the digits below it break ties differently in each round. */
#define TIE_RANGE 16

uint64_t search_usual_budget(const struct game *game)
{
    return (uint64_t)game->search_pace * USUAL_BUDGET_SECONDS;
}

static uint32_t add_link(struct search *search, uint32_t parent, struct move move)
{
    search->links = memory_reserve(search->links, &search->link_capacity, search->link_count + 1,
                                   sizeof *search->links);
    search->links[search->link_count] = (struct link){parent, move};
    return (uint32_t)search->link_count++;
}

static void begin_round(struct search *search, size_t width)
{
    size_t fitting = MOST_BEAM_BYTES / search->game->state_size;
    width = width < MOST_WIDTH ? width : MOST_WIDTH;
    search->current.width = search->next.width = width < fitting ? width : fitting;
    search->current.count = search->next.count = search->expanded = search->link_count = 0;
    search->root_link = add_link(search, 0, (struct move){0});
    search->round_progress = 0;
    search->round_progress_tick = ((const struct play *)search->root)->tick;
    beam_offer(&search->current, &(struct node){.state = search->root, .link = search->root_link});
}

void search_open(struct search *search, const struct attempt *attempt)
{
    const struct game *game = attempt->level->game;
    *search = (struct search){.game = game,
                              .level = attempt->level->layout,
                              .least_ticks = STROKE_LEAST_TICKS,
                              .root = memory_copy(attempt->state, game->state_size),
                              .scratch = memory_zeroed(1, game->state_size),
                              .current.state_size = game->state_size,
                              .next.state_size = game->state_size};
    begin_round(search, FIRST_WIDTH);
}

void search_close(struct search *search)
{
    beam_free(&search->current);
    beam_free(&search->next);
    free(search->links);
    free(search->best);
    free(search->root);
    free(search->scratch);
    *search = (struct search){0};
}

static struct input input_of(struct stroke stroke)
{
    return (struct input){.dx = stroke.dx, .dy = stroke.dy, .buttons = stroke.buttons};
}

static void play_move(struct search *search, void *state, const struct move *move)
{
    const struct play *play = state;
    for (size_t i = 0; i < MOVE_MOST_STROKES; i++) {
        struct input input = input_of(move->strokes[i]);
        for (int left = move->strokes[i].ticks; left > 0 && play->outcome == OUTCOME_PLAYING;
             left--) {
            game_step(search->game, state, search->level, input, NULL);
            search->steps++;
        }
    }
}

/* Whatever a game proposes, the search keeps to a player's limits. */
static struct move within_limits(const struct search *search, const struct move *proposed)
{
    struct move move = {0};
    for (size_t i = 0; i < MOVE_MOST_STROKES && proposed->strokes[i].ticks; i++) {
        struct stroke stroke = proposed->strokes[i];
        move_add(&move, int_sign(stroke.dx), int_sign(stroke.dy), stroke.buttons,
                 int_max(stroke.ticks, search->least_ticks));
    }
    return move.strokes[0].ticks ? move : move_of(0, 0, 0, search->least_ticks);
}

/* A new round forgets the links, so the moves are copied. */
static void keep_best(struct search *search, const struct node *node)
{
    size_t count = 1;
    for (uint32_t link = node->link; link != search->root_link; link = search->links[link].parent)
        count++;
    search->best =
        memory_reserve(search->best, &search->best_capacity, count, sizeof *search->best);
    search->best_count = count;
    search->best[--count] = node->move;
    for (uint32_t link = node->link; count > 0; link = search->links[link].parent)
        search->best[--count] = search->links[link].move;
}

static void note_progress(struct search *search, const struct node *node)
{
    if (search->keeps_best && (node->rating.progress > search->progress || !search->best_count))
        keep_best(search, node);
    search->progress = int_max(search->progress, node->rating.progress);
    if (node->rating.progress > search->round_progress) {
        search->round_progress = node->rating.progress;
        search->round_progress_tick = ((const struct play *)node->state)->tick;
    }
}

static void expand(struct search *search, const struct node *parent)
{
    const struct game *game = search->game;
    const struct play *play = search->scratch;
    struct move moves[MOVES_MOST];
    size_t count = game->moves(parent->state, search->level, moves);
    search->steps++; /* so that a budget runs out even when there is nothing left to play */
    for (size_t i = 0; i < count && !search_has_won(search); i++) {
        struct node child = {search->scratch, {0}, parent->link, within_limits(search, &moves[i])};
        memcpy(child.state, parent->state, game->state_size);
        play_move(search, child.state, &child.move);
        if (play->outcome != OUTCOME_PLAYING && play->outcome != OUTCOME_WON)
            continue;
        child.rating = game->rate(child.state, search->level);
        if (play->outcome == OUTCOME_WON ||
            (child.rating.progress >= RATING_WON && !search->plays_on)) {
            search->winning_link = add_link(search, parent->link, child.move);
            search->progress = RATING_WON;
            return;
        }
        child.rating.value =
            child.rating.value * TIE_RANGE + (int64_t)(rng_next(&search->tie_breaker) % TIE_RANGE);
        note_progress(search, &child);
        beam_offer(&search->next, &child);
    }
}

static void go_deeper(struct search *search)
{
    const struct node *best = beam_best(&search->next);
    if (!best || search->link_count > MOST_LINKS ||
        ((const struct play *)best->state)->tick >
            search->round_progress_tick + search->game->search_patience * TICKS_PER_SECOND) {
        begin_round(search, search->current.width * 2);
        return;
    }
    struct beam spent = search->current;
    search->current = search->next;
    search->next = spent;
    search->next.count = search->expanded = 0;
    for (size_t i = 0; i < search->current.count; i++) {
        struct node *node = &search->current.nodes[i];
        node->link = add_link(search, node->link, node->move);
    }
}

void search_work(struct search *search, uint64_t steps)
{
    uint64_t start = search->steps;
    while (search->steps - start < steps && !search_has_won(search)) {
        if (search->expanded < search->current.count)
            expand(search, &search->current.nodes[search->expanded++]);
        else
            go_deeper(search);
    }
}

/* The link just after the root on the way to `link`, or the root itself. */
static uint32_t first_link_toward(const struct search *search, uint32_t link)
{
    while (link > search->root_link && search->links[link].parent > search->root_link)
        link = search->links[link].parent;
    return link;
}

static void keep_only_via(const struct search *search, struct beam *beam, uint32_t link)
{
    for (size_t i = beam->count; i-- > 0;)
        if (first_link_toward(search, beam->nodes[i].link) != link)
            beam_remove(beam, i);
}

static void take_move(struct search *search)
{
    uint32_t goal =
        search_has_won(search) ? search->winning_link : beam_best(&search->current)->link;
    uint32_t link = first_link_toward(search, goal);
    bool has_plan = link != search->root_link;
    search->move = has_plan ? search->links[link].move : move_of(0, 0, 0, STROKE_LEAST_TICKS);
    search->stroke = search->stroke_ticks = 0;
    play_move(search, search->root, &search->move);
    if (!has_plan) {
        /* Either every way loses, or there has been no time to find one. */
        search->winning_link = 0;
        begin_round(search, FIRST_WIDTH);
        return;
    }
    if (!search_has_won(search)) {
        size_t before = search->current.count;
        keep_only_via(search, &search->current, link);
        keep_only_via(search, &search->next, link);
        /* The nodes have changed places, so start on them again: their children are no news. */
        if (search->current.count != before)
            search->expanded = 0;
    }
    search->root_link = link;
}

static bool is_between_moves(const struct search *search)
{
    return search->stroke == MOVE_MOST_STROKES || search->move.strokes[search->stroke].ticks == 0;
}

struct input search_next_input(struct search *search)
{
    if (is_between_moves(search))
        take_move(search);
    struct stroke stroke = search->move.strokes[search->stroke];
    if (++search->stroke_ticks == stroke.ticks) {
        search->stroke++;
        search->stroke_ticks = 0;
    }
    return input_of(stroke);
}

bool search_is_played_out(const struct search *search)
{
    return search_has_won(search) && search->root_link == search->winning_link &&
           is_between_moves(search);
}
