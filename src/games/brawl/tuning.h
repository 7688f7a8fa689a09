/* The numbers that shape brawl. Those of each fighter and move are in the cast. */
#ifndef RICOTTY_GAMES_BRAWL_TUNING_H
#define RICOTTY_GAMES_BRAWL_TUNING_H

#include "data/field.h"
#include "games/brawl/art.h"

/* The table in tuning.c gives each one's meaning, unit and range. */
struct brawl_tuning {
    struct {
        char id[CAST_ID_SIZE];
        int32_t lives, buffer, chain, safe, rising_safe, double_tap, extra_life, pays_first;
    } hero;
    struct {
        int32_t attackers, extra, cooldown;
        fixed damage, fury, spacing;
    } crowd;
    struct {
        int32_t stun;
        fixed push;
        int32_t points, most_stuns, juggles;
    } hit;
    struct {
        int32_t falling, lying, rising, speed;
    } knockdown;
    struct {
        int32_t reach, hold, throw_speed, distance, shove, struggle;
    } grab;
    struct {
        int32_t width, margin, boss_margin;
    } camera;
    struct {
        int32_t pit;
        fixed enemies;
    } hazard;
    struct {
        int32_t window, step, most;
    } combo;
    struct {
        int32_t time, health, variety;
    } bonus;
    struct {
        int32_t wave;
    } survival;
    struct {
        char id[CAST_ID_SIZE];
        int32_t wait, lift, health;
    } partner;
};

extern const struct field brawl_tuning_fields[];

#endif
