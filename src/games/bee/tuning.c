#include "games/bee/tuning.h"

#define REAL(...) FIELD_FIXED(struct bee_tuning, __VA_ARGS__)
#define SLOT(member, text)                                                \
    {                                                                     \
#member, offsetof(struct bee_tuning, member), FIELD_TYPE_WORD,    \
            .words = bee_upgrade_names, .help = (text), .is_choice = true \
    }

const char *const bee_upgrade_names[] = {"none",         "double_speed", "shrink",
                                         "slow_enemies", "teleport",     NULL};

const struct field bee_tuning_fields[] = {
    REAL(game.pace, FIXED_HUNDREDTHS(10), FIXED(2), "times",
         "Multiplies every speed and divides every wait"),
    REAL(bee.speed, FIXED(1), FIXED(40), "tiles/s", "Its top speed at pace 1"),
    REAL(bee.radius, FIXED_HUNDREDTHS(10), FIXED_HUNDREDTHS(48), "tiles", "Its size"),
    REAL(bee.pointer_reach, FIXED_HUNDREDTHS(50), FIXED(20), "tiles",
         "A pointer this far gives top speed"),
    FIELD_WORD(struct bee_tuning, wall.deadly, field_off_on, "Walls kill"),
    REAL(missile.speed, FIXED(1), FIXED(28), "tiles/s", "At pace 1"),
    REAL(missile.radius, FIXED_HUNDREDTHS(10), FIXED(2), "tiles", "Its size"),
    REAL(missile.period, FIXED_HUNDREDTHS(10), FIXED(60), "s",
         "Between shots, and before the first"),
    REAL(laser.speed, FIXED(1), FIXED(28), "tiles/s", "A bolt's, at pace 1"),
    REAL(laser.period, FIXED_HUNDREDTHS(5), FIXED(10), "s", "Between bolts, and before the first"),
    REAL(laser.length, FIXED_HUNDREDTHS(20), FIXED(10), "tiles", "Of a bolt"),
    REAL(laser.width, FIXED_HUNDREDTHS(20), FIXED(2), "tiles", "Of a bolt"),
    SLOT(upgrades.primary, "First slot"),
    SLOT(upgrades.secondary, "Second slot"),
    REAL(upgrades.double_speed, FIXED(1), FIXED(3), "times", "The bee's speed with that upgrade"),
    REAL(upgrades.shrink, FIXED_HUNDREDTHS(25), FIXED(1), "times", "Its radius with that one"),
    REAL(upgrades.slow_enemies, FIXED_HUNDREDTHS(25), FIXED(1), "times",
         "The speed of shots with that one"),
    REAL(teleport.distance, FIXED(1), FIXED(30), "tiles", "A jump by keys"),
    REAL(teleport.cooldown, 0, FIXED(30), "s", "Between jumps, at pace 1"),
    REAL(medal.pace, FIXED_HUNDREDTHS(10), FIXED(2), "times", "The pace that a level's par is for"),
    REAL(medal.silver, FIXED(1), FIXED(10), "times par", "The slowest silver; gold is par"),
    REAL(medal.bronze, FIXED(1), FIXED(10), "times par", "The slowest bronze"),
    {0},
};

struct phrase bee_find_tuning_fault(const void *tuning, const void *level)
{
    const struct bee_tuning *bee_tuning = tuning;
    enum upgrade primary = bee_tuning->upgrades.primary;
    (void)level;
    if (primary == UPGRADE_NONE || primary != bee_tuning->upgrades.secondary)
        return (struct phrase){""};
    return text_format("upgrades.primary and upgrades.secondary are both %s; they must differ",
                       bee_upgrade_names[primary]);
}

struct option_text bee_list_option(const void *level, int index)
{
    static const char *const abouts[] = {
        "An empty slot. Best times are kept for each pair of upgrades.",
        "You fly twice as fast.",
        "You are half the size, and slip through more.",
        "Missiles and beams move at half speed.",
        ("Jump through walls to the (): the pointer, or 6 tiles ahead. In flight, the bottom line "
         "names its key."),
        NULL};
    (void)level;
    return (struct option_text){bee_upgrade_names[index], abouts[index]};
}
