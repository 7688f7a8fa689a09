#include "games/bee/draw/race.h"

#include "base/number.h"
#include "games/bee/draw/field.h"
#include "games/bee/draw/framing.h"
#include "games/bee/draw/hud.h"
#include "games/bee/duo/state.h"
#include "games/bee/style.h"

#define NAMES_COLUMNS 28
#define TRACK_COLUMNS 36
#define GUTTER_COLUMNS 2
#define HURRY_TICKS (20 * TICKS_PER_SECOND) /* from then on the clock counts down */

/* "|---2--1-------@". Where both would have one cell, the one behind gives way. */
static void draw_track(const struct bee_race *race, const struct canvas *line, int column)
{
    int behind = race_leader(race) == 1 ? 0 : 1;
    int places[SEATS];
    for (int seat = 0; seat < SEATS; seat++)
        places[seat] = 2 + race_progress(race, seat, TRACK_COLUMNS - 3);
    places[behind] -= places[0] == places[1];
    canvas_fill(line, (struct rect){column, 0, TRACK_COLUMNS, 1}, '-', STYLE_QUIET);
    canvas_put(line, column, 0, '|', STYLE_QUIET);
    canvas_put(line, column + TRACK_COLUMNS - 1, 0, '@', BEE_STYLE_GOAL);
    for (int seat = 0; seat < SEATS; seat++)
        canvas_put(line, column + places[seat], 0, '1' + seat, style_of_seat(seat));
}

static void draw_heading(const struct bee_race *race, const struct scene *scene,
                         const struct canvas *canvas, int row)
{
    struct rect page = canvas_centre(canvas, (struct extent){GAME_COLUMNS, 1});
    struct canvas line = canvas_part(canvas, (struct rect){page.column, row, page.columns, 1});
    struct canvas names = canvas_part(&line, (struct rect){1, 0, NAMES_COLUMNS, 1});
    struct scene titled = *scene;
    titled.course = "";
    bee_draw_names(&names, &titled);
    draw_track(race, &line, NAMES_COLUMNS + 2);
    bool is_late = race_ticks_left(race) < HURRY_TICKS;
    uint32_t ticks = is_late ? (uint32_t)race_ticks_left(race) : race->play.tick;
    int column = canvas_text(&line, NAMES_COLUMNS + TRACK_COLUMNS + 4, 0,
                             is_late ? "Left " : "Time ", STYLE_QUIET);
    canvas_text(&line, column, 0, number_format_seconds(ticks).text,
                is_late ? STYLE_DANGER : STYLE_VALUE);
}

static struct phrase label_of(const struct scene *scene, int seat)
{
    return text_format(" P%d %s ", seat + 1, scene->names[seat]);
}

/* They lie over the field's first row, as one player's tallies do. */
static void draw_standing(const struct bee_race *race, const struct painter *painter, int seat,
                          const struct canvas *canvas)
{
    const struct racer *racer = &race->racers[seat];
    struct rect field = painter->view.field;
    struct canvas line =
        canvas_part(canvas, (struct rect){field.column, field.row, field.columns, 1});
    if (painter->scene->seat != SEAT_NEITHER) {
        struct phrase rival =
            text_format(" against%s", label_of(painter->scene, seat_rival(seat)).text);
        canvas_text(&line, line.columns - text_width(rival.text) - 1, 0, rival.text,
                    style_of_seat(seat_rival(seat)));
    }
    int column = canvas_text(&line, 1, 0, label_of(painter->scene, seat).text, style_of_seat(seat));
    column = bee_draw_needs(&racer->bee, painter->level, &line, column);
    if (racer->bee.recovery.daze_ticks)
        canvas_text(&line, column, 0, " crashed! ", STYLE_DANGER);
    else if (racer->dash_ticks || racer->is_towed)
        canvas_text(&line, column, 0, racer->dash_ticks ? " dash! " : " slipstream ", STYLE_GOOD);
}

static struct view draw_world(const struct bee_race *race, const struct bee_level *level,
                              const struct scene *scene, int seat, const struct canvas *canvas)
{
    const struct racer *racer = &race->racers[seat];
    const struct bee *other = &race->racers[seat_rival(seat)].bee;
    struct rival rival = {other->place, seat_rival(seat), other->fate != FATE_NONE};
    struct painter painter;
    painter.state = &racer->bee;
    painter.level = level;
    painter.scene = scene;
    painter.rival = &rival;
    painter.view = bee_frame(&racer->bee, level, scene, canvas);
    if (!scene->camera && !scene->opening)
        bee_centre_view(&painter.view, level, racer->gaze);
    bee_draw_field(&painter, canvas);
    if (scene->framing == FRAMING_PLAY)
        draw_standing(race, &painter, seat, canvas);
    return painter.view;
}

/* Returns the first seat's view. The scene has one camera, so neither half uses it. */
static struct view draw_both_worlds(const struct bee_race *race, const struct bee_level *level,
                                    const struct scene *scene, const struct canvas *canvas)
{
    int width = int_max(1, (canvas->columns - GUTTER_COLUMNS) / SEATS);
    struct scene shared = *scene;
    struct view views[SEATS];
    shared.camera = NULL;
    for (int seat = 0; seat < SEATS; seat++) {
        struct canvas half = canvas_part(
            canvas, (struct rect){seat * (width + GUTTER_COLUMNS), 0, width, canvas->rows});
        views[seat] = draw_world(race, level, &shared, seat, &half);
    }
    canvas_fill(canvas,
                (struct rect){width, views[0].field.row, GUTTER_COLUMNS, views[0].field.rows}, '|',
                STYLE_FRAME);
    views[0].trail_count = 0; /* they would show in one half only */
    return views[0];
}

/* Until the start, under the field or over its last row. */
static void draw_hint(const struct scene *scene, const struct canvas *canvas, struct rect field)
{
    int row = int_min(field.row + field.rows, canvas->rows - 1);
    canvas_text_centred(canvas, row, text_shorten(scene->info->description, canvas->columns).text,
                        STYLE_QUIET);
}

struct view bee_race_draw(const void *state, const void *level, const struct scene *scene,
                          const struct canvas *canvas)
{
    bool is_split = scene->seat == SEAT_NEITHER && scene->framing == FRAMING_PLAY;
    struct view view = is_split ? draw_both_worlds(state, level, scene, canvas)
                                : draw_world(state, level, scene, int_max(scene->seat, 0), canvas);
    if (scene->framing == FRAMING_PLAY)
        draw_heading(state, scene, canvas, view.field.row - 1);
    if (scene->framing == FRAMING_PLAY && ((const struct play *)state)->tick == 0)
        draw_hint(scene, canvas, view.field);
    return view;
}
