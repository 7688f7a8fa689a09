#include "games/bricks/load.h"

#include "base/hash.h"
#include "base/number.h"
#include "games/bricks/catalogue.h"

enum { CODE_EMPTY = 0, CODE_BALL = 1, CODE_PADDLE = 2, CODE_OLD_BRICK = 3, CODE_BRICK = 20 };

#define MOST_GRAVITY FIXED(30)
/* Where they start in a level that does not say. */
#define USUAL_PADDLE_ROW (BRICKS_SIDE - 1)
#define USUAL_BALL_ROW (BRICKS_SIDE - 3)

/* Where the ball or the paddle starts. */
struct marker {
    const char *name;
    bool is_set;
    struct tile tile;
};

const char *const bricks_level_keys[] = {"paddle", "gravity", NULL};
static const struct level_format format = BRICKS_LEVEL_FORMAT;

struct loader {
    struct bricks_level *level;
    const struct level_file *file;
    struct diagnostics *diag;
    struct marker ball, paddle;
};

/* Any number counts, so that a wrong code is reported as a tile and not as a key. */
bool bricks_is_tile(const char *cell)
{
    return number_is_numeral(cell);
}

static struct location location_of(const struct loader *loader, struct tile tile)
{
    return level_file_tile_location(loader->file, tile.column, tile.row);
}

static void read_paddle(const struct loader *loader)
{
    static const char *const styles[] = {"rail", "free", NULL};
    static const struct field field = {.key = "paddle", .type = FIELD_TYPE_WORD, .words = styles};
    int32_t style = 0;
    level_file_read_value(loader->file, &field, &style, loader->diag);
    loader->level->is_free = style == 1;
}

static void read_gravity(const struct loader *loader)
{
    static const struct field field = {.key = "gravity",
                                       .type = FIELD_TYPE_FIXED,
                                       .low = -MOST_GRAVITY,
                                       .high = MOST_GRAVITY,
                                       .unit = "u/s^2"};
    const struct row *row = level_file_find_row(loader->file, "gravity");
    if (!row || !row_ends_by(row, 3, loader->diag))
        return;
    struct vec *gravity = &loader->level->gravity;
    field_parse_cell(&field, row, 1, &gravity->y, loader->diag);
    if (row->count > 2)
        field_parse_cell(&field, row, 2, &gravity->x, loader->diag);
}

static void set_marker(const struct loader *loader, struct marker *marker, struct tile tile)
{
    if (marker->is_set)
        diag_warn(loader->diag, location_of(loader, tile), "a second %s; the first, in %s, wins",
                  marker->name, diag_cell_name(location_of(loader, marker->tile)).text);
    else
        *marker = (struct marker){marker->name, true, tile};
}

static void read_tile(struct loader *loader, struct tile tile)
{
    const char *cell = level_file_tile(loader->file, tile.column, tile.row);
    int32_t code = CODE_EMPTY;
    if (*cell && (number_parse_int(cell, 0, BRICK_CODES - 1, &code) != NUMBER_OK ||
                  (code > CODE_OLD_BRICK && !brick_catalogue[code].style)))
        level_file_reject_tile(loader->file, tile.column, tile.row, &format,
                               "the codes are 0 to 3, 10 to 13, 20 to 57 and 90 to 97",
                               loader->diag);
    else if (brick_is((uint8_t)code, BRICK_FOR_PADDLE) && !loader->level->is_free)
        diag_error(loader->diag, location_of(loader, tile),
                   "only a free paddle can break a %d; add a row 'paddle', tab, 'free'", code);
    else if (code == CODE_BALL || code == CODE_PADDLE)
        set_marker(loader, code == CODE_BALL ? &loader->ball : &loader->paddle, tile);
    else
        loader->level->codes[bricks_index(tile)] =
            (uint8_t)(code == CODE_OLD_BRICK ? CODE_BRICK : code);
}

static struct vec start_of(const struct loader *loader, const struct marker *marker, int usual_row)
{
    if (marker->is_set)
        return bricks_centre(marker->tile);
    /* On a rail the ball rides the paddle, so its tile can only say where the two start. */
    bool follows_ball = !loader->level->is_free && loader->ball.is_set;
    struct tile usual = {follows_ball ? loader->ball.tile.column : BRICKS_SIDE / 2, usual_row};
    if (loader->level->codes[bricks_index(usual)])
        diag_error(loader->diag, location_of(loader, usual),
                   "the %s starts here, inside a brick; clear this cell, or put a %d elsewhere",
                   marker->name, marker == &loader->ball ? CODE_BALL : CODE_PADDLE);
    return (struct vec){follows_ball ? bricks_centre(usual).x : BRICKS_WIDTH / 2,
                        bricks_centre(usual).y};
}

static void check_has_goal(const struct loader *loader)
{
    for (int i = 0; i < BRICKS_TILES; i++)
        if (brick_is(loader->level->codes[i], BRICK_REQUIRED))
            return;
    diag_error(loader->diag, location_of(loader, (struct tile){0, 0}),
               "the level has no brick that must be broken; put a 20 in the grid");
}

void bricks_load(void *level, const struct level_file *file, struct diagnostics *diag)
{
    struct loader loader = {level, file, diag, .ball.name = "ball", .paddle.name = "paddle"};
    unsigned errors = diag->errors;
    read_paddle(&loader);
    read_gravity(&loader);
    for (struct tile tile = {0, 0}; tile.row < file->rows; tile.row++)
        for (tile.column = 0; tile.column < file->columns; tile.column++)
            read_tile(&loader, tile);
    if (diag->errors == errors)
        check_has_goal(&loader);

    loader.level->paddle_start = start_of(&loader, &loader.paddle, USUAL_PADDLE_ROW);
    if (!loader.level->is_free && loader.paddle.is_set && loader.paddle.tile.row == 0)
        diag_warn(diag, location_of(&loader, loader.paddle.tile),
                  "a rail paddle in the top row has nothing above it to hit");
    if (loader.level->is_free)
        loader.level->ball_start = start_of(&loader, &loader.ball, USUAL_BALL_ROW);
    loader.level->number = int_max(1, file->info.number);
    loader.level->sky =
        hash_bytes(HASH_START, (const char *)loader.level->codes, sizeof loader.level->codes);
}
