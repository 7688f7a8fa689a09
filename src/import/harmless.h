/* Text from another game's file, made fit for the places where it is written. All of it is UTF-8,
 * and none comes out able to steer a terminal. */
#ifndef RICOTTY_IMPORT_HARMLESS_H
#define RICOTTY_IMPORT_HARMLESS_H

#include "base/buffer.h"
#include "base/text.h"

/* Adds it as one cell of a sheet. What a spreadsheet would take for a formula gets a leading '. */
void harmless_add_cell(struct buffer *out, const char *text);

/* As an INI value in quotes, cut to fit a line. */
struct phrase harmless_ini_value(const char *text);

/* As a file's name of 1 to 32 small letters, digits, '_' and inner '-'; `otherwise` if nothing is
 * left of it. */
struct phrase harmless_file_name(const char *text, const char *otherwise);

#endif
