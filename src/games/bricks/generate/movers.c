#include "games/bricks/generate/movers.h"

#include <string.h>

void bricks_draft_invaders(struct bricks_draft *draft)
{
    static const char *const nouns[] = {"Raiders", "Squadron", "Swarm", "Fleet"};
    static const char *const leaders[] = {".x..x/xxxxxx/xV%%Vx/x.xx.x", "..xx/.x%%x/xVxxVx/.x..x",
                                          "x.xx.x/xx%%xx/.x**x/x....x",
                                          ".xxxx/x*xx*x/xx%%xx/x.xx.x"};
    static const char *const troops[] = {".xx/x**x/x..x", "x..x/x%*x/.xx", "xxxx/*xx*/x..x",
                                         ".xx/xxxx/.VV"};
    static const char *const scouts[] = {".xx/x..x", "x..x/xxxx", "xxxx/.xx"};
    bricks_draft_stamp(draft, 3, 1, RNG_PICK(&draft->rng, leaders), '1');
    bricks_draft_stamp(draft, 2, 6, RNG_PICK(&draft->rng, troops), '2');
    bricks_draft_stamp(draft, 8, 6, RNG_PICK(&draft->rng, troops), '4');
    const char *scout = RNG_PICK(&draft->rng, scouts);
    bricks_draft_stamp(draft, rng_between(&draft->rng, 2, 3), 10, scout, '3');
    bricks_draft_stamp(draft, 8, 10, scout, '3');
    bricks_draft_mirror(draft);
    bricks_draft_move(draft, 1, 4, "sway", 7);
    bricks_draft_move(draft, 6, 8, "sway", 10);
    bricks_draft_move(draft, 10, 11, "sway", 13);
    blueprint_add_row(&draft->blueprint, "deal.laser\t50");
    draft->noun = RNG_PICK(&draft->rng, nouns);
    draft->world = "Orbit";
}

void bricks_draft_lanes(struct bricks_draft *draft)
{
    enum { LANES = 3, LANE_ROWS = 4, SPACING = 7, KINDS = 3 };
    /* Each faces right, and its '*' holds balls in one of three. */
    static const struct {
        const char *noun, *world, *arts[KINDS];
    } crowds[] = {
        {"Shoal", "Seaside", {"x.xxx/.xx*w/x.xxx", "x..xx/xxx*x/x..xx", ".xxx/xx*xx/x.x.x"}},
        {"Traffic", "Downtown", {".xxw/xx*xx/.e.e", "xxx.w/x*xxx/e.e.e", "xwxwx/xx*xx/e...e"}},
        {"Ducks", "Seaside", {"...xxo/xx*xx/.xxx", "x..xxo/xx*xx/.xxx", "...xxo/x.x*/xxxxx"}},
        {"Rockets", "Orbit", {"oxx/.x*wx/oxx", "x.xx/ox*xw/x.xx", "..xx/ox*xx/..xx"}}};
    int index = RNG_INDEX(&draft->rng, crowds);
    int first = rng_between(&draft->rng, 0, 2 * KINDS - 1);
    for (int lane = 0; lane < LANES; lane++) {
        const char *art = crowds[index].arts[(first + lane) % KINDS];
        bool goes_left = (first + lane) % 2;
        int top = 1 + lane * LANE_ROWS;
        for (int column = 0; column < BRICKS_SIDE; column += SPACING)
            if (goes_left)
                bricks_draft_stamp_reversed(draft, BRICKS_SIDE - 1 - column, top, art,
                                            bricks_draft_colour(lane));
            else
                bricks_draft_stamp(draft, column, top, art, bricks_draft_colour(lane));
        int start = rng_between(&draft->rng, 0, 2) * SPACING;
        for (int column = start; column < start + SPACING; column++)
            if (bricks_draft_at(draft, column, top + 1) == '*')
                bricks_draft_put(draft, column, top + 1, '%');
        bricks_draft_move(draft, top, top + 2, goes_left ? "left" : "right", 7 + 3 * lane);
    }
    draft->noun = crowds[index].noun;
    draft->world = crowds[index].world;
}

void bricks_draft_planet(struct bricks_draft *draft)
{
    enum { RING_ROW = 6 };
    static const char *const nouns[] = {"Planet", "Giant", "World", "Orbit"};
    static const char *const norths[] = {"...111/.11222/.222*%/333333/222222",
                                         "....ww/..1111/.12%21/112211/12211*",
                                         "...222/..2333/.23%44/.2344U/23344*"};
    static const char *const souths[] = {"333333/.22*22/.1122V/...111",
                                         "11%211/.1221*/..111V/....ww",
                                         "233*44/.2333V/..2233/....22"};
    static const char *const rings[] = {"444*4/ww.ww", "44*4/.www", "4444*44%4./w.w.w.w.w."};
    static const char *const moons[] = {".e/e%e/.e", "ww/w*", "w/..w/.w"};
    bricks_draft_stamp(draft, 0, 1, RNG_PICK(&draft->rng, moons), 0);
    bricks_draft_stamp(draft, 4, 1, RNG_PICK(&draft->rng, norths), 0);
    bricks_draft_stamp(draft, 4, RING_ROW + 2, RNG_PICK(&draft->rng, souths), 0);
    bricks_draft_mirror(draft);
    const char *ring = RNG_PICK(&draft->rng, rings);
    int length = (int)strcspn(ring, "/");
    for (int column = 0; column < BRICKS_SIDE; column += length)
        bricks_draft_stamp(draft, column, RING_ROW, ring, 0);
    bricks_draft_move(draft, RING_ROW, RING_ROW + 1, rng_chance(&draft->rng, 50) ? "left" : "right",
                      14);
    blueprint_add_row(&draft->blueprint, "paddle\tfree");
    draft->noun = RNG_PICK(&draft->rng, nouns);
    draft->world = "Orbit";
}

