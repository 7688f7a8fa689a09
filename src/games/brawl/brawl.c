/* The table that makes brawl a game: its tuning, its heroes, and the description of its state. */
#include "games/brawl/brawl.h"

#include "games/brawl/state.h"

#define REAL(...) FIELD_FIXED(struct brawl_tuning, __VA_ARGS__)
#define WHOLE(...) FIELD_INT(struct brawl_tuning, __VA_ARGS__)

static const struct field tuning_fields[] = {
    {"hero.id", offsetof(struct brawl_tuning, hero.id), FIELD_TYPE_TEXT, 1, CAST_ID_SIZE - 1,
     .help = "Who fights", .is_choice = true},
    WHOLE(hero.lives, 1, 9, "lives", "In a new game"),
    WHOLE(hero.buffer, 0, 60, "ticks", "How long an early press is kept"),
    WHOLE(hero.chain, 0, 120, "ticks", "How long after a hit its chain stays open"),
    WHOLE(hero.safe, 0, 600, "ticks", "How long a new life cannot be hit"),
    WHOLE(crowd.attackers, 0, CROWD_MOST, "enemies", "How many attack at once"),
    WHOLE(crowd.cooldown, 0, 6000, "ticks", "How long one waits after its swing"),
    REAL(crowd.damage, 0, FIXED(3), "times", "The damage that enemies do"),
    WHOLE(hit.stun, 1, 120, "ticks", "How long a light hit stops its victim"),
    REAL(hit.push, 0, FIXED(3), "columns", "How far it drives them back"),
    WHOLE(hit.points, 0, 1000, "points", "For each point of damage"),
    WHOLE(knockdown.falling, 1, 120, "ticks", "In the air"),
    WHOLE(knockdown.lying, 1, 600, "ticks", "On the ground"),
    WHOLE(knockdown.rising, 1, 120, "ticks", "Getting up"),
    WHOLE(knockdown.speed, 0, 120, "columns/s", "Of the fall"),
    WHOLE(grab.reach, 1, 10, "columns", "Walking this near to an enemy grabs it"),
    WHOLE(grab.hold, 10, 600, "ticks", "Until it breaks free"),
    WHOLE(grab.throw_speed, 1, 120, "columns/s", "Of a thrown body"),
    WHOLE(camera.width, 20, 1000, "columns", "Of the view; an unranked run takes the window's"),
    {0},
};

static struct phrase find_tuning_fault(const void *tuning, const void *level)
{
    const char *id = ((const struct brawl_tuning *)tuning)->hero.id;
    const struct cast *cast = level ? &((const struct street *)level)->cast : NULL;
    if (!cast || cast_find(cast, CAST_HEROES, id) != CAST_NONE)
        return (struct phrase){""};
    struct phrase heroes = text_format("%s", cast->heroes[0].figure.id);
    for (int i = 1; i < cast->counts[CAST_HEROES]; i++)
        heroes = text_list_with(heroes.text, cast->heroes[i].figure.id,
                                i + 1 == cast->counts[CAST_HEROES]);
    return text_format("unknown hero '%s'; hero.id takes %s", id, heroes.text);
}

static struct option_text list_option(const void *level, int index)
{
    const struct cast *cast = &((const struct street *)level)->cast;
    if (index >= cast->counts[CAST_HEROES])
        return (struct option_text){0};
    return (struct option_text){cast->heroes[index].figure.id, cast->heroes[index].about};
}

static void describe_actor(const struct brawl *state, const struct street *street,
                           const struct actor *actor, struct report *report)
{
    static const char *const doings[] = {"free",    "move",  "hurt",  "held",
                                         "falling", "lying", "rising"};
    const struct figure *figure = brawl_figure(state, street, actor);
    report_object(report, actor == state->actors ? "hero" : "enemy",
                  brawl_place(actor->x, actor->row));
    report_velocity(report, (struct vec){actor->vx, actor->dy * FIXED(figure->climb)});
    report_word(report, "id", figure->id);
    report_fixed(report, "depth", FIXED(actor->row) / (street->depth - 1));
    report_fixed(report, "height", brawl_height(state, street, actor));
    report_int(report, "health", actor->health);
    report_word(report, "move",
                actor->doing == DOING_MOVE ? street->cast.moves[actor->move].id : "");
    report_word(report, "state", doings[actor->doing]);
    report_int(report, "facing", actor->facing);
    report_private(report, actor->timer);
    report_private(report, actor->cooldown);
    if (actor == state->actors) {
        report_word(report, "weapon",
                    state->weapon == CAST_NONE ? "" : street->cast.pickups[state->weapon].id);
    } else {
        report_bool(report, "committed", actor->is_committed && actor->doing <= DOING_MOVE);
        report_int(report, "serial", (int32_t)actor->serial);
    }
}

