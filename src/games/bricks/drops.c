#include "games/bricks/drops.h"

#include <assert.h>

#include "games/bricks/ball.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/paddle.h"
#include "games/bricks/score.h"

/* Frozen, since the draw of a level's first letter and the turn of the rest depend on them. A new
 * letter needs a deal of its own, which a tuning key turns on. */
#define DEALT_LETTERS "WSML"
#define DEALT_LETTER_COUNT ((int32_t)sizeof DEALT_LETTERS - 1)
/* A drop is as wide as a brick, and is caught by any part of it. */
#define DROP_REACH (BRICKS_TILE_WIDTH / 2)
#define DROP_RADIUS FIXED_HALF

static const struct event_kind drop_caught = {
    "drop_caught", {"letter"}, LOUDNESS_MINOR, FLOURISH_SPARK};

static int find_drop(const struct bricks *state, struct tile tile)
{
    struct vec centre = bricks_centre(tile);
    for (int i = 0; i < state->drop_count; i++)
        if (state->drops[i].phase == DROP_IN_BRICK &&
            vec_is_zero(vec_sub(state->drops[i].place, centre)))
            return i;
    return -1;
}

char bricks_letter_at(const struct bricks *state, struct tile tile)
{
    int index = find_drop(state, tile);
    return (char)(index < 0 ? 0 : state->drops[index].letter);
}

void bricks_hide_drops(const struct turn *turn)
{
    struct bricks *state = turn->state;
    struct rng *rng = &state->play.rng;
    int candidates[BRICKS_TILES];
    int count = 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        if (brick_is(state->codes[i], BRICK_PLAIN))
            candidates[count++] = i;

    int32_t most = state->tuning.drops.most;
    int32_t wanted = rng_between(rng, int_min(state->tuning.drops.fewest, most), most);
    assert(wanted <= BRICKS_MOST_DROPS);
    /* The letters come in turn, so that no level is all of one kind. */
    int32_t letter = rng_between(rng, 0, DEALT_LETTER_COUNT - 1);
    for (; state->drop_count < wanted && count > 0; letter++) {
        int pick = rng_between(rng, 0, --count);
        state->drops[state->drop_count++] =
            (struct drop){DROP_IN_BRICK, DEALT_LETTERS[letter % DEALT_LETTER_COUNT],
                          bricks_centre(bricks_tile(candidates[pick]))};
        candidates[pick] = candidates[count];
    }
}

void bricks_release_drop(const struct turn *turn, struct tile tile)
{
    int index = find_drop(turn->state, tile);
    if (index >= 0)
        turn->state->drops[index].phase = DROP_FALLING;
}

void bricks_lose_falling_drops(const struct turn *turn)
{
    for (int i = 0; i < turn->state->drop_count; i++)
        if (turn->state->drops[i].phase == DROP_FALLING)
            turn->state->drops[i].phase = DROP_GONE;
}

static void catch_drop(const struct turn *turn, const struct drop *drop)
{
    struct bricks *state = turn->state;
    const struct ball *ball = &state->balls[0];
    struct event event = {
        .kind = &drop_caught, .place = bricks_in_tiles(drop->place), .style = STYLE_SPARK};
    switch (drop->letter) {
    case 'W':
        event.word = "W";
        event.caption = "wide paddle";
        bricks_resize_paddle(turn, state->tuning.paddle.large);
        break;
    case 'S':
        event.word = "S";
        event.caption = "slow ball";
        state->slow_ticks = fixed_to_ticks(state->tuning.drops.slow_time);
        break;
    case 'M':
        event.word = "M";
        event.caption = "second ball";
        bricks_add_ball(turn, ball->place,
                        (struct vec){-ball->motion.velocity.x, ball->motion.velocity.y});
        break;
    default:
        assert(drop->letter == 'L');
        event.word = "L";
        bricks_add_life(turn);
        break;
    }
    events_add(turn->events, event);
}

bool bricks_move_drops(const struct turn *turn)
{
    struct bricks *state = turn->state;
    bool is_any_falling = false;
    for (int i = 0; i < state->drop_count; i++) {
        struct drop *drop = &state->drops[i];
        if (drop->phase != DROP_FALLING)
            continue;
        drop->place.y += fixed_per_tick(state->tuning.drops.speed);
        struct capsule catcher = state->paddle.shape;
        catcher.reach += DROP_REACH;
        if (capsule_overlap(&catcher, (struct circle){drop->place, DROP_RADIUS}).depth > 0) {
            drop->phase = DROP_GONE;
            catch_drop(turn, drop);
        } else if (drop->place.y > BRICKS_HEIGHT) {
            drop->phase = DROP_GONE;
        }
        is_any_falling |= drop->phase == DROP_FALLING;
    }
    return is_any_falling;
}
