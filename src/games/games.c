#include "games/games.h"

#include "games/bee/bee.h"
#include "games/brawl/brawl.h"
#include "games/bricks/bricks.h"
#include "games/merge/merge.h"

const struct game *const games_all[] = {&bricks_game, &bee_game, &merge_game, &brawl_game, NULL};
