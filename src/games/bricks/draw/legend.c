#include "games/bricks/draw/legend.h"

#include "draw/panel.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/draw/brick.h"
#include "games/bricks/style.h"

#define LEGEND_PAGE_TICKS (4 * TICKS_PER_SECOND)

static struct phrase describe_gravity(struct vec gravity)
{
    struct phrase text = {""};
    if (gravity.y)
        text = text_format("%c%d", gravity.y > 0 ? 'v' : '^',
                           int_max(1, fixed_round(int_abs(gravity.y))));
    if (gravity.x)
        text = text_format("%s %c%d", text.text, gravity.x > 0 ? '>' : '<',
                           int_max(1, fixed_round(int_abs(gravity.x))));
    return vec_is_zero(gravity) ? text_format("none") : text;
}

static void draw_effects(struct panel *panel, const struct bricks *state)
{
    const struct bricks_tuning *tuning = &state->tuning;
    if (state->paddle.size_ticks)
        panel_gauge(panel, state->paddle.size < FIXED_ONE ? "Short" : "Wide",
                    state->paddle.size_ticks, fixed_to_ticks(tuning->paddle.size_time));
    if (state->hourglass_ticks)
        panel_gauge(panel, "Time", state->hourglass_ticks, fixed_to_ticks(tuning->hourglass.time));
    if (state->multiplier > 1)
        panel_value(panel, "Points", text_format("x%d", state->multiplier).text, STYLE_GOOD);
    if (state->ball_size)
        panel_value(panel, "Ball", state->ball_size < 0 ? "small" : "large", STYLE_GOOD);
    if (state->paddle.tilt)
        panel_value(panel, "Tilt",
                    text_format("%c %d", state->paddle.tilt < 0 ? '/' : '\\',
                                fixed_round(int_abs(state->paddle.tilt)))
                        .text,
                    STYLE_VALUE);
    if (state->slow_ticks)
        panel_gauge(panel, "Slow", state->slow_ticks, fixed_to_ticks(tuning->drops.slow_time));
}

/* One line of the legend: a brick's code, or a drop's letter. */
struct entry {
    uint8_t code;
    char letter;
    const char *text;
};

/* Plain bricks come last, and only into room that is left over. */
static int list_entries(const struct bricks *state, struct entry *entries, int room)
{
    static const struct entry letters[] = {{0, 'W', "wide paddle"},
                                           {0, 'S', "slow ball"},
                                           {0, 'M', "second ball"},
                                           {0, 'L', "extra life"}};
    bool is_present[BRICK_CODES] = {false};
    for (int i = 0; i < BRICKS_TILES; i++)
        is_present[state->codes[i]] = true;
    int count = 0;
    for (uint8_t code = 0; code < BRICK_CODES; code++)
        /* The arrows speak for themselves once one of their kind is explained. */
        if (is_present[code] && !brick_is(code, BRICK_PLAIN) && brick_catalogue[code].legend &&
            !(count && brick_catalogue[code].effect == EFFECT_PUSH &&
              text_equals_nocase(entries[count - 1].text, brick_catalogue[code].legend)))
            entries[count++] = (struct entry){code, 0, brick_catalogue[code].legend};
    for (size_t i = 0; i < COUNT_OF(letters); i++) {
        bool is_left = false;
        for (int j = 0; j < state->drop_count; j++)
            is_left |=
                state->drops[j].phase != DROP_GONE && state->drops[j].letter == letters[i].letter;
        if (is_left)
            entries[count++] = letters[i];
    }
    for (uint8_t code = 0; code < BRICK_CODES && count < room; code++)
        if (is_present[code] && brick_is(code, BRICK_PLAIN) && brick_catalogue[code].legend)
            entries[count++] = (struct entry){code, 0, brick_catalogue[code].legend};
    return count;
}

/* It stands at the foot of the panel, and turns pages if it is longer than the room left. */
static void draw_legend(const struct panel *panel, const struct bricks *state)
{
    struct entry entries[BRICK_CODES];
    int room = panel->canvas.rows - panel->row - 1;
    int count = list_entries(state, entries, room);
    room = int_min(count, room);
    if (room <= 0)
        return;
    int pages = (count + room - 1) / room;
    int first = (int)(state->play.tick / LEGEND_PAGE_TICKS % (uint32_t)pages) * room;
    for (int i = 0; i < room && first + i < count; i++) {
        const struct entry *entry = &entries[first + i];
        int row = panel->canvas.rows - room + i;
        if (entry->code) {
            bricks_draw_brick(&panel->canvas, (struct rect){0, row, 3, 1}, entry->code);
        } else {
            canvas_stretch(&panel->canvas, 0, row, 3, BRICKS_STYLE_DROP);
            canvas_put(&panel->canvas, 1, row, entry->letter, BRICKS_STYLE_DROP);
        }
        canvas_text(&panel->canvas, 4, row, entry->text, STYLE_QUIET);
    }
}

void bricks_draw_panel(const struct bricks *state, const struct scene *scene,
                       const struct canvas *canvas, struct rect area)
{
    struct panel panel = panel_start(canvas, area, scene);
    panel_scores(&panel, &state->play, scene);
    panel_lives(&panel, &state->play);
    panel_value(&panel, "Bricks", text_format("%d", state->required_left).text, STYLE_TEXT);
    panel_value(&panel, "Gravity", describe_gravity(state->gravity).text,
                vec_is_zero(state->gravity) ? STYLE_TEXT : STYLE_VALUE);
    draw_effects(&panel, state);
    draw_legend(&panel, state);
}
