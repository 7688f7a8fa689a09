#include "games/brawl/players/players.h"

#include "games/brawl/camera.h"
#include "games/brawl/partner.h"
#include "games/brawl/players/lazy.h"
#include "games/brawl/players/reader.h"

#define EDGE_COLUMNS FIXED(6) /* half of a boss */
#define LAZY_LATE_TICKS 6

/* Players think of themselves as the hero, in either seat. */
static struct move decide_in_seat(struct mind *mind, const struct glimpse *glimpse,
                                  struct move (*decide)(struct mind *, const struct glimpse *))
{
    if (glimpse->seat == 0)
        return decide(mind, glimpse);
    struct brawl seen = *(const struct brawl *)glimpse->seen;
    struct glimpse own = *glimpse;
    brawl_take_seat(&seen, glimpse->seat);
    own.seen = &seen;
    return decide(mind, &own);
}

static struct move read_fight(struct mind *mind, const struct glimpse *glimpse)
{
    return decide_in_seat(mind, glimpse, reader_decide);
}

static struct move play_trick(struct mind *mind, const struct glimpse *glimpse)
{
    return decide_in_seat(mind, glimpse, lazy_decide);
}

const struct player brawl_players[] = {
    {"novice", "reads wind-ups 400 ms late, and misses many", 24, SKILL_NOVICE, read_fight},
    {"ordinary", "reads wind-ups 300 ms late and mixes moves", 18, SKILL_ORDINARY, read_fight},
    {"expert", "reads nearly every wind-up, 200 ms late", 12, SKILL_EXPERT, read_fight},
    {"mash", "chases the nearest enemy and hits", LAZY_LATE_TICKS, TRICK_MASH, play_trick},
    {"kick", "chases the nearest enemy and jump-kicks", LAZY_LATE_TICKS, TRICK_KICK, play_trick},
    {"grab", "chases the nearest enemy and throws it", LAZY_LATE_TICKS, TRICK_GRAB, play_trick},
    {"special", "chases the nearest enemy and uses the special", LAZY_LATE_TICKS, TRICK_SPECIAL,
     play_trick},
    {"ram", "chases the nearest enemy and dashes into it", LAZY_LATE_TICKS, TRICK_RAM, play_trick},
    {0},
};

enum { GAUGE_COMBO, GAUGE_BOSS, GAUGE_EDGE };

static const struct gauge gauges[] = {
    [GAUGE_COMBO] = {"combo", "the most hits in one", GAUGE_COUNT},
    [GAUGE_BOSS] = {"boss", "time spent on a boss", GAUGE_TICKS},
    [GAUGE_EDGE] = {"edge", "the part of that in which it is at or past the edge of the view",
                    GAUGE_TICKS},
    {0},
};

static void measure(const void *state, const void *level, const struct events *events,
                    struct reading *readings)
{
    const struct brawl *brawl = state;
    fixed half = brawl_view_width(brawl, level) / 2;
    (void)events;
    readings[GAUGE_COMBO].value = brawl->tally.best_combo;
    for (const struct actor *enemy = brawl->actors + 1; enemy < brawl->actors + brawl->actor_count;
         enemy++) {
        if (!brawl_enemy(level, enemy)->boss)
            continue;
        readings[GAUGE_BOSS].value++;
        readings[GAUGE_EDGE].value +=
            int_abs(enemy->x - brawl->camera - half) > half - EDGE_COLUMNS;
    }
}

const struct game_playtest brawl_playtest = {brawl_players, gauges, measure, .most_seconds = 900,
                                             .most_tries = 1};
