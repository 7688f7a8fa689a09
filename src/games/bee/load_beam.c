#include "games/bee/load_beam.h"

#include "base/number.h"

#include <string.h>

#define MOST_ARMS 6
#define MOST_TURN FIXED(3)
#define DEGREES_A_WAY FIXED(45)
#define MOST_RADIANS FIXED(100)
#define MOST_DEGREES FIXED(360)
#define HALF_TURN 205887 /* pi */
/* An angle that is a multiple of this was probably meant in degrees. */
#define ROUND_DEGREES FIXED(15)
#define DEGREES_HINT \
    "'%s' looks like degrees, but angles are in radians: L:1.57 is up, as is L:90deg"

enum { PART_WAY = 1, PART_RATE, PART_ARMS, PART_END };

/* Clockwise from the right. */
static const char *const ways[] = {"e", "se", "s", "sw", "w", "nw", "n", "ne", NULL};

/* All that follows that many colons. */
static const char *rest_of(const char *cell, int colons)
{
    for (; *cell && colons > 0; cell++)
        colons -= *cell == ':';
    return cell;
}

/* What stands after that many colons, or `usual` if nothing does. */
static struct phrase part_of(const char *cell, int index, const char *usual)
{
    const char *rest = rest_of(cell, index);
    struct phrase part = text_format("%.*s", (int)strcspn(rest, ":"), rest);
    const char *word = text_trim(part.text);
    return text_format("%s", *word ? word : usual);
}

/* These return what is wrong with the cell, or NULL. */
static const char *read_pulse(const char *cell, struct beam *beam)
{
    if (number_parse_fixed(part_of(cell, PART_RATE, "0").text, 0, FIXED_ONE, &beam->delay) !=
        NUMBER_OK)
        return "a bad delay; it takes 0 to 1 periods, as in B:n:0.5";
    return NULL;
}

static const char *read_turn(const char *cell, struct beam *beam, int32_t *arms)
{
    if (number_parse_fixed(part_of(cell, PART_RATE, "1").text, -MOST_TURN, MOST_TURN,
                           &beam->turn) != NUMBER_OK ||
        !beam->turn)
        return "a bad turn; it takes -3 to 3 but not 0, as in R:n:-1 for anticlockwise";
    if (number_parse_int(part_of(cell, PART_ARMS, "1").text, 1, MOST_ARMS, arms) != NUMBER_OK)
        return "a bad number of arms; it takes 1 to 6, as in R:n:1:3";
    return NULL;
}

static const char *read_beam(const char *cell, struct beam *beam, int32_t *arms)
{
    bool turns = text_starts_with_nocase(cell, "R");
    int way = text_index_nocase(ways, part_of(cell, PART_WAY, "e").text);
    if (way < 0)
        return "a bad way; the ways are n, ne, e, se, s, sw, w and nw";
    beam->degrees = DEGREES_A_WAY * way;
    const char *extra = rest_of(cell, turns ? PART_END : PART_ARMS);
    if (extra[strspn(extra, ": ")])
        return "too many parts; they are as in B:n:0.5 and R:n:-1:2";
    return turns ? read_turn(cell, beam, arms) : read_pulse(cell, beam);
}

void bee_load_beam(struct bee_level *level, const char *cell, struct vec origin,
                   struct location location, struct diagnostics *diag)
{
    struct beam beam = {.origin = origin};
    int32_t arms = 1;
    const char *fault = read_beam(cell, &beam, &arms);
    if (fault) {
        diag_error(diag, location, "'%s' has %s", text_excerpt(cell).text, fault);
        return;
    }
    if (level->beam_count + arms > BEE_MOST_BEAMS) {
        diag_error(diag, location, "a level may have at most %d beams that pulse or turn",
                   BEE_MOST_BEAMS);
        return;
    }
    for (int i = 0; i < arms; i++, beam.degrees += FIXED(360) / arms)
        level->beams[level->beam_count++] = beam;
}

/* Takes the sign of degrees off its end, and says whether there was one. */
static bool cut_degrees(char *angle)
{
    static const char *const signs[] = {TEXT_DEGREE, "\xc2\xba", "deg"};
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (text_ends_with_nocase(angle, signs[i])) {
            angle[strlen(angle) - strlen(signs[i])] = '\0';
            return true;
        }
    }
    return false;
}

fixed bee_load_angle(const char *cell, struct location location, struct diagnostics *diag)
{
    struct phrase text = text_format("%s", cell[1] ? cell + 2 : "0");
    bool is_in_degrees = cut_degrees(text.text);
    fixed angle = 0;
    if (number_parse_fixed(text_trim(text.text), -MOST_DEGREES, MOST_DEGREES, &angle) ==
            NUMBER_OK &&
        is_in_degrees)
        return angle;
    bool may_be_degrees = int_abs(angle) > MOST_RADIANS;
    if (may_be_degrees)
        diag_error(diag, location, DEGREES_HINT, text_excerpt(cell).text);
    else if (is_in_degrees || number_parse_fixed(text_trim(text.text), -MOST_RADIANS, MOST_RADIANS,
                                                 &angle) != NUMBER_OK)
        diag_error(diag, location,
                   "'%s' has a bad angle; it takes -100 to 100 radians or -360 to 360 degrees, as "
                   "in L:1.57 or L:90deg for up",
                   text_excerpt(cell).text);
    else if (int_abs(angle) >= ROUND_DEGREES && angle % ROUND_DEGREES == 0)
        diag_warn(diag, location, DEGREES_HINT, text_excerpt(cell).text);
    return may_be_degrees ? 0 : fixed_scale(angle, FIXED(180), HALF_TURN);
}
