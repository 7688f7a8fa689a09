/* The end of a course: fireworks, its last words, and how the run went. */
#include "base/memory.h"
#include "draw/backdrop.h"
#include "ui/play/card.h"
#include "ui/playfield/particles.h"
#include "ui/screens.h"
#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

#define FIREWORK_TICKS (20 * TICKS_PER_SECOND)
#define FIREWORK_GAP 14
#define ENTER_REST_MS 700 /* longer than a held key waits to repeat */
#define STORY_COLUMNS 64
#define STORY_MOST_ROWS 5

struct ending {
    struct screen screen;
    const struct run *run;
    const struct card *card;
    struct particles particles;
    struct view view;
    int ticks;
    uint64_t last_enter; /* by the app's clock */
    bool is_calm;
};

static bool is_moving(const struct screen *screen)
{
    const struct ending *ending = (const struct ending *)screen;
    return !ending->is_calm && (ending->ticks < FIREWORK_TICKS || ending->particles.count);
}

static void on_tick(struct screen *screen, struct app *app)
{
    static const struct event_kind firework = {.name = "firework",
                                               .flourishes = FLOURISH_BLAST | FLOURISH_DEBRIS};
    struct ending *ending = (struct ending *)screen;
    struct rng *rng = &ending->particles.rng;
    ending->is_calm = app_is_calm(app);
    particles_tick(&ending->particles);
    if (ending->ticks++ % FIREWORK_GAP || ending->ticks > FIREWORK_TICKS)
        return;
    struct event event = {.kind = &firework};
    event.place.x = FIXED(rng_between(rng, 0, ending->view.field.columns));
    event.place.y = FIXED(rng_between(rng, 0, ending->view.field.rows));
    event.style = (unsigned)rng_between(rng, STYLE_LOGO_1, STYLE_LOGO_5);
    particles_spawn(&ending->particles, &event, 1, &ending->view, false);
}

static void on_key(struct screen *screen, struct app *app, struct key key)
{
    struct ending *ending = (struct ending *)screen;
    bool is_enter = key.code == KEY_CODE_ENTER || key.kind == KEY_CLICK;
    /* Not the Enter that is still held from the last card. */
    bool is_rested = app->now - ending->last_enter >= ENTER_REST_MS;
    ending->last_enter = is_enter ? app->now : ending->last_enter;
    if (key.action == ACTION_LEAVE || (is_enter && is_rested))
        app_pop(app);
}

static struct phrase count_medals(const struct store *store, const struct run *run)
{
    const struct course *course = run->course;
    int stars = records_count_stars(&store->records, course, run->attempt.segment->difficulty);
    struct phrase text =
        text_format("%zu of %zu levels cleared", progress_count_cleared(&store->progress, course),
                    course->count);
    return stars ? text_format("%s, with %d of %d stars", text.text, stars,
                               records_most_stars(course))
                 : text;
}

static void draw(struct screen *screen, struct app *app, const struct canvas *canvas,
                 struct footer *footer)
{
    struct ending *ending = (struct ending *)screen;
    const struct course_info *info = &ending->run->course->info;
    int zoom = widget_zoom(canvas);
    struct canvas page = canvas_part(
        canvas, canvas_centre(canvas, (struct extent){canvas->columns,
                                                      GAME_ROWS + BANNER_ROWS * (zoom - 1)}));
    backdrop_draw(canvas, 1);
    canvas_fill(&page,
                (struct rect){(page.columns - STORY_COLUMNS) / 2 - 1, BANNER_ROWS * zoom,
                              STORY_COLUMNS + 2, page.rows},
                ' ', STYLE_BACKGROUND);
    widget_banner(&page, 0, "THE END", (struct extent){2 * zoom + (zoom > 1), zoom});
    int row = BANNER_ROWS * zoom + 1;
    canvas_text_centred(
        &page, row++,
        text_format("%s%s%s", info->title, *info->author ? ", by " : "", info->author).text,
        STYLE_HEADING);

    struct canvas story =
        canvas_part(&page, (struct rect){(page.columns - STORY_COLUMNS) / 2, row + 1, STORY_COLUMNS,
                                         STORY_MOST_ROWS});
    row += 2 + canvas_paragraph_centred(&story, 0,
                                        *info->ending ? info->ending
                                                      : "Every level is behind you. Well played.",
                                        STYLE_TEXT);
    if (!ending->run->game->match && !ending->run->course->purpose)
        canvas_text_centred(&page, row++, count_medals(app->store, ending->run).text, STYLE_KEY);
    struct canvas rest = canvas_part(&page, (struct rect){0, row, page.columns, CARD_RUN_ROWS});
    if (board_is_for_campaign(ending->run->course))
        card_draw_run(ending->card, ending->run, &rest);

    ending->view = (struct view){.field = canvas_area(canvas), .scale = {FIXED_ONE, FIXED_ONE}};
    if (!ending->is_calm)
        particles_draw(&ending->particles, &ending->view, canvas);
    footer_add(footer, "Enter", "done");
}

static const struct theme *theme_of(const struct screen *screen)
{
    return &((const struct ending *)screen)->run->level->theme;
}

void ending_open(struct app *app, const struct run *run, const struct card *card)
{
    static const struct screen_type type = {
        .key = on_key, .draw = draw, .theme = theme_of, .is_moving = is_moving, .tick = on_tick};
    struct ending *ending = memory_zeroed(1, sizeof *ending);
    ending->screen.type = &type;
    ending->run = run;
    ending->card = card;
    ending->last_enter = app->now;
    ending->is_calm = app_is_calm(app);
    app_push(app, &ending->screen);
}
