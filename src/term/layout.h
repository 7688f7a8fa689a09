/* From the characters that a keyboard types to keys. The usual keys are Latin, so a character
 * outside ASCII also counts as the one in its place on a US keyboard. */
#ifndef RICOTTY_TERM_LAYOUT_H
#define RICOTTY_TERM_LAYOUT_H

#include "ui/key.h"

/* Printable ASCII, Enter, Tab or Backspace; otherwise KEY_CODE_NONE. */
int layout_code_of_ascii(int character);

/* The press that types the character; its code is KEY_CODE_NONE if that is no key. `place` is the
 * US keyboard's character there, or 0 if the terminal does not say: Cyrillic is then taken to come
 * from the Russian layout. */
struct key layout_key(int character, int place);

#endif
