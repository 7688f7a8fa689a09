#include "games/brawl/describe.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/combat.h"
#include "games/brawl/ground.h"
#include "games/brawl/load_hazard.h"
#include "games/brawl/partner.h"
#include "games/brawl/scoring.h"
#include "games/brawl/threats.h"

static void describe_actor(const struct brawl *state, const struct street *street,
                           const struct actor *actor, struct report *report)
{
    static const char *const doings[] = {
        [DOING_NOTHING] = "free", [DOING_MOVE] = "move",       [DOING_HURT] = "hurt",
        [DOING_HELD] = "held",    [DOING_FALLING] = "falling", [DOING_LYING] = "lying",
        [DOING_RISING] = "rising"};
    const struct figure *figure = brawl_figure(state, street, actor);
    report_object(report, actor == state->actors ? "hero" : "enemy",
                  brawl_place(actor->x, actor->row));
    report_velocity(report, (struct vec){actor->vx, actor->dy * FIXED(figure->climb)});
    report_word(report, "id", figure->id);
    report_fixed(report, "depth", FIXED(actor->row) / (street->depth - 1));
    report_fixed(report, "height", brawl_height(state, street, actor));
    report_int(report, "health", actor->health);
    report_int(report, "full_health", figure->health);
    report_word(report, "move",
                actor->doing == DOING_MOVE ? street->cast.moves[actor->move].id : "");
    report_word(report, "state", doings[actor->doing]);
    report_int(report, "facing", actor->facing);
    if (state->has_partner)
        report_int(report, "seat", actor->seat + 1);
    if (actor == state->actors) {
        report_word(report, "weapon",
                    state->hero.weapon == CAST_NONE ? ""
                                                    : street->cast.pickups[state->hero.weapon].id);
        report_int(report, "weapon_uses",
                   state->hero.weapon == CAST_NONE ? 0 : state->hero.weapon_uses);
    } else {
        report_bool(report, "committed", actor->is_committed && brawl_is_able(actor));
        report_int(report, "serial", (int32_t)actor->serial);
        report_bool(report, "boss", brawl_enemy(street, actor)->boss);
        report_bool(report, "braced", brawl_is_braced(street, actor));
        report_bool(report, "spent", brawl_is_spent(actor, brawl_move_of(street, actor)));
    }
}

static int count_enemies_left(const struct brawl *state, const struct street *street)
{
    int count = state->actor_count - 1;
    for (int i = state->next_wave; i < street->wave_count; i++)
        count += street->waves[i].count;
    return count;
}

static void describe_zone(const char *kind, struct zone zone, struct report *report)
{
    report_object(report, kind, brawl_place(zone.left, zone.top));
    report_fixed(report, "end_x", zone.right);
    report_fixed(report, "end_y", brawl_place(0, zone.bottom).y);
}

static void describe_floor(const struct brawl *state, const struct street *street,
                           struct report *report)
{
    struct threats threats;
    brawl_list_threats(state, street, &threats);
    for (const struct threat *threat = threats.items; threat < threats.items + threats.count;
         threat++) {
        describe_zone("mark", threat->zone, report);
        report_word(report, "move", threat->move->id);
        report_word(report, "answer", brawl_remedy_names[threat->remedy]);
        report_int(report, "ticks", threat->ticks);
        report_int(report, "serial", threat->attacker ? (int32_t)threat->attacker->serial : 0);
    }
    for (const struct hazard *hazard = street->hazards;
         hazard < street->hazards + street->hazard_count; hazard++) {
        describe_zone("hazard", hazard->zone, report);
        report_word(report, "id", brawl_hazard_name(hazard->kind));
        if (hazard->kind == HAZARD_BELT)
            report_int(report, "speed", brawl_belt_runs(state, hazard) ? hazard->speed : 0);
    }
}

void brawl_describe(const void *state, const void *level, struct report *report)
{
    const struct brawl *brawl = state;
    const struct street *street = level;
    report_word(report, "phase",
                brawl->play.outcome != OUTCOME_PLAYING ? "over"
                : brawl->actor_count > 1               ? "fight"
                                                       : "walk");
    report_int(report, "wave", brawl->next_wave);
    report_int(report, "waves", street->wave_count);
    if (brawl->tuning.survival.wave)
        report_int(report, "survival_wave", brawl_wave_number(brawl, brawl->next_wave));
    report_int(report, "enemies_left", count_enemies_left(brawl, street));
    report_int(report, "combo", brawl->tally.combo);
    report_int(report, "multiplier", brawl_multiplier(brawl));
    report_object(report, "camera", (struct vec){brawl->camera, 0});
    report_int(report, "width", brawl->tuning.camera.width);
    report_bool(report, "locked", brawl_is_locked(brawl, street));
    struct brawl seen = *brawl;
    for (int i = 0; i < brawl_count_heroes(brawl); i++, brawl_switch_hero(&seen))
        describe_actor(&seen, street, seen.actors, report);
    for (int i = 1; i < brawl->actor_count; i++)
        describe_actor(brawl, street, &brawl->actors[i], report);
    for (int i = 0; i < brawl->item_count; i++) {
        report_object(report, "pickup", brawl_place(brawl->items[i].x, brawl->items[i].row));
        report_word(report, "id", street->cast.pickups[brawl->items[i].pickup].id);
    }
    for (int i = 0; i < brawl->shot_count; i++) {
        report_object(report, "shot", brawl_place(brawl->shots[i].x, brawl->shots[i].row));
        report_velocity(report, (struct vec){brawl->shots[i].vx, 0});
    }
    /* A script of 1.0 may count the objects of a street like those of then. */
    if (street->hazard_count || brawl_hero(brawl, street)->dash.index != CAST_NONE)
        describe_floor(brawl, street, report);
}
