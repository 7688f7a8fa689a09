#include "games/brawl/ground.h"

#include "games/brawl/camera.h"

#define RUNNING_SHARE 3 /* one with a period runs for the last third of it */
#define WARNING_TICKS 50

const struct hazard *brawl_hazard_at(const struct street *street, enum hazard_kind kind, fixed x,
                                     int row)
{
    for (const struct hazard *hazard = street->hazards;
         hazard < street->hazards + street->hazard_count; hazard++)
        if (hazard->kind == kind && zone_holds(hazard->zone, x, row))
            return hazard;
    return NULL;
}

static bool is_clear(const struct street *street, fixed from, fixed to, int row)
{
    for (const struct hazard *pit = street->hazards; pit < street->hazards + street->hazard_count;
         pit++)
        if (pit->kind == HAZARD_PIT && pit->zone.left <= int_max(from, to) &&
            zone_holds(pit->zone, int_max(int_min(from, to), pit->zone.left), row))
            return false;
    return row >= 0 && row < street->depth;
}

int brawl_clear_row(const struct street *street, fixed from, fixed to, int row)
{
    for (int off = 0; off < street->depth; off++)
        for (int way = 1; way >= -1; way -= 2)
            if (is_clear(street, from, to, row + way * off))
                return row + way * off;
    return row;
}

int brawl_way_round(const struct street *street, fixed from_x, int from_row, fixed to_x, int to_row)
{
    if (is_clear(street, from_x, to_x, to_row) || !street->hazard_count)
        return to_row;
    return brawl_clear_row(street, from_x, to_x, from_row);
}

static bool runs_within(const struct brawl *state, const struct hazard *belt, int32_t ticks)
{
    return !belt->period ||
           state->clock % belt->period + ticks >= belt->period - belt->period / RUNNING_SHARE;
}

bool brawl_belt_runs(const struct brawl *state, const struct hazard *belt)
{
    return runs_within(state, belt, 0);
}

bool brawl_belt_stirs(const struct brawl *state, const struct hazard *belt)
{
    return runs_within(state, belt, WARNING_TICKS);
}

bool brawl_is_street_busy(const struct brawl *state, const struct street *street)
{
    fixed right = brawl_view_right(state, street);
    bool is_busy = state->blast_count || state->shot_count;
    for (const struct hazard *hazard = street->hazards;
         hazard < street->hazards + street->hazard_count; hazard++)
        is_busy |= (hazard->kind == HAZARD_BELT || hazard_has_move(hazard->kind)) &&
                   hazard->zone.right > state->camera && hazard->zone.left < right;
    return is_busy;
}
