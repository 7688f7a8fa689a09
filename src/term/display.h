/* The terminal's screen, through ncurses, which is used for output only. There is one display. */
#ifndef RICOTTY_TERM_DISPLAY_H
#define RICOTTY_TERM_DISPLAY_H

#include "base/diag.h"
#include "draw/canvas.h"

/* Takes over the terminal, or reports why it cannot be used. */
bool display_open(struct diagnostics *diag);

/* Gives the terminal back as it was found. */
void display_close(void);

/* The same for a while, as for a suspend, and back again. */
void display_leave(void);
void display_enter(void);

/* As much of display_leave() as is safe in the handler of a fatal signal. */
void display_rescue(void);

/* In place of display_close() when the terminal takes no output: restores what needs none. */
void display_abandon(void);

/* Learns the window's size again, and makes the next frame a whole one. Of a huge window, only the
 * top left is used. */
void display_resize(void);
struct extent display_size(void);
/* Whether it can show that look. */
bool display_has_blocks(void);

void display_use_mouse(bool is_wanted);

/* Asks for every press and release, by the kitty keyboard protocol, and for what was granted. */
void display_use_key_flags(bool is_wanted);
bool display_has_key_flags(void);

/* From now on, frames are shown all at once. */
void display_synchronize(void);

/* Turns off all that makes the terminal send reports, and may ask one last question. */
void display_end_reports(bool asks);

/* Queues the cells that changed, and the bell if it is wanted. Returns the frame's bytes, or 0 for
 * none. The canvas is a whole one, of the display's size. */
size_t display_queue(const struct canvas *canvas, bool rings);
/* Sends that frame, with the pacer's question if it is wanted. */
void display_send(bool asks);
/* Sends the question alone, and returns its bytes. */
size_t display_ask(void);

#endif
