/* The numbers that shape merge. */
#ifndef RICOTTY_GAMES_MERGE_TUNING_H
#define RICOTTY_GAMES_MERGE_TUNING_H

#include "data/field.h"

#define MERGE_TIERS 13
#define MERGE_DISPENSED_TIERS 5
/* Stands for the star, which merges with any sphere. */
#define MERGE_STAR (MERGE_TIERS + 1)

/* The table in tuning.c gives each one's meaning, unit and range. */
struct merge_tuning {
    struct {
        fixed speed, step, pointer_speed, widest;
        int32_t swaps;
    } launcher;
    struct {
        fixed speed, reload, buffer;
    } shot;
    struct {
        int32_t tier_1, tier_2, tier_3, tier_4, tier_5, climb;
    } dispenser;
    struct {
        fixed damping, rough_damping, brake, rest_speed, restitution, nudge;
    } table;
    struct {
        fixed radius, restitution;
    } bumper;
    struct {
        fixed reach, wait, pull;
        int32_t points;
    } merge;
    struct {
        int32_t most, star;
    } streak;
    struct {
        int32_t most;
    } chain;
    struct {
        int32_t spare_shot, room;
    } bonus;
    struct {
        int32_t first_min, first_max, max;
        fixed climb;
        int32_t points;
    } orders;
    struct {
        fixed grace, miss, hit, order;
    } line;
    struct {
        fixed time, clock;
    } match;
};

extern const struct field merge_tuning_fields[];
struct phrase merge_find_tuning_fault(const void *tuning, const void *level);

#endif
