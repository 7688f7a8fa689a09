#include "run/input_text.h"

#include "base/number.h"

enum deed { DEED_INPUT, DEED_POINT, DEED_PLAYER, DEED_BOT };
static const char *const deed_names[] = {"input", "point", "player", "bot", NULL};

uint8_t input_text_read_buttons(struct words *words)
{
    static const char *const names[] = {"a", "b", "c", NULL};
    unsigned buttons = 0;
    while (words_has_more(words))
        buttons |= 1U << words_choice(words, "a button", names);
    return (uint8_t)buttons;
}

struct vec input_text_read_pointer(struct words *words)
{
    fixed x = words_fixed(words, "X", -INPUT_POINTER_RANGE, INPUT_POINTER_RANGE);
    return (struct vec){x, words_fixed(words, "Y", -INPUT_POINTER_RANGE, INPUT_POINTER_RANGE)};
}

struct input input_text_read(struct words *words, bool is_pointer)
{
    struct input input = {.has_pointer = is_pointer};
    if (is_pointer) {
        input.pointer = input_text_read_pointer(words);
    } else {
        input.dx = (int8_t)words_int(words, "DX", -1, 1);
        input.dy = (int8_t)words_int(words, "DY", -1, 1);
    }
    input.buttons = input_text_read_buttons(words);
    return input;
}

struct phrase input_text_show(struct input input)
{
    struct phrase steering = input.has_pointer
                                 ? text_format("%s %s", number_format_fixed(input.pointer.x).text,
                                               number_format_fixed(input.pointer.y).text)
                                 : text_format("%d %d", input.dx, input.dy);
    return text_format("%s%s%s%s", steering.text, input.buttons & BUTTON_A ? " a" : "",
                       input.buttons & BUTTON_B ? " b" : "", input.buttons & BUTTON_C ? " c" : "");
}

struct entry input_text_read_entry(struct words *words)
{
    enum deed deed = (enum deed)words_choice(words, "what the seat does", deed_names);
    if (deed <= DEED_POINT)
        return (struct entry){.kind = ENTRY_INPUT,
                              .input = input_text_read(words, deed == DEED_POINT)};
    return (struct entry){.kind = ENTRY_SITTER,
                          .sitter = sitter_of(words_next(words, "a name"), deed == DEED_BOT)};
}

struct phrase input_text_show_entry(const struct entry *entry)
{
    if (entry->kind == ENTRY_SITTER)
        return text_format("%s %s", deed_names[entry->sitter.is_bot ? DEED_BOT : DEED_PLAYER],
                           entry->sitter.name);
    return text_format("%s %s", deed_names[entry->input.has_pointer ? DEED_POINT : DEED_INPUT],
                       input_text_show(entry->input).text);
}
