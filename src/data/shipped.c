#include "data/shipped.h"

const struct source *shipped_find(const char *folder, const char *name)
{
    struct phrase path = text_format("%s/%s", folder, name);
    for (const struct source *file = shipped_files; file->name; file++)
        if (text_equals_nocase(file->name, path.text))
            return file;
    return NULL;
}
