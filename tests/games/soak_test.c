/* Every game under random inputs, with each tuning value at one end of its range or left alone.
 * SOAK_ROUNDS in the environment makes it longer. Overflow shows under the sanitizers. */
#include <stdio.h>

#include "base/memory.h"
#include "games/bee/state.h"
#include "games/brawl/state.h"
#include "support.h"

#define USUAL_ROUNDS 12
/* Longer than any wait that tuning can ask for. */
#define SPELL_TICKS (130 * TICKS_PER_SECOND)
#define SPELLS 2
/* In spells: random keys can dawdle. */
#define PATIENCE 10
#define LOOK_TICKS 60
/* No level is larger, and nothing is faster, in tiles and tiles a second. */
#define MOST_PLACE 600.0
#define MOST_SPEED 1000.0

static void write_extreme_tuning(const struct game *game, struct rng *rng, struct buffer *text)
{
    int32_t share = rng_between(rng, 1, 4);
    for (const struct field *field = game->tuning; field->key; field++) {
        if (field->type == FIELD_TYPE_TEXT || rng_between(rng, 1, 4) > share)
            continue;
        void *tuning = calloc(1, game->tuning_size);
        if (field->type == FIELD_TYPE_WORD)
            field_cycle(field, tuning, rng_between(rng, 0, 9));
        else
            field_set(field, tuning, rng_between(rng, 0, 1) ? field->high : field->low);
        buffer_format(text, "%s = %s\n", field->key, field_show(field, tuning).text);
        free(tuning);
    }
}

static void check_bounds(const char *json, const char *member, double most, const char *round)
{
    for (const char *at = json; (at = strstr(at, member)); at++) {
        double value = strtod(at + strlen(member), NULL);
        EXPECT(value > -most && value < most, "%s: %s%g", round, member, value);
    }
}

/* The part of the state's JSON that is neither the tick nor the hash. */
static const char *look(const struct run *run, struct buffer *json, const char *round)
{
    buffer_free(json);
    attempt_describe(&run->attempt, json);
    check_bounds(json->bytes, "\"x\":", MOST_PLACE, round);
    check_bounds(json->bytes, "\"y\":", MOST_PLACE, round);
    check_bounds(json->bytes, "\"vx\":", MOST_SPEED, round);
    check_bounds(json->bytes, "\"vy\":", MOST_SPEED, round);
    return strstr(json->bytes, "\"outcome\"");
}

static bool has_any(const struct events *events, const char *const *names)
{
    for (size_t i = 0; i < events->count; i++)
        if (text_index_nocase(names, events->items[i].kind->name) >= 0)
            return true;
    return false;
}

static bool has_ball_in_play(const void *start, const void *now, const struct events *events)
{
    static const char *const signs[] = {"paddle_hit", "ball_returned", "ball_lost",
                                        "brick_destroyed", NULL};
    (void)start, (void)now;
    return has_any(events, signs);
}

static bool has_flown(const void *start, const void *now, const struct events *events)
{
    (void)events;
    return !vec_is_within(((const struct bee *)start)->place, ((const struct bee *)now)->place,
                          FIXED_ONE);
}

static bool has_shot(const void *start, const void *now, const struct events *events)
{
    (void)start, (void)now;
    return has_any(events, (const char *const[]){"shot", NULL});
}

static bool has_landed_blow(const void *start, const void *now, const struct events *events)
{
    (void)start, (void)now;
    return has_any(events, (const char *const[]){"hit", NULL});
}

/* Random keys might never get down the street to a fight, or up to those who wait. */
static void seek_fight(const void *state, struct input *input)
{
    const struct brawl *brawl = state;
    const struct actor *hero = brawl->actors;
    const struct actor *foe = hero + 1;
    bool is_alone = brawl->actor_count == 1;
    *input = (struct input){.dx = (int8_t)(is_alone ? 1 : int_sign(foe->x - hero->x)),
                            .dy = (int8_t)(is_alone ? 0 : int_sign(foe->row - hero->row)),
                            .buttons = input->buttons};
}

