/* The table that makes bee a game: its tuning, its choices, and the description of its state. */
#include "games/bee/bee.h"

#include "games/bee/state.h"

#define REAL(...) FIELD_FIXED(struct bee_tuning, __VA_ARGS__)
#define SLOT(member, text)                                                \
    {                                                                     \
#member, offsetof(struct bee_tuning, member), FIELD_TYPE_WORD,    \
            .words = bee_upgrade_names, .help = (text), .is_choice = true \
    }

const char *const bee_upgrade_names[] = {"none",         "double_speed", "shrink",
                                         "slow_enemies", "teleport",     NULL};
const char *const bee_fate_names[] = {"none", "wall", "trap", "missile", "laser", NULL};

static const struct field tuning_fields[] = {
    REAL(game.pace, FIXED_HUNDREDTHS(10), FIXED(2), "times",
         "Multiplies every speed and divides every wait"),
    REAL(bee.speed, FIXED(1), FIXED(40), "tiles/s", "Its top speed at pace 1"),
    REAL(bee.radius, FIXED_HUNDREDTHS(10), FIXED_HUNDREDTHS(48), "tiles", "Its size"),
    REAL(bee.pointer_reach, FIXED_HUNDREDTHS(50), FIXED(20), "tiles",
         "A pointer this far gives top speed"),
    FIELD_WORD(struct bee_tuning, wall.deadly, field_off_on, "Walls kill"),
    REAL(missile.speed, FIXED(1), FIXED(28), "tiles/s", "At pace 1"),
    REAL(missile.radius, FIXED_HUNDREDTHS(10), FIXED(2), "tiles", "Its size"),
    REAL(missile.period, FIXED_HUNDREDTHS(10), FIXED(60), "s",
         "Between shots, and before the first"),
    REAL(laser.speed, FIXED(1), FIXED(28), "tiles/s", "A bolt's, at pace 1"),
    REAL(laser.period, FIXED_HUNDREDTHS(5), FIXED(10), "s", "Between bolts, and before the first"),
    REAL(laser.length, FIXED_HUNDREDTHS(20), FIXED(10), "tiles", "Of a bolt"),
    REAL(laser.width, FIXED_HUNDREDTHS(20), FIXED(2), "tiles", "Of a bolt"),
    SLOT(upgrades.primary, "First slot"),
    SLOT(upgrades.secondary, "Second slot"),
    REAL(upgrades.double_speed, FIXED(1), FIXED(3), "times", "The bee's speed with that upgrade"),
    REAL(upgrades.shrink, FIXED_HUNDREDTHS(25), FIXED(1), "times", "Its radius with that one"),
    REAL(upgrades.slow_enemies, FIXED_HUNDREDTHS(25), FIXED(1), "times",
         "The speed of shots with that one"),
    REAL(teleport.distance, FIXED(1), FIXED(30), "tiles", "A jump by keys"),
    REAL(teleport.cooldown, 0, FIXED(30), "s", "Between jumps, at pace 1"),
    REAL(medal.pace, FIXED_HUNDREDTHS(10), FIXED(2), "times", "The pace that a level's par is for"),
    REAL(medal.silver, FIXED(1), FIXED(10), "times par", "The slowest silver; gold is par"),
    REAL(medal.bronze, FIXED(1), FIXED(10), "times par", "The slowest bronze"),
    {0},
};

static struct phrase find_tuning_fault(const void *tuning, const void *level)
{
    const struct bee_tuning *bee_tuning = tuning;
    enum upgrade primary = bee_tuning->upgrades.primary;
    (void)level;
    if (primary == UPGRADE_NONE || primary != bee_tuning->upgrades.secondary)
        return (struct phrase){""};
    return text_format("upgrades.primary and upgrades.secondary are both %s; they must differ",
                       bee_upgrade_names[primary]);
}

static struct option_text list_option(const void *level, int index)
{
    static const char *const abouts[] = {
        "An empty slot. Best times are kept for each pair of upgrades.",
        "You fly twice as fast.",
        "You are half the size, and slip through more.",
        "Missiles and beams move at half speed.",
        ("Jump through walls to the (): the pointer, or 6 tiles ahead. In flight, the bottom line "
         "names its key."),
        NULL};
    (void)level;
    return (struct option_text){bee_upgrade_names[index], abouts[index]};
}

