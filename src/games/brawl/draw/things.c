#include "games/brawl/draw/things.h"

#include "games/brawl/draw/retouch.h"

#define CRATE_ROWS 2
/* It leaves the hand at the height of a shoulder. */
#define SHOT_ROWS 2

void brawl_draw_item(struct picture *picture, const struct cast *cast, const struct item *item)
{
    const struct pickup *pickup = &cast->pickups[item->pickup];
    struct pen pen = stage_pen(BRAWL_STYLE_FIRST_PICKUP + pickup->kind);
    struct art art = art_of_text(brawl_retouch_text(pickup->look));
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

void brawl_draw_shot(struct picture *picture, const struct cast *cast, const struct shot *shot)
{
    struct pen pen = stage_pen(BRAWL_STYLE_LIMB);
    pen.is_solid = true;
    pen.is_mirrored = shot->vx < 0;
    picture_sprite(picture, art_of_text(look_of_shot(cast, shot->move)),
                   stage_ground(shot->x, shot->row - SHOT_ROWS), &pen);
}
