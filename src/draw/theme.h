/* Glyphs and colours by style. Games draw in styles, and only a theme knows how they look.
 * ricotty-tuning(5) gives the format. */
#ifndef RICOTTY_DRAW_THEME_H
#define RICOTTY_DRAW_THEME_H

#include "data/setting.h"
#include "rules/style.h"

#define THEME_MOST_STYLES 192
#define THEME_MOST_GLYPHS 16

enum emphasis {
    EMPHASIS_BOLD = 1,
    EMPHASIS_DIM = 2,   /* only where there is no colour */
    EMPHASIS_SOLID = 4, /* reverse video where there is no colour */
    EMPHASIS_FAINT = 8, /* left out where there is no colour, as it would be clutter */
};

/* Colours are places in the usual 256-colour palette. */
struct paint {
    uint8_t ink, paper;
    bool has_paper; /* otherwise the background's shows */
    uint8_t emphasis;
};

struct appearance {
    char glyphs[THEME_MOST_GLYPHS + 1]; /* printable ASCII */
    struct paint paint;
};

/* Names a game's styles, from STYLE_FIRST_OF_GAME on; NULL past the last. */
typedef const char *style_namer(unsigned style);

enum backdrop_pattern {
    BACKDROP_STARS,
    BACKDROP_NONE,
    BACKDROP_RAIN,
    BACKDROP_GRID,
    BACKDROP_COMB,
    BACKDROP_LEAVES,
    BACKDROP_GRASS,
    BACKDROP_WAVES,
    BACKDROP_HILLS,
    BACKDROP_CITY,
    BACKDROP_EMBERS,
};

#define THEME_WORLD_SIZE 48

struct theme {
    char world[THEME_WORLD_SIZE]; /* whose settings apply too; "" for none */
    enum backdrop_pattern backdrop;
    style_namer *name_of_game_style; /* NULL for the menus' theme */
    struct appearance styles[THEME_MOST_STYLES];
};

/* Whether the key is in one of a theme's sections, whatever its name there; and whether it sets a
 * colour. */
bool theme_owns_key(const char *key);
bool theme_is_colour_key(const char *key);
/* As theme_owns_key(), but also true if only its section is a little off, as [colors] is. */
bool theme_nearly_owns_key(const struct theme *theme, const char *key);

/* A `setting_handler` for a `struct theme`. */
void theme_apply(void *theme, const struct setting *setting, struct diagnostics *diag);

/* The style of that name, or -1. */
int theme_find(const struct theme *theme, const char *name);

void theme_suggest(const struct theme *theme, struct suggestion *suggestion);

/* The style's glyph number `index`, counting round and round; a space if it has none. */
char theme_glyph(const struct theme *theme, unsigned style, unsigned index);

/* The colour of a thing as a whole: its paper, if it has one. */
static inline uint8_t paint_main_colour(struct paint paint)
{
    return paint.has_paper ? paint.paper : paint.ink;
}

static inline uint8_t theme_background(const struct theme *theme)
{
    return theme->styles[STYLE_BACKGROUND].paint.paper;
}

#endif
