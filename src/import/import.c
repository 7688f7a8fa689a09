#include "import/import.h"

#include "import/brkrs.h"
#include "import/lbreakout.h"
#include "import/tiled.h"

static const struct import_format formats[] = {
    {"a set of LBreakout2", false, lbreakout_recognise, lbreakout_import},
    {"a level of brkrs", false, brkrs_recognise, brkrs_import},
    {"a map from Tiled", true, tiled_recognise, tiled_import},
};

const struct import_format *import_find_format(struct source source)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].recognise(source))
            return &formats[i];
    return NULL;
}

struct imported import_source(struct importer *importer, struct source source)
{
    struct imported imported = {0};
    const struct import_format *format = import_find_format(source);
    /* Where only the name tells, that format's reader can say just what is amiss. */
    if (format)
        format->import(importer, source, &imported);
    else if (text_ends_with_nocase(source.name, ".ron"))
        brkrs_import(importer, source, &imported);
    else if (text_ends_with_nocase(source.name, ".csv"))
        tiled_import(importer, source, &imported);
    else
        diag_error(importer->diag, (struct location){source.name, 1, 1, false},
                   "this is not brkrs's RON, a set of LBreakout2, or Tiled's CSV");
    return imported;
}
