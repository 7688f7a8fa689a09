#include "games/brawl/draw/limbs.h"

#include <string.h>

#define TRUNK_GLYPHS "#|[]"
/* In columns from the trunk. A sweep's dust shows the rest of its reach. */
#define LONGEST_LEG 6
#define FOREARM 2
#define SWIRL_GAP 2

/* One side of a body. Lengths are in hundredths, of a column outward and of a row upward. */
struct side {
    struct picture *picture;
    const struct body *body;
    struct pen pen, bright;
    int way;
    int trunk, reach; /* its edge, and the middle of the last column that is hit */
    int hip, shoulder;
    int cell; /* its height */
    int arm;  /* the height of its middle */
};

#define WHOLE 100
/* A stroke lies this part of a cell above a joint, to be in the row that rests on it. */
#define LIFT_DIVISOR 8

static int leg_rows(const struct frame *frame)
{
    return frame->rows > 4 ? 2 : 1;
}

static int hip_row(const struct frame *frame)
{
    return int_max(0, frame->rows - leg_rows(frame) - 1);
}

static int middle_of(const struct frame *frame)
{
    return (frame->columns - 1) / 2;
}

/* The columns of the trunk that lie in front of the middle one. */
static int trunk_columns(const struct frame *frame)
{
    const char *row = frame->cells[hip_row(frame)];
    int last = middle_of(frame);
    while (last + 1 < frame->columns && row[last + 1] && strchr(TRUNK_GLYPHS, row[last + 1]))
        last++;
    return last - middle_of(frame);
}

/* The rows below the head. In art with none, it is taken to be on top. */
static int shoulder_rows(const struct frame *frame)
{
    for (int row = frame->rows - 1; row > 0; row--)
        if (memchr(frame->cells[row], SPRITE_HEAD, SPRITE_COLUMNS))
            return int_max(1, frame->rows - 1 - row);
    return int_max(1, frame->rows - 1);
}

void brawl_free_limb(struct body *body)
{
    struct frame *frame = &body->frame;
    int front = middle_of(frame) + 1;
    for (int row = hip_row(frame);
         row < frame->rows && gesture_is_kick(body->gesture) && !body->has_own_leg; row++) {
        int first = row == hip_row(frame) ? front + trunk_columns(frame) : front;
        memset(frame->cells[row] + first, 0, (size_t)(SPRITE_COLUMNS - first));
    }
}

static struct vec point(const struct side *side, int out, int up)
{
    return vec_add(side->body->feet, (struct vec){fixed_scale(FIXED_ONE, side->way * out, WHOLE),
                                                  -fixed_scale(STAGE_ROW, up, WHOLE)});
}

static void stroke(const struct side *side, struct vec from, struct vec to)
{
    picture_sprite_stroke(side->picture, from, to, &side->pen);
}

/* Art whose last glyph is `out` from the body's middle. */
static void draw_tip(const struct side *side, const char *text, int out, int up)
{
    struct art art = art_of_text(text);
    picture_sprite(side->picture, art, point(side, out - art.columns / 2 * WHOLE, up),
                   &side->bright);
}

static void draw_arm(const struct side *side, int out)
{
    stroke(side, point(side, side->trunk + WHOLE / 4, side->arm), point(side, out, side->arm));
}

static void draw_punch(const struct side *side)
{
    struct side small = *side;
    small.bright.size = picture_cell(side->picture).x;
    draw_arm(side, side->reach - WHOLE / 2);
    if (!picture_is_fine(side->picture)) {
        draw_tip(&small, side->cell < WHOLE ? "[#]" : "[]", side->reach, side->shoulder);
        return;
    }
    struct vec middle = point(side, side->reach - WHOLE / 2, side->arm);
    struct vec half = {FIXED_ONE * 3 / 4, FIXED_ONE * 3 / 4};
    picture_box(side->picture, (struct box){vec_sub(middle, half), vec_add(middle, half)},
                side->bright.brush);
}

static void draw_uppercut(const struct side *side)
{
    int elbow = side->reach - 4 * WHOLE;
    draw_arm(side, elbow);
    stroke(side, point(side, elbow + WHOLE / 2, side->shoulder),
           point(side, elbow + 3 * WHOLE / 2, side->shoulder + WHOLE));
    draw_tip(side, "[]", elbow + 3 * WHOLE, side->shoulder + WHOLE);
}

static void draw_stab(const struct side *side)
{
    draw_arm(side, side->reach - 2 * WHOLE);
    draw_tip(side, "+--", side->reach, side->shoulder);
}

static void draw_swing(const struct side *side)
{
    int hand = int_min(side->trunk + FOREARM * WHOLE, side->reach);
    struct pen pole = side->bright;
    /* A solid stroke of one cell goes by steps, which suits only what has a joint. */
    pole.is_solid = side->cell < WHOLE;
    draw_arm(side, hand);
    picture_sprite_stroke(side->picture, point(side, hand, side->arm),
                          point(side, side->reach + WHOLE / 4, side->shoulder + WHOLE * 7 / 4),
                          &pole);
}

