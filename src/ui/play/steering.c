#include "ui/play/steering.h"

/* In ticks. Repeats are never further apart than this, and fingers seldom closer. */
#define LONGEST_REPEAT 6
/* A hold outlasts the gap between repeats by this much, to ride out jitter on the line... */
#define HOLD_MARGIN 2
/* ...and a cruise waits at least this long, so at 30 repeats a second both end within 100 ms. */
#define SHORTEST_CRUISE_HOLD 5
#define SHORTEST_HOLD 4
/* A button ends a direction's repeats although its key is still down, so it runs on this long. */
#define HOLD_AFTER_BUTTON 12
/* Perpendicular presses this close together are one diagonal: 120 ms. */
#define DIAGONAL_TICKS 7
/* Long enough ago for no rule to care. */
#define LONG_AGO 30
/* Too slow for a repeat, and too soon for the first of them. */
#define LONGEST_DOUBLE_TAP 14

#define STEPS_PER_TAP 3
#define MOST_STEPS 5

static const struct {
    int8_t dx, dy;
} directions[ACTION_STOP] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

/* A game that is made for cruising does not move far in one tick, so its steps are longer. */
#define LONG_STEP_TICKS 5

struct steering steering_start(enum steering_style style, enum steering_choice choice)
{
    struct steering steering = {.style = style};
    if (choice == STEERING_ALWAYS_CRUISE && style == STEERING_STEP)
        steering.style = STEERING_CRUISE;
    if (choice == STEERING_ALWAYS_STEP && style != STEERING_STEP)
        steering =
            (struct steering){.step_ticks = LONG_STEP_TICKS, .has_lanes = style == STEERING_WALK};
    return steering;
}

struct steering steering_start_latched(enum steering_style style)
{
    return (struct steering){.style = style == STEERING_STEP ? STEERING_CRUISE : style,
                             .is_latched = true};
}

/* Lets go of the directions, and keeps all else. */
static void stop(struct steering *steering)
{
    steering->x = steering->y = (struct steering_axis){0};
    steering->quick_presses = steering->until_straight = 0;
    steering->halted = 0;
    steering->has_pointer = false;
}

void steering_hold(struct steering *steering, enum action action, bool is_down)
{
    if (action > ACTION_C)
        return;
    unsigned bit = 1U << action;
    if (is_down && !(steering->held & bit)) {
        steering->tapped |= bit;
        if (action <= ACTION_STOP)
            stop(steering);
        if (action < ACTION_STOP && directions[action].dx)
            steering->latest_dx = directions[action].dx;
        if (action < ACTION_STOP && directions[action].dy)
            steering->latest_dy = directions[action].dy;
    }
    steering->held = is_down ? steering->held | bit : steering->held & ~bit;
    steering->is_changed = true;
}

static int8_t resolve(int8_t so_far, int8_t way, int8_t latest)
{
    return (int8_t)(!way ? so_far : so_far == -way ? latest : way);
}

static void add_held_keys(struct steering *steering, struct input *input)
{
    unsigned down = steering->held | steering->tapped;
    for (enum action action = 0; action < ACTION_STOP; action++) {
        if (!(down & 1U << action) || steering->has_pointer)
            continue;
        input->dx = resolve(input->dx, directions[action].dx, steering->latest_dx);
        input->dy = resolve(input->dy, directions[action].dy, steering->latest_dy);
    }
    input->buttons |= (uint8_t)(down >> ACTION_A);
    steering->tapped = 0;
}

/* Whether a press now is a repeat. Once they have begun, one may be late by the margin. */
static bool is_repeat(const struct steering_axis *axis)
{
    return axis->since_press <= int_max(LONGEST_REPEAT, axis->patience);
}

/* For a press now. */
static int next_patience(const struct steering_axis *axis)
{
    return is_repeat(axis) ? int_min(axis->since_press, LONGEST_REPEAT) + HOLD_MARGIN : 0;
}

static bool have_repeats_ended(const struct steering_axis *axis)
{
    return axis->since_press >= int_max(SHORTEST_CRUISE_HOLD, axis->patience);
}

/* Whether a direction that cruises is that of a key which is held, and so ends with its repeats. */
static bool is_held(const struct steering *steering)
{
    return steering->quick_presses >= 2 && !steering->is_latched;
}

