#include "term/decoder.h"

#include <signal.h>
#include <string.h>

#include "term/layout.h"

#define ESCAPE 0x1b
#define LARGEST_NUMBER 9999999
/* Long enough for a sequence that the network split, short enough for Esc to pause in time. */
#define ESCAPE_PATIENCE 80
#define SEQUENCE_PATIENCE 500
/* A long paste comes in packets, and one that is lost is sent again within this time. */
#define PASTE_PATIENCE 1500

enum { PASTE_START = 200, PASTE_END = 201 };

enum { SYNCHRONIZED_MODE = 2026 };

static bool tell(struct terminal_report *report, enum report_kind kind, int value)
{
    *report = (struct terminal_report){.kind = kind, .value = value};
    return true;
}

static int code_of_letter(uint8_t letter)
{
    static const char letters[] = "ABCDHFEG";
    static const int codes[] = {KEY_CODE_UP,   KEY_CODE_DOWN, KEY_CODE_RIGHT,  KEY_CODE_LEFT,
                                KEY_CODE_HOME, KEY_CODE_END,  KEY_CODE_CENTRE, KEY_CODE_CENTRE};
    const char *found = memchr(letters, letter, sizeof letters - 1);
    return found ? codes[found - letters] : KEY_CODE_NONE;
}

static int code_of_tilde(int number)
{
    static const int codes[] = {KEY_CODE_NONE,      KEY_CODE_HOME, KEY_CODE_INSERT,
                                KEY_CODE_DELETE,    KEY_CODE_END,  KEY_CODE_PAGE_UP,
                                KEY_CODE_PAGE_DOWN, KEY_CODE_HOME, KEY_CODE_END};
    return number < (int)COUNT_OF(codes) ? codes[number] : KEY_CODE_NONE;
}

/* The keypad in application mode, as well as the arrows. */
static int code_of_ss3(uint8_t letter)
{
    if (letter >= 'p' && letter <= 'y')
        return '0' + (letter - 'p');
    return letter == 'M' ? KEY_CODE_ENTER : letter == 'n' ? '.' : code_of_letter(letter);
}

static bool give(struct terminal_report *report, struct key key)
{
    *report = (struct terminal_report){.key = key};
    return key.code != KEY_CODE_NONE;
}

static bool press(struct terminal_report *report, int code)
{
    return give(report, (struct key){.kind = KEY_PRESS, .code = code});
}

static bool control(struct terminal_report *report, int byte)
{
    enum { CONTROL_C = 0x03, CONTROL_L = 0x0c, CONTROL_Z = 0x1a, CONTROL_BACKSLASH = 0x1c };
    int signal = byte == CONTROL_C           ? SIGINT
                 : byte == CONTROL_Z         ? SIGTSTP
                 : byte == CONTROL_BACKSLASH ? SIGQUIT
                 : byte == CONTROL_L         ? SIGWINCH
                                             : 0;
    return signal && tell(report, REPORT_SIGNAL, signal);
}

static bool finish_key(struct decoder *decoder, uint8_t last, struct terminal_report *report)
{
    const struct sequence *sequence = &decoder->sequence;
    struct kitty_event event = {.plain = sequence->numbers[0],
                                .shifted = sequence->parts[0][0],
                                .base = sequence->parts[0][1],
                                .modifiers = sequence->numbers[1],
                                .type = sequence->parts[1][0]};
    if (last == 'u')
        return control(report, kitty_control_byte(event)) ||
               give(report, kitty_key(&decoder->keyboard, event));
    return give(report, (struct key){.kind = event.type == KITTY_RELEASE ? KEY_RELEASE : KEY_PRESS,
                                     .code = last == '~' ? code_of_tilde(event.plain)
                                                         : code_of_letter(last)});
}

