#include "games/brawl/draw/hud.h"

#include "draw/panel.h"
#include "games/brawl/draw/figure.h"

#define NAME_COLUMNS 10
#define BAR_COLUMNS 20
#define BOSS_BAR_COLUMNS 68
#define LEAST_COURSE_COLUMNS 10

static int draw_health(const struct canvas *hud, int row, const struct figure *figure,
                       int32_t health, unsigned bar, int bar_columns)
{
    struct canvas name = canvas_part(hud, (struct rect){1, row, NAME_COLUMNS - 1, 1});
    canvas_text(&name, 0, 0, figure->name, BRAWL_STYLE_FIRST_TINT + figure->tint);
    int columns = bar_columns * int_max(hud->columns, GAME_COLUMNS) / GAME_COLUMNS;
    panel_draw_bar(hud, (struct rect){1 + NAME_COLUMNS, row, columns, 1}, health, figure->health,
                   bar);
    return 2 + NAME_COLUMNS + columns;
}

/* The damage of a whole chain, and of a throw. */
static int32_t power_of(const struct cast *cast, const struct hero *hero)
{
    int32_t power = cast->moves[hero->throw.index].damage;
    for (int move = hero->attack.index; move != CAST_NONE; move = cast->moves[move].chain.index)
        power += cast->moves[move].damage;
    return power;
}

/* Each bar is full for the hero who has the most. */
void brawl_draw_hero(const void *level, int index, const struct canvas *canvas)
{
    enum { FIGURE_COLUMN = 6, LABEL_COLUMN = 14, CARD_BAR_COLUMN = 22, TRAITS = 4 };
    static const char *const labels[TRAITS] = {"Power", "Health", "Speed", "Jump"};
    const struct cast *cast = &((const struct street *)level)->cast;
    const struct figure *figure = &cast->heroes[index].figure;
    struct picture picture;
    /* The floor starts below the card, which has no road. */
    struct view view = {.field = canvas_area(canvas),
                        .origin = {0, FIXED(-OPTION_ROWS)},
                        .scale = {FIXED_ONE, FIXED_ONE}};
    picture_open(&picture, canvas, &view, STAGE_TILE);
    brawl_draw_sitter(&picture, cast, (struct sitter){figure, true, {FIXED(FIGURE_COLUMN), 0}});
    for (int trait = 0; trait < TRAITS; trait++) {
        int32_t own = 0;
        int32_t most = 1;
        for (int i = 0; i < cast->counts[CAST_HEROES]; i++) {
            const struct hero *hero = &cast->heroes[i];
            int32_t values[TRAITS] = {power_of(cast, hero), hero->figure.health, hero->figure.speed,
                                      hero->jump_height};
            own = i == index ? values[trait] : own;
            most = int_max(most, values[trait]);
        }
        canvas_text(canvas, LABEL_COLUMN, trait + 1, labels[trait], STYLE_QUIET);
        panel_draw_bar(canvas, (struct rect){CARD_BAR_COLUMN, trait + 1, BAR_COLUMNS, 1}, own, most,
                       BRAWL_STYLE_HERO_BAR);
    }
}

/* Returns the part of the row that is left free, in its middle. */
static struct rect draw_hero_row(const struct brawl *state, const struct street *street,
                                 const struct scene *scene, const struct canvas *hud)
{
    int column = draw_health(hud, 0, &brawl_hero(state, street)->figure, state->actors->health,
                             BRAWL_STYLE_HERO_BAR, BAR_COLUMNS);
    column =
        canvas_text(hud, column, 0, text_format("Lives %d  ", state->play.lives).text, STYLE_LIFE);
    if (state->hero.weapon != CAST_NONE)
        column = canvas_text(hud, column, 0,
                             text_format("%.8s x%d ", street->cast.pickups[state->hero.weapon].id,
                                         state->hero.weapon_uses)
                                 .text,
                             BRAWL_STYLE_FIRST_PICKUP + PICKUP_WEAPON);
    struct phrase scores = text_format("Score %d  Best %d ", state->play.score, scene->best);
    canvas_text_right(hud, 0, scores.text, STYLE_VALUE);
    return (struct rect){column, 0, hud->columns - text_width(scores.text) - 1 - column, 1};
}

struct phrase brawl_name_wave(const struct brawl *state, const struct street *street)
{
    return state->tuning.survival.wave
               ? text_format("wave %d", brawl_wave_number(state, state->next_wave))
               : text_format("wave %d of %d", state->next_wave, street->wave_count);
}

/* The course takes the room that the street leaves, and a little in any case. */
static void draw_foe_row(const struct brawl *state, const struct street *street,
                         const struct scene *scene, const struct canvas *hud)
{
    int column = draw_health(hud, 1, &street->cast.enemies[state->last_foe.kind].figure,
                             state->last_foe.health, BRAWL_STYLE_ENEMY_BAR, BAR_COLUMNS);
    struct phrase wave = text_format(", %s ", brawl_name_wave(state, street).text);
    const char *joint = *scene->course ? ": " : "";
    int room = hud->columns - column - text_width(joint) - text_width(wave.text);
    struct phrase course = text_shorten(
        scene->course, int_max(room - text_width(scene->info->title), LEAST_COURSE_COLUMNS));
    struct phrase title = text_shorten(scene->info->title, room - text_width(course.text));
    /* Part by part, since a wide window has room for more than a phrase holds. */
    column = hud->columns - text_width(course.text) - text_width(joint) - text_width(title.text) -
             text_width(wave.text);
    const char *parts[] = {course.text, joint, title.text, wave.text};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        column = canvas_text(hud, column, 1, parts[i], STYLE_QUIET);
}

/* After the title, if there is room for both. */
static void draw_hint(const struct level_info *info, const struct canvas *hud)
{
    int column = 1;
    if (text_width(info->title) + 2 + text_width(info->description) < hud->columns ||
        !*info->description)
        column = canvas_text(hud, column, 1, info->title, STYLE_HEADING) + 2;
    canvas_text(hud, column, 1, text_shorten(info->description, hud->columns - column).text,
                STYLE_QUIET);
}

const struct actor *brawl_find_boss(const struct brawl *state, const struct street *street)
{
    for (int i = 1; i < state->actor_count; i++)
        if (brawl_enemy(street, &state->actors[i])->boss)
            return &state->actors[i];
    return NULL;
}

void brawl_draw_hud(const struct brawl *state, const struct street *street,
                    const struct scene *scene, const struct canvas *hud)
{
    struct rect gap = draw_hero_row(state, street, scene, hud);
    const struct actor *boss = brawl_find_boss(state, street);
    if (boss) {
        draw_health(hud, 1, &brawl_enemy(street, boss)->figure, boss->health, BRAWL_STYLE_ENEMY_BAR,
                    BOSS_BAR_COLUMNS);
        return;
    }
    if (state->last_foe.kind != CAST_NONE) {
        draw_foe_row(state, street, scene, hud);
        return;
    }
    /* Until the first blow the hint fills the second row. */
    canvas_text(hud, gap.column, gap.row, text_shorten(scene->course, gap.columns).text,
                STYLE_QUIET);
    draw_hint(scene->info, hud);
}
