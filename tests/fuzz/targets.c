#include "fuzz/targets.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "data/inifile.h"
#include "exercise.h"
#include "games/games.h"
#include "import/import.h"
#include "kiosk/house_rules.h"
#include "kiosk/roster.h"
#include "peer/offers.h"
#include "run/fingerprint.h"
#include "run/replay.h"
#include "run/replayer.h"
#include "run/script.h"
#include "store/course_folder.h"
#include "store/rulings.h"
#include "store/score_file.h"
#include "term/decoder.h"
#include "ui/screens.h"

/* Enough to meet what a file holds, and few enough to try many files. */
#define MOST_TICKS 400
#define GLANCE_TICKS 12
#define INPUTS_PER_CLOSE_LOOK 8

bool fuzz_is_thorough;

static uint64_t hash_input(struct source input)
{
    return hash_bytes(HASH_START, input.bytes, input.size);
}

static bool is_one_in(int32_t count, struct source input)
{
    struct rng rng = {~hash_input(input)};
    return fuzz_is_thorough || rng_between(&rng, 1, count) == 1;
}

static bool gets_close_look(struct source input)
{
    return is_one_in(INPUTS_PER_CLOSE_LOOK, input);
}

/* Takes off the first line, which tells some targets what the rest is. */
static struct phrase take_heading(struct source *input)
{
    const char *end = memchr(input->bytes, '\n', input->size);
    size_t size = end ? (size_t)(end - input->bytes) : 0;
    struct phrase heading = text_format("%.*s", (int)size, input->bytes);
    input->bytes += size + (end != NULL);
    input->size -= size + (end != NULL);
    return heading;
}

static void finish(struct diagnostics *diag)
{
    exercise_text(diag_text(diag));
    diag_free(diag);
}

/* "GAME" for its classic course, "GAME COURSE", or "GAME COURSE 2" for two players. Returns false,
 * with nothing to close, if there is no such course with levels. */
static bool open_by_heading(struct course *course, struct phrase heading)
{
    char *cursor = heading.text;
    const char *game_name = text_next_word(&cursor);
    const struct game *game = game_name ? game_find(games_all, game_name) : NULL;
    const char *name = text_next_word(&cursor);
    if (game && text_next_word(&cursor))
        game = game->for_two;
    return game && course_open_shipped(course, game, name ? name : COURSE_CLASSIC);
}

static void look_closely(struct run *run, struct rng *rng)
{
    exercise_drawing(&run->attempt);
    exercise_play(run, rng, MOST_TICKS);
    exercise_drawing(&run->attempt);
    exercise_replay(run);
}

/* Closes the course. Returns whether the level loaded. */
static bool play_course(struct course course, const struct layers *layers, struct source input)
{
    struct diagnostics diag = {0};
    struct rng rng = {hash_input(input)};
    struct run run;
    size_t index = (size_t)rng_between(&rng, 0, (int32_t)course.count - 1);
    bool has_loaded = run_open(&run, &course, layers, index, 1, &diag);
    if (has_loaded) {
        exercise_text(run.level->info.title);
        exercise_text(run.level->info.author);
        exercise_text(run.level->info.description);
        if (gets_close_look(input))
            look_closely(&run, &rng);
        else
            exercise_play(&run, &rng, GLANCE_TICKS);
        run_close(&run);
    } else {
        exercise_require(diag.errors > 0, "it was refused in silence");
    }
    course_close(&course);
    finish(&diag);
    return has_loaded;
}

static void play_lone_level(struct source input, bool is_for_two)
{
    struct diagnostics diag = {0};
    const struct game *game = level_find_game(games_all, input, &diag);
    if (game) {
        struct course course;
        course_open_lone(&course, is_for_two ? game->for_two : game, &input);
        if (gets_close_look(input))
            fingerprint_course(&course);
        play_course(course, &(struct layers){0}, input);
    }
    finish(&diag);
}

