/* Who is told what in a kiosk: the operator all, through the log, and a guest no folder. */
#ifndef RICOTTY_STORE_TELLING_H
#define RICOTTY_STORE_TELLING_H

#include "store/home.h"

/* Logs each line of the text, made printable, after the name of the home's player. */
PRINTF_LIKE(3, 4)
void telling_log(const struct home *home, enum severity severity, const char *format, ...);
/* Adds text, which may hold diagnostics, as the home's player may see it: a guest sees no folder.
 */
void telling_add_for_player(const struct home *home, const char *text, struct buffer *out);

#endif
