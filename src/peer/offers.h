/* The two-player games that have a seat open, each with a door in the folder `matches`. */
#ifndef RICOTTY_PEER_OFFERS_H
#define RICOTTY_PEER_OFFERS_H

#include "peer/door.h"
#include "store/home.h"

#define OFFERS_FOLDER "matches"
#define OFFERS_MOST 32

struct offer {
    struct door_name door;
    struct sitter host;
    const struct game *game; /* its table for one */
    bool is_of_this_edition; /* if not, nothing below is known */
    struct sitter awaited;   /* the only one who may join; anybody may if it has no name */
    enum difficulty difficulty;
    uint64_t game_id, course_edition;
    char course[COURSE_NAME_SIZE];
};

struct offers {
    struct offer items[OFFERS_MOST];
    int count;
};

/* Those that this player may join: any that awaits them, and then the oldest first. */
void offers_list(struct offers *offers, const struct home *home, game_list games,
                 const char *player);

/* The notice for its door, and the way back, which cuts the notice up. */
struct phrase offer_show(const struct offer *offer);
bool offer_read(struct offer *offer, game_list games, char *notice);

/* What a caller is called in the match. Two sessions of one player need a name each. */
struct sitter offer_name_caller(const struct offer *offer, struct sitter caller);
bool offer_admits(const struct offer *offer, struct sitter caller);

#endif