static void fuzz_level(struct source input)
{
    play_lone_level(input, false);
}

static void fuzz_match(struct source input)
{
    play_lone_level(input, true);
}

/* After a game's name, any bytes stand for a recipe. Its level must load. */
static void fuzz_generated(struct source input)
{
    const struct game *game = game_find(games_all, take_heading(&input).text);
    if (!game)
        return;
    struct rng rng = {hash_input(input)};
    struct recipe recipe = {.seed = hash_input(input), .difficulty = RECIPE_NORMAL};
    recipe.purpose = (enum purpose)rng_between(&rng, PURPOSE_NONE, PURPOSE_ENDLESS);
    if (recipe.purpose == PURPOSE_NONE)
        recipe.difficulty = rng_between(&rng, 0, 100);
    else if (recipe.purpose == PURPOSE_DAILY)
        recipe.stage = rng_between(&rng, 0, game->generator->daily_levels - 1);
    else
        recipe.stage = rng_between(&rng, 0, game->generator->endless_levels - 1);

    struct buffer text = {0};
    struct course course;
    game->generator->write(recipe, &text);
    course_open_lone(&course, game, &(struct source){"generated", text.bytes, text.size});
    exercise_require(play_course(course, &(struct layers){0}, input), "this does not load:\n%s",
                     text.bytes);
    buffer_free(&text);
}

/* A file of brawl's cast, after its name, and "arcade/" before that to add to that course's. */
static void fuzz_table(struct source input)
{
    struct phrase path = take_heading(&input);
    const char *name = source_base_name(path.text);
    /* No file on a disk has such a name. */
    if (!*name)
        return;
    struct course course;
    course_open_shipped(&course, game_find(games_all, "brawl"),
                        name == path.text ? COURSE_CLASSIC : COURSE_ARCADE);
    course.kind = COURSE_FOLDER;
    bundle_add(&course.cast, (struct source){name, input.bytes, input.size});
    play_course(course, &(struct layers){0}, input);
}

/* One of a course's INI files, after its name. */
static void fuzz_course(struct source input)
{
    struct phrase name = take_heading(&input);
    if (!course_owns_file(name.text) || strchr(name.text, '/'))
        return;
    struct diagnostics diag = {0};
    struct course course;
    course_open_shipped(&course, games_all[0], COURSE_CLASSIC);
    course.kind = COURSE_FOLDER;
    bundle_free(course.files);
    course.files = NULL;
    bundle_add(&course.files, (struct source){name.text, input.bytes, input.size});
    course_read_info(&course, &diag);
    exercise_text(course.info.title);
    exercise_text(course.info.author);
    exercise_text(course.info.description);
    exercise_text(course.info.license);
    play_course(course, &(struct layers){0}, input);
    finish(&diag);
}

/* Most inputs are refused, and that shows without the cost of loading a level. */
static bool is_refused_alone(const struct game *game, struct source input, enum layer layer)
{
    struct diagnostics diag = {0};
    struct theme theme = {.name_of_game_style = game->drawing->style_name};
    void *tuning = memory_zeroed(1, game->tuning_size);
    if (layer == LAYER_THEME)
        inifile_parse(input, theme_apply, &theme, &diag);
    else
        layers_apply_file(game, tuning, &input, &diag);
    bool is_refused = diag.errors > 0;
    free(tuning);
    finish(&diag);
    return is_refused;
}

static void play_with_layer(struct source input, enum layer layer)
{
    struct course course;
    if (!open_by_heading(&course, take_heading(&input)))
        return;
    struct layers layers = {0};
    layers.files[layer] = input;
    if (!gets_close_look(input) && is_refused_alone(course.game, input, layer))
        course_close(&course);
    else
        play_course(course, &layers, input);
}

/* These two, and `sim`, start with the heading of a course. */
static void fuzz_tuning(struct source input)
{
    play_with_layer(input, LAYER_TUNING);
}

