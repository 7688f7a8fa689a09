#include "data/shipped.h"

#include <string.h>

const struct source *shipped_find(const char *folder, const char *name)
{
    struct phrase path = text_format("%s/%s", folder, name);
    for (const struct source *file = shipped_files; file->name; file++)
        if (text_equals_nocase(file->name, path.text))
            return file;
    return NULL;
}

bool shipped_holds(const char *bytes)
{
    const struct source *file = shipped_files;
    while (file->name && file->bytes != bytes)
        file++;
    return file->name != NULL;
}

void shipped_add_folder(struct source **bundle, const char *folder, const char *ending)
{
    for (const struct source *file = shipped_files; file->name; file++)
        if (source_base_name(file->name) == file->name + strlen(folder) + 1 &&
            text_starts_with_nocase(file->name, folder) &&
            text_ends_with_nocase(file->name, ending))
            bundle_add(bundle, *file);
}
