#include "ui/match/link.h"

#include <string.h>

#define PULSE_GAP 500 /* milliseconds */

void link_connect(struct link *link, struct peer peer, bool is_guest)
{
    peer_close_with(&link->peer, FAREWELL_REPLACED);
    door_shut(&link->door);
    *link = (struct link){.peer = peer, .is_guest = is_guest};
}

void link_close(struct link *link)
{
    peer_close(&link->peer);
    door_shut(&link->door);
}

static bool is_same_pulse(const struct pulse *a, const struct pulse *b)
{
    return a->mood == b->mood && text_equals(a->choice.text, b->choice.text) &&
           memcmp(a->wins, b->wins, sizeof a->wins) == 0 && a->watchers == b->watchers;
}

void link_pulse(struct link *link, const struct pulse *pulse, struct waits *waits)
{
    if (waits->now >= link->next_pulse || !is_same_pulse(pulse, &link->said)) {
        peer_send(&link->peer, (struct message){MESSAGE_PULSE, .pulse = *pulse});
        link->said = *pulse;
        link->next_pulse = waits->now + PULSE_GAP;
    }
    waits_add_deadline(waits, link->next_pulse);
}

void link_send_input(struct link *link, int seat, struct input input)
{
    if (!input_equals(input, link->input))
        peer_send(&link->peer,
                  (struct message){MESSAGE_SEAT,
                                   .entry = {.kind = ENTRY_INPUT, .seat = seat, .input = input}});
    link->input = input;
}

struct input link_next_input(struct link *link)
{
    if (link->queued) {
        link->input = link->queue[0];
        memmove(link->queue, link->queue + 1, (size_t)--link->queued * sizeof *link->queue);
    }
    return link->input;
}

/* A queue would be lag. So the oldest gives way, and only its buttons live on. */
void link_queue_input(struct link *link, struct input input)
{
    if (link->queued == LINK_MOST_QUEUED) {
        uint8_t buttons = link_next_input(link).buttons;
        link->queue[0].buttons |= buttons;
    }
    link->queue[link->queued++] = input;
}
