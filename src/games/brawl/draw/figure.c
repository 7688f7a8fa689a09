#include "games/brawl/draw/figure.h"

#include "games/brawl/actor.h"
#include "games/brawl/draw/limbs.h"
#include "games/brawl/draw/retouch.h"
#include "games/brawl/seizure.h"

#define STRIDE_COLUMNS 2
#define BLINK_TICKS 6
/* One who is knocked down reels for so long, and then flies level. */
#define REELING_TICKS 6
#define WIDEST_STANCE 4 /* columns from its middle; beyond that is what it carries */
#define SLUMP_TICKS 18

static bool is_holding(const struct brawl *state, const struct actor *actor)
{
    return actor == state->actors ? brawl_held((struct brawl *)state) != NULL
                                  : brawl_is_captor(state, actor);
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

/* A short recovery is only the arm coming back. */
static bool is_slumped(const struct sprite *sprite, const struct actor *actor,
                       const struct fight_move *move)
{
    return sprite->is_own[POSE_SPENT] && brawl_is_spent(actor, move) &&
           move->recovery >= SLUMP_TICKS;
}

static enum gesture gesture_of(const struct brawl *state, const struct sprite *sprite,
                               const struct actor *actor, const struct fight_move *move)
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
        return move->shot                                ? GESTURE_GRIP
               : move->launch && move->limb == LIMB_FIST ? GESTURE_UPPERCUT
                                                         : by_limb[move->limb];
    bool is_recovering =
        brawl_is_spent(actor, move) && !actor->air_ticks && !is_slumped(sprite, actor, move);
    return is_gripping || is_recovering ? GESTURE_GRIP : GESTURE_NONE;
}

static enum pose pose_in_move(const struct sprite *sprite, const struct actor *actor,
                              const struct fight_move *move, enum gesture gesture)
{
    if (gesture_is_kick(gesture))
        return POSE_KICK;
    if (brawl_is_winding_up(actor, move))
        return actor->lift ? POSE_JUMP : move->leaps ? POSE_CROUCH : POSE_WINDUP;
    return is_slumped(sprite, actor, move) ? POSE_SPENT : POSE_STRIKE;
}

static enum pose pose_of(const struct sprite *sprite, const struct actor *actor,
                         const struct fight_move *move, enum gesture gesture)
{
    if (actor->air_ticks)
        return gesture_is_kick(gesture) ? POSE_FLYING : POSE_JUMP;
    switch (actor->doing) {
    case DOING_MOVE:
        return pose_in_move(sprite, actor, move, gesture);
    case DOING_HURT:
        return POSE_HURT;
    case DOING_HELD:
        return POSE_HELD;
    case DOING_FALLING:
        return actor->timer > REELING_TICKS ? POSE_FLOORED : POSE_HURT;
    case DOING_LYING:
        return POSE_FLOORED;
    case DOING_RISING:
        return actor->health ? POSE_CROUCH : POSE_FLOORED;
    case DOING_NOTHING:
        break;
    }
    if (gesture == GESTURE_GRIP)
        return POSE_STRIKE;
    bool is_mid_stride = (fixed_floor(actor->x) / STRIDE_COLUMNS + actor->row) % 2;
    return !actor->vx && !actor->dy ? POSE_STAND : is_mid_stride ? POSE_WALK : POSE_STRIDE;
}

static unsigned style_of(const struct brawl *state, const struct street *street,
                         const struct actor *actor)
{
    unsigned tint = BRAWL_STYLE_FIRST_TINT + brawl_figure(state, street, actor)->tint;
    if (actor->flash)
        return BRAWL_STYLE_STRUCK;
    if (actor == state->actors && state->has_partner)
        tint = style_of_seat(actor->seat);
    if (actor == state->actors)
        return state->hero.safe_ticks / BLINK_TICKS % 2 ? BRAWL_STYLE_WAITING : tint;
    const struct enemy *enemy = brawl_enemy(street, actor);
    bool is_waiting =
        actor->doing == DOING_NOTHING && !actor->is_committed && !enemy->boss && !enemy->aloof;
    bool is_beaten = actor->health == 0 && actor->doing != DOING_FALLING;
    return is_waiting || is_beaten ? BRAWL_STYLE_WAITING : tint;
}

/* Only the hero's head is a block, which tells it from the rest without colour. */
static struct pen pen_of(const struct figure *figure, unsigned style, bool is_hero)
{
    static const char head[] = {SPRITE_HEAD, '\0'};
    struct pen pen = stage_pen(style);
    pen.is_solid = pen.has_flesh = true;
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
    const struct sprite *sprite = &cast->sprites[figure->sprite.index];
    enum gesture gesture = gesture_of(state, sprite, actor, move);
    enum pose pose = pose_of(sprite, actor, move, gesture);
    struct body body = {
        .frame = brawl_retouch_frame(&sprite->poses[pose]),
        .feet = picture_sprite_step(picture, feet_of(state, street, actor)),
        .pen = pen_of(figure, style_of(state, street, actor), is_hero && !actor->flash),
        .gesture = gesture,
        .has_own_leg = sprite->is_own[pose] && (pose == POSE_KICK || pose == POSE_FLYING),
        .reach = move->reach,
        .both_sides = move->both_sides && gesture != GESTURE_GRIP};
    body.pen.is_mirrored = actor->facing < 0;
    if (is_hero && state->has_partner) { /* they may be of one kind, and there may be no colour */
        body.pen.face = (char)('1' + actor->seat);
        body.pen.accent = brawl_bar_style(actor->seat);
    }
    brawl_free_limb(&body);
    picture_sprite(picture, stage_art(&body.frame), body.feet, &body.pen);
    brawl_draw_limb(picture, &body);
    if (is_hero && state->hero.weapon != CAST_NONE && !brawl_is_active(actor, move) &&
        !brawl_is_down(actor))
        brawl_draw_carried(picture, &body,
                           cast->moves[cast->pickups[state->hero.weapon].move.index].limb);
}

struct vec brawl_head_of(const struct brawl *state, const struct street *street,
                         const struct actor *actor)
{
    int rows = frame_of(&street->cast, brawl_figure(state, street, actor), POSE_STAND)->rows;
    return vec_sub(feet_of(state, street, actor), (struct vec){0, rows * STAGE_ROW});
}

void brawl_draw_sitter(struct picture *picture, const struct cast *cast, struct sitter sitter)
{
    struct pen pen =
        pen_of(sitter.figure, BRAWL_STYLE_FIRST_TINT + sitter.figure->tint, sitter.is_hero);
    pen.is_mirrored = !sitter.is_hero;
    picture_sprite(picture, stage_art(frame_of(cast, sitter.figure, POSE_STAND)), sitter.feet,
                   &pen);
}

int brawl_figure_width(const struct cast *cast, const struct figure *figure)
{
    return frame_of(cast, figure, POSE_STAND)->columns;
}

int brawl_stance_width(const struct cast *cast, const struct figure *figure)
{
    const struct frame *frame = frame_of(cast, figure, POSE_STAND);
    const char *feet = frame->cells[int_max(0, frame->rows - 1)];
    int middle = (frame->columns - 1) / 2;
    int half = 0;
    for (int out = 1; out <= int_min(middle, WIDEST_STANCE); out++)
        half = feet[middle - out] > ' ' ? out : half;
    return 2 * half + 1;
}
