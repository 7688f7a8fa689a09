#include "games/bee/load_beam.h"

#include "base/number.h"

#include <string.h>

#define MOST_ARMS 6
#define MOST_TURN FIXED(3)
#define DEGREES_A_WAY FIXED(45)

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
