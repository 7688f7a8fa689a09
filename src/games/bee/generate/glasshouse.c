/* Ideas of beams that pulse or turn. */
#include "games/bee/generate/idea.h"

#define LAMP_PERIOD 260 /* hundredths of a second */
#define LAMP_PACE 600   /* hundredths of a tile a second, at which the dark moves along the lamps */

static void begin_lamps(struct site *site)
{
    site_tune(site, "beam.period", LAMP_PERIOD);
    site_tune(site, "beam.share", site_grade(site, 35, 55));
}

/* Between two posts. It is dark for a bee that keeps up with the wave, if `lag` is 0; that is in
 * hundredths of a period. */
static void put_lamp(struct site *site, int x, int post, int lag)
{
    int delay = ((site->middle + x) * 100 * 100 * 100 / (LAMP_PACE * LAMP_PERIOD) + lag) % 100;
    site_box(site, x - 1, -SITE_EDGE, x + 1, -post, "#");
    site_box(site, x - 1, post, x + 1, SITE_EDGE, "#");
    site_put(site, x, 1 - post, text_format("B:%s:0.%02d", site->side > 0 ? "s" : "n", delay).text);
}

static void lay_lamp(struct site *site)
{
    put_lamp(site, 0, 5, rng_between(&site->rng, 0, 99));
    site_pollen(site, 5, 5);
    site_launcher(site, site->half, -4);
}

static void lay_airlock(struct site *site)
{
    put_lamp(site, -4, 7, 0);
    put_lamp(site, 4, 7, 25);
    site_pollen(site, 0, 6);
    site_launcher(site, site->half, 3);
}

static void lay_wave(struct site *site)
{
    for (int x = -5; x <= 5; x += 5)
        put_lamp(site, x, 8, 0);
    site_pollen(site, 2, -4);
    site_launcher(site, site->half, 0);
}

const struct idea bee_lamps = {
    .world = "Glasshouse",
    .names = {"Lamps", "Shutters", "Sunbeams"},
    .hint = "A lamp's line turns orange (::) just before it burns. Cross when it is dark.",
    .columns = 138,
    .half = 9,
    .period = 115,
    .salvo = 2,
    .spread = 45,
    .effort = 120,
    .begin = begin_lamps,
    .motifs = {lay_lamp, lay_airlock, lay_wave},
};

static void begin_sprinklers(struct site *site)
{
    site_tune(site, "beam.reach", site_grade(site, 700, 900));
    site_tune(site, "beam.turn", site_grade(site, 3400, 4600));
}

/* With a pinch in the walls after it, where the bee is out of its reach. */
static void put_sprinkler(struct site *site, int y, int turn, int arms)
{
    static const char *const ways[] = {"n", "ne", "e", "se"};
    const char *way = RNG_PICK(&site->rng, ways);
    site_put(site, 0, y, text_format("R:%s:%d:%d", way, turn * site->side, arms).text);
    site_spur(site, site->half, -1, -6, "#");
    site_spur(site, site->half, 1, 6, "#");
}

static void lay_propeller(struct site *site)
{
    put_sprinkler(site, 0, 1, 2);
    site_pollen(site, 0, -5);
    site_launcher(site, site->half, 2);
}

static void lay_mill(struct site *site)
{
    put_sprinkler(site, 0, -1, 3);
    site_rock(site, 0, -7, 1, "#");
    site_pollen(site, 0, 5);
    site_launcher(site, site->half, -2);
}

static void lay_paddle_wheel(struct site *site)
{
    put_sprinkler(site, 3, 1, 4);
    site_spur(site, 0, 1, 5, "#");
    site_pollen(site, 0, -2);
    site_launcher(site, site->half, 0);
}

const struct idea bee_sprinklers = {
    .world = "Glasshouse",
    .names = {"Sprinklers", "Windmills", "Clockwork"},
    .hint = "These beams turn. Slip in behind one, and go the way that it goes.",
    .columns = 146,
    .half = 10,
    .period = 110,
    .salvo = 1,
    .effort = 112,
    .begin = begin_sprinklers,
    .motifs = {lay_propeller, lay_mill, lay_paddle_wheel},
};