static bool mouse(struct terminal_report *report, int bits, int column, int row, bool is_release)
{
    struct key *key = &report->key;
    report->kind = REPORT_KEY;
    enum { BUTTON = 3, MOTION = 32, WHEEL = 64, EXTRA = 128, LARGEST_PLACE = 2000 };
    int button = bits & BUTTON;
    *key = (struct key){.kind = KEY_MOTION,
                        .column = int_clamp(column - 1, 0, LARGEST_PLACE),
                        .row = int_clamp(row - 1, 0, LARGEST_PLACE)};
    if (!is_release && !(bits & (MOTION | EXTRA)) && button < (bits & WHEEL ? 2 : 3)) {
        key->kind = KEY_CLICK;
        key->button = (enum mouse_button)((bits & WHEEL ? MOUSE_WHEEL_UP : MOUSE_LEFT) + button);
    } else if (!is_release && (bits & (MOTION | WHEEL | EXTRA)) == MOTION && button < 3) {
        key->is_dragged = true;
        key->button = (enum mouse_button)button;
    }
    return true;
}

static void begin(struct decoder *decoder, enum decoder_state state)
{
    decoder->state = state;
    decoder->sequence = (struct sequence){0};
}

static bool finish_csi(struct decoder *decoder, uint8_t last, struct terminal_report *report)
{
    struct sequence *sequence = &decoder->sequence;
    const int *numbers = sequence->numbers;
    decoder->state = DECODER_GROUND;
    if (sequence->marker == '<' && (last == 'M' || last == 'm') && sequence->count == 3)
        return mouse(report, numbers[0], numbers[1], numbers[2], last == 'm');
    if (sequence->marker == '?' && last == 'u')
        return tell(report, REPORT_KEY_FLAGS, numbers[0]);
    if (sequence->marker == '?' && last == 'y' && numbers[0] == SYNCHRONIZED_MODE)
        return (numbers[1] == 1 || numbers[1] == 2) && tell(report, REPORT_SYNCHRONIZED, 0);
    if (sequence->marker)
        return false;
    if (last == 'n')
        return tell(report, REPORT_ANSWER, 0);
    if (last == 'O' && sequence->count == 0) {
        *report = (struct terminal_report){.key.kind = KEY_BLUR};
        return true;
    }
    if (sequence->count == 0 && (last == 'M' || last == '[')) {
        /* After "ESC [ [" the Linux console sends one more letter, for a function key. */
        begin(decoder, last == 'M' ? DECODER_OLD_MOUSE : DECODER_CSI);
        sequence->marker = (char)last;
        return false;
    }
    if (last == '~' && (numbers[0] == PASTE_START || numbers[0] == PASTE_END))
        decoder->is_pasting = numbers[0] == PASTE_START;
    return finish_key(decoder, last, report);
}

static bool feed_csi(struct decoder *decoder, uint8_t byte, struct terminal_report *report)
{
    struct sequence *sequence = &decoder->sequence;
    if (byte >= '@' && byte <= '~')
        return finish_csi(decoder, byte, report);
    if (byte < ' ' || byte > '~') {
        decoder->state = DECODER_GROUND;
    } else if (byte >= '0' && byte <= '9') {
        sequence->count = int_max(sequence->count, 1);
        int *number = sequence->colons ? &sequence->parts[sequence->count - 1][sequence->colons - 1]
                                       : &sequence->numbers[sequence->count - 1];
        *number = int_min(*number * 10 + (byte - '0'), LARGEST_NUMBER);
    } else if (byte == ':') {
        sequence->colons = int_min(sequence->colons + 1, DECODER_MOST_PARTS);
    } else if (byte == ';' && sequence->count < DECODER_MOST_NUMBERS) {
        sequence->count = int_max(sequence->count, 1) + 1;
        sequence->colons = 0;
    } else if (!sequence->marker) {
        sequence->marker = (char)byte;
    }
    return false;
}

static bool feed_old_mouse(struct decoder *decoder, uint8_t byte, struct terminal_report *report)
{
    struct sequence *sequence = &decoder->sequence;
    const int *numbers = sequence->numbers;
    sequence->numbers[sequence->count++] = int_max(0, byte - ' ');
    if (sequence->count < 3)
        return false;
    decoder->state = DECODER_GROUND;
    return mouse(report, numbers[0], numbers[1], numbers[2], false);
}

