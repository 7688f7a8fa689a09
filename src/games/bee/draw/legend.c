#include "games/bee/draw/legend.h"

#include "games/bee/draw/tiles.h"
#include "games/bee/style.h"

void bee_explain(const void *state, const void *level, struct legend *legend)
{
    const struct bee_level *bee_level = level;
    legend_add(legend, "8>", BEE_STYLE_BEE, "you");
    if (bee_level->has_queen)
        legend_add(legend, "WW", BEE_STYLE_QUEEN, "the queen: lure missiles into her");
    if (bee_level->nest_count)
        legend_add(legend, "><v", BEE_STYLE_SWARM, "swarm: kills, and glances off walls");
    if (bee_level->launcher_count || bee_level->has_queen)
        legend_add(legend, "=>", BEE_STYLE_MISSILE, "missile: chases you, and kills");
    if (bee_level->laser_count || bee_level->beam_count) {
        legend_add(legend, "---", BEE_STYLE_BEAM, "beam: kills");
        legend_add(legend, "...", BEE_STYLE_WARNING, "where a beam will come");
    }
    if (bee_level->beam_count)
        legend_add(legend, ":::", BEE_STYLE_CHARGE, "a beam is about to burn");
    bee_explain_tiles(state, level, legend);
    legend_add(legend, "", BEE_STYLE_GHOST, "ghost: the time to beat");
    if (bee_has(state, UPGRADE_TELEPORT))
        legend_add(legend, "", BEE_STYLE_LANDING, "where a jump would land");
}
