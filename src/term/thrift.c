#include "term/thrift.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define ESCAPE '\033'
#define PLAIN_CHARACTER_SET "\033(B"
/* The sequences that only move the cursor, by their last byte. */
#define MOVES "ABCDGHd"

static void add_parameter(struct buffer *out, size_t start, const char *parameter)
{
    buffer_add_text(out, out->size == start ? "\033[" : ";");
    buffer_add_text(out, parameter);
}

static void send(struct thrift *thrift, struct rendition wanted, struct buffer *out)
{
    struct rendition *sent = &thrift->sent;
    size_t start = out->size;
    /* The oldest terminals can turn nothing off but all at once. */
    bool has_colour = *sent->paper && *wanted.paper;
    bool weakens = sent->is_bold > wanted.is_bold || sent->is_dim > wanted.is_dim;
    if (weakens && has_colour && sent->is_reversed == wanted.is_reversed) {
        add_parameter(out, start, "22");
        sent->is_bold = sent->is_dim = false;
    } else if (weakens || sent->is_reversed > wanted.is_reversed) {
        add_parameter(out, start, "0");
        *sent = (struct rendition){0};
    }
    if (wanted.is_bold > sent->is_bold)
        add_parameter(out, start, "1");
    if (wanted.is_dim > sent->is_dim)
        add_parameter(out, start, "2");
    if (wanted.is_reversed > sent->is_reversed)
        add_parameter(out, start, "7");
    if (strcmp(wanted.ink, sent->ink) != 0)
        add_parameter(out, start, *wanted.ink ? wanted.ink : "39");
    if (strcmp(wanted.paper, sent->paper) != 0)
        add_parameter(out, start, *wanted.paper ? wanted.paper : "49");
    if (out->size > start)
        buffer_add_text(out, "m");
    *sent = wanted;
}

void thrift_catch_up(struct thrift *thrift, struct buffer *out)
{
    send(thrift, thrift->wanted, out);
}

/* A blank shows only its paper. */
static void prepare_blank(struct thrift *thrift, struct buffer *out)
{
    if (thrift->wanted.is_reversed || thrift->sent.is_reversed) {
        thrift_catch_up(thrift, out);
        return;
    }
    struct rendition enough = thrift->sent;
    memcpy(enough.paper, thrift->wanted.paper, sizeof enough.paper);
    send(thrift, enough, out);
}

/* The palette's first 16 have codes of their own. */
static void shorten_colour(char *colour)
{
    if (strncmp(colour + 1, "8;5;", 4) != 0 || strlen(colour) > strlen("38;5;15"))
        return;
    int number = (int)strtol(colour + strlen("38;5;"), NULL, 10);
    int first = *colour == '3' ? 30 : 40;
    if (number < 16)
        memcpy(colour, text_format("%d", first + number % 8 + (number < 8 ? 0 : 60)).text,
               sizeof "107");
}

/* Reads one parameter of a change of rendition, or three that make a colour. Returns NULL for one
 * that it does not know. */
static const char *read_parameter(struct rendition *rendition, const char *text)
{
    char *end;
    long code = strtol(text, &end, 10);
    long family = code / 10;
    char *colour = family == 3 || family == 9    ? rendition->ink
                   : family == 4 || family == 10 ? rendition->paper
                                                 : NULL;
    if (colour && code % 10 == 8 && *end == ':')
        end += strspn(end, TEXT_DIGITS ":");
    else if (colour && code % 10 == 8 && strncmp(end, ";5;", 3) == 0)
        end += 3 + strspn(end + 3, TEXT_DIGITS);
    else if (colour && code % 10 == 8)
        return NULL;
    size_t size = code % 10 == 9 ? 0 : (size_t)(end - text);
    if (colour && size < THRIFT_COLOUR_SIZE) {
        memcpy(colour, text, size);
        colour[size] = '\0';
        if (size > 0)
            shorten_colour(colour);
    } else if (code == 0) {
        *rendition = (struct rendition){0};
    } else if (code == 1 || code == 2) {
        *(code == 1 ? &rendition->is_bold : &rendition->is_dim) = true;
    } else if (code == 7 || code == 27) {
        rendition->is_reversed = code == 7;
    } else if (code != 10) { /* the usual font, which is never left */
        return NULL;
    }
    return *end == ';' || *end == 'm' ? end : NULL;
}

static bool read_rendition(struct rendition *rendition, const char *parameters)
{
    struct rendition read = *rendition;
    const char *next = read_parameter(&read, parameters);
    while (next && *next == ';')
        next = read_parameter(&read, next + 1);
    *rendition = next ? read : *rendition;
    return next != NULL;
}

/* `text` starts with "ESC [". Returns its size. */
static size_t add_sequence(struct thrift *thrift, const char *text, char previous,
                           struct buffer *out)
{
    size_t last = 2 + strspn(text + 2, TEXT_DIGITS ";:?");
    if (text[last] == 'm' && read_rendition(&thrift->wanted, text + 2))
        return last + 1;
    /* mosh, among others, calls itself xterm and ignores REP, which repeats the character before.
     * ncurses has no switch for it. */
    if (text[last] == 'b') {
        for (long count = strtol(text + 2, NULL, 10); count > 0; count--)
            buffer_add(out, &previous, 1);
        return last + 1;
    }
    if (text[last] == 'm')
        thrift_catch_up(thrift, out);
    else if (!strchr(MOVES, text[last]))
        prepare_blank(thrift, out);
    size_t size = last + (text[last] != '\0');
    buffer_add(out, text, size);
    return size;
}

void thrift_add(struct thrift *thrift, const struct buffer *bytes, struct buffer *out)
{
    const char *text = buffer_text(bytes);
    for (size_t i = 0; i < bytes->size;) {
        size_t size = 1;
        if (text[i] == ESCAPE && text[i + 1] == '[') {
            i += add_sequence(thrift, text + i, text[i - (i > 0)], out);
            continue;
        }
        if (strncmp(text + i, PLAIN_CHARACTER_SET, strlen(PLAIN_CHARACTER_SET)) == 0) {
            i += strlen(PLAIN_CHARACTER_SET); /* no other is ever chosen */
            continue;
        }
        if (text[i] == ESCAPE) /* nothing may come between it and its next byte */
            size += text[i + 1] != '\0';
        while ((unsigned char)text[i] > ' ' && (unsigned char)text[i + size] > ' ')
            size++;
        if (text[i] == ' ' || text[i] == '\n')
            prepare_blank(thrift, out);
        else if (text[i] == ESCAPE || (unsigned char)text[i] > ' ')
            thrift_catch_up(thrift, out);
        buffer_add(out, text + i, size);
        i += size;
    }
}