static void press_axis(struct steering_axis *axis, int8_t direction)
{
    if (axis->direction != direction)
        *axis = (struct steering_axis){.direction = direction, .since_press = LONG_AGO};
    axis->patience = next_patience(axis);
    if (axis->patience) {
        axis->hold = int_max(axis->patience, SHORTEST_HOLD);
        axis->steps = 0;
    } else {
        axis->steps = int_min(axis->steps + STEPS_PER_TAP, MOST_STEPS);
        axis->until_step = 0;
    }
    axis->since_press = 0;
}

static void press_direction(struct steering *steering, int8_t dx, int8_t dy)
{
    struct steering_axis *pressed = dx ? &steering->x : &steering->y;
    struct steering_axis *other = dx ? &steering->y : &steering->x;
    bool is_first = pressed->direction != dx + dy || pressed->since_press >= LONG_AGO;
    /* Only the later of two held keys repeats, so its repeats keep the earlier one down too. */
    if (is_first)
        steering->is_diagonal = other->direction && other->since_press <= DIAGONAL_TICKS;
    else if (!is_repeat(pressed) && pressed->since_press < LONG_AGO / 2)
        steering->is_diagonal &= other->since_press <= DIAGONAL_TICKS;

    press_axis(pressed, (int8_t)(dx ? dx : dy));
    if (dx && dy)
        press_axis(other, dy);
    else if (steering->is_diagonal && !is_first && other->direction)
        press_axis(other, other->direction);
    if (steering->has_lanes)
        steering->y.steps = int_min(steering->y.steps, 1);
    steering->has_pointer = false;
}

static void cruise_axis(struct steering_axis *axis, int8_t direction)
{
    *axis = (struct steering_axis){.direction = direction};
}

static void press_cruising(struct steering *steering, int8_t dx, int8_t dy)
{
    struct steering_axis *pressed = dx ? &steering->x : &steering->y;
    struct steering_axis *other = dx ? &steering->y : &steering->x;
    int8_t direction = (int8_t)(dx ? dx : dy);
    bool is_again = pressed->direction == direction;
    bool is_quick = is_again && is_repeat(pressed);
    int patience = is_quick ? next_patience(pressed) : 0;
    steering->quick_presses = is_quick ? steering->quick_presses + 1 : 0;
    steering->until_straight = 0;
    steering->has_pointer = false;
    if (dx && dy) {
        cruise_axis(other, dy);
    } else if (is_again && !is_quick && other->direction) {
        /* Either a held diagonal's first repeat, or a wish to go straight. The next one tells. */
        steering->until_straight = LONGEST_REPEAT + 1;
    } else if (!is_quick && other->since_press > DIAGONAL_TICKS) {
        cruise_axis(other, 0);
    }
    cruise_axis(pressed, direction);
    pressed->patience = patience;
}

static struct input next_cruising(struct steering *steering)
{
    struct steering_axis *x = &steering->x;
    struct steering_axis *y = &steering->y;
    if (steering->until_straight > 0 && --steering->until_straight == 0)
        cruise_axis(x->since_press > y->since_press ? x : y, 0);
    if (is_held(steering) && (!x->direction || have_repeats_ended(x)) &&
        (!y->direction || have_repeats_ended(y))) {
        x->direction = y->direction = 0;
        steering->quick_presses = 0;
    }
    x->since_press = int_min(x->since_press + 1, LONG_AGO);
    y->since_press = int_min(y->since_press + 1, LONG_AGO);
    return (struct input){.dx = x->direction, .dy = y->direction};
}

static void press_walking(struct steering *steering, int8_t dx, int8_t dy)
{
    struct steering_axis *x = &steering->x;
    steering->has_pointer = false;
    if (dy) {
        press_axis(&steering->y, dy);
        steering->y.steps = int_min(steering->y.steps, 1);
        steering->quick_presses = 0; /* it ends the walk's repeats, but not the walk */
    }
    if (!dx)
        return;
    bool is_quick = is_repeat(x) && (x->direction == dx || steering->halted == dx);
    int patience = is_quick ? next_patience(x) : 0;
    steering->quick_presses = is_quick ? steering->quick_presses + 1 : 0;
    steering->is_double_tap =
        !is_quick && x->direction == dx && !x->patience && x->since_press <= LONGEST_DOUBLE_TAP;
    if (!is_quick)
        steering->halted = 0;
    cruise_axis(x, (int8_t)(steering->halted ? 0 : dx));
    x->patience = patience;
}

