/* libFuzzer's way into the target that FUZZ_TARGET names. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "fuzz/targets.h"

/* Loading a level compares thousands of keys. In ASan's versions of these two, which also tell
 * libFuzzer of each pair, that takes more time than all else. ASan still checks what these read. */
__attribute__((no_sanitize("coverage", "undefined"))) int strncasecmp(const char *s1,
                                                                      const char *s2, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        int first = (uint8_t)s1[i];
        int second = (uint8_t)s2[i];
        first += first >= 'A' && first <= 'Z' ? 'a' - 'A' : 0;
        second += second >= 'A' && second <= 'Z' ? 'a' - 'A' : 0;
        if (first != second || !first)
            return first - second;
    }
    return 0;
}

int strcasecmp(const char *s1, const char *s2)
{
    return strncasecmp(s1, s2, SIZE_MAX);
}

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
