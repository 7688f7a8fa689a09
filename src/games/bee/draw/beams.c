#include "games/bee/draw/beams.h"

#include "games/bee/beams.h"
#include "games/bee/lasers.h"
#include "games/bee/style.h"

#define NEAR_TILES FIXED_ONE

/* Distances from a laser. Empty unless `from` is less than `to`. */
struct stretch {
    fixed from, to;
};

static struct stretch common(struct stretch a, struct stretch b)
{
    return (struct stretch){int_max(a.from, b.from), int_min(a.to, b.to)};
}

/* The part of a laser's line that comes within `reach` of a place, or a little more. */
static struct stretch stretch_near(const struct laser *laser, struct vec place, fixed reach)
{
    struct vec offset = vec_sub(place, laser->origin);
    fixed along = vec_dot(offset, laser->direction);
    if (int_abs(vec_dot(offset, vec_perpendicular(laser->direction))) > reach)
        return (struct stretch){0};
    return common((struct stretch){along - reach, along + reach},
                  (struct stretch){0, laser->length});
}

static void draw_strand(struct painter *painter, const struct laser *laser, struct stretch stretch,
                        fixed aside, struct brush brush)
{
    struct vec origin = vec_along(laser->origin, vec_perpendicular(laser->direction), aside);
    if (stretch.from < stretch.to)
        picture_line(&painter->picture, vec_along(origin, laser->direction, stretch.from),
                     vec_along(origin, laser->direction, stretch.to), brush);
}

/* Strands side by side, near enough to leave no gap. The outermost run through the middle of the
 * dots or cells that the beam's edges cross. */
static void draw_bolt(struct painter *painter, const struct laser *laser, struct stretch stretch)
{
    fixed column = picture_cell(&painter->picture).x;
    fixed grain = picture_is_fine(&painter->picture) ? column / 2 : column;
    fixed half = int_max(grain / 16, (painter->state->tuning.laser.width - grain) / 2);
    int gaps = 1 + 3 * half / grain;
    for (int i = 0; i <= gaps; i++)
        draw_strand(painter, laser, stretch, 2 * half * i / gaps - half,
                    (struct brush){BEE_STYLE_BEAM, BRUSH_VITAL});
}

static void draw_flare(struct painter *painter, const struct laser *laser, struct stretch stretch)
{
    fixed radius = painter->state->tuning.laser.width / 2;
    struct vec middle = vec_along(laser->origin, laser->direction, (stretch.from + stretch.to) / 2);
    picture_capsule(
        &painter->picture,
        (struct capsule){middle, laser->direction, (stretch.to - stretch.from) / 2, radius},
        (struct brush){BEE_STYLE_BEAM, BRUSH_VITAL});
}

typedef void bolt_drawer(struct painter *painter, const struct laser *laser,
                         struct stretch stretch);

static void draw_bolts(struct painter *painter, const struct laser *laser, struct stretch shown,
                       bolt_drawer *draw)
{
    if (shown.from >= shown.to)
        return;
    const struct bee *state = painter->state;
    struct bolts bolts = bee_bolts(state, laser);
    fixed half = state->tuning.laser.length / 2;
    if (bolts.count && bolts.spacing <= 2 * half) {
        /* Once it has reached the wall it is drawn to the wall, not to flicker with each bolt. */
        fixed tip = state->laser_tip >= laser->length ? laser->length : bolts.furthest + half;
        shown.to = int_min(shown.to, tip);
        if (shown.from < shown.to)
            draw(painter, laser, shown);
        return;
    }
    for (int i = int_max(0, (shown.from - half - bolts.nearest) / bolts.spacing); i < bolts.count;
         i++) {
        fixed centre = bolts.nearest + i * bolts.spacing;
        struct stretch bolt = common(shown, (struct stretch){centre - half, centre + half});
        if (centre - half >= shown.to)
            break;
        if (bolt.from < bolt.to)
            draw(painter, laser, bolt);
    }
}

static struct laser line_of(const struct painter *painter, const struct ray *ray)
{
    return (struct laser){ray->origin, ray->direction,
                          bee_ray_length(painter->state, painter->level, ray)};
}

static void draw_ray(struct painter *painter, const struct ray *ray, struct circle window)
{
    struct laser line = line_of(painter, ray);
    struct stretch shown = stretch_near(&line, window.centre, window.radius);
    if (ray->glow == GLOW_BURNING)
        draw_bolt(painter, &line, shown);
    else if (ray->glow == GLOW_WARNING)
        draw_strand(painter, &line, shown, 0, (struct brush){BEE_STYLE_CHARGE, BRUSH_SCENERY});
    else
        draw_strand(painter, &line, shown, 0,
                    (struct brush){BEE_STYLE_WARNING, BRUSH_SCENERY | BRUSH_DOTTED});
}

void bee_draw_beams(struct painter *painter)
{
    const struct laser *lasers = painter->level->lasers;
    int count = painter->level->laser_count;
    fixed half_width = painter->state->tuning.laser.width / 2;
    struct box window = picture_window(&painter->picture);
    struct vec middle = vec_scale(vec_add(window.min, window.max), FIXED_HALF);
    fixed reach = vec_length(vec_sub(window.max, middle)) + half_width;
    for (int i = 0; i < count; i++) {
        struct stretch shown = stretch_near(&lasers[i], middle, reach);
        draw_strand(painter, &lasers[i], shown, 0,
                    (struct brush){BEE_STYLE_WARNING, BRUSH_SCENERY | BRUSH_DOTTED});
        draw_bolts(painter, &lasers[i], shown, draw_bolt);
    }
    for (int i = 0; i < bee_count_rays(painter->state, painter->level); i++) {
        struct ray ray = bee_ray(painter->state, painter->level, i, 0);
        draw_ray(painter, &ray, (struct circle){middle, reach});
    }
}

void bee_draw_near_beams(struct painter *painter)
{
    fixed reach = NEAR_TILES + painter->state->tuning.laser.width / 2;
    for (int i = 0; i < painter->level->laser_count; i++) {
        const struct laser *laser = &painter->level->lasers[i];
        draw_bolts(painter, laser, stretch_near(laser, painter->state->place, reach),
                   picture_is_fine(&painter->picture) ? draw_flare : draw_bolt);
    }
    for (int i = 0; i < bee_count_rays(painter->state, painter->level); i++) {
        struct ray ray = bee_ray(painter->state, painter->level, i, 0);
        struct laser line = line_of(painter, &ray);
        struct stretch near = stretch_near(&line, painter->state->place, reach);
        if (ray.glow == GLOW_BURNING && near.from < near.to)
            (picture_is_fine(&painter->picture) ? draw_flare : draw_bolt)(painter, &line, near);
    }
}
