#include "peer/waits.h"

void waits_begin(struct waits *waits, uint64_t now)
{
    *waits = (struct waits){.highest = -1, .now = now, .deadline = WAITS_NEVER};
    FD_ZERO(&waits->readable);
    FD_ZERO(&waits->writable);
}

static bool fits(int descriptor)
{
    return descriptor >= 0 && descriptor < FD_SETSIZE;
}

static void add(struct waits *waits, fd_set *set, int descriptor)
{
    if (!fits(descriptor))
        return;
    FD_SET(descriptor, set);
    waits->highest = descriptor > waits->highest ? descriptor : waits->highest;
}

void waits_add_reader(struct waits *waits, int descriptor)
{
    add(waits, &waits->readable, descriptor);
}

void waits_add_writer(struct waits *waits, int descriptor)
{
    add(waits, &waits->writable, descriptor);
}

bool waits_can_read(const struct waits *waits, int descriptor)
{
    return fits(descriptor) && FD_ISSET(descriptor, &waits->readable);
}

void waits_add_deadline(struct waits *waits, uint64_t time)
{
    waits->deadline = time < waits->deadline ? time : waits->deadline;
}
