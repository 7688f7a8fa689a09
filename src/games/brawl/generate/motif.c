#include "games/brawl/generate/motif.h"

static struct piece reflect(struct piece piece, bool swaps_sides, bool swaps_kerbs)
{
    piece.x = swaps_sides ? -piece.x : piece.x;
    piece.speed = swaps_sides ? -piece.speed : piece.speed;
    piece.row = swaps_kerbs ? MOTIF_ROWS - piece.row - int_max(piece.rows, 1) : piece.row;
    return piece;
}

static void lay_piece(struct blueprint *blueprint, struct piece piece, struct placing placing)
{
    piece = reflect(piece, placing.swaps_sides, placing.swaps_kerbs);
    int x = placing.middle + piece.x;
    int left = x - piece.columns / 2;
    switch (piece.kind) {
    case PIECE_PIT:
    case PIECE_ICE:
        blueprint_add_row(blueprint, "%s\t%d\t%d\t%d\t%d", piece.kind == PIECE_PIT ? "pit" : "ice",
                          left - placing.girth, piece.row, piece.columns + 2 * placing.girth,
                          piece.rows);
        break;
    case PIECE_BELT:
        blueprint_add_row(blueprint, "belt\t%d\t%d\t%d\t%d\t%d", left, piece.row, piece.columns,
                          piece.rows, piece.speed);
        break;
    case PIECE_VENT:
        blueprint_add_row(blueprint, "vent\t%d\t%d\t%s\t%d", x, piece.row, piece.id, piece.period);
        break;
    case PIECE_PROP:
        blueprint_add_row(blueprint, "place\t%s\t%d\t%d", piece.id, x, piece.row);
        break;
    case PIECE_LANE:
        blueprint_add_row(blueprint, "traffic\t%d\t%d\t%d\t%s\t%d", placing.first, placing.last,
                          piece.row, piece.id, piece.period);
        break;
    case PIECE_STORM:
        blueprint_add_row(blueprint, "storm\t%d\t%d\t%s\t%d", placing.first, placing.last, piece.id,
                          piece.period);
        break;
    case PIECE_WIND:
        blueprint_add_row(blueprint, "belt\t%d\t0\t%d\t%d\t%d\t%d", placing.first,
                          placing.last - placing.first + 1, MOTIF_ROWS, piece.speed, piece.period);
        break;
    case PIECE_END:
        break;
    }
}

void motif_lay(struct blueprint *blueprint, const struct motif *motif, struct placing placing)
{
    for (size_t i = 0; i < COUNT_OF(motif->pieces); i++) {
        struct piece piece = motif->pieces[i];
        lay_piece(blueprint, piece, placing);
        if (piece.twins & TWINS_SIDES)
            lay_piece(blueprint, reflect(piece, true, false), placing);
        if (piece.twins & TWINS_TURN)
            lay_piece(blueprint, reflect(piece, true, true), placing);
        if (piece.twins & TWINS_KERBS)
            lay_piece(blueprint, reflect(piece, false, true), placing);
    }
}
