#include "games/brawl/draw/hazards.h"

#include "games/brawl/ground.h"
#include "games/brawl/threats.h"

/* A pattern is sparse, as every glyph of it is sent again when the street scrolls. */
#define GLINT_GAP 9
#define GUST_GAP 26
#define ROW_STAGGER 4
#define GUST_HASTE 3 /* times the speed at which it carries */

struct pattern {
    unsigned style, glyph;
    int gap;
    int shift; /* in columns */
};

static void scatter(struct picture *picture, struct zone zone, struct pattern pattern)
{
    struct box window = picture_window(picture);
    int left = fixed_floor(int_max(zone.left, window.min.x));
    fixed right = int_min(zone.right, window.max.x);
    char glyph[] = {theme_glyph(picture->field.theme, pattern.style, pattern.glyph), '\0'};
    for (int row = zone.top; row <= zone.bottom; row++)
        for (int column =
                 left + int_wrap(pattern.shift + row * pattern.gap * ROW_STAGGER / GLINT_GAP - left,
                                 pattern.gap);
             FIXED(column) < right; column += pattern.gap)
            picture_sprite(picture, art_of_text(glyph),
                           stage_ground(FIXED(column) + FIXED_HALF, row),
                           &(struct pen){.size = picture_cell(picture).x,
                                         .brush = {pattern.style, BRUSH_SCENERY},
                                         .ground = BRAWL_STYLE_ROAD});
}

static void fill(struct picture *picture, struct zone zone, unsigned style)
{
    picture_box(picture, stage_box(zone), (struct brush){style, BRUSH_SCENERY | BRUSH_TEXTURED});
}

/* One that comes and goes is a wind, and shows only then. */
static void draw_belt(struct picture *picture, const struct brawl *state, const struct hazard *belt,
                      bool is_calm)
{
    bool is_wind = belt->period > 0;
    int64_t travel =
        (int64_t)state->clock * belt->speed * (is_wind ? GUST_HASTE : 1) / TICKS_PER_SECOND;
    struct pattern pattern = {is_wind ? BRAWL_STYLE_GUST : BRAWL_STYLE_BELT, belt->speed > 0,
                              is_wind ? GUST_GAP : GLINT_GAP, 0};
    pattern.shift = is_calm || !brawl_belt_runs(state, belt) ? 0 : (int)(travel % pattern.gap);
    if (!is_wind)
        fill(picture, belt->zone, BRAWL_STYLE_BELT_BED);
    if (brawl_belt_stirs(state, belt))
        scatter(picture, belt->zone, pattern);
}

static void draw_rails(struct picture *picture, struct zone zone)
{
    fill(picture, (struct zone){zone.left, zone.right, zone.top, zone.top}, BRAWL_STYLE_TRACK);
    fill(picture, (struct zone){zone.left, zone.right, zone.bottom, zone.bottom},
         BRAWL_STYLE_TRACK);
}

void brawl_draw_hazards(struct picture *picture, const struct brawl *state,
                        const struct street *street, bool is_calm)
{
    /* Backward, so that pits, which are listed first, lie on top. */
    for (int i = street->hazard_count - 1; i >= 0; i--) {
        const struct hazard *hazard = &street->hazards[i];
        struct zone zone = hazard->zone;
        zone.top = int_max(zone.top, 0);
        zone.bottom = int_min(zone.bottom, street->depth - 1);
        if (hazard->kind == HAZARD_PIT || hazard->kind == HAZARD_VENT)
            fill(picture, zone, hazard->kind == HAZARD_PIT ? BRAWL_STYLE_PIT : BRAWL_STYLE_VENT);
        if (hazard->kind == HAZARD_ICE)
            fill(picture, zone, BRAWL_STYLE_ICE);
        if (hazard->kind == HAZARD_BELT)
            draw_belt(picture, state, hazard, is_calm);
        if (hazard->kind == HAZARD_TRAFFIC)
            draw_rails(picture, zone);
    }
}

void brawl_explain_hazards(const struct street *street, struct legend *legend)
{
    static const struct {
        const char *sample;
        unsigned style;
        const char *text;
    } lines[HAZARD_KINDS] = {
        {"", BRAWL_STYLE_PIT, "a drop: knock them in"},
        {"", BRAWL_STYLE_ICE, "ice: a body slides into others"},
        {"<", BRAWL_STYLE_BELT, "carries whoever stands there"},
        {"", BRAWL_STYLE_VENT, "goes off, on them too"},
        {"---", BRAWL_STYLE_TRACK, "a lane: runs over you, or them"},
        {"x x", BRAWL_STYLE_FIRST_MARK + REMEDY_MOVE, "aimed at you: lead it to them"}};
    for (int i = 0; i < street->hazard_count; i++) {
        enum hazard_kind kind = street->hazards[i].kind;
        if (i == 0 || kind != street->hazards[i - 1].kind)
            legend_add(legend, lines[kind].sample, lines[kind].style, lines[kind].text);
    }
}