static void describe_bolts(const struct bee *state, const struct bee_level *level,
                           struct report *report)
{
    /* They all follow from the tip, so a hash need not list them. */
    struct report listing = *report;
    for (int i = 0; listing.json && i < level->laser_count; i++) {
        const struct laser *laser = &level->lasers[i];
        struct bolts bolts = bee_bolts(state, laser);
        for (int bolt = 0; bolt < bolts.count; bolt++) {
            report_object(
                &listing, "bolt",
                vec_along(laser->origin, laser->direction, bolts.furthest - bolt * bolts.spacing));
            report_velocity(&listing, vec_scale(laser->direction, bee_bolt_speed(state)));
        }
    }
    report->objects = listing.objects;
    report_private(report, (int32_t)(state->laser_tip % INT32_MAX));
}

static void describe(const void *state, const void *level, struct report *report)
{
    const struct bee *bee = state;
    report_word(report, "phase", bee->play.outcome == OUTCOME_PLAYING ? "flying" : "over");
    report_private(report, bee->heading.x);
    report_private(report, bee->heading.y);
    report_private(report, bee->missile_clock);
    report_private(report, bee->teleport_clock);
    report_object(report, "bee", bee->place);
    report_velocity(report, bee->velocity);
    report_fixed(report, "radius", bee_radius(bee));
    for (int i = 0; i < bee->missile_count; i++) {
        report_object(report, "missile", bee->missiles[i]);
        report_velocity(report, bee_missile_velocity(bee, bee->missiles[i]));
    }
    describe_bolts(bee, level, report);
}

static bool jumps_with_a(const void *state, const void *level)
{
    (void)level;
    return ((const struct bee *)state)->tuning.upgrades.primary == UPGRADE_TELEPORT;
}

static bool jumps_with_b(const void *state, const void *level)
{
    (void)level;
    return ((const struct bee *)state)->tuning.upgrades.secondary == UPGRADE_TELEPORT;
}

static const struct control controls[] = {
    {CONTROL_DIRECTIONS, "fly", "tap to fly that way; two at once, or y u b n, go aslant", NULL},
    {CONTROL_STOP, "stop", "hover", NULL},
    {CONTROL_A, "jump", "with Teleport in the first slot: jump", jumps_with_a},
    {CONTROL_B, "jump", "with Teleport in the second slot: jump", jumps_with_b},
    {CONTROL_END},
};

static const struct poster_piece poster[] = {
    {0, 0, "####################################", "wall"},
    {0, 7, "####################################", "wall"},
    {12, 1, "####", "wall"},
    {12, 2, "####", "wall"},
    {1, 1, "[]", "launcher"},
    {5, 3, "..", "smoke"},
    {7, 3, ">", "missile"},
    {4, 5, "...", "smoke"},
    {7, 5, ">", "missile"},
    {17, 4, "8>", "bee"},
    {24, 1, "{}", "laser"},
    {25, 2, "|", "beam"},
    {25, 3, "|", "beam"},
    {25, 5, ".", "smoke"},
    {12, 6, "xxxxxx", "trap"},
    {32, 4, "@@", "goal"},
    {32, 5, "@@", "goal"},
    {0},
};

static const char *const level_keys[] = {"par", NULL};

static const struct game_drawing drawing = {
    .poster = poster,
    .style_name = bee_style_name,
    .draw = bee_draw,
    .bare_size = bee_bare_size,
};

const struct game bee_game = {
    .name = "bee",
    .summary = "Race to the flower through missiles and lasers",
    .help =
        "Reach the green @@ as fast as you can; the clock starts when you move, or click. Traps "
        "xx kill. Launchers [] flash !! and fire missiles that chase you but burst on walls. "
        "Lasers {} send "
        "beams along the dotted lines: get past before they do. Tab chooses upgrades.",
    .ranking = RANKING_LEVEL_TIME,
    .steering = STEERING_CRUISE,
    .is_default = true,
    .drawing = &drawing,
    .level_size = sizeof(struct bee_level),
    .state_size = sizeof(struct bee),
    .tuning_offset = offsetof(struct bee, tuning),
    .tuning_size = sizeof(struct bee_tuning),
    .tuning = tuning_fields,
    .format = {level_keys, bee_is_tile, LEVEL_MOST_TILES, LEVEL_MOST_TILES, NULL},
    .controls = controls,
    .load = bee_load,
    .find_tuning_fault = find_tuning_fault,
    .choices_title = "upgrades",
    .list_option = list_option,
    .start = bee_start,
    .step = bee_step,
    .command = bee_command,
    .verdict = bee_verdict,
    .describe = describe,
    .moves = bee_moves,
    .rate = bee_rate,
    .search_pace = 1000000,
    .search_patience = 8,
};
