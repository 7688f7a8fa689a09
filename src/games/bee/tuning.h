/* The numbers that shape bee, and the player's choice of upgrades. */
#ifndef RICOTTY_GAMES_BEE_TUNING_H
#define RICOTTY_GAMES_BEE_TUNING_H

#include "rules/game.h"

#define BEE_MOST_SPEED FIXED(40)
#define BEE_MOST_SETBACK 15 /* tiles */

enum upgrade {
    UPGRADE_NONE,
    UPGRADE_DOUBLE_SPEED,
    UPGRADE_SHRINK,
    UPGRADE_SLOW_ENEMIES,
    UPGRADE_TELEPORT
};

/* The table in tuning.c gives each one's meaning, unit and range. */
struct bee_tuning {
    struct {
        fixed pace;
    } game;
    struct {
        fixed speed, radius, pointer_reach;
    } bee;
    struct {
        int32_t deadly;
    } wall;
    struct {
        fixed speed, radius, period, turn, life, range, nearest, spread;
        int32_t salvo, staggered, wrecks;
    } missile;
    struct {
        fixed range, gap, speed, radius;
        int32_t count, bounces;
    } nest;
    struct {
        fixed period, share, turn, reach;
    } beam;
    struct {
        fixed speed;
    } wind;
    struct {
        int32_t health;
        fixed period, sway;
    } queen;
    struct {
        fixed speed, period, length, width;
    } laser;
    struct {
        enum upgrade primary, secondary;
        fixed double_speed, shrink, slow_enemies;
    } upgrades;
    struct {
        fixed distance, cooldown, range;
    } teleport;
    struct {
        int32_t double_speed, shrink, slow_enemies, teleport;
    } price;
    struct {
        fixed double_speed, shrink, slow_enemies, teleport;
    } allowance;
    struct {
        fixed pace, silver, bronze;
    } medal;
    struct {
        int32_t start, most;
    } lives;
    struct {
        int32_t flower, pollen, second;
    } score;
    struct {
        int32_t setback;
        fixed daze, shield;
    } crash;
    struct {
        fixed dash, dash_time, slipstream, limit;
    } race;
};

/* In the order of `enum upgrade`, and ended by NULL. */
extern const char *const bee_upgrade_names[];

extern const struct field bee_tuning_fields[];
struct option_text bee_list_option(const void *level, const void *tuning, int index);

#endif