void steering_halt(struct steering *steering)
{
    if (steering->x.direction)
        steering->halted = steering->x.direction;
    steering->x.direction = 0;
}

static int8_t next_walking(struct steering *steering)
{
    struct steering_axis *x = &steering->x;
    if (is_held(steering) && have_repeats_ended(x)) {
        x->direction = 0;
        steering->quick_presses = 0;
    }
    x->since_press = int_min(x->since_press + 1, LONG_AGO);
    bool lets_go = steering->is_double_tap;
    steering->is_double_tap = false;
    return (int8_t)(lets_go ? 0 : x->direction);
}

static void press_button(struct steering *steering, enum button button)
{
    steering->buttons |= (uint8_t)button;
    steering->quick_presses = 0;
    if (steering->x.hold)
        steering->x.hold = HOLD_AFTER_BUTTON;
    if (steering->y.hold)
        steering->y.hold = HOLD_AFTER_BUTTON;
}

bool steering_press(struct steering *steering, enum action action)
{
    if (action < ACTION_STOP && steering->style == STEERING_WALK)
        press_walking(steering, directions[action].dx, directions[action].dy);
    else if (action < ACTION_STOP && steering->style == STEERING_CRUISE)
        press_cruising(steering, directions[action].dx, directions[action].dy);
    else if (action < ACTION_STOP)
        press_direction(steering, directions[action].dx, directions[action].dy);
    else if (action == ACTION_STOP)
        stop(steering);
    else if (action <= ACTION_C)
        press_button(steering, BUTTON_A << (action - ACTION_A));
    else
        return false;
    steering->is_changed = true;
    return true;
}

/* The pointer, in tiles, steers from now until a direction is pressed. */
static void point_at(struct steering *steering, struct vec place)
{
    stop(steering);
    steering->has_pointer = steering->is_changed = true;
    steering->pointer = place;
}

void steering_follow_mouse(struct steering *steering, const struct view *view, struct key mouse)
{
    if (view->scale.x)
        point_at(steering, view_to_tiles(view, mouse.column - view->field.column,
                                         mouse.row - view->field.row));
}

void steering_take_key(struct steering *steering, struct key key)
{
    if (key.kind == KEY_CLICK && key.button >= MOUSE_WHEEL_UP)
        key.action = key.button == MOUSE_WHEEL_UP ? ACTION_B : ACTION_C;
    if (key.kind == KEY_RELEASE || key.will_be_released)
        steering_hold(steering, key.action, key.kind != KEY_RELEASE);
    else
        steering_press(steering, key.action);
}

static int8_t next_on_axis(struct steering_axis *axis, int step_ticks)
{
    /* The wait before a tap's last step, the one before that, and so on: the glide fades. */
    static const int waits[MOST_STEPS] = {0, 9, 7, 3, 3};
    axis->since_press = int_min(axis->since_press + 1, LONG_AGO);
    if (axis->hold > 0) {
        axis->hold--;
        return axis->direction;
    }
    if (axis->steps > 0 && --axis->until_step <= 0) {
        axis->hold = int_max(0, step_ticks - 1);
        axis->until_step = waits[--axis->steps] - axis->hold;
        return axis->direction;
    }
    if (axis->since_press == LONG_AGO)
        axis->direction = 0;
    return 0;
}

struct input steering_next(struct steering *steering)
{
    struct input input = {0};
    if (steering->style == STEERING_CRUISE) {
        input = next_cruising(steering);
    } else {
        input.dx = (int8_t)(steering->style == STEERING_WALK
                                ? next_walking(steering)
                                : next_on_axis(&steering->x, steering->step_ticks));
        input.dy = next_on_axis(&steering->y, steering->has_lanes ? 0 : steering->step_ticks);
    }
    input.buttons = steering->buttons;
    input.has_pointer = steering->has_pointer;
    if (input.has_pointer)
        input.pointer = steering->pointer;
    steering->is_changed = steering->buttons || steering->held || steering->tapped;
    add_held_keys(steering, &input);
    steering->buttons = 0;
    return input;
}

bool steering_is_settled(const struct steering *steering)
{
    return !steering->is_changed && !steering->x.direction && !steering->y.direction;
}
