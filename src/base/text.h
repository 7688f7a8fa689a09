/* Helpers for NUL-terminated UTF-8. None depends on the locale. */
#ifndef RICOTTY_BASE_TEXT_H
#define RICOTTY_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/util.h"

#define TEXT_DIGITS "0123456789"
#define TEXT_LONGEST_CHARACTER 4 /* bytes */
#define TEXT_DEGREE "\xc2\xb0"

/* Short text returned by value, so that it needs no owner. It lasts to the end of the expression
 * that made it, or as long as the variable that it is assigned to. */
struct phrase {
    char text[160];
};

/* Cuts what does not fit. */
PRINTF_LIKE(1, 2) struct phrase text_format(const char *format, ...);

/* The start of `text`, with "..." if it is too long to quote in a message. */
struct phrase text_excerpt(const char *text);

/* As ASCII of at most that width, which ends in ".." if it was cut. */
struct phrase text_shorten(const char *text, int width);

/* As at most `width` small letters, digits and characters of `also`. Apostrophes are dropped, and
 * whatever else lies between those becomes one '-'. It may be empty. */
struct phrase text_to_file_name(const char *text, const char *also, int width);
/* One more word for a list of the form "a, b or c". */
struct phrase text_list_with(const char *list, const char *word, bool is_last);

bool text_equals(const char *a, const char *b);
/* These three ignore the case of ASCII letters. */
bool text_equals_nocase(const char *a, const char *b);
bool text_starts_with_nocase(const char *text, const char *start);
bool text_ends_with_nocase(const char *text, const char *end);

/* The index of `word` in a NULL-terminated list, whatever its case, or -1. */
int text_index_nocase(const char *const *words, const char *word);

/* As strcmp(), but as people order names: whatever their case, and 2 before 10. */
int text_compare_naturally(const char *a, const char *b);
/* With an ASCII capital made small. */
uint32_t text_to_lower(uint32_t character);

/* Cuts spaces, tabs and no-break spaces off both ends, in place. */
char *text_trim(char *text);

/* What follows any such blanks at the start; and how many bytes come before the first. */
const char *text_after_blanks(const char *text);
size_t text_word_size(const char *text);

/* Ends the word at `*cursor` in place, moves past it and returns it; NULL if none is left. */
char *text_next_word(char **cursor);

/* Reads one code point and moves past it. A malformed byte reads as 0. */
uint32_t text_next_character(const char **cursor);

bool text_is_printable(uint32_t character);

/* The ASCII character that looks most like it, or '?'. */
char text_to_ascii(uint32_t character);

/* In characters. */
int text_width(const char *text);

#endif
