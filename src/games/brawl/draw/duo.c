#include "games/brawl/draw/duo.h"

#include "draw/panel.h"
#include "games/brawl/draw/field.h"
#include "games/brawl/draw/hud.h"
#include "games/brawl/duo/camera.h"
#include "games/brawl/duo/rescue.h"

#define LIVES_COLUMNS 9
#define NAME_COLUMNS (SCENE_NAME_COLUMNS + 1)
#define WEAPON_COLUMNS 8
#define FOE_COLUMNS 14
#define LIFT_STEPS 8
/* In columns and rows: so near, a body in front hides a hero. */
#define HIDING_COLUMNS FIXED(5)
#define HIDING_ROWS 3

/* Once both are down, nobody is left to help. */
static bool can_be_helped(const struct brawl *state, int seat)
{
    return brawl_is_out(duo_hero(state, seat)) && !brawl_is_out(duo_hero(state, !seat));
}

static bool is_being_lifted(const struct brawl_duo *duo, int seat)
{
    return duo->seats[seat].lift_ticks && brawl_is_beside_partner(&duo->brawl);
}

/* What one who lies there needs: how far the help has come, or the seconds that are left for it. */
static struct phrase plea_of(const struct brawl_duo *duo, int seat)
{
    const struct duo_seat *own = &duo->seats[seat];
    int done = own->lift_ticks * LIFT_STEPS / duo_lift_length(duo, seat);
    int32_t left = duo->brawl.tuning.partner.wait - own->out_ticks;
    if (!can_be_helped(&duo->brawl, seat))
        return text_format("down");
    if (is_being_lifted(duo, seat))
        return text_format("[%.*s%.*s]", done, "########", LIFT_STEPS - done, "--------");
    if (duo->brawl.play.lives <= 1)
        return text_format("HELP!");
    return text_format("HELP! %d", ticks_to_whole_seconds(left));
}

static void draw_seat(const struct brawl_duo *duo, const struct street *street,
                      const struct scene *scene, int seat, const struct canvas *part)
{
    struct brawl own = duo_seen_from(&duo->brawl, seat);
    canvas_text(part, 1, 0, text_format("%d", seat + 1).text, brawl_bar_style(seat));
    canvas_text(part, 3, 0, scene->names[seat], style_of_seat(seat));
    struct rect bar = {3 + NAME_COLUMNS, 0, part->columns - 4 - NAME_COLUMNS - WEAPON_COLUMNS, 1};
    if (brawl_is_out(own.actors))
        canvas_text(part, bar.column, 0, plea_of(duo, seat).text, STYLE_DANGER);
    else
        panel_draw_bar(part, bar, own.actors->health, brawl_hero(&own, street)->figure.health,
                       brawl_bar_style(seat));
    if (own.hero.weapon != CAST_NONE)
        canvas_text(
            part, bar.column + bar.columns + 1, 0,
            text_format("%.5s %d", street->cast.pickups[own.hero.weapon].id, own.hero.weapon_uses)
                .text,
            BRAWL_STYLE_FIRST_PICKUP + PICKUP_WEAPON);
}

static void draw_foe(const struct canvas *row, const struct figure *figure, int32_t health,
                     int columns)
{
    canvas_text(row, 1, 0, text_shorten(figure->name, NAME_COLUMNS + 1).text,
                BRAWL_STYLE_FIRST_TINT + figure->tint);
    panel_draw_bar(row, (struct rect){3 + NAME_COLUMNS, 0, columns, 1}, health, figure->health,
                   BRAWL_STYLE_ENEMY_BAR);
}

/* On a screen of one's own, it says what that player can do. */
static struct phrase advise_rescue(const struct brawl_duo *duo, const struct scene *scene,
                                   int fallen)
{
    if (is_being_lifted(duo, fallen))
        return text_format("%s is helping %s up", scene->names[!fallen], scene->names[fallen]);
    if (scene->seat == fallen)
        return text_format("Crawl to %s, who can help you up", scene->names[!fallen]);
    if (scene->seat == !fallen)
        return text_format("Stand by %s to help them up", scene->names[fallen]);
    return text_format("%s: stand by %s to help", scene->names[!fallen], scene->names[fallen]);
}

