#include "import/lbreakout.h"

#include "games/bricks/bricks.h"
#include "import/harmless.h"
#include "import/lbreakout_tiles.h"
#include "run/course.h"

/* A run can start in any world that it has reached, which a set of a hundred levels needs. */
#define LEVELS_IN_WORLD 5
#define MOST_CREDITS 3

/* With arcade's own tuning, most of these levels cost a whole game's lives. */
static const struct {
    const char *name, *text;
} tuning_files[] = {
    {"tuning.ini",
     "; What this course changes in arcade. See ricotty-tuning(5).\n"
     "\n"
     "; LBreakout2's bricks come down close to the paddle, and its sets are long.\n"
     "[ball]\nspeed = 14.5\nspeed_gain = 0\n\n"
     "[rail]\nwidth = 12.66667\n\n"
     "[paddle]\nnarrowing = 0\n\n"
     "; Its levels bring their own drops to dodge, often dozens.\n"
     "[deal]\nnarrow = 0\nrush = 0\nfloor = 16\n\n"
     "[powers]\nrush = 1.15\nrush_time = 3\nfire_time = 6\nlaser_time = 7\n\n"
     "; They have more and harder bricks, and more corners for the last ones to hide in.\n"
     "[drops]\nevery = 4\n\n"
     "[heal]\ntime = 12\n\n"
     "[lightning]\nbricks = 12\ngap = 0.3\ndrought = 3\n"},
    {"easy.ini", "; What easy changes in tuning.ini.\n[ball]\nspeed = 12\n\n[rail]\nwidth = 14\n"},
    {"hard.ini",
     "; What hard changes in tuning.ini.\n[ball]\nspeed = 17\n\n[rail]\nwidth = 10.66667\n"},
};

/* The first few authors of a set. */
struct credits {
    struct phrase names[MOST_CREDITS];
    size_t count;
    bool has_others;
};

static void add_credit(struct credits *credits, struct phrase author)
{
    for (size_t i = 0; i < credits->count; i++)
        if (text_equals_nocase(credits->names[i].text, author.text))
            return;
    if (*author.text && credits->count < MOST_CREDITS)
        credits->names[credits->count++] = author;
    else if (*author.text)
        credits->has_others = true;
}

static struct phrase credits_as_ini_value(const struct credits *credits)
{
    struct buffer list = {0};
    for (size_t i = 0; i < credits->count; i++)
        buffer_format(&list, "%s%s", i ? ", " : "", credits->names[i].text);
    buffer_add_text(&list, credits->has_others ? " and others" : "");
    struct phrase value = harmless_ini_value(list.bytes);
    buffer_free(&list);
    return value;
}

static void add_course_files(struct imported *imported, const char *title,
                             const struct credits *credits)
{
    struct buffer text = {0};
    buffer_format(&text,
                  "[course]\n"
                  "title = %s\n"
                  "author = %s\n"
                  "description = A set of LBreakout2.\n"
                  "base = " COURSE_ARCADE "\n",
                  harmless_ini_value(title).text, credits_as_ini_value(credits).text);
    imported_add_file(imported, COURSE_INFO_FILE, &text);
    buffer_free(&text);
    for (size_t i = 0; i < COUNT_OF(tuning_files); i++) {
        buffer_add_text(&text, tuning_files[i].text);
        imported_add_file(imported, tuning_files[i].name, &text);
        buffer_free(&text);
    }
    imported->folder = harmless_file_name(title, "set");
    /* What lies in a folder of that name is not taken for levels. */
    if (text_equals(imported->folder.text, COURSE_CAST_FOLDER))
        imported->folder = text_format(COURSE_CAST_FOLDER "-set");
}

static bool add_level(struct importer *importer, const struct lbreakout_level *level,
                      struct imported *imported)
{
    const struct level_format *format = &bricks_game.format;
    size_t number = imported->levels + 1;
    struct phrase title = *level->title.text ? level->title : text_format("Level %zu", number);
    struct sketch sketch = sketch_open(&bricks_game, COURSE_ARCADE, level->origin,
                                       format->most_columns, format->most_rows);
    sketch_add_text(&sketch, "title", title.text);
    sketch_add_text(&sketch, "author", level->author.text);
    buffer_format(&sketch.metadata, "number\t%zu\nworld\tPart %zu\n", number,
                  imported->levels / LEVELS_IN_WORLD + 1);
    bool is_added = lbreakout_lay_tiles(importer, level, &sketch);
    if (is_added) {
        struct phrase name = harmless_file_name(level->title.text, "level");
        is_added = sketch_deliver(&sketch, text_format("%03zu-%s", number, name.text).text,
                                  imported, importer->diag);
    } else {
        diag_warn(importer->diag, level->origin, "'%s' has nothing to break, and is left out",
                  text_excerpt(title.text).text);
        imported->left_out++;
    }
    sketch_close(&sketch);
    return is_added;
}

void lbreakout_import(struct importer *importer, struct source source, struct imported *imported)
{
    struct lbreakout_reader reader = lbreakout_open(importer, source);
    struct lbreakout_level level;
    struct credits credits = {0};
    bool is_overfull = false;
    for (enum lbreakout_status status;
         (status = lbreakout_read(&reader, &level)) != LBREAKOUT_END;) {
        if (status == LBREAKOUT_FAULTY || is_overfull) {
            imported->left_out++;
        } else if (imported->levels == COURSE_MOST_LEVELS) {
            diag_error(importer->diag, level.origin,
                       "a course has at most %d levels, so the rest are left out",
                       COURSE_MOST_LEVELS);
            is_overfull = true;
            imported->left_out++;
        } else if (add_level(importer, &level, imported)) {
            add_credit(&credits, level.author);
        }
    }
    if (imported->levels)
        add_course_files(imported, source_base_name(source.name), &credits);
    else
        diag_error(importer->diag, (struct location){.file = source.name},
                   "the set has no level that can be played");
}
