#include "term/decoder.h"

#include <signal.h>
#include <string.h>

#define ESCAPE 0x1b
#define LARGEST_NUMBER 99999
/* Long enough for a sequence that the network split, short enough for Esc to pause in time. */
#define ESCAPE_PATIENCE 80
#define SEQUENCE_PATIENCE 500
/* A long paste comes in packets, and one that is lost is sent again within this time. */
#define PASTE_PATIENCE 1500

enum { PASTE_START = 200, PASTE_END = 201 };

enum { SHIFT = 1, CONTROL = 4, LOCKS = 64 | 128 };
enum { EVENT_RELEASE = 3 };
enum { SYNCHRONIZED_MODE = 2026 };

static bool tell(struct terminal_report *report, enum report_kind kind, int value)
{
    *report = (struct terminal_report){.kind = kind, .value = value};
    return true;
}

static bool press(struct terminal_report *report, int code)
{
    *report = (struct terminal_report){.key = {.kind = KEY_PRESS, .code = code}};
    return code != KEY_CODE_NONE;
}

static int code_of_byte(uint8_t byte)
{
    if (byte == '\r' || byte == '\n')
        return KEY_CODE_ENTER;
    if (byte == '\t')
        return KEY_CODE_TAB;
    if (byte == '\b' || byte == 0x7f)
        return KEY_CODE_BACKSPACE;
    return byte >= ' ' && byte < 0x7f ? byte : KEY_CODE_NONE;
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

/* The kitty protocol names a key by what it types without Shift, and the keypad's by numbers. */
static int code_of_kitty(int number)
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
    if (number == KEYPAD_ENTER || number == ESCAPE)
        return number == ESCAPE ? KEY_CODE_ESCAPE : KEY_CODE_ENTER;
    return number <= 0x7f ? code_of_byte((uint8_t)number) : KEY_CODE_NONE;
}

static bool finish_key(const struct decoder *decoder, uint8_t last, struct terminal_report *report)
{
    int modifiers = int_max(0, decoder->numbers[1] - 1) & ~LOCKS;
    int event = decoder->parts[1];
    int first = decoder->numbers[0];
    int code = last == 'u'   ? code_of_kitty(first)
               : last == '~' ? code_of_tilde(first)
                             : code_of_letter(last);
    if (last == 'u' && event != EVENT_RELEASE) {
        if (modifiers == CONTROL && (code == 'c' || code == 'z' || code == '\\'))
            return tell(report, REPORT_SIGNAL,
                        code == 'c'   ? SIGINT
                        : code == 'z' ? SIGTSTP
                                      : SIGQUIT);
        if (modifiers & ~SHIFT)
            return false;
        if (modifiers)
            code = code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code == '/' ? '?' : code;
    }
    bool is_known = press(report, code);
    report->key.kind = event == EVENT_RELEASE ? KEY_RELEASE : KEY_PRESS;
    return is_known;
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
    }
    return true;
}

static void begin(struct decoder *decoder, enum decoder_state state)
{
    *decoder = (struct decoder){.state = state, .is_pasting = decoder->is_pasting};
}

static bool finish_csi(struct decoder *decoder, uint8_t last, struct terminal_report *report)
{
    const int *numbers = decoder->numbers;
    decoder->state = DECODER_GROUND;
    if (decoder->marker == '<' && (last == 'M' || last == 'm') && decoder->count == 3)
        return mouse(report, numbers[0], numbers[1], numbers[2], last == 'm');
    if (decoder->marker == '?' && last == 'u')
        return tell(report, REPORT_KEY_FLAGS, numbers[0]);
    if (decoder->marker == '?' && last == 'y' && numbers[0] == SYNCHRONIZED_MODE)
        return (numbers[1] == 1 || numbers[1] == 2) && tell(report, REPORT_SYNCHRONIZED, 0);
    if (decoder->marker)
        return false;
    if (last == 'n')
        return tell(report, REPORT_ANSWER, 0);
    if (last == 'O' && decoder->count == 0) {
        *report = (struct terminal_report){.key.kind = KEY_BLUR};
        return true;
    }
    if (decoder->count == 0 && (last == 'M' || last == '[')) {
        /* After "ESC [ [" the Linux console sends one more letter, for a function key. */
        begin(decoder, last == 'M' ? DECODER_OLD_MOUSE : DECODER_CSI);
        decoder->marker = (char)last;
        return false;
    }
    if (last == '~' && (numbers[0] == PASTE_START || numbers[0] == PASTE_END))
        decoder->is_pasting = numbers[0] == PASTE_START;
    return finish_key(decoder, last, report);
}

static bool feed_csi(struct decoder *decoder, uint8_t byte, struct terminal_report *report)
{
    if (byte >= '@' && byte <= '~')
        return finish_csi(decoder, byte, report);
    if (byte < ' ' || byte > '~') {
        decoder->state = DECODER_GROUND;
    } else if (byte >= '0' && byte <= '9') {
        decoder->count = int_max(decoder->count, 1);
        int *number = &(decoder->colons ? decoder->parts : decoder->numbers)[decoder->count - 1];
        *number =
            decoder->colons > 1 ? *number : int_min(*number * 10 + (byte - '0'), LARGEST_NUMBER);
    } else if (byte == ':') {
        decoder->colons = int_min(decoder->colons + 1, 2);
    } else if (byte == ';' && decoder->count < DECODER_MOST_NUMBERS) {
        decoder->count = int_max(decoder->count, 1) + 1;
        decoder->colons = 0;
    } else if (!decoder->marker) {
        decoder->marker = (char)byte;
    }
    return false;
}

static bool feed_old_mouse(struct decoder *decoder, uint8_t byte, struct terminal_report *report)
{
    const int *numbers = decoder->numbers;
    decoder->numbers[decoder->count++] = int_max(0, byte - ' ');
    if (decoder->count < 3)
        return false;
    decoder->state = DECODER_GROUND;
    return mouse(report, numbers[0], numbers[1], numbers[2], false);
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
    return decoder->state == DECODER_GROUND && is_late && press(report, code_of_byte(byte));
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
        return press(report, code_of_byte(byte));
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
    *decoder = (struct decoder){.state = is_escape ? DECODER_LATE_ESCAPE : DECODER_GROUND};
    return is_escape && press(report, KEY_CODE_ESCAPE);
}
