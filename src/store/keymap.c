#include "store/keymap.h"

#include <string.h>

static const struct {
    const char *name, *keys;
} actions[ACTION_NONE] = {
    {"left", "Left a h 4"},
    {"right", "Right d l 6"},
    {"up", "Up w k 8"},
    {"down", "Down s j 2"},
    {"up_left", "y 7 Home"},
    {"up_right", "u 9 PageUp"},
    {"down_left", "b 1 End"},
    {"down_right", "n 3 PageDown"},
    {"stop", "e . 5 Centre"},
    {"a", "Space z"},
    {"b", "x"},
    {"c", "c"},
    {"pause", "p Esc"},
    {"retry", "r"},
    {"rewind", "Backspace"},
    {"help", "?"},
    {"leave", "q"},
    {"cheat", "G"},
    {"cheat_restart", "R"},
    {"cheat_next", "N"},
    {"cheat_previous", "P"},
    {"cheat_destroy", "K"},
    {"cheat_shapes", "V"},
};

/* Characters that INI would read as something else have names too. */
static const struct {
    const char *name;
    int key;
} named_keys[] = {
    {"Up", KEY_CODE_UP},
    {"Down", KEY_CODE_DOWN},
    {"Right", KEY_CODE_RIGHT},
    {"Left", KEY_CODE_LEFT},
    {"Home", KEY_CODE_HOME},
    {"End", KEY_CODE_END},
    {"PageUp", KEY_CODE_PAGE_UP},
    {"PageDown", KEY_CODE_PAGE_DOWN},
    {"Centre", KEY_CODE_CENTRE},
    {"Insert", KEY_CODE_INSERT},
    {"Delete", KEY_CODE_DELETE},
    {"Enter", KEY_CODE_ENTER},
    {"Tab", KEY_CODE_TAB},
    {"Esc", KEY_CODE_ESCAPE},
    {"Backspace", KEY_CODE_BACKSPACE},
    {"Space", ' '},
    {"Semicolon", ';'},
    {"Hash", '#'},
    {"Quote", '"'},
};

const char *keymap_action_name(enum action action)
{
    return actions[action].name;
}

struct phrase keymap_key_name(int key)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            return text_format("%s", named_keys[i].name);
    return text_format("%c", key);
}

static int parse_key(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (text_equals_nocase(named_keys[i].name, word))
            return named_keys[i].key;
    return word[0] > ' ' && word[0] <= '~' && !word[1] ? word[0] : KEY_CODE_NONE;
}

struct phrase keymap_list(const struct keymap *keymap, enum action action)
{
    struct phrase list = {""};
    for (const int *key = keymap->keys[action]; *key; key++)
        list = text_format("%s%s%s", list.text, *list.text ? " " : "", keymap_key_name(*key).text);
    return list;
}

static void unbind(struct keymap *keymap, int key)
{
    for (int action = 0; action < ACTION_NONE; action++) {
        int *kept = keymap->keys[action];
        for (int i = 0; i <= KEYMAP_MOST_KEYS; i++)
            if (keymap->keys[action][i] != key)
                *kept++ = keymap->keys[action][i];
    }
}

void keymap_bind(struct keymap *keymap, enum action action, int key)
{
    unbind(keymap, key);
    int *keys = keymap->keys[action];
    memmove(keys + 1, keys, (KEYMAP_MOST_KEYS - 1) * sizeof *keys);
    keys[0] = key;
}

/* Replaces the action's keys, unless the list has a fault. Returns the word at fault, or "". */
static struct phrase bind_list(struct keymap *keymap, enum action action, const char *list)
{
    struct phrase words = text_format("%s", list);
    char *rest = words.text;
    int keys[KEYMAP_MOST_KEYS];
    int count = 0;
    for (const char *word; (word = text_next_word(&rest)); count++) {
        if (count == KEYMAP_MOST_KEYS || !parse_key(word))
            return text_excerpt(word);
        keys[count] = parse_key(word);
    }
    memset(keymap->keys[action], 0, sizeof keymap->keys[action]);
    while (count-- > 0)
        keymap_bind(keymap, action, keys[count]);
    return (struct phrase){""};
}

enum action keymap_find_stranded(const struct keymap *keymap)
{
    enum action action = 0;
    while (action < ACTION_NONE && keymap->keys[action][0])
        action++;
    return action;
}

void keymap_restore(struct keymap *keymap, enum action action)
{
    for (; action != ACTION_NONE; action = keymap_find_stranded(keymap))
        bind_list(keymap, action, actions[action].keys);
}

void keymap_reset(struct keymap *keymap)
{
    *keymap = (struct keymap){0};
    keymap_restore(keymap, ACTION_LEFT);
}

static enum action find_exactly(const struct keymap *keymap, int key)
{
    for (enum action action = 0; action < ACTION_NONE; action++)
        for (const int *bound = keymap->keys[action]; *bound; bound++)
            if (*bound == key)
                return action;
    return ACTION_NONE;
}

enum action keymap_find(const struct keymap *keymap, int key)
{
    enum action action = find_exactly(keymap, key);
    if (action == ACTION_NONE && key >= 'A' && key <= 'Z')
        return find_exactly(keymap, key - 'A' + 'a');
    return action;
}

void keymap_apply(void *keymap, const struct setting *setting, struct diagnostics *diag)
{
    struct suggestion suggestion = {.typed = setting->key};
    for (enum action action = 0; action < ACTION_NONE; action++) {
        struct phrase key = text_format("keys.%s", actions[action].name);
        suggestion_offer(&suggestion, key.text);
        if (!text_equals_nocase(key.text, setting->key))
            continue;
        struct phrase fault = bind_list(keymap, action, setting->value);
        if (*fault.text)
            diag_error(diag, setting->value_location,
                       "cannot bind '%s'; list up to %d keys with spaces between, each one "
                       "character or a name such as Left, Space, Enter, Tab or Esc",
                       fault.text, KEYMAP_MOST_KEYS);
        return;
    }
    diag_unknown(diag, setting->key_location, "key", &suggestion);
}