static void fuzz_theme(struct source input)
{
    play_with_layer(input, LAYER_THEME);
}

static void fuzz_sim(struct source input)
{
    struct course course;
    if (!open_by_heading(&course, take_heading(&input)))
        return;
    bool is_close = gets_close_look(input);
    int32_t most_ticks = is_close ? MOST_TICKS : 2;
    struct diagnostics diag = {0};
    struct layers layers = {0};
    struct run run;
    struct script script;
    struct buffer out = {0};
    run_open(&run, &course, &layers, 0, 1, &diag);
    script_open(&script, &run, &layers);
    char *text = memory_copy(input.bytes, input.size);
    char *rest = text;
    for (char *line; !diag.errors && (line = source_next_line(&rest));) {
        struct phrase words = text_format("%s", line);
        char *cursor = words.text;
        const char *first = text_next_word(&cursor);
        int32_t ticks;
        bool is_long =
            first && text_equals_nocase(first, "step") &&
            number_parse_int(text_trim(cursor), most_ticks, INT32_MAX, &ticks) == NUMBER_OK;
        struct phrase cut = text_format("step %d", most_ticks);
        if (strlen(line) < sizeof words.text)
            script_line(&script, is_long ? cut.text : line,
                        (struct location){input.name, 1, 1, false}, &out, &diag);
    }
    exercise_text(buffer_text(&out));
    if (is_close)
        exercise_replay(&run);
    free(text);
    buffer_free(&out);
    run_close(&run);
    script_close(&script);
    course_close(&course);
    finish(&diag);
}

/* An edited one is played too, as `replay --verify` does. */
static void fuzz_replay(struct source input)
{
    struct diagnostics diag = {0};
    struct recording recording;
    if (replay_read(&recording, games_all, input, &diag) != REPLAY_BROKEN) {
        struct replayer replayer = {.recording = &recording};
        for (size_t i = 0; i < recording.count && replayer_go_to(&replayer, i, &diag); i++) {
            attempt_seek(&replayer.attempt, MOST_TICKS);
            exercise_drawing(&replayer.attempt);
            attempt_seek(&replayer.attempt, MOST_TICKS / 3);
        }
        replayer_close(&replayer);
        recording_free(&recording);
    }
    finish(&diag);
}

/* What is read must be written in a form that is read again, and the same. */
static void fuzz_table_file(const struct table_file_format *format, struct source input)
{
    struct diagnostics diag = {0};
    struct table_file table = {.format = format};
    if (table_file_parse(&table, input, &diag)) {
        struct table_file again = {.format = format};
        struct buffer text = {0};
        table_file_write(&table, &text);
        exercise_require(
            table_file_parse(&again, (struct source){"again", text.bytes, text.size}, &diag) &&
                again.all.count == table.all.count &&
                (!again.all.count || memcmp(again.all.items, table.all.items,
                                            again.all.count * format->table.record_size) == 0),
            "it does not survive being saved: %s", diag_text(&diag));
        buffer_free(&text);
        table_file_free(&again);
    }
    table_file_free(&table);
    finish(&diag);
}

static size_t count_scores(const char *path, struct diagnostics *diag)
{
    struct score_reader reader;
    struct score score;
    size_t count = 0;
    for (bool is_open = score_reader_open(&reader, path, diag);
         is_open && score_reader_next(&reader);) {
        if (!score_reader_parse(&reader, &score, diag))
            continue;
        exercise_text(score_board_name(&score).text);
        exercise_text(score_line(&score, ++count).text);
    }
    score_reader_close(&reader);
    return count;
}

