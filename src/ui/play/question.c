#include "ui/play/question.h"

#include "ui/widgets/footer.h"
#include "ui/widgets/widgets.h"

/* The harmless one comes first, so that a hasty Enter loses nothing. */
static const struct {
    const char *label, *key;
    enum answer answer;
} replace_lines[] = {
    {"Continue the saved run", "", ANSWER_CONTINUE},
    {"New game, which replaces it", "y", ANSWER_YES},
    {"Back", "n", ANSWER_NO},
};

static enum answer hear_yes_or_no(struct key key)
{
    if (key.code == 'y' || key.code == 'Y')
        return ANSWER_YES;
    return key.code == 'n' || key.code == 'N' || key_is_back(key) ? ANSWER_NO : ANSWER_NONE;
}

enum answer question_hear(struct session *session, struct key key)
{
    enum answer answer = hear_yes_or_no(key);
    if (session->question == QUESTION_TAKEN)
        return key.code == KEY_CODE_ENTER   ? ANSWER_YES
               : key.action == ACTION_LEAVE ? ANSWER_NO
                                            : ANSWER_NONE;
    if (answer != ANSWER_NONE)
        return answer;
    if (session->question == QUESTION_REPLACE)
        return menu_key(&session->question_menu, COUNT_OF(replace_lines), key) == MENU_CHOSEN
                   ? replace_lines[session->question_menu.selected].answer
                   : ANSWER_NONE;

    /* The same key again is a yes, unless it is the one that players hold down. */
    if (key.code == KEY_CODE_ENTER ||
        (key.action == session->asked_for && key.action != ACTION_REWIND))
        return ANSWER_YES;
    return key.action == ACTION_PAUSE ? ANSWER_NO : ANSWER_NONE;
}

static void draw_cost(const struct session *session, const struct canvas *canvas,
                      struct footer *footer)
{
    const char *title = "Turn on cheat mode?";
    const char *cost = "The score goes to 0, and the rest of this run is not ranked.";
    if (session->asked_for == ACTION_RETRY) {
        title = "Retry this level?";
        cost = "This run ends here, and a new one starts with a score of 0.";
    } else if (session->asked_for == ACTION_REWIND || session->asked_for == ACTION_C) {
        const char *take_back = session->run.game->words.take_back;
        title = session->asked_for == ACTION_C ? "Ask the bot?" : take_back ? take_back : "Rewind?";
        cost = "The rest of this run is not ranked.";
    }
    struct canvas box =
        widget_dialog(canvas, session->playfield.view.field, (struct extent){36, 5}, title);
    canvas_paragraph(&box, 1, cost, STYLE_TEXT);
    canvas_text_centred(&box, 4, "y: yes     n: no", STYLE_KEY);
    footer_add(footer, "y", "yes");
    footer_add(footer, "n", "no");
}

static struct menu_item list_replace_line(const void *context, int index)
{
    (void)context;
    return (struct menu_item){.label = text_format("%s", replace_lines[index].label),
                              text_format("%s", replace_lines[index].key)};
}

static void draw_replace(struct session *session, const struct canvas *canvas,
                         struct footer *footer)
{
    enum { ABOUT_ROWS = 4, LINES = COUNT_OF(replace_lines) };
    struct canvas box =
        widget_dialog(canvas, session->playfield.view.field,
                      (struct extent){40, ABOUT_ROWS + LINES + 1}, "Replace your saved run?");
    canvas_paragraph(&box, 1, session->about_saved.text, STYLE_TEXT);
    struct canvas list = canvas_part(&box, (struct rect){0, ABOUT_ROWS, box.columns, LINES});
    menu_draw(&session->question_menu, LINES, list_replace_line, NULL, &list);
    footer_add_menu_keys(footer);
    footer_add(footer, "y", "new game");
    footer_add(footer, "n", "back");
}

static void draw_taken(const struct session *session, const struct canvas *canvas,
                       struct footer *footer)
{
    struct canvas box = widget_dialog(canvas, session->playfield.view.field, (struct extent){36, 5},
                                      "Continued elsewhere");
    canvas_paragraph(&box, 1, "This run was continued in another window, so it cannot go on here.",
                     STYLE_TEXT);
    canvas_text_centred(&box, 4, "Enter: new game", STYLE_KEY);
    footer_add(footer, "Enter", "new game");
    footer_add_action(footer, ACTION_LEAVE, "leave");
}

void question_draw(struct session *session, const struct canvas *canvas, struct footer *footer)
{
    if (session->question == QUESTION_COST)
        draw_cost(session, canvas, footer);
    else if (session->question == QUESTION_REPLACE)
        draw_replace(session, canvas, footer);
    else
        draw_taken(session, canvas, footer);
}
