/* The questions that stop a game: their keys, and their boxes. */
#ifndef RICOTTY_UI_PLAY_QUESTION_H
#define RICOTTY_UI_PLAY_QUESTION_H

#include "ui/play/session.h"

enum answer { ANSWER_NONE, ANSWER_YES, ANSWER_NO, ANSWER_CONTINUE };

/* What the key means for the session's question. */
enum answer question_hear(struct session *session, struct key key);
void question_draw(struct session *session, const struct canvas *canvas, struct footer *footer);

#endif
