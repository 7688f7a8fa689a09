#include "ui/playfield/particles.h"

#include <stdio.h>
#include <string.h>

#include "base/angle.h"
#include "draw/drawing.h"
#include "draw/picture.h"

#define TRAIL_TICKS 11
#define POINTS_TICKS 40
#define CAPTION_TICKS 70
/* Points join a sum that is this young and this near, in columns. */
#define SUM_TICKS 24
#define SUM_REACH FIXED(14)
/* Every step of a particle costs some 25 bytes. So bursts draw on a store that fills by so many a
 * second, and in ASCII they move only every few ticks. */
#define MOST_IN_STORE 40
#define STORED_A_SECOND 10
#define COARSE_TICKS 5

struct burst {
    enum flourish flourish;
    int count, life;
    int slowest, fastest; /* columns a second */
    int fall;             /* rows a second, each second */
    unsigned glyph_style;
};

/* Speeds are in cells, so that a burst looks the same in every game. */
static const struct burst bursts[] = {
    {FLOURISH_SPARK, 3, 6, 14, 22, 0, STYLE_SPARK},
    {FLOURISH_DEBRIS, 5, 22, 5, 12, 30, STYLE_DEBRIS},
    {FLOURISH_BLAST, 14, 20, 18, 24, 0, STYLE_DEBRIS},
};

static void add(struct particles *particles, struct particle particle)
{
    if (particles->count < PARTICLES_MOST)
        particles->items[particles->count++] = particle;
}

/* In columns, with a row as two. */
static fixed distance_on_screen(const struct view *view, struct vec a, struct vec b)
{
    struct vec apart = vec_sub(view_to_cells(view, a), view_to_cells(view, b));
    return vec_length((struct vec){apart.x, 2 * apart.y});
}

static void add_burst(struct particles *particles, const struct event *event,
                      const struct view *view, struct burst burst, int delay)
{
    particles->spent = int_min(particles->spent + burst.count * TICKS_PER_SECOND /
                                                      (particles->look == LOOK_BLOCKS ? 2 : 1),
                               MOST_IN_STORE * TICKS_PER_SECOND);
    fixed turn = rng_between(&particles->rng, 0, FIXED(360));
    int zoom = int_max(1, view->field.rows / GAME_ROWS);
    for (int i = 0; i < burst.count; i++) {
        struct vec heading = angle_direction(turn + FIXED(360) / burst.count * i);
        fixed speed =
            zoom * rng_between(&particles->rng, FIXED(burst.slowest), FIXED(burst.fastest));
        add(particles,
            (struct particle){.place = event->place,
                              .shown = event->place,
                              .velocity = {fixed_scale(heading.x, speed, view->scale.x),
                                           fixed_scale(heading.y, speed / 2, view->scale.y)},
                              .fall = fixed_div(FIXED(zoom * burst.fall), view->scale.y),
                              .age = -delay,
                              .life = burst.life + rng_between(&particles->rng, 0, burst.life / 3),
                              .glyph_style = burst.glyph_style,
                              .colour_style = event->style});
    }
}

/* Words matter more than debris, so they push some out if they must. */
static struct particle *add_words(struct particles *particles, struct particle words)
{
    particles->count -= particles->count == PARTICLES_MOST;
    add(particles, words);
    return &particles->items[particles->count - 1];
}

static void add_points(struct particles *particles, const struct event *event,
                       const struct view *view, struct vec rise)
{
    struct particle *sum = NULL;
    for (int i = 0; i < particles->count && !sum; i++) {
        struct particle *old = &particles->items[i];
        if (old->points && old->age < SUM_TICKS &&
            (old->age == 0 || distance_on_screen(view, old->place, event->place) < SUM_REACH))
            sum = old;
    }
    if (!sum)
        sum = add_words(particles, (struct particle){.life = POINTS_TICKS});
    if (sum->age > 0 || !sum->points)
        sum->place = event->place;
    sum->colour_style = sum->points ? STYLE_HEADING : STYLE_POINTS;
    sum->velocity = rise;
    sum->age = 0;
    sum->points = int_min(sum->points + int_min(event->points, PLAY_MOST_SCORE), PLAY_MOST_SCORE);
    snprintf(sum->text, sizeof sum->text, "%d", sum->points);
}

static void add_caption(struct particles *particles, const struct event *event,
                        const struct view *view, struct vec rise)
{
    struct particle words = {.place = event->place,
                             .velocity = rise,
                             .life = CAPTION_TICKS,
                             .colour_style =
                                 event->style == STYLE_DANGER ? STYLE_DANGER : STYLE_GOOD};
    words.place.y -= fixed_div(FIXED(2), view->scale.y);
    snprintf(words.text, sizeof words.text, "%s", event->caption);
    /* A newer one takes the place of one that it would run into. */
    for (int i = 0; i < particles->count; i++) {
        struct particle *old = &particles->items[i];
        if (*old->text && !old->points &&
            distance_on_screen(view, old->place, words.place) < SUM_REACH)
            old->age = old->life;
    }
    add_words(particles, words);
}

static bool is_near_field(const struct view *view, struct vec place)
{
    struct vec at = view_to_cells(view, place);
    return at.x >= -FIXED(2) && at.x <= FIXED(view->field.columns + 2) && at.y >= -FIXED(2) &&
           at.y <= FIXED(view->field.rows + 2);
}

