#include "games/bee/describe.h"

#include "games/bee/beams.h"
#include "games/bee/body.h"
#include "games/bee/ground.h"
#include "games/bee/lasers.h"
#include "games/bee/medals.h"
#include "games/bee/missiles.h"
#include "games/bee/pickups.h"
#include "games/bee/queen.h"
#include "games/bee/spawners.h"
#include "games/bee/teleport.h"

static void describe_bolts(const struct bee *state, const struct bee_level *level,
                           struct report *report)
{
    for (int i = 0; i < level->laser_count; i++) {
        const struct laser *laser = &level->lasers[i];
        struct bolts bolts = bee_bolts(state, laser);
        for (int bolt = 0; bolt < bolts.count; bolt++) {
            report_object(
                report, "bolt",
                vec_along(laser->origin, laser->direction, bolts.furthest - bolt * bolts.spacing));
            report_velocity(report, vec_scale(laser->direction, bee_bolt_speed(state)));
        }
    }
}

static void describe_beams(const struct bee *state, const struct bee_level *level,
                           struct report *report)
{
    static const char *const glows[] = {"dark", "warning", "burning"};
    for (int i = 0; i < bee_count_rays(state, level); i++) {
        struct ray ray = bee_ray(state, level, i, 0);
        struct vec end = vec_along(ray.origin, ray.direction, bee_ray_length(state, level, &ray));
        report_object(report, "beam", ray.origin);
        report_fixed(report, "end_x", end.x);
        report_fixed(report, "end_y", end.y);
        report_fixed(report, "turn", ray.turn);
        report_word(report, "glow", glows[ray.glow]);
        report_int(report, "ticks", ray.ticks);
    }
}

/* Those that can change. */
static void describe_tiles(const struct bee *state, const struct bee_level *level,
                           struct report *report)
{
    static const char *const names[BEE_TILE_END] = {
        [BEE_POLLEN] = "pollen",       [BEE_KEY] = "key",   [BEE_DOOR] = "door",
        [BEE_WEAK_WALL] = "weak_wall", [BEE_NEST] = "nest", [BEE_LAUNCHER] = "launcher"};
    bool has_any = level->pickup_count || level->has_barriers || level->nest_count ||
                   state->tuning.missile.wrecks;
    for (int i = 0; has_any && i < level->columns * level->rows; i++) {
        struct tile tile = bee_tile_of_index(level, i);
        enum bee_tile kind = bee_tile_now(state, level, tile);
        int mark = level->marks[i];
        if (!names[kind])
            continue;
        report_object(report, names[kind], bee_centre(tile));
        if (kind == BEE_KEY || kind == BEE_DOOR)
            report_int(report, "lock", 1 + (kind == BEE_KEY ? level->pickups[mark].lock : mark));
        if (kind == BEE_NEST || kind == BEE_LAUNCHER)
            report_bool(report, "flashing",
                        kind == BEE_NEST ? bee_is_nest_stirring(state, level, mark)
                                         : bee_is_launcher_flashing(state, level, mark));
    }
}

static void describe_queen(const struct bee *state, const struct bee_level *level,
                           struct report *report)
{
    struct vec place = bee_queen_place(state, level, 0);
    report_object(report, "queen", place);
    report_velocity(report, vec_scale(vec_sub(bee_queen_place(state, level, 1), place),
                                      FIXED(TICKS_PER_SECOND)));
    report_fixed(report, "radius", QUEEN_RADIUS);
    report_int(report, "health", state->tuning.queen.health - state->queen.wounds);
    report_int(report, "stage", bee_queen_phase(state));
}

void bee_describe_objects(const struct bee *bee, const struct bee_level *level,
                          struct report *report)
{
    report_object(report, "bee", bee->place);
    report_velocity(report, bee->velocity);
    report_fixed(report, "radius", bee_radius(bee));
    report_bool(report, "can_teleport", bee_can_teleport(bee));
    if (bee->recovery.daze_ticks || bee->recovery.shield_ticks) {
        report_int(report, "daze_ticks", bee->recovery.daze_ticks);
        report_int(report, "shield_ticks", bee->recovery.shield_ticks);
    }
    for (const struct missile *missile = bee->missiles;
         missile < bee->missiles + bee->missile_count; missile++) {
        report_object(report, "missile", missile->place);
        report_velocity(report, vec_add(bee_missile_velocity(bee, missile),
                                        bee_wind_at(bee, level, missile->place)));
        if (bee->tuning.missile.turn)
            report_fixed(report, "radius", bee_missile_radius(bee, missile));
    }
    describe_bolts(bee, level, report);
    describe_beams(bee, level, report);
    describe_tiles(bee, level, report);
    if (bee_is_queen_alive(bee, level))
        describe_queen(bee, level, report);
}

void bee_describe(const void *state, const void *level, struct report *report)
{
    const struct bee *bee = state;
    const struct bee_level *bee_level = level;
    report_word(report, "phase", bee->play.outcome == OUTCOME_PLAYING ? "flying" : "over");
    report_fixed(report, "goal_x", bee_level->first_goal.x);
    report_fixed(report, "goal_y", bee_level->first_goal.y);
    report_int(report, "gold_ticks", bee_medal_ticks(bee, level, MEDAL_GOLD));
    if (bee_level->pickup_count) {
        report_int(report, "pollen_left", bee_count_pickups(bee_level->pollen & ~bee->taken));
        report_int(report, "keys_left", bee_count_pickups(bee_all_keys(level) & ~bee->taken));
    }
    bee_describe_objects(bee, level, report);
}
