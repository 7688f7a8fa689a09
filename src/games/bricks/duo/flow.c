#include "games/bricks/duo/flow.h"

#include <string.h>

#include "games/bricks/ball.h"
#include "games/bricks/drive.h"
#include "games/bricks/drops.h"
#include "games/bricks/duo/mirror.h"
#include "games/bricks/duo/powers.h"
#include "games/bricks/duo/tuning.h"
#include "games/bricks/duo/verdict.h"
#include "games/bricks/flow.h"
#include "games/bricks/shots.h"
#include "games/bricks/tiles.h"

#define SERVE_TICKS 90 /* after which a ball leaves the paddle by itself */
/* A floor after a goal, so that a crowd of balls does not score several at once. */
#define MERCY_TICKS 150
/* A floor at the start, while the players find their feet. */
#define OPENING_TICKS (5 * TICKS_PER_SECOND)
#define BARE_PERCENT 33
#define BARE_TICKS (8 * TICKS_PER_SECOND) /* of open play, before the wall grows back */

static const struct event_kind goal = {
    "goal", {"goals"}, LOUDNESS_IMPORTANT, FLOURISH_BLAST | FLOURISH_SHAKE};
static const struct event_kind wall_rebuilt = {"wall_rebuilt", {NULL}, LOUDNESS_MINOR, 0};

/* Off the paddle's middle, so that it does not come straight back. */
static void ready_serve(const struct turn *turn, struct ball *ball)
{
    struct bricks *side = turn->state;
    fixed most = side->paddle.shape.reach / 2;
    fixed offset = rng_between(&side->play.rng, most / 2, most);
    *ball = (struct ball){.hold_offset = rng_chance(&side->play.rng, 50) ? offset : -offset,
                          .caught_ticks = SERVE_TICKS};
    bricks_hold_ball(turn, ball);
}

static struct duel_turn turn_of(struct bricks_duel *duel, const struct bricks_arena *arena,
                                int seat, struct events *events)
{
    return (struct duel_turn){{&duel->sides[seat], &arena->level, events}, duel, seat};
}

void bricks_duel_start(void *state, const void *level)
{
    struct bricks_duel *duel = state;
    duel->play.lives = 1;
    bricks_duel_tune(duel);
    for (int seat = 0; seat < SEATS; seat++) {
        struct turn turn = turn_of(duel, level, seat, NULL).own;
        turn.state->play.rng = duel->play.rng;
        bricks_start(turn.state, turn.level);
        ready_serve(&turn, &turn.state->balls[0]);
        turn.state->power_ticks[POWER_FLOOR] = OPENING_TICKS;
        duel->play.rng = turn.state->play.rng;
    }
    bricks_share_wall(&duel->sides[1], &duel->sides[0]);
}

static void remove_ball(struct bricks *side, int index)
{
    side->ball_count--;
    memmove(&side->balls[index], &side->balls[index + 1],
            (size_t)(side->ball_count - index) * sizeof side->balls[0]);
}

static void concede(const struct duel_turn *turn, int index)
{
    struct bricks *side = turn->own.state;
    struct duel_record *records = turn->duel->records;
    int scorer = seat_rival(turn->seat);
    struct vec place = {side->balls[index].place.x, side->paddle.shape.centre.y};
    records[scorer].goals++;
    records[turn->seat].worst_deficit =
        int_max(records[turn->seat].worst_deficit, bricks_duel_lead(turn->duel, scorer));
    events_add(turn->own.events, (struct event){.kind = &goal,
                                                .place = bricks_in_tiles(place),
                                                .values = {records[scorer].goals},
                                                .caption = "GOAL!",
                                                .style = style_of_seat(scorer),
                                                .seat = scorer + 1});
    side->power_ticks[POWER_FLOOR] = MERCY_TICKS;
    if (bricks_duel_count_balls(turn->duel) > SEATS)
        remove_ball(side, index);
    else
        ready_serve(&turn->own, &side->balls[index]);
}

static void settle_balls(const struct duel_turn *turn)
{
    struct bricks *side = turn->own.state;
    /* Bricks may have added too many. */
    side->ball_count -= int_max(0, bricks_duel_count_balls(turn->duel) - DUEL_MOST_BALLS);
    for (int i = side->ball_count - 1; i >= 0; i--) {
        struct ball *ball = &side->balls[i];
        if (ball->is_held && !ball->caught_ticks) /* it was stuck, and has been returned */
            ready_serve(&turn->own, ball);
        else if (ball->place.y > BRICKS_HEIGHT && !side->power_ticks[POWER_FLOOR] &&
                 !bricks_duel_is_decided(turn->duel))
            concede(turn, i);
    }
}

