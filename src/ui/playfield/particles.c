#include "ui/playfield/particles.h"

#include <stdio.h>
#include <string.h>

#include "base/angle.h"

#define TRAIL_TICKS 11
#define POINTS_TICKS 40
#define CAPTION_TICKS 70

static void add(struct particles *particles, struct particle particle)
{
    if (particles->count < PARTICLES_MOST)
        particles->items[particles->count++] = particle;
}

struct burst {
    int count, life;
    int slowest, fastest; /* columns a second */
    int fall;             /* rows a second, each second */
    unsigned glyph_style;
};

/* Speeds are in cells, so that a burst looks the same in every game. */
static void add_burst(struct particles *particles, const struct event *event,
                      const struct view *view, struct burst burst)
{
    fixed turn = rng_between(&particles->rng, 0, FIXED(360));
    for (int i = 0; i < burst.count; i++) {
        struct vec heading = angle_direction(turn + FIXED(360) / burst.count * i);
        fixed speed = rng_between(&particles->rng, FIXED(burst.slowest), FIXED(burst.fastest));
        add(particles,
            (struct particle){.place = event->place,
                              .velocity = {fixed_scale(heading.x, speed, view->scale.x),
                                           fixed_scale(heading.y, speed / 2, view->scale.y)},
                              .fall = fixed_div(FIXED(burst.fall), view->scale.y),
                              .life = burst.life + rng_between(&particles->rng, 0, burst.life / 3),
                              .glyph_style = burst.glyph_style,
                              .colour_style = event->style});
    }
}

static void add_words(struct particles *particles, const struct event *event,
                      const struct view *view, bool is_calm)
{
    fixed row = fixed_div(FIXED_ONE, view->scale.y);
    struct particle words = {.place = event->place,
                             .velocity = {0, is_calm ? 0 : -row},
                             .life = event->caption ? CAPTION_TICKS : POINTS_TICKS,
                             .colour_style = event->caption ? STYLE_GOOD : STYLE_POINTS};
    if (event->caption) {
        words.place.y -= 2 * row;
        snprintf(words.text, sizeof words.text, "%s", event->caption);
    } else {
        snprintf(words.text, sizeof words.text, "%d", event->points);
    }
    add(particles, words);
}

void particles_spawn(struct particles *particles, const struct event *event,
                     const struct view *view, bool is_calm)
{
    /* Before anything is drawn the field is empty, so nothing is in it. */
    struct vec at = view_to_cells(view, event->place);
    if (at.x < -FIXED(2) || at.x > FIXED(view->field.columns + 2) || at.y < -FIXED(2) ||
        at.y > FIXED(view->field.rows + 2) || view->scale.x == 0)
        return;
    unsigned flourishes = is_calm ? 0 : event->kind->flourishes;
    if (event->caption || event->points)
        add_words(particles, event, view, is_calm);
    if (flourishes & FLOURISH_SPARK)
        add_burst(particles, event, view, (struct burst){3, 6, 14, 22, 0, STYLE_SPARK});
    if (flourishes & FLOURISH_DEBRIS)
        add_burst(particles, event, view, (struct burst){5, 22, 5, 12, 30, STYLE_DEBRIS});
    if (flourishes & FLOURISH_BLAST)
        add_burst(particles, event, view, (struct burst){14, 20, 18, 24, 0, STYLE_DEBRIS});
}

static bool is_same_cell(const struct view *view, struct vec a, struct vec b)
{
    a = view_to_cells(view, a);
    b = view_to_cells(view, b);
    return fixed_floor(a.x) == fixed_floor(b.x) && fixed_floor(a.y) == fixed_floor(b.y);
}

void particles_follow(struct particles *particles, const struct view *view)
{
    for (size_t i = 0; i < view->trail_count; i++) {
        const struct trail *trail = &view->trails[i];
        struct particle *mark = NULL;
        for (int j = 0; j < particles->count && !mark; j++)
            if (particles->items[j].glyph_style == trail->style &&
                is_same_cell(view, particles->items[j].place, trail->place))
                mark = &particles->items[j];
        if (mark)
            mark->age = 0;
        else if (particles->count < PARTICLES_MOST * 2 / 3)
            add(particles, (struct particle){.place = trail->place,
                                             .life = TRAIL_TICKS,
                                             .glyph_style = trail->style,
                                             .colour_style = trail->style});
    }
}

void particles_tick(struct particles *particles)
{
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        struct particle particle = particles->items[i];
        particle.velocity.y += fixed_per_tick(particle.fall);
        particle.place = vec_add(particle.place, vec_per_tick(particle.velocity));
        if (++particle.age < particle.life)
            particles->items[kept++] = particle;
    }
    particles->count = kept;
}

static void draw_glyph(const struct particle *particle, const struct canvas *field, int column,
                       int row)
{
    const struct look *looks = field->theme->looks;
    int glyphs = (int)strlen(looks[particle->glyph_style].glyphs);
    unsigned index = (unsigned)(particle->age * glyphs / particle->life);
    struct cell *cell = canvas_at(field, column, row);
    if (!cell || !cell->is_scenery)
        return;
    canvas_decorate(field, column, row, theme_glyph(field->theme, particle->glyph_style, index),
                    particle->glyph_style);
    /* A piece of a solid thing has the colour of its body. */
    struct paint source = looks[particle->colour_style].paint;
    cell->ink = source.has_paper ? source.paper : source.ink;
}

/* Half a number would be a wrong number, so words show whole or not at all. */
static void draw_words(const struct particle *particle, const struct canvas *field, int column,
                       int row)
{
    int width = (int)strlen(particle->text);
    column = int_clamp(column - width / 2, 0, field->columns - width);
    for (int i = 0; i < width; i++) {
        const struct cell *cell = canvas_at(field, column + i, row);
        if (!cell || !cell->is_scenery)
            return;
    }
    canvas_text(field, column, row, particle->text, particle->colour_style);
}

void particles_draw(const struct particles *particles, const struct view *view,
                    const struct canvas *canvas)
{
    struct canvas field = canvas_part(canvas, view->field);
    for (int i = 0; i < particles->count; i++) {
        const struct particle *particle = &particles->items[i];
        struct vec at = view_to_cells(view, particle->place);
        if (particle->text[0])
            draw_words(particle, &field, fixed_floor(at.x), fixed_floor(at.y));
        else
            draw_glyph(particle, &field, fixed_floor(at.x), fixed_floor(at.y));
    }
}