void bricks_draft_ship(struct bricks_draft *draft)
{
    static const struct {
        const char *noun, *art;
    } rigs[] = {
        {"Galleon",
         ".......nr/..nr..444..nr/.www.wwwww.www/.1%1.11%11.111/.www.wwwww.www/..n....n....n"},
        {"Sloop", "......nr/.....wn1/....wwn11/...w%wn1%1/..wwwwn1111/.44444n44444"},
        {"Steamer", ".ee..ee/...ee..ee/....1...1/....1...1/..wwwwwwwwww/..wc%cwc%cww"},
        {"Junk", "......11/..33.1111/.3333444444.33/.4%44111%11.44/.3333444444.333/...n...n....n"}};
    static const char *const hulls[] = {"nnnnnnnnnnnnnnn/.nVn*n*n*n*nVn/..nnnnn*nnnnn",
                                        "nn...........nn/.nnVnn***nnVnn/..nnnnn*nnnnn",
                                        "eeeeeeeeeeeeeeee/rr*rrVrrVrr*rr/.rrr**rrrrrrr"};
    static const char *const seas[] = {"cc.../bbb*b", ".cc./bbbb", "c..cc...../bb*bbbb%bb"};
    int index = RNG_INDEX(&draft->rng, rigs);
    const char *hull = RNG_PICK(&draft->rng, hulls);
    const char *sea = RNG_PICK(&draft->rng, seas);
    bool sails_left = rng_chance(&draft->rng, 50);
    int (*stamp)(struct bricks_draft *, int, int, const char *, char) =
        sails_left ? bricks_draft_stamp_reversed : bricks_draft_stamp;
    int stern = sails_left ? BRICKS_SIDE - 3 : 2;
    int row = stamp(draft, stern, 1, rigs[index].art, 0);
    row = stamp(draft, stern, row, hull, 0);
    for (int column = 0; column < BRICKS_SIDE; column += (int)strcspn(sea, "/"))
        bricks_draft_stamp(draft, column, row, sea, 0);
    bricks_draft_move(draft, 1, row - 1, "sway", 5);
    bricks_draft_move(draft, row, row + 1, sails_left ? "right" : "left", 12);
    draft->noun = rigs[index].noun;
    draft->world = "Seaside";
}

static void choose_attacks(struct bricks_draft *draft)
{
    static const char *const gentle[] = {"aimed", "rain"};
    static const char *const fierce[] = {"spread", "beam", "skull", "rain"};
    const char *first = RNG_PICK(&draft->rng, gentle);
    const char *last = RNG_PICK(&draft->rng, fierce);
    blueprint_add_row(&draft->blueprint, "boss\t%d\taimed\t%s\t%s", 24 + draft->difficulty / 12,
                      first, last);
    blueprint_add_row(&draft->blueprint, "boss.reload\t%d\ndrops.every\t5",
                      9 - draft->difficulty / 40);
}

void bricks_draft_boss(struct bricks_draft *draft)
{
    static const struct {
        const char *noun, *world, *art;
    } heads[] = {{"Robot", "Downtown", "......r/......e/.111111"},
                 {"Ogre", "Foundry", ".w/.ww.111/..11111"},
                 {"King", "Playground", "..y.y.y/..yyyyy/.111111"},
                 {"Cat", "Downtown", ".1/.1k1/.111111"},
                 {"Kraken", "Seaside", "....111/..11144/.111111"},
                 {"Martian", "Orbit", ".4/..4..11/..11111"}};
    static const char *const faces[] = {".1www11/.1w@@11/.11111%", "e11..11/e1@@.11/.11111%",
                                        ".1.ww.1/.1.@@.1/.1%1113", ".11wwww/11w@w.@/.1%1111"};
    static const char *const jaws[] = {
        ".2w.w.w/.2...../.2*w.w./..222*2", "..2*222/.2.2.2*/.2.2..2/2..2.22",
        ".1*1.../..1w.ww/..33*33/....333", "3.22*22/3.2w..w/*.2..../...2222"};
    int index = RNG_INDEX(&draft->rng, heads);
    int row = bricks_draft_stamp(draft, 3, 2, heads[index].art, 0);
    row = bricks_draft_stamp(draft, 3, row, RNG_PICK(&draft->rng, faces), 0);
    bricks_draft_stamp(draft, 3, row, RNG_PICK(&draft->rng, jaws), 0);
    bricks_draft_mirror(draft);
    bricks_draft_move(draft, 2, DRAFT_ROWS - 1, "sway", 7);
    choose_attacks(draft);
    draft->noun = heads[index].noun;
    draft->world = heads[index].world;
}
