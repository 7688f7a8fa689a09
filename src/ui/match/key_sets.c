#include "ui/match/key_sets.h"

#define SET_ACTIONS (ACTION_C + 1)

static const int sets[SEATS][SET_ACTIONS] = {
    {'a', 'd', 'w', 's', [ACTION_STOP] = 'e', 'f', 'g', 'h'},
    {KEY_CODE_LEFT, KEY_CODE_RIGHT, KEY_CODE_UP, KEY_CODE_DOWN, [ACTION_STOP] = 'm', ',', '.', '/'},
};

/* Button A once more, as that is where a hand goes by habit. */
static const int large_keys[SEATS] = {' ', KEY_CODE_ENTER};

int key_sets_find(struct key *key)
{
    int code = keymap_small_letter(key->code);
    for (int seat = 0; seat < SEATS && code != KEY_CODE_NONE; seat++) {
        for (enum action action = 0; action < SET_ACTIONS; action++) {
            if (sets[seat][action] == code || (action == ACTION_A && large_keys[seat] == code)) {
                key->action = action;
                return seat;
            }
        }
    }
    return SEAT_NEITHER;
}

static struct phrase name_key(int seat, enum action action)
{
    return keymap_key_name(sets[seat][action]);
}

struct phrase key_sets_name(int seat, enum control_keys keys)
{
    switch (keys) {
    case CONTROL_LEFT_RIGHT:
        return text_format("%s/%s", name_key(seat, ACTION_LEFT).text,
                           name_key(seat, ACTION_RIGHT).text);
    case CONTROL_UP_DOWN:
        return text_format("%s/%s", name_key(seat, ACTION_UP).text,
                           name_key(seat, ACTION_DOWN).text);
    case CONTROL_DIRECTIONS:
        return text_format(seat ? "Arrows" : "wasd");
    case CONTROL_STOP:
        return name_key(seat, ACTION_STOP);
    case CONTROL_A:
    case CONTROL_B:
    case CONTROL_C:
        return name_key(seat, ACTION_A + (keys - CONTROL_A));
    case CONTROL_END:
    case CONTROL_REWIND:
        break;
    }
    return (struct phrase){""};
}
