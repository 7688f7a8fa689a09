#include "games/merge/tuning.h"

#include "physics/discs.h"

#define REAL(...) FIELD_FIXED(struct merge_tuning, __VA_ARGS__)
#define WHOLE(...) FIELD_INT(struct merge_tuning, __VA_ARGS__)

#define WORD(...) FIELD_WORD(struct merge_tuning, __VA_ARGS__)

const struct field merge_tuning_fields[] = {
    REAL(launcher.speed, FIXED(2), FIXED(60), "u/s", "Its speed while a key is held"),
    REAL(launcher.step, 0, FIXED(2), "u", "How far a press moves it at once"),
    REAL(launcher.pointer_speed, FIXED(2), FIXED(1200), "u/s", "How fast it follows the mouse"),
    REAL(launcher.widest, 0, FIXED(70), "degrees",
         "How far it turns; above 0, shots bank off the sides"),
    WORD(launcher.swaps, field_off_on, "Button B swaps the loaded sphere with the next"),
    REAL(shot.speed, FIXED(2), DISCS_TOP_SPEED, "u/s", "As it leaves the launcher"),
    REAL(shot.reload, FIXED_HUNDREDTHS(5), FIXED(10), "s", "The least time between shots"),
    REAL(shot.buffer, 0, FIXED(2), "s", "How long an early press is kept"),
    WHOLE(dispenser.tier_1, 0, 1000, "shares", "The chance of this tier"),
    WHOLE(dispenser.tier_2, 0, 1000, "shares", "The chance of this tier"),
    WHOLE(dispenser.tier_3, 0, 1000, "shares", "The chance of this tier"),
    WHOLE(dispenser.tier_4, 0, 1000, "shares", "The chance of this tier"),
    WHOLE(dispenser.tier_5, 0, 1000, "shares", "The chance of this tier"),
    WHOLE(dispenser.climb, 0, 1000, "shots",
          "After every so many, it gives one tier higher; 0 for never"),
    REAL(table.damping, FIXED_HUNDREDTHS(10), FIXED(10), "a second", "How fast spheres lose speed"),
    REAL(table.rough_damping, FIXED_HUNDREDTHS(10), FIXED(30), "a second",
         "The same on rough cloth"),
    REAL(table.brake, 0, FIXED(30), "a second", "More, for those that roll back"),
    REAL(table.rest_speed, FIXED_HUNDREDTHS(1), FIXED(1), "u/s", "A slower sphere stops"),
    REAL(table.restitution, 0, FIXED(1), "", "The bounce of spheres"),
    REAL(table.nudge, 0, FIXED(3), "u/s", "The sideways speed from a dead straight hit"),
    REAL(bumper.radius, FIXED_HUNDREDTHS(50), FIXED(2), "u", "Its size"),
    REAL(bumper.restitution, 0, FIXED(1), "", "Its bounce"),
    REAL(merge.reach, 0, DISCS_MARGIN, "u", "Equal spheres this near to touching merge"),
    REAL(merge.wait, 0, FIXED(5), "s", "Before a new sphere can merge again"),
    REAL(merge.pull, 0, FIXED(5), "u", "A new sphere leaps at a twin this near"),
    WHOLE(merge.points, 0, 10000, "points", "For a merge, times the new tier"),
    WHOLE(streak.most, 1, 20, "times", "Each hit in a row multiplies points, up to this"),
    WHOLE(streak.star, 0, 100, "hits", "So many in a row earn a star; 0 for none"),
    WHOLE(chain.most, 1, 20, "times", "Each link of a chain multiplies them too, up to this"),
    WHOLE(bonus.spare_shot, 0, 100000, "points", "For each sphere that a won puzzle has left"),
    WHOLE(bonus.room, 0, 10000, "points",
          "For each unit from the line to the nearest sphere, at a win"),
    WHOLE(orders.first_min, 2, MERGE_TIERS, "tier", "The lowest first order"),
    WHOLE(orders.first_max, 2, MERGE_TIERS, "tier", "The highest; this wins if it is lower"),
    WHOLE(orders.max, 2, MERGE_TIERS, "tier", "No later order is higher"),
    REAL(orders.climb, 0, FIXED(3), "tiers", "What each filled order adds to the range"),
    WHOLE(orders.points, 0, 10000, "points", "For an order, times its tier"),
    REAL(line.grace, FIXED_HUNDREDTHS(50), FIXED(30), "s", "How long a sphere may stay behind it"),
    REAL(line.miss, 0, FIXED(5), "u", "It creeps in so far when a shot misses every twin"),
    REAL(line.hit, 0, FIXED(5), "u", "It draws back so far for a hit"),
    REAL(line.order, 0, FIXED(30), "u", "And so far for an order"),
    REAL(match.time, FIXED(10), FIXED(1800), "s", "With two players, no round begins after it"),
    REAL(match.clock, FIXED(5), FIXED(120), "s", "With two players, the time to aim a shot"),
    {0},
};

struct phrase merge_find_tuning_fault(const void *tuning, const void *level)
{
    const struct merge_tuning *merge = tuning;
    (void)level;
    bool has_any = merge->dispenser.tier_1 || merge->dispenser.tier_2 || merge->dispenser.tier_3 ||
                   merge->dispenser.tier_4 || merge->dispenser.tier_5;
    return text_format(
        "%s", has_any ? "" : "every share of the dispenser is 0, so it has nothing to give");
}
