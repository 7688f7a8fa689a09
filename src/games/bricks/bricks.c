#include "games/bricks/bricks.h"

#include "games/bricks/bot.h"
#include "games/bricks/describe.h"
#include "games/bricks/draw/duel.h"
#include "games/bricks/draw/duel_panel.h"
#include "games/bricks/draw/editing.h"
#include "games/bricks/draw/field.h"
#include "games/bricks/draw/legend.h"
#include "games/bricks/duo/arena.h"
#include "games/bricks/duo/describe.h"
#include "games/bricks/duo/flow.h"
#include "games/bricks/duo/hash.h"
#include "games/bricks/duo/players.h"
#include "games/bricks/duo/verdict.h"
#include "games/bricks/flow.h"
#include "games/bricks/generate/generate.h"
#include "games/bricks/hash.h"
#include "games/bricks/load.h"
#include "games/bricks/players.h"
#include "games/bricks/score.h"
#include "games/bricks/style.h"

static bool is_free(const void *state, const void *level)
{
    (void)state;
    return ((const struct bricks_level *)level)->is_free;
}

static bool is_on_rail(const void *state, const void *level)
{
    return !is_free(state, level);
}

static bool is_aimed(const void *state, const void *level)
{
    return bricks_is_aimed(state, level);
}

static bool shoves(const void *state, const void *level)
{
    return !bricks_is_aimed(state, level);
}

static bool flies_and_aims(const void *state, const void *level)
{
    return bricks_flies_and_aims(state, level);
}

static bool can_serve(const void *state, const void *level)
{
    (void)level;
    return bricks_has_held_ball(state);
}

static const struct control controls[] = {
    {.keys = CONTROL_A, "serve", "serve, or let a caught ball go", is_aimed, can_serve},
    {.keys = CONTROL_LEFT_RIGHT, "move", "tap to aim, hold to run", is_on_rail},
    {.keys = CONTROL_DIRECTIONS,
     "fly",
     "classic's free paddle: fly anywhere, and shove the ball",
     shoves},
    {.keys = CONTROL_DIRECTIONS,
     "fly",
     "free paddle: fly anywhere; rise into the ball to smash it",
     flies_and_aims},
    {.keys = CONTROL_B, "tilt left", "free paddle: tilt, to send the ball left", is_free},
    {.keys = CONTROL_C, "tilt right", "free paddle: tilt, to send the ball right", is_free},
    {CONTROL_END},
};

static const struct game_drawing drawing = {
    .style_name = bricks_style_name,
    .draw = bricks_draw,
    .explain = bricks_explain,
    .whole_size = bricks_whole_size,
};

static const struct control duel_controls[] = {
    {.keys = CONTROL_LEFT_RIGHT, "move", "the paddle's ends send the ball aside"},
    {.keys = CONTROL_A, "serve", "serve at once, or let a caught ball go"},
    {CONTROL_END},
};

static const struct game_drawing duel_drawing = {
    .style_name = bricks_style_name,
    .draw = bricks_duel_draw,
    .explain = bricks_duel_explain,
    .whole_size = bricks_duel_whole_size,
};

static const struct game_match duel_match = {
    .course = "versus",
    .step = bricks_duel_step,
    .judge = bricks_duel_judge,
};

static const struct game duel_game = {
    .name = "bricks",
    .summary = "A paddle at each end, and the bricks between you",
    .help = "Any ball that gets past a paddle is a goal for the other. The first to 7 wins, or "
            "whoever leads after three minutes. The bricks that you break drop their letters to "
            "you: catch them all. Whoever is behind has the wider paddle.",
    .drawing = &duel_drawing,
    .level_size = sizeof(struct bricks_arena),
    .state_size = sizeof(struct bricks_duel),
    .tuning_offset = offsetof(struct bricks_duel, tuning),
    .tuning_size = sizeof(struct bricks_tuning),
    .tuning = bricks_tuning_fields,
    .format = BRICKS_LEVEL_FORMAT,
    .controls = duel_controls,
    .load = bricks_arena_load,
    .start = bricks_duel_start,
    .command = bricks_duel_command,
    .describe = bricks_duel_describe,
    .hash = bricks_duel_hash,
    .playtest = &bricks_duel_playtest,
    .generator = &bricks_generator,
    .match = &duel_match,
};

const struct game bricks_game = {
    .name = "bricks",
    .summary = "Break every brick, and keep the ball in the air",
    .help = "Break every brick and never let the last ball fall. The paddle's ends send the ball "
            "aside, and its middle straight up. Catch the drops in round brackets. In Arcade, hits "
            "in quick succession multiply their points, and speed pays a bonus.",
    .words = {.move_on = "move on, no bonus", .sent_back = "That brick sent you back."},
    .drawing = &drawing,
    .editing = &bricks_editing,
    .level_size = sizeof(struct bricks_level),
    .state_size = sizeof(struct bricks),
    .tuning_offset = offsetof(struct bricks, tuning),
    .tuning_size = sizeof(struct bricks_tuning),
    .tuning = bricks_tuning_fields,
    .format = BRICKS_LEVEL_FORMAT,
    .controls = controls,
    .load = bricks_load,
    .start = bricks_start,
    .step = bricks_step,
    .command = bricks_command,
    .describe = bricks_describe,
    .hash = bricks_hash,
    .moves = bricks_moves,
    .rate = bricks_rate,
    .search_pace = 2000000,
    .search_patience = 90,
    .playtest = &bricks_playtest,
    .generator = &bricks_generator,
    .sum_up = bricks_sum_up,
    .for_two = &duel_game,
};
