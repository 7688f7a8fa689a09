#include "games/brawl/draw/marks.h"

#include "games/brawl/actor.h"
#include "games/brawl/draw/figure.h"
#include "games/brawl/partner.h"
#include "games/brawl/seizure.h"
#include "rules/match.h"

#define HIDDEN_COLUMNS FIXED(3)
#define LYING_ROWS 1
#define CALL_COLUMNS FIXED(6)
/* A jump that starts 200 to 500 ms after this clears what is coming along the floor. */
#define JUMP_CUE_TICKS 38
#define QUICKEST_ANSWER_TICKS 12
#define LEAST_OPENING_TICKS 30

/* The words that are up already. */
struct calls {
    struct picture *picture;
    int count;
    struct vec places[CROWD_MOST + 2 * SEATS];
};

/* Where they overlap, the one that leaves the least choice lies on top. */
void brawl_draw_marks(struct picture *picture, const struct threats *threats)
{
    static const enum remedy order[] = {REMEDY_HIT, REMEDY_JUMP, REMEDY_MOVE};
    for (size_t layer = 0; layer < COUNT_OF(order); layer++)
        for (const struct threat *threat = threats->items; threat < threats->items + threats->count;
             threat++)
            if (threat->remedy == order[layer])
                picture_box(picture, stage_box(threat->zone),
                            (struct brush){BRAWL_STYLE_FIRST_MARK + threat->remedy,
                                           BRUSH_SCENERY | BRUSH_TEXTURED});
}

/* It rises until it covers no other, and stays within the picture. */
static void call(struct calls *calls, struct vec place, const char *word, unsigned style)
{
    struct box window = picture_window(calls->picture);
    struct vec cell = picture_cell(calls->picture);
    fixed half = (text_width(word) + 1) * cell.x / 2;
    place.x = fixed_keep_between(place.x, half, window.min.x, window.max.x);
    place.y = int_max(place.y - cell.y / 2, window.min.y + cell.y / 2);
    for (int i = 0; i < calls->count; i++) {
        if (int_abs(calls->places[i].x - place.x) < CALL_COLUMNS &&
            int_abs(calls->places[i].y - place.y) < cell.y) {
            place.y = calls->places[i].y - cell.y;
            i = -1;
        }
    }
    calls->places[calls->count++] = place;
    picture_text(calls->picture, place, word, (struct brush){style, 0});
}

/* One who is a row behind shows a head. */
static bool is_hidden(const struct brawl *state, const struct actor *enemy)
{
    const struct actor *hero = state->actors;
    return !brawl_is_down(enemy) && !brawl_is_down(hero) &&
           int_abs(enemy->x - hero->x) < HIDDEN_COLUMNS && enemy->row == hero->row;
}

/* The height of whoever stands in front of the hero and covers its head; or else of that head. */
static fixed top_of_cover(const struct brawl *state, const struct street *street)
{
    const struct actor *hero = state->actors;
    fixed top = brawl_head_of(state, street, hero).y;
    for (const struct actor *enemy = hero + 1; enemy < hero + state->actor_count; enemy++) {
        int width = brawl_stance_width(&street->cast, brawl_figure(state, street, enemy));
        if (enemy->row > hero->row && !brawl_is_down(enemy) &&
            int_abs(enemy->x - hero->x) < FIXED(width) / 2)
            top = int_min(top, brawl_head_of(state, street, enemy).y - 1);
    }
    return top;
}

static bool travels(const struct fight_move *move)
{
    return move->dash || move->shot;
}

static bool is_time_to_jump(const struct actor *hero, const struct threats *threats)
{
    for (const struct threat *threat = threats->items; threat < threats->items + threats->count;
         threat++)
        if (threat->remedy == REMEDY_JUMP && travels(threat->move) &&
            threat->ticks <= JUMP_CUE_TICKS && zone_holds(threat->zone, hero->x, hero->row))
            return brawl_is_able(hero) && !hero->air_ticks;
    return false;
}

