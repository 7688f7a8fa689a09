/* Ideas of wind. */
#include "games/bee/generate/idea.h"

static void begin_gusts(struct site *site)
{
    site_tune(site, "wind.speed", site_grade(site, 250, 380));
}

static void lay_two_lanes(struct site *site)
{
    int reach = site->half - 2;
    site_banks(site, 0, "#");
    site_box(site, -4, 0, 4, 0, "#");
    site_pollen(site, 0, -5);
    site_launcher(site, site->half, -4);
    site_wind(site, -reach, -SITE_EDGE, reach, -1, 1, 0);
    site_wind(site, -reach, 1, reach, SITE_EDGE, -1, 0);
}

static void lay_jet(struct site *site)
{
    int reach = site->half - 2;
    site_banks(site, 0, "T");
    site_pollen(site, 0, 2);
    site_launcher(site, site->half, 0);
    site_wind(site, -reach, -2, reach, 2, 1, 0);
    site_wind(site, -reach, -SITE_EDGE, reach, SITE_EDGE, -1, 0);
}

static void lay_backwash(struct site *site)
{
    int reach = site->half - 2;
    site_rock(site, 0, 0, 2, "#");
    site_pollen(site, 0, 7);
    site_launcher(site, site->half, 4);
    site_wind(site, -reach, -3, reach, 3, -1, 0);
    site_wind(site, -reach, -SITE_EDGE, reach, SITE_EDGE, 1, 0);
}

const struct idea bee_lanes = {
    .world = "Cliffs",
    .names = {"Tailwind", "Trade Winds", "Jet Stream"},
    .hint = "Wind carries you. Pick the lane that blows your way.",
    .columns = 176,
    .half = 11,
    .period = 72,
    .salvo = 2,
    .spread = 45,
    .effort = 94,
    .begin = begin_gusts,
    .motifs = {lay_two_lanes, lay_jet, lay_backwash},
};

static void lay_downdraught(struct site *site)
{
    site_banks(site, 0, "T");
    site_spur(site, 0, 1, 3, "T");
    site_pollen(site, 0, -4);
    site_launcher(site, site->half, -2);
    site_wind(site, -4, -SITE_EDGE, 4, SITE_EDGE, 0, 1);
}

static void lay_shear(struct site *site)
{
    site_banks(site, 0, "T");
    site_pollen(site, 0, 4);
    site_launcher(site, site->half, 2);
    site_wind(site, -5, -SITE_EDGE, -1, SITE_EDGE, 0, 1);
    site_wind(site, 1, -SITE_EDGE, 5, SITE_EDGE, 0, -1);
}

static void lay_sink(struct site *site)
{
    site_banks(site, 0, "#");
    site_rock(site, 0, 0, 2, "T");
    site_pollen(site, 0, -6);
    site_launcher(site, site->half, 0);
    site_wind(site, -4, -SITE_EDGE, 4, -1, 0, 1);
    site_wind(site, -4, 1, 4, SITE_EDGE, 0, -1);
}

const struct idea bee_draughts = {
    .world = "Cliffs",
    .names = {"Draughts", "Chimneys", "Crosswinds"},
    .hint = "Lean into the wind, or it will put you in the thorns.",
    .columns = 145,
    .half = 7,
    .period = 115,
    .salvo = 2,
    .spread = 50,
    .effort = 112,
    .begin = begin_gusts,
    .motifs = {lay_downdraught, lay_shear, lay_sink},
};

/* Out on one side of a wall, and home on the other, in every bay alike. */
static void lay_track(struct site *site)
{
    int half = site->half;
    site->side = site->first_side;
    site_box(site, -half, 0, half, 0, "#");
    site_wind(site, -half, -7, half, -3, 1, 0);
    site_wind(site, -half, 3, half, 7, -1, 0);
    site_launcher(site, half, -8);
    site_launcher(site, -half, 8);
}

static void lay_bend(struct site *site)
{
    lay_track(site);
    site_rock(site, 0, 0, 4, "#");
    site_pollen(site, 0, -7);
}

static void lay_chicane(struct site *site)
{
    lay_track(site);
    site_spur(site, 0, -1, -6, "T");
    site_spur(site, 0, 1, 6, "T");
    site_pollen(site, 0, -2);
}

static void lay_bollards(struct site *site)
{
    lay_track(site);
    site_rock(site, 0, -5, 1, "#");
    site_rock(site, 0, 5, 1, "#");
    site_pollen(site, 4, -3);
}

const struct idea bee_circuit = {
    .world = "Cliffs",
    .names = {"Circuit", "Whirlwind", "Racetrack"},
    .hint = "Ride the wind out to the key, and home again on the other side.",
    .columns = 86,
    .half = 7,
    .period = 135,
    .salvo = 2,
    .spread = 50,
    .effort = 91,
    .is_round_trip = true,
    .begin = begin_gusts,
    .motifs = {lay_bend, lay_chicane, lay_bollards},
};
