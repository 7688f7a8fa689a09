#include "games/brawl/duo/load.h"

#include "games/brawl/load.h"
#include "games/brawl/state.h"

/* Twice the crowd would hide the floor, so its members are a little tougher instead. */
#define CROWD_PERCENT 150
#define HEALTH_PERCENT 130
#define BOSS_HEALTH_PERCENT 200
#define BOSS_ESCORT 2

/* The first of the wave from `index` on, and round, who is no boss; or CAST_NONE. */
static int16_t find_follower(const struct cast *cast, const struct wave *wave, int index)
{
    for (int i = 0; i < wave->count; i++) {
        int16_t kind = wave->enemies[(index + i) % wave->count];
        if (!cast->enemies[kind].boss)
            return kind;
    }
    return CAST_NONE;
}

/* A wave gets more of its own kinds, and a lone boss gets some of the opening wave's. */
static void reinforce(const struct cast *cast, struct wave *wave, const struct wave *opening)
{
    bool is_lone_boss = find_follower(cast, wave, 0) == CAST_NONE;
    struct wave model = is_lone_boss ? *opening : *wave;
    int count = is_lone_boss ? wave->count + BOSS_ESCORT : (wave->count * CROWD_PERCENT + 99) / 100;
    if (find_follower(cast, &model, 0) == CAST_NONE)
        return;
    for (int i = 0; wave->count < int_min(count, BRAWL_WAVE_MOST); i++)
        wave->enemies[wave->count++] = find_follower(cast, &model, i);
}

void brawl_duo_load(void *level, const struct level_file *file, struct diagnostics *diag)
{
    struct street *street = level;
    struct cast *cast = &street->cast;
    brawl_load(level, file, diag);
    if (diag->errors)
        return;
    for (int i = 0; i < cast->counts[CAST_ENEMIES]; i++) {
        struct enemy *enemy = &cast->enemies[i];
        enemy->figure.health =
            enemy->figure.health * (enemy->boss ? BOSS_HEALTH_PERCENT : HEALTH_PERCENT) / 100;
    }
    struct wave opening = street->waves[0];
    for (int i = 0; i < street->wave_count; i++)
        reinforce(cast, &street->waves[i], &opening);
}