/* A table that can be read takes one more score, and loses none. */
static void fuzz_scores(struct source input)
{
    struct diagnostics diag = {0};
    struct phrase path = text_format("fuzz-scores-%ld.tsv", (long)getpid());
    struct score score = {.board.game = "bee", .filed_as = "x", .value = 1, .level = 1};
    FILE *file = fopen(path.text, "wb");
    exercise_require(file && fwrite(input.bytes, 1, input.size, file) == input.size &&
                         fclose(file) == 0,
                     "cannot write here");
    size_t count = count_scores(path.text, &diag);
    if (!diag.errors)
        exercise_require(score_file_change(path.text, &score, &(struct score_list){0}, &diag) &&
                             count_scores(path.text, &diag) == count + 1,
                         "a score is lost: %s", diag_text(&diag));
    remove(path.text);
    finish(&diag);
}

static void fuzz_config(struct source input)
{
    struct diagnostics diag = {0};
    struct config config;
    config_parse(&config, input, &diag);
    char *decoded = diag.errors ? NULL : source_decode(input, &diag);
    if (decoded) {
        struct buffer text = {0};
        buffer_add_text(&text, decoded);
        inifile_set(&text, "sound.bell", "all");
        inifile_set(&text, "keys.pause", "o");
        config_parse(&config, (struct source){"changed", text.bytes, text.size}, &diag);
        exercise_require(!diag.errors && config.sound.bell == BELL_ALL,
                         "a changed setting is not read back: %s", diag_text(&diag));
        buffer_free(&text);
    }
    free(decoded);
    finish(&diag);
}

static void fuzz_stored(struct source input)
{
    const struct table_file_format *const formats[] = {
        &progress_format, &records_format, &choices_format, &dailies_format,
        &bans_format,     &removed_format, &renames_format};
    fuzz_scores(input);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        fuzz_table_file(formats[i], input);
    fuzz_config(input);
}

/* A sound roster must be saved with every key that it had. */
static void require_lasting_roster(const char *folder, struct diagnostics *diag)
{
    struct roster roster;
    struct roster again;
    roster_load(&roster, folder, diag);
    if (roster.is_sound && roster.count) {
        exercise_require(roster_save(&roster, folder, diag), "%s", diag_text(diag));
        roster_load(&again, folder, diag);
        exercise_require(again.is_sound && again.count == roster.count, "a key is lost: %s",
                         diag_text(diag));
        roster_free(&again);
    }
    roster_free(&roster);
}

/* The same bytes as each file that an operator writes: kiosk.ini, motd.txt and keys.tsv. */
static void fuzz_kiosk(struct source input)
{
    struct diagnostics diag = {0};
    struct house_rules rules;
    house_rules_parse(&rules, true, input, &diag);

    struct phrase folder = text_format("fuzz-kiosk-%ld", (long)getpid());
    struct buffer bytes = buffer_over(input.bytes, input.size);
    exercise_require(home_write(folder.text, HOUSE_MESSAGE_FILE, &bytes, &diag), "cannot write");
    char *message = house_message_load(folder.text, &diag);
    exercise_text(message);
    free(message);

    home_move(folder.text, HOUSE_MESSAGE_FILE, ROSTER_FILE, &diag);
    require_lasting_roster(folder.text, &diag);
    home_remove(folder.text, ROSTER_FILE);
    rmdir(folder.text);
    finish(&diag);
}

/* A line of authorized_keys. Its key goes into a cell of keys.tsv, and must come back the same. */
static void fuzz_ssh(struct source input)
{
    char *line = memory_copy(input.bytes, input.size);
    const char *player;
    struct ssh_key key;
    struct ssh_key again;
    if (ssh_key_read_authorized(line, &key, &player)) {
        exercise_text(key.text);
        exercise_require(!strpbrk(key.text, "\t\n\"") && ssh_key_read(key.text, &again) &&
                             text_equals(key.text, again.text),
                         "this key is not read back: %s", key.text);
        exercise_require(!player || !strpbrk(player, " \t\""), "the name runs on: %s", player);
    }
    free(line);
}

