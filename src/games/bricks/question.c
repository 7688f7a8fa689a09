#include "games/bricks/question.h"

#include <string.h>

/* A number is drawn up to this, again and again until it is an answer. */
#define HIGHEST_DRAW 99
#define STEP_POINTS 25
#define MOST_STEPS 12

static const uint8_t answers[] = {10, 11, 12, 13, 20, 21, 22, 23, 24, 25, 26, 27, 28,
                                  29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41,
                                  42, 43, 44, 45, 46, 47, 48, 49, 51, 52, 55, 56};

struct answer bricks_answer_question(struct rng *rng)
{
    int32_t code;
    do {
        code = rng_between(rng, 0, HIGHEST_DRAW);
    } while (!memchr(answers, code, sizeof answers));
    return (struct answer){(uint8_t)code, STEP_POINTS * rng_between(rng, 1, MOST_STEPS)};
}
