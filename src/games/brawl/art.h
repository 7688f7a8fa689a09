/* Sprites and backdrops, from plain text. Each function reads the bundle's last file called
 * NAME.txt, and reports at `location` if there is none. */
#ifndef RICOTTY_GAMES_BRAWL_ART_H
#define RICOTTY_GAMES_BRAWL_ART_H

#include "data/source.h"

#define CAST_ID_SIZE 24
#define SPRITE_COLUMNS 25
#define SPRITE_ROWS 8
#define SPRITE_HEAD '@' /* stands for the head of whoever wears the sprite */
#define BACKDROP_COLUMNS 160
#define BACKDROP_ROWS 16

enum pose {
    POSE_STAND,
    POSE_WALK,
    POSE_WINDUP,
    POSE_STRIKE,
    POSE_HURT,
    POSE_JUMP,
    POSE_HELD,
    POSE_FLOORED,
    POSE_STRIDE, /* the other half of a walk */
    POSE_KICK,   /* these two with the leg that kicks, if they are the sprite's own */
    POSE_FLYING, /* a kick in the air */
    POSE_SPENT,  /* after a blow */
    POSE_CROUCH,
    POSE_COUNT
};

/* Facing right, with its feet on its last row. */
struct frame {
    int columns, rows;
    char cells[SPRITE_ROWS][SPRITE_COLUMNS];
};

struct sprite {
    char id[CAST_ID_SIZE];
    struct frame poses[POSE_COUNT];
    bool is_own[POSE_COUNT]; /* else the pose is borrowed from another */
};

struct backdrop {
    int columns, rows;
    char cells[BACKDROP_ROWS][BACKDROP_COLUMNS];
};

bool cast_read_sprite(struct sprite *sprite, const struct source *files, const char *name,
                      struct location location, struct diagnostics *diag);
void cast_read_backdrop(struct backdrop *backdrop, const struct source *files, const char *name,
                        struct location location, struct diagnostics *diag);

#endif
