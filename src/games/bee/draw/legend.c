#include "games/bee/draw/legend.h"

#include "games/bee/draw/tiles.h"
#include "games/bee/duo/state.h"
#include "games/bee/style.h"

static void explain_world(const struct bee *state, const struct bee_level *level,
                          const char *about_pollen, struct legend *legend)
{
    if (level->has_queen)
        legend_add(legend, "(oo)", BEE_STYLE_QUEEN, "the queen: lure missiles into her");
    if (level->nest_count)
        legend_add(legend, "><v", BEE_STYLE_SWARM, "swarm: kills, and glances off walls");
    if (level->launcher_count || level->has_queen)
        legend_add(legend, "=>", BEE_STYLE_MISSILE, "missile: chases you, and kills");
    if (level->laser_count || level->beam_count) {
        legend_add(legend, "---", BEE_STYLE_BEAM, "beam: kills");
        legend_add(legend, "...", BEE_STYLE_WARNING, "where a beam will come");
    }
    if (level->beam_count)
        legend_add(legend, ":::", BEE_STYLE_CHARGE, "a beam is about to burn");
    if (level->pollen)
        legend_add(legend, "", BEE_STYLE_POLLEN, about_pollen);
    bee_explain_tiles(state, level, legend);
}

void bee_race_explain(const void *state, const void *level, struct legend *legend)
{
    legend_add(legend, "8>", BEE_STYLE_BEE, "you");
    legend_add(legend, "P1 P2", STYLE_SEAT_2, "your rival, whom you fly through");
    legend_add(legend, "(8>)", BEE_STYLE_LANDING, "shielded from shots, after a crash");
    explain_world(&((const struct bee_race *)state)->racers[0].bee, level, "pollen: gives a dash",
                  legend);
}

void bee_explain(const void *state, const void *level, struct legend *legend)
{
    legend_add(legend, "8>", BEE_STYLE_BEE, "you");
    explain_world(state, level,
                  bee_has_lives(state) ? "pollen: all of it earns a life"
                                       : "pollen: gold takes all of it",
                  legend);
    if (bee_has_lives(state))
        legend_add(legend, "(8>)", BEE_STYLE_LANDING, "shielded from shots, after a crash");
    else
        legend_add(legend, "", BEE_STYLE_GHOST, "ghost: the time to beat");
    if (bee_has(state, UPGRADE_TELEPORT))
        legend_add(legend, "", BEE_STYLE_LANDING, "where a jump would land");
}
