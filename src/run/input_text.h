/* Inputs as words, the same in scripts, in replays and between two terminals. */
#ifndef RICOTTY_RUN_INPUT_TEXT_H
#define RICOTTY_RUN_INPUT_TEXT_H

#include "data/words.h"
#include "run/recording.h"

/* The parts of an input: "[a] [b] [c]" and "X Y". */
uint8_t input_text_read_buttons(struct words *words);
struct vec input_text_read_pointer(struct words *words);

/* "DX DY" or "X Y", and then the buttons. */
struct input input_text_read(struct words *words, bool is_pointer);
struct phrase input_text_show(struct input input);

/* What happens in a seat, to the end of a line: "input ..." or "point ..." as above, "player NAME"
 * or "bot NAME". The tick and the seat are the caller's. */
struct entry input_text_read_entry(struct words *words);
struct phrase input_text_show_entry(const struct entry *entry);

#endif