static void describe(const void *state, const void *level, struct report *report)
{
    const struct brawl *brawl = state;
    const struct street *street = level;
    report_word(report, "phase",
                brawl->play.outcome != OUTCOME_PLAYING ? "over"
                : brawl->actor_count > 1               ? "fight"
                                                       : "walk");
    report_int(report, "wave", brawl->next_wave);
    report_private(report, brawl->freeze);
    report_private(report, brawl->weapon_uses);
    report_private(report, brawl->chain_ticks);
    report_private(report, brawl->safe_ticks);
    report_object(report, "camera", (struct vec){brawl->camera, 0});
    report_int(report, "width", brawl->tuning.camera.width);
    report_bool(report, "locked", brawl_is_locked(brawl, street));
    for (int i = 0; i < brawl->actor_count; i++)
        describe_actor(brawl, street, &brawl->actors[i], report);
    for (int i = 0; i < brawl->item_count; i++) {
        report_object(report, "pickup", brawl_place(brawl->items[i].x, brawl->items[i].row));
        report_word(report, "id", street->cast.pickups[brawl->items[i].pickup].id);
    }
    for (int i = 0; i < brawl->shot_count; i++) {
        report_object(report, "shot", brawl_place(brawl->shots[i].x, brawl->shots[i].row));
        report_velocity(report, (struct vec){brawl->shots[i].vx, 0});
    }
}

static bool is_holding(const void *state, const void *level)
{
    (void)level;
    return brawl_held((struct brawl *)state) != NULL;
}

static bool can_pick_up(const void *state, const void *level)
{
    return !is_holding(state, level) && brawl_item_at_hand(state, level) >= 0;
}

static bool can_hit(const void *state, const void *level)
{
    return !is_holding(state, level) && !can_pick_up(state, level);
}

static bool is_armed(const void *state, const void *level)
{
    (void)level;
    return ((const struct brawl *)state)->weapon != CAST_NONE;
}

static bool is_unarmed(const void *state, const void *level)
{
    return !is_armed(state, level);
}

static const struct control controls[] = {
    {CONTROL_A, "knee; aim first to throw", NULL, is_holding},
    {CONTROL_DIRECTIONS, "walk", "sideways keeps walking; up and down step one row", NULL},
    {CONTROL_A, "hit", "hit or pick up; in a grab: knee, or aim first to throw", can_hit},
    {CONTROL_A, "pick up", NULL, can_pick_up},
    {CONTROL_B, "jump", "jump over blows; hit in the air to kick", NULL},
    {CONTROL_C, "special", "special, which costs health; or throw your weapon", is_unarmed},
    {CONTROL_C, "throw it", NULL, is_armed},
    {CONTROL_END},
};

static const struct poster_piece poster[] = {
    {0, 0, "|  .--.  |   BAR   |  .--.  .--.  | ", "backdrop"},
    {13, 0, "BAR", "lights"},
    {0, 1, "|__|__|__|_________|__|__|__|__|__|_", "backdrop"},
    {0, 2, "====================================", "kerb"},
    {3, 3, "o", "waiting"},
    {2, 4, "/|\\", "waiting"},
    {2, 5, "/ \\", "waiting"},
    {12, 5, "O", "hero_bar"},
    {11, 6, "<|=", "cyan"},
    {14, 6, "---O", "limb"},
    {11, 7, "/ >", "cyan"},
    {20, 5, "o", "red"},
    {18, 6, "\\|/", "red"},
    {18, 7, "/ |", "red"},
    {17, 5, "*", "spark"},
    {30, 3, "!", "warning"},
    {29, 4, "(B)", "orange"},
    {28, 5, "<[#]\\", "orange"},
    {29, 6, "/ \\", "orange"},
    {0},
};

static const char *const cast_tables[] = {"moves", "heroes", "enemies", "pickups", NULL};
static const char *const level_keys[] = {"backdrop", "wave", "place", NULL};

static const struct game_drawing drawing = {
    .poster = poster,
    .style_name = brawl_style_name,
    .draw_option = brawl_draw_hero,
    .draw = brawl_draw,
    .bare_size = brawl_bare_size,
};

const struct game brawl_game = {
    .name = "brawl",
    .summary = "Fight your way down four mean streets",
    .help =
        "Clear every wave. Blows land only within a row of yours, so when you see a !, hit first, "
        "step two rows away, or jump. Walk into an enemy to grab it, which gets past a shield. "
        "Crates hold food and weapons. Tab chooses your hero.",
    .steering = STEERING_WALK,
    .cast_tables = cast_tables,
    .width_key = "camera.width",
    .drawing = &drawing,
    .level_size = sizeof(struct street),
    .state_size = sizeof(struct brawl),
    .tuning_offset = offsetof(struct brawl, tuning),
    .tuning_size = sizeof(struct brawl_tuning),
    .tuning = tuning_fields,
    .format = {level_keys, brawl_is_tile, BRAWL_MOST_COLUMNS, BRAWL_MOST_ROWS, level_keys + 1},
    .controls = controls,
    .load = brawl_load,
    .find_tuning_fault = find_tuning_fault,
    .choices_title = "hero",
    .list_option = list_option,
    .start = brawl_start,
    .step = brawl_step,
    .command = brawl_command,
    .describe = describe,
    .moves = brawl_moves,
    .rate = brawl_rate,
    .search_pace = 2000000,
    .search_patience = 40,
};
