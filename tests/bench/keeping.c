#include <stdio.h>
#include <stdlib.h>

#include "games/games.h"
#include "measures.h"
#include "store/store.h"

#define FOLDER "bench-kiosk"
#define ROWS 100000

static void write_long_table(void)
{
    struct diagnostics diag = {0};
    struct buffer text = {0};
    buffer_add_text(&text, "ricotty-scores\t1\ngame\tcourse\tdifficulty\tchoices\tunit\ttitle\t"
                           "player\tvalue\tlevel\tdate\trun\n");
    for (int i = 0; i < ROWS; i++)
        buffer_format(&text,
                      "bee\tlone-%016x\tnormal\t\tticks\tA level\tp%d\t%d\t1\t2026-01-01\t%016x\n",
                      i / 500, i % 500, 100 + i % 500, i);
    home_write(FOLDER, "scores.tsv", &text, &diag);
    buffer_free(&text);
    diag_free(&diag);
}

/* Returns the slowest save but the first, which writes the level too. */
static double play_an_hour(struct store *store, struct run *run)
{
    struct saved_run saved = saved_run_none(store->home->data);
    double slowest = 0;
    for (int tick = 1; tick <= 3600 * TICKS_PER_SECOND; tick++) {
        run_step(run, (struct input){.dx = (int8_t)(tick % 3 - 1)}, NULL);
        if (tick == 1 || tick % (4 * TICKS_PER_SECOND) == 0) {
            double start = cpu_seconds();
            store_save_run(store, &saved, run, false);
            double spent = cpu_seconds() - start;
            slowest = tick > 1 && spent > slowest ? spent : slowest;
        }
    }
    printf("an hour of new input in every tick: %zu KiB saved; ", saved.size >> 10);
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
    write_long_table();
    home_find_hosted(&home, FOLDER, "bench");
    course_open_shipped(&course, games_all[0], COURSE_CLASSIC);
    double start = cpu_seconds();
    store_open(&store, &home, games_all, "bench");
    printf("%d scores: a login takes %.1f ms, ", ROWS, (cpu_seconds() - start) * 1e3);

    run_open(&run, &course, &layers, 0, 1, &diag);
    while (run_play(&run)->score == 0)
        run_step(&run, (struct input){.buttons = BUTTON_A}, NULL);
    start = cpu_seconds();
    store_add_score(&store, &run);
    printf("and a new score %.1f ms\n", (cpu_seconds() - start) * 1e3);

    run_new_game(&run, 0, 1);
    printf("the slowest autosave takes %.2f ms\n", play_an_hour(&store, &run) * 1e3);
    run_close(&run);
    course_close(&course);
    store_close(&store);
    home_free(&home);
    diag_free(&diag);
}
