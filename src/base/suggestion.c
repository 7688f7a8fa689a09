#include "base/suggestion.h"

#include <string.h>
#include <strings.h>

#define COMPARED_BYTES 48
#define DISTANCE_BY_MEANING 2

/* What people call a key or a section, and what it is called. */
static const char *const other_words[][2] = {
    {"name", "title"},       {"by", "author"},     {"creator", "author"}, {"about", "description"},
    {"desc", "description"}, {"comment", "notes"}, {"level", "number"},   {"colors", "colour"},
    {"colours", "colour"},   {"glyphs", "glyph"}};

static int edit_distance(const char *a, const char *b)
{
    int a_size = (int)strnlen(a, COMPARED_BYTES);
    int b_size = (int)strnlen(b, COMPARED_BYTES);
    int costs[COMPARED_BYTES + 1];
    for (int j = 0; j <= COMPARED_BYTES; j++)
        costs[j] = j;
    for (int i = 1; i <= a_size; i++) {
        int diagonal = costs[0]++;
        for (int j = 1; j <= b_size; j++) {
            bool differs = text_to_lower((uint8_t)a[i - 1]) != text_to_lower((uint8_t)b[j - 1]);
            int replace = diagonal + differs;
            diagonal = costs[j];
            costs[j] = int_min(replace, int_min(costs[j], costs[j - 1]) + 1);
        }
    }
    return costs[b_size];
}

static bool is_part(const char *text, size_t size, const char *part)
{
    return strlen(part) == size && strncasecmp(text, part, size) == 0;
}

/* Compares the two up to their first dots. */
static bool part_means(const char *typed, const char *word)
{
    size_t typed_size = strcspn(typed, ".");
    size_t word_size = strcspn(word, ".");
    for (size_t i = 0; i < COUNT_OF(other_words); i++)
        if (is_part(typed, typed_size, other_words[i][0]) &&
            is_part(word, word_size, other_words[i][1]))
            return true;
    return typed_size == word_size && strncasecmp(typed, word, word_size) == 0;
}

/* A section alone means its first key, as that is offered first. */
static bool means(const char *typed, const char *word)
{
    const char *typed_dot = strchr(typed, '.');
    const char *word_dot = strchr(word, '.');
    return part_means(typed, word) &&
           (!typed_dot || (word_dot && part_means(typed_dot + 1, word_dot + 1)));
}

void suggestion_offer(struct suggestion *suggestion, const char *word)
{
    bool is_first = !suggestion->nearest.text[0];
    if (!is_first && suggestion->distance == 0)
        return;
    /* A key typed without its section is one slip away, however long the section's name. */
    const char *dot = strchr(word, '.');
    bool lacks_section = dot && text_equals_nocase(dot + 1, suggestion->typed);
    int distance = lacks_section ? 1 : edit_distance(suggestion->typed, word);
    bool is_settled = !is_first && suggestion->is_by_meaning;
    bool is_by_meaning = distance > 0 && !is_settled && means(suggestion->typed, word);
    bool is_nearer = distance < suggestion->distance && (distance == 0 || !is_settled);
    if (is_first || is_by_meaning || is_nearer)
        *suggestion = (struct suggestion){
            suggestion->typed, text_format("%s", word),
            is_by_meaning ? int_min(distance, DISTANCE_BY_MEANING) : distance, is_by_meaning};
}

void suggestion_offer_all(struct suggestion *suggestion, const char *const *words)
{
    for (; *words; words++)
        suggestion_offer(suggestion, *words);
}

bool suggestion_is_close(const struct suggestion *suggestion)
{
    return suggestion->is_by_meaning ||
           suggestion->distance <= 1 + text_width(suggestion->typed) / 3;
}
