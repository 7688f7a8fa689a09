#include "games/brawl/art.h"

#include <stdlib.h>
#include <string.h>

#include "data/field.h"

static const char *const pose_names[] = {"stand",  "walk",  "windup",  "strike", "hurt",
                                         "jump",   "held",  "floored", "stride", "kick",
                                         "flying", "spent", "crouch",  NULL};

/* For a pose that a sprite leaves out. */
static const enum pose understudies[POSE_COUNT] = {[POSE_KICK] = POSE_WINDUP,
                                                   [POSE_FLYING] = POSE_JUMP,
                                                   [POSE_SPENT] = POSE_STRIKE,
                                                   [POSE_CROUCH] = POSE_JUMP};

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

/* The line may go on with the column of the middle, which holds for later poses too. */
static enum pose read_pose_line(struct art_file *art, char *line, int32_t *middle)
{
    static const struct field column = {.key = "the middle column",
                                        .type = FIELD_TYPE_INT,
                                        .low = 1,
                                        .high = (SPRITE_COLUMNS + 1) / 2,
                                        .unit = ""};
    struct suggestion suggestion = {.typed = text_next_word(&line)};
    int pose = text_index_nocase(pose_names, suggestion.typed);
    if (pose < 0) {
        suggestion_offer_all(&suggestion, pose_names);
        diag_unknown(art->diag, art->location, "pose", &suggestion);
    } else if (line && *text_trim(line)) {
        field_parse(&column, text_trim(line), art->location, middle, art->diag);
    }
    return (enum pose)int_max(pose, 0);
}

/* Pads the frame so that its column `middle`, from 1, is in its middle. */
static void centre(struct frame *frame, int middle)
{
    int half = int_clamp(frame->columns - middle, middle - 1, SPRITE_COLUMNS / 2);
    int shift = half - (middle - 1);
    for (int row = 0; row < frame->rows; row++) {
        memmove(frame->cells[row] + shift, frame->cells[row], (size_t)(SPRITE_COLUMNS - shift));
        memset(frame->cells[row], ' ', (size_t)shift);
    }
    frame->columns = 2 * half + 1;
}

static bool is_pose_line(const char *line)
{
    return line[0] == ':' && (line[1] | ' ') >= 'a' && (line[1] | ' ') <= 'z' && strlen(line) > 3;
}

static void finish_sprite(struct sprite *sprite, const int32_t *middles)
{
    for (enum pose pose = POSE_STAND; pose < POSE_COUNT; pose++) {
        sprite->is_own[pose] = sprite->poses[pose].rows > 0;
        if (!sprite->is_own[pose])
            sprite->poses[pose] = sprite->poses[understudies[pose]];
        else if (middles[pose])
            centre(&sprite->poses[pose], middles[pose]);
    }
}

bool cast_read_sprite(struct sprite *sprite, const struct source *files, const char *name,
                      struct location location, struct diagnostics *diag)
{
    struct art_file art;
    if (!open_art(&art, files, name, location, diag))
        return false;
    struct frame *frame = &sprite->poses[POSE_STAND];
    int32_t middle = 0;
    int32_t middles[POSE_COUNT] = {0};
    for (char *line; (line = next_line(&art));) {
        if (is_pose_line(line)) {
            enum pose pose = read_pose_line(&art, line + 1, &middle);
            frame = memset(&sprite->poses[pose], 0, sizeof *frame);
            middles[pose] = middle;
        } else if (*line && frame->rows == SPRITE_ROWS) {
            diag_error(diag, art.location, "a pose is at most %d rows tall", SPRITE_ROWS);
        } else if (*line) {
            /* What lies further from the middle would not survive centre(). */
            int most = middle ? middle + SPRITE_COLUMNS / 2 : SPRITE_COLUMNS;
            frame->columns =
                int_max(frame->columns, take_row(&art, line, frame->cells[frame->rows++], most));
        }
    }
    if (sprite->poses[POSE_STAND].rows == 0)
        diag_error(diag, (struct location){art.location.file, 1, 1, false},
                   "the sprite has no ':stand' pose");
    finish_sprite(sprite, middles);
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
