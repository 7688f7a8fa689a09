/* The parts of the picture that come of powers and of being shot at. */
#include "games/bricks/powers.h"
#include "base/angle.h"
#include "games/bricks/ball.h"
#include "games/bricks/draw/painter.h"
#include "games/bricks/forecast.h"
#include "games/bricks/shots.h"
#include "games/bricks/style.h"
#include "games/bricks/tiles.h"

#define AIM_LENGTH FIXED(9)
#define BOLT_LENGTH FIXED(1)
#define BLINK_TICKS 10
#define LIGHTNING_LEGS 6
#define LIGHTNING_SWING FIXED(2)

struct phrase bricks_drop_text(const struct theme *theme, char letter)
{
    unsigned style = bricks_is_gift(letter) ? BRICKS_STYLE_DROP : BRICKS_STYLE_BAD_DROP;
    return text_format("%c%c%c", theme_glyph(theme, style, 0), letter,
                       theme_glyph(theme, style, 2));
}

static void draw_floor(struct painter *painter)
{
    int32_t ticks = painter->state->power_ticks[POWER_FLOOR];
    fixed y = BRICKS_HEIGHT - FIXED_TENTHS(1);
    bool is_failing = ticks < 2 * TICKS_PER_SECOND && ticks / BLINK_TICKS % 2 &&
                      painter->state->boss_phase <= painter->level->phase_count;
    if (ticks && !is_failing)
        picture_line(&painter->picture, (struct vec){0, y}, (struct vec){BRICKS_WIDTH, y},
                     (struct brush){BRICKS_STYLE_FLOOR, 0});
}

static void draw_aim_from(struct painter *painter, fixed x)
{
    struct vec from = {x, painter->state->paddle.shape.centre.y - FIXED_ONE};
    struct vec heading = angle_direction(BRICKS_UP + bricks_aim_at(painter->state, x));
    picture_line(&painter->picture, from, vec_along(from, heading, AIM_LENGTH),
                 (struct brush){BRICKS_STYLE_AIM, BRUSH_SCENERY | BRUSH_DOTTED});
}

/* Where a held ball will go; or for a free paddle the next to land on it, or else its middle. */
static void draw_aim(struct painter *painter)
{
    const struct bricks *state = painter->state;
    bool steers = bricks_flies_and_aims(state, painter->level);
    for (const struct ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        if (ball->caught_ticks || (ball->is_held && steers))
            draw_aim_from(painter, ball->place.x);
    if (!steers || bricks_has_held_ball(state))
        return;
    fixed middle = state->paddle.shape.centre.x;
    struct landing landing = bricks_forecast_landing(state, painter->level);
    bool lands =
        landing.is_known && int_abs(landing.x - middle) < bricks_paddle_width(&state->paddle) / 2;
    draw_aim_from(painter, lands ? landing.x : middle);
}

static void draw_lightning(struct painter *painter)
{
    const struct bricks *state = painter->state;
    if (vec_is_zero(state->strike) || state->ticks_since_strike >= BRICKS_STRIKE_TICKS ||
        state->play.outcome != OUTCOME_PLAYING)
        return;
    struct vec from = state->paddle.shape.centre;
    struct vec stride = vec_scale(vec_sub(state->strike, from), FIXED_ONE / LIGHTNING_LEGS);
    struct vec last = from;
    for (int leg = 1; leg <= LIGHTNING_LEGS; leg++) {
        struct vec next = vec_along(from, stride, FIXED(leg));
        next.x += leg == LIGHTNING_LEGS ? 0 : leg % 2 ? LIGHTNING_SWING : -LIGHTNING_SWING;
        picture_line(&painter->picture, last, next,
                     (struct brush){BRICKS_STYLE_LIGHTNING, BRUSH_SCENERY});
        last = next;
    }
}

void bricks_draw_aids(struct painter *painter)
{
    draw_floor(painter);
    if (painter->scene->framing != FRAMING_WHOLE && !painter->scene->dying)
        draw_aim(painter);
    draw_lightning(painter);
}

static void draw_beam(struct painter *painter, const struct shot *beam)
{
    struct box box = bricks_beam_box(beam);
    if (beam->ticks < 0) {
        picture_box(&painter->picture, box, (struct brush){BRICKS_STYLE_BEAM, BRUSH_VITAL});
        return;
    }
    for (fixed x = box.min.x; x <= box.max.x; x += 2 * BRICKS_BEAM_RADIUS)
        picture_line(&painter->picture, (struct vec){x, box.min.y}, (struct vec){x, box.max.y},
                     (struct brush){STYLE_DANGER, BRUSH_SCENERY});
    if (beam->ticks / BLINK_TICKS % 2)
        picture_text(&painter->picture,
                     (struct vec){beam->place.x, BRICKS_HEIGHT - 3 * BRICKS_TILE_HEIGHT}, "!",
                     (struct brush){BRICKS_STYLE_SHOT, 0});
}

void bricks_draw_shots(struct painter *painter)
{
    const struct bricks *state = painter->state;
    for (const struct shot *shot = state->shots; shot < state->shots + state->shot_count; shot++) {
        if (shot->kind == SHOT_BEAM) {
            draw_beam(painter, shot);
        } else if (shot->kind == SHOT_BOLT) {
            picture_line(&painter->picture, shot->place,
                         vec_along(shot->place, vec_unit(shot->velocity), -BOLT_LENGTH),
                         (struct brush){BRICKS_STYLE_BOLT, BRUSH_SCENERY});
        } else {
            struct phrase text =
                text_format("%s", painter->picture.field.theme->styles[BRICKS_STYLE_SHOT].glyphs);
            picture_disc(&painter->picture, (struct circle){shot->place, BRICKS_PELLET_RADIUS},
                         (struct brush){BRICKS_STYLE_SHOT, BRUSH_VITAL});
            picture_text(&painter->picture, shot->place, text.text,
                         (struct brush){BRICKS_STYLE_SHOT, 0});
        }
    }
}