/* What a session's door says, which the lobby and `kiosk who` show. */
static void fuzz_notice(struct source input)
{
    char *text = memory_copy(input.bytes, input.size);
    struct visit visit;
    if (visit_read(&visit, text)) {
        struct buffer shown = visit_show(&visit);
        exercise_text(visit.edition.text);
        exercise_text(shown.bytes);
        exercise_require(!strchr(shown.bytes, '\n'), "it takes two lines: %s", shown.bytes);
        buffer_free(&shown);
    }
    free(text);
}

/* A NUL stands for a silence. */
static bool decode(struct decoder *decoder, char byte, struct terminal_report *report)
{
    bool is_silence = byte == '\0' && decoder_patience(decoder) >= 0;
    return (is_silence ? decoder_expire(decoder, report)
                       : decoder_feed(decoder, (uint8_t)byte, report)) &&
           report->kind == REPORT_KEY;
}

static void fuzz_keys(struct source input)
{
    struct decoder decoder = {0};
    struct terminal_report report;
    for (size_t i = 0; i < input.size; i++) {
        if (!decode(&decoder, input.bytes[i], &report))
            continue;
        struct key key = report.key;
        bool is_known = keymap_is_character(key.code) ||
                        (key.code >= KEY_CODE_UP && key.code <= KEY_CODE_BACKSPACE);
        exercise_require(is_known == (key.kind == KEY_PRESS || key.kind == KEY_RELEASE) &&
                             key.button <= MOUSE_WHEEL_DOWN && key.column >= 0 && key.row >= 0,
                         "a key of kind %d has the code %d", key.kind, key.code);
    }
    decoder_expire(&decoder, &report);
    exercise_require(decoder_feed(&decoder, 'q', &report) && report.key.code == 'q',
                     "keys are lost even after a silence");
}

/* Each step through the title screen loads a level, so a glance starts past it. */
static void open_first_screen(struct app *app, uint8_t choice)
{
    static void (*const menus[])(struct app *) = {settings_open, bindings_open, pairing_open};
    size_t games = 0;
    while (games_all[games])
        games++;
    size_t index = choice % (2 * games + COUNT_OF(menus));
    struct diagnostics diag = {0};
    if (index < games) {
        play_open_named(app, games_all[index], COURSE_ARCADE);
    } else if (index < 2 * games) {
        app->request.is_for_two = true;
        match_open(app,
                   setup_open_named(app_setup_source(app), games_all[index - games], NULL, &diag),
                   (struct play_options){.company.kind = COMPANY_KEYBOARD}, &diag);
    } else {
        menus[index - 2 * games](app);
    }
    exercise_require(app->depth > 0, "nothing has opened: %s", diag_text(&diag));
    diag_free(&diag);
}

/* The same bytes into the whole interface, with nowhere to store anything. */
static void fuzz_screens(struct source input)
{
    enum { INPUTS_PER_TITLE = 32 };
    bool is_close = is_one_in(INPUTS_PER_TITLE, input);
    size_t keys_per_frame = is_close ? 4 : 32;
    int ticks_per_key = is_close ? 6 : 1;
    struct home home = {0};
    struct store store;
    struct app app;
    struct decoder decoder = {0};
    struct terminal_report report;
    struct canvas canvas = canvas_new((struct extent){APP_LEAST_COLUMNS, APP_LEAST_ROWS});
    store_open(&store, &home, games_all, "fuzz");
    app_open(&app, games_all, &store, (struct request){0});
    if (is_close || !input.size)
        title_open(&app);
    else
        open_first_screen(&app, (uint8_t)input.bytes[input.size - 1]);
    for (size_t i = 0; i < input.size && !app_is_over(&app); i++) {
        if (!decode(&decoder, input.bytes[i], &report))
            continue;
        /* On a slow link most keys come with no frame between them. */
        if ((i + input.size) % keys_per_frame == 0)
            app_draw(&app, &canvas);
        app_key(&app, report.key);
        app.now += 100;
        /* All that moves on the title screen is the bot, whose search would take all the time. */
        bool is_skipped = is_close && app.depth == 1 && !fuzz_is_thorough;
        for (int tick = 0; tick < ticks_per_key && !is_skipped; tick++)
            app_tick(&app);
    }
    app_close(&app);
    store_close(&store);
    canvas_free(&canvas);
}