/* What shows that play goes on, where much else could move about to no end. */
static const struct liveliness {
    const char *game;
    /* From the state when the spell began, the present one, and the last tick's events. */
    bool (*beats)(const void *start, const void *now, const struct events *events);
    /* Optional: steers the random keys, once a whole spell has passed with no pulse. */
    void (*help)(const void *state, struct input *input);
} pulses[] = {
    {"bricks", has_ball_in_play, NULL},
    {"bee", has_flown, NULL},
    {"merge", has_shot, NULL},
    {"brawl", has_landed_blow, seek_fight},
};

static bool has_event(const void *start, const void *now, const struct events *events)
{
    (void)start, (void)now;
    return events->count > 0;
}

/* Any event will do for a game that has no stricter sign. */
static const struct liveliness *pulse_of(const struct game *game)
{
    static const struct liveliness usual = {.beats = has_event};
    for (size_t i = 0; i < COUNT_OF(pulses); i++)
        if (text_equals(pulses[i].game, game->name))
            return &pulses[i];
    return &usual;
}

static void play_spell(struct run *run, struct rng *rng, const char *round)
{
    static struct events events;
    const struct liveliness *pulse = pulse_of(run->game);
    void *first_state = memory_copy(run->attempt.state, run->game->state_size);
    struct buffer first = {0};
    struct buffer now = {0};
    const char *start = look(run, &first, round);
    bool has_changed = false;
    bool is_alive = false;
    struct input input = {0};
    for (int tick = 1;
         tick <= (is_alive ? 1 : PATIENCE) * SPELL_TICKS && run_status(run) == RUN_PLAYING;
         tick++) {
        /* A paddle that keeps nudging a dead ball puts off its return, so now and then it rests. */
        if (tick / SPELL_TICKS % 2)
            input = (struct input){0};
        else if (rng_between(rng, 0, 11) == 0)
            input = random_input(rng);
        if (pulse->help && tick > SPELL_TICKS)
            pulse->help(run->attempt.state, &input);
        events.count = 0;
        run_step(run, input, &events);
        is_alive |= pulse->beats(first_state, run->attempt.state, &events);
        if (tick % LOOK_TICKS == 0)
            has_changed |= strcmp(look(run, &now, round), start) != 0;
    }
    EXPECT(run_status(run) != RUN_PLAYING || (has_changed && is_alive), "%s is stuck: %.900s",
           round, now.bytes);
    free(first_state);
    buffer_free(&first);
    buffer_free(&now);
}

/* Returns false if the game refuses these values together, as it may. */
static bool soak_round(const struct game *game, uint64_t seed)
{
    struct rng rng = {seed};
    struct buffer tuning = {0};
    struct diagnostics diag = {0};
    write_extreme_tuning(game, &rng, &tuning);
    struct layers layers = {.files[LAYER_TUNING] = source_of("soak.ini", buffer_text(&tuning))};
    const struct course *course =
        seed % 2 && arcade_of(game)->count ? arcade_of(game) : classic_of(game);
    struct run run;
    size_t index = (size_t)rng_between(&rng, 0, (int32_t)course->count - 1);
    bool is_open = run_open(&run, course, &layers, index, seed, &diag);
    for (int spell = 0; spell < SPELLS && is_open; spell++) {
        play_spell(&run, &rng, text_format("%s, round %d", run.level->files->name, (int)seed).text);
        exercise_drawing(&run.attempt);
        exercise_play(&run, &rng, 1);
        if (run_status(&run) != RUN_PLAYING)
            run_new_game(&run, index, rng_next(&rng));
    }
    if (is_open) {
        exercise_replay(&run);
        run_close(&run);
    }
    buffer_free(&tuning);
    diag_free(&diag);
    return is_open;
}

START_TEST(no_tuning_overflows_crashes_or_sticks)
{
    const char *wanted = getenv("SOAK_ROUNDS");
    long rounds = wanted ? strtol(wanted, NULL, 10) : USUAL_ROUNDS;
    for (game_list game = games_all; *game; game++) {
        long played = 0;
        for (long round = 0; round < rounds; round++)
            played += soak_round(*game, (uint64_t)round);
        ck_assert_int_gt(played, rounds / 2);
    }
}
END_TEST

SUITE(soak, no_tuning_overflows_crashes_or_sticks)
