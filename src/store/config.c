#include "store/config.h"

#include <stdlib.h>
#include <string.h>

#include "data/inifile.h"

#define CONFIG_FILE "config.ini"
#define CONFIG_FORMAT "1"

static const char *const bell_names[] = {"off", "important", "all", NULL};

static const char *const steering_names[] = {"auto", "step", "cruise", NULL};
enum { FRAME_RATE_OF_KIOSK = 1 }; /* 30, which nearly halves what a guest costs */
static const char *const frame_rate_names[] = {"60", "30", "20", "15", "10", NULL};

int config_frame_rate(const struct config *config)
{
    static const int rates[] = {60, 30, 20, 15, 10};
    return rates[config->display.frame_rate];
}

const struct field config_fields[] = {
    FIELD_WORD(struct config, play.difficulty, difficulty_names, "Applies from the next new game"),
    FIELD_WORD(struct config, display.look, look_names,
               "Blocks are finer and rounder, and need a UTF-8 terminal"),
    FIELD_WORD(struct config, display.theme, palette_names,
               "The colourblind theme never sets red against green"),
    FIELD_WORD(struct config, display.reduced_motion, field_off_on,
               "No particles, trails, shake or fades"),
    FIELD_WORD(struct config, display.high_contrast, field_off_on,
               "Numbers on the field are white on black"),
    FIELD_WORD(struct config, display.frame_rate, frame_rate_names,
               "The most frames a second; lower it on a slow link through tmux"),
    FIELD_WORD(struct config, sound.bell, bell_names, "Which events ring the terminal's bell"),
    FIELD_WORD(struct config, input.mouse, field_off_on,
               "Steer and choose with the mouse; off leaves it to select text"),
    FIELD_WORD(struct config, input.steering, steering_names,
               "A tap moves a step, or keeps going; auto suits each game"),
    FIELD_WORD(struct config, input.key_release, field_off_on,
               "Use true key releases where the terminal reports them"),
    FIELD_WORD(struct config, kiosk.watchers, field_off_on, "Other guests may watch you play"),
    {0},
};

static void config_reset(struct config *config)
{
    *config = (struct config){.play.difficulty = DIFFICULTY_NORMAL,
                              .sound.bell = BELL_IMPORTANT,
                              .kiosk.watchers = true,
                              .input = {.mouse = true, .key_release = true}};
    keymap_reset(&config->keymap);
}

static void apply_setting(void *config, const struct setting *setting, struct diagnostics *diag)
{
    if (text_equals_nocase(setting->key, "format")) {
        if (strcmp(setting->value, CONFIG_FORMAT) != 0)
            diag_error(diag, setting->value_location,
                       "this is format '%s', and this ricotty reads format " CONFIG_FORMAT,
                       text_excerpt(setting->value).text);
    } else if (text_starts_with_nocase(setting->key, "keys.")) {
        keymap_apply(&((struct config *)config)->keymap, setting, diag);
    } else {
        field_apply(config_fields, config, setting, diag);
    }
}

static void apply_source(struct config *config, struct source source, struct diagnostics *diag)
{
    inifile_parse(source, apply_setting, config, diag);
    enum action stranded = keymap_find_stranded(&config->keymap);
    if (stranded != ACTION_NONE)
        diag_warn(diag, (struct location){.file = source.name}, "no key is left for '%s'",
                  keymap_action_name(stranded));
}

void config_parse(struct config *config, struct source source, struct diagnostics *diag)
{
    config_reset(config);
    apply_source(config, source, diag);
}

void config_load(struct config *config, const struct home *home, struct diagnostics *diag)
{
    struct source source;
    config_reset(config);
    if (home->shared)
        config->display.frame_rate = FRAME_RATE_OF_KIOSK;
    if (home_read(home->config, CONFIG_FILE, SOURCE_MOST_BYTES, &source, diag) != FILE_READ)
        return;
    apply_source(config, source, diag);
    source_free(&source);
}

static void write_afresh(const struct config *config, struct buffer *text)
{
    buffer_add_text(text, "; Settings of ricotty(6).\nformat = " CONFIG_FORMAT "\n");
    field_write_ini(config_fields, config, text);
    buffer_add_text(text, "\n[keys]\n");
    for (enum action action = 0; action < ACTION_NONE; action++)
        buffer_format(text, "%s = %s\n", keymap_action_name(action),
                      keymap_setting(&config->keymap, action).text);
}

static void write_changes(const struct config *config, const struct config *old,
                          struct buffer *text)
{
    for (const struct field *field = config_fields; field->key; field++)
        if (!field_is_same(field, config, old))
            inifile_set(text, field->key, field_show(field, config).text);
    for (enum action action = 0; action < ACTION_NONE; action++) {
        struct phrase keys = keymap_setting(&config->keymap, action);
        if (strcmp(keys.text, keymap_setting(&old->keymap, action).text) != 0)
            inifile_set(text, text_format("keys.%s", keymap_action_name(action)).text, keys.text);
    }
}

void config_save(const struct config *config, const struct config *old, const struct home *home,
                 struct diagnostics *diag)
{
    unsigned errors = diag->errors;
    struct buffer text = {0};
    struct source source;
    if (home_read(home->config, CONFIG_FILE, SOURCE_MOST_BYTES, &source, diag) == FILE_READ) {
        struct config checked;
        config_parse(&checked, source, diag);
        char *decoded = diag->errors == errors ? source_decode(source, diag) : NULL;
        buffer_add_text(&text, decoded ? decoded : "");
        write_changes(config, old, &text);
        free(decoded);
        source_free(&source);
    } else {
        write_afresh(config, &text);
    }
    if (diag->errors == errors)
        home_write(home->config, CONFIG_FILE, &text, diag);
    buffer_free(&text);
}
