/* Trigonometry in fixed-point degrees, within 0.00002 of the true value. Positive angles turn
 * clockwise on the screen, from +x toward +y. */
#ifndef RICOTTY_BASE_ANGLE_H
#define RICOTTY_BASE_ANGLE_H

#include "base/vec.h"

fixed angle_sin(fixed degrees);
fixed angle_cos(fixed degrees);

/* The unit vector that lies `degrees` from +x. */
struct vec angle_direction(fixed degrees);

struct vec angle_rotate(struct vec v, fixed degrees);

#endif
