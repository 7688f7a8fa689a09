#include "peer/offers.h"

#include <inttypes.h>
#include <string.h>

#include "data/words.h"

#define ANYBODY "*"
/* No player's name in a kiosk has this mark. */
#define SECOND_SELF "#2"

/* The first three words are the same in every edition. */
struct phrase offer_show(const struct offer *offer)
{
    return text_format(
        WIRE_EDITION " %s %s %s %s %016" PRIx64 " %016" PRIx64 " %s", offer->host.name,
        offer->game->name, *offer->awaited.name ? offer->awaited.name : ANYBODY,
        difficulty_names[offer->difficulty], offer->game_id, offer->course_edition, offer->course);
}

static void read_terms(struct offer *offer, struct words *words)
{
    const char *awaited = words_next(words, "a name");
    if (!text_equals(awaited, ANYBODY))
        offer->awaited = sitter_of(awaited, false);
    offer->difficulty = (enum difficulty)words_choice(words, "the difficulty", difficulty_names);
    offer->game_id = words_u64(words, "a run's name", 16);
    offer->course_edition = words_u64(words, "a hash", 16);
    field_fit_text(offer->course, sizeof offer->course, words_rest(words));
}

bool offer_read(struct offer *offer, game_list games, char *notice)
{
    struct diagnostics unwanted = {0};
    struct words words = words_of(notice, (struct location){.file = ""}, &unwanted);
    *offer = (struct offer){.is_of_this_edition =
                                text_equals(words_next(&words, "the edition"), WIRE_EDITION)};
    offer->host = sitter_of(words_next(&words, "a name"), false);
    offer->game = game_find(games, words_next(&words, "the game"));
    if (offer->is_of_this_edition)
        read_terms(offer, &words);
    diag_free(&unwanted);
    return !words.has_failed && offer->game && offer->game->for_two;
}

struct sitter offer_name_caller(const struct offer *offer, struct sitter caller)
{
    if (!text_equals(caller.name, offer->host.name))
        return caller;
    int room = SCENE_NAME_COLUMNS - (int)strlen(SECOND_SELF);
    return sitter_of(text_format("%.*s" SECOND_SELF, room, caller.name).text, false);
}

bool offer_admits(const struct offer *offer, struct sitter caller)
{
    return !*offer->awaited.name ||
           text_equals(offer_name_caller(offer, caller).name, offer->awaited.name);
}

struct search_for_offers {
    struct offers *offers;
    game_list games;
    struct sitter caller;
};

static void add_offer(void *context, struct door_name door, char *notice)
{
    const struct search_for_offers *search = context;
    struct offers *offers = search->offers;
    struct offer offer;
    if (!offer_read(&offer, search->games, notice) || !offer_admits(&offer, search->caller))
        return;
    offer.door = door;
    int place = *offer.awaited.name ? 0 : offers->count;
    if (place == OFFERS_MOST)
        return;
    offers->count = int_min(offers->count + 1, OFFERS_MOST);
    memmove(&offers->items[place + 1], &offers->items[place],
            (size_t)(offers->count - place - 1) * sizeof offer);
    offers->items[place] = offer;
}

void offers_list(struct offers *offers, const struct home *home, game_list games,
                 const char *player)
{
    offers->count = 0;
    door_visit(home_of_scores(home), OFFERS_FOLDER, add_offer,
               &(struct search_for_offers){offers, games, sitter_of(player, false)});
}
