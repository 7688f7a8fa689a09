#include "term/display.h"

#include <curses.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/memory.h"
#include "game/colour.h"

/* Motion in SGR form, which ncurses cannot be made to ask for. */
#define MOUSE_ON "\033[?1003h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1003l"
#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"

/* A bound on memory, whatever size a terminal claims. */
#define LARGEST_SIDE 1000
#define PALETTE 256

static struct {
    SCREEN *screen;
    struct termios found;
    bool is_entered, has_mouse;
    bool takes_modes; /* it understands, or safely ignores, xterm's private modes */
    int colours;      /* 256, 8 or 0 */
    short *pairs;     /* for each paper and ink; 0 until it is first used */
    short pair_count;
    struct canvas shown;
    struct phrase farewell; /* what terminfo needs to undo all that ncurses does */
} display;

static void send(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t sent = write(STDOUT_FILENO, text, left);
        if (sent < 0 && errno != EINTR)
            return;
        text += sent > 0 ? sent : 0;
        left -= sent > 0 ? (size_t)sent : 0;
    }
}

static void send_mode(const char *text)
{
    if (display.takes_modes)
        send(text);
}

/* "" if the terminal lacks it. Delays such as "$<2>" are cut off. */
static struct phrase capability(const char *name)
{
    const char *text = tigetstr(name);
    if (!text || (intptr_t)text == -1)
        return (struct phrase){""};
    return text_format("%.*s", (int)strcspn(text, "$"), text);
}

static bool start_curses(struct diagnostics *diag)
{
    struct place place = {.file = "ricotty"};
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        tcgetattr(STDIN_FILENO, &display.found)) {
        diag_error(diag, place, "this needs a terminal for input and output; over SSH, use ssh -t");
        return false;
    }
    /* An exported size would pin the window at it for good. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    /* A terminal too new for this machine's terminfo is one that copies xterm. */
    display.screen = newterm(NULL, stdout, stdin);
    if (!display.screen)
        display.screen = newterm("xterm-256color", stdout, stdin);
    if (display.screen && *capability("cup").text)
        return true;
    if (display.screen) {
        endwin();
        delscreen(display.screen);
    }
    const char *name = getenv("TERM");
    diag_error(diag, place, "the terminal '%s' cannot move its cursor; set TERM to one that can",
               name ? name : "");
    return false;
}

static void start_colours(void)
{
    const char *refusal = getenv("NO_COLOR");
    if ((refusal && *refusal) || !has_colors() || start_color() == ERR || COLORS < 8)
        return;
    use_default_colors();
    /* Terminals disagree on the colour of the gap that a deleted character leaves. */
    idcok(stdscr, FALSE);
    /* Direct-colour terminals claim millions, and keep the palette only for the first eight. */
    display.colours = COLORS == PALETTE ? PALETTE : 8;
    display.pairs = memory_zeroed((size_t)PALETTE * PALETTE, sizeof *display.pairs);
}

bool display_open(struct diagnostics *diag)
{
    if (!start_curses(diag))
        return false;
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
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    display.takes_modes = text_starts_with(capability("cup").text, "\033[");
    display.farewell = text_format("%s%s%s", capability("sgr0").text, capability("cnorm").text,
                                   capability("rmcup").text);
    /* Until it has been suspended once, ncurses writes each cursor move on its own. */
    endwin();
    display_enter();
    return true;
}

void display_enter(void)
{
    display.is_entered = true;
    refresh();
    curs_set(0);
    display_resize();
    send_mode(PASTE_MARKS_ON);
}

void display_leave(void)
{
    display_use_mouse(false);
    send_mode(PASTE_MARKS_OFF);
    curs_set(1);
    endwin();
    /* Mouse reports that are already on their way would land in the shell. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    display.is_entered = false;
}

void display_rescue(void)
{
    if (!display.is_entered)
        return;
    send_mode(MOUSE_OFF PASTE_MARKS_OFF);
    send(display.farewell.text);
    tcsetattr(STDIN_FILENO, TCSANOW, &display.found);
}

void display_close(void)
{
    display_leave();
    delscreen(display.screen);
    canvas_free(&display.shown);
    free(display.pairs);
    memset(&display, 0, sizeof display);
}

void display_resize(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(int_min(size.ws_row, LARGEST_SIDE), int_min(size.ws_col, LARGEST_SIDE));
    canvas_free(&display.shown);
    display.shown = canvas_new((struct extent){COLS, LINES});
    /* What a terminal does with its cells on a resize is anyone's guess. */
    clearok(curscr, TRUE);
}

struct extent display_size(void)
{
    return (struct extent){display.shown.columns, display.shown.rows};
}

void display_use_mouse(bool is_wanted)
{
    if (is_wanted != display.has_mouse)
        send_mode(is_wanted ? MOUSE_ON : MOUSE_OFF);
    display.has_mouse = is_wanted;
}

static short pair_of(struct cell cell)
{
    short ink = cell.ink;
    short paper = cell.paper;
    if (display.colours < PALETTE) {
        struct basic_pair basic = colour_to_basic(cell.ink, cell.paper);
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
    /* With 8 colours, bold black comes out grey. */
    if (display.colours == 8 && colour_to_basic(cell.ink, cell.paper).ink == BASIC_BLACK)
        attributes = A_NORMAL;
    wattr_set(stdscr, attributes, (short)(display.colours ? pair_of(cell) : 0), NULL);
    mvaddch(row, column, (chtype)cell.glyph);
}

void display_show(const struct canvas *canvas)
{
    bool is_changed = false;
    for (int row = 0; row < canvas->rows; row++) {
        const struct cell *wanted = canvas_at(canvas, 0, row);
        struct cell *shown = canvas_at(&display.shown, 0, row);
        if (memcmp(wanted, shown, (size_t)canvas->columns * sizeof *shown) == 0)
            continue;
        for (int column = 0; column < canvas->columns; column++) {
            if (memcmp(&wanted[column], &shown[column], sizeof *shown) != 0)
                put_cell(column, row, wanted[column]);
            shown[column] = wanted[column];
        }
        is_changed = true;
    }
    if (is_changed)
        refresh();
}

void display_ring(void)
{
    send("\a");
}
