/* Ideas of walls, keys and doors. */
#include "games/bee/generate/idea.h"

static void begin_close_quarters(struct site *site)
{
    site_tune(site, "missile.range", 1400);
}

/* A room whose door takes two keys. */
static void lay_lock(struct site *site)
{
    static const char *const keys[] = {"K", "K2", "K3"};
    static const char *const doors[] = {"D", "D2", "D3"};
    int half = site->half;
    site_box(site, half - 1, -SITE_EDGE, half, SITE_EDGE, "#");
    int door = rng_between(&site->rng, -3, 0);
    int spread = half / 2 + rng_between(&site->rng, -2, 2);
    site_box(site, half - 1, door - 3, half, door + 3, doors[site->bay]);
    site_stop(site, -spread, -6, keys[site->bay]);
    site_pollen(site, 0, 6);
    site_stop(site, spread, 6, keys[site->bay]);
    site_launcher(site, 1, -7);
    site_launcher(site, half - 3, 7);
    site_launcher(site, half - 3, -6);
    site_launcher(site, -4, 7);
}

static void lay_fountain_room(struct site *site)
{
    site_rock(site, 0, 0, 3, "#");
    lay_lock(site);
}

static void lay_pillared_room(struct site *site)
{
    site_rock(site, -site->half / 2, 2, 2, "#");
    site_rock(site, site->half / 2, -2, 2, "#");
    lay_lock(site);
}

static void lay_divided_room(struct site *site)
{
    site_box(site, -4, -1, 4, 0, "#");
    site_banks(site, -site->half + 6, "#");
    lay_lock(site);
}

const struct idea bee_locks = {
    .world = "Hedge",
    .names = {"Locks", "Gardens", "Courtyards"},
    .hint = "Each door takes both keys with its number.",
    .columns = 126,
    .half = 16,
    .period = 150,
    .salvo = 2,
    .spread = 45,
    .effort = 108,
    .most_bays = 3,
    .begin = begin_close_quarters,
    .motifs = {lay_fountain_room, lay_pillared_room, lay_divided_room},
};

static void lay_switchback(struct site *site)
{
    site_box(site, -5, -SITE_EDGE, -4, 2, "#");
    site_box(site, 4, -2, 5, SITE_EDGE, "#");
    site_pollen(site, 0, 7);
    site_launcher(site, 0, -8);
    site_launcher(site, site->half, 7);
}

static void lay_hook(struct site *site)
{
    site_box(site, 4, -SITE_EDGE, 5, 3, "#");
    site_box(site, -4, 2, 5, 3, "#");
    site_box(site, -5, -4, -4, 3, "#");
    site_launcher(site, 0, -2);
    site_pollen(site, 0, 7);
    site_launcher(site, site->half, 6);
}

static void lay_fork(struct site *site)
{
    site_box(site, -5, -4, -4, 4, "#");
    site_box(site, -4, 0, 0, 0, "#");
    site_box(site, 4, -SITE_EDGE, 5, -3, "#");
    site_box(site, 4, 3, 5, SITE_EDGE, "#");
    site_pollen(site, 0, -7);
    site_launcher(site, 1, 7);
    site_launcher(site, site->half, 0);
}

const struct idea bee_maze = {
    .world = "Hedge",
    .names = {"Maze", "Labyrinth", "Hedgerows"},
    .hint = "Hedges stop missiles. It is at the corners that they wait for you.",
    .columns = 128,
    .half = 9,
    .period = 145,
    .salvo = 1,
    .effort = 107,
    .begin = begin_close_quarters,
    .motifs = {lay_switchback, lay_hook, lay_fork},
};

static void begin_kennels(struct site *site)
{
    site_tune(site, "missile.range", 1700);
}

/* Its launcher is shut in until the key is taken. */
static void lay_kennels(struct site *site)
{
    site_box(site, -site->half, -SITE_EDGE, site->half, -6, "#");
    site_box(site, -site->half, 6, site->half, SITE_EDGE, "#");
    site_box(site, -3, -SITE_EDGE, 3, -7, "");
    site_box(site, -3, -6, 3, -6, "D");
    site_put(site, 0, -8, "M");
}

static void lay_kennel_post(struct site *site)
{
    lay_kennels(site);
    site_rock(site, 0, 2, 2, "#");
    site_pollen(site, 0, -4);
}

static void lay_kennel_guard(struct site *site)
{
    lay_kennels(site);
    site_rock(site, -4, -1, 1, "#");
    site_rock(site, 4, 1, 1, "#");
    site_pollen(site, 0, 4);
    site_launcher(site, site->half, 3);
}

static void lay_kennel_screen(struct site *site)
{
    lay_kennels(site);
    site_box(site, -4, 0, 4, 0, "#");
    site_pollen(site, 0, 3);
    site_launcher(site, site->half, -3);
}

const struct idea bee_kennels = {
    .world = "Hedge",
    .names = {"Kennels", "Errand", "Stables"},
    .hint = "These doors keep things in. Take the key, and run for home.",
    .columns = 66,
    .half = 7,
    .period = 120,
    .salvo = 2,
    .spread = 40,
    .effort = 112,
    .is_round_trip = true,
    .begin = begin_kennels,
    .motifs = {lay_kennel_post, lay_kennel_guard, lay_kennel_screen},
};
