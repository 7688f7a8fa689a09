/* Who fights in a generated street. A wave is bought with a budget of weight, which is roughly the
 * trouble that an enemy gives: a thug weighs 2. */
#ifndef RICOTTY_GAMES_BRAWL_GENERATE_TROUPE_H
#define RICOTTY_GAMES_BRAWL_GENERATE_TROUPE_H

#include "base/rng.h"
#include "rules/blueprint.h"

/* Those of the course `arcade`. The bosses come last, from the mildest. */
enum foe {
    FOE_THUG,
    FOE_RUNNER,
    FOE_THROWER,
    FOE_BOMBER,
    FOE_MEDIC,
    FOE_SHIELD,
    FOE_LANCER,
    FOE_SWEEPER,
    FOE_HEAVY,
    FOE_WRESTLER,
    FOE_SAL,
    FOE_CAPTAIN,
    FOE_VIPER,
    FOE_RIVET,
    FOE_FROST,
    FOE_BARON,
    FOE_COUNT
};

#define TROUPE_FIRST_BOSS FOE_SAL
#define TROUPE_BOSSES (FOE_COUNT - TROUPE_FIRST_BOSS)
#define TROUPE_STARS 2

struct troupe {
    enum foe stars[TROUPE_STARS]; /* they take turns to lead a wave */
    enum foe extras[4];
    enum foe bosses[3];
};

struct wave_order {
    int column;
    enum foe leader; /* it comes whatever the budget */
    int32_t budget;
};

/* Adds a locked wave, and returns its weight. */
int32_t troupe_add_wave(struct blueprint *blueprint, struct rng *rng, const struct troupe *troupe,
                        struct wave_order order);

/* As a story would start a sentence with it. */
const char *troupe_name_boss(enum foe boss);

#endif
