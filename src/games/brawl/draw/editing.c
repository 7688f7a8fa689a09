#include "games/brawl/draw/editing.h"

#include "games/brawl/draw/figure.h"
#include "games/brawl/draw/retouch.h"
#include "games/brawl/draw/roster.h"
#include "games/brawl/draw/things.h"

static struct phrase effect_of(const struct pickup *pickup)
{
    switch (pickup->kind) {
    case PICKUP_FOOD:
        return text_format("restores %d health", pickup->value);
    case PICKUP_POINTS:
        return text_format("%d points", pickup->value);
    case PICKUP_WEAPON:
        return text_format("a weapon with %d uses", pickup->value);
    case PICKUP_CRATE:
        return text_format("a crate with %s in it",
                           *pickup->holds.id ? pickup->holds.id : "nothing");
    case PICKUP_BARREL:
        return text_format("rolls when it is hit");
    default:
        return text_format("an extra life");
    }
}

static void list_tiles(const void *level, struct swatches *swatches)
{
    const struct cast *cast = &((const struct street *)level)->cast;
    for (const struct pickup *pickup = cast->pickups;
         pickup < cast->pickups + cast->counts[CAST_PICKUPS]; pickup++)
        swatches_add(swatches, swatch_of(pickup->id, brawl_retouch_text(pickup->look),
                                         BRAWL_STYLE_FIRST_PICKUP + pickup->kind, pickup->id,
                                         effect_of(pickup).text));
    swatches_add(swatches, (struct swatch){"*", "@", BRAWL_STYLE_HERO_BAR, "start",
                                           "where the hero starts", true});
}

static bool is_second_phase(const struct cast *cast, int index)
{
    for (int i = 0; i < cast->counts[CAST_ENEMIES]; i++)
        if (i != index && cast->enemies[i].becomes.index == index)
            return true;
    return false;
}

static void list_crowd(const void *level, struct swatches *swatches)
{
    const struct cast *cast = &((const struct street *)level)->cast;
    for (int i = 0; i < cast->counts[CAST_ENEMIES]; i++) {
        const struct figure *figure = &cast->enemies[i].figure;
        if (!is_second_phase(cast, i))
            swatches_add(swatches, swatch_of(figure->id, figure->head,
                                             BRAWL_STYLE_FIRST_TINT + figure->tint, figure->id,
                                             text_format("%d health; %s", figure->health,
                                                         brawl_advice_on(cast, &cast->enemies[i]))
                                                 .text));
    }
}

static void draw_sitter(const void *level, const char *cell, const struct canvas *canvas)
{
    const struct cast *cast = &((const struct street *)level)->cast;
    int enemy = cast_find(cast, CAST_ENEMIES, cell);
    int pickup = cast_find(cast, CAST_PICKUPS, cell);
    fixed middle = FIXED(canvas->columns) / 2;
    struct picture picture;
    /* The floor starts below the canvas, which has no road. */
    struct view view = {.field = canvas_area(canvas),
                        .origin = {0, FIXED(-canvas->rows)},
                        .scale = {FIXED_ONE, FIXED_ONE}};
    picture_open(&picture, canvas, &view, STAGE_TILE);
    if (pickup != CAST_NONE && enemy == CAST_NONE)
        brawl_draw_item(&picture, cast, &(struct item){middle, -1, (int16_t)pickup, 0});
    else
        brawl_draw_sitter(&picture, cast,
                          (struct sitter){enemy == CAST_NONE ? &cast->heroes->figure
                                                             : &cast->enemies[enemy].figure,
                                          enemy == CAST_NONE,
                                          {middle, 0}});
    picture_settle(&picture);
}

static struct standing stand(const void *state, const void *level)
{
    const struct brawl *brawl = state;
    return (struct standing){
        text_format("the hero is stuck at wave %d of %d, with %d of it standing", brawl->next_wave,
                    ((const struct street *)level)->wave_count, brawl->actor_count - 1),
        brawl_place(brawl->actors->x, brawl->actors->row), true};
}

static const char *const unturned[] = {NULL};

static const struct row_kind rows[] = {
    {"wave", "column; lock or open; 1 to 16 enemies", "@ lock thug", false},
    {"backdrop", "a picture of the cast, such as downtown, docks, market or wharf", "downtown",
     false},
    {"story", "a paragraph to show before the first step", "", true},
    {"par", "seconds, 1 to 9999, under which time earns a bonus", "240", false},
    {"pit", "column, row, width, depth", "@ & 12 2", false},
    {"ice", "column, row, width, depth", "@ & 20 2", false},
    {"belt", "column, row, width, depth; speed, -30 to 30; for a wind, a period", "@ & 20 2 7",
     false},
    {"vent", "column, row; a move; a period of 30 to 6000 ticks", "@ & press 240", false},
    {"traffic", "first and last column, row; a move with a shot; a period in ticks",
     "0 @ & train 600", false},
    {"storm", "first and last column; a move; a period of 30 to 6000 ticks", "0 @ bolt 460", false},
    {0},
};

static const struct id_legend ids = {
    .tiles = {"*", "crate"},
    .stand_in = "crate",
    .rows = "wave\t0\tlock\tthug\n",
    .note = "a map has no waves, so the street gets one to start from"};

const struct game_editing brawl_editing = {.list_tiles = list_tiles,
                                           .mirrors = {unturned, unturned},
                                           .tile_columns = 1,
                                           .ids = &ids,
                                           .rows = rows,
                                           .place_key = "place",
                                           .wave_key = "wave",
                                           .list_crowd = list_crowd,
                                           .draw_sitter = draw_sitter,
                                           .start = "*",
                                           .stand = stand,
                                           .has_route = true};
