#include "games/bricks/drops.h"

#include <assert.h>
#include <string.h>

#include "games/bricks/catalogue.h"
#include "games/bricks/powers.h"

/* Frozen, since the draw of a level's first letter and the turn of the rest depend on them. */
#define DEALT_LETTERS "WSML"
#define DEALT_LETTER_COUNT ((int32_t)sizeof DEALT_LETTERS - 1)
/* A drop is as wide as a brick, and is caught by any part of it. */
#define DROP_REACH (BRICKS_TILE_WIDTH / 2)
#define DROP_RADIUS FIXED_HALF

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
    return (char)(index < 0 ? state->letters[bricks_index(tile)] : state->drops[index].letter);
}

void bricks_hide_drops(const struct turn *turn)
{
    struct bricks *state = turn->state;
    struct rng *rng = &state->play.rng;
    int candidates[BRICKS_TILES];
    int count = 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        if (brick_is(state->codes[i], BRICK_PLAIN) && !state->letters[i])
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

/* A draw runs through them in this order. */
static const char letters_of_deal[] = "WSTZFCB$LNR";

int32_t bricks_shares_of(const struct bricks_tuning *tuning, char letter)
{
    const int32_t shares[] = {tuning->deal.wide,   tuning->deal.slow, tuning->deal.triple,
                              tuning->deal.laser,  tuning->deal.fire, tuning->deal.catch,
                              tuning->deal.floor,  tuning->deal.coin, tuning->deal.life,
                              tuning->deal.narrow, tuning->deal.rush};
    const char *found = strchr(letters_of_deal, letter);
    return found && tuning->drops.every ? shares[found - letters_of_deal] : 0;
}

/* More balls would be wasted on a full field. */
static int32_t shares_now(const struct bricks *state, char letter)
{
    bool is_wasted = letter == 'T' && state->ball_count > BRICKS_MOST_BALLS / 2;
    return is_wasted ? 0 : bricks_shares_of(&state->tuning, letter);
}

/* 0 if the tuning gives none a chance. */
static char deal_letter(struct bricks *state)
{
    int32_t total = 0;
    for (const char *letter = letters_of_deal; *letter; letter++)
        total += shares_now(state, *letter);
    int32_t pick = rng_between(&state->play.rng, 0, total - 1);
    for (const char *letter = letters_of_deal; *letter; letter++)
        if ((pick -= shares_now(state, *letter)) < 0)
            return *letter;
    return 0;
}

void bricks_let_fall(struct bricks *state, char letter, struct vec place)
{
    int index = 0;
    while (index < state->drop_count && state->drops[index].phase != DROP_GONE)
        index++;
    if (!letter || index == BRICKS_DROP_ROOM)
        return;
    state->drops[index] = (struct drop){DROP_FALLING, letter, place};
    state->drop_count = int_max(state->drop_count, index + 1);
    if (bricks_is_gift(letter) && letter != '$')
        state->ticks_since_drop = 0;
}

void bricks_offer_drop(struct bricks *state, struct vec place)
{
    fixed every = state->tuning.drops.every;
    if (!every || state->ticks_since_drop < fixed_to_ticks(every))
        return;
    /* A gift follows soon on one that is to be dodged. */
    state->ticks_since_drop = fixed_to_ticks(every) / 2;
    bricks_let_fall(state, deal_letter(state), place);
}

void bricks_release_drop(const struct turn *turn, struct tile tile)
{
    struct bricks *state = turn->state;
    char *placed = &state->letters[bricks_index(tile)];
    int index = find_drop(state, tile);
    if (index >= 0)
        state->drops[index].phase = DROP_FALLING;
    else if (*placed)
        bricks_let_fall(state, *placed, bricks_centre(tile));
    else
        bricks_offer_drop(state, bricks_centre(tile));
    *placed = 0;
}

void bricks_lose_falling_drops(const struct turn *turn)
{
    for (int i = 0; i < turn->state->drop_count; i++)
        if (turn->state->drops[i].phase == DROP_FALLING)
            turn->state->drops[i].phase = DROP_GONE;
}

bool bricks_move_drops(const struct turn *turn, drop_taker *take)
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
            take(turn, drop->letter, drop->place);
        } else if (drop->place.y > BRICKS_HEIGHT) {
            drop->phase = DROP_GONE;
        }
        is_any_falling |= drop->phase == DROP_FALLING;
    }
    return is_any_falling;
}
