#include "term/display.h"

#include <curses.h>

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "draw/colour.h"
#include "draw/glyph.h"
#include "term/output.h"

/* Motion in SGR form, which ncurses cannot be made to ask for. Clicks come first, for terminals
 * that know nothing of motion, such as PuTTY before 0.79. */
#define MOUSE_ON "\033[?1000h\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1000l"
/* Around pasted text, and at a change of focus. */
#define MARKS_ON "\033[?2004h\033[?1004h"
#define MARKS_OFF "\033[?1004l\033[?2004l"
#define ASK_FEATURES "\033[?u\033[?2026$p"
#define KEY_FLAGS_ON "\033[>15u\033[?u"
#define KEY_FLAGS_OFF "\033[<u"
#define FRAME_START "\033[?2026h"
#define FRAME_END "\033[?2026l"
#define QUESTION "\033[5n"
/* Lets every row scroll again. That moves the cursor, which belongs at the bottom. */
#define SCROLL_ALL "\033[r\033[9999H"
/* Twice what ncurses sends for any cell: a move, attributes, two colours and the glyph. */
#define MOST_BYTES_PER_CELL 96

/* Bounds on memory and on the time of a frame, whatever size a terminal claims. */
#define MOST_COLUMNS 480
#define MOST_ROWS 135
#define PALETTE 256

static struct {
    SCREEN *screen;
    struct termios found;
    bool is_entered, has_mouse, has_key_flags, has_marks, is_synchronized, has_blocks;
    bool takes_modes; /* it understands, or safely ignores, xterm's private modes */
    int colours;      /* 256, 8 or 0 */
    short *pairs;     /* for each paper and ink; 0 until it is first used */
    short pair_count;
    struct canvas shown;
    struct phrase farewell; /* what terminfo needs to undo all that ncurses does */
} display;

static void send_mode(const char *text)
{
    output_add(display.takes_modes ? text : "");
    output_flush();
}

/* "" if the terminal lacks it. Delays such as "$<2>" are cut off. */
static struct phrase capability(const char *name)
{
    const char *text = tigetstr(name);
    if (!text || (intptr_t)text == -1)
        return (struct phrase){""};
    return text_format("%.*s", (int)strcspn(text, "$"), text);
}

/* ncurses resets the palette at each start and end. No colour is ever redefined here, so that could
 * only wipe the player's own. The macros of <term.h> would change a copy that ncurses ignores. */
static void spare_palette(void)
{
    if (*capability("oc").text)
        *tigetstr("oc") = '\0';
}

/* ncurses interprets these strings at every change of colour, which is much of a frame's work.
 * Their short forms have no cases, and thrift.h gives the first 16 colours their usual codes. */
static void shorten_capability(const char *name, const char *usual, const char *shorter)
{
    if (text_equals(capability(name).text, usual))
        memcpy(tigetstr(name), shorter, strlen(shorter) + 1);
}

static void shorten_colours(void)
{
    shorten_capability("setaf", "\033[%?%p1%{8}%<%t3%p1%d%e%p1%{16}%<%t9%p1%{8}%-%d%e38;5;%p1%d%;m",
                       "\033[38;5;%p1%dm");
    shorten_capability("setab",
                       "\033[%?%p1%{8}%<%t4%p1%d%e%p1%{16}%<%t10%p1%{8}%-%d%e48;5;%p1%d%;m",
                       "\033[48;5;%p1%dm");
    /* With colour, bold is the only attribute in use. */
    shorten_capability("sgr",
                       "%?%p9%t\033(0%e\033(B%;\033[0%?%p6%t;1%;%?%p5%t;2%;%?%p2%t;4%;"
                       "%?%p1%p3%|%t;7%;%?%p4%t;5%;%?%p7%t;8%;m",
                       "\033[0%?%p6%t;1%;m");
}

/* The client's locale says what its terminal reads, but need not exist on this machine, so it is
 * only looked at. Where none came over the line, the player's choice is trusted. */
static bool start_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *name = NULL;
    for (size_t i = 0; i < COUNT_OF(variables) && !(name && *name); i++)
        name = getenv(variables[i]);
    if (name && *name && !strcasestr(name, "UTF-8") && !strcasestr(name, "UTF8"))
        return false;
    return (setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "")) &&
           text_equals(nl_langinfo(CODESET), "UTF-8");
}

