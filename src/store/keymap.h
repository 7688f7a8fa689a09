/* Keys, what they do, and their names in config.ini. */
#ifndef RICOTTY_STORE_KEYMAP_H
#define RICOTTY_STORE_KEYMAP_H

#include "data/setting.h"

/* A key is a character, as its Unicode number, or one of these. */
enum key_code {
    KEY_CODE_NONE,
    KEY_CODE_UP = 0x110000,
    KEY_CODE_DOWN,
    KEY_CODE_RIGHT,
    KEY_CODE_LEFT,
    KEY_CODE_HOME,
    KEY_CODE_END,
    KEY_CODE_PAGE_UP,
    KEY_CODE_PAGE_DOWN,
    KEY_CODE_CENTRE, /* keypad 5 without Num Lock */
    KEY_CODE_INSERT,
    KEY_CODE_DELETE,
    KEY_CODE_ENTER,
    KEY_CODE_TAB,
    KEY_CODE_ESCAPE,
    KEY_CODE_BACKSPACE,
};

enum action {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_UP_LEFT,
    ACTION_UP_RIGHT,
    ACTION_DOWN_LEFT,
    ACTION_DOWN_RIGHT,
    ACTION_STOP,
    ACTION_A,
    ACTION_B,
    ACTION_C,
    ACTION_PAUSE,
    ACTION_RETRY,
    ACTION_REWIND,
    ACTION_HELP,
    ACTION_LEAVE,
    ACTION_FIRST_CHEAT, /* then the others, in the order of `enum cheat` */
    ACTION_NONE = ACTION_FIRST_CHEAT + 6,
};

#define KEYMAP_MOST_KEYS 8

struct keymap {
    int keys[ACTION_NONE][KEYMAP_MOST_KEYS + 1]; /* each list ends with KEY_CODE_NONE */
};

void keymap_reset(struct keymap *keymap);

/* Whether this Unicode number can be a key. */
bool keymap_is_character(int character);

/* With a capital of ASCII, Latin-1, Greek or Cyrillic made small. */
int keymap_small_letter(int key);

/* A capital letter that is not bound does what its small letter does. */
enum action keymap_find(const struct keymap *keymap, int key);

/* The same while cheats are off, when a capital that is bound to one of them gives way to its
 * small letter too, so that Caps Lock does no harm. */
enum action keymap_find_without_cheats(const struct keymap *keymap, int key);

/* Makes `key` the action's first, and takes it from any other action. */
void keymap_bind(struct keymap *keymap, enum action action, int key);
/* Gives the action its usual keys, and likewise any other that this leaves with none. */
void keymap_restore(struct keymap *keymap, enum action action);

/* The first action that has no key, or ACTION_NONE. */
enum action keymap_find_stranded(const struct keymap *keymap);

/* A `setting_handler` for "keys.ACTION = KEY KEY...". */
void keymap_apply(void *keymap, const struct setting *setting, struct diagnostics *diag);

/* "up_left" */
const char *keymap_action_name(enum action action);

/* For the screen: "Left", "Space", "a", or "U+0444" outside ASCII; "" for no key. */
struct phrase keymap_key_name(int key);

/* The action's keys, for the screen and as config.ini lists them. */
struct phrase keymap_list(const struct keymap *keymap, enum action action);
struct phrase keymap_setting(const struct keymap *keymap, enum action action);

#endif
