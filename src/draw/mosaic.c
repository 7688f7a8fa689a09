#include "draw/mosaic.h"

#include "draw/glyph.h"

#define ALL_PARTS UINT64_MAX
#define EVERY_ROW UINT64_C(0x0101010101010101)
#define TOP_LEFT UINT64_C(0x0F0F0F0F)
/* To lose one part of something vital is worse than to lose all of anything else. */
#define VITAL_WEIGHT 200
#define SHAPE_WEIGHT 3
#define GROUND_WEIGHT 2

struct fit {
    int glyph;
    uint64_t inked;
    int cost;
};

static int count_parts(uint64_t mask)
{
    mask -= mask >> 1 & UINT64_C(0x5555555555555555);
    mask = (mask & UINT64_C(0x3333333333333333)) + (mask >> 2 & UINT64_C(0x3333333333333333));
    return (int)(((mask + (mask >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F)) * EVERY_ROW >> 56);
}

static int weight_of(const struct layer_of_patch *layer)
{
    return layer->traits & BRUSH_VITAL     ? VITAL_WEIGHT
           : layer->traits & BRUSH_SCENERY ? GROUND_WEIGHT
                                           : SHAPE_WEIGHT;
}

static int worth_of(const struct layer_of_patch *layer)
{
    return weight_of(layer) * count_parts(layer->mask);
}

static int cost_of(uint64_t inked, const struct layer_of_patch *ink,
                   const struct layer_of_patch *paper)
{
    return weight_of(ink) * count_parts(ink->mask & ~inked) +
           weight_of(paper) * count_parts(paper->mask & inked);
}

static struct fit fit_quadrants(const struct layer_of_patch *ink,
                                const struct layer_of_patch *paper)
{
    struct fit fit = {0};
    unsigned chosen = 0;
    for (unsigned i = 0; i < 4; i++) {
        uint64_t quadrant = TOP_LEFT << (i % 2 * 4 + i / 2 * 32);
        if (weight_of(ink) * count_parts(ink->mask & quadrant) >
            weight_of(paper) * count_parts(paper->mask & quadrant)) {
            chosen |= 1U << i;
            fit.inked |= quadrant;
        }
    }
    fit.glyph = GLYPH_QUADRANTS[chosen];
    fit.cost = cost_of(fit.inked, ink, paper);
    return fit;
}

/* Returns whether it has found a better one. */
static bool fit_eighths(struct fit *best, const struct layer_of_patch *ink,
                        const struct layer_of_patch *paper)
{
    int before = best->cost;
    for (int eighths = 1; eighths < MOSAIC_PARTS && best->cost > 0; eighths++) {
        struct fit fits[] = {
            {glyph_lower_eighths(eighths), ALL_PARTS << 8 * (MOSAIC_PARTS - eighths), 0},
            {glyph_left_eighths(eighths), EVERY_ROW * ((1U << eighths) - 1), 0}};
        for (size_t i = 0; i < COUNT_OF(fits); i++) {
            fits[i].cost = cost_of(fits[i].inked, ink, paper);
            if (fits[i].cost < best->cost)
                *best = fits[i];
        }
    }
    return best->cost < before;
}

static struct cell whole_cell(const struct layer_of_patch *layer)
{
    return (struct cell){.glyph = ' ',
                         .ink = layer->colour,
                         .paper = layer->colour,
                         .emphasis = layer->is_lit ? EMPHASIS_SOLID : 0,
                         .is_scenery = layer->traits & BRUSH_SCENERY};
}

/* What the shapes have left of the cell as it was. */
static struct layer_of_patch ground_of(const struct patch *patch)
{
    const struct cell *cell = patch->cell;
    struct layer_of_patch ground = {ALL_PARTS, cell->paper, cell->is_scenery ? BRUSH_SCENERY : 0,
                                    cell->emphasis & EMPHASIS_SOLID};
    if (cell->glyph > glyph_lower_eighths(MOSAIC_PARTS / 2) && cell->glyph < GLYPH_FULL) {
        ground.colour = cell->ink; /* which is most of that cell */
        ground.is_lit = !ground.is_lit;
    }
    for (int i = 0; i < patch->count; i++)
        ground.mask &= ~patch->layers[i].mask;
    return ground;
}

static void settle_patch(const struct patch *patch)
{
    struct layer_of_patch ground = ground_of(patch);
    const struct layer_of_patch *ink = patch->layers;
    const struct layer_of_patch *paper = &ground;
    for (int i = 1; i < patch->count; i++) {
        const struct layer_of_patch **weaker = worth_of(ink) < worth_of(paper) ? &ink : &paper;
        if (worth_of(&patch->layers[i]) > worth_of(*weaker))
            *weaker = &patch->layers[i];
    }
    struct fit fit = fit_quadrants(ink, paper);
    fit_eighths(&fit, ink, paper);
    if (fit_eighths(&fit, paper, ink)) {
        const struct layer_of_patch *was_ink = ink;
        ink = paper;
        paper = was_ink;
    }
    const struct layer_of_patch *only = fit.inked == 0           ? paper
                                        : fit.inked == ALL_PARTS ? ink
                                                                 : NULL;
    struct cell *cell = patch->cell;
    if (only == &ground)
        cell->patch = 0;
    else if (only)
        *cell = whole_cell(only);
    else
        *cell = (struct cell){.glyph = (uint16_t)fit.glyph,
                              .ink = ink->colour,
                              .paper = paper->colour,
                              .emphasis = paper->is_lit && !ink->is_lit ? EMPHASIS_SOLID : 0,
                              .is_scenery = ink->traits & paper->traits & BRUSH_SCENERY};
}

void mosaic_settle(struct mosaic *mosaic)
{
    for (size_t i = 0; i < mosaic->count; i++)
        settle_patch(&mosaic->patches[i]);
    mosaic->count = 0;
}

static void add_layer(struct patch *patch, struct layer_of_patch layer)
{
    struct layer_of_patch *weakest = patch->layers;
    for (int i = 0; i < patch->count; i++) {
        struct layer_of_patch *old = &patch->layers[i];
        if ((layer.traits & BRUSH_SCENERY) && !(old->traits & BRUSH_SCENERY))
            layer.mask &= ~old->mask;
        if (old->colour == layer.colour && old->traits == layer.traits)
            layer.mask |= old->mask;
        old->mask &= ~layer.mask;
    }
    for (int i = 0; i < patch->count; i++)
        if (worth_of(&patch->layers[i]) < worth_of(weakest))
            weakest = &patch->layers[i];
    bool has_room = patch->count < MOSAIC_MOST_LAYERS && (!patch->count || weakest->mask);
    if (has_room)
        patch->layers[patch->count++] = layer;
    else if (worth_of(&layer) > worth_of(weakest))
        *weakest = layer;
}

/* The parts that a block element inks. */
static uint64_t parts_of(int glyph)
{
    uint64_t inked = 0;
    for (unsigned chosen = 0; chosen < 16; chosen++)
        for (unsigned i = 0; i < 4 && GLYPH_QUADRANTS[chosen] == glyph; i++)
            inked |= chosen >> i & 1 ? TOP_LEFT << (i % 2 * 4 + i / 2 * 32) : 0;
    for (int eighths = 1; eighths < MOSAIC_PARTS; eighths++) {
        if (glyph == glyph_lower_eighths(eighths))
            inked = ALL_PARTS << 8 * (MOSAIC_PARTS - eighths);
        if (glyph == glyph_left_eighths(eighths))
            inked = EVERY_ROW * ((1U << eighths) - 1);
    }
    return inked;
}

/* A cell that is already split keeps both its colours, as either may be the shape's. */
static void open_patch(struct mosaic *mosaic, struct cell *cell)
{
    struct patch *patch = &mosaic->patches[mosaic->count];
    patch->cell = cell;
    patch->count = 0;
    if (glyph_is_block(cell->glyph))
        add_layer(patch, (struct layer_of_patch){parts_of(cell->glyph), cell->ink,
                                                 cell->is_scenery ? BRUSH_SCENERY : 0,
                                                 !(cell->emphasis & EMPHASIS_SOLID)});
    cell->patch = (uint16_t)++mosaic->count;
}

void mosaic_cover(struct mosaic *mosaic, const struct canvas *canvas, int column, int row,
                  uint64_t mask, struct brush brush)
{
    struct cell *cell = canvas_at(canvas, column, row);
    if (!cell || !mask || ((brush.traits & BRUSH_SCENERY) && !cell->is_scenery))
        return;
    struct paint paint = canvas->theme->styles[brush.style].paint;
    struct layer_of_patch layer = {mask, paint_main_colour(paint), (uint8_t)brush.traits,
                                   !(paint.emphasis & EMPHASIS_DIM)};
    if (mask == ALL_PARTS && !cell->patch) {
        *cell = whole_cell(&layer);
        return;
    }
    if (!cell->patch && mosaic->count == MOSAIC_MOST_PATCHES)
        mosaic_settle(mosaic);
    if (!cell->patch)
        open_patch(mosaic, cell);
    add_layer(&mosaic->patches[cell->patch - 1], layer);
}

void mosaic_cover_quadrant(struct mosaic *mosaic, const struct canvas *canvas, int x, int y,
                           struct brush brush)
{
    if (x >= 0 && y >= 0)
        mosaic_cover(mosaic, canvas, x / 2, y / 2, TOP_LEFT << (x % 2 * 4 + y % 2 * 32), brush);
}
