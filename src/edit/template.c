#include "edit/template.h"

#include <string.h>

#include "data/shipped.h"

/* The template starts with its `game` row. */
void template_write_level(const struct game *game, const char *base, struct buffer *out)
{
    const char *template = shipped_find("templates", text_format("%s.tsv", game->name).text)->bytes;
    size_t first_row = strcspn(template, "\n") + 1;
    buffer_add(out, template, first_row);
    if (base)
        buffer_format(out, "base\t%s\n", base);
    buffer_add_text(out, template + first_row);
}

void template_write_course(const char *title, const char *base, struct buffer *out)
{
    buffer_format(out,
                  "; This makes the folder a course of its own. See ricotty-course(5).\n"
                  "[course]\n"
                  "title = \"%s\"\n"
                  "author = Your name\n"
                  "description = Say here what it is about.\n"
                  "license =\n"
                  "base = %s\n",
                  title, base);
}
