#include "games/brawl/duo/describe.h"

#include "games/brawl/describe.h"
#include "games/brawl/duo/rescue.h"

void brawl_duo_describe(const void *state, const void *level, struct report *report)
{
    const struct brawl_duo *duo = state;
    brawl_describe(&duo->brawl, level, report);
    for (int seat = 0; seat < SEATS; seat++) {
        const struct actor *hero = duo_hero(&duo->brawl, seat);
        const struct duo_seat *own = &duo->seats[seat];
        if (!brawl_is_out(hero))
            continue;
        report_object(report, "rescue", brawl_place(hero->x, hero->row));
        report_int(report, "seat", seat + 1);
        report_int(report, "wait", duo->brawl.tuning.partner.wait - own->out_ticks);
        report_int(report, "lift", duo_lift_length(duo, seat) - own->lift_ticks);
    }
}
