/* How a model player thinks that things stand now, from what it saw a moment ago and the keys that
 * it has pressed since. It knows its own moves, and nothing that an enemy has begun meanwhile. */
#ifndef RICOTTY_GAMES_BRAWL_PLAYERS_GUESS_H
#define RICOTTY_GAMES_BRAWL_PLAYERS_GUESS_H

#include "games/brawl/state.h"
#include "rules/player.h"

/* In columns: from how far a player kicks and rams, and how far ahead it looks as it walks on. */
#define GUESS_KICK_RANGE FIXED(16)
#define GUESS_RAM_RANGE FIXED(24)
#define GUESS_AHEAD FIXED(12)

/* What a player keeps in its mind's memory. */
enum {
    MEMORY_SALT,
    MEMORY_FOUGHT, /* the tick at which it last saw an enemy */
};

struct guess {
    struct brawl now;
    const struct street *street;
    const struct hero *kind;
    struct actor *hero;
    int32_t stroke_ticks; /* for which it keeps a key down */
};

void guess_open(struct guess *guess, const struct glimpse *glimpse, int32_t stroke_ticks);

static inline const struct fight_move *guess_move(const struct guess *guess, struct ref move)
{
    return &guess->street->cast.moves[move.index];
}

/* -1 or 1: the way from the hero to that column. */
static inline int guess_way_to(const struct guess *guess, fixed x)
{
    return x == guess->hero->x ? guess->hero->facing : int_sign(x - guess->hero->x);
}

/* The keys for one stroke toward a place, round any pit; none once it is within `slack` columns. */
struct stroke guess_step_to(const struct guess *guess, fixed x, int row, fixed slack);

/* That stroke as a move. A step up or down is a tap. */
struct move guess_play(const struct guess *guess, struct stroke stroke);

struct move guess_jump_kick(int way);
struct move guess_dash(int way, bool rams);

#endif
