#include "games/bricks/generate/pictures.h"

void bricks_draft_butterfly(struct bricks_draft *draft)
{
    static const char *const nouns[] = {"Butterfly", "Moth", "Monarch", "Admiral"};
    static const char *const forewings[] = {
        "..111..w../.12221..w./1223321..n/123*%321.n/.12333221n/..1122221n",
        "11.....w../12111...w./1222211..n/.12*%221.n/.12333321n/..1111221n",
        ".1111...w./144441..w./14*2441..n/142%2441.n/.14422441n/...114441n",
        "111....ww./13311....w/132231...n/.13%*31..n/.1322331.n/..1133331n"};
    static const char *const hindwings[] = {"....2233*n/...23443.n/..234*43.n/..23332..n/...222",
                                            "...33322*n/..34%432.n/..344432.n/...3*32/..33",
                                            ".....222*n/...22442.n/..24*442.n/..2442...n/..22",
                                            "....1111*n/...12%21.n/...12*21.n/....111/....1"};
    int row = bricks_draft_stamp(draft, 0, 1, RNG_PICK(&draft->rng, forewings), 0);
    bricks_draft_stamp(draft, 0, row, RNG_PICK(&draft->rng, hindwings), 0);
    bricks_draft_mirror(draft);
    draft->noun = RNG_PICK(&draft->rng, nouns);
    draft->world = "Playground";
}

/* The keys hang under it, where nothing stands between them and the paddle. */
void bricks_draft_castle(struct bricks_draft *draft)
{
    static const char *const nouns[] = {"Castle", "Keep", "Palace", "Citadel"};
    static const char *const towers[] = {".r/.1/111/222/2*2/222/2V2/222/2%2/2*2/KKK",
                                         "/1.1/111/222/2V2/222/2*2/222/2%2/2*2/KKK",
                                         "//.1/111/1*1/2w2/2V2/222/2%2/2*2/KKK"};
    static const char *const roofs[] = {
        "......r/.....11/....111/3.3.333/3333w3w", "/..1...1/.111.11/.3w3.3w/3333333",
        "/....3.3/....333/3.3.3w3/3333333", "......4/.....44/....444/.1..3w3/3333333"};
    static const char *const vaults[] = {"3GGGGGG/3G$4$%4/3G4*4$*/3G$4$44/3GGGGGG/...K..K",
                                         "333GGGG/3*3G$%$/333G4*4/3w3G$4$/333GGGG/.K...K",
                                         "33..GGG/33GG$%$/3G$4*4$/3G4$4$*/3GGGGGG/..K...K"};
    bricks_draft_stamp(draft, 0, 1, RNG_PICK(&draft->rng, towers), 0);
    int row = bricks_draft_stamp(draft, 3, 1, RNG_PICK(&draft->rng, roofs), 0);
    bricks_draft_stamp(draft, 3, row, RNG_PICK(&draft->rng, vaults), 0);
    bricks_draft_mirror(draft);
    draft->noun = RNG_PICK(&draft->rng, nouns);
    draft->world = "Seaside";
}

/* From that row to the ground, with leaves that heal. */
static void grow_stem(struct bricks_draft *draft, int column, int row)
{
    int leaf = rng_between(&draft->rng, row + 1, DRAFT_ROWS - 3);
    bricks_draft_stamp(draft, column - 1, leaf, "H.H", 0);
    for (; row < DRAFT_ROWS; row++)
        bricks_draft_put(draft, column, row, 'g');
}

void bricks_draft_garden(struct bricks_draft *draft)
{
    static const char *const nouns[] = {"Garden", "Bouquet", "Blossoms", "Meadow"};
    static const char *const small_heads[] = {
        ".xxx/xx4xx/x4*4x/xx%xx/.xxx", "x.x.x/xxxxx/x4%4x/xx*xx/.xxx", "..x/.x4x/x4*4x/.x%x/..x",
        "xx.xx/x444x/.4%4/x4*4x/xx.xx"};
    static const char *const large_heads[] = {"..11/.122/12y%/12y*/.122/..11",
                                              "1..1/11.1/1211/122%/.12*/..11",
                                              ".1.1/..22/12%y/12y*/..22/.1.1"};
    static const char *const beds[] = {"l.l.l.l*l./llllllllll", ".l.l..*..l/llllllllll",
                                       "....l*l/.lll.l.lll"};
    int top = rng_between(&draft->rng, 1, 3);
    const char *head = RNG_PICK(&draft->rng, small_heads);
    bricks_draft_stamp(draft, 0, DRAFT_ROWS - 2, RNG_PICK(&draft->rng, beds), 0);
    grow_stem(draft, 2, bricks_draft_stamp(draft, 0, top, head, top % 2 ? '3' : '2'));
    grow_stem(
        draft, DRAFT_HALF - 1,
        bricks_draft_stamp(draft, 6, top == 1 ? 2 : 1, RNG_PICK(&draft->rng, large_heads), 0));
    bricks_draft_mirror(draft);
    draft->noun = RNG_PICK(&draft->rng, nouns);
    draft->world = "Playground";
}

