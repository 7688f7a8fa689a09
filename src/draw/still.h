/* A part of a picture that seldom changes, such as a street or a maze, kept from frame to frame. It
 * is drawn again only when the picture's theme, look or view differs, or one of the facts that the
 * game names. Facts are compared by content, so nothing need ever be told to forget. */
#ifndef RICOTTY_DRAW_STILL_H
#define RICOTTY_DRAW_STILL_H

#include "draw/canvas.h"

struct picture;

/* A zeroed struct is ready. */
struct still {
    struct buffer facts; /* that the cells were drawn from, one after another */
    struct canvas cells;
};

struct fact {
    const void *bytes;
    size_t size;
};

#define FACT(value) ((struct fact){&(value), sizeof(value)})

struct still_subject {
    void (*draw)(void *context); /* on the picture */
    void *context;
    const struct fact *facts; /* all else that `draw` reads */
    size_t fact_count;
};

/* For the first thing on a cleared field. With a NULL still, both simply draw. */
void still_draw_ground(struct still *still, struct picture *picture, struct still_subject subject);
/* For what replaces whole cells, whatever was in them. */
void still_draw_over(struct still *still, struct picture *picture, struct still_subject subject);

void still_free(struct still *still);

#endif
