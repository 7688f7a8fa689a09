#include "games/brawl/tuning.h"

#include "games/brawl/crowd.h"

#define REAL(...) FIELD_FIXED(struct brawl_tuning, __VA_ARGS__)
#define WHOLE(...) FIELD_INT(struct brawl_tuning, __VA_ARGS__)

const struct field brawl_tuning_fields[] = {
    {"hero.id", offsetof(struct brawl_tuning, hero.id), FIELD_TYPE_TEXT, 1, CAST_ID_SIZE - 1,
     .help = "Who fights", .is_choice = true},
    WHOLE(hero.lives, 1, 9, "lives", "In a new game"),
    WHOLE(hero.buffer, 0, 60, "ticks", "How long an early press is kept"),
    WHOLE(hero.chain, 0, 120, "ticks", "How long after a hit its chain stays open"),
    WHOLE(hero.safe, 0, 600, "ticks", "How long a new life cannot be hit"),
    WHOLE(crowd.attackers, 0, CROWD_MOST, "enemies", "How many attack at once"),
    WHOLE(crowd.cooldown, 0, 6000, "ticks", "How long one waits after its swing"),
    REAL(crowd.damage, 0, FIXED(3), "times", "The damage that enemies do"),
    WHOLE(hit.stun, 1, 120, "ticks", "How long a light hit stops its victim"),
    REAL(hit.push, 0, FIXED(3), "columns", "How far it drives them back"),
    WHOLE(hit.points, 0, 1000, "points", "For each point of damage"),
    WHOLE(knockdown.falling, 1, 120, "ticks", "In the air"),
    WHOLE(knockdown.lying, 1, 600, "ticks", "On the ground"),
    WHOLE(knockdown.rising, 1, 120, "ticks", "Getting up"),
    WHOLE(knockdown.speed, 0, 120, "columns/s", "Of the fall"),
    WHOLE(grab.reach, 1, 10, "columns", "Walking this near to an enemy grabs it"),
    WHOLE(grab.hold, 10, 600, "ticks", "Until it breaks free"),
    WHOLE(grab.throw_speed, 1, 120, "columns/s", "Of a thrown body"),
    WHOLE(camera.width, 20, 1000, "columns", "Of the view; an unranked run takes the window's"),
    {0},
};
