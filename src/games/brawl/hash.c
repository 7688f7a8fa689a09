#include "games/brawl/hash.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"

static void hash_actor(const struct brawl *state, const struct street *street,
                       const struct actor *actor, struct digest *digest)
{
    static const char *const doings[] = {
        [DOING_NOTHING] = "free", [DOING_MOVE] = "move",       [DOING_HURT] = "hurt",
        [DOING_HELD] = "held",    [DOING_FALLING] = "falling", [DOING_LYING] = "lying",
        [DOING_RISING] = "rising"};
    const struct figure *figure = brawl_figure(state, street, actor);
    digest_object(digest, actor == state->actors ? "hero" : "enemy",
                  brawl_place(actor->x, actor->row));
    digest_vec(digest, (struct vec){actor->vx, actor->dy * FIXED(figure->climb)});
    digest_word(digest, figure->id);
    digest_int(digest, FIXED(actor->row) / (street->depth - 1));
    digest_int(digest, brawl_height(state, street, actor));
    digest_int(digest, actor->health);
    digest_word(digest, actor->doing == DOING_MOVE ? street->cast.moves[actor->move].id : "");
    digest_word(digest, doings[actor->doing]);
    digest_int(digest, actor->facing);
    digest_int(digest, actor->timer);
    digest_int(digest, actor->cooldown);
    if (actor == state->actors) {
        digest_word(digest, state->hero.weapon == CAST_NONE
                                ? ""
                                : street->cast.pickups[state->hero.weapon].id);
    } else {
        digest_int(digest, actor->is_committed && brawl_is_able(actor));
        digest_int(digest, (int32_t)actor->serial);
    }
    const int32_t later[] = {actor->flight, actor->juggles,   actor->stuns,       actor->unpaid,
                             actor->aim_x,  actor->aim_row,   actor->has_next,    actor->is_in_view,
                             actor->next,   actor->lift_from, actor->has_changed, actor->is_called};
    digest_set_ints(digest, later, COUNT_OF(later));
}

/* All of this is 0 in a game that 1.0 could play. */
static void hash_later_state(const struct brawl *state, struct digest *digest)
{
    const struct tally *tally = &state->tally;
    const int32_t later[] = {state->clock,
                             state->hero.double_tap_ticks,
                             state->hero.dash_ticks,
                             state->hero.struggle,
                             tally->combo_damage,
                             tally->combo_ticks,
                             (int32_t)tally->feats,
                             tally->combo,
                             tally->best_combo,
                             state->tuning.bonus.health ? tally->damage_taken : 0,
                             state->hero.tapped_dx,
                             (int32_t)state->hero.captor,
                             state->tuning.survival.wave ? state->go_ticks : 0};
    digest_set_ints(digest, later, COUNT_OF(later));
}

void brawl_hash(const void *state, const void *level, struct digest *digest)
{
    const struct brawl *brawl = state;
    const struct street *street = level;
    digest_word(digest, brawl->play.outcome != OUTCOME_PLAYING ? "over"
                        : brawl->actor_count > 1               ? "fight"
                                                               : "walk");
    digest_int(digest, brawl->next_wave);
    digest_int(digest, brawl->freeze);
    digest_int(digest, brawl->hero.weapon_uses);
    digest_int(digest, brawl->hero.chain_ticks);
    digest_int(digest, brawl->hero.safe_ticks);
    digest_object(digest, "camera", (struct vec){brawl->camera, 0});
    digest_int(digest, brawl->tuning.camera.width);
    digest_int(digest, brawl_is_locked(brawl, street));
    for (int i = 0; i < brawl->actor_count; i++)
        hash_actor(brawl, street, &brawl->actors[i], digest);
    for (int i = 0; i < brawl->item_count; i++) {
        digest_object(digest, "pickup", brawl_place(brawl->items[i].x, brawl->items[i].row));
        digest_word(digest, street->cast.pickups[brawl->items[i].pickup].id);
    }
    for (int i = 0; i < brawl->shot_count; i++) {
        digest_object(digest, "shot", brawl_place(brawl->shots[i].x, brawl->shots[i].row));
        digest_vec(digest, (struct vec){brawl->shots[i].vx, 0});
        digest_set_ints(digest, &(int32_t){brawl->shots[i].owner == OWNER_STREET}, 1);
    }
    for (int i = 0; i < brawl->blast_count; i++) {
        digest_object(digest, "blast", brawl_place(brawl->blasts[i].x, brawl->blasts[i].row));
        digest_int(digest, brawl->blasts[i].timer);
        digest_word(digest, street->cast.moves[brawl->blasts[i].move].id);
    }
    hash_later_state(brawl, digest);
}