/* Advice comes first, then a boss, then the latest foe. */
static void draw_news(const struct brawl_duo *duo, const struct street *street,
                      const struct scene *scene, const struct canvas *row)
{
    const struct brawl *state = &duo->brawl;
    const struct actor *boss = brawl_find_boss(state, street);
    int fallen = brawl_is_out(duo_hero(state, 1));
    if (can_be_helped(state, fallen)) {
        canvas_text(row, 1, 0, advise_rescue(duo, scene, fallen).text, style_of_seat(!fallen));
    } else if (duo->push_ticks) {
        int straggler = !duo_leader(state);
        canvas_text(row, 1, 0, text_format("%s: come along!", scene->names[straggler]).text,
                    style_of_seat(straggler));
    } else if (boss) {
        draw_foe(row, &brawl_enemy(street, boss)->figure, boss->health,
                 row->columns - 4 - NAME_COLUMNS);
    } else if (state->last_foe.kind != CAST_NONE) {
        draw_foe(row, &street->cast.enemies[state->last_foe.kind].figure, state->last_foe.health,
                 FOE_COLUMNS);
        canvas_text_right(row, 0, text_format("%s ", brawl_name_wave(state, street).text).text,
                          STYLE_QUIET);
    } else {
        const char *hint =
            *scene->info->description ? scene->info->description : scene->info->title;
        canvas_text(row, 1, 0, text_shorten(hint, row->columns - 1).text, STYLE_QUIET);
    }
}

/* `state` is that of a whole game for two. */
static void draw_hud(const struct brawl *state, const struct street *street,
                     const struct scene *scene, const struct canvas *hud)
{
    const struct brawl_duo *duo = (const struct brawl_duo *)state;
    int half = hud->columns / SEATS;
    for (int seat = 0; seat < SEATS; seat++) {
        struct canvas part = canvas_part(hud, (struct rect){seat * half, 0, half, 1});
        draw_seat(duo, street, scene, seat, &part);
    }
    struct phrase score = text_format("Score %d ", state->play.score);
    int room = hud->columns - text_width(score.text) - LIVES_COLUMNS;
    struct canvas news = canvas_part(hud, (struct rect){0, 1, room, 1});
    draw_news(duo, street, scene, &news);
    canvas_text(hud, room + 1, 1, text_format("Lives %d", state->play.lives).text, STYLE_LIFE);
    canvas_text_right(hud, 1, score.text, STYLE_VALUE);
}

static bool covers(const struct actor *body, const struct actor *hero)
{
    int rows = body->row - hero->row;
    return int_abs(body->x - hero->x) < HIDING_COLUMNS && rows >= 0 && rows <= HIDING_ROWS &&
           body->doing != DOING_LYING;
}

static bool is_hard_to_find(const struct brawl *own)
{
    for (int i = 1; i < own->actor_count; i++)
        if (own->actors[i].row > own->actors->row && covers(&own->actors[i], own->actors))
            return true;
    return covers(&own->partner.actor, own->actors);
}

/* Names show between fights. In one they would crowd out the warnings, so numbers must do. */
static struct tagged_hero tag_hero(const struct brawl_duo *duo, const struct brawl *own,
                                   const struct scene *scene)
{
    int seat = own->actors->seat;
    bool is_calm = own->actor_count == 1;
    if (brawl_is_out(own->actors))
        return (struct tagged_hero){own, plea_of(duo, seat), STYLE_SELECTED, true};
    struct phrase tag = seat == scene->seat ? text_format("you")
                        : is_calm           ? text_format("%s", scene->names[seat])
                                            : text_format("(%d)", seat + 1);
    return (struct tagged_hero){own, tag, style_of_seat(seat), is_calm || is_hard_to_find(own)};
}

struct view brawl_duo_draw(const void *state, const void *level, const struct scene *scene,
                           const struct canvas *canvas)
{
    const struct brawl_duo *duo = state;
    struct brawl front = duo_seen_from(&duo->brawl, int_max(0, scene->seat));
    struct brawl behind = duo_seen_from(&duo->brawl, !front.actors->seat);
    struct billing billing = {
        .heroes = {tag_hero(duo, &front, scene), tag_hero(duo, &behind, scene)},
        .hero_count = SEATS,
        .draw_hud = draw_hud,
        .hud_state = &duo->brawl};
    return brawl_draw_billed(&billing, level, scene, canvas);
}
