#include "ui/play/race.h"

#include "base/memory.h"
#include "run/replayer.h"
#include "store/replays.h"

#include <stdlib.h>
#include <string.h>

#define MOST_TRACK_TICKS (5 * 60 * TICKS_PER_SECOND)
#define GAP_TICKS 15 /* between changes of the figure, so that it can be read */
#define FACING_TICKS 6

static void track_free(struct track *track)
{
    free(track->spots);
    *track = (struct track){0};
}

/* It ends at that tick. Any that were not seen, as in a continued run, get the same spot. */
static void track_put(struct track *track, size_t tick, struct spot spot)
{
    if (tick >= MOST_TRACK_TICKS)
        return;
    track->spots = memory_reserve(track->spots, &track->capacity, tick + 1, sizeof spot);
    for (size_t i = track->count < tick ? track->count : tick; i <= tick; i++)
        track->spots[i] = spot;
    track->count = tick + 1;
}

static struct spot spot_of(const struct attempt *attempt)
{
    return attempt->level->game->locate(attempt->state, attempt->level->layout);
}

static void forget_failures(struct race *race)
{
    while (race->failure_count > 0)
        track_free(&race->failures[--race->failure_count]);
}

void race_free(struct race *race)
{
    track_free(&race->rival);
    track_free(&race->own);
    forget_failures(race);
}

static void follow_replay(struct track *track, const struct store *store, const struct score *score)
{
    const struct game *games[] = {game_find(store->games, score->board.game), NULL};
    struct diagnostics unwanted = {0};
    struct recording recording = {0};
    struct replayer replayer = {0};
    bool goes_on =
        replays_load(store->scores.folder, score_book_find_replay(&store->scores, score).text,
                     games, &recording, &unwanted) &&
        replayer_open(&replayer, &recording, (struct layers){0}, &unwanted);
    for (size_t tick = 0; goes_on && tick < MOST_TRACK_TICKS; tick++) {
        track_put(track, tick, spot_of(&replayer.attempt));
        goes_on = attempt_advance(&replayer.attempt, NULL);
    }
    replayer_close(&replayer);
    recording_free(&recording);
    diag_free(&unwanted);
}

static void find_rival(struct race *race, const struct store *store, const struct run *run,
                       const struct score *best)
{
    struct track *rival = &race->rival;
    track_free(rival);
    if (best->value)
        follow_replay(rival, store, best);
    race->rival_name = "Best";
    int32_t bronze = attempt_result(&run->attempt).marks[MEDAL_BRONZE];
    if (!rival->count && bronze > 0 && bronze < MOST_TRACK_TICKS) {
        track_put(rival, (size_t)bronze, (struct spot){0});
        run->game->plot(run->level->layout, MEDAL_BRONZE, rival->spots, rival->count);
        race->rival_name = "Bronze";
    }
    for (size_t i = 1; i < rival->count; i++)
        rival->spots[i].progress = int_max(rival->spots[i].progress, rival->spots[i - 1].progress);
}

static void keep_failure(struct race *race)
{
    if (race->failure_count == RACE_MOST_FAILURES) {
        track_free(&race->failures[0]);
        memmove(race->failures, race->failures + 1,
                (size_t)--race->failure_count * sizeof *race->failures);
    }
    race->failures[race->failure_count++] = race->own;
    race->own = (struct track){0};
    race->tries++;
}

void race_open(struct race *race, const struct store *store, const struct run *run,
               const struct score *best)
{
    if (run_ranking(run) != RANKING_LEVEL_TIME)
        return;
    if (race->is_won || race->level != run->index || !race->tries) {
        forget_failures(race);
        race->tries = 1;
        race->verdict = (struct phrase){""};
    } else if (race->own.count > 1) {
        keep_failure(race);
    }
    race->level = run->index;
    race->is_won = false;
    race->own.count = 0;
    track_put(&race->own, run_play(run)->tick, spot_of(&run->attempt));
    find_rival(race, store, run, best);
}

void race_reopen(struct race *race)
{
    if (!race->failure_count)
        return;
    track_free(&race->own);
    race->own = race->failures[--race->failure_count];
    race->tries--;
}

void race_note(struct race *race, const struct run *run)
{
    if (run_ranking(run) != RANKING_LEVEL_TIME)
        return;
    track_put(&race->own, run_play(run)->tick, spot_of(&run->attempt));
    race->is_won = run_play(run)->outcome == OUTCOME_WON;
    race->verdict = run_play(run)->outcome == OUTCOME_LOST ? attempt_result(&run->attempt).verdict
                                                           : (struct phrase){""};
}

static struct ghost ghost_at(const struct track *track, size_t tick)
{
    size_t at = tick < track->count ? tick : track->count - 1;
    struct vec before = track->spots[at > FACING_TICKS ? at - FACING_TICKS : 0].place;
    return (struct ghost){track->spots[at].place, track->spots[at].place.x < before.x,
                          tick >= track->count};
}

/* How long ago the rival had come as far. */
static int32_t gap_at(const struct race *race, size_t tick)
{
    size_t then = 0;
    while (then + 1 < race->rival.count &&
           race->rival.spots[then].progress < race->own.spots[tick].progress)
        then++;
    return (int32_t)tick - (int32_t)then;
}

void race_show_rival(struct race *race, uint32_t tick, struct scene *scene)
{
    if (race->tries > 1 && tick == 0) {
        race->remark = text_format("%s%sTry %d", race->verdict.text,
                                   *race->verdict.text ? ". " : "", race->tries);
        scene->remark = race->remark.text;
    }
    if (!race->rival.count)
        return;
    race->ghosts[0] = ghost_at(&race->rival, tick);
    race->ghosts[0].has_fallen = false;
    scene->ghosts = race->ghosts;
    scene->ghost_count = 1;
    scene->rival = race->rival_name;
    scene->rival_ticks = (int32_t)race->rival.count - 1;
    scene->gap = tick < race->own.count ? gap_at(race, tick - tick % GAP_TICKS) : 0;
}

void race_show_failures(struct race *race, uint32_t tick, struct scene *scene)
{
    for (int i = 0; i < race->failure_count; i++)
        race->ghosts[i] = ghost_at(&race->failures[i], tick);
    scene->ghosts = race->ghosts;
    scene->ghost_count = race->failure_count;
    race->remark = text_format("All %d tries at once", race->failure_count + 1);
    scene->remark = race->remark.text;
}
