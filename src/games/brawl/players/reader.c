#include "games/brawl/players/reader.h"

#include "games/brawl/actor.h"
#include "games/brawl/camera.h"
#include "games/brawl/combat.h"
#include "games/brawl/ground.h"
#include "games/brawl/partner.h"
#include "games/brawl/players/manners.h"
#include "games/brawl/players/wariness.h"
#include "games/brawl/seizure.h"

#define JUMP_TICKS 22     /* before a low blow lands */
#define HIT_FIRST_TICKS 8 /* that it wants to have left, to hit first */
#define ROW_COST 3        /* columns */
#define SLACK FIXED(2)
#define HUNGRY_PERCENT 65
/* After a fight. Then it leaves what it has failed to get at, on a belt or behind a pit. */
#define FORAGING_TICKS (20 * TICKS_PER_SECOND)
/* Likewise; then it walks on without a partner who dawdles. */
#define WAITING_TICKS (30 * TICKS_PER_SECOND)

static const struct ability {
    struct eyes eyes;
    int32_t stroke_ticks;
    int32_t flair;    /* the percent of its chances to kick, ram or grab that it takes */
    int32_t rashness; /* the percent of its decisions that forget what an enemy is like */
    bool is_tidy;     /* it takes on first those who keep their distance */
} abilities[] = {
    [SKILL_NOVICE] = {{25, 15, FIXED(8)}, 12, 5, 25, false},
    [SKILL_ORDINARY] = {{10, 6, FIXED(5)}, 9, 15, 6, true},
    [SKILL_EXPERT] = {{1, 1, FIXED(2)}, 8, 20, 0, true},
};

struct reader {
    struct guess guess;
    struct threats threats;
    struct mind *mind;
    const struct ability *ability;
    fixed reach; /* of its jab */
};

static struct move press(const struct reader *reader, int dx, unsigned buttons)
{
    return move_of(dx, 0, buttons, reader->guess.stroke_ticks);
}

static struct move hit(const struct reader *reader, fixed x)
{
    int way = guess_way_to(&reader->guess, x);
    bool turns_itself =
        reader->guess.kind->back_attack.index != CAST_NONE && mind_chances(reader->mind, 50);
    return press(reader, way == reader->guess.hero->facing || turns_itself ? 0 : way, BUTTON_A);
}

static bool is_in_reach(const struct reader *reader, const struct actor *enemy)
{
    const struct actor *hero = reader->guess.hero;
    return int_abs(enemy->x - hero->x) <= reader->reach && int_abs(enemy->row - hero->row) <= 1;
}

/* It does not step onto a mark. */
static struct move walk(const struct reader *reader, fixed x, int row, fixed slack)
{
    const struct guess *guess = &reader->guess;
    struct stroke stroke = guess_step_to(guess, x, row, slack);
    fixed stride = fixed_per_tick(FIXED(guess->kind->figure.speed)) * (guess->stroke_ticks + 3);
    if (wariness_at(&reader->threats, guess->hero->x, guess->hero->row + stroke.dy))
        stroke.dy = 0;
    if (wariness_at(&reader->threats, guess->hero->x + stroke.dx * stride,
                    guess->hero->row + stroke.dy))
        stroke.dx = 0;
    return guess_play(guess, stroke);
}