static bool feed_ground(struct decoder *decoder, uint8_t byte, struct terminal_report *report)
{
    enum { FIRST_UTF8_LEAD = 0xc2 };
    begin(decoder, byte >= FIRST_UTF8_LEAD ? DECODER_UTF8 : DECODER_GROUND);
    if (decoder->state == DECODER_GROUND)
        return control(report, byte) || press(report, layout_code_of_ascii(byte));
    decoder->sequence.utf8[decoder->sequence.count++] = (char)byte;
    return false;
}

static bool feed_utf8(struct decoder *decoder, uint8_t byte, struct terminal_report *report)
{
    struct sequence *sequence = &decoder->sequence;
    bool continues = (byte & 0xc0) == 0x80 && sequence->count < (int)sizeof sequence->utf8 - 1;
    if (!continues)
        return feed_ground(decoder, byte, report);
    sequence->utf8[sequence->count++] = (char)byte;
    const char *cursor = sequence->utf8;
    uint32_t character = text_next_character(&cursor);
    if (character)
        decoder->state = DECODER_GROUND;
    return give(report, layout_key((int)character, 0));
}

static bool feed_after_escape(struct decoder *decoder, uint8_t byte, struct terminal_report *report)
{
    bool is_late = decoder->state == DECODER_LATE_ESCAPE;
    if (byte == '[' || byte == 'O')
        begin(decoder, byte == '[' ? DECODER_CSI : DECODER_SS3);
    else if (!is_late && byte && strchr("]P_^", byte))
        begin(decoder, DECODER_STRING);
    else
        begin(decoder, DECODER_GROUND);
    /* Anything else right after Esc is a key with Alt, which means nothing here. */
    return decoder->state == DECODER_GROUND && is_late && feed_ground(decoder, byte, report);
}

static bool feed(struct decoder *decoder, uint8_t byte, struct terminal_report *report)
{
    if (byte == ESCAPE) {
        bool was_escape = decoder->state == DECODER_ESCAPE;
        begin(decoder, DECODER_ESCAPE);
        return was_escape && press(report, KEY_CODE_ESCAPE);
    }
    switch (decoder->state) {
    case DECODER_GROUND:
        return feed_ground(decoder, byte, report);
    case DECODER_UTF8:
        return feed_utf8(decoder, byte, report);
    case DECODER_ESCAPE:
    case DECODER_LATE_ESCAPE:
        return feed_after_escape(decoder, byte, report);
    case DECODER_CSI:
        return feed_csi(decoder, byte, report);
    case DECODER_SS3:
        if (byte >= '0' && byte <= ';') /* a modifier */
            return false;
        decoder->state = DECODER_GROUND;
        return press(report, code_of_ss3(byte));
    case DECODER_OLD_MOUSE:
        return feed_old_mouse(decoder, byte, report);
    case DECODER_STRING:
        if (byte < ' ')
            decoder->state = DECODER_GROUND;
        break;
    }
    return false;
}

bool decoder_feed(struct decoder *decoder, uint8_t byte, struct terminal_report *report)
{
    return feed(decoder, byte, report) && (!decoder->is_pasting || report->kind == REPORT_ANSWER);
}

int decoder_patience(const struct decoder *decoder)
{
    if (decoder->is_pasting)
        return PASTE_PATIENCE;
    if (decoder->state == DECODER_ESCAPE)
        return ESCAPE_PATIENCE;
    return decoder->state != DECODER_GROUND ? SEQUENCE_PATIENCE : -1;
}

bool decoder_expire(struct decoder *decoder, struct terminal_report *report)
{
    bool is_escape = decoder->state == DECODER_ESCAPE && !decoder->is_pasting;
    begin(decoder, is_escape ? DECODER_LATE_ESCAPE : DECODER_GROUND);
    decoder->is_pasting = false;
    return is_escape && press(report, KEY_CODE_ESCAPE);
}
