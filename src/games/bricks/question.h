/* What a question brick becomes. Replays depend on every draw, so its range and its answers are
 * frozen and take nothing from the catalogue. Other answers need another brick, or a tuning key
 * that turns them on. */
#ifndef RICOTTY_GAMES_BRICKS_QUESTION_H
#define RICOTTY_GAMES_BRICKS_QUESTION_H

#include "base/rng.h"

struct answer {
    uint8_t code;
    int32_t points;
};

struct answer bricks_answer_question(struct rng *rng);

#endif
