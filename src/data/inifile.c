#include "data/inifile.h"

#include <ini.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

/* More than any table has; a file with more keys than this is already full of errors. */
#define MOST_KEYS 512

struct parser {
    char *rest;
    const char *line;         /* the one inih is reading, without its indent */
    struct location location; /* of that line's first character */
    setting_handler *handler;
    void *context;
    struct diagnostics *diag;
    bool has_prose;
    struct {
        uint64_t hash;
        uint32_t line;
    } seen[MOST_KEYS];
    size_t seen_count;
};

/* Whether nothing but a comment is left of a line. */
static bool is_at_end(const char *rest)
{
    rest += strspn(rest, " \t");
    return *rest == '\0' || *rest == ';' || *rest == '#';
}

/* inih takes an empty key, and one with the start of a comment in it. */
static int has_sound_key(void *context, const char *section, const char *name, const char *value)
{
    (void)context, (void)section, (void)value;
    return *name && !strchr(name, ';');
}

/* inih names only the first bad line of a file, so it is asked about each line on its own. */
static const char *find_fault(const char *line)
{
    bool is_refused = ini_parse_string(line, has_sound_key, NULL) != 0;
    if (*line != '[') {
        if (!is_refused)
            return NULL;
        return strchr("=:", *line) ? "the key is missing" : "expected 'key = value' or '[section]'";
    }
    const char *close = strpbrk(line, "];");
    if (is_refused || *close != ']')
        return "this section's name has no closing ']'";
    /* inih would pass over the rest in silence. */
    return is_at_end(close + 1) ? NULL : "a section's name must be alone on its line";
}

static bool vet_line(const struct parser *parser)
{
    if (strlen(parser->line) > INIFILE_LONGEST_LINE) {
        struct location location = parser->location;
        location.column += INIFILE_LONGEST_LINE;
        diag_error(parser->diag, location, "this line is too long: the limit is %d bytes",
                   INIFILE_LONGEST_LINE);
        return false;
    }
    const char *fault = find_fault(parser->line);
    if (fault)
        diag_error(parser->diag, parser->location, "%s", fault);
    return !fault;
}

static char *read_line(char *into, int room, void *context)
{
    struct parser *parser = context;
    char *line = source_next_line(&parser->rest);
    if (!line || diag_is_full(parser->diag))
        return NULL;
    parser->line = text_trim(line);
    parser->location.line++;
    parser->location.column = (uint32_t)(parser->line - line) + 1;
    const char *vetted = vet_line(parser) ? parser->line : "";
    size_t size = strnlen(vetted, (size_t)room - 1);
    memcpy(into, vetted, size);
    into[size] = '\0';
    return into;
}

/* Takes the quotes off a value in place. NULL if it is not wholly in quotes. */
static char *unquote(char *value)
{
    char *close = *value == '"' ? strchr(value + 1, '"') : NULL;
    if (!close || !is_at_end(close + 1))
        return NULL;
    *close = '\0';
    return value + 1;
}

/* Cuts the comments that inih does not know, in place: `;` with no space before it, and ` #`. */
static char *cut_comment(char *value)
{
    char *at = value;
    while (*at && *at != ';' && !(*at == '#' && at > value && strchr(" \t", at[-1])))
        at++;
    *at = '\0';
    return text_trim(value);
}

