#include "games/brawl/draw/figure.h"

#include "games/brawl/actor.h"
#include "games/brawl/draw/limbs.h"
#include "games/brawl/draw/retouch.h"

#define STRIDE_COLUMNS 2
#define BLINK_TICKS 6
/* One who is knocked down reels for so long, and then flies level. */
#define REELING_TICKS 6

static bool is_winding_up(const struct actor *actor, const struct fight_move *move)
{
    return actor->doing == DOING_MOVE && actor->timer <= move->startup;
}

static bool is_holding(const struct brawl *state, const struct actor *actor)
{
    for (int i = 1; i < state->actor_count && actor == state->actors; i++)
        if (state->actors[i].doing == DOING_HELD)
            return true;
    return false;
}

static enum gesture kick_of(const struct brawl *state, const struct actor *actor,
                            const struct fight_move *move)
{
    if (is_holding(state, actor))
        return GESTURE_KNEE;
    if (actor->air_ticks || move->dash)
        return GESTURE_LOW_KICK;
    return move->both_sides ? GESTURE_SWEEP : GESTURE_HIGH_KICK;
}

static enum gesture gesture_of(const struct brawl *state, const struct actor *actor,
                               const struct fight_move *move)
{
    static const enum gesture by_limb[] = {[LIMB_NONE] = GESTURE_GRIP,
                                           [LIMB_FIST] = GESTURE_PUNCH,
                                           [LIMB_POLE] = GESTURE_SWING,
                                           [LIMB_BLADE] = GESTURE_STAB,
                                           [LIMB_WHIRL] = GESTURE_WHIRL};
    bool is_gripping = is_holding(state, actor);
    if (brawl_is_active(actor, move) && move->limb == LIMB_FOOT && !move->shot)
        return kick_of(state, actor, move);
    if (brawl_is_active(actor, move))
        return move->shot ? GESTURE_GRIP : by_limb[move->limb];
    bool is_recovering =
        actor->doing == DOING_MOVE && !is_winding_up(actor, move) && !actor->air_ticks;
    return is_gripping || is_recovering ? GESTURE_GRIP : GESTURE_NONE;
}

static enum pose pose_of(const struct actor *actor, const struct fight_move *move,
                         enum gesture gesture)
{
    if (actor->air_ticks)
        return POSE_JUMP;
    switch (actor->doing) {
    case DOING_MOVE:
        /* A kick throws the arms back, as a wind-up does. */
        return is_winding_up(actor, move) || gesture_is_kick(gesture) ? POSE_WINDUP : POSE_STRIKE;
    case DOING_HURT:
        return POSE_HURT;
    case DOING_HELD:
        return POSE_HELD;
    case DOING_FALLING:
        return actor->timer > REELING_TICKS ? POSE_FLOORED : POSE_HURT;
    case DOING_LYING:
        return POSE_FLOORED;
    case DOING_RISING:
        return actor->health ? POSE_JUMP : POSE_FLOORED;
    case DOING_NOTHING:
        break;
    }
    if (gesture == GESTURE_GRIP)
        return POSE_STRIKE;
    bool is_mid_stride = (fixed_floor(actor->x) / STRIDE_COLUMNS + actor->row) % 2;
    return (actor->vx || actor->dy) && is_mid_stride ? POSE_WALK : POSE_STAND;
}

static unsigned style_of(const struct brawl *state, const struct street *street,
                         const struct actor *actor)
{
    unsigned tint = BRAWL_STYLE_FIRST_TINT + brawl_figure(state, street, actor)->tint;
    if (actor->flash)
        return BRAWL_STYLE_STRUCK;
    if (actor == state->actors)
        return state->safe_ticks / BLINK_TICKS % 2 ? BRAWL_STYLE_WAITING : tint;
    bool is_waiting = actor->doing == DOING_NOTHING && !actor->is_committed &&
                      !street->cast.enemies[actor->kind].boss;
    bool is_beaten = actor->health == 0 && actor->doing != DOING_FALLING;
    return is_waiting || is_beaten ? BRAWL_STYLE_WAITING : tint;
}

