#include "kiosk/visits.h"

#include <poll.h>
#include <stdlib.h>

#include "base/memory.h"
#include "data/words.h"
#include "store/lock.h"

#define NONE "-"
#define LOOK_GAP 50 /* milliseconds */

/* The first four words are the same in every edition. */
struct buffer visit_show(const struct visit *visit)
{
    struct buffer notice = {0};
    buffer_format(&notice, WIRE_EDITION " %s %d %s %d %s %s", *visit->name ? visit->name : NONE,
                  visit->process, visit->since.text, visit->watchers,
                  *visit->game.text ? visit->game.text : NONE, visit->doing);
    return notice;
}

bool visit_read(struct visit *visit, char *notice)
{
    struct diagnostics unwanted = {0};
    struct words words = words_of(notice, (struct location){.file = ""}, &unwanted);
    *visit = (struct visit){.edition = wire_word(words_next(&words, "the edition"))};
    const char *name = words_next(&words, "a name");
    if (home_is_player_name(name))
        field_fit_text(visit->name, sizeof visit->name, name);
    visit->process = words_int(&words, "the process", 0, INT32_MAX);
    visit->since = wire_word(words_next(&words, "the time"));
    if (visit_is_of_this_edition(visit)) {
        visit->watchers = words_int(&words, "the watchers", WIRE_NO_WATCHERS, WIRE_MOST_WATCHERS);
        visit->game = wire_word(words_next(&words, "the game"));
        field_fit_text(visit->doing, sizeof visit->doing, text_trim((char *)words_rest(&words)));
    }
    diag_free(&unwanted);
    return !words.has_failed;
}

static void add_visit(void *context, struct door_name door, char *notice)
{
    struct visits *visits = context;
    struct visit visit;
    if (!visit_read(&visit, notice))
        return;
    visit.door = door;
    visits->items =
        memory_reserve(visits->items, &visits->capacity, visits->count + 1, sizeof visit);
    visits->items[visits->count++] = visit;
}

void visits_list(struct visits *visits, const char *folder)
{
    visits->count = 0;
    door_visit(folder, VISITS_FOLDER, add_visit, visits);
}

void visits_free(struct visits *visits)
{
    free(visits->items);
    *visits = (struct visits){0};
}

size_t visits_count_of(const struct visits *visits, const char *name)
{
    size_t count = 0;
    for (size_t i = 0; i < visits->count; i++)
        count += text_equals(visits->items[i].name, name);
    return count;
}

static bool has_door(const struct visits *visits, struct door_name door)
{
    for (size_t i = 0; i < visits->count; i++)
        if (text_equals(visits->items[i].door.text, door.text))
            return true;
    return false;
}

size_t visits_dismiss(const char *folder, const char *name, struct diagnostics *diag)
{
    struct visits asked = {0};
    struct visits left = {0};
    visits_list(&asked, folder);
    for (size_t i = 0; i < asked.count; i++) {
        if (!text_equals(asked.items[i].name, name))
            continue;
        struct peer session = door_knock(folder, VISITS_FOLDER, asked.items[i].door, 0);
        peer_close_with(&session, FAREWELL_DISMISSED);
    }
    size_t ended = 0;
    int patience = LOCK_LONG_WAIT;
    for (const struct visit *each = asked.items; each < asked.items + asked.count; each++) {
        if (!text_equals(each->name, name))
            continue;
        for (visits_list(&left, folder); has_door(&left, each->door) && patience > 0;
             visits_list(&left, folder)) {
            poll(NULL, 0, LOOK_GAP);
            patience -= LOOK_GAP;
        }
        ended += !has_door(&left, each->door);
        if (has_door(&left, each->door))
            diag_error(diag, (struct location){.file = "ricotty"},
                       "a session of %s does not answer; end it with: kill -KILL %d", name,
                       each->process);
    }
    visits_free(&asked);
    visits_free(&left);
    return ended;
}