static bool start_curses(struct diagnostics *diag)
{
    struct location location = {.file = "ricotty"};
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        tcgetattr(STDIN_FILENO, &display.found)) {
        diag_error(diag, location,
                   "this needs a terminal for input and output; over SSH, use ssh -t");
        return false;
    }
    /* ncurses would allocate for whatever size is claimed, so it starts small, until
     * display_resize(). With use_env(FALSE) it would refuse terminals of no fixed size. */
    setenv("LINES", "24", 1);
    setenv("COLUMNS", "80", 1);
    /* A terminal too new for this machine's terminfo is one that copies xterm. */
    FILE *stream = output_open();
    errno = 0;
    display.screen = stream ? newterm(NULL, stream, stdin) : NULL;
    if (stream && !display.screen && errno != ENOMEM)
        display.screen = newterm("xterm-256color", stream, stdin);
    if (!display.screen && errno == ENOMEM)
        memory_give_up();
    if (display.screen && *capability("cup").text)
        return true;
    if (display.screen) {
        endwin();
        delscreen(display.screen);
    }
    output_close();
    const char *name = getenv("TERM");
    diag_error(diag, location, "the terminal '%s' cannot move its cursor; set TERM to one that can",
               name ? name : "");
    return false;
}

static void start_colours(void)
{
    const char *refusal = getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() == ERR || COLORS < 8)
        return;
    use_default_colors();
    shorten_colours();
    /* Direct-colour terminals claim millions, and keep the palette only for the first eight. */
    display.colours = COLORS == PALETTE ? PALETTE : 8;
    display.pairs = memory_zeroed((size_t)PALETTE * PALETTE, sizeof *display.pairs);
}

bool display_open(struct diagnostics *diag)
{
    bool has_utf8 = start_utf8();
    if (!start_curses(diag))
        return false;
    /* One with no colour is older than Unicode, and the Linux console's fonts lack these glyphs. */
    display.has_blocks = has_utf8 && has_colors() && !text_starts_with_nocase(termname(), "linux");
    display.takes_modes = text_starts_with_nocase(capability("cup").text, "\033[");
    display.farewell = text_format("%s%s%s", capability("sgr0").text, capability("cnorm").text,
                                   capability("rmcup").text);
    display.is_entered = true;
    memory_before_giving_up(display_rescue);
    /* ncurses itself exits at some allocations that fail. */
    atexit(display_rescue);
    spare_palette();
    start_colours();
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    /* With flow control, a stray Ctrl-S would freeze the screen while the game went on. */
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON;
        /* Nor may Ctrl-Z throw away keys, answers and half a frame. */
        modes.c_lflag |= NOFLSH;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    /* Until it has been suspended once, ncurses writes each cursor move on its own. */
    endwin();
    display_enter();
    return true;
}

void display_enter(void)
{
    display.is_entered = true;
    /* This refresh is not gathered, so it must hold no cells. */
    erase();
    refresh();
    curs_set(0);
    display_resize();
    display.has_marks = true;
    send_mode(MARKS_ON);
    /* An old terminal may print part of these, which the first frame then clears. */
    if (*capability("rmcup").text)
        send_mode(ASK_FEATURES);
}

void display_end_reports(bool asks)
{
    output_reset_rendition();
    display_use_key_flags(false);
    display_use_mouse(false);
    send_mode(display.has_marks ? MARKS_OFF : "");
    send_mode(asks ? QUESTION : "");
    display.has_marks = false;
}

void display_leave(void)
{
    display_end_reports(false);
    output_stop_gathering();
    curs_set(1);
    send_mode(SCROLL_ALL);
    mvcur(-1, -1, LINES - 1, 0);
    endwin();
    /* Mouse reports that are already on their way would land in the shell. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    display.is_entered = false;
}

void display_rescue(void)
{
    if (!display.is_entered)
        return;
    output_rescue(display.is_synchronized ? FRAME_END : "");
    output_rescue(display.has_key_flags ? KEY_FLAGS_OFF : "");
    output_rescue(display.takes_modes ? MOUSE_OFF MARKS_OFF SCROLL_ALL : "");
    output_rescue(display.farewell.text);
    display_abandon();
}

void display_abandon(void)
{
    tcsetattr(STDIN_FILENO, TCSANOW, &display.found);
    tcflush(STDIN_FILENO, TCIFLUSH);
    display.is_entered = false;
}

void display_close(void)
{
    display_leave();
    delscreen(display.screen);
    output_close();
    canvas_free(&display.shown);
    free(display.pairs);
    memset(&display, 0, sizeof display);
}

void display_resize(void)
{
    struct winsize size = {0};
    output_reset_rendition();
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col &&
        resize_term(int_min(size.ws_row, MOST_ROWS), int_min(size.ws_col, MOST_COLUMNS)) == ERR)
        memory_give_up();
    /* ncurses takes its last row and column for the window's when it scrolls and shifts cells. And
     * terminals disagree on the colour of the gap that a deleted character leaves. */
    send_mode(size.ws_row > LINES ? text_format("\033[1;%dr", LINES).text : SCROLL_ALL);
    idcok(stdscr, !display.colours && size.ws_col <= COLS);
    canvas_free(&display.shown);
    display.shown = canvas_new((struct extent){COLS, LINES});
    /* What a terminal does with its cells on a resize is anyone's guess. */
    erase();
    clearok(curscr, TRUE);
}

