#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "games/games.h"
#include "measures.h"
#include "store/store.h"

#define FOLDER "bench-kiosk"
#define ROWS 100000

/* The first table is the player's. Each row beats the one before, which is the most work. */
static void write_long_table(int tables)
{
    struct diagnostics diag = {0};
    struct buffer text = {0};
    buffer_add_text(&text, "ricotty-scores\t1\ngame\tcourse\tdifficulty\tchoices\tunit\ttitle\t"
                           "player\tvalue\tlevel\tdate\trun\n");
    for (int i = 0; i < ROWS; i++)
        buffer_format(
            &text, "bricks\t%s\tnormal\t\tpoints\tA level\tp%d\t%d\t1\t2026-01-01\tr%016x\n",
            i % tables ? text_format("lone-%016x", i % tables).text : "campaign", i, i + 1, i);
    home_write(FOLDER, "scores.tsv", &text, &diag);
    buffer_free(&text);
    diag_free(&diag);
}

static void measure_scores(const struct home *home, struct run *run, int tables)
{
    struct store store;
    write_long_table(tables);
    double start = cpu_seconds();
    store_open(&store, home, games_all, "bench");
    double logged_in = cpu_seconds();
    store_best_score(&store, run);
    double started = cpu_seconds();
    ((struct play *)run->attempt.state)->score = 2 * ROWS;
    store_add_score(&store, run);
    double scored = cpu_seconds();
    store_best_score(&store, run); /* as the list of levels does */
    printf(
        "%d scores in %d table%s: a login takes %.1f ms, a new game %.1f ms, a new score %.1f ms, "
        "and that and the way back to the menu %.1f ms\n",
        ROWS, tables, tables > 1 ? "s" : "", (logged_in - start) * 1e3, (started - logged_in) * 1e3,
        (scored - started) * 1e3, (cpu_seconds() - started) * 1e3);
    store_close(&store);
}

static void set_disk_full(bool is_full)
{
    struct rlimit limit;
    fflush(stdout);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = is_full ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
}

/* Returns the slowest save but the first, which writes the level too. The disk is full from the
 * tick `full_from` on, unless that is 0. */
static double play_an_hour(struct store *store, struct run *run, int full_from)
{
    struct saved_run saved = saved_run_none(store->home->data);
    double slowest = 0;
    run_new_game(run, 0, 1);
    for (int tick = 1; tick <= 3600 * TICKS_PER_SECOND; tick++) {
        run_step(run, (struct input){.dx = (int8_t)(tick % 3 - 1)}, NULL);
        if (tick == full_from)
            set_disk_full(true);
        if (tick == 1 || tick % (4 * TICKS_PER_SECOND) == 0) {
            double start = cpu_seconds();
            store_save_run(store, &saved, run, false);
            double spent = cpu_seconds() - start;
            slowest = tick > 1 && spent > slowest ? spent : slowest;
        }
    }
    set_disk_full(false);
    home_remove(store->home->data, saved.name.text);
    saved_run_close(&saved);
    return slowest;
}

void keeping_measure(void)
{
    struct home home;
    struct store store;
    struct course course;
    struct run run;
    struct diagnostics diag = {0};
    struct layers layers = {.difficulty = DIFFICULTY_NORMAL};
    home_find_hosted(&home, FOLDER, "bench");
    course_open_shipped(&course, games_all[0], COURSE_CLASSIC);
    run_open(&run, &course, &layers, 0, 1, &diag);
    measure_scores(&home, &run, ROWS / SCORES_PER_BOARD);
    measure_scores(&home, &run, 1);

    store_open(&store, &home, games_all, "bench");
    printf("an hour of new input in every tick: the slowest autosave takes %.2f ms, ",
           play_an_hour(&store, &run, 0) * 1e3);
    printf("%.2f ms if the disk fills, ", play_an_hour(&store, &run, 2) * 1e3);
    printf("and %.2f ms if it was full\n", play_an_hour(&store, &run, 1) * 1e3);
    run_close(&run);
    course_close(&course);
    store_close(&store);
    home_free(&home);
    diag_free(&diag);
}
