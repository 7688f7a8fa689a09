#include "games/bee/tuning.h"

#define REAL(...) FIELD_FIXED(struct bee_tuning, __VA_ARGS__)
#define WHOLE(...) FIELD_INT(struct bee_tuning, __VA_ARGS__)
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
    REAL(bee.speed, FIXED(1), BEE_MOST_SPEED, "tiles/s", "Its top speed at pace 1"),
    REAL(bee.radius, FIXED_HUNDREDTHS(10), FIXED_HUNDREDTHS(48), "tiles", "Its size"),
    REAL(bee.pointer_reach, FIXED_HUNDREDTHS(50), FIXED(20), "tiles",
         "A pointer this far gives top speed"),
    FIELD_WORD(struct bee_tuning, wall.deadly, field_off_on, "Walls kill"),
    REAL(missile.speed, FIXED(1), FIXED(28), "tiles/s", "At pace 1"),
    REAL(missile.radius, FIXED_HUNDREDTHS(10), FIXED(2), "tiles", "Its size"),
    REAL(missile.period, FIXED_HUNDREDTHS(10), FIXED(60), "s",
         "Between shots, and before the first"),
    REAL(missile.turn, 0, FIXED(720), "degrees/s", "How fast it turns; 0 for at once"),
    REAL(missile.life, 0, FIXED(60), "s", "Until it burns out; 0 for never"),
    REAL(missile.range, 0, FIXED(100), "tiles",
         "A launcher holds its fire beyond this; 0 for never"),
    REAL(missile.nearest, 0, FIXED(20), "tiles", "Launchers and nests hold their fire within this"),
    WHOLE(missile.salvo, 1, 12, "missiles", "In one shot, if they turn slowly"),
    REAL(missile.spread, 0, FIXED(180), "degrees", "Between those of a salvo"),
    FIELD_WORD(struct bee_tuning, missile.staggered, field_off_on, "Launchers fire by turns"),
    FIELD_WORD(struct bee_tuning, missile.wrecks, field_off_on,
               "Missiles wreck the launchers that they meet"),
    REAL(nest.range, FIXED(1), FIXED(100), "tiles", "It wakes when the bee is this near"),
    WHOLE(nest.count, 1, 500, "missiles", "In its swarm"),
    REAL(nest.gap, FIXED_HUNDREDTHS(1), FIXED(5), "s", "Between them"),
    REAL(nest.speed, FIXED(1), FIXED(28), "tiles/s", "Of the fastest"),
    REAL(nest.radius, FIXED_HUNDREDTHS(10), FIXED_HALF, "tiles", "Of each"),
    WHOLE(nest.bounces, 0, 250, "walls", "That each glances off before one bursts it"),
    REAL(beam.period, FIXED_HALF, FIXED(30), "s", "Of a beam that pulses"),
    REAL(beam.share, FIXED_TENTHS(1), FIXED_TENTHS(9), "times",
         "The part of that for which it burns"),
    REAL(beam.turn, FIXED(1), FIXED(120), "degrees/s", "Of a beam that turns"),
    REAL(beam.reach, FIXED(1), FIXED(30), "tiles", "Its length, if no wall is nearer"),
    REAL(wind.speed, 0, FIXED(20), "tiles/s", "It carries the bee and missiles alike"),
    WHOLE(queen.health, 3, 99, "hits", "A third of them in each phase"),
    REAL(queen.period, FIXED_HALF, FIXED(30), "s", "Between her salvos"),
    REAL(queen.sway, 0, FIXED(20), "tiles", "How far she drifts to each side"),
    REAL(laser.speed, FIXED(1), FIXED(28), "tiles/s", "A bolt's, at pace 1"),
    REAL(laser.period, FIXED_HUNDREDTHS(5), FIXED(10), "s", "Between bolts, and before the first"),
    REAL(laser.length, FIXED_HUNDREDTHS(20), FIXED(10), "tiles", "Of a bolt"),
    REAL(laser.width, FIXED_HUNDREDTHS(20), FIXED(2), "tiles", "Of a bolt, and of any beam"),
    SLOT(upgrades.primary, "First slot"),
    SLOT(upgrades.secondary, "Second slot"),
    REAL(upgrades.double_speed, FIXED(1), FIXED(3), "times", "The bee's speed with that upgrade"),
    REAL(upgrades.shrink, FIXED_HUNDREDTHS(25), FIXED(1), "times", "Its radius with that one"),
    REAL(upgrades.slow_enemies, FIXED_HUNDREDTHS(25), FIXED(1), "times",
         "The speed of shots with that one"),
    REAL(teleport.distance, FIXED(1), FIXED(30), "tiles", "A jump by keys"),
    REAL(teleport.cooldown, 0, FIXED(30), "s", "Between jumps, at pace 1"),
    REAL(teleport.range, 0, FIXED(30), "tiles", "The longest jump, by the mouse too; 0 for any"),
    WHOLE(price.double_speed, 0, 9999, "stars", "Of the course's medals, to earn that upgrade"),
    WHOLE(price.shrink, 0, 9999, "stars", "Of the course's medals, to earn that upgrade"),
    WHOLE(price.slow_enemies, 0, 9999, "stars", "Of the course's medals, to earn that upgrade"),
    WHOLE(price.teleport, 0, 9999, "stars", "Of the course's medals, to earn that upgrade"),
    REAL(allowance.double_speed, FIXED_HUNDREDTHS(25), FIXED(1), "times",
         "The medals' times with that upgrade"),
    REAL(allowance.shrink, FIXED_HUNDREDTHS(25), FIXED(1), "times",
         "The medals' times with that upgrade"),
    REAL(allowance.slow_enemies, FIXED_HUNDREDTHS(25), FIXED(1), "times",
         "The medals' times with that upgrade"),
    REAL(allowance.teleport, FIXED_HUNDREDTHS(25), FIXED(1), "times",
         "The medals' times with that upgrade"),
    REAL(medal.pace, FIXED_HUNDREDTHS(10), FIXED(2), "times", "The pace that a level's par is for"),
    REAL(medal.silver, FIXED(1), FIXED(10), "times par", "The slowest silver; gold is par"),
    REAL(medal.bronze, FIXED(1), FIXED(10), "times par", "The slowest bronze"),
    WHOLE(lives.start, 0, PLAY_MOST_LIVES, "lives", "In a new game; 0 for one flight and no score"),
    WHOLE(lives.most, 0, PLAY_MOST_LIVES, "lives", "Up to this, all of a level's pollen earns one"),
    WHOLE(score.flower, 0, 100000, "points", "For reaching it, in a game with lives"),
    WHOLE(score.pollen, 0, 100000, "points", "Times the grains that the bee then has"),
    WHOLE(score.second, 0, 10000, "points", "For each second under the time for bronze"),
    WHOLE(crash.setback, 0, BEE_MOST_SETBACK, "tiles",
          "How far back it goes, in a race or with lives"),
    REAL(crash.daze, FIXED_TENTHS(1), FIXED(10), "s", "Until it flies again, at any pace"),
    REAL(crash.shield, 0, FIXED(10), "s", "For which shots then miss it, at any pace"),
    REAL(race.dash, FIXED(1), FIXED(2), "times", "A racer's speed after a grain of pollen"),
    REAL(race.dash_time, 0, FIXED(10), "s", "How long that lasts, at any pace"),
    REAL(race.slipstream, FIXED(1), FIXED(2), "times", "Its speed close behind its rival"),
    REAL(race.limit, FIXED(5), FIXED(180), "s", "Then whoever is ahead wins"),
    {0},
};