static void draw_whirl(const struct side *side)
{
    static const char arc[] = "\\ "
                              " |"
                              "/ ";

    for (int out = side->reach - WHOLE; out > side->trunk + WHOLE; out -= (SWIRL_GAP + 1) * WHOLE)
        picture_sprite(side->picture, (struct art){arc, 2, 3, 2}, point(side, out, 0),
                       &side->bright);
}

static void draw_knee(const struct side *side)
{
    struct vec knee = point(side, side->trunk + WHOLE, side->hip + WHOLE * 4 / 5);
    stroke(side, point(side, side->trunk, side->hip), knee);
    stroke(side, knee, point(side, side->trunk + 2 * WHOLE, side->hip - WHOLE * 2 / 5));
    stroke(side, point(side, side->trunk + 2 * WHOLE, side->hip - WHOLE * 2 / 5),
           point(side, side->trunk + WHOLE * 11 / 4, side->hip - WHOLE * 2 / 5));
}

/* The leg runs from the hip to the heel of a boot whose sole is `up` from the feet. */
static void draw_kick(const struct side *side, const char *boot, int out, int up)
{
    int heel = int_max(out - WHOLE - WHOLE / 2, side->trunk + WHOLE);
    int lift = side->cell / LIFT_DIVISOR;
    int hip = side->hip + (up > side->hip ? lift : 2 * lift);
    stroke(side, point(side, side->trunk, hip), point(side, heel, up + lift));
    draw_tip(side, boot, heel + WHOLE + WHOLE / 2, up);
}

static void draw_dust(const struct side *side, int from)
{
    struct pen pen = side->bright;
    pen.is_solid = false;
    for (int out = side->reach; out > from; out -= SWIRL_GAP * WHOLE)
        picture_sprite(side->picture, art_of_text("~"), point(side, out, 0), &pen);
}

static void draw_leg(const struct side *side, bool is_front)
{
    enum gesture gesture = side->body->gesture;
    int out = int_min(side->reach, side->trunk + LONGEST_LEG * WHOLE + WHOLE / 2);
    if (gesture == GESTURE_SWEEP || !is_front)
        draw_dust(side, is_front ? out + WHOLE : side->trunk + WHOLE);
    if (!is_front || side->body->has_own_leg)
        return;
    if (gesture == GESTURE_KNEE)
        draw_knee(side);
    else if (gesture == GESTURE_HIGH_KICK)
        draw_kick(side, "_|", side->reach, side->hip + WHOLE);
    else
        draw_kick(side, "_/", gesture == GESTURE_SWEEP ? out : side->reach, 0);
}

static struct side side_of(struct picture *picture, const struct body *body, bool is_front)
{
    struct side side = {.picture = picture,
                        .body = body,
                        .pen = body->pen,
                        .bright = stage_pen(BRAWL_STYLE_LIMB),
                        .way = body->pen.is_mirrored == is_front ? -1 : 1,
                        .trunk = trunk_columns(&body->frame) * WHOLE + WHOLE / 2,
                        .reach = body->reach * WHOLE,
                        .hip = leg_rows(&body->frame) * WHOLE,
                        .shoulder = shoulder_rows(&body->frame) * WHOLE};
    side.cell = fixed_round(fixed_scale(picture_cell(picture).y, WHOLE, 2));
    /* Where the trunk has rows to spare, an arm takes the first. Else it lies along the top. */
    side.shoulder -= side.cell < WHOLE ? side.cell : 0;
    side.arm = side.shoulder + side.cell / (side.cell < WHOLE ? 2 : LIFT_DIVISOR);
    side.bright.is_solid = true;
    side.bright.is_mirrored = side.way < 0;
    return side;
}

void brawl_draw_limb(struct picture *picture, const struct body *body)
{
    for (int is_front = !body->both_sides; is_front <= 1; is_front++) {
        struct side side = side_of(picture, body, is_front);
        if (gesture_is_kick(body->gesture))
            draw_leg(&side, is_front);
        else if (body->gesture == GESTURE_GRIP)
            draw_arm(&side, side.trunk + WHOLE + WHOLE / 4);
        else if (body->gesture == GESTURE_PUNCH)
            draw_punch(&side);
        else if (body->gesture == GESTURE_UPPERCUT)
            draw_uppercut(&side);
        else if (body->gesture == GESTURE_STAB)
            draw_stab(&side);
        else if (body->gesture == GESTURE_SWING)
            draw_swing(&side);
        else if (body->gesture == GESTURE_WHIRL)
            draw_whirl(&side);
    }
}

void brawl_draw_carried(struct picture *picture, const struct body *body, enum limb limb)
{
    struct side side = side_of(picture, body, true);
    int length = limb == LIMB_POLE ? 2 * WHOLE : WHOLE;
    int hand = side.trunk + WHOLE;
    side.bright.brush.style = BRAWL_STYLE_FIRST_PICKUP + PICKUP_WEAPON;
    picture_sprite_stroke(picture, point(&side, hand, side.shoulder),
                          point(&side, hand + length, side.shoulder + length), &side.bright);
}
