#include "games/brawl/generate/draft.h"

#define PAR_SECONDS_A_WEIGHT 3
#define MOST_FURY 300

/* Bonuses are much the same in any street, and the rest of a score grows with its crowd. */
static const struct {
    int32_t base, a_weight;
} usual_marks[MEDAL_END] = {[MEDAL_BRONZE] = {16000, 140},
                            [MEDAL_SILVER] = {24000, 220},
                            [MEDAL_GOLD] = {36000, 320},
                            [MEDAL_AUTHOR] = {52000, 430}};

static void write_heading(struct draft *draft)
{
    const struct idea *idea = draft->idea;
    struct blueprint *blueprint = &draft->blueprint;
    const char *first = RNG_PICK(&draft->rng, idea->first_words);
    const char *last = RNG_PICK(&draft->rng, idea->last_words);
    struct lighting lighting = RNG_PICK(&draft->rng, idea->lightings);
    blueprint_add_words(blueprint, first, last, idea->world, idea->hint);
    blueprint_add_row(blueprint, "backdrop\t%s", idea->backdrop);
    blueprint_add_row(blueprint, "colour.backdrop\t%d dim\ncolour.lights\t%d dim",
                      lighting.backdrop, lighting.lights);
    blueprint_add_row(blueprint, "colour.kerb\t%d dim", lighting.kerb);
    if (idea->look)
        blueprint_add_row(blueprint, "%s", idea->look);
}

struct draft draft_open(struct recipe recipe, int32_t stages, int columns)
{
    struct draft draft = {.blueprint = blueprint_open("brawl", columns, MOTIF_ROWS),
                          .rng = recipe_rng(recipe),
                          .idea = &brawl_ideas[recipe_choose_idea(recipe, stages, IDEA_COUNT)]};
    write_heading(&draft);
    draft.placing.swaps_sides = rng_chance(&draft.rng, 50);
    draft.placing.swaps_kerbs = rng_chance(&draft.rng, 50);
    draft.placing.girth = rng_between(&draft.rng, 0, MOTIF_MOST_GIRTH);
    return draft;
}

void draft_place(struct draft *draft, const char *id, int column, int row)
{
    blueprint_add_row(&draft->blueprint, "place\t%s\t%d\t%d", id, column, row);
}

void draft_add_weather(struct draft *draft, int first)
{
    struct placing placing = draft->placing;
    placing.first = first;
    placing.last = draft->blueprint.columns - 1;
    motif_lay(&draft->blueprint, &RNG_PICK(&draft->rng, draft->idea->weathers), placing);
}

void draft_add_wave(struct draft *draft, struct wave_order order)
{
    draft->weight += troupe_add_wave(&draft->blueprint, &draft->rng, &draft->idea->troupe, order);
}

static void write_medals(struct draft *draft)
{
    int32_t marks[MEDAL_END] = {0};
    for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_END; medal++) {
        int32_t usual = usual_marks[medal].base + usual_marks[medal].a_weight * draft->weight;
        marks[medal] = usual * draft->idea->balance.marks / 100;
    }
    blueprint_add_medals(&draft->blueprint, marks);
}

void draft_finish(struct draft *draft, int32_t fury, struct buffer *text)
{
    struct blueprint *blueprint = &draft->blueprint;
    fury = int_min(fury * draft->idea->balance.fury / 100, MOST_FURY);
    blueprint_add_row(blueprint, "crowd.fury\t%d.%02d", fury / 100, fury % 100);
    blueprint_add_row(blueprint, "par\t%d", draft->weight * PAR_SECONDS_A_WEIGHT);
    write_medals(draft);
    blueprint_finish(blueprint, text);
}
