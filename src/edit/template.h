/* What a new level and a new course start as. */
#ifndef RICOTTY_EDIT_TEMPLATE_H
#define RICOTTY_EDIT_TEMPLATE_H

#include "rules/game.h"

/* `base` may be NULL, for none. */
void template_write_level(const struct game *game, const char *base, struct buffer *out);
void template_write_course(const char *title, const char *base, struct buffer *out);

#endif
