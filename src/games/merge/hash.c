#include "games/merge/hash.h"

#include "games/merge/launcher.h"
#include "games/merge/line.h"

void merge_hash(const void *state, const void *level, struct digest *digest)
{
    const struct merge *merge = state;
    struct circle preview = merge_preview(merge, level);
    digest_word(digest, merge->play.outcome != OUTCOME_PLAYING ? "over"
                        : merge_danger(merge) >= 0             ? "danger"
                                                               : "aiming");
    digest_int(digest, merge->shots);
    digest_int(digest, merge->filled);
    digest_int(digest, merge->reload);
    digest_int(digest, merge->buffered);
    digest_object(digest, "launcher", preview.centre);
    digest_int(digest, merge->loaded);
    digest_int(digest, merge->next);
    digest_int(digest, merge_is_blocked(merge, level));
    digest_object(digest, "order", (struct vec){0});
    digest_int(digest, merge->order);
    for (int i = 0; i < merge->count; i++) {
        const struct sphere *sphere = &merge->spheres[i];
        digest_object(digest, sphere->tier ? "sphere" : "bumper", merge->discs[i].place);
        digest_int(digest, merge->discs[i].radius);
        if (!sphere->tier)
            continue;
        digest_vec(digest, merge->discs[i].velocity);
        digest_int(digest, sphere->tier);
        digest_int(digest, sphere->wait);
        digest_int(digest, sphere->behind);
        digest_set_ints(digest,
                        (int32_t[]){sphere->flight, sphere->links, sphere->banks,
                                    sphere->flight && sphere->must_hit},
                        4);
    }
    digest_set_ints(digest,
                    (int32_t[]){merge->angle, merge->creep, merge->streak, merge->owes_star}, 4);
}
