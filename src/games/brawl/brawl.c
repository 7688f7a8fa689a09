#include "games/brawl/brawl.h"

#include "games/brawl/actor.h"
#include "games/brawl/bot.h"
#include "games/brawl/choice.h"
#include "games/brawl/describe.h"
#include "games/brawl/draw/duo.h"
#include "games/brawl/draw/editing.h"
#include "games/brawl/draw/field.h"
#include "games/brawl/draw/hud.h"
#include "games/brawl/draw/roster.h"
#include "games/brawl/duo/describe.h"
#include "games/brawl/duo/flow.h"
#include "games/brawl/duo/hash.h"
#include "games/brawl/duo/load.h"
#include "games/brawl/duo/playtest.h"
#include "games/brawl/duo/state.h"
#include "games/brawl/duo/verdict.h"
#include "games/brawl/flow.h"
#include "games/brawl/generate/generate.h"
#include "games/brawl/hash.h"
#include "games/brawl/items.h"
#include "games/brawl/load.h"
#include "games/brawl/players/players.h"
#include "games/brawl/scoring.h"
#include "games/brawl/style.h"

static bool is_holding(const void *state, const void *level)
{
    (void)level;
    return brawl_held((struct brawl *)state) != NULL;
}

static bool can_pick_up(const void *state, const void *level)
{
    return !is_holding(state, level) && brawl_item_at_hand(state, level) >= 0;
}

static bool can_hit(const void *state, const void *level)
{
    return !is_holding(state, level) && !can_pick_up(state, level);
}

static bool can_dash(const void *state, const void *level)
{
    return brawl_hero(state, level)->dash.index != CAST_NONE;
}

static bool cannot_dash(const void *state, const void *level)
{
    return !can_dash(state, level);
}

static bool is_armed(const void *state, const void *level)
{
    (void)level;
    return ((const struct brawl *)state)->hero.weapon != CAST_NONE;
}

static bool is_unarmed(const void *state, const void *level)
{
    return !is_armed(state, level);
}

static const struct control controls[] = {
    {.keys = CONTROL_A, "knee; left or right first throws", .applies = is_holding},
    {.keys = CONTROL_DIRECTIONS,
     "walk",
     "sideways keeps walking; up and down step one row",
     cannot_dash},
    {.keys = CONTROL_DIRECTIONS,
     "walk, 2x dash",
     "sideways walks on, and twice dashes; up and down step one row",
     can_dash},
    {.keys = CONTROL_A,
     "hit",
     "hit or pick up; in a grab: knee, or after left or right, throw",
     .applies = can_hit},
    {.keys = CONTROL_A, "pick up", .applies = can_pick_up},
    {.keys = CONTROL_A,
     NULL,
     "in a dash, ram; with someone only behind you, hit backward",
     can_dash},
    {.keys = CONTROL_B, "jump", "jump over blows; hit in the air to kick", NULL},
    {.keys = CONTROL_C,
     "special",
     "special, which costs health; or throw your weapon",
     .applies = is_unarmed},
    {.keys = CONTROL_C, "throw it", .applies = is_armed},
    {CONTROL_END},
};

static const struct game_drawing drawing = {
    .style_name = brawl_style_name,
    .draw_option = brawl_draw_hero,
    .draw = brawl_draw,
    .explain = brawl_explain,
    .whole_size = brawl_whole_size,
};

static const struct control duo_controls[] = {
    {.keys = CONTROL_DIRECTIONS, "walk", "walk; stand by a fallen partner to help them up"},
    {.keys = CONTROL_A, "hit", "hit or pick up; in a grab: knee, or after left or right, throw"},
    {.keys = CONTROL_B, "jump", "jump over blows; hit in the air to kick"},
    {.keys = CONTROL_C, "special", "special, which costs health; or throw your weapon"},
    {CONTROL_END},
};

static const struct game_drawing duo_drawing = {
    .style_name = brawl_style_name,
    .draw_option = brawl_draw_hero,
    .draw = brawl_duo_draw,
    .explain = brawl_explain,
    .whole_size = brawl_whole_size,
};

static bool halts(const void *state, int seat)
{
    const struct brawl *brawl = state;
    return seat == 0 ? brawl->play.halts : brawl->partner.halts;
}

static const struct game_match match = {
    .course = "arcade",
    .is_cooperative = true,
    .choice_keys = {"hero.id", "partner.id"},
    .step = brawl_duo_step,
    .judge = brawl_duo_judge,
    .halts = halts,
};

static const struct game duo_game = {
    .name = "brawl",
    .summary = "Clear the streets side by side",
    .help = "You share your lives and your score, and cannot hurt each other. Stand by a fallen "
            "partner to help them up, and no life is lost. Hit whoever grabs them. Get behind an "
            "enemy who is busy with your partner: nobody blocks that.",
    .steering = STEERING_WALK,
    .cast_tables = cast_table_names,
    .width_key = "camera.width",
    .drawing = &duo_drawing,
    .level_size = sizeof(struct street),
    .state_size = sizeof(struct brawl_duo),
    .tuning_offset = offsetof(struct brawl_duo, brawl.tuning),
    .tuning_size = sizeof(struct brawl_tuning),
    .tuning = brawl_tuning_fields,
    .format = BRAWL_LEVEL_FORMAT,
    .controls = duo_controls,
    .load = brawl_duo_load,
    .find_tuning_fault = brawl_find_fault_for_two,
    .choices_title = "hero",
    .list_option = brawl_list_option,
    .start = brawl_duo_start,
    .command = brawl_duo_command,
    .sum_up = brawl_duo_sum_up,
    .describe = brawl_duo_describe,
    .hash = brawl_duo_hash,
    .playtest = &brawl_duo_playtest,
    .generator = &brawl_generator,
    .match = &match,
};

const struct game brawl_game = {
    .name = "brawl",
    .summary = "Read the fight, and clear the streets",
    .help = "A wind-up marks the floor that it will hit, and calls its answer: HIT first, MOVE off "
            "the mark, or JUMP. Walk into an enemy to grab it. Tab chooses your hero.",
    .steering = STEERING_WALK,
    .cast_tables = cast_table_names,
    .width_key = "camera.width",
    .drawing = &drawing,
    .editing = &brawl_editing,
    .level_size = sizeof(struct street),
    .state_size = sizeof(struct brawl),
    .tuning_offset = offsetof(struct brawl, tuning),
    .tuning_size = sizeof(struct brawl_tuning),
    .tuning = brawl_tuning_fields,
    .format = BRAWL_LEVEL_FORMAT,
    .controls = controls,
    .load = brawl_load,
    .find_tuning_fault = brawl_find_tuning_fault,
    .choices_title = "hero",
    .list_option = brawl_list_option,
    .start = brawl_start,
    .step = brawl_step,
    .command = brawl_command,
    .sum_up = brawl_sum_up,
    .describe = brawl_describe,
    .hash = brawl_hash,
    .moves = brawl_moves,
    .rate = brawl_rate,
    .search_pace = 2000000,
    .search_patience = 40,
    .playtest = &brawl_playtest,
    .generator = &brawl_generator,
    .for_two = &duo_game,
};
