/* INI files, through inih and around its traps: an indented key is a key, an overlong line is
 * refused and never split, and every bad line is reported. `;`, or `#` after a space, starts a
 * comment; a value in double quotes keeps those and its spaces. */
#ifndef RICOTTY_DATA_INIFILE_H
#define RICOTTY_DATA_INIFILE_H

#include "data/setting.h"
#include "data/source.h"

/* What fits inih's line buffer in every version. */
#define INIFILE_LONGEST_LINE 197

/* Hands each setting to `handler`, in order. A key that was given before gets a warning. */
void inifile_parse(struct source source, setting_handler *handler, void *context,
                   struct diagnostics *diag);
/* The same where values are sentences: a comment that looks like the rest of one gets a warning. */
void inifile_parse_prose(struct source source, setting_handler *handler, void *context,
                         struct diagnostics *diag);

/* Gives "section.key" a new value in the text of a sound file, with LF line ends, or adds it at
 * the end. Everything else, comments too, stays as it is. The value needs no quotes. */
void inifile_set(struct buffer *text, const char *key, const char *value);

#endif