static void warn_if_repeated(struct parser *parser, const char *key)
{
    uint64_t hash = HASH_START;
    for (const char *at = key; *at; at++)
        hash = hash_int(hash, *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
    for (size_t i = 0; i < parser->seen_count; i++) {
        if (parser->seen[i].hash == hash) {
            diag_warn(parser->diag, parser->location,
                      "'%s' is also on line %u; this later one wins", text_excerpt(key).text,
                      (unsigned)parser->seen[i].line);
            return;
        }
    }
    if (parser->seen_count < MOST_KEYS) {
        parser->seen[parser->seen_count].hash = hash;
        parser->seen[parser->seen_count++].line = parser->location.line;
    }
}

/* As "Short; sharp" and "Level #1" are. */
static void warn_if_cut(const struct setting *setting, const char *written,
                        struct diagnostics *diag)
{
    const char *end = written + strnlen(written, strlen(setting->value));
    const char *comment = text_after_blanks(end);
    if (*setting->value && (*end == ';' || (*comment == '#' && text_word_size(comment) > 1)))
        diag_warn(diag, setting->value_location,
                  "'%s' is read as a comment; to keep it, put the value between two '\"'",
                  text_excerpt(comment).text);
}

static int take_pair(void *context, const char *section, const char *name, const char *value)
{
    struct parser *parser = context;
    /* inih gives no columns, and cuts comments even inside quotes. */
    const char *written = parser->line + strcspn(parser->line, "=:") + 1;
    written += strspn(written, " \t");
    char *copy = memory_copy_text(*value == '"' ? written : value);
    const char *unquoted = unquote(copy);

    struct phrase padded = text_format("%s", section);
    const char *prefix = text_trim(padded.text);
    struct phrase key = text_format("%s%s%s", prefix, *prefix ? "." : "", name);
    struct setting setting = {key.text, unquoted ? unquoted : cut_comment(copy), parser->location,
                              parser->location};
    setting.value_location.column += (uint32_t)(written - parser->line);
    warn_if_repeated(parser, key.text);
    if (!unquoted)
        setting_warn_of_quotes(&setting, parser->diag);
    if (!unquoted && parser->has_prose)
        warn_if_cut(&setting, written, parser->diag);
    parser->handler(parser->context, &setting, parser->diag);
    free(copy);
    return 1;
}

static void parse(struct parser *parser, struct source source)
{
    char *text = parser->rest = source_decode(source, parser->diag);
    if (!text)
        return;
    parser->location.file = source.name;
    int bad_line = ini_parse_stream(read_line, parser, take_pair, parser);
    /* Only a line that inih reads otherwise in a file than on its own gets this far. */
    if (bad_line > 0)
        diag_error(parser->diag, (struct location){source.name, (uint32_t)bad_line, 1, false},
                   "expected 'key = value' or '[section]'");
    free(text);
}

void inifile_parse(struct source source, setting_handler *handler, void *context,
                   struct diagnostics *diag)
{
    parse(&(struct parser){.handler = handler, .context = context, .diag = diag}, source);
}

void inifile_parse_prose(struct source source, setting_handler *handler, void *context,
                         struct diagnostics *diag)
{
    parse(&(struct parser){.handler = handler, .context = context, .diag = diag, .has_prose = true},
          source);
}

/* Where a key was last given a value, and how long that value is without its comment. */
struct finding {
    const char *key;
    struct location location;
    size_t size;
};

static void find_key(void *context, const struct setting *setting, struct diagnostics *diag)
{
    struct finding *finding = context;
    (void)diag;
    if (text_equals_nocase(setting->key, finding->key))
        *finding = (struct finding){finding->key, setting->value_location, strlen(setting->value)};
}

void inifile_set(struct buffer *text, const char *key, const char *value)
{
    struct finding finding = {.key = key};
    struct diagnostics unwanted = {0};
    inifile_parse((struct source){"", buffer_text(text), text->size}, find_key, &finding,
                  &unwanted);
    diag_free(&unwanted);
    if (!finding.location.line) {
        int section = (int)strcspn(key, ".");
        buffer_format(text, "\n[%.*s]\n%s = %s\n", section, key, key + section + 1, value);
        return;
    }
    const char *start = text->bytes;
    for (uint32_t line = 1; line < finding.location.line; line++)
        start += strcspn(start, "\n") + 1;
    start += finding.location.column - 1;
    const char *end = start + finding.size;
    if (*start == '"' && start[1] && end[0] && end[1] == '"')
        end += 2;
    struct buffer changed = {0};
    buffer_format(&changed, "%.*s%s%s", (int)(start - text->bytes), text->bytes, value, end);
    buffer_free(text);
    *text = changed;
}
