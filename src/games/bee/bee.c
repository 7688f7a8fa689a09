#include "games/bee/bee.h"

#include "games/bee/bot.h"
#include "games/bee/describe.h"
#include "games/bee/draw/editing.h"
#include "games/bee/draw/field.h"
#include "games/bee/draw/framing.h"
#include "games/bee/draw/legend.h"
#include "games/bee/draw/race.h"
#include "games/bee/duo/describe.h"
#include "games/bee/duo/hash.h"
#include "games/bee/duo/players.h"
#include "games/bee/duo/race.h"
#include "games/bee/duo/state.h"
#include "games/bee/duo/verdict.h"
#include "games/bee/flow.h"
#include "games/bee/generate/generate.h"
#include "games/bee/hash.h"
#include "games/bee/load.h"
#include "games/bee/medals.h"
#include "games/bee/players.h"
#include "games/bee/style.h"
#include "games/bee/tour.h"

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

static struct phrase find_tuning_fault(const void *tuning, const void *level)
{
    const struct bee_tuning *own = tuning;
    enum upgrade primary = own->upgrades.primary;
    if (primary != UPGRADE_NONE && primary == own->upgrades.secondary)
        return text_format("upgrades.primary and upgrades.secondary are both %s; they must differ",
                           bee_upgrade_names[primary]);
    bool has_queen = level && ((const struct bee_level *)level)->has_queen;
    if (has_queen && own->missile.life && own->missile.life <= BEE_ARMING_SECONDS)
        return text_format("missile.life must be 0 or over 1 s, or no missile can hurt the queen");
    return (struct phrase){""};
}

static const struct control controls[] = {
    {.keys = CONTROL_DIRECTIONS,
     "fly",
     "tap to fly that way; two at once, or y u b n, go aslant",
     NULL},
    {.keys = CONTROL_STOP, "stop", "hover", NULL},
    {.keys = CONTROL_A, "jump", "with Teleport in the first slot: jump", jumps_with_a},
    {.keys = CONTROL_B, "jump", "with Teleport in the second slot: jump", jumps_with_b},
    {CONTROL_END},
};

static const struct game_drawing drawing = {
    .style_name = bee_style_name,
    .draw = bee_draw,
    .explain = bee_explain,
    .whole_size = bee_whole_size,
};

static const struct control race_controls[] = {
    {.keys = CONTROL_DIRECTIONS, "fly", "tap to fly that way; two at once go aslant", NULL},
    {.keys = CONTROL_STOP, "stop", "hover", NULL},
    {CONTROL_END},
};

static const struct game_drawing race_drawing = {
    .style_name = bee_style_name,
    .draw = bee_race_draw,
    .explain = bee_race_explain,
    .whole_size = bee_whole_size,
};

static const struct game_match race_match = {
    .course = "endless",
    .has_own_worlds = true,
    .step = bee_race_step,
    .judge = bee_race_judge,
    .halts = bee_race_halts,
};

static const struct game race_game = {
    .name = "bee",
    .summary = "Race each other to the flower",
    .help =
        "First to the flower wins. Each of you has your own missiles, keys and pollen. Pollen "
        "gives a dash, and close behind your rival you gain in the slipstream. A crash puts you "
        "a little way back.",
    .ranking = RANKING_LEVEL_SCORE,
    .steering = STEERING_CRUISE,
    .is_default = true,
    .drawing = &race_drawing,
    .editing = &bee_editing,
    .level_size = sizeof(struct bee_level),
    .state_size = sizeof(struct bee_race),
    .tuning_offset = offsetof(struct bee_race, tuning),
    .tuning_size = sizeof(struct bee_tuning),
    .tuning = bee_tuning_fields,
    .format = BEE_LEVEL_FORMAT,
    .controls = race_controls,
    .load = bee_load,
    .find_tuning_fault = find_tuning_fault,
    .start = bee_race_start,
    .command = bee_race_command,
    .describe = bee_race_describe,
    .hash = bee_race_hash,
    .playtest = &bee_race_playtest,
    .generator = &bee_generator,
    .match = &race_match,
};

const struct game bee_game = {
    .name = "bee",
    .summary = "Race to the flower through missiles and lasers",
    .help = "Reach the flower as fast as you can; the clock starts when you move, or click. "
            "Missiles chase you but burst on walls, and beams come along the dotted lines. Where "
            "there is pollen, gold takes all of it. Tab chooses upgrades.",
    .ranking = RANKING_LEVEL_TIME,
    .steering = STEERING_CRUISE,
    .is_default = true,
    .drawing = &drawing,
    .editing = &bee_editing,
    .level_size = sizeof(struct bee_level),
    .state_size = sizeof(struct bee),
    .tuning_offset = offsetof(struct bee, tuning),
    .tuning_size = sizeof(struct bee_tuning),
    .tuning = bee_tuning_fields,
    .format = BEE_LEVEL_FORMAT,
    .controls = controls,
    .load = bee_load,
    .find_tuning_fault = find_tuning_fault,
    .choices_title = "upgrades",
    .list_option = bee_list_option,
    .start = bee_start,
    .step = bee_step,
    .command = bee_command,
    .sum_up = bee_sum_up,
    .locate = bee_locate,
    .plot = bee_plot,
    .describe = bee_describe,
    .hash = bee_hash,
    .moves = bee_moves,
    .rate = bee_rate,
    .search_pace = 1000000,
    .search_patience = 8,
    .playtest = &bee_playtest,
    .generator = &bee_generator,
    .for_two = &race_game,
};
