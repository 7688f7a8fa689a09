#include "games/brawl/draw/roster.h"

#include <string.h>

#include "games/brawl/draw/figure.h"
#include "games/brawl/draw/hazards.h"
#include "games/brawl/draw/retouch.h"
#include "games/brawl/draw/scenery.h"

/* In columns and rows of the line-up. */
#define HERO_COLUMN 5
#define FIRST_ENEMY_COLUMN 12
#define ENEMY_GAP 2

/* Rows of one of the cast's tables, each once. */
struct roster {
    int count;
    int rows[CAST_MOST_ROWS];
};

static void enrol(struct roster *roster, int row)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->rows[i] == row)
            return;
    if (row != CAST_NONE)
        roster->rows[roster->count++] = row;
}

/* In the order in which they first appear. */
static struct roster enemies_of(const struct street *street)
{
    struct roster roster = {0};
    for (int wave = 0; wave < street->wave_count; wave++)
        for (int i = 0; i < street->waves[wave].count; i++)
            enrol(&roster, street->waves[wave].enemies[i]);
    return roster;
}

static struct roster pickups_of(const struct street *street, const struct roster *enemies)
{
    struct roster roster = {0};
    for (int i = 0; i < street->item_count; i++)
        enrol(&roster, street->items[i].pickup);
    for (int i = 0; i < enemies->count; i++)
        enrol(&roster, street->cast.enemies[enemies->rows[i]].drops.index);
    for (int i = 0; i < roster.count; i++)
        if (cast_is_breakable(&street->cast.pickups[roster.rows[i]]))
            enrol(&roster, street->cast.pickups[roster.rows[i]].holds.index);
    return roster;
}

const char *brawl_advice_on(const struct cast *cast, const struct enemy *enemy)
{
    const struct fight_move *move = &cast->moves[enemy->move.index];
    if (*enemy->about)
        return enemy->about;
    if (enemy->boss)
        return "a boss: cannot be grabbed";
    if (enemy->guard)
        return "blocks jabs: grab, or kick";
    if (cast_works_afar(move))
        return move->heals                      ? "heals: take it first"
               : move->calls.index != CAST_NONE ? "calls for help: take it first"
                                                : "lobs: get off the mark";
    if (move->shot)
        return "throws: come on another row";
    if (move->dash)
        return "charges: leave its row";
    if (cast_is_low(move))
        return move->both_sides ? "hits both sides: jump" : "hits low: jump";
    if (move->both_sides)
        return "hits both sides: step away";
    if (enemy->braced < 100)
        return "braced: hit it when open";
    return enemy->armour ? "shrugs off jabs: step, or grab" : "hit first";
}

static bool lists(const struct legend *legend, const char *sample, unsigned style)
{
    for (int i = 0; i < legend->count; i++)
        if (legend->lines[i].style == style && strcmp(legend->lines[i].sample, sample) == 0)
            return true;
    return false;
}

void brawl_explain(const void *state, const void *level, struct legend *legend)
{
    static const char *const uses[PICKUP_KIND_COUNT] = {
        [PICKUP_FOOD] = "food: restores health",           [PICKUP_POINTS] = "treasure: points",
        [PICKUP_WEAPON] = "weapon: hit with it, or throw", [PICKUP_CRATE] = "crate: break it open",
        [PICKUP_BARREL] = "barrel: hit it, and it rolls",  [PICKUP_LIFE] = "an extra life"};
    const struct street *street = level;
    const struct cast *cast = &street->cast;
    struct roster enemies = enemies_of(street);
    struct roster pickups = pickups_of(street, &enemies);
    (void)state;
    brawl_explain_hazards(street, legend);
    for (int i = 0; i < enemies.count; i++) {
        const struct enemy *enemy = &cast->enemies[enemies.rows[i]];
        legend_add(legend, enemy->figure.head, BRAWL_STYLE_FIRST_TINT + enemy->figure.tint,
                   brawl_advice_on(cast, enemy));
    }
    for (int i = 0; i < pickups.count; i++) {
        const struct pickup *pickup = &cast->pickups[pickups.rows[i]];
        const char *look = brawl_retouch_text(pickup->look);
        if (!lists(legend, look, BRAWL_STYLE_FIRST_PICKUP + pickup->kind))
            legend_add(legend, look, BRAWL_STYLE_FIRST_PICKUP + pickup->kind, uses[pickup->kind]);
    }
}

static void draw_sitter(struct picture *picture, const struct cast *cast, struct sitter sitter)
{
    sitter.feet.x += picture->origin.x;
    brawl_draw_sitter(picture, cast, sitter);
    brawl_draw_shadow(picture, sitter.feet, brawl_stance_width(cast, sitter.figure), false);
}

void brawl_draw_line_up(struct picture *picture, const struct brawl *state,
                        const struct street *street)
{
    const struct cast *cast = &street->cast;
    struct roster enemies = enemies_of(street);
    struct box window = picture_window(picture);
    int end = fixed_floor(window.max.x - window.min.x);
    int rank_rows =
        1 + cast->sprites[brawl_hero(state, street)->figure.sprite.index].poses[POSE_STAND].rows;
    int row = int_min(rank_rows, street->depth) - 1;
    int column = FIRST_ENEMY_COLUMN;
    draw_sitter(picture, cast,
                (struct sitter){&brawl_hero(state, street)->figure, true,
                                stage_ground(FIXED(HERO_COLUMN), (street->depth + 1) / 2)});
    for (int i = enemies.count - 1; i >= 0; i--) {
        const struct figure *figure = &cast->enemies[enemies.rows[i]].figure;
        int width = brawl_figure_width(cast, figure);
        if (column + width > end) {
            column = FIRST_ENEMY_COLUMN + ENEMY_GAP;
            row += rank_rows;
        }
        if (row >= street->depth)
            return;
        draw_sitter(picture, cast,
                    (struct sitter){figure, false, stage_ground(FIXED(column + width / 2), row)});
        column += width + ENEMY_GAP;
    }
}
