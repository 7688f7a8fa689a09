#include "games/brawl/duo/duo.h"

#include "games/brawl/choice.h"
#include "games/brawl/draw/field.h"
#include "games/brawl/draw/hud.h"
#include "games/brawl/draw/roster.h"
#include "games/brawl/duo/describe.h"
#include "games/brawl/duo/draw.h"
#include "games/brawl/duo/flow.h"
#include "games/brawl/duo/hash.h"
#include "games/brawl/duo/load.h"
#include "games/brawl/duo/playtest.h"
#include "games/brawl/duo/state.h"
#include "games/brawl/generate/generate.h"
#include "games/brawl/load.h"

static const struct control controls[] = {
    {.keys = CONTROL_DIRECTIONS, "walk", "walk; stand by a fallen partner to help them up"},
    {.keys = CONTROL_A, "hit", "hit or pick up; in a grab: knee, or after left or right, throw"},
    {.keys = CONTROL_B, "jump", "jump over blows; hit in the air to kick"},
    {.keys = CONTROL_C, "special", "special, which costs health; or throw your weapon"},
    {CONTROL_END},
};

static const struct game_drawing drawing = {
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

const struct game brawl_duo_game = {
    .name = "brawl",
    .summary = "Clear the streets side by side",
    .help = "You share your lives and your score, and cannot hurt each other. Stand by a fallen "
            "partner to help them up, and no life is lost. Hit whoever grabs them. Get behind an "
            "enemy who is busy with your partner: nobody blocks that.",
    .steering = STEERING_WALK,
    .cast_tables = cast_table_names,
    .width_key = "camera.width",
    .drawing = &drawing,
    .level_size = sizeof(struct street),
    .state_size = sizeof(struct brawl_duo),
    .tuning_offset = offsetof(struct brawl_duo, brawl.tuning),
    .tuning_size = sizeof(struct brawl_tuning),
    .tuning = brawl_tuning_fields,
    .format = BRAWL_LEVEL_FORMAT,
    .controls = controls,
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
