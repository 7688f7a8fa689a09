#include "kiosk/ssh_key.h"

#include <stdlib.h>
#include <string.h>

#include "store/file.h"

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define BASE64 SMALL_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ" TEXT_DIGITS "+/="
/* Every key begins with the length of its type's name, as four bytes. */
#define KEY_START "AAAA"
#define BY_KEY "publickey "
#define PLAYER_OPTION "--player"

bool ssh_key_read(const char *text, struct ssh_key *key)
{
    const char *type = text_after_blanks(text);
    size_t type_size = strspn(type, SMALL_LETTERS TEXT_DIGITS "-@.");
    const char *body = text_after_blanks(type + type_size);
    size_t body_size = strspn(body, BASE64);
    if (!strspn(type, SMALL_LETTERS) || body == type + type_size ||
        strncmp(body, KEY_START, strlen(KEY_START)) != 0 || body_size != text_word_size(body) ||
        type_size + 1 + body_size >= sizeof key->text)
        return false;
    *key = (struct ssh_key){""};
    memcpy(key->text, type, type_size);
    key->text[type_size] = ' ';
    memcpy(key->text + type_size + 1, body, body_size);
    return true;
}

bool ssh_key_load_own(const char *path, struct ssh_key *key, struct diagnostics *diag)
{
    struct source source = {0};
    char *text = path && file_read(path, SOURCE_MOST_BYTES, &source, diag)
                     ? source_decode(source, diag)
                     : NULL;
    char *rest = text;
    bool is_found = false;
    for (const char *line; text && !is_found && (line = source_next_line(&rest));)
        is_found =
            text_starts_with_nocase(line, BY_KEY) && ssh_key_read(line + strlen(BY_KEY), key);
    free(text);
    source_free(&source);
    return is_found;
}

/* Options end at the first blank that is not in double quotes. */
static char *find_end_of_options(char *line)
{
    bool is_quoted = false;
    for (; *line && (is_quoted || !strchr(" \t", *line)); line++) {
        if (line[0] == '\\' && line[1] == '"')
            line++;
        else
            is_quoted ^= *line == '"';
    }
    return line;
}

static const char *find_player(char *options)
{
    char *name = options;
    do {
        name = strstr(name, PLAYER_OPTION);
        name = name ? name + strlen(PLAYER_OPTION) : NULL;
    } while (name && !strspn(name, " \t="));
    if (!name)
        return NULL;
    name += strspn(name, " \t='\\\"");
    name[strcspn(name, " \t'\\\";")] = '\0';
    return name;
}

bool ssh_key_read_authorized(char *line, struct ssh_key *key, const char **player)
{
    *player = NULL;
    if (ssh_key_read(line, key))
        return true;
    char *options = text_trim(line);
    char *end = find_end_of_options(options);
    if (!ssh_key_read(end, key))
        return false;
    *end = '\0';
    *player = find_player(options);
    return true;
}
