#include "games/brawl/draw/things.h"

#include "games/brawl/draw/retouch.h"
#include "games/brawl/shots.h"

#define CRATE_ROWS 2
/* It leaves the hand at the height of a shoulder. */
#define SHOT_ROWS 2
#define ROLL_COLUMNS 3
/* What drops on a place is seen for this long, and falls by a row in so many ticks. */
#define DROP_TICKS 24
#define DROP_TICKS_A_ROW 2

static void draw_prop(struct picture *picture, const struct frame *frame, struct vec feet,
                      struct pen pen)
{
    pen.is_solid = pen.has_flesh = true;
    picture_sprite(picture, stage_art(frame), feet, &pen);
}

void brawl_draw_item(struct picture *picture, const struct cast *cast, const struct item *item)
{
    const struct pickup *pickup = &cast->pickups[item->pickup];
    struct pen pen = stage_pen(BRAWL_STYLE_FIRST_PICKUP + pickup->kind);
    struct art art = art_of_text(brawl_retouch_text(pickup->look));
    if (pickup->sprite.index != CAST_NONE) {
        draw_prop(picture, &cast->sprites[pickup->sprite.index].poses[POSE_STAND],
                  stage_ground(item->x, item->row), pen);
        return;
    }
    pen.is_solid = pickup->kind == PICKUP_WEAPON || pickup->kind == PICKUP_FOOD;
    if (pickup->kind == PICKUP_CRATE)
        art.rows = CRATE_ROWS;
    picture_sprite(picture, art, stage_ground(item->x, item->row), &pen);
}

/* That of the weapon with that move, or else of what the move is made with. */
static const char *look_of_shot(const struct cast *cast, int move)
{
    for (int i = 0; i < cast->counts[CAST_PICKUPS]; i++)
        if (cast->pickups[i].kind == PICKUP_WEAPON && cast->pickups[i].move.index == move)
            return brawl_retouch_text(cast->pickups[i].look);
    enum limb limb = cast->moves[move].limb;
    return limb == LIMB_BLADE ? RETOUCHED_KNIFE : limb == LIMB_POLE ? RETOUCHED_PIPE : "(*)";
}

/* It runs along the floor. One that is longer than its art is several of that in a row. */
static void draw_large_shot(struct picture *picture, const struct cast *cast,
                            const struct shot *shot)
{
    const struct fight_move *move = &cast->moves[shot->move];
    const struct frame *frame =
        &cast->sprites[move->sprite.index]
             .poses[fixed_floor(shot->x) / ROLL_COLUMNS % 2 ? POSE_WALK : POSE_STAND];
    int count = int_max(1, 2 * brawl_shot_reach(move) / int_max(frame->columns, 1));
    struct pen pen = stage_pen(BRAWL_STYLE_HAZARD);
    pen.is_mirrored = shot->vx < 0;
    for (int i = 0; i < count; i++)
        draw_prop(picture, frame,
                  stage_ground(shot->x + FIXED(frame->columns) * (2 * i + 1 - count) / 2,
                               brawl_shot_row(cast, shot)),
                  pen);
}

int brawl_shot_row(const struct cast *cast, const struct shot *shot)
{
    const struct fight_move *move = &cast->moves[shot->move];
    return shot->row + (move->sprite.index != CAST_NONE ? move->depth / 2 : 0);
}

void brawl_draw_blast(struct picture *picture, const struct cast *cast, const struct blast *blast)
{
    const struct fight_move *move = &cast->moves[blast->move];
    if (move->sprite.index == CAST_NONE || move->shot)
        return;
    const struct sprite *sprite = &cast->sprites[move->sprite.index];
    int32_t left = int_max(0, move->startup + 1 - blast->timer);
    struct vec feet = stage_ground(blast->x, blast->row - left / DROP_TICKS_A_ROW);
    if (!left || (sprite->is_own[POSE_JUMP] && left < DROP_TICKS))
        draw_prop(picture, &sprite->poses[left ? POSE_JUMP : POSE_STAND], feet,
                  stage_pen(BRAWL_STYLE_HAZARD));
}

void brawl_draw_shot(struct picture *picture, const struct cast *cast, const struct shot *shot)
{
    if (cast->moves[shot->move].sprite.index != CAST_NONE) {
        draw_large_shot(picture, cast, shot);
        return;
    }
    struct pen pen = stage_pen(BRAWL_STYLE_LIMB);
    pen.is_solid = true;
    pen.is_mirrored = shot->vx < 0;
    picture_sprite(picture, art_of_text(look_of_shot(cast, shot->move)),
                   stage_ground(shot->x, shot->row - SHOT_ROWS), &pen);
}
