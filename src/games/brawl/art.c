#include "games/brawl/art.h"

#include <stdlib.h>
#include <string.h>

static const char *const pose_names[] = {"stand", "walk", "windup",  "strike", "hurt",
                                         "jump",  "held", "floored", NULL};

struct art_file {
    char *text, *rest;
    struct location location;
    struct diagnostics *diag;
};

/* The name only ever picks from the bundle, so it is never a path. */
static bool open_art(struct art_file *art, const struct source *files, const char *name,
                     struct location location, struct diagnostics *diag)
{
    struct phrase wanted =
        text_format("%s%s", name, text_ends_with_nocase(name, ".txt") ? "" : ".txt");
    const struct source *found = NULL;
    for (; files->name; files++)
        if (text_equals_nocase(source_base_name(files->name), wanted.text))
            found = files;
    if (!found) {
        diag_error(diag, location, "there is no %s in the cast folder",
                   text_excerpt(wanted.text).text);
        return false;
    }
    char *text = source_decode(*found, diag);
    *art = (struct art_file){text, text, {found->name, 0, 1, false}, diag};
    return text != NULL;
}

static char *next_line(struct art_file *art)
{
    char *line = source_next_line(&art->rest);
    art->location.line++;
    for (size_t size = line ? strlen(line) : 0; size > 0 && line[size - 1] == ' '; size--)
        line[size - 1] = '\0';
    return line;
}

/* Copies a line into a row of a picture. Returns its width, or 0 after reporting a fault. */
static int take_row(struct art_file *art, const char *line, char *cells, int most_columns)
{
    struct location location = art->location;
    for (int column = 0; line[column]; column++) {
        location.column = (uint32_t)column + 1;
        if (column == most_columns || line[column] < ' ' || line[column] > '~') {
            diag_error(art->diag, location,
                       "this art takes up to %d columns of printable ASCII, and no tabs",
                       most_columns);
            return 0;
        }
        cells[column] = line[column];
    }
    return (int)strlen(line);
}

static struct frame *begin_pose(struct art_file *art, struct sprite *sprite, char *name)
{
    struct suggestion suggestion = {.typed = text_trim(name)};
    int pose = text_index_nocase(pose_names, suggestion.typed);
    if (pose < 0) {
        suggestion_offer_all(&suggestion, pose_names);
        diag_unknown(art->diag, art->location, "pose", &suggestion);
    }
    return memset(&sprite->poses[int_max(pose, 0)], 0, sizeof(struct frame));
}

static bool is_pose_line(const char *line)
{
    return line[0] == ':' && (line[1] | ' ') >= 'a' && (line[1] | ' ') <= 'z' && strlen(line) > 3;
}

bool cast_read_sprite(struct sprite *sprite, const struct source *files, const char *name,
                      struct location location, struct diagnostics *diag)
{
    struct art_file art;
    if (!open_art(&art, files, name, location, diag))
        return false;
    struct frame *frame = &sprite->poses[POSE_STAND];
    for (char *line; (line = next_line(&art));) {
        if (is_pose_line(line))
            frame = begin_pose(&art, sprite, line + 1);
        else if (*line && frame->rows == SPRITE_ROWS)
            diag_error(diag, art.location, "a pose is at most %d rows tall", SPRITE_ROWS);
        else if (*line)
            frame->columns = int_max(
                frame->columns, take_row(&art, line, frame->cells[frame->rows++], SPRITE_COLUMNS));
    }
    if (sprite->poses[POSE_STAND].rows == 0)
        diag_error(diag, (struct location){art.location.file, 1, 1, false},
                   "the sprite has no ':stand' pose");
    for (enum pose pose = POSE_WALK; pose < POSE_COUNT; pose++)
        if (sprite->poses[pose].rows == 0)
            sprite->poses[pose] = sprite->poses[POSE_STAND];
    free(art.text);
    return true;
}

void cast_read_backdrop(struct backdrop *backdrop, const struct source *files, const char *name,
                        struct location location, struct diagnostics *diag)
{
    struct art_file art;
    if (!open_art(&art, files, name, location, diag))
        return;
    for (const char *line; (line = next_line(&art));) {
        if (backdrop->rows < BACKDROP_ROWS)
            backdrop->columns =
                int_max(backdrop->columns,
                        take_row(&art, line, backdrop->cells[backdrop->rows++], BACKDROP_COLUMNS));
        else if (*line)
            diag_error(diag, art.location, "a backdrop is at most %d rows tall", BACKDROP_ROWS);
    }
    free(art.text);
}
