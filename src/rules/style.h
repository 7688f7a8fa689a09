/* The names that things are drawn by. Rules put them on events, and only a theme knows how they
 * look. */
#ifndef RICOTTY_RULES_STYLE_H
#define RICOTTY_RULES_STYLE_H

/* The styles of menus and panels. A game numbers its own from STYLE_FIRST_OF_GAME. */
enum style {
    STYLE_BACKGROUND,
    STYLE_TEXT,
    STYLE_QUIET,
    STYLE_HEADING,
    STYLE_VALUE,
    STYLE_KEY,
    STYLE_SELECTED,
    STYLE_FRAME,
    STYLE_GOOD,
    STYLE_DANGER,
    STYLE_BADGE,
    STYLE_LIFE,
    STYLE_GAUGE,
    STYLE_STAR,
    STYLE_POINTS,
    STYLE_DEBRIS,
    STYLE_SPARK,
    STYLE_SHAPE,
    STYLE_BRONZE, /* the medals, in order */
    STYLE_SILVER,
    STYLE_GOLD,
    STYLE_AUTHOR,
    STYLE_LOGO_1,
    STYLE_LOGO_2,
    STYLE_LOGO_3,
    STYLE_LOGO_4,
    STYLE_LOGO_5,
    STYLE_SEAT_1, /* the players of a match, in order */
    STYLE_SEAT_2,
    STYLE_FIRST_OF_GAME,
};

static inline unsigned style_of_seat(int seat)
{
    return STYLE_SEAT_1 + (unsigned)seat;
}

#endif
