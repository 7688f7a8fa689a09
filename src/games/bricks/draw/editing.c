#include "games/bricks/draw/editing.h"

#include <string.h>

#include "games/bricks/catalogue.h"
#include "games/bricks/powers.h"
#include "games/bricks/style.h"
#include "games/bricks/tiles.h"

static const char *effect_of(const struct brick_kind *kind)
{
    static const char *const effects[] = {
        [EFFECT_GRAVITY] = "sets how hard the ball falls",
        [EFFECT_RANDOM_GRAVITY] = "sets gravity by chance, also sideways",
        [EFFECT_MULTIPLIER] = "multiplies the points of later bricks",
        [EFFECT_PADDLE_SIZE] = "changes the paddle for a while",
        [EFFECT_BALL_SIZE] = "changes the ball",
        [EFFECT_SKULL] = "a skull sinks toward the paddle",
        [EFFECT_MERKABA] = "a deadly star bounces about",
        [EFFECT_BOMB] = "breaks its eight neighbours",
        [EFFECT_LIFE] = "gives a life",
        [EFFECT_LEVEL_UP] = "clears the level at once",
        [EFFECT_LEVEL_DOWN] = "sends the player back a level",
        [EFFECT_HOURGLASS] = "slows ball and paddle for a while",
        [EFFECT_QUESTION] = "becomes another brick",
        [EFFECT_MAGNET] = "pulls the ball toward it",
        [EFFECT_LINE] = "takes a whole line with it",
        [EFFECT_KEY] = "opens every gate",
        [EFFECT_CORE] = "where a boss is hurt; needs a 'boss' row",
        [EFFECT_BALLS] = "changes the number of balls",
        [EFFECT_PUSH] = "kicks the ball the way that it points",
        [EFFECT_TELEPORT] = "moves the ball to another of its kind",
        [EFFECT_PHONE] = "sends the ball off at random"};
    if (kind->effect != EFFECT_NONE)
        return effects[kind->effect];
    if (kind->traits & BRICK_FOR_PADDLE)
        return "only a free paddle breaks it";
    if (kind->traits & BRICK_KILLS)
        return "kills a paddle that touches it";
    return kind->traits & BRICK_BREAKS ? "breaks" : "the ball bounces off it";
}

static void add_brick(struct swatches *swatches, uint8_t code)
{
    const struct brick_kind *kind = &brick_catalogue[code];
    swatches_add(swatches,
                 swatch_of(text_format("%d", code).text, "", bricks_brick_style(code),
                           kind->legend ? kind->legend : "brick",
                           kind->points
                               ? text_format("%s; %d points", effect_of(kind), kind->points).text
                               : effect_of(kind)));
}

static void list_tiles(const void *level, struct swatches *swatches)
{
    /* What makes a level fun comes first. */
    static const uint8_t favourites[] = {BRICK_ONE_HIT, 10, 40, 39, 58, 59, 90};
    (void)level;
    for (size_t i = 0; i < COUNT_OF(favourites); i++)
        add_brick(swatches, favourites[i]);
    swatches_add(swatches, (struct swatch){"2", "===", BRICKS_STYLE_PADDLE, "paddle",
                                           "where it starts", true});
    for (uint8_t tint = 1; bricks_tint_names[tint - 1]; tint++)
        swatches_add(swatches,
                     swatch_of(bricks_tint_names[tint - 1], "[_]",
                               bricks_body_style(BRICK_ONE_HIT, tint), bricks_tint_names[tint - 1],
                               "colours a brick, or lays a plain one"));
    for (const struct drop_kind *kind = bricks_drop_kinds; kind->letter; kind++)
        swatches_add(swatches,
                     swatch_of(text_format("+%c", kind->letter).text,
                               text_format(kind->is_gift ? "(%c)" : ">%c<", kind->letter).text,
                               kind->is_gift ? BRICKS_STYLE_DROP : BRICKS_STYLE_BAD_DROP,
                               kind->name, "puts this drop in a brick"));
    for (uint8_t code = 0; code < BRICK_CODES; code++)
        if (brick_catalogue[code].style && !memchr(favourites, code, sizeof favourites))
            add_brick(swatches, code);
    swatches_add(swatches, (struct swatch){"1", "o", BRICKS_STYLE_BALL, "ball",
                                           "where it starts, with a free paddle", true});
}

/* A cell is a code, a colour and a drop, and a brush with no code changes only its own part. */
static struct phrase paint(const char *cell, const char *brush)
{
    int digits = (int)strspn(cell, TEXT_DIGITS);
    int before_drop = (int)strcspn(cell, "+");
    if (*brush != '+' && text_index_nocase(bricks_tint_names, brush) < 0)
        return text_format("%s", brush);
    if (digits != 2)
        return text_format("%d%s", BRICK_ONE_HIT, brush);
    return *brush == '+' ? text_format("%.*s%s", before_drop, cell, brush)
                         : text_format("%.2s%s%s", cell, brush, cell + before_drop);
}

static struct standing stand(const void *state, const void *level)
{
    const struct bricks *bricks = state;
    struct standing standing = {
        .rest = bricks->boss_phase ? text_format("the boss has %d hits left", bricks->boss_health)
                                   : text_format("%d brick%s left", bricks->required_left,
                                                 bricks->required_left == 1 ? " is" : "s are")};
    (void)level;
    for (int i = 0; i < BRICKS_TILES && !standing.has_place; i++) {
        struct tile tile = bricks_tile(i);
        standing.has_place = brick_is(bricks->codes[i], BRICK_REQUIRED);
        standing.place = (struct vec){FIXED(tile.column), FIXED(tile.row)};
    }
    return standing;
}

static const char *const across[] = {"44", "45", "47", "48", "93", "94", "96", "97", NULL};
static const char *const down[] = {"43", "46", "92", "95", NULL};

static const struct row_kind rows[] = {
    {"paddle", "rail or free", "free", false},
    {"gravity", "downward, then rightward: each -30 to 30", "5", false},
    {"move", "top row, bottom row (0 to 19); left, right or sway; tiles a second", "& & sway 1",
     false},
    {"boss", "hits; then 1 to 4 of aimed, spread, rain, beam, skull, star", "20 aimed spread",
     false},
    {0},
};

const struct game_editing bricks_editing = {.list_tiles = list_tiles,
                                            .paint = paint,
                                            .mirrors = {across, down},
                                            .blank = "0",
                                            .tile_columns = 3,
                                            .is_size_fixed = true,
                                            .rows = rows,
                                            .start = "2",
                                            .start_rule = START_IN_ROW,
                                            .stand = stand};
