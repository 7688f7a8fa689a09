#include "draw/editing.h"

#include <string.h>

struct swatch swatch_of(const char *cell, const char *sample, unsigned style, const char *name,
                        const char *effect)
{
    struct swatch swatch = {.style = style};
    strncat(swatch.cell, cell, sizeof swatch.cell - 1);
    strncat(swatch.sample, sample, sizeof swatch.sample - 1);
    strncat(swatch.name, name, sizeof swatch.name - 1);
    strncat(swatch.effect, effect, sizeof swatch.effect - 1);
    return swatch;
}
