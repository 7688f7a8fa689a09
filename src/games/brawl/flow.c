/* Waves, the camera, lives, and the order of a tick. */
#include <string.h>

#include "games/brawl/state.h"

#define GO_TICKS (3 * TICKS_PER_SECOND)
#define HERO_MARGIN FIXED_RATIO(3, 2)
#define ENTRANCE_GAP FIXED(5)
#define FURTHEST_OUTSIDE FIXED(60)

static const struct event_kind wave_started = {"wave_started", {"wave"}, LOUDNESS_MINOR, 0};
static const struct event_kind wave_cleared = {"wave_cleared", {"wave"}, LOUDNESS_MINOR, 0};
static const struct event_kind defeated = {"defeated", {"id"}, LOUDNESS_SILENT, 0};

fixed brawl_view_width(const struct brawl *state, const struct street *street)
{
    return FIXED(int_min(state->tuning.camera.width, street->length));
}

bool brawl_is_locked(const struct brawl *state, const struct street *street)
{
    for (int i = 1; i < state->actor_count; i++)
        if (street->waves[state->actors[i].wave].locks)
            return true;
    return false;
}

static void move_camera(const struct fight *fight)
{
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    fixed width = brawl_view_width(state, fight->street);
    /* After a lock it catches up a little faster than anyone walks. A narrower view jumps at once.
     */
    if (!brawl_is_locked(state, fight->street))
        state->camera =
            int_max(int_clamp(hero->x - width * 2 / 5, state->camera, state->camera + FIXED_ONE),
                    hero->x + HERO_MARGIN - width);
    state->camera = int_clamp(state->camera, 0, FIXED(fight->street->length) - width);
    hero->x = int_clamp(hero->x, state->camera + HERO_MARGIN, state->camera + width - HERO_MARGIN);
    for (int i = 1; i < state->actor_count; i++) {
        struct actor *actor = &state->actors[i];
        /* Nobody is knocked or charges out of sight, but newcomers walk in from there. */
        fixed outside = actor->doing == DOING_NOTHING ? FURTHEST_OUTSIDE : -FIXED_ONE;
        actor->x = int_clamp(actor->x, state->camera - outside, state->camera + width + outside);
    }
}

/* A replay's tuning is not checked, so a hero that the cast lacks falls back on the first. */
static void choose_hero(const struct fight *fight)
{
    struct actor *hero = fight->state->actors;
    const struct hero *heroes = fight->street->cast.heroes;
    int kind =
        int_max(0, cast_find(&fight->street->cast, CAST_HEROES, fight->state->tuning.hero.id));
    if (kind != hero->kind && hero->health > 0)
        hero->health = int_max(1, hero->health * heroes[kind].figure.health /
                                      heroes[hero->kind].figure.health);
    hero->kind = (int16_t)kind;
}

void brawl_start(void *state, const void *level)
{
    struct fight fight = {state, level, NULL};
    struct brawl *brawl = state;
    const struct street *street = level;
    if (brawl->play.lives == 0)
        brawl->play.lives = brawl->tuning.hero.lives;
    brawl->actor_count = 1;
    brawl->actors[0] = (struct actor){.x = street->start_x, .row = street->start_row, .facing = 1};
    choose_hero(&fight);
    brawl->actors[0].health = brawl_hero(brawl, street)->figure.health;
    brawl->weapon = brawl->last_foe.kind = CAST_NONE;
    brawl->item_count = street->item_count;
    memcpy(brawl->items, street->items, sizeof street->items);
    brawl->camera = street->start_x - brawl_view_width(brawl, street) * 2 / 5;
    move_camera(&fight);
}

/* They come from both ends of the view, the first from ahead. */
static void start_wave(const struct fight *fight)
{
    struct brawl *state = fight->state;
    const struct wave *wave = &fight->street->waves[state->next_wave];
    for (int i = 0; i < wave->count; i++) {
        fixed outside = FIXED(2) + i / 2 * ENTRANCE_GAP;
        bool is_behind = i % 3 == 2;
        state->actors[state->actor_count++] = (struct actor){
            .kind = wave->enemies[i],
            .wave = (int16_t)state->next_wave,
            .serial = ++state->serials,
            .x = is_behind ? state->camera - outside
                           : state->camera + brawl_view_width(state, fight->street) + outside,
            .row = rng_between(&state->play.rng, 0, fight->street->depth - 1),
            .facing = is_behind ? 1 : -1,
            .health = fight->street->cast.enemies[wave->enemies[i]].figure.health,
            .cooldown = i};
    }
    state->go_ticks = 0;
    state->play.halts |= wave->locks; /* or a cruising walk would take the fight to the edge */
    events_add(fight->events,
               (struct event){.kind = &wave_started, .values = {++state->next_wave}});
}

