#include "games/brawl/generate/generate.h"

#include "games/brawl/generate/arena.h"
#include "games/brawl/generate/street.h"

static void write_level(struct recipe recipe, struct buffer *text)
{
    (recipe.purpose == PURPOSE_ENDLESS ? brawl_write_arena : brawl_write_street)(recipe, text);
}

const struct game_generator brawl_generator = {
    .daily_levels = 1, .endless_levels = ARENA_COUNT, .write = write_level};
