#include "draw/theme.h"

#include <string.h>

#include "base/number.h"
#include "data/field.h"

static const char *const shared_names[STYLE_FIRST_OF_GAME] = {
    "background", "text",   "quiet",  "heading", "value",  "key",    "selected", "frame",
    "good",       "danger", "badge",  "life",    "gauge",  "star",   "points",   "debris",
    "spark",      "shape",  "bronze", "silver",  "gold",   "author", "logo_1",   "logo_2",
    "logo_3",     "logo_4", "logo_5", "seat_1",  "seat_2",
};

#define WORLD_SECTION "world."

static const char *const sections[] = {"glyph.", "colour.", "color.", NULL};

static const char *const pattern_names[] = {"stars", "none",  "rain",  "grid", "comb",   "leaves",
                                            "grass", "waves", "hills", "city", "embers", NULL};
static const struct field pattern_field = {"backdrop.pattern", offsetof(struct theme, backdrop),
                                           FIELD_TYPE_WORD, .words = pattern_names};

static const char *const colour_names[] = {"black", "red",   "green",  "yellow", "blue", "magenta",
                                           "cyan",  "white", "orange", "grey",   "gray", NULL};
static const uint8_t colour_values[] = {16, 196, 46, 226, 33, 201, 51, 231, 208, 244, 244};

/* In the order of the bits of `enum emphasis`. */
static const char *const emphasis_names[] = {"bold", "dim", "solid", NULL};

static const char *style_name(const struct theme *theme, unsigned style)
{
    if (style < STYLE_FIRST_OF_GAME)
        return shared_names[style];
    return theme->name_of_game_style ? theme->name_of_game_style(style) : NULL;
}

static const char *section_of(const char *key)
{
    for (const char *const *section = sections; *section; section++)
        if (text_starts_with_nocase(key, *section))
            return *section;
    return NULL;
}

static bool is_plain_key(const char *key)
{
    return section_of(key) || text_starts_with_nocase(key, "backdrop.");
}

/* "colour.wall" of "world.Old Town.colour.wall". Any other key is given back whole. */
static const char *key_within_world(const char *key)
{
    if (text_starts_with_nocase(key, WORLD_SECTION))
        for (const char *dot = key + strlen(WORLD_SECTION); (dot = strchr(dot, '.'));)
            if (is_plain_key(++dot))
                return dot;
    return key;
}

bool theme_owns_key(const char *key)
{
    return is_plain_key(key_within_world(key));
}

bool theme_is_colour_key(const char *key)
{
    const char *section = section_of(key_within_world(key));
    return section && section != sections[0];
}

void theme_suggest(const struct theme *theme, struct suggestion *suggestion)
{
    const char *name;
    suggestion_offer(suggestion, pattern_field.key);
    for (const char *const *section = sections; *section; section++)
        for (unsigned style = 0; (name = style_name(theme, style)); style++)
            suggestion_offer(suggestion, text_format("%s%s", *section, name).text);
}

bool theme_nearly_owns_key(const struct theme *theme, const char *key)
{
    if (theme_owns_key(key))
        return true;
    struct suggestion suggestion = {.typed = key};
    theme_suggest(theme, &suggestion);
    return strchr(key, '.') && suggestion.distance <= 2;
}

static bool parse_colour(const char *word, uint8_t *colour)
{
    if (!word)
        return false;
    int named = text_index_nocase(colour_names, word);
    int32_t number = named >= 0 ? colour_values[named] : 0;
    if (named < 0 && number_parse_int(word, 0, UINT8_MAX, &number) != NUMBER_OK)
        return false;
    *colour = (uint8_t)number;
    return true;
}

static bool parse_paint(const char *text, struct paint *paint)
{
    struct phrase words = text_format("%s", text);
    char *rest = words.text;
    if (strlen(rest) != strlen(text) || !parse_colour(text_next_word(&rest), &paint->ink))
        return false;
    for (const char *word; (word = text_next_word(&rest));) {
        int emphasis = text_index_nocase(emphasis_names, word);
        if (emphasis >= 0)
            paint->emphasis |= (uint8_t)(1U << emphasis);
        else if (text_equals_nocase(word, "on") &&
                 parse_colour(text_next_word(&rest), &paint->paper))
            paint->has_paper = true;
        else
            return false;
    }
    return true;
}

static void set_paint(struct appearance *look, const struct setting *setting,
                      struct diagnostics *diag)
{
    struct paint paint = {0};
    if (parse_paint(setting->value, &paint))
        look->paint = paint;
    else
        diag_error(diag, setting->value_location,
                   "'%s' is not a colour; write INK [on PAPER] [bold] [dim] [solid], where a "
                   "colour is 0 to 255, black, red, green, yellow, blue, magenta, cyan, white, "
                   "orange or grey",
                   text_excerpt(setting->value).text);
}

static void set_glyphs(struct appearance *look, const struct setting *setting,
                       struct diagnostics *diag)
{
    size_t size = 0;
    while (setting->value[size] >= ' ' && setting->value[size] <= '~')
        size++;
    if (setting->value[size] || size == 0 || size > THEME_MOST_GLYPHS)
        diag_error(diag, setting->value_location, "%s takes 1 to %d printable ASCII characters",
                   setting->key, THEME_MOST_GLYPHS);
    else
        memcpy(look->glyphs, setting->value, size + 1);
}

int theme_find(const struct theme *theme, const char *name)
{
    const char *known;
    for (unsigned style = 0; (known = style_name(theme, style)); style++)
        if (text_equals_nocase(name, known))
            return (int)style;
    return -1;
}

static void apply_plain(struct theme *theme, const struct setting *setting,
                        struct diagnostics *diag)
{
    const char *section = section_of(setting->key);
    int style = section ? theme_find(theme, setting->key + strlen(section)) : -1;
    if (text_equals_nocase(setting->key, pattern_field.key)) {
        field_store(&pattern_field, setting->value, setting->value_location, theme, diag);
    } else if (text_starts_with_nocase(setting->key, WORLD_SECTION)) {
        diag_error(diag, setting->key_location,
                   "in [world.NAME], keys start with 'colour.', 'glyph.' or 'backdrop.'");
    } else if (!theme_nearly_owns_key(theme, setting->key)) {
        diag_error(diag, setting->key_location,
                   "'%s' is in neither [colour] nor [glyph]; is this tuning rather than a theme?",
                   text_excerpt(setting->key).text);
    } else if (style < 0) {
        struct suggestion suggestion = {.typed = setting->key};
        theme_suggest(theme, &suggestion);
        diag_unknown(diag, setting->key_location, "key", &suggestion);
    } else if (section == sections[0]) {
        set_glyphs(&theme->styles[style], setting, diag);
    } else {
        set_paint(&theme->styles[style], setting, diag);
    }
}

void theme_apply(void *theme, const struct setting *setting, struct diagnostics *diag)
{
    struct setting plain = *setting;
    plain.key = key_within_world(setting->key);
    struct phrase own =
        text_format(WORLD_SECTION "%s.%s", ((struct theme *)theme)->world, plain.key);
    if (plain.key == setting->key || text_equals_nocase(setting->key, own.text)) {
        apply_plain(theme, &plain, diag);
    } else {
        struct theme unused = *(struct theme *)theme; /* another world's is still checked */
        apply_plain(&unused, &plain, diag);
    }
}

char theme_glyph(const struct theme *theme, unsigned style, unsigned index)
{
    const char *glyphs = theme->styles[style].glyphs;
    return (char)(*glyphs ? glyphs[index % strlen(glyphs)] : ' ');
}
