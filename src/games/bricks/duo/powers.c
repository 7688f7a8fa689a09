#include "games/bricks/duo/powers.h"

#include "base/angle.h"
#include "games/bricks/ball.h"
#include "games/bricks/duo/mirror.h"
#include "games/bricks/powers.h"

#define VOLLEY_ANGLE FIXED(18)
#define VOLLEY_TICKS (2 * TICKS_PER_SECOND) /* of piercing: enough to get through the wall */
#define ZAPPED_TICKS (3 * TICKS_PER_SECOND)

static const struct event_kind zapped = {"zapped", {NULL}, LOUDNESS_MINOR, FLOURISH_SPARK};

/* Balls that only rebounded off the wall would be a threat to the catcher, so these pierce it. */
static void fire_volley(const struct duel_turn *turn)
{
    struct bricks *side = turn->own.state;
    struct vec from = vec_sub(side->paddle.shape.centre, (struct vec){0, FIXED_ONE});
    int way = from.x < BRICKS_WIDTH / 2 ? 1 : -1;
    for (int i = 0; i < 2 && bricks_duel_count_balls(turn->duel) < DUEL_MOST_BALLS; i++) {
        struct vec heading = angle_direction(BRICKS_UP + (i ? -way : way) * VOLLEY_ANGLE);
        bricks_add_ball(&turn->own, from, vec_scale(heading, side->rail_speed));
        side->balls[side->ball_count - 1].smash_ticks = VOLLEY_TICKS;
    }
}

static void announce(const struct turn *own, char letter, struct vec place, const char *caption)
{
    events_add(own->events, (struct event){.kind = &bricks_drop_caught,
                                           .place = bricks_in_tiles(place),
                                           .word = bricks_find_drop_kind(letter)->word,
                                           .caption = caption,
                                           .style = STYLE_SPARK});
}

void bricks_duel_take_drop(const struct turn *own, char letter, struct vec place)
{
    const struct duel_turn *turn = (const struct duel_turn *)own;
    struct turn rival = {&turn->duel->sides[seat_rival(turn->seat)], own->level, own->events};
    turn->duel->records[turn->seat].catches++;
    if (letter == 'T') {
        fire_volley(turn);
        announce(own, letter, place, "volley");
    } else if (bricks_is_gift(letter)) {
        bricks_take_drop(own, letter, place);
    } else {
        /* The event is in this side's terms, and shows at the victim's paddle. */
        bricks_take_drop(&rival, letter, bricks_flip_place(rival.state->paddle.shape.centre));
    }
}

void bricks_duel_land_bolts(const struct duel_turn *turn)
{
    struct bricks *side = turn->own.state;
    struct paddle *target = &turn->duel->sides[seat_rival(turn->seat)].paddle;
    for (const struct shot *shot = side->shots; shot < side->shots + side->shot_count; shot++) {
        struct circle bolt = {bricks_flip_place(shot->place), FIXED_HALF};
        bool is_narrow = target->size_ticks && target->size < FIXED_ONE;
        if (shot->kind != SHOT_BOLT || is_narrow ||
            capsule_overlap(&target->shape, bolt).depth <= 0)
            continue;
        target->size = side->tuning.paddle.small;
        target->size_ticks = ZAPPED_TICKS;
        events_add(turn->own.events, (struct event){.kind = &zapped,
                                                    .place = bricks_in_tiles(shot->place),
                                                    .caption = "zapped",
                                                    .style = STYLE_DANGER});
    }
}
