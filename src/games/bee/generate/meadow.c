/* Ideas of open ground: rocks, thorns and a swarm. */
#include "games/bee/generate/idea.h"

static void begin_rocks(struct site *site)
{
    site_banks(site, 0, "#");
}

static void lay_boulder(struct site *site)
{
    site_banks(site, site->half, "#");
    site_rock(site, 0, 0, 4, "#");
    site_pollen(site, 0, 6);
    site_launcher(site, site->half, -3);
}

static void lay_twin_rocks(struct site *site)
{
    site_banks(site, site->half, "#");
    site_rock(site, 0, -4, 2, "#");
    site_rock(site, 0, 4, 2, "#");
    site_pollen(site, 5, -4);
    site_launcher(site, site->half, 1);
}

static void lay_stepping_stones(struct site *site)
{
    site_banks(site, site->half, "#");
    for (int step = -1; step <= 1; step++)
        site_rock(site, 5 * step, 5 * step, 2, "#");
    site_pollen(site, 4, -4);
    site_launcher(site, site->half, -1);
}

const struct idea bee_crossfire = {
    .world = "Meadow",
    .names = {"Boulders", "Molehills", "Stones"},
    .hint = "Missiles fan out and close in. Go between them, or put a rock in their way.",
    .columns = 148,
    .half = 9,
    .period = 105,
    .salvo = 2,
    .spread = 60,
    .effort = 113,
    .begin = begin_rocks,
    .motifs = {lay_boulder, lay_twin_rocks, lay_stepping_stones},
};

static void begin_thistles(struct site *site)
{
    site_banks(site, 0, "T");
}

/* The first thorns stand in the bee's way from the start, and a missile from behind them would
 * come before it had room to dodge. */
static void guard_thorns(struct site *site, int y)
{
    if (site->bay > 0)
        site_launcher(site, site->half, y);
}

static void lay_thistle(struct site *site)
{
    site_banks(site, 0, "T");
    site_spur(site, 0, -1, site_grade(site, -1, 1), "T");
    site_pollen(site, 0, 5);
    guard_thorns(site, 4);
}

static void lay_thorn_gate(struct site *site)
{
    site_spur(site, 0, -1, site_grade(site, -3, -2), "T");
    site_spur(site, 0, 1, 6, "T");
    site_pollen(site, 5, -4);
    guard_thorns(site, 2);
}

static void lay_bramble(struct site *site)
{
    site_banks(site, 0, "T");
    site_rock(site, 0, 0, 3, "T");
    site_put(site, 0, 0, "M");
    site_pollen(site, 0, -5);
}

const struct idea bee_thistles = {
    .world = "Meadow",
    .names = {"Thistles", "Brambles", "Nettles"},
    .hint = "Thorns (xx) kill you, and missiles fly over them. Mind where you dodge.",
    .columns = 150,
    .half = 7,
    .period = 85,
    .salvo = 1,
    .effort = 113,
    .begin = begin_thistles,
    .motifs = {lay_thistle, lay_thorn_gate, lay_bramble},
};

/* The only way out leads between two nests. */
static void begin_hornets(struct site *site)
{
    blueprint_add_row(&site->blueprint, "nest.count\t%d", site_grade(site, 30, 70));
    site_tune(site, "nest.range", 500);
    site_tune(site, "nest.gap", 1);
    site_tune(site, "nest.speed", site_grade(site, 590, 670));
    site_tune(site, "missile.nearest", 400);
    for (int edge = -1; edge <= 1; edge += 2) {
        site_box(site, 4, 6 * edge - 3, 6, 6 * edge + 3, "#");
        site_put(site, 8, 3 * edge, "N");
    }
}

static void lay_headland(struct site *site)
{
    site_spur(site, 2, -1, -1, "#");
    site_pollen(site, 2, 4);
    site_launcher(site, site->half, 5);
}

static void lay_island(struct site *site)
{
    site_banks(site, 2, "#");
    site_rock(site, 2, 0, 3, "#");
    site_pollen(site, 2, 5);
    site_launcher(site, site->half, -2);
}

static void lay_narrows(struct site *site)
{
    site_spur(site, 2, -1, -4, "#");
    site_spur(site, 2, 1, 4, "#");
    site_pollen(site, 6, 3);
    site_launcher(site, site->half, 0);
}

const struct idea bee_hornets = {
    .world = "Meadow",
    .names = {"Hornets", "Wasps", "Stampede"},
    .hint = "You will wake the nests (&&). Whatever you do, do not stop.",
    .columns = 155,
    .half = 9,
    .period = 60,
    .salvo = 1,
    .effort = 112,
    .begin = begin_hornets,
    .motifs = {lay_headland, lay_island, lay_narrows},
};
