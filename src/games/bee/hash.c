#include "games/bee/hash.h"

#include "games/bee/body.h"
#include "games/bee/shots.h"

void bee_hash(const void *state, const void *level, struct digest *digest)
{
    const struct bee *bee = state;
    (void)level;
    digest_word(digest, bee->play.outcome == OUTCOME_PLAYING ? "flying" : "over");
    digest_vec(digest, bee->heading);
    digest_int(digest, bee->missile_clock);
    digest_int(digest, bee->teleport_clock);
    digest_object(digest, "bee", bee->place);
    digest_vec(digest, bee->velocity);
    digest_int(digest, bee_radius(bee));
    for (int i = 0; i < bee->missile_count; i++) {
        digest_object(digest, "missile", bee->missiles[i]);
        digest_vec(digest, bee_missile_velocity(bee, bee->missiles[i]));
    }
    /* Every bolt follows from the tip. */
    digest_int(digest, (int32_t)(bee->laser_tip % INT32_MAX));
}