static void start_due_wave(const struct fight *fight)
{
    const struct brawl *state = fight->state;
    const struct street *street = fight->street;
    if (state->next_wave == street->wave_count || brawl_is_locked(state, street))
        return;
    const struct wave *wave = &street->waves[state->next_wave];
    if (state->actors->x >= int_min(FIXED(wave->column), FIXED(street->length) - HERO_MARGIN) &&
        state->actor_count + wave->count <= BRAWL_MOST_ACTORS)
        start_wave(fight);
}

static void remove_enemy(const struct fight *fight, int index)
{
    struct brawl *state = fight->state;
    struct actor gone = state->actors[index];
    const struct enemy *enemy = &fight->street->cast.enemies[gone.kind];
    state->actor_count--;
    memmove(&state->actors[index], &state->actors[index + 1],
            (size_t)(state->actor_count - index) * sizeof gone);
    /* The hero's set of those already struck goes by place, so it closes up too. */
    _Static_assert(BRAWL_MOST_ACTORS <= 32, "each actor has a bit");
    /* NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): bounded as above. */
    uint32_t before = (1U << index) - 1;
    state->actors->struck =
        (state->actors->struck & before) | (state->actors->struck >> 1 & ~before);
    play_add_score(&state->play, enemy->points);
    brawl_drop(fight, enemy->drops.index, 0, gone.x, gone.row);
    events_add(fight->events, (struct event){.kind = &defeated,
                                             .word = enemy->figure.id,
                                             .place = brawl_place(gone.x, gone.row - 1),
                                             .points = enemy->points});
    for (int i = 1; i < state->actor_count; i++)
        if (state->actors[i].wave == gone.wave)
            return;
    state->go_ticks = fight->street->waves[gone.wave].locks ? GO_TICKS : state->go_ticks;
    events_add(fight->events, (struct event){.kind = &wave_cleared, .values = {gone.wave + 1}});
}

/* The hero is back on the spot, safe for a moment, and whoever stands near is floored. */
static void revive(const struct fight *fight)
{
    enum { CLEARED_COLUMNS = 16 };
    struct brawl *state = fight->state;
    struct actor *hero = state->actors;
    hero->health = brawl_hero(state, fight->street)->figure.health;
    state->safe_ticks = state->tuning.hero.safe;
    state->shot_count = 0;
    for (int i = 1; i < state->actor_count; i++)
        if (!brawl_is_down(&state->actors[i]) &&
            int_abs(state->actors[i].x - hero->x) < FIXED(CLEARED_COLUMNS))
            brawl_floor(fight, &state->actors[i], state->actors[i].x < hero->x ? -1 : 1);
}

static void judge(const struct fight *fight)
{
    struct brawl *state = fight->state;
    const struct actor *hero = state->actors;
    for (int i = state->actor_count - 1; i >= 1; i--)
        if (state->actors[i].health == 0 && state->actors[i].doing == DOING_RISING)
            remove_enemy(fight, i);
    if (state->actor_count == 1 && state->next_wave == fight->street->wave_count)
        play_win(&state->play, fight->events);
    else if (hero->health == 0 && hero->doing == DOING_RISING &&
             play_lose_life(&state->play, fight->street->cast.moves[state->last_blow].id,
                            brawl_place(hero->x, hero->row), fight->events))
        revive(fight);
}

void brawl_step(void *state, const void *level, struct input input, struct events *events)
{
    struct fight fight = {state, level, events};
    struct brawl *brawl = state;
    const struct actor *hero = brawl->actors;
    brawl->play.halts = false;
    brawl_buffer_presses(brawl, input);
    if (brawl->freeze > 0) {
        brawl->freeze--;
        return;
    }
    fixed camera = brawl->camera;
    brawl_drive_hero(&fight, input);
    brawl_drive_enemies(&fight);
    brawl_move_shots(&fight);
    move_camera(&fight);
    start_due_wave(&fight);
    brawl->go_ticks -= brawl->go_ticks > 0;
    judge(&fight);
    brawl->play.is_at_rest = brawl->actor_count == 1 && hero->doing == DOING_NOTHING && !hero->vx &&
                             !hero->dy && !hero->air_ticks && !brawl->shot_count &&
                             !brawl->go_ticks && !brawl->safe_ticks && camera == brawl->camera;
}

void brawl_command(void *state, const void *level, enum command command, struct events *events)
{
    struct fight fight = {state, level, events};
    struct brawl *brawl = state;
    if (command == COMMAND_RETUNE) {
        choose_hero(&fight);
        move_camera(&fight);
    }
    if (command == COMMAND_REVIVE)
        revive(&fight);
    if (command == COMMAND_DESTROY_ALL) {
        int32_t score = brawl->play.score;
        while (brawl->actor_count > 1)
            remove_enemy(&fight, brawl->actor_count - 1);
        brawl->play.score = score;
        judge(&fight);
    }
}