static int percent(fixed factor)
{
    return fixed_round(100 * factor);
}

struct option_text bee_list_option(const void *level, const void *tuning, int index)
{
    const struct bee_tuning *own = tuning;
    struct option_text option = {.value = bee_upgrade_names[index]};
    (void)level;
    switch (index) {
    case UPGRADE_DOUBLE_SPEED:
        option.label = own->upgrades.double_speed == FIXED(2) ? NULL : "Speed";
        option.about =
            text_format("You fly %d%% faster.", percent(own->upgrades.double_speed) - 100);
        option.stars = own->price.double_speed;
        break;
    case UPGRADE_SHRINK:
        option.about = text_format("You are %d%% of the size, and slip through more.",
                                   percent(own->upgrades.shrink));
        option.stars = own->price.shrink;
        break;
    case UPGRADE_SLOW_ENEMIES:
        option.about = text_format("Missiles and beams move at %d%% of their speed.",
                                   percent(own->upgrades.slow_enemies));
        option.stars = own->price.slow_enemies;
        break;
    case UPGRADE_TELEPORT:
        option.about =
            text_format("Jump through walls to the (): %d tiles ahead, or toward the pointer.",
                        fixed_round(own->teleport.distance));
        option.stars = own->price.teleport;
        break;
    default:
        option.about = text_format("An empty slot. Best times are kept for each pair of upgrades.");
        break;
    }
    return option;
}
