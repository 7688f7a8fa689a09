#include "games/brawl/ring.h"

#define MOST_TICKS (10 * TICKS_PER_SECOND)

const char *ring_text(const char *rows)
{
    static struct buffer text;
    buffer_free(&text);
    buffer_format(&text, "game brawl/base arcade/size 300 12/place * 40 6/%s/wave 290 open thug/",
                  rows);
    for (char *letter = text.bytes; *letter; letter++)
        *letter = (char)(*letter == ' ' ? '\t' : *letter == '/' ? '\n' : *letter);
    return text.bytes;
}

struct ring ring_open(const char *enemies, double ahead, const char *rows)
{
    struct ring ring = {
        .top = top_open(ring_text(text_format("%s/wave 0 lock %s", rows, enemies).text), NULL, 1)};
    ring.state = ring.top->run.attempt.state;
    ring.street = ring.top->run.level->layout;
    ring.hero = ring.state->actors;
    ring.enemy = ring.hero + 1;
    top_step(ring.top, STILL, 1);
    ring.enemy->x = ring.hero->x + to_fixed(ahead);
    ring.enemy->row = ring.hero->row;
    ring.enemy->facing = ahead > 0 ? -1 : 1;
    return ring;
}

int ring_await(const struct ring *ring, struct input input, const char *event)
{
    for (int ticks = 1; ticks <= MOST_TICKS; ticks++) {
        top_step(ring->top, input, 1);
        if (top_count(ring->top, event))
            return ticks;
    }
    ck_abort_msg("no %s", event);
}

void ring_await_wind_up(const struct ring *ring)
{
    for (int ticks = 0; ring->enemy->doing != DOING_MOVE; ticks++) {
        ck_assert_int_lt(ticks, MOST_TICKS);
        top_step(ring->top, STILL, 1);
    }
}

bool ring_is_doing(const struct ring *ring, const struct actor *actor, const char *move)
{
    return actor->doing == DOING_MOVE && text_equals(brawl_move_of(ring->street, actor)->id, move);
}