/* Only the hero's head is a block, which tells it from the rest without colour. */
static struct pen pen_of(const struct figure *figure, unsigned style, bool is_hero)
{
    static const char head[] = {SPRITE_HEAD, '\0'};
    struct pen pen = stage_pen(style);
    pen.is_solid = true;
    pen.face = figure->head[0];
    pen.accents = is_hero ? head : NULL;
    pen.accent = BRAWL_STYLE_HERO_BAR;
    return pen;
}

static const struct frame *frame_of(const struct cast *cast, const struct figure *figure,
                                    enum pose pose)
{
    return &cast->sprites[figure->sprite.index].poses[pose];
}

static struct art art_of(const struct frame *frame)
{
    return (struct art){(const char *)frame->cells, frame->columns, frame->rows, SPRITE_COLUMNS};
}

static struct vec feet_of(const struct brawl *state, const struct street *street,
                          const struct actor *actor)
{
    fixed rows = brawl_height(state, street, actor) +
                 (actor->doing == DOING_FALLING ? FIXED(1 + actor->is_thrown) : 0);
    return vec_sub(stage_ground(actor->x, actor->row), (struct vec){0, fixed_mul(rows, STAGE_ROW)});
}

void brawl_draw_actor(struct picture *picture, const struct brawl *state,
                      const struct street *street, const struct actor *actor)
{
    const struct cast *cast = &street->cast;
    const struct figure *figure = brawl_figure(state, street, actor);
    const struct fight_move *move = &cast->moves[actor->move];
    bool is_hero = actor == state->actors;
    enum gesture gesture = gesture_of(state, actor, move);
    struct body body = {
        .frame = brawl_retouch_frame(frame_of(cast, figure, pose_of(actor, move, gesture))),
        .feet = picture_sprite_step(picture, feet_of(state, street, actor)),
        .pen = pen_of(figure, style_of(state, street, actor), is_hero && !actor->flash),
        .gesture = gesture,
        .reach = move->reach,
        .both_sides = move->both_sides && gesture != GESTURE_GRIP};
    body.pen.is_mirrored = actor->facing < 0;
    brawl_free_limb(&body);
    picture_sprite(picture, art_of(&body.frame), body.feet, &body.pen);
    brawl_draw_limb(picture, &body);
    if (is_hero && state->weapon != CAST_NONE && !brawl_is_active(actor, move) &&
        !brawl_is_down(actor))
        brawl_draw_carried(picture, &body,
                           cast->moves[cast->pickups[state->weapon].move.index].limb);
}

void brawl_draw_warning(struct picture *picture, const struct brawl *state,
                        const struct street *street, const struct actor *actor)
{
    if (!is_winding_up(actor, &street->cast.moves[actor->move]))
        return;
    int rows = frame_of(&street->cast, brawl_figure(state, street, actor), POSE_WINDUP)->rows;
    char mark[] = {theme_glyph(picture->field.theme, BRAWL_STYLE_WARNING, 0), '\0'};
    struct pen pen = stage_pen(BRAWL_STYLE_WARNING);
    picture_sprite(picture, art_of_text(mark), stage_ground(actor->x, actor->row - rows), &pen);
}

void brawl_draw_sitter(struct picture *picture, const struct cast *cast, struct sitter sitter)
{
    struct pen pen =
        pen_of(sitter.figure, BRAWL_STYLE_FIRST_TINT + sitter.figure->tint, sitter.is_hero);
    pen.is_mirrored = !sitter.is_hero;
    picture_sprite(picture, art_of(frame_of(cast, sitter.figure, POSE_STAND)), sitter.feet, &pen);
}

int brawl_figure_width(const struct cast *cast, const struct figure *figure)
{
    return frame_of(cast, figure, POSE_STAND)->columns;
}
