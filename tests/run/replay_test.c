#include "run/replay.h"

#include "base/memory.h"
#include "run/replayer.h"
#include "support.h"

/* Whatever a player can do, at random. */
static void play_wildly(struct table_top *top, struct rng *rng, int turns)
{
    struct run *run = &top->run;
    const struct game *game = run->game;
    for (int i = 0; i < turns; i++) {
        struct input input = random_input(rng);
        top_step(top, input, rng_between(rng, 1, 40));
        int32_t chance = rng_between(rng, 0, 39);
        if (chance <= CHEAT_SHAPES) {
            run_cheat(run, (enum cheat)chance, NULL);
        } else if (chance < 9) {
            run_rewind(run, (uint32_t)rng_between(rng, 1, 900));
        } else if (chance == 9) {
            void *tuning = memory_copy(run->level->tuning, game->tuning_size);
            const struct field *field =
                game->width_key ? field_find(game->tuning, game->width_key) : game->tuning;
            field_set(field, tuning, rng_between(rng, field->low, field->high));
            attempt_retune(&run->attempt, tuning);
            free(tuning);
        } else if (run_status(run) != RUN_PLAYING && !run_next_level(run)) {
            run_new_game(run, 0, rng_next(rng));
        }
    }
}

/* Returns the last state's hash, or 0 after reporting why the text does not verify. */
static uint64_t verify(struct source text, struct diagnostics *diag)
{
    struct recording recording;
    struct replayer replayer = {0};
    enum replay_status status = replay_read(&recording, games_all, text, diag);
    bool is_good = status != REPLAY_BROKEN &&
                   replayer_open(&replayer, &recording,
                                 (struct layers){.difficulty = DIFFICULTY_EASY}, diag) &&
                   replayer_verify(&replayer, text.name, diag) && status == REPLAY_SOUND;
    uint64_t hash = is_good ? attempt_describe(&replayer.attempt, NULL) : 0;
    replayer_close(&replayer);
    recording_free(&recording);
    return hash;
}

static struct buffer short_replay(void)
{
    struct table_top *top = top_open("game\tbricks\nball.speed\t9\n.\t13\t13\n", NULL, 5);
    top_step(top, (struct input){.dx = 1}, 130);
    top_step(top, (struct input){.dx = -1}, 130);
    struct buffer text = {0};
    ck_assert(replay_write(run_recording(&top->run), 0, &text));
    top_close(top);
    return text;
}

START_TEST(recorded_files_load_whatever_the_tuning_is_today)
{
    struct table_top *top = top_open("brawl", NULL, 1);
    struct layers today = {.files[LAYER_TUNING] = source_of("a.ini", "[hero]\nid = newcomer\n")};
    struct diagnostics diag = {0};
    struct level *level = level_load_recorded(&top->course, top->run.level->files, &today, &diag);
    ck_assert_msg(level, "%s", diag_text(&diag));
    level_free(level);
    top_close(top);
}
END_TEST

START_TEST(any_run_of_any_game_verifies_from_its_text)
{
    for (game_list game = games_all; *game; game++) {
        for (uint64_t seed = 1; seed <= 8; seed++) {
            struct table_top *top = top_open((*game)->name, NULL, seed);
            play_wildly(top, &(struct rng){seed}, 200);
            struct buffer text = {0};
            struct diagnostics diag = {0};
            ck_assert(replay_write(run_recording(&top->run), 0, &text));

            ck_assert_msg(verify(source_of("r", text.bytes), &diag) == top_hash(top),
                          "%s, seed %d: %s", (*game)->name, (int)seed, diag_text(&diag));
            buffer_free(&text);
            top_close(top);
        }
    }
}
END_TEST

START_TEST(a_resumed_run_goes_on_as_if_it_had_never_stopped)
{
    for (game_list game = games_all; *game; game++) {
        struct table_top *top = top_open((*game)->name, NULL, 3);
        play_wildly(top, &(struct rng){3}, 60);
        struct buffer text = {0};
        struct diagnostics diag = {0};
        struct recording recording;
        struct run resumed;
        replay_write(run_recording(&top->run), 0, &text);
        ck_assert_int_eq(replay_read(&recording, games_all, source_of("r", text.bytes), &diag),
                         REPLAY_SOUND);
        ck_assert(run_resume(&resumed, &top->course, &top->layers, &recording, &diag) &&
                  resumed.is_paused);
        ck_assert_int_eq(run_catch_up(&resumed, UINT32_MAX, &diag), CATCH_UP_DONE);
        resumed.is_paused = false;
        for (int tick = 0; tick < 300; tick++) {
            run_step(&resumed, (struct input){.dx = 1, .buttons = BUTTON_A}, NULL);
            top_step(top, (struct input){.dx = 1, .buttons = BUTTON_A}, 1);
        }
        ck_assert_uint_eq(attempt_describe(&resumed.attempt, NULL), top_hash(top));
        ck_assert_uint_eq(resumed.seed, top->run.seed);
        run_close(&resumed);
        buffer_free(&text);
        top_close(top);
    }
}
END_TEST

START_TEST(a_cut_or_changed_byte_is_always_refused)
{
    struct buffer text = short_replay();
    for (size_t at = 0; at + 1 < text.size; at += 3) {
        struct diagnostics diag = {0};
        EXPECT(!verify((struct source){"r", text.bytes, at}, &diag) && diag.errors, "cut at %zu",
               at);
        text.bytes[at] ^= 1;
        EXPECT(!verify((struct source){"r", text.bytes, text.size}, &diag), "changed at %zu", at);
        text.bytes[at] ^= 1;
        diag_free(&diag);
    }
    buffer_free(&text);
}
END_TEST

static void assert_edit_says(const char *old, const char *new, const char *message)
{
    struct buffer text = short_replay();
    struct diagnostics diag = {0};
    memcpy(strstr(text.bytes, old), new, strlen(old));
    ck_assert(!verify(source_of("r", text.bytes), &diag));
    assert_contains(diag_text(&diag), message);
    diag_free(&diag);
    buffer_free(&text);
}

START_TEST(a_refusal_says_why)
{
    assert_edit_says("input 110 -1", "input 110  0",
                     "the checkpoint at tick 240 (4.0 s) of segment 1");
    assert_edit_says("ricotty-replay 2", "ricotty-replay 9",
                     "r:1:16: error: format 9 is from a newer");
    assert_edit_says("tuning ball.drag", "tuning ball.brag", "it may be from a newer ricotty");
    assert_edit_says("rank ranked", "rank rewind", "the checksum does not match");
}
END_TEST

SUITE(replay, recorded_files_load_whatever_the_tuning_is_today,
      any_run_of_any_game_verifies_from_its_text, a_resumed_run_goes_on_as_if_it_had_never_stopped,
      a_cut_or_changed_byte_is_always_refused, a_refusal_says_why)
