#include "store/keymap.h"

#include <iconv.h>
#include <string.h>

#include "base/memory.h"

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
    return key > '~' ? text_format("U+%04X", (unsigned)key) : text_format("%c", key);
}

static struct phrase name_in_setting(int key)
{
    if (!keymap_is_character(key) || key <= '~')
        return keymap_key_name(key);
    unsigned char wide[] = {0, (unsigned char)(key >> 16), (unsigned char)(key >> 8),
                            (unsigned char)key};
    struct phrase name = {""};
    char *in = (char *)wide;
    char *out = name.text;
    iconv_t converter = iconv_open("UTF-8", "UCS-4BE");
    if ((intptr_t)converter == -1)
        memory_give_up();
    iconv(converter, &in, &(size_t){sizeof wide}, &out, &(size_t){sizeof name.text - 1});
    iconv_close(converter);
    return name;
}

bool keymap_is_character(int character)
{
    /* After the surrogates comes the private area, where terminals number their function keys. */
    enum { NO_BREAK_SPACE = 0xa0, FIRST_SURROGATE = 0xd800, LAST_PRIVATE = 0xf8ff };
    return character < KEY_CODE_UP && text_is_printable((uint32_t)character) &&
           character != NO_BREAK_SPACE && (character < FIRST_SURROGATE || character > LAST_PRIVATE);
}

/* towlower() would need a UTF-8 locale, which a server may lack. */
int keymap_small_letter(int key)
{
    static const struct {
        int first, last, first_small;
    } capitals[] = {{'A', 'Z', 'a'},       {0xc0, 0xd6, 0xe0},    {0xd8, 0xde, 0xf8},
                    {0x391, 0x3a9, 0x3b1}, {0x400, 0x40f, 0x450}, {0x410, 0x42f, 0x430}};
    for (size_t i = 0; i < COUNT_OF(capitals); i++)
        if (key >= capitals[i].first && key <= capitals[i].last)
            return key - capitals[i].first + capitals[i].first_small;
    return key;
}

static int parse_key(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (text_equals_nocase(named_keys[i].name, word))
            return named_keys[i].key;
    int character = (int)text_next_character(&word);
    return keymap_is_character(character) && !*word ? character : KEY_CODE_NONE;
}

static struct phrase list_keys(const int *keys, struct phrase (*name_of)(int key))
{
    struct phrase list = {""};
    for (const int *key = keys; *key; key++)
        list = text_format("%s%s%s", list.text, *list.text ? " " : "", name_of(*key).text);
    return list;
}

struct phrase keymap_list(const struct keymap *keymap, enum action action)
{
    return list_keys(keymap->keys[action], keymap_key_name);
}

struct phrase keymap_setting(const struct keymap *keymap, enum action action)
{
    return list_keys(keymap->keys[action], name_in_setting);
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
    return action != ACTION_NONE ? action : find_exactly(keymap, keymap_small_letter(key));
}

enum action keymap_find_without_cheats(const struct keymap *keymap, int key)
{
    enum action action = keymap_find(keymap, key);
    enum action of_small = find_exactly(keymap, keymap_small_letter(key));
    /* The first cheat is the switch that turns them on. */
    return action > ACTION_FIRST_CHEAT && of_small != ACTION_NONE ? of_small : action;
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
