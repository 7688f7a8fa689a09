#include "games/bee/players.h"

#include "games/bee/body.h"
#include "games/bee/foresight.h"
#include "games/bee/ground.h"
#include "games/bee/queen.h"
#include "games/bee/tour.h"

/* In the units of a route's cost. */
#define FEAR_COST 60
#define KEY_COST 3
#define ARRIVAL_GAIN 4 /* for each step that is left when a stop is reached */
#define NEAR_ENOUGH FIXED_TENTHS(8)
#define OWN_PLACE_SHARE 2 /* it errs so many times less about itself */
#define FIRST_LEG_STEPS 6

static const struct ability {
    struct eyes eyes;
    int32_t stroke_ticks; /* between keys, give or take a sixth */
    int32_t greed;        /* the percent of its tries in which it goes for the pollen */
} abilities[] = {
    [SKILL_NOVICE] = {{3, FIXED_TENTHS(6), FIXED(20), FIXED(9)}, 18, 0},
    [SKILL_ORDINARY] = {{6, FIXED_TENTHS(4), FIXED(12), FIXED(6)}, 14, 25},
    [SKILL_EXPERT] = {{12, FIXED_TENTHS(2), FIXED(6), FIXED(3)}, 9, 100},
    [SKILL_BLIND] = {{0, FIXED_TENTHS(4), 0, 0}, 18, 0},
};

enum { MEMORY_HAS_BEGUN, MEMORY_TOUR, MEMORY_WAY };

/* The eight ways clockwise, and then hovering. */
static const struct tile ways[] = {{1, 0},   {1, 1},  {0, 1},  {-1, 1}, {-1, 0},
                                   {-1, -1}, {0, -1}, {1, -1}, {0, 0}};
enum { WAY_HOVER = 8 };

struct plan {
    const struct bee *seen;
    const struct bee_level *level;
    struct foresight foresight;
    int stop;
    bool is_luring;
    struct vec lure;
};

/* A flight in the mind. */
struct sketch {
    struct vec place;
    int step;
    bool has_arrived;
    int64_t cost;
};

/* It knows its own speed, the wind and the walls, and takes itself for a small square. */
static struct vec imagine(const struct plan *plan, struct vec place, struct tile way, int ticks)
{
    static const fixed aslant = FIXED_RATIO(7071, 10000);
    fixed speed = fixed_mul(bee_top_speed(plan->seen), way.column && way.row ? aslant : FIXED_ONE);
    struct vec velocity = vec_add((struct vec){way.column * speed, way.row * speed},
                                  bee_wind_at(plan->seen, plan->level, place));
    struct vec shift = vec_scale(vec_per_tick(velocity), FIXED(ticks));
    fixed radius = bee_radius(plan->seen);
    if (!bee_is_solid_at(plan->seen, plan->level,
                         (struct vec){place.x + shift.x + int_sign(shift.x) * radius, place.y}))
        place.x += shift.x;
    if (!bee_is_solid_at(plan->seen, plan->level,
                         (struct vec){place.x, place.y + shift.y + int_sign(shift.y) * radius}))
        place.y += shift.y;
    return place;
}

static bool is_at_stop(const struct plan *plan, struct vec place)
{
    if (plan->stop == BEE_STOP_GOAL)
        return bee_tile_at(plan->level, bee_tile_of(place)) == BEE_GOAL;
    const struct bee_pickup *pickup = &plan->level->pickups[plan->stop];
    return pickup->kind != BEE_QUEEN && vec_is_within(place, pickup->place, NEAR_ENOUGH);
}

/* What is further off weighs less, as there will be another key before it. */
static struct sketch fly_on(const struct plan *plan, struct sketch sketch, int way, int last_step)
{
    for (; sketch.step < last_step && !(sketch.has_arrived && plan->stop == BEE_STOP_GOAL);
         sketch.step++) {
        struct vec next = imagine(plan, sketch.place, ways[way], FORESIGHT_STEP_TICKS);
        int weight = 4 * FORESIGHT_STEPS - 3 * sketch.step;
        sketch.place = next;
        sketch.cost += (int64_t)foresight_fear(&plan->foresight, sketch.step, next) * FEAR_COST *
                       weight / ((int64_t)FIXED_ONE * 4 * FORESIGHT_STEPS);
        if (plan->seen->tuning.wall.deadly &&
            bee_touches(plan->seen, plan->level, (struct circle){next, 2 * bee_radius(plan->seen)},
                        BEE_WALL))
            sketch.cost += FEAR_COST;
        if (!sketch.has_arrived && is_at_stop(plan, next)) {
            sketch.has_arrived = true;
            sketch.cost -= (int64_t)ARRIVAL_GAIN * (FORESIGHT_STEPS - sketch.step);
        }
    }
    return sketch;
}

static int64_t cost_to_go(const struct plan *plan, struct sketch sketch)
{
    if (plan->is_luring)
        return fixed_floor(vec_length(vec_sub(plan->lure, sketch.place)) * BEE_STRAIGHT_COST);
    return sketch.has_arrived ? 0 : bee_route_cost(plan->level, plan->stop, sketch.place);
}

