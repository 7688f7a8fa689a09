#include "games/bee/draw/legend.h"

#include "games/bee/draw/tiles.h"
#include "games/bee/style.h"

void bee_explain(const void *state, const void *level, struct legend *legend)
{
    const struct bee_level *bee_level = level;
    legend_add(legend, "8>", BEE_STYLE_BEE, "you");
    if (bee_level->launcher_count)
        legend_add(legend, "=>", BEE_STYLE_MISSILE, "missile: chases you, and kills");
    if (bee_level->laser_count) {
        legend_add(legend, "---", BEE_STYLE_BEAM, "beam: kills");
        legend_add(legend, "...", BEE_STYLE_WARNING, "where a beam will come");
    }
    bee_explain_tiles(state, level, legend);
    if (bee_has(state, UPGRADE_TELEPORT))
        legend_add(legend, "", BEE_STYLE_LANDING, "where a jump would land");
}
