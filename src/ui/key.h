/* One thing that the player did at the terminal. */
#ifndef RICOTTY_UI_KEY_H
#define RICOTTY_UI_KEY_H

#include "store/keymap.h"

enum key_kind {
    KEY_PRESS,   /* `code` is set; a repeat is one more press */
    KEY_RELEASE, /* of a press that promised one */
    KEY_BLUR,    /* the terminal lost the focus */
    KEY_MOTION,  /* the mouse moved to `column` and `row` */
    KEY_CLICK,   /* and `button` went down there */
};

enum mouse_button { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };

struct key {
    enum key_kind kind;
    int code;   /* a character or an `enum key_code`; KEY_CODE_NONE for the mouse */
    int native; /* if it types outside ASCII, that character; `code` may then be a Latin stand-in */
    int column, row; /* from 0 */
    enum mouse_button button;
    bool is_dragged;               /* a motion, with `button` held */
    bool will_be_released;         /* known only where the terminal reports releases */
    enum action action;            /* what it is bound to; the app fills this in */
    enum action cheat_mode_action; /* and this, which applies while cheats are on */
};

#endif
