/* How a game looks: the half of its table that reads a state and never changes one. */
#ifndef RICOTTY_DRAW_DRAWING_H
#define RICOTTY_DRAW_DRAWING_H

#include "draw/camera.h"
#include "draw/canvas.h"
#include "draw/still.h"
#include "draw/view.h"
#include "rules/game.h"

/* The canvas that a game can count on: a terminal of 80 x 23, less the line of keys. */
#define GAME_COLUMNS 80
#define GAME_ROWS 22

enum framing {
    FRAMING_PLAY,   /* the field, with its panel and hint */
    FRAMING_WHOLE,  /* the whole level and nothing else, made to fit the canvas */
    FRAMING_ACTION, /* only the field, and as much of it as fits around the player */
};

/* Another flight at the same moment of a race. */
struct ghost {
    struct vec place; /* in tiles */
    bool faces_left, has_fallen;
};

#define SCENE_NAME_COLUMNS 12

/* What a game shows that is not its own state. */
struct scene {
    const struct level_info *info;
    const char *course;            /* its title; "" for a lone level */
    int level_number, level_count; /* the place in the run, from 1; of 0 if it is endless */

    int32_t best;     /* points, or ticks where time is ranked; 0 for none */
    const void *hint; /* the state in which the bot would next act; or NULL */
    const struct ghost *ghosts;
    int ghost_count;
    const char *rival;     /* what the ghost is called; NULL if no race is on */
    int32_t rival_ticks;   /* its time */
    int32_t gap;           /* the ticks by which the player is behind it */
    const char *remark;    /* a few words about the attempts; or NULL */
    struct camera *camera; /* lasts from frame to frame, for a game that scrolls; or NULL */
    struct still *still;   /* likewise, for what seldom changes; or NULL */
    fixed opening;         /* falls from 1 to 0 while a level that scrolls is shown off */
    enum framing framing;
    bool is_high_contrast;
    bool is_calm;    /* scenery should keep still: the player asks for that, or the link is slow */
    bool is_covered; /* a card will stand over the field, so boxes of its own must wait */
    bool shows_shapes; /* hit shapes and the grid */
    fixed dying;       /* rises from 0 to 1 while the last moment of a life is shown */

    /* In a match: whose screen it is, or SEAT_NEITHER for one that both look at; and who plays.
     * Names are never NULL, and are ASCII of at most SCENE_NAME_COLUMNS. */
    int seat;
    const char *names[SEATS];
};

/* "3/24", or "3" if there is no end; "" if the level has no place to speak of. */
static inline struct phrase scene_show_place(const struct scene *scene, const char *between)
{
    if (scene->level_count > 1)
        return text_format("%d%s%d", scene->level_number, between, scene->level_count);
    return scene->level_number > scene->level_count ? text_format("%d", scene->level_number)
                                                    : (struct phrase){""};
}

/* One thing that a level has, and what it does. */
struct legend_line {
    char sample[8]; /* as it looks; "" for its style's glyphs */
    unsigned style;
    const char *text; /* a constant, or the level's */
};

#define LEGEND_MOST_LINES 72

struct legend {
    int count;
    struct legend_line lines[LEGEND_MOST_LINES];
};

/* Lines past the most are left out. */
static inline void legend_add(struct legend *legend, const char *sample, unsigned style,
                              const char *text)
{
    if (legend->count == LEGEND_MOST_LINES)
        return;
    struct legend_line *line = &legend->lines[legend->count++];
    *line = (struct legend_line){.style = style, .text = text};
    for (size_t i = 0; sample[i] && i + 1 < sizeof line->sample; i++)
        line->sample[i] = sample[i];
}

#define OPTION_ROWS 6

struct game_drawing {
    style_namer *style_name;
    /* Draws on a cleared canvas. */
    struct view (*draw)(const void *state, const void *level, const struct scene *scene,
                        const struct canvas *canvas);
    /* Adds what the level has now, for the help; the most important first. */
    void (*explain)(const void *state, const void *level, struct legend *legend);
    /* The canvas that shows a whole level at its usual scale. */
    struct extent (*whole_size)(const void *level);
    /* Optional: a picture of one value of a choice, on a cleared canvas of OPTION_ROWS. */
    void (*draw_option)(const void *level, int index, const struct canvas *canvas);
};

#endif
