#include "import/importer.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

/* More than the formats have things to stand in for, and a bound on a file of noise. */
#define MOST_NOTES 200

void importer_note_once(struct importer *importer, struct location location, const char *format,
                        ...)
{
    struct phrase note;
    va_list values;
    va_start(values, format);
    vsnprintf(note.text, sizeof note.text, format, values);
    va_end(values);
    if (importer->told_count == MOST_NOTES)
        note = text_format("more than %d stand-ins; the rest are not listed", MOST_NOTES);
    if (importer->told_count > MOST_NOTES)
        return;
    for (size_t i = 0; i < importer->told_count; i++)
        if (text_equals(importer->told[i].text, note.text))
            return;
    importer->told = memory_reserve(importer->told, &importer->told_capacity,
                                    importer->told_count + 1, sizeof note);
    importer->told[importer->told_count++] = note;
    diag_note(importer->diag, location, "%s", note.text);
}

void importer_free(struct importer *importer)
{
    free(importer->told);
}

void imported_add_file(struct imported *imported, const char *name, const struct buffer *text)
{
    bundle_add(&imported->files, (struct source){name, buffer_text(text), text->size});
}

void imported_free(struct imported *imported)
{
    bundle_free(imported->files);
    *imported = (struct imported){0};
}
