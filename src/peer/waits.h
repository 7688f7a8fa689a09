/* What a sleeping process wants to be woken for, besides its terminal. After the wait, the same
 * struct says what is ready. Times are in milliseconds, by a clock that never goes back. */
#ifndef RICOTTY_PEER_WAITS_H
#define RICOTTY_PEER_WAITS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/select.h>

#define WAITS_NEVER UINT64_MAX

struct waits {
    fd_set readable, writable;
    int highest; /* descriptor */
    uint64_t now, deadline;
    /* Another player depends on this process, so it does not pause for a link that is only slow. */
    bool is_in_company;
};

/* For nothing yet. */
void waits_begin(struct waits *waits, uint64_t now);

/* These ignore a descriptor of -1. */
void waits_add_reader(struct waits *waits, int descriptor);
void waits_add_writer(struct waits *waits, int descriptor);
bool waits_can_read(const struct waits *waits, int descriptor);

void waits_add_deadline(struct waits *waits, uint64_t time);

#endif
