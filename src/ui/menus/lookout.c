#include "ui/menus/lookout.h"

#define LOOK_GAP 1000 /* milliseconds */

bool lookout_look(struct lookout *lookout, const struct app *app)
{
    struct offers before = lookout->offers;
    offers_list(&lookout->offers, app->store->home, app->games, app->store->player);
    lookout->next_look = app->now + LOOK_GAP;
    bool is_changed = before.count != lookout->offers.count;
    for (int i = 0; i < before.count && !is_changed; i++)
        is_changed =
            !text_equals(before.items[i].door.text, lookout->offers.items[i].door.text) ||
            !text_equals(before.items[i].awaited.name, lookout->offers.items[i].awaited.name);
    return is_changed;
}

void lookout_prepare(const struct lookout *lookout, const struct app *app,
                     const struct screen *screen, struct waits *waits)
{
    if (app_is_on_top(app, screen))
        waits_add_deadline(waits, lookout->next_look);
}

bool lookout_is_due(const struct lookout *lookout, const struct app *app,
                    const struct screen *screen)
{
    return app_is_on_top(app, screen) && app->now >= lookout->next_look;
}

struct phrase lookout_label(const struct offer *offer)
{
    return text_format("%s %s", *offer->awaited.name ? "Rejoin" : "Join", offer->host.name);
}

struct phrase lookout_describe(const struct offer *offer)
{
    if (!offer->is_of_this_edition)
        return text_format("%s is waiting in another version of ricotty.", offer->host.name);
    return text_format("%s is waiting for %s in %s: %s, on %s.", offer->host.name,
                       *offer->awaited.name ? "you" : "a second player", offer->game->name,
                       offer->course, difficulty_names[offer->difficulty]);
}