static struct move answer(const struct reader *reader, const struct threat *threat)
{
    const struct guess *guess = &reader->guess;
    const struct actor *attacker = threat->attacker;
    if (threat->remedy == REMEDY_HIT && threat->ticks >= HIT_FIRST_TICKS &&
        is_in_reach(reader, attacker))
        return hit(reader, attacker->x);
    if (threat->remedy == REMEDY_HIT && threat->ticks >= HIT_FIRST_TICKS + guess->stroke_ticks &&
        int_abs(attacker->row - guess->hero->row) <= 1)
        return move_of(guess_way_to(guess, attacker->x), 0, 0, STROKE_LEAST_TICKS);
    if (threat->remedy == REMEDY_JUMP)
        return move_of(0, 0, threat->ticks <= JUMP_TICKS ? BUTTON_B : 0, STROKE_LEAST_TICKS);
    int32_t ticks = 0;
    struct stroke stroke = wariness_flee(&reader->threats, guess, &ticks);
    bool is_trapped = ticks > threat->ticks + guess->stroke_ticks && threat->ticks > 0 &&
                      threat->ticks < JUMP_TICKS;
    if (is_trapped && guess->now.hero.weapon == CAST_NONE &&
        mind_chances(reader->mind, reader->ability->flair))
        return press(reader, 0, BUTTON_C);
    return guess_play(guess, stroke);
}

/* A knee or two, and then a throw at the others. */
static struct move use_hold(const struct reader *reader, const struct actor *held, bool is_hurried)
{
    const struct guess *guess = &reader->guess;
    int lean = 0;
    for (const struct actor *other = guess->hero + 1; other < guess->hero + guess->now.actor_count;
         other++)
        lean += other == held ? 0 : guess_way_to(guess, other->x);
    bool throws = is_hurried || held->timer > guess->now.tuning.grab.hold / 3;
    return press(reader, !throws ? 0 : lean ? int_sign(lean) : guess->hero->facing, BUTTON_A);
}

static bool is_guarded(const struct reader *reader, const struct actor *enemy)
{
    const struct street *street = reader->guess.street;
    const struct enemy *kind = brawl_enemy(street, enemy);
    bool faces = enemy->facing != guess_way_to(&reader->guess, enemy->x);
    return (faces &&
            (brawl_is_braced(street, enemy) || (kind->guard && enemy->doing == DOING_NOTHING))) ||
           (enemy->doing == DOING_MOVE && brawl_move_of(street, enemy)->invulnerable) ||
           (enemy->lift && !brawl_is_down(enemy));
}

static bool can_grab(const struct reader *reader, const struct actor *enemy)
{
    const struct enemy *kind = brawl_enemy(reader->guess.street, enemy);
    return !kind->boss && !kind->grip;
}

/* In columns, as if all else that speaks against it were distance. */
static int32_t trouble_of(const struct reader *reader, const struct actor *enemy)
{
    const struct guess *guess = &reader->guess;
    const struct enemy *kind = brawl_enemy(guess->street, enemy);
    bool is_lost = brawl_is_down(enemy) && !brawl_is_juggled(&guess->now, enemy);
    return fixed_floor(int_abs(enemy->x - guess->hero->x)) +
           ROW_COST * int_abs(enemy->row - guess->hero->row) + (is_lost ? 60 : 0) +
           manners_weigh(guess, enemy) +
           (is_guarded(reader, enemy) && !can_grab(reader, enemy) ? 25 : 0) -
           (enemy->doing == DOING_HURT || brawl_is_juggled(&guess->now, enemy) ? 25 : 0) -
           (kind->aloof && !kind->boss && reader->ability->is_tidy ? 18 : 0);
}

static const struct actor *pick_target(const struct reader *reader)
{
    const struct guess *guess = &reader->guess;
    const struct actor *best = NULL;
    for (const struct actor *enemy = guess->hero + 1; enemy < guess->hero + guess->now.actor_count;
         enemy++)
        if (enemy->health && (!best || trouble_of(reader, enemy) < trouble_of(reader, best)))
            best = enemy;
    return best;
}

static bool dares_kick(const struct reader *reader)
{
    const struct guess *guess = &reader->guess;
    for (const struct actor *enemy = guess->hero + 1; enemy < guess->hero + guess->now.actor_count;
         enemy++)
        if (brawl_enemy(guess->street, enemy)->on_kick.index != CAST_NONE &&
            !brawl_is_down(enemy) && int_abs(enemy->x - guess->hero->x) < GUESS_RAM_RANGE)
            return false;
    return true;
}

