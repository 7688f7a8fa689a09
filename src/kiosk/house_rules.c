#include "kiosk/house_rules.h"

#include <stdlib.h>
#include <string.h>

#include "data/field.h"
#include "data/inifile.h"
#include "store/home.h"

/* At 30 frames a second, so many take over a third of a core. */
#define USUAL_CROWD 100

static const struct field fields[] = {
    FIELD_INT(struct house_rules, limits.sessions, 0, 100000, "", "Sessions in all"),
    FIELD_INT(struct house_rules, limits.sessions_each, 0, 100000, "", "Sessions of one player"),
    FIELD_INT(struct house_rules, limits.new_names, 0, 100000, "", "New names in any hour"),
    FIELD_INT(struct house_rules, limits.disk_each, 0, 100000, "MiB", "One player's own files"),
    FIELD_INT(struct house_rules, limits.crowd, 0, 100000, "", "Sessions that make a crowd"),
    {0},
};

static const struct house_rules for_walk_ins = {
    .limits = {.sessions = 400, .sessions_each = 3, .new_names = 60, .disk_each = 32}};

static void apply_setting(void *rules, const struct setting *setting, struct diagnostics *diag)
{
    field_apply(fields, rules, setting, diag);
}

void house_rules_parse(struct house_rules *rules, bool is_walk_in, struct source source,
                       struct diagnostics *diag)
{
    *rules = is_walk_in ? for_walk_ins : (struct house_rules){0};
    rules->limits.crowd = USUAL_CROWD;
    if (source.name)
        inifile_parse(source, apply_setting, rules, diag);
}

void house_rules_load(struct house_rules *rules, bool is_walk_in, const char *folder,
                      struct diagnostics *diag)
{
    struct source source = {0};
    home_read(folder, HOUSE_RULES_FILE, SOURCE_MOST_BYTES, &source, diag);
    house_rules_parse(rules, is_walk_in, source, diag);
    source_free(&source);
}

char *house_message_load(const char *folder, struct diagnostics *diag)
{
    struct source source = {0};
    struct buffer message = {0};
    char *text =
        home_read(folder, HOUSE_MESSAGE_FILE, SOURCE_MOST_BYTES, &source, diag) == FILE_READ
            ? source_decode(source, diag)
            : NULL;
    char *rest = text;
    for (char *line; text && (line = source_next_line(&rest));) {
        for (char *tab = line; (tab = strchr(tab, '\t'));)
            *tab = ' ';
        if (!*text_after_blanks(line))
            continue;
        buffer_add_text(&message, message.size ? "\n" : "");
        buffer_add_printable(&message, line);
    }
    free(text);
    source_free(&source);
    return buffer_take(&message);
}
