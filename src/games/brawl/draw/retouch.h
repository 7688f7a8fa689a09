/* Some of the first release's art reads as something obscene beside a pair of legs. Casts, replays
 * and themes hold copies of it that cannot change, so it is put right as it is drawn. */
#ifndef RICOTTY_GAMES_BRAWL_DRAW_RETOUCH_H
#define RICOTTY_GAMES_BRAWL_DRAW_RETOUCH_H

#include "games/brawl/art.h"

#define RETOUCHED_KNIFE "-+--"
#define RETOUCHED_PIPE "|___"

/* A pickup's look, or the kerb's glyphs. Any other text is given back as it is. */
const char *brawl_retouch_text(const char *text);

struct frame brawl_retouch_frame(const struct frame *frame);

#endif