/* It waits at the edge of its reach for an opening, and further off from one who is getting up. */
static struct move bide(const struct reader *reader, const struct actor *enemy)
{
    const struct guess *guess = &reader->guess;
    const struct enemy *kind = brawl_enemy(guess->street, enemy);
    bool will_kick = brawl_is_down(enemy) && kind->on_rising.index != CAST_NONE;
    fixed range =
        will_kick ? FIXED(guess_move(guess, kind->on_rising)->reach) + 2 * SLACK : reader->reach;
    fixed x = enemy->x - guess_way_to(guess, enemy->x) * range;
    bool is_near_enough = !will_kick && int_abs(enemy->x - guess->hero->x) < range;
    return walk(reader, is_near_enough ? guess->hero->x : x, enemy->row, SLACK);
}

static struct move attack(const struct reader *reader, const struct actor *enemy)
{
    const struct guess *guess = &reader->guess;
    const struct actor *hero = guess->hero;
    const struct enemy *kind = brawl_enemy(guess->street, enemy);
    int way = guess_way_to(guess, enemy->x);
    fixed gap = int_abs(enemy->x - hero->x);
    bool is_rash = mind_chances(reader->mind, reader->ability->rashness);
    bool is_inspired = mind_chances(reader->mind, reader->ability->flair) &&
                       hero->doing == DOING_NOTHING && !reader->threats.count;
    bool is_in_line = int_abs(enemy->row - hero->row) <= 1;
    bool is_tough = kind->armour && enemy->doing == DOING_NOTHING && !is_rash;
    if (brawl_is_down(enemy) && !brawl_is_juggled(&guess->now, enemy))
        return bide(reader, enemy);
    if (is_guarded(reader, enemy) && !is_rash)
        return can_grab(reader, enemy) && enemy->doing == DOING_NOTHING
                   ? walk(reader, enemy->x, enemy->row, 0)
                   : bide(reader, enemy);
    if (is_in_line && gap <= GUESS_KICK_RANGE &&
        (is_tough || (is_inspired && gap > reader->reach)) && (is_rash || dares_kick(reader)))
        return guess_jump_kick(way);
    if (is_in_line && is_inspired && gap > reader->reach &&
        gap <= GUESS_RAM_RANGE + GUESS_KICK_RANGE / 2 && guess->kind->dash.index != CAST_NONE)
        return guess_dash(way, true);
    if (is_inspired && enemy->doing == DOING_HURT && enemy->row == hero->row &&
        can_grab(reader, enemy))
        return walk(reader, enemy->x, enemy->row, 0);
    if (is_in_reach(reader, enemy))
        return hit(reader, enemy->x);
    return walk(reader, enemy->x, is_in_line ? hero->row : enemy->row, reader->reach - SLACK);
}

static bool wants(const struct reader *reader, const struct item *item, bool is_fighting)
{
    const struct guess *guess = &reader->guess;
    const struct pickup *pickup = &guess->street->cast.pickups[item->pickup];
    const struct brawl *now = &guess->now;
    bool is_hungry = guess->hero->health * 100 < HUNGRY_PERCENT * guess->kind->figure.health;
    if (item->x < now->camera + 2 * SLACK ||
        item->x > brawl_view_right(now, guess->street) - 2 * SLACK)
        return false;
    if (manners_leave(guess, item))
        return false;
    if (is_fighting)
        return pickup->kind == PICKUP_FOOD && is_hungry;
    return now->play.tick - reader->mind->memory[MEMORY_FOUGHT] < FORAGING_TICKS &&
           pickup->kind != PICKUP_BARREL &&
           (pickup->kind != PICKUP_WEAPON || now->hero.weapon == CAST_NONE);
}

