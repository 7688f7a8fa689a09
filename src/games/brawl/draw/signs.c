#include "games/brawl/draw/signs.h"

#include "draw/panel.h"
#include "games/brawl/camera.h"
#include "games/brawl/partner.h"
#include "games/brawl/scoring.h"
#include "games/brawl/style.h"

#define BLINK_TICKS 18
#define STORY_COLUMNS 50
#define STORY_MARGIN 3 /* to its right, unless a second hero needs the room */
#define LEAST_COMBO 3
#define COMBO_BAR_COLUMNS 6

static void draw_way_on(const struct canvas *field, int horizon, const struct brawl *state,
                        const struct street *street)
{
    bool is_lit =
        state->go_ticks ? state->go_ticks / BLINK_TICKS % 2 == 0 : state->actor_count == 1;
    if (is_lit && state->next_wave < street->wave_count)
        canvas_text_right(field, horizon - 2, "  GO >  ",
                          state->go_ticks ? STYLE_SELECTED : STYLE_HEADING);
}

static void draw_next_wave(const struct canvas *field, int horizon, const struct brawl *state,
                           const struct street *street)
{
    if (state->actor_count == 1 && state->next_wave < street->wave_count)
        canvas_text_centred(
            field, horizon - 2,
            text_format("   W A V E   %d   ", brawl_wave_number(state, state->next_wave + 1)).text,
            STYLE_SELECTED);
}

static bool is_boss_beaten(const struct brawl *state, const struct street *street)
{
    for (int i = 1; i < state->actor_count; i++)
        if (brawl_enemy(street, &state->actors[i])->boss && state->actors[i].health == 0)
            return true;
    return false;
}

/* Under the row of the combo, and clear of the fighters. */
static void draw_knockout(const struct canvas *field)
{
    static const char *const rows[] = {"               ", "   K . O . !   ", "               "};
    for (int i = 0; i < (int)COUNT_OF(rows); i++)
        canvas_text_centred(field, 1 + i, rows[i], STYLE_SELECTED);
}

/* It stands ahead of the hero until the first step, and so holds nobody up. */
static void draw_story(const struct canvas *field, int horizon, const struct street *street,
                       int margin)
{
    struct canvas draft = canvas_new((struct extent){STORY_COLUMNS, field->rows});
    draft.theme = field->theme;
    int rows = canvas_paragraph(&draft, 0, street->story, STYLE_TEXT);
    canvas_free(&draft);
    struct rect box = {int_max(0, field->columns - STORY_COLUMNS - 4 - margin),
                       int_max(0, int_min(horizon + 1, field->rows - rows - 2)), STORY_COLUMNS + 4,
                       rows + 2};
    canvas_fill(field, box, ' ', STYLE_TEXT);
    canvas_frame(field, box, STYLE_FRAME);
    struct canvas inside =
        canvas_part(field, (struct rect){box.column + 2, box.row + 1, STORY_COLUMNS, rows});
    canvas_paragraph(&inside, 0, street->story, STYLE_TEXT);
}

static void draw_cry(const struct canvas *field, const struct enemy *enemy)
{
    struct phrase name = text_format(" %s ", enemy->figure.name);
    struct phrase cry = text_format(" \"%s\" ", enemy->cry);
    int column = int_max(0, field->columns - text_width(name.text) - text_width(cry.text)) / 2;
    canvas_fill(field, (struct rect){0, 0, field->columns, 1}, ' ', STYLE_TEXT);
    canvas_text(field, canvas_text(field, column, 0, name.text, BRAWL_STYLE_ENEMY_BAR), 0, cry.text,
                STYLE_HEADING);
}

static void draw_combo(const struct canvas *field, const struct brawl *state)
{
    int32_t multiplier = brawl_multiplier(state);
    int column =
        canvas_text(field, 0, 0, text_format(" %d hits ", state->tally.combo).text, STYLE_HEADING);
    if (multiplier > 1)
        column =
            canvas_text(field, column, 0, text_format(" x%d ", multiplier).text, STYLE_SELECTED);
    canvas_fill(field, (struct rect){column, 0, COMBO_BAR_COLUMNS + 2, 1}, ' ', STYLE_TEXT);
    panel_draw_bar(field, (struct rect){column + 1, 0, COMBO_BAR_COLUMNS, 1},
                   state->tally.combo_ticks,
                   int_max(state->tuning.combo.window, state->tally.combo_ticks), STYLE_GAUGE);
}

static bool is_at_start(const struct brawl *state, const struct street *street)
{
    if (state->next_wave > 0)
        return false;
    /* A start at either end of the street is moved in to where a hero may stand. */
    fixed margin = brawl_hero_margin(state, street);
    fixed first = int_clamp(street->start_x, margin, FIXED(street->length) - margin);
    if (!state->has_partner)
        return state->actors->x == first;
    fixed second = brawl_keep_in_pen(state, street, first + BRAWL_PARTNER_START);
    return state->actors->x + state->partner.actor.x == first + second;
}

void brawl_draw_signs(const struct canvas *field, int horizon, const struct brawl *state,
                      const struct street *street, const struct scene *scene)
{
    if (state->tuning.survival.wave)
        draw_next_wave(field, horizon, state, street);
    if (!state->tuning.survival.wave || state->next_wave == 0)
        draw_way_on(field, horizon, state, street);
    if (*street->story && !scene->is_covered && is_at_start(state, street))
        draw_story(field, horizon, street, state->has_partner ? 0 : STORY_MARGIN);
    if (is_boss_beaten(state, street))
        draw_knockout(field);
    if (state->cry.ticks)
        draw_cry(field, &street->cast.enemies[state->cry.kind]);
    else if (state->tally.combo >= LEAST_COMBO)
        draw_combo(field, state);
}