static int count_wanted(const struct event *events, size_t count)
{
    int wanted = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < COUNT_OF(bursts); j++)
            wanted += events[i].kind->flourishes & bursts[j].flourish ? bursts[j].count : 0;
    return wanted;
}

void particles_spawn(struct particles *particles, const struct event *events, size_t count,
                     const struct view *view, bool is_calm)
{
    if (view->scale.x == 0) /* nothing has been drawn yet */
        return;
    struct vec rise = {0, is_calm ? 0 : -fixed_div(FIXED_ONE, view->scale.y)};
    int wanted = int_max(1, count_wanted(events, count));
    int room = int_min(wanted, (MOST_IN_STORE - particles->spent / TICKS_PER_SECOND) / 2 + 1);
    room *= particles->look == LOOK_BLOCKS ? 2 : 1;
    const struct event *epicentre = NULL;
    for (const struct event *event = events; event < events + count; event++) {
        if (!is_near_field(view, event->place))
            continue;
        if (event->caption)
            add_caption(particles, event, view, rise);
        else if (event->points > 0)
            add_points(particles, event, view, rise);
        if (!epicentre && (event->kind->flourishes & FLOURISH_BLAST))
            epicentre = event;
        int delay =
            epicentre ? fixed_floor(distance_on_screen(view, epicentre->place, event->place)) : 0;
        for (size_t i = 0; i < COUNT_OF(bursts) && !is_calm; i++) {
            struct burst burst = bursts[i];
            burst.count =
                (burst.count * room + rng_between(&particles->rng, 0, wanted - 1)) / wanted;
            burst.count = int_max(burst.count, burst.flourish == FLOURISH_BLAST);
            if (event->kind->flourishes & burst.flourish)
                add_burst(particles, event, view, burst, delay);
        }
    }
}

void particles_follow(struct particles *particles, const struct view *view)
{
    fixed gap = particles->look == LOOK_BLOCKS ? FIXED_HALF : FIXED_ONE;
    for (size_t i = 0; i < view->trail_count; i++) {
        const struct trail *trail = &view->trails[i];
        struct vec at = view_to_cells(view, trail->place);
        struct particle *mark = NULL;
        for (int j = 0; j < particles->count && !mark; j++) {
            struct vec other = view_to_cells(view, particles->items[j].place);
            if (particles->items[j].glyph_style == trail->style && other.x / gap == at.x / gap &&
                other.y / gap == at.y / gap)
                mark = &particles->items[j];
        }
        if (mark)
            mark->age = 0;
        else if (particles->count < PARTICLES_MOST / 2)
            add(particles, (struct particle){.place = trail->place,
                                             .shown = trail->place,
                                             .life = TRAIL_TICKS,
                                             .glyph_style = trail->style,
                                             .colour_style = trail->style});
    }
}

void particles_tick(struct particles *particles)
{
    int kept = 0;
    particles->spent = int_max(0, particles->spent - STORED_A_SECOND);
    particles->ticks++;
    bool shows =
        particles->ticks % (particles->look == LOOK_BLOCKS ? COARSE_TICKS / 2 : COARSE_TICKS) == 0;
    for (int i = 0; i < particles->count; i++) {
        struct particle particle = particles->items[i];
        if (particle.age >= 0) {
            particle.velocity.y += fixed_per_tick(particle.fall);
            particle.place = vec_add(particle.place, vec_per_tick(particle.velocity));
        }
        if (shows) {
            particle.shown = particle.place;
            particle.shown_age = int_max(0, particle.age);
        }
        if (++particle.age < particle.life)
            particles->items[kept++] = particle;
    }
    particles->count = kept;
}

/* Half a number would be a wrong number, so words show whole, where there is room near by. */
static void draw_words(struct picture *picture, const struct particle *particle)
{
    static const int nudges[] = {0, 1, -1, 2};
    struct vec cell = picture_cell(picture);
    struct box window = picture_window(picture);
    struct vec place = particle->place;
    place.x = fixed_keep_between(place.x, cell.x * (text_width(particle->text) + 1) / 2,
                                 window.min.x, window.max.x);
    for (size_t i = 0; i < COUNT_OF(nudges); i++)
        if (picture_text(picture, (struct vec){place.x, place.y + nudges[i] * cell.y},
                         particle->text, (struct brush){particle->colour_style, BRUSH_SCENERY}))
            return;
}

void particles_draw(struct particles *particles, const struct view *view,
                    const struct canvas *canvas)
{
    struct picture picture;
    picture_open(&picture, canvas, view, (struct vec){FIXED_ONE, FIXED_ONE});
    particles->look = canvas->look;
    const struct particle *end = particles->items + particles->count;
    for (const struct particle *particle = particles->items; particle < end; particle++) {
        const char *glyphs = canvas->theme->styles[particle->glyph_style].glyphs;
        /* One that waits for the ripple stands in for what it is a piece of. */
        size_t index = (size_t)particle->shown_age * strlen(glyphs) / (size_t)particle->life;
        if (!*particle->text && *glyphs)
            picture_dot(&picture, particle->shown,
                        (struct brush){particle->colour_style, BRUSH_SCENERY}, glyphs[index]);
    }
    for (const struct particle *particle = particles->items; particle < end; particle++)
        if (*particle->text && particle->age < particle->life)
            draw_words(&picture, particle);
}
