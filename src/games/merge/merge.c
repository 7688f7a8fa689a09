#include "games/merge/merge.h"

#include "games/merge/bot.h"
#include "games/merge/describe.h"
#include "games/merge/draw/duel.h"
#include "games/merge/draw/editing.h"
#include "games/merge/draw/field.h"
#include "games/merge/duo/describe.h"
#include "games/merge/duo/hash.h"
#include "games/merge/duo/players.h"
#include "games/merge/duo/turns.h"
#include "games/merge/duo/verdict.h"
#include "games/merge/flow.h"
#include "games/merge/generate/generate.h"
#include "games/merge/hash.h"
#include "games/merge/load.h"
#include "games/merge/players.h"
#include "games/merge/style.h"

static bool turns(const void *state, const void *level)
{
    (void)level;
    return ((const struct merge *)state)->tuning.launcher.widest > 0;
}

static bool swaps(const void *state, const void *level)
{
    (void)level;
    return ((const struct merge *)state)->tuning.launcher.swaps;
}

/* Where the launcher swaps, the line of keys has no room for the hint. The help still lists it. */
static bool has_room(const void *state, const void *level)
{
    return !swaps(state, level);
}

static const struct control controls[] = {
    {.keys = CONTROL_UP_DOWN, "slide", "slide the launcher; the mouse does too", NULL},
    {.keys = CONTROL_LEFT_RIGHT, "turn", "turn it, to slant or bank a shot", turns},
    {.keys = CONTROL_A, "shoot", "shoot, unless a sphere is in the way", NULL},
    {.keys = CONTROL_B, "swap", "swap the loaded sphere with the next", swaps},
    {.keys = CONTROL_C, "hint", "ask the bot where to shoot (unranked)", NULL, has_room},
    {.keys = CONTROL_REWIND, "take back", NULL, NULL},
    {CONTROL_END},
};

static const struct game_drawing drawing = {
    .style_name = merge_style_name,
    .draw = merge_draw,
    .explain = merge_explain,
    .whole_size = merge_whole_size,
};

static const struct control duel_controls[] = {
    {.keys = CONTROL_UP_DOWN, "slide", "slide the launcher, in your turn", NULL},
    {.keys = CONTROL_LEFT_RIGHT, "turn", "turn it, to slant or bank a shot", turns},
    {.keys = CONTROL_A, "shoot", "shoot, which ends your turn", NULL},
    {.keys = CONTROL_B, "swap", "swap the two spheres that you hold", swaps},
    {CONTROL_END},
};

static const struct game_drawing duel_drawing = {
    .style_name = merge_style_name,
    .draw = merge_duel_draw,
    .explain = merge_explain,
    .whole_size = merge_whole_size,
};

static const struct game_match duel_match = {
    .course = "versus",
    .step = merge_duel_step,
    .judge = merge_duel_judge,
    .whose_turn = merge_duel_whose_turn,
};

static const struct game duel_game = {
    .name = "merge",
    .summary = "Take turns; whoever fills the order takes it",
    .help = "Take turns to shoot: two spheres with the same number become the next. Whoever makes "
            "the number on order takes it. Look at what your rival holds, and leave nothing that "
            "it could fill the order with. A miss brings the line in, and a turn that ends with a "
            "sphere behind it is a foul, which gives your rival an order.",
    .ranking = RANKING_LEVEL_SCORE,
    .drawing = &duel_drawing,
    .editing = &merge_editing,
    .level_size = sizeof(struct duel_level),
    .state_size = sizeof(struct duel),
    .tuning_offset = offsetof(struct duel, table.tuning),
    .tuning_size = sizeof(struct merge_tuning),
    .tuning = merge_tuning_fields,
    .format = MERGE_LEVEL_FORMAT,
    .controls = duel_controls,
    .load = merge_duel_load,
    .find_tuning_fault = merge_find_tuning_fault,
    .start = merge_duel_start,
    .command = merge_command,
    .describe = merge_duel_describe,
    .hash = merge_duel_hash,
    .playtest = &merge_duel_playtest,
    .generator = &merge_generator,
    .match = &duel_match,
};

const struct game merge_game = {
    .name = "merge",
    .summary = "Slide spheres together; two alike make the next",
    .help = "Shoot spheres down the table: two with the same number become the next. Make the "
            "number on order, and it leaves the table. You lose when a sphere stays behind the "
            "line. In Arcade hits in a row multiply your points, and a shot that misses its twin "
            "brings the line in. With no twin on the table, a shot is free.",
    .ranking = RANKING_LEVEL_SCORE,
    .words = {.take_back = "Take back a shot?", .no_hint = "The bot sees no good shot just now."},
    .drawing = &drawing,
    .editing = &merge_editing,
    .level_size = sizeof(struct merge_level),
    .state_size = sizeof(struct merge),
    .tuning_offset = offsetof(struct merge, tuning),
    .tuning_size = sizeof(struct merge_tuning),
    .tuning = merge_tuning_fields,
    .format = MERGE_LEVEL_FORMAT,
    .controls = controls,
    .load = merge_load,
    .find_tuning_fault = merge_find_tuning_fault,
    .start = merge_start,
    .step = merge_step,
    .command = merge_command,
    .take_back = merge_take_back,
    .sum_up = merge_sum_up,
    .describe = merge_describe,
    .hash = merge_hash,
    .moves = merge_moves,
    .rate = merge_rate,
    .search_pace = 900000,
    .search_patience = 180,
    .playtest = &merge_playtest,
    .generator = &merge_generator,
    .for_two = &duel_game,
};
