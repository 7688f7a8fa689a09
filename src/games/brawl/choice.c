#include "games/brawl/choice.h"

static struct phrase find_fault(const char *key, const char *id, const void *level)
{
    const struct cast *cast = level ? &((const struct street *)level)->cast : NULL;
    if (!cast || cast_find(cast, CAST_HEROES, id) != CAST_NONE)
        return (struct phrase){""};
    struct phrase heroes = text_format("%s", cast->heroes[0].figure.id);
    for (int i = 1; i < cast->counts[CAST_HEROES]; i++)
        heroes = text_list_with(heroes.text, cast->heroes[i].figure.id,
                                i + 1 == cast->counts[CAST_HEROES]);
    return text_format("unknown hero '%s'; %s takes %s", id, key, heroes.text);
}

struct phrase brawl_find_tuning_fault(const void *tuning, const void *level)
{
    return find_fault("hero.id", ((const struct brawl_tuning *)tuning)->hero.id, level);
}

struct phrase brawl_find_fault_for_two(const void *tuning, const void *level)
{
    struct phrase fault = brawl_find_tuning_fault(tuning, level);
    return *fault.text
               ? fault
               : find_fault("partner.id", ((const struct brawl_tuning *)tuning)->partner.id, level);
}

struct option_text brawl_list_option(const void *level, const void *tuning, int index)
{
    const struct cast *cast = &((const struct street *)level)->cast;
    (void)tuning;
    if (index >= cast->counts[CAST_HEROES])
        return (struct option_text){0};
    return (struct option_text){.value = cast->heroes[index].figure.id,
                                .about = text_format("%s", cast->heroes[index].about)};
}

/* A replay's tuning is not checked, so a hero that the cast lacks falls back on the first. */
void brawl_choose_hero(const struct fight *fight)
{
    struct actor *hero = fight->state->actors;
    const struct hero *heroes = fight->street->cast.heroes;
    const struct brawl_tuning *tuning = &fight->state->tuning;
    int kind = int_max(0, cast_find(&fight->street->cast, CAST_HEROES,
                                    hero->seat ? tuning->partner.id : tuning->hero.id));
    if (kind != hero->kind && hero->health > 0)
        hero->health = int_max(1, hero->health * heroes[kind].figure.health /
                                      heroes[hero->kind].figure.health);
    hero->kind = (int16_t)kind;
}
