/* The numbers that shape bricks. The table in tuning.c gives each one's meaning, unit and range;
 * levels/bricks/classic/tuning.ini gives its value. */
#ifndef RICOTTY_GAMES_BRICKS_TUNING_H
#define RICOTTY_GAMES_BRICKS_TUNING_H

#include "data/field.h"

#define BRICKS_MOST_DROPS 16

enum life_rule { LIFE_LOST_ON_LAST, LIFE_LOST_ON_MAIN };

struct bricks_tuning {
    struct {
        fixed speed, speed_gain, speed_cap, top_speed, drag, radius;
        fixed small, small_pace, large, large_pace;
        fixed restitution, friction, linear_damping, angular_damping;
    } ball;
    struct {
        fixed step, pointer_speed, small, large, size_time, narrowing;
        fixed restitution, friction, linear_damping, angular_damping;
        int32_t landing_mark, one_way;
    } paddle;
    struct {
        fixed width, thickness, speed, serve_angle, aim_angle, grip;
    } rail;
    struct {
        fixed width, thickness, speed, step, tilt_step, tilt_rate, shove, cruise;
        int32_t aims;
        fixed smash_time;
    } free;
    struct {
        fixed low, medium, high, random_up, random_down, random_side;
    } gravity;
    struct {
        fixed speed, chase;
    } skull;
    struct {
        fixed delay, speed, angle;
    } merkaba;
    struct {
        fixed reach, fuse;
    } bomb;
    struct {
        fixed speed;
    } push;
    struct {
        fixed time, ball, paddle;
    } hourglass;
    struct {
        fixed slowest, fastest;
    } phone;
    struct {
        fixed pull, range;
    } magnet;
    struct {
        fixed restitution, friction;
    } brick, wall;
    struct {
        int32_t fewest, most;
        fixed speed, slow, slow_time, every;
    } drops;
    struct {
        int32_t wide, slow, triple, laser, fire, catch, floor, coin, life, narrow, rush;
    } deal;
    struct {
        fixed laser_time, laser_gap, fire_time, catch_time, floor_time, rush_time, rush;
        int32_t coin;
    } powers;
    struct {
        fixed gain, most;
    } rally;
    struct {
        fixed time;
        int32_t step, most;
    } combo;
    struct {
        int32_t bricks;
        fixed gap, drought;
    } lightning;
    struct {
        fixed time;
    } heal;
    struct {
        fixed reload, speed;
    } turret;
    struct {
        fixed reload;
    } boss;
    struct {
        int32_t start, most, extra_every;
        enum life_rule lost_on;
    } lives;
    struct {
        int32_t level_bonus, time_bonus, ball_bonus, clean_bonus;
        fixed par;
    } score;
    struct {
        fixed least_angle, nudge_angle, return_time, move_on_time, stir_time;
        int32_t move_on_share;
    } stall;
};

extern const struct field bricks_tuning_fields[];

#endif
