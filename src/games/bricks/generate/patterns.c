#include "games/bricks/generate/patterns.h"

#define LAST_ROW (DRAFT_ROWS - 1)
#define MIDDLE (DRAFT_HALF - 1) /* the left half's last column */

enum shape { SHAPE_DIAMOND, SHAPE_SHIELD, SHAPE_TWINS, SHAPE_STAR, SHAPE_BOW, SHAPE_COUNT };

/* Which ring of the shape a tile is in, by how far it is from the middle of the field. */
static int ring_of(enum shape shape, int across, int down)
{
    const int rings[SHAPE_COUNT] = {
        [SHAPE_DIAMOND] = (across + 1) / 2 + down,
        [SHAPE_SHIELD] = int_max(int_max(down, across - 2), across + down - 4),
        [SHAPE_TWINS] = int_abs(across - 5) + down,
        [SHAPE_STAR] = int_min(int_max(across, down), across / 2 + 2 * down) +
                       (across > 1 && down > 1 && across != down + 1) * 2,
        [SHAPE_BOW] = int_max(down, int_max(across - 4, 2 * down - across + 1) - !across)};
    return rings[shape];
}

void bricks_draft_medallion(struct bricks_draft *draft)
{
    enum { CENTRE_ROW = 6, RINGS = 6 };
    static const char *const nouns[SHAPE_COUNT] = {"Diamond", "Medallion", "Earrings", "Star",
                                                   "Bow Tie"};
    static const char *const fillings[] = {"%*4321", "%43*21", "%4*321", "%*1212", "%34*11"};
    static const char *const corners[] = {"44/4", ".4/4%4/.4", "3.3/.*/3.3", "433/3/3"};
    enum shape shape = (enum shape)rng_between(&draft->rng, 0, SHAPE_COUNT - 1);
    const char *filling = RNG_PICK(&draft->rng, fillings);
    const char *corner = RNG_PICK(&draft->rng, corners);
    if (shape == SHAPE_DIAMOND || shape == SHAPE_STAR)
        bricks_draft_stamp(draft, 1, 1, corner, 0);
    for (int row = 1; row <= CENTRE_ROW; row++) {
        for (int column = 0; column < DRAFT_HALF; column++) {
            int ring = ring_of(shape, MIDDLE - column, CENTRE_ROW - row);
            /* An unbroken ring of bombs would take the whole level at one blow. */
            bool is_gap = ring < RINGS && ring > 1 && filling[ring] == '*' && row % 3 == 2;
            if (ring < RINGS)
                bricks_draft_put(draft, column, row, filling[ring - is_gap]);
            bricks_draft_put(draft, column, 2 * CENTRE_ROW - row,
                             bricks_draft_at(draft, column, row));
        }
    }
    bricks_draft_mirror(draft);
    draft->noun = nouns[shape];
    draft->world = "Playground";
}

/* A ribbon whose stripes follow the fuse that runs along it. */
void bricks_draft_fuse(struct bricks_draft *draft)
{
    static const struct {
        const char *noun, *rows; /* of the fuse, in each column */
        int tail;                /* the column where it hangs down */
    } courses[] = {{"Zigzag", "5676545676", 2},  {"Arch", "7766554444", 1},
                   {"Swoop", "4445566777", 9},   {"Wave", "4456776544", 4},
                   {"Meander", "7775557775", 1}, {"Crown", "4567765454", 3},
                   {"Garland", "4566654566", 9}};
    static const char *const ribbons[] = {"1123*32", "1234*43", "1122*33", "2141*12"};
    enum { ABOVE = 4 };
    int index = RNG_INDEX(&draft->rng, courses);
    const char *ribbon = RNG_PICK(&draft->rng, ribbons);
    const char *rows = courses[index].rows;
    int prize = rng_between(&draft->rng, 1, 4);
    for (int column = 0; column < DRAFT_HALF; column++) {
        int fuse = rows[column] - '0' + 1;
        for (int i = 0; ribbon[i]; i++)
            bricks_draft_put(draft, column, fuse - ABOVE + i, ribbon[i]);
        if (column == prize || column == prize + 4)
            bricks_draft_put(draft, column, fuse - 1 - 2 * (column == prize), '%');
    }
    for (int row = rows[courses[index].tail] - '0' + 1; row <= LAST_ROW; row++)
        bricks_draft_put(draft, courses[index].tail, row, '*');
    bricks_draft_mirror(draft);
    draft->noun = courses[index].noun;
    draft->world = "Foundry";
}

/* Each cutter lies in the line of the one before, from the bottom row up. */
void bricks_draft_dominoes(struct bricks_draft *draft)
{
    static const char *const nouns[] = {"Dominoes", "Quilt", "Tapestry", "Mosaic"};
    int32_t columns[] = {2, 4, 6, 8};
    int top = rng_between(&draft->rng, 2, 3);
    rng_shuffle(&draft->rng, columns, (int32_t)COUNT_OF(columns));
    bricks_draft_weave(draft, 1, top, LAST_ROW - 1);
    for (int column = 1; column < DRAFT_HALF; column += 2)
        bricks_draft_put(draft, column, LAST_ROW, bricks_draft_at(draft, column, LAST_ROW - 1));
    int first = rng_between(&draft->rng, 7, 9);
    int second = rng_between(&draft->rng, top + 1, first - 2);
    bricks_draft_put(draft, columns[0], LAST_ROW, '|');
    bricks_draft_put(draft, columns[0], first, '-');
    bricks_draft_put(draft, columns[2], LAST_ROW - 1, '-');
    bricks_draft_put(draft, columns[3], first - 1, '|');
    bricks_draft_put(draft, columns[3], second, '-');
    bricks_draft_put(draft, columns[1], second, '%');
    bricks_draft_mirror(draft);
    draft->noun = RNG_PICK(&draft->rng, nouns);
    draft->world = "Playground";
}

