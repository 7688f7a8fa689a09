/* libFuzzer's way into the target that FUZZ_TARGET names. */
#include <stdlib.h>
#include <string.h>

#include "fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *name = getenv("FUZZ_TARGET");
    const struct fuzz_target *target = fuzz_targets;
    while (target->name && (!name || strcmp(target->name, name) != 0))
        target++;
    if (!target->name)
        abort();
    target->run((struct source){"fuzz", (const char *)bytes, size});
    return 0;
}
