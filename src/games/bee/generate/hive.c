/* The idea of weak walls. */
#include "games/bee/generate/idea.h"

/* No launcher can be wrecked, so there is always one to break a seal. */
static void begin_wax(struct site *site)
{
    blueprint_add_row(&site->blueprint, "missile.wrecks\toff");
    site_tune(site, "missile.range", 1300);
}

/* A cell of the comb, with its corners cut. */
static void lay_cell(struct site *site)
{
    int half = site->half;
    for (int depth = 0; depth < 4; depth++) {
        for (int edge = -1; edge <= 1; edge += 2) {
            int y = edge * (SITE_EDGE - depth);
            site_box(site, -half, y, 3 - half - depth, y, "#");
            site_box(site, half - 5 + depth, y, half, y, "#");
        }
    }
    site_box(site, half - 1, -SITE_EDGE, half, SITE_EDGE, "#");
}

static void lay_sealed_cell(struct site *site)
{
    lay_cell(site);
    site_box(site, site->half - 1, -4, site->half, 4, "W");
    site_launcher(site, 0, -6);
    site_pollen(site, 0, 6);
}

static void lay_twice_sealed_cell(struct site *site)
{
    lay_cell(site);
    site_box(site, site->half - 1, -5, site->half, -1, "W");
    site_box(site, site->half - 1, 1, site->half, 5, "W");
    site_rock(site, -3, 0, 2, "#");
    site_pollen(site, -1, -6);
    site_launcher(site, 1, 5);
}

static void lay_open_cell(struct site *site)
{
    lay_cell(site);
    site_box(site, site->half - 1, -3, site->half, 3, "");
    site_rock(site, -1, 0, 3, "W");
    site_pollen(site, -1, 6);
    site_launcher(site, 4, -5);
}

const struct idea bee_wax = {
    .world = "Hive",
    .names = {"Honeycomb", "Seals", "Waxworks"},
    .hint = "Weak walls (:/) fall to a missile. Wait in front of one, then step aside.",
    .columns = 104,
    .half = 9,
    .period = 140,
    .salvo = 2,
    .spread = 30,
    .effort = 146,
    .begin = begin_wax,
    .motifs = {lay_sealed_cell, lay_twice_sealed_cell, lay_open_cell},
};
