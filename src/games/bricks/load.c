#include "games/bricks/load.h"

#include <ctype.h>
#include <string.h>

#include "base/hash.h"
#include "base/number.h"
#include "games/bricks/catalogue.h"
#include "games/bricks/load_motion.h"
#include "games/bricks/load_reach.h"
#include "games/bricks/powers.h"
#include "games/bricks/style.h"

enum { CODE_EMPTY = 0, CODE_BALL = 1, CODE_PADDLE = 2, CODE_OLD_BRICK = 3 };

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

const char *const bricks_level_keys[] = {"paddle", "gravity", "boss", "move", NULL};
const char *const bricks_list_keys[] = {"move", NULL};
static const struct level_format format = BRICKS_LEVEL_FORMAT;

struct loader {
    struct bricks_level *level;
    const struct level_file *file;
    struct diagnostics *diag;
    struct marker ball, paddle;
};

/* The tint that the text starts with, up to any "+"; or 0. */
static uint8_t find_tint(const char *text)
{
    struct phrase name = text_format("%.*s", (int)strcspn(text, "+"), text);
    return (uint8_t)(1 + text_index_nocase(bricks_tint_names, text_equals_nocase(name.text, "gray")
                                                                  ? "grey"
                                                                  : name.text));
}

/* Any number counts, so that a wrong code is reported as a tile and not as a key. */
bool bricks_is_tile(const char *cell)
{
    size_t digits = strspn(cell, TEXT_DIGITS);
    return number_is_numeral(cell) || (digits == 2 && (cell[2] == '+' || find_tint(cell + 2)));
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

/* What follows a brick's code, as in "20red+T". */
static void read_extras(const struct loader *loader, struct tile tile, const char *extras)
{
    struct bricks_level *level = loader->level;
    int index = bricks_index(tile);
    const char *drop = strchr(extras, '+');
    char letter = (char)(drop && strlen(drop) == 2 ? toupper((unsigned char)drop[1]) : 0);
    level->tints[index] = find_tint(extras);
    level->letters[index] = (char)(bricks_find_drop_kind(letter) ? letter : 0);
    if (drop != extras && !level->tints[index])
        diag_error(
            loader->diag, location_of(loader, tile),
            "'%s' is no colour; they are red, orange, yellow, lime, green, cyan, blue, purple, "
            "pink, brown, grey and white",
            text_excerpt(extras).text);
    else if (drop && !level->letters[index])
        diag_error(loader->diag, location_of(loader, tile),
                   "'%s' is no drop; they are +T +F +Z +C +B +W +S +M +L +$ +N and +R",
                   text_excerpt(drop).text);
    else if (!level->codes[index] ||
             (drop && !brick_is(level->codes[index], BRICK_BREAKS | BRICK_FOR_PADDLE)))
        diag_error(loader->diag, location_of(loader, tile), "only a brick%s can have a %s",
                   drop ? " that breaks" : "", drop ? "drop" : "colour");
}

static void read_tile(struct loader *loader, struct tile tile)
{
    const char *whole = level_file_tile(loader->file, tile.column, tile.row);
    size_t digits = strspn(whole, TEXT_DIGITS);
    const char *extras = digits && !number_is_numeral(whole) &&
                                 (whole[digits] == '+' || isalpha((unsigned char)whole[digits]))
                             ? whole + digits
                             : NULL;
    struct phrase number = text_format("%.*s", (int)digits, whole);
    const char *cell = extras ? number.text : whole;
    unsigned errors = loader->diag->errors;
    int32_t code = CODE_EMPTY;
    if (*cell && (number_parse_int(cell, 0, BRICK_CODES - 1, &code) != NUMBER_OK ||
                  (code > CODE_OLD_BRICK && !brick_catalogue[code].style)))
        level_file_reject_tile(loader->file, tile.column, tile.row, &format,
                               "the codes are 0 to 3, 10 to 16, 20 to 62 and 90 to 98",
                               loader->diag);
    else if (brick_is((uint8_t)code, BRICK_FOR_PADDLE) && !loader->level->is_free)
        diag_error(loader->diag, location_of(loader, tile),
                   "only a free paddle can break a %d; add a row 'paddle', tab, 'free'", code);
    else if (code == CODE_BALL || code == CODE_PADDLE)
        set_marker(loader, code == CODE_BALL ? &loader->ball : &loader->paddle, tile);
    else
        loader->level->codes[bricks_index(tile)] =
            (uint8_t)(code == CODE_OLD_BRICK ? BRICK_ONE_HIT : code);
    if (extras && loader->diag->errors == errors)
        read_extras(loader, tile, extras);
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

static void check_gates(const struct loader *loader)
{
    const uint8_t *codes = loader->level->codes;
    const uint8_t *gate = memchr(codes, BRICK_GATE, BRICKS_TILES);
    for (int i = 0; i < BRICKS_TILES; i++)
        if (brick_catalogue[codes[i]].effect == EFFECT_KEY)
            return;
    if (gate)
        diag_warn(loader->diag, location_of(loader, bricks_tile((int)(gate - codes))),
                  "this gate never opens, as the grid has no key");
}

struct phrase bricks_without_colour(const char *cell)
{
    int digits = (int)strspn(cell, TEXT_DIGITS);
    const char *drop = strchr(cell, '+');
    return isalpha((unsigned char)cell[digits]) && !number_is_numeral(cell)
               ? text_format("%.*s%s", digits, cell, drop ? drop : "")
               : text_format("%s", cell);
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
    check_gates(&loader);
    bricks_load_motion(level, file, diag);

    loader.level->paddle_start = start_of(&loader, &loader.paddle, USUAL_PADDLE_ROW);
    if (!loader.level->is_free && loader.paddle.is_set && loader.paddle.tile.row == 0)
        diag_warn(diag, location_of(&loader, loader.paddle.tile),
                  "a rail paddle in the top row has nothing above it to hit");
    if (loader.level->is_free)
        loader.level->ball_start = start_of(&loader, &loader.ball, USUAL_BALL_ROW);
    if (diag->errors == errors)
        bricks_check_reach(level, file, diag);
    loader.level->number = int_max(1, file->info.number);
    loader.level->sky =
        hash_bytes(HASH_START, (const char *)loader.level->codes, sizeof loader.level->codes);
}
