#include "data/setting.h"

void setting_warn_of_quotes(const struct setting *setting, struct diagnostics *diag)
{
    const char *next = setting->value;
    char first = text_to_ascii(*next ? text_next_character(&next) : 0);
    char last = 0;
    while (*next)
        last = text_to_ascii(text_next_character(&next));
    bool is_quote = first == '\'' || (first == '"' && *setting->value != '"');
    if (is_quote && last == first && text_width(setting->value) > 2)
        diag_warn(diag, setting->value_location,
                  "the quotes of %s are part of the value; only a plain '\"' is taken off",
                  text_excerpt(setting->value).text);
}
