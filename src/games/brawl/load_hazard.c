#include "games/brawl/load_hazard.h"

#include "games/brawl/ground.h"

#define MOST_BELT_SPEED 30
#define LEAST_PERIOD 30
#define MOST_PERIOD 6000

/* Takes the cells of a row in turn. */
struct reader {
    const struct street *street;
    const struct row *row;
    size_t cell;
    struct diagnostics *diag;
};

const char *brawl_hazard_name(enum hazard_kind kind)
{
    static const char *const names[HAZARD_KINDS] = {BRAWL_HAZARD_KEYS};
    return names[kind];
}

static int32_t take_int(struct reader *reader, const char *name, int32_t low, int32_t high)
{
    int32_t value = low;
    field_parse_int_cell(reader->row, ++reader->cell, name, low, high, &value, reader->diag);
    return value;
}

static struct zone take_box(struct reader *reader)
{
    const struct street *street = reader->street;
    int32_t column = take_int(reader, "the column", 0, street->length - 1);
    int32_t row = take_int(reader, "the row", 0, street->depth - 1);
    int32_t columns = take_int(reader, "the width", 1, street->length - column);
    int32_t rows = take_int(reader, "the depth", 1, street->depth - row);
    return (struct zone){FIXED(column), FIXED(column + columns) - 1, row, row + rows - 1};
}

/* Where a hazard with a move is: a vent's zone and a lane's rows are what that move hits. */
static void take_move(struct reader *reader, struct hazard *hazard)
{
    const struct street *street = reader->street;
    bool is_vent = hazard->kind == HAZARD_VENT;
    int32_t first =
        take_int(reader, is_vent ? "the column" : "the first column", 0, street->length - 1);
    int32_t last = is_vent ? first : take_int(reader, "the last column", first, street->length - 1);
    int32_t row =
        hazard->kind == HAZARD_STORM ? 0 : take_int(reader, "the row", 0, street->depth - 1);
    struct location location = row_location(reader->row, ++reader->cell);
    hazard->move = cast_require(&street->cast, CAST_MOVES, row_cell(reader->row, reader->cell),
                                location, reader->diag);
    hazard->period = take_int(reader, "the period", LEAST_PERIOD, MOST_PERIOD);
    if (hazard->move == CAST_NONE)
        return;
    const struct fight_move *move = &street->cast.moves[hazard->move];
    fixed reach = is_vent ? FIXED(move->reach) : 0;
    hazard->zone =
        (struct zone){FIXED(first) + FIXED_HALF - reach, FIXED(last) + FIXED_HALF + reach,
                      row - move->depth, row + move->depth};
    if ((hazard->kind == HAZARD_TRAFFIC) != (move->shot > 0))
        diag_error(reader->diag, location,
                   move->shot ? "'%s' has a shot, and so suits only traffic"
                              : "traffic needs a move with a shot, and '%s' has none",
                   move->id);
}

static struct hazard read_hazard(struct reader *reader, enum hazard_kind kind)
{
    struct hazard hazard = {.kind = kind};
    if (hazard_has_move(kind))
        take_move(reader, &hazard);
    else
        hazard.zone = take_box(reader);
    if (kind == HAZARD_BELT)
        hazard.speed = take_int(reader, "the speed", -MOST_BELT_SPEED, MOST_BELT_SPEED);
    if (kind == HAZARD_BELT && *row_cell(reader->row, reader->cell + 1))
        hazard.period = take_int(reader, "the period", LEAST_PERIOD, MOST_PERIOD);
    row_ends_by(reader->row, reader->cell + 1, reader->diag);
    return hazard;
}

/* Whether each pit beside this one, and itself, has a row that is clear along the whole of it and
 * for a column at each end. */
static bool leaves_way_past(const struct street *street, const struct hazard *latest)
{
    for (const struct hazard *pit = street->hazards; pit <= latest; pit++) {
        fixed from = pit->zone.left - FIXED_ONE;
        fixed to = pit->zone.right + FIXED_ONE;
        if (from <= latest->zone.right && to >= latest->zone.left &&
            brawl_clear_row(street, from, to, pit->zone.top) == pit->zone.top)
            return false;
    }
    return true;
}

/* The street has only pits so far, and this is the last. */
static void check_pit(const struct street *street, const struct hazard *pit,
                      struct location location, struct diagnostics *diag)
{
    if (zone_holds(pit->zone, street->start_x, street->start_row))
        diag_error(diag, location, "the hero starts in this pit");
    if (!leaves_way_past(street, pit))
        diag_error(diag, location,
                   "this pit leaves no row to walk on, past it or past one beside it");
}

void brawl_load_hazards(struct street *street, const struct level_file *file,
                        struct diagnostics *diag)
{
    for (enum hazard_kind kind = HAZARD_PIT; kind < HAZARD_KINDS; kind++) {
        for (const struct row *row = NULL;
             (row = level_file_next_row(file, brawl_hazard_name(kind), row));) {
            if (street->hazard_count == BRAWL_MOST_HAZARDS) {
                diag_error(diag, row_location(row, 0), "a street has at most %d hazards",
                           BRAWL_MOST_HAZARDS);
                return;
            }
            unsigned errors = diag->errors;
            struct hazard *hazard = &street->hazards[street->hazard_count++];
            *hazard = read_hazard(&(struct reader){street, row, 0, diag}, kind);
            if (kind == HAZARD_PIT && diag->errors == errors)
                check_pit(street, hazard, row_location(row, 1), diag);
        }
    }
}
