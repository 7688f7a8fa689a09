#include "run/beam.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void beam_free(struct beam *beam)
{
    for (size_t i = 0; i < beam->states; i++)
        free(beam->nodes[i].state);
    free(beam->nodes);
    *beam = (struct beam){.state_size = beam->state_size};
}

static size_t add_slot(struct beam *beam)
{
    if (beam->count == beam->states) {
        beam->nodes =
            memory_reserve(beam->nodes, &beam->capacity, beam->states + 1, sizeof *beam->nodes);
        beam->nodes[beam->states++].state = memory_zeroed(1, beam->state_size);
    }
    return beam->count++;
}

static void find_worst(struct beam *beam)
{
    beam->worst = 0;
    for (size_t i = 1; i < beam->count; i++)
        if (beam->nodes[i].rating.value < beam->nodes[beam->worst].rating.value)
            beam->worst = i;
}

void beam_offer(struct beam *beam, const struct node *node)
{
    bool is_full = beam->count >= beam->width;
    if (is_full && node->rating.value <= beam->nodes[beam->worst].rating.value)
        return;
    size_t slot = 0;
    while (slot < beam->count && beam->nodes[slot].rating.niche != node->rating.niche)
        slot++;
    if (slot == beam->count)
        slot = is_full ? beam->worst : add_slot(beam);
    else if (node->rating.value <= beam->nodes[slot].rating.value)
        return;

    void *state = memcpy(beam->nodes[slot].state, node->state, beam->state_size);
    beam->nodes[slot] = *node;
    beam->nodes[slot].state = state;
    if (beam->count >= beam->width && (!is_full || slot == beam->worst))
        find_worst(beam);
}

void beam_remove(struct beam *beam, size_t index)
{
    struct node removed = beam->nodes[index];
    beam->nodes[index] = beam->nodes[--beam->count];
    beam->nodes[beam->count] = removed;
}

const struct node *beam_best(const struct beam *beam)
{
    const struct node *best = NULL;
    for (size_t i = 0; i < beam->count; i++)
        if (!best || beam->nodes[i].rating.value > best->rating.value)
            best = &beam->nodes[i];
    return best;
}