static void move_balls(const struct duel_turn *turn)
{
    struct bricks *side = turn->own.state;
    int32_t fuses = side->fuse_count;
    fixed rally = side->rally;
    for (int i = 0, count = side->ball_count; i < count; i++) {
        side->rally = bricks_duel_is_queued(side, &side->balls[i]) ? DUEL_QUEUE_RALLY : rally;
        bricks_run_ball(&turn->own, &side->balls[i]);
    }
    side->rally = rally;
    bricks_move_shots(&turn->own);
    if (side->fuse_count > fuses)
        turn->duel->igniter = turn->seat;
}

/* Those of the second side, from `first` on, go into the first's terms. Points count for little
 * here, so none are shown. */
static void tidy_events(struct events *events, size_t first, int seat)
{
    for (size_t i = first; events && i < events->count; i++) {
        struct event *event = &events->items[i];
        event->points = 0;
        event->seat = event->seat ? event->seat : seat + 1;
        if (seat)
            event->place.y = FIXED(BRICKS_SIDE) - event->place.y;
    }
}

static void play_side(const struct duel_turn *turn, struct input input, bool burns_fuses)
{
    const struct turn *own = &turn->own;
    size_t first_event = own->events ? own->events->count : 0;
    own->state->play.tick = turn->duel->play.tick;
    bricks_move_paddle(own, input);
    if (input.buttons & BUTTON_A)
        bricks_serve(own);
    move_balls(turn);
    if (burns_fuses)
        bricks_burn_fuses(own);
    bricks_duel_land_bolts(turn);
    bricks_move_drops(own, bricks_duel_take_drop);
    bricks_run_timers(own);
    bricks_run_guns(own);
    settle_balls(turn);
    own->state->death = DEATH_NONE; /* shots narrow a paddle, but only a ball can score */
    tidy_events(own->events, first_event, turn->seat);
    bricks_share_wall(&turn->duel->sides[seat_rival(turn->seat)], own->state);
}

static void hand_over_balls(struct bricks_duel *duel, int seat)
{
    struct bricks *from = &duel->sides[seat];
    struct bricks *to = &duel->sides[seat_rival(seat)];
    fixed line = DUEL_APRON_ROWS * BRICKS_TILE_HEIGHT - bricks_ball_radius(from);
    for (int i = from->ball_count - 1; i >= 0; i--) {
        if (from->balls[i].place.y >= line)
            continue;
        struct ball *ball = &to->balls[to->ball_count++];
        *ball = bricks_flip_ball(from->balls[i]);
        ball->smash_ticks = 0;
        duel->records[seat].breaches++;
        remove_ball(from, i);
    }
}

static void mend_wall(struct bricks_duel *duel, const struct turn *turn)
{
    const struct bricks *side = turn->state;
    bool is_bare = side->required_left * 100 <= side->required_at_start * BARE_PERCENT;
    duel->bare_ticks = is_bare ? duel->bare_ticks + 1 : 0;
    if (duel->bare_ticks < BARE_TICKS)
        return;
    duel->bare_ticks = 0;
    bricks_regrow(turn);
    events_add(turn->events,
               (struct event){.kind = &wall_rebuilt,
                              .place = {FIXED(BRICKS_SIDE / 2), FIXED(BRICKS_SIDE / 2)},
                              .caption = "new wall"});
}

/* What the wall does by itself happens in the first side, and must not bury anyone's ball. */
static void run_wall(struct bricks_duel *duel, const struct turn *turn)
{
    int own_balls = turn->state->ball_count;
    bricks_borrow_balls(turn->state, &duel->sides[1]);
    bricks_run_tiles(turn);
    mend_wall(duel, turn);
    turn->state->ball_count = own_balls;
    bricks_share_wall(&duel->sides[1], turn->state);
}

void bricks_duel_step(void *state, const void *level, const struct input inputs[SEATS],
                      struct events *events)
{
    struct bricks_duel *duel = state;
    int igniter = duel->igniter;
    duel->sides[0].play.rng = duel->sides[1].play.rng = duel->play.rng;
    bricks_duel_press(duel);
    /* They go first by turns, so that neither wins every tie. */
    for (uint32_t i = 0; i < SEATS; i++) {
        struct duel_turn turn = turn_of(duel, level, (int)((duel->play.tick + i) % SEATS), events);
        play_side(&turn, inputs[turn.seat], turn.seat == igniter);
    }
    for (int seat = 0; seat < SEATS; seat++)
        hand_over_balls(duel, seat);
    struct duel_turn first = turn_of(duel, level, 0, events);
    run_wall(duel, &first.own);
    duel->play.rng = duel->sides[0].play.rng;
    if (bricks_duel_is_decided(duel))
        play_win(&duel->play, events);
}

void bricks_duel_command(void *state, const void *level, enum command command,
                         struct events *events)
{
    if (command != COMMAND_RETUNE)
        return;
    bricks_duel_tune(state);
    for (int seat = 0; seat < SEATS; seat++) {
        struct turn turn = turn_of(state, level, seat, NULL).own;
        bricks_command(turn.state, turn.level, command, NULL);
    }
    (void)events;
}