/* A line that is a message must be written as one that reads back the same. */
static void fuzz_wire(struct source input)
{
    char *text = memory_copy(input.bytes, input.size);
    char *copy = memory_copy(input.bytes, input.size);
    struct message message;
    struct offer offer;
    if (offer_read(&offer, games_all, copy))
        exercise_text(text_format("%s %s", offer.host.name, offer.course).text);
    if (wire_read(text, &message) &&
        (message.kind != MESSAGE_HELLO || message.hello.is_of_this_edition)) {
        struct buffer once = {0};
        struct buffer twice = {0};
        wire_write(&once, &message);
        exercise_text(once.bytes);
        char *line = memory_copy(once.bytes, once.size - 1);
        exercise_require(once.size <= WIRE_LONGEST_LINE && wire_read(line, &message),
                         "this is not read back: %s", once.bytes);
        wire_write(&twice, &message);
        exercise_require(text_equals(once.bytes, twice.bytes), "this changes: %s", once.bytes);
        free(line);
        buffer_free(&once);
        buffer_free(&twice);
    }
    free(copy);
    free(text);
}

/* Returns the far end of the match that the app is left in. */
static struct peer sit_opposite(struct app *app, const struct game *game, bool is_host,
                                struct door *door)
{
    struct diagnostics diag = {0};
    struct offers offers;
    const char *folder = app->store->home->shared;
    if (is_host) {
        struct offer offer = {.game = game, .is_of_this_edition = true};
        field_fit_text(offer.course, sizeof offer.course, course_usual_name(game->for_two));
        exercise_require(door_open(door, folder, OFFERS_FOLDER, "", &diag), "%s", diag_text(&diag));
        offer.door = door->name;
        match_join(app, &offer);
        return peer_open(accept(door->socket, NULL, NULL), 0);
    }
    match_open(app, setup_open_named(app_setup_source(app), game, NULL, &diag),
               (struct play_options){.company.kind = COMPANY_TERMINAL}, &diag);
    exercise_attend(app);
    offers_list(&offers, app->store->home, games_all, "peer");
    exercise_require(offers.count == 1, "no game is open: %s", diag_text(&diag));
    return door_knock(folder, OFFERS_FOLDER, offers.items->door, 0);
}

/* All that the other process of a match says, after "host GAME" or "guest GAME". The player keeps
 * pressing Enter. */
static void fuzz_peer(struct source input)
{
    enum { TURNS = 12, TICKS_PER_TURN = 12 };
    struct phrase heading = take_heading(&input);
    const char *space = strchr(heading.text, ' ');
    const struct game *game = space ? game_find(games_all, space + 1) : NULL;
    if (!game)
        return;
    struct phrase folder = text_format("fuzz-peer-%ld", (long)getpid());
    struct home home = {.shared = folder.text};
    struct store store;
    struct app app;
    struct door door = {0};
    struct canvas canvas = canvas_new((struct extent){APP_LEAST_COLUMNS, APP_LEAST_ROWS});
    store_open(&store, &home, games_all, "fuzz");
    store.scores.folder = NULL;
    app_open(&app, games_all, &store, (struct request){.is_for_two = true});
    struct peer peer = sit_opposite(&app, game, *heading.text == 'h', &door);
    send(peer.socket, input.bytes, input.size, MSG_NOSIGNAL);
    for (int turn = 0; turn < TURNS && !app_is_over(&app); turn++, app.now += 100) {
        exercise_attend(&app);
        app_key(&app, (struct key){.code = KEY_CODE_ENTER});
        for (int tick = 0; tick < TICKS_PER_TURN; tick++)
            app_tick(&app);
    }
    app_draw(&app, &canvas);
    exercise_canvas(&canvas);
    app_close(&app);
    peer_close(&peer);
    door_shut(&door);
    store_close(&store);
    canvas_free(&canvas);
    rmdir(text_format("%s/" OFFERS_FOLDER, folder.text).text);
    rmdir(folder.text);
}