/* The best that it can see of flying that way, and then on, aside or not at all. */
static int64_t weigh(const struct plan *plan, struct vec place, int way)
{
    static const int turns[] = {0, 1, -1, 2, -2};
    struct sketch first = fly_on(plan, (struct sketch){.place = place}, way, FIRST_LEG_STEPS);
    int64_t best = INT64_MAX;
    for (size_t i = 0; i <= COUNT_OF(turns); i++) {
        int next = i == COUNT_OF(turns) ? WAY_HOVER
                   : way == WAY_HOVER   ? 2 * (int)i % WAY_HOVER
                                        : int_wrap(way + turns[i], WAY_HOVER);
        struct sketch whole = fly_on(plan, first, next, FORESIGHT_STEPS);
        int64_t cost = whole.cost + cost_to_go(plan, whole);
        best = cost < best ? cost : best;
    }
    /* Of two plans that end alike, the one that gets on with it. */
    return best + cost_to_go(plan, first) / 4;
}

/* Follows its own keys from what it saw to now, and picks its next stop. */
static struct vec catch_up(struct plan *plan, const struct glimpse *glimpse, struct errand errand)
{
    struct vec place = plan->seen->place;
    uint32_t taken = plan->seen->taken | errand.spurned;
    plan->stop = bee_next_stop(plan->level, errand.tour, taken);
    for (int i = 0; i < glimpse->late_ticks; i++) {
        place = imagine(plan, place, (struct tile){glimpse->since[i].dx, glimpse->since[i].dy}, 1);
        if (plan->stop != BEE_STOP_GOAL && is_at_stop(plan, place))
            plan->stop = bee_next_stop(plan->level, errand.tour, taken |= 1U << plan->stop);
    }
    plan->is_luring = plan->level->has_queen && plan->stop == plan->level->queen &&
                      bee_route_cost(plan->level, plan->stop, place) < BEE_ARENA_COST;
    if (plan->is_luring)
        plan->lure = bee_lure_place(plan->seen, plan->level);
    return place;
}

struct move bee_decide(struct mind *mind, const struct glimpse *glimpse, struct errand errand)
{
    const struct ability *ability = &abilities[mind->player->trait];
    int64_t *memory = mind->memory;
    struct plan plan;
    plan.seen = glimpse->seen;
    plan.level = glimpse->level;
    struct vec place = catch_up(&plan, glimpse, errand);
    struct vec felt = place;
    felt.x += mind_err(mind, ability->eyes.place_error / OWN_PLACE_SHARE);
    felt.y += mind_err(mind, ability->eyes.place_error / OWN_PLACE_SHARE);
    place = bee_is_solid_at(plan.seen, plan.level, felt) ? place : felt;
    foresight_fill(&plan.foresight, mind, glimpse, &ability->eyes, place);

    int64_t least = INT64_MAX;
    int best = 0;
    for (int way = 0; way <= WAY_HOVER; way++) {
        int64_t cost = weigh(&plan, place, way) + (way == memory[MEMORY_WAY] ? 0 : KEY_COST);
        best = cost < least ? way : best;
        least = cost < least ? cost : least;
    }
    memory[MEMORY_WAY] = best;
    int32_t slack = ability->stroke_ticks / 6;
    return move_of(ways[best].column, ways[best].row, 0,
                   ability->stroke_ticks + rng_between(&mind->rng, -slack, slack));
}

static struct move decide(struct mind *mind, const struct glimpse *glimpse)
{
    int64_t *memory = mind->memory;
    if (!memory[MEMORY_HAS_BEGUN]++)
        memory[MEMORY_TOUR] = mind_chances(mind, abilities[mind->player->trait].greed)
                                  ? TOUR_WITH_POLLEN
                                  : TOUR_DIRECT;
    return bee_decide(mind, glimpse, (struct errand){.tour = (enum tour_kind)memory[MEMORY_TOUR]});
}

static const struct player players[] = {
    {"novice", "sees 400 ms late and heeds three missiles", 24, SKILL_NOVICE, decide},
    {"ordinary", "dodges what it saw 300 ms ago", 18, SKILL_ORDINARY, decide},
    {"expert", "sees 200 ms late and always goes for the pollen", 12, SKILL_EXPERT, decide},
    {"blind", "knows the walls, and never looks at a missile or a beam", 18, SKILL_BLIND, decide},
    {0},
};

enum { GAUGE_STORM };

static const struct gauge gauges[] = {
    [GAUGE_STORM] = {"storm", "the most missiles in the air at once", GAUGE_COUNT},
    {0},
};

static void measure(const void *state, const void *level, const struct events *events,
                    struct reading *readings)
{
    (void)level, (void)events;
    readings[GAUGE_STORM].value =
        int_max(readings[GAUGE_STORM].value, ((const struct bee *)state)->missile_count);
}

const struct game_playtest bee_playtest = {players, gauges, measure, .most_seconds = 90,
                                           .most_tries = 60};
