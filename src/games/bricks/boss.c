#include "games/bricks/boss.h"

#include "games/bricks/brick.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/hazards.h"
#include "games/bricks/shots.h"
#include "games/bricks/tiles.h"

#define SPREAD_ANGLE FIXED(32)
#define RAIN_DROPS 3
#define RECOVERY_TICKS TICKS_PER_SECOND /* in which it takes no harm, as a phase begins */
#define DYING_TICKS_A_TILE 5
#define SHEDDING_TICKS_A_ROW 3

static const struct event_kind phase_began = {
    "boss_phase", {"phase"}, LOUDNESS_IMPORTANT, FLOURISH_BLAST | FLOURISH_SHAKE};
static const struct event_kind beaten = {
    "boss_beaten", {NULL}, LOUDNESS_IMPORTANT, FLOURISH_BLAST | FLOURISH_SHAKE};
static const struct event_kind attacked = {"boss_attack", {NULL}, LOUDNESS_MINOR, FLOURISH_SPARK};

void bricks_wake_boss(const struct turn *turn)
{
    turn->state->boss_health = turn->level->boss_health;
    turn->state->boss_phase = turn->level->boss_health > 0;
}

/* One of its cores, by chance. */
static struct tile pick_core(struct bricks *state)
{
    int cores[BRICKS_TILES];
    int count = 0;
    cores[0] = 0;
    for (int i = 0; i < BRICKS_TILES; i++)
        if (state->codes[i] == BRICK_CORE)
            cores[count++] = i;
    return bricks_tile(cores[rng_between(&state->play.rng, 0, count - 1)]);
}

static void announce(const struct turn *turn, const struct event_kind *kind, struct tile tile,
                     const char *caption)
{
    events_add(turn->events, (struct event){.kind = kind,
                                            .place = bricks_in_tiles(bricks_centre(tile)),
                                            .values = {turn->state->boss_phase},
                                            .caption = caption,
                                            .style = STYLE_DANGER});
}

/* One pellet in each of as many strips of the field. */
static void rain(struct bricks *state, fixed y)
{
    for (int i = 0; i < RAIN_DROPS; i++) {
        fixed x =
            (i * BRICKS_WIDTH + rng_between(&state->play.rng, 0, BRICKS_WIDTH - 1)) / RAIN_DROPS;
        bricks_fire_pellet(state, (struct vec){x, y}, (struct vec){x, BRICKS_HEIGHT}, 0);
    }
}

static void attack(const struct turn *turn)
{
    struct bricks *state = turn->state;
    struct tile core = pick_core(state);
    struct vec from = bricks_centre(core);
    struct vec paddle = state->paddle.shape.centre;
    announce(turn, &attacked, core, NULL);
    switch (turn->level->attacks[state->boss_phase - 1]) {
    case ATTACK_AIMED:
        bricks_fire_pellet(state, from, paddle, 0);
        break;
    case ATTACK_SPREAD:
        for (int side = -1; side <= 1; side++)
            bricks_fire_pellet(state, from, paddle, side * SPREAD_ANGLE);
        break;
    case ATTACK_RAIN:
        rain(state, from.y);
        break;
    case ATTACK_BEAM:
        bricks_fire_beam(state, (struct vec){paddle.x, from.y});
        break;
    case ATTACK_SKULL:
        bricks_add_hazard(turn, DEATH_SKULL, core);
        break;
    case ATTACK_STAR:
        bricks_add_hazard(turn, DEATH_MERKABA, core);
        break;
    }
}

/* It goes up from a core outward. Nothing can harm the player meanwhile. */
static void die(const struct turn *turn)
{
    struct bricks *state = turn->state;
    struct tile core = pick_core(state);
    announce(turn, &beaten, core, NULL);
    for (int i = 0; i < BRICKS_TILES; i++) {
        struct tile tile = bricks_tile(i);
        int distance = int_abs(tile.column - core.column) + int_abs(tile.row - core.row);
        bricks_light_fuse(state, tile, (1 + distance) * DYING_TICKS_A_TILE);
    }
    state->boss_phase = turn->level->phase_count + 1;
}

/* So that the last blows do not drag. What would harm the player stays. */
static void shed_armour(struct bricks *state)
{
    for (int i = 0; i < BRICKS_TILES; i++) {
        enum brick_effect effect = brick_catalogue[state->codes[i]].effect;
        bool harms = effect == EFFECT_LEVEL_DOWN || effect == EFFECT_SKULL ||
                     effect == EFFECT_MERKABA ||
                     (effect == EFFECT_BOMB && state->tuning.bomb.reach);
        if (brick_is(state->codes[i], BRICK_BREAKS) && !harms && !state->fuses[i])
            bricks_light_fuse(state, bricks_tile(i),
                              (BRICKS_SIDE - bricks_tile(i).row) * SHEDDING_TICKS_A_ROW);
    }
}

void bricks_run_boss(const struct turn *turn)
{
    struct bricks *state = turn->state;
    const struct bricks_level *level = turn->level;
    state->boss_flinch_ticks -= state->boss_flinch_ticks > 0;
    if (state->boss_health == 0) {
        if (state->boss_phase <= level->phase_count)
            die(turn);
        state->shot_count = state->hazard_count = 0;
        state->death = DEATH_NONE;
        state->is_sent_back = false;
        state->power_ticks[POWER_FLOOR] = TICKS_PER_SECOND;
        return;
    }
    if (state->boss_health * level->phase_count <=
        level->boss_health * (level->phase_count - state->boss_phase)) {
        state->boss_phase++;
        state->boss_flinch_ticks = RECOVERY_TICKS;
        state->ticks_since_attack = 0;
        bricks_regrow(turn);
        announce(turn, &phase_began, pick_core(state),
                 state->boss_phase == level->phase_count ? "last stand!" : "it rebuilds!");
    }
    if (state->boss_phase == level->phase_count &&
        state->boss_health <= state->tuning.lightning.bricks && !state->fuse_count)
        shed_armour(state);
    /* Each phase adds a fifth to its first rate of fire. */
    if (++state->ticks_since_attack * (4 + state->boss_phase) >=
        fixed_to_ticks(state->tuning.boss.reload) * 5) {
        state->ticks_since_attack = 0;
        attack(turn);
    }
}