static struct move fetch(const struct reader *reader, const struct item *item)
{
    const struct guess *guess = &reader->guess;
    bool is_crate = guess->street->cast.pickups[item->pickup].kind == PICKUP_CRATE;
    fixed range = is_crate ? reader->reach - SLACK : SLACK + FIXED_HALF;
    const struct actor *hero = guess->hero;
    fixed gap = int_abs(item->x - hero->x);
    bool is_in_line = int_abs(item->row - hero->row) <= 1;
    if (is_in_line && gap <= range)
        return press(reader, guess_way_to(guess, item->x), BUTTON_A);
    if (is_in_line && gap < GUESS_AHEAD && !reader->threats.count &&
        brawl_clear_row(guess->street, hero->x, item->x, hero->row) == hero->row)
        return move_of(guess_way_to(guess, item->x), 0, 0, STROKE_LEAST_TICKS);
    return walk(reader, item->x, item->row, range);
}

/* It beats off only those who are upon it. */
static struct move help_up(const struct reader *reader, const struct actor *enemy)
{
    const struct guess *guess = &reader->guess;
    const struct actor *partner = &guess->now.partner.actor;
    if (enemy && is_in_reach(reader, enemy) && !brawl_is_down(enemy) && !is_guarded(reader, enemy))
        return attack(reader, enemy);
    if (brawl_is_beside_partner(&guess->now))
        return move_of(0, 0, 0, STROKE_LEAST_TICKS);
    return walk(reader, partner->x, partner->row, BRAWL_HELP_REACH / 2);
}

static struct move walk_on(const struct reader *reader)
{
    const struct guess *guess = &reader->guess;
    bool is_patient = guess->now.play.tick - reader->mind->memory[MEMORY_FOUGHT] < WAITING_TICKS;
    if (is_patient && manners_wait(guess))
        return move_of(0, 0, 0, STROKE_LEAST_TICKS);
    return walk(reader, guess->hero->x + GUESS_AHEAD, manners_lane(guess), 0);
}

struct move reader_decide(struct mind *mind, const struct glimpse *glimpse)
{
    struct reader reader;
    struct guess *guess = &reader.guess;
    reader.mind = mind;
    reader.ability = &abilities[mind->player->trait];
    guess_open(guess, glimpse, reader.ability->stroke_ticks);
    reader.reach = FIXED(guess_move(guess, guess->kind->attack)->reach);
    wariness_notice(&reader.threats, guess, mind, glimpse, &reader.ability->eyes);
    const struct actor *hero = guess->hero;
    const struct actor *held = brawl_held(&guess->now);
    const struct threat *threat = wariness_at(&reader.threats, hero->x, hero->row);
    if (guess->now.actor_count > 1)
        mind->memory[MEMORY_FOUGHT] = guess->now.play.tick;
    if (hero->doing == DOING_HELD)
        return move_of(0, 0, guess->now.hero.last_input.buttons ? 0 : BUTTON_A, STROKE_LEAST_TICKS);
    if (hero->air_ticks || brawl_is_down(hero))
        return move_of(0, 0, 0, STROKE_LEAST_TICKS);
    if (held)
        return use_hold(&reader, held, threat != NULL);
    if (threat)
        return answer(&reader, threat);
    const struct actor *enemy = pick_target(&reader);
    if (guess->now.has_partner && brawl_is_out(&guess->now.partner.actor))
        return help_up(&reader, enemy);
    if (enemy && brawl_holds_partner(&guess->now, enemy))
        return is_in_reach(&reader, enemy)
                   ? hit(&reader, enemy->x)
                   : walk(&reader, enemy->x, enemy->row, reader.reach - SLACK);
    for (const struct item *item = guess->now.items;
         item < guess->now.items + guess->now.item_count; item++)
        if (wants(&reader, item, enemy != NULL) && !(enemy && is_in_reach(&reader, enemy)))
            return fetch(&reader, item);
    struct foothold place;
    if (enemy && manners_make_room(guess, enemy, &place))
        return walk(&reader, place.x, place.row, SLACK);
    return enemy ? attack(&reader, enemy) : walk_on(&reader);
}
