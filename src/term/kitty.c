#include "term/kitty.h"

#include "term/layout.h"

enum { SHIFT = 1, CONTROL = 4, LOCKS = 64 | 128 };

static int modifiers_of(struct kitty_event event)
{
    return int_max(0, event.modifiers - 1) & ~LOCKS;
}

/* For the keys that type no character of their own. */
static int code_of_function(int number)
{
    enum { KEYPAD_0 = 57399, KEYPAD_POINT = 57409, KEYPAD_ENTER = 57414, KEYPAD_LEFT = 57417 };
    static const int keypad[] = {KEY_CODE_LEFT,   KEY_CODE_RIGHT,   KEY_CODE_UP,
                                 KEY_CODE_DOWN,   KEY_CODE_PAGE_UP, KEY_CODE_PAGE_DOWN,
                                 KEY_CODE_HOME,   KEY_CODE_END,     KEY_CODE_INSERT,
                                 KEY_CODE_DELETE, KEY_CODE_CENTRE};
    if (number >= KEYPAD_0 && number <= KEYPAD_POINT)
        return "0123456789."[number - KEYPAD_0];
    if (number >= KEYPAD_LEFT && number < KEYPAD_LEFT + (int)COUNT_OF(keypad))
        return keypad[number - KEYPAD_LEFT];
    if (number == KEYPAD_ENTER)
        return KEY_CODE_ENTER;
    return number == '\033' ? KEY_CODE_ESCAPE : layout_code_of_ascii(number);
}

static int character_of(struct kitty_event event)
{
    if (!(modifiers_of(event) & SHIFT))
        return event.plain;
    if (event.shifted)
        return event.shifted;
    /* A terminal may grant releases without the shifted keys. */
    if (event.plain >= 'a' && event.plain <= 'z')
        return event.plain - 'a' + 'A';
    return event.plain == '/' ? '?' : event.plain;
}

int kitty_control_byte(struct kitty_event event)
{
    enum { CONTROL_BITS = 0x1f };
    if (event.type == KITTY_RELEASE || modifiers_of(event) != CONTROL)
        return 0;
    int latin = layout_key(event.plain, event.base).code;
    return (latin >= 'a' && latin <= 'z') || latin == '\\' ? latin & CONTROL_BITS : 0;
}

struct key kitty_key(struct kitty_keyboard *keyboard, struct kitty_event event)
{
    bool is_release = event.type == KITTY_RELEASE;
    if (!is_release && (modifiers_of(event) & ~SHIFT))
        return (struct key){0};
    int character = character_of(event);
    int place = event.base ? event.base : event.plain;
    /* Shift may come or go while a key is down, and its release must still undo its press. */
    if (place < KITTY_PLACES) {
        if (event.type > KITTY_PRESS && keyboard->pressed_as[place])
            character = keyboard->pressed_as[place];
        keyboard->pressed_as[place] = is_release ? 0 : character;
    }
    struct key key = keymap_is_character(character)
                         ? layout_key(character, event.base)
                         : (struct key){.code = code_of_function(character)};
    key.kind = is_release ? KEY_RELEASE : KEY_PRESS;
    return key;
}
