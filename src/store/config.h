/* A player's settings and keys, kept in config.ini. */
#ifndef RICOTTY_STORE_CONFIG_H
#define RICOTTY_STORE_CONFIG_H

#include "run/level.h"
#include "store/home.h"
#include "store/keymap.h"

enum bell { BELL_OFF, BELL_IMPORTANT, BELL_ALL };

enum steering_choice { STEERING_AS_SUITS, STEERING_ALWAYS_STEP, STEERING_ALWAYS_CRUISE };

struct config {
    struct {
        enum difficulty difficulty;
    } play;
    struct {
        enum look look;
        enum palette theme;
        int32_t reduced_motion, high_contrast;
        int32_t frame_rate; /* an index into a list: see config_frame_rate() */
    } display;
    struct {
        enum bell bell;
    } sound;
    struct {
        int32_t mouse, key_release;
        enum steering_choice steering;
    } input;
    struct {
        int32_t watchers;
    } kiosk;
    struct keymap keymap;
};

/* All but the keys. The last, CONFIG_WATCHERS, matters only in a kiosk. */
#define CONFIG_WATCHERS "kiosk.watchers"
extern const struct field config_fields[];

/* The most frames a second. */
int config_frame_rate(const struct config *config);

/* Reads what it can over the defaults, and reports the rest. */
void config_parse(struct config *config, struct source source, struct diagnostics *diag);
void config_load(struct config *config, const struct home *home, struct diagnostics *diag);

/* Writes what differs between `old` and `config` into the file, and keeps its other lines and its
 * comments. A damaged or newer file is reported and left alone. */
void config_save(const struct config *config, const struct config *old, const struct home *home,
                 struct diagnostics *diag);

#endif
