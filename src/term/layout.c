#include "term/layout.h"

int layout_code_of_ascii(int character)
{
    if (character == '\r' || character == '\n')
        return KEY_CODE_ENTER;
    if (character == '\t')
        return KEY_CODE_TAB;
    if (character == '\b' || character == 0x7f)
        return KEY_CODE_BACKSPACE;
    return character >= ' ' && character <= '~' ? character : KEY_CODE_NONE;
}

/* Ukrainian and Belarusian keyboards have these letters in the same places. */
static int russian_place(int small)
{
    enum { SMALL_A = 0x430, UKRAINIAN_I = 0x456 };
    static const char places[] = "f,dult;pbqrkvyjghcnea[wxio]sm'.z";
    if (small >= SMALL_A && small < SMALL_A + (int)sizeof places - 1)
        return places[small - SMALL_A];
    return small == UKRAINIAN_I ? 's' : 0;
}

struct key layout_key(int character, int place)
{
    if (character <= '~' || !keymap_is_character(character))
        return (struct key){.code = layout_code_of_ascii(character)};
    int small = keymap_small_letter(character);
    int latin = place >= ' ' && place <= '~' ? place : russian_place(small);
    if (small != character && latin >= 'a' && latin <= 'z')
        latin += 'A' - 'a';
    return (struct key){.code = latin ? latin : character, .native = character};
}