void bricks_draft_shutters(struct bricks_draft *draft)
{
    static const char *const nouns[] = {"Shutters", "Sluice", "Turnstile", "Conveyor"};
    static const char *const bars[] = {"##...##...##...##", "###.......###", "##.....##.....##",
                                       "#...#...#...#...#"};
    static const char *const crates[] = {"x*x..x%x/xxx..xxx", ".xx*x...xx/.xxxx...x%",
                                         "..xx%*xx/...xxxx"};
    int bomb = rng_between(&draft->rng, 2, 4);
    bricks_draft_weave(draft, 1, 1, 6);
    bricks_draft_stamp(draft, bomb, 3, "%..../...../*...*", 0);
    bricks_draft_stamp(draft, 1, 10, RNG_PICK(&draft->rng, crates), 'n');
    bricks_draft_mirror(draft);
    bricks_draft_stamp(draft, 1, 8, RNG_PICK(&draft->rng, bars), 0);
    bricks_draft_move(draft, 8, 8, rng_chance(&draft->rng, 50) ? "left" : "right", 10);
    draft->noun = RNG_PICK(&draft->rng, nouns);
    draft->world = "Foundry";
}

void bricks_draft_mountain(struct bricks_draft *draft)
{
    static const struct {
        const char *noun, *tops; /* the row where each column starts */
        const char *sky;
    } profiles[] = {{"Pyramid", ":987654321", ".yy/y%yy/.yy"},
                    {"Volcano", "::98764334", "....ee/...eeee.rr/........or"},
                    {"Ziggurat", "9977553311", ".ww/wwww"},
                    {"Peaks", "6543234567", ".........y/........y%"},
                    {"Sierra", "8765654321", "..www/.ww"}};
    static const char *const chambers[] = {"...*/...*/..*%/.*xx/*", "...*/..%*/.*x*/*xxx",
                                           "..../**%*/...*/..*x/.*"};
    int index = RNG_INDEX(&draft->rng, profiles);
    bool has_strata = rng_chance(&draft->rng, 50);
    bricks_draft_stamp(draft, 0, 1, profiles[index].sky, 0);
    int summit = 0;
    for (int column = 0; column < DRAFT_HALF; column++) {
        int top = profiles[index].tops[column] - '0' + 1;
        summit = profiles[index].tops[column] <= profiles[index].tops[summit] ? column : summit;
        for (int row = top; row <= LAST_ROW; row++)
            bricks_draft_put(draft, column, row,
                             bricks_draft_colour(has_strata ? (LAST_ROW - row) * 2 / 5
                                                            : int_max(0, 3 - (row - top + 1) / 2)));
    }
    bricks_draft_stamp(draft, summit - 3, 6, RNG_PICK(&draft->rng, chambers), '$');
    bricks_draft_put(draft, rng_between(&draft->rng, 2, 4), LAST_ROW, '*');
    bricks_draft_mirror(draft);
    blueprint_add_row(&draft->blueprint, "gravity\t%d", 4 + draft->difficulty / 40);
    draft->noun = profiles[index].noun;
    draft->world = "Foundry";
}

/* A tower with lit windows, and at its foot a lift or a charge. */
static void build_tower(struct bricks_draft *draft, int left, int width, int top, char wall)
{
    bool has_lift = rng_chance(&draft->rng, 60);
    for (int row = top; row <= LAST_ROW; row++) {
        for (int i = 0; i < width; i++) {
            bool is_window = i > 0 && i < width - 1 && (row - top) % 2 && row < LAST_ROW;
            bricks_draft_put(draft, left + i, row, (char)(is_window ? 'w' : wall));
        }
    }
    bricks_draft_put(draft, left + width / 2, top - 1, (char)(has_lift ? 'e' : 0));
    bricks_draft_put(draft, left + width / 2, top + 1, (char)(has_lift ? '%' : 'V'));
    bricks_draft_put(draft, left + width / 2, LAST_ROW, (char)(has_lift ? '|' : '*'));
}

void bricks_draft_skyline(struct bricks_draft *draft)
{
    static const char *const nouns[] = {"Skyline", "Towers", "City", "Avenue"};
    static const char *const streets[] = {"3.43.4.3", "43.4.34", "5.35.5",
                                          "34.4.43",  "4.53.33", ".35.3.33"};
    int left = 0;
    int count = rng_between(&draft->rng, 0, 1);
    for (const char *plot = RNG_PICK(&draft->rng, streets); *plot; plot++) {
        int width = *plot == '.' ? 1 : *plot - '0';
        if (*plot != '.') {
            int top = rng_between(&draft->rng, 2, 4) + count % 2 * 3;
            build_tower(draft, left, width, top, bricks_draft_colour(count++ % 3));
        }
        left += width;
    }
    draft->noun = RNG_PICK(&draft->rng, nouns);
    draft->world = "Downtown";
}