/* Gravity's numbers may have a sign. */
static void require_no_formula(const struct sheet *sheet)
{
    for (const struct row *row = sheet->rows; row < sheet->rows + sheet->count; row++) {
        for (size_t i = 0; i < row->count && !text_equals(row->cells[0], "gravity"); i++) {
            exercise_text(row->cells[i]);
            exercise_require(!strspn(row->cells[i], "=+-@"), "a formula: %s", row->cells[i]);
        }
    }
}

static void require_harmless_name(const char *name)
{
    exercise_require(!strspn(name, ".-") &&
                         !name[strspn(name, "abcdefghijklmnopqrstuvwxyz_-." TEXT_DIGITS)],
                     "a harmful name: %s", name);
}

static void require_sound_file(const struct source *file)
{
    struct diagnostics diag = {0};
    struct course course = {0};
    struct sheet sheet;
    require_harmless_name(file->name);
    if (text_equals(file->name, COURSE_INFO_FILE)) {
        bundle_add(&course.files, *file);
        course_read_info(&course, &diag);
    } else if (!course_owns_file(file->name) && sheet_parse(&sheet, *file, &diag)) {
        require_no_formula(&sheet);
        course_open_lone(&course, level_find_game_of_sheet(games_all, &sheet, &diag), file);
        level_free(level_load(&course, *file, &(struct layers){0}, &diag));
        sheet_free(&sheet);
    }
    exercise_require(!diag.errors, "what was imported has faults: %s", diag_text(&diag));
    course_close(&course);
    diag_free(&diag);
}

/* The name's ending makes a reader take even what it does not recognise. */
static void import_as(const char *name, const struct game *game, struct source input)
{
    struct diagnostics diag = {0};
    struct importer importer = {.tiled_game = game, .diag = &diag};
    input.name = name;
    struct imported imported = import_source(&importer, input);
    exercise_require(imported.levels || diag.errors, "it was refused in silence");
    exercise_require(!imported.left_out || diag.errors || diag.warnings, "a level went in silence");
    require_harmless_name(imported.folder.text);
    for (size_t i = 0; i < bundle_count(imported.files); i++)
        require_sound_file(&imported.files[i]);
    imported_free(&imported);
    importer_free(&importer);
    finish(&diag);
}

static void fuzz_brkrs(struct source input)
{
    import_as("fuzz.ron", NULL, input);
}

/* After the file's name, which becomes the course's. */
static void fuzz_lbreakout(struct source input)
{
    struct phrase name = take_heading(&input);
    import_as(name.text, NULL, input);
}

/* After a game's name. */
static void fuzz_tiled(struct source input)
{
    const struct game *game = game_find(games_all, take_heading(&input).text);
    import_as("fuzz.csv", game, input);
}

const struct fuzz_target fuzz_targets[] = {
    {"level", fuzz_level},   {"table", fuzz_table},         {"tuning", fuzz_tuning},
    {"theme", fuzz_theme},   {"replay", fuzz_replay},       {"stored", fuzz_stored},
    {"keys", fuzz_keys},     {"screens", fuzz_screens},     {"sim", fuzz_sim},
    {"course", fuzz_course}, {"brkrs", fuzz_brkrs},         {"lbreakout", fuzz_lbreakout},
    {"tiled", fuzz_tiled},   {"wire", fuzz_wire},           {"peer", fuzz_peer},
    {"match", fuzz_match},   {"generated", fuzz_generated}, {"kiosk", fuzz_kiosk},
    {"ssh", fuzz_ssh},       {"notice", fuzz_notice},       {0},
};