void bricks_draft_tree(struct bricks_draft *draft)
{
    static const struct {
        const char *noun, *art;
    } crowns[] = {
        {"Oak", "......1111/...1112222/..12222333/.122233%33/.12233333*/..11222*2*/....11.11*"},
        {"Fir", ".........y/........11/......1122/....11223%/......122*/...11223**/.11222333*"},
        {"Willow", ".....11111/...1122222/..12223%33/.12233333*/.1.2.3.3.*/.1.2.3.3.*/.1.2...3.*"},
        {"Bonsai", ".......111/......1222/.111..12%2/12221..11*/12%21....*/.1*1....n*/...****n.*"},
        {"Toadstool",
         "......1111/....114411/..11114411/.14411111%/.14411441*/111111441*/..3333333*"}};
    static const char *const feet[] = {"........n*/.3......n*/3%3....nn*/ggggggnnn*",
                                       "........n*/........n*/..4.4..nn*/.lllllln*n",
                                       "..44....n*/.4%44...n*/..ww...nn*/gggg..nn.*"};
    enum { FRUITS = 5, CROWN_ROWS = 7 };
    int index = RNG_INDEX(&draft->rng, crowns);
    int row = bricks_draft_stamp(draft, 0, 1, crowns[index].art, 0);
    bricks_draft_stamp(draft, 0, row, RNG_PICK(&draft->rng, feet), 0);
    /* Fruit hangs on a lattice, so that no two touch. */
    int shift = rng_between(&draft->rng, 0, FRUITS - 1);
    for (row = 2; row <= CROWN_ROWS; row++) {
        for (int column = (2 * row + shift) % FRUITS; column < DRAFT_HALF; column += FRUITS) {
            char mark = bricks_draft_at(draft, column, row);
            if (mark >= '1' && mark <= '3')
                bricks_draft_put(draft, column, row, '$');
        }
    }
    bricks_draft_mirror(draft);
    draft->noun = crowns[index].noun;
    draft->world = "Playground";
}

/* The baskets hang low, within the free paddle's reach. */
void bricks_draft_balloons(struct bricks_draft *draft)
{
    static const char *const nouns[] = {"Balloons", "Fiesta", "Regatta", "Lanterns"};
    static const char *const small[] = {".xxx/x4x4x/x4%4x/x4x4x/.x*x/.n.n/..R",
                                        ".xxx/xxxxx/44%44/xxxxx/.x*x/.n.n/..R",
                                        "..x/.x4x/x4%4x/xx4xx/.x*x/..n/..R"};
    static const char *const large[] = {"..11/.121/1212/121%/1212/.12*/..11/..n/...R",
                                        "..11/.111/2222/444%/2222/.11*/..11/..n/...R",
                                        "..22/.211/2114/214%/2114/.21*/..22/..n/...R"};
    static const char *const clouds[] = {".ww/wwww", "..www/.wwXww", "ww..w/www.ww"};
    int top = rng_between(&draft->rng, 4, 5);
    bricks_draft_stamp(draft, 0, 1, RNG_PICK(&draft->rng, clouds), 0);
    bricks_draft_stamp(draft, 0, top, RNG_PICK(&draft->rng, small), '3');
    bricks_draft_stamp(draft, 6, 7 - top, RNG_PICK(&draft->rng, large), 0);
    bricks_draft_mirror(draft);
    blueprint_add_row(&draft->blueprint, "paddle\tfree");
    draft->noun = RNG_PICK(&draft->rng, nouns);
    draft->world = "Seaside";
}