/* Whether one who jumped on seeing this wind-up would be down again before the blow is over. */
static bool is_too_soon_to_jump(const struct hero *hero, const struct actor *enemy,
                                const struct fight_move *move)
{
    /* The cue must still come for a blow that outlasts any jump. */
    int32_t active = int_min(move->active, hero->jump_ticks / 2);
    return travels(move) ||
           move->startup + active - enemy->timer > QUICKEST_ANSWER_TICKS + hero->jump_ticks;
}

/* Whether one who stepped back on to its mark would still be hit. */
static bool is_live(const struct brawl *state, const struct actor *enemy,
                    const struct fight_move *move)
{
    return brawl_is_active(enemy, move) && !move->shot && !cast_works_afar(move) &&
           !brawl_is_captor(state, enemy);
}

static void call_enemy(struct calls *calls, const struct brawl *state, const struct street *street,
                       const struct actor *actor)
{
    static const char *const words[] = {"HIT!", "MOVE!", "JUMP!"};
    const struct enemy *enemy = brawl_enemy(street, actor);
    const struct fight_move *move = brawl_move_of(street, actor);
    struct vec head = brawl_head_of(state, street, actor);
    enum remedy remedy = brawl_remedy_for(state, street, actor);
    if (is_hidden(state, actor))
        head.y = int_min(head.y, brawl_head_of(state, street, state->actors).y);
    if (brawl_is_winding_up(actor, move) && cast_works_afar(move))
        call(calls, head,
             move->heals                      ? "heals"
             : move->calls.index != CAST_NONE ? "calls"
                                              : "lobs",
             BRAWL_STYLE_LIMB);
    else if (brawl_is_winding_up(actor, move) && remedy == REMEDY_JUMP &&
             is_too_soon_to_jump(brawl_hero(state, street), actor, move))
        call(calls, head, "ready...", BRAWL_STYLE_FIRST_CALL + remedy);
    else if (brawl_is_winding_up(actor, move) ||
             (remedy == REMEDY_MOVE && is_live(state, actor, move)))
        call(calls, head, words[remedy], BRAWL_STYLE_FIRST_CALL + remedy);
    else if (brawl_is_spent(actor, move) && enemy->braced < 100 && !move->invulnerable &&
             move->recovery >= LEAST_OPENING_TICKS)
        call(calls, head, " open ", BRAWL_STYLE_OPEN);
    else if (is_hidden(state, actor))
        call(calls, head, text_format("(%s)", enemy->figure.head).text,
             BRAWL_STYLE_FIRST_TINT + enemy->figure.tint);
}

static void call_hero(struct calls *calls, const struct tagged_hero *hero,
                      const struct street *street)
{
    const struct brawl *state = hero->state;
    struct vec head = brawl_head_of(state, street, state->actors);
    fixed cover = top_of_cover(state, street);
    struct threats threats;
    brawl_list_threats(state, street, &threats);
    if (brawl_is_out(state->actors) && hero->always) /* its words belong down where it lies */
        cover = stage_ground(0, state->actors->row - LYING_ROWS).y;
    if (state->actors->doing == DOING_HELD)
        call(calls, head, "HIT to get free!", BRAWL_STYLE_FIRST_CALL + REMEDY_HIT);
    else if (is_time_to_jump(state->actors, &threats))
        call(calls, head, "JUMP!", BRAWL_STYLE_FIRST_CALL + REMEDY_JUMP);
    else if (cover < head.y || hero->always)
        call(calls, (struct vec){head.x, cover}, hero->tag.text, hero->style);
}

void brawl_draw_calls(struct picture *picture, const struct tagged_hero *heroes, int count,
                      const struct street *street)
{
    struct calls calls = {.picture = picture};
    /* No word covers a hero's own head. */
    for (int i = 0; i < count; i++) {
        struct vec head = brawl_head_of(heroes[i].state, street, heroes[i].state->actors);
        calls.places[calls.count++] = (struct vec){head.x, head.y + picture_cell(picture).y / 2};
    }
    for (int i = 0; i < count; i++)
        call_hero(&calls, &heroes[i], street);
    for (int i = 1; i < heroes->state->actor_count; i++) {
        const struct brawl *state = heroes->state;
        for (int other = 1; other < count; other++)
            if (is_hidden(heroes[other].state, &state->actors[i]))
                state = heroes[other].state;
        call_enemy(&calls, state, street, &state->actors[i]);
    }
}
