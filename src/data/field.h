/* Tables that describe the members of a struct by name, type and range. One table drives parsing,
 * range errors, printing and menus. A member is an int32_t, a fixed, an enum or an array of char.
 */
#ifndef RICOTTY_DATA_FIELD_H
#define RICOTTY_DATA_FIELD_H

#include <stddef.h>

#include "base/fixed.h"
#include "data/setting.h"
#include "data/sheet.h"

enum field_type { FIELD_TYPE_INT, FIELD_TYPE_FIXED, FIELD_TYPE_WORD, FIELD_TYPE_TEXT };

struct field {
    const char *key; /* "section.name"; NULL ends a table */
    size_t offset;
    enum field_type type;
    int32_t low, high; /* both allowed; for text, its length in bytes */
    bool is_choice;    /* a player's own, such as a hero: it has a menu, and keeps a run ranked */
    const char *unit;  /* "" for none */
    const char *const *words; /* NULL-terminated; the member holds the index of one */
    const char *help;
};

/* Table rows for a member such as `ball.speed`, whose path in `type` is also its key. */
#define FIELD_INT(type, member, low, high, unit, help)                                      \
    {                                                                                       \
#member, offsetof(type, member), FIELD_TYPE_INT, low, high, false, unit, NULL, help \
    }
#define FIELD_FIXED(type, member, low, high, unit, help)                                      \
    {                                                                                         \
#member, offsetof(type, member), FIELD_TYPE_FIXED, low, high, false, unit, NULL, help \
    }
#define FIELD_WORD(type, member, words, help)                                          \
    {                                                                                  \
#member, offsetof(type, member), FIELD_TYPE_WORD, 0, 0, false, "", words, help \
    }

/* Text is printable, and never starts as a spreadsheet's formula does. */
#define FIELD_TEXT(type, member, shortest, help)                    \
    {                                                               \
#member, offsetof(type, member), FIELD_TYPE_TEXT, shortest, \
            sizeof(((type *)0)->member) - 1, false, "", NULL, help  \
    }

/* Text whose limit counts characters. Its member has FIELD_NAME_SIZE() bytes. */
#define FIELD_CHARACTERS "characters"
#define FIELD_NAME_SIZE(most) ((most)*TEXT_LONGEST_CHARACTER + 1)
#define FIELD_NAME(type, member, help)                                                        \
    {                                                                                         \
#member, offsetof(type, member), FIELD_TYPE_TEXT, 1, sizeof(((type *)0)->member) - 1, \
            false, FIELD_CHARACTERS, NULL, help                                               \
    }

/* The words of a switch, in the order that makes it a truth value. */
extern const char *const field_off_on[];

/* Ignores case. NULL if the table has no such key. */
const struct field *field_find(const struct field *table, const char *key);
void field_suggest(const struct field *table, struct suggestion *suggestion);

/* These three are for every type but text. field_parse() reads `text` into `*value`, or reports at
 * `location` why not, naming the range. A number may end in the field's unit. */
int32_t field_get(const struct field *field, const void *record);
void field_set(const struct field *field, void *record, int32_t value);
bool field_parse(const struct field *field, const char *text, struct location location,
                 int32_t *value, struct diagnostics *diag);

/* As field_parse(), for a cell of a row; the second for a whole number that needs no table. */
bool field_parse_cell(const struct field *field, const struct row *row, size_t column,
                      int32_t *value, struct diagnostics *diag);
bool field_parse_int_cell(const struct row *row, size_t column, const char *name, int32_t low,
                          int32_t high, int32_t *value, struct diagnostics *diag);

/* As field_parse(), for any type, into the record. */
bool field_store(const struct field *field, const char *text, struct location location,
                 void *record, struct diagnostics *diag);

/* Text that field_store() reads back exactly. */
struct phrase field_show(const struct field *field, const void *record);

/* What it takes, as in "1 to 40 tiles/s". */
struct phrase field_range(const struct field *field);

/* Moves a word field on by `step` words, round and round. */
void field_cycle(const struct field *field, void *record, int step);

void field_copy(const struct field *field, void *to, const void *from);
bool field_is_same(const struct field *field, const void *record, const void *other);

/* Fills an array of `size` bytes with as much of untrusted text as a text field admits. */
void field_fit_text(char *member, size_t size, const char *text);
/* The same for text that identifies something: if it does not fit as it is, the end gives way to a
 * hash of all of it. `size` is at least 16. */
void field_fit_key(char *member, size_t size, const char *text);

/* Finds, parses and stores one setting. Returns its field, or reports the fault and returns NULL.
 */
const struct field *field_apply(const struct field *table, void *record,
                                const struct setting *setting, struct diagnostics *diag);

/* Writes the record as INI, with each key's meaning and range in a comment. */
void field_write_ini(const struct field *table, const void *record, struct buffer *out);
/* The same with the keys commented out, so that the file changes nothing until it is edited. */
void field_write_ini_sample(const struct field *table, const void *record, struct buffer *out);

#endif