struct extent display_size(void)
{
    return (struct extent){display.shown.columns, display.shown.rows};
}

bool display_has_blocks(void)
{
    return display.has_blocks;
}

void display_use_mouse(bool is_wanted)
{
    if (is_wanted != display.has_mouse)
        send_mode(is_wanted ? MOUSE_ON : MOUSE_OFF);
    display.has_mouse = is_wanted;
}

void display_use_key_flags(bool is_wanted)
{
    if (is_wanted != display.has_key_flags)
        send_mode(is_wanted ? KEY_FLAGS_ON : KEY_FLAGS_OFF);
    display.has_key_flags = is_wanted;
}

bool display_has_key_flags(void)
{
    return display.has_key_flags;
}

void display_synchronize(void)
{
    display.is_synchronized = true;
}

static short pair_of(struct cell cell)
{
    short ink = cell.ink;
    short paper = cell.paper;
    if (display.colours < PALETTE) {
        struct basic_pair basic = glyph_is_block(cell.glyph) || cell.ink == cell.paper
                                      ? (struct basic_pair){colour_area_to_basic(cell.ink),
                                                            colour_area_to_basic(cell.paper)}
                                      : colour_to_basic(cell.ink, cell.paper);
        ink = (short)basic.ink;
        paper = (short)basic.paper;
    }
    short *pair = &display.pairs[paper * PALETTE + ink];
    if (!*pair && display.pair_count < int_min(COLOR_PAIRS - 1, INT16_MAX)) {
        *pair = ++display.pair_count;
        init_pair(*pair, ink, paper);
    }
    return *pair;
}

static void put_cell(int column, int row, struct cell cell)
{
    attr_t attributes = cell.emphasis & EMPHASIS_BOLD ? A_BOLD : A_NORMAL;
    if (!display.colours && (cell.emphasis & EMPHASIS_DIM))
        attributes |= A_DIM;
    if (!display.colours && (cell.emphasis & EMPHASIS_SOLID))
        attributes |= A_REVERSE;
    /* Bold black comes out grey with 8 colours, and with any it adds only bytes. */
    if (attributes && display.colours && colour_to_basic(cell.ink, cell.paper).ink == BASIC_BLACK)
        attributes = A_NORMAL;
    if (!display.colours && (cell.emphasis & EMPHASIS_FAINT))
        cell.glyph = ' ';
    /* Unlike addch(), this stores the cell and does not interpret it. */
    cchar_t stored;
    setcchar(&stored, (const wchar_t[]){cell.glyph, 0}, attributes,
             (short)(display.colours ? pair_of(cell) : 0), NULL);
    mvadd_wchnstr(row, column, &stored, 1);
}

/* Changes of colour are most of what a frame costs, and a blank looks the same in any ink. */
static struct cell borrow_ink(struct cell cell, struct cell previous)
{
    if (display.colours < PALETTE || cell.glyph != ' ' || cell.paper != previous.paper)
        return cell;
    previous.glyph = ' ';
    return previous;
}

static void send_changes(void)
{
    refresh();
}

/* Queues the cells that differ from those shown, in batches that are sure to fit the output. */
static void queue_changes(const struct canvas *canvas)
{
    size_t batch = 0;
    struct cell previous = *canvas_at(canvas, 0, 0);
    for (int row = 0; row < canvas->rows; row++) {
        const struct cell *wanted = canvas_at(canvas, 0, row);
        struct cell *shown = canvas_at(&display.shown, 0, row);
        if (memcmp(wanted, shown, (size_t)canvas->columns * sizeof *shown) == 0)
            continue;
        for (int column = 0; column < canvas->columns; column++) {
            if (memcmp(&wanted[column], &shown[column], sizeof *shown) == 0)
                continue;
            previous = borrow_ink(wanted[column], previous);
            put_cell(column, row, previous);
            shown[column] = wanted[column];
            if (++batch % (output_capacity() / MOST_BYTES_PER_CELL) == 0)
                output_gather(send_changes);
        }
    }
    output_gather(send_changes);
}

size_t display_queue(const struct canvas *canvas, bool rings)
{
    size_t cells = (size_t)canvas->columns * (size_t)canvas->rows;
    if (!rings && memcmp(canvas->cells, display.shown.cells, cells * sizeof(struct cell)) == 0)
        return 0;
    output_add(display.is_synchronized ? FRAME_START : "");
    queue_changes(canvas);
    output_add(display.is_synchronized ? FRAME_END : "");
    output_add(rings ? "\a" : "");
    return output_backlog();
}

void display_send(bool asks)
{
    send_mode(asks ? QUESTION : "");
}

size_t display_ask(void)
{
    send_mode(QUESTION);
    return strlen(QUESTION);
}
