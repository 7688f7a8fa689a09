/* Small questions over the screen that asks them. An answer is given once the question has closed,
 * so it may open another; with Esc there is none. */
#ifndef RICOTTY_UI_EDIT_ASK_H
#define RICOTTY_UI_EDIT_ASK_H

#include "ui/app.h"

#define ASK_MOST_CHOICES 6

struct choice_question {
    const char *title; /* all text is copied */
    const char *about;
    const char *choices[ASK_MOST_CHOICES + 1]; /* the harmless one first, and NULL last */
    void (*answer)(void *context, struct app *app, int choice);
    void *context;
};

struct text_question {
    const char *title, *about, *text;
    /* Optional: what is wrong with it, or "". Only text with nothing wrong is an answer.
     * Both get the text trimmed. */
    struct phrase (*check)(void *context, const char *text);
    void (*answer)(void *context, struct app *app, const char *text);
    void *context;
};

void ask_choice(struct app *app, struct choice_question question);
/* Typing replaces the text that it starts with, and an arrow keeps it. */
void ask_text(struct app *app, struct text_question question);
/* Which game. The choice is its place in the app's list. */
void ask_game(struct app *app, const char *about, void (*answer)(void *, struct app *, int),
              void *context);

#endif
