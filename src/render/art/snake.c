/* Snakes on the board: a square of body, and a head that is seen from above. */
#include "ribbon.h"

#define OUTLINE 0.05
#define HALF_WIDTH 0.33
#define TAPER ((double)(SHAPE_FULL - TAIL_STEPS) / TAIL_STEPS)
#define HEAD_SCALE 1.1
#define EYE_X 0.235
#define EYE_Y 0.03

static int skin_of(int variant)
{
    return (variant >> 4 & 7) % SKIN_COUNT;
}

static double bulge_of(const struct ribbon *ribbon, double along)
{
    bool fed = ribbon->variant >> 7 == SHAPE_FED;
    return fed ? 0.125 * pow(sin(M_PI * fmin(fmax(along, 0), 1)), 1.3) : 0;
}

/* Straight through the square, or round a quarter circle; and straight on beyond it. */
static struct vector body_spine(const struct ribbon *ribbon, double along)
{
    enum direction in = ribbon->variant & 3, out = ribbon->variant >> 2 & 3;
    double ahead = along, aside = 0;
    if ((in ^ out) & 1 && along > 0) {
        double angle = fmin(along, 1) * M_PI_2;
        double radius = 0.5 + bulge_of(ribbon, along); /* it has room only on the outside */
        ahead = radius * sin(angle);
        aside = 0.5 - radius * cos(angle) + fmax(along - 1, 0);
    }
    return (struct vector){0.5 + (ahead - 0.5) * direction_dx(in) + aside * direction_dx(out),
                           0.5 + (ahead - 0.5) * direction_dy(in) + aside * direction_dy(out)};
}

/* Where the tail's tip is, which for most pieces is far behind. */
static double tip_of(int variant)
{
    return 1 - (double)(variant >> 7) / TAIL_STEPS + OUTLINE;
}

static double body_half_width(const struct ribbon *ribbon, double along)
{
    double share = fmin(fmax(along - tip_of(ribbon->variant), 0) / (TAPER - OUTLINE), 1);
    return HALF_WIDTH * pow(sin(share * M_PI_2), 0.65) + bulge_of(ribbon, along);
}

void art_body(const struct art *art)
{
    ribbon_draw(art,
                &(struct ribbon){body_spine, body_half_width, fmax(tip_of(art->variant), -0.25),
                                 1.25, OUTLINE, 0.12, skin_of(art->variant), art->variant});
}

/* From here on the snake faces up, with the origin in the middle of its head. */
static double turns_of(int variant)
{
    return ((variant & 3) + (double)(variant >> 2 & 3) / STEPS_A_TURN) / 4;
}

static void trace_skull(cairo_t *cr, double wide, double snout)
{
    cairo_move_to(cr, 0, 0.44);
    cairo_curve_to(cr, -0.3, 0.44, -wide, 0.32, -wide, 0.04);
    cairo_curve_to(cr, -wide, -0.26, -0.3, -snout, 0, -snout);
    cairo_curve_to(cr, 0.3, -snout, wide, -0.26, wide, 0.04);
    cairo_curve_to(cr, wide, 0.32, 0.3, 0.44, 0, 0.44);
}

static void draw_open_mouth(const struct art *art, const struct skin *skin)
{
    ellipse(art->cr, 0, -0.28, 0.42, 0.36);
    sticker(art, skin->shade, OUTLINE);
    ellipse(art->cr, 0, -0.3, 0.33, 0.27);
    fill(art->cr, 0x8c1438);
    for (int side = -1; side <= 1; side += 2)
        POLYLINE(art->cr, side * 0.07, -0.28, side * 0.15, -0.48, side * 0.23, -0.26);
    fill(art->cr, WHITE);
}

static void draw_face(const struct art *art, const struct skin *skin, enum face face)
{
    cairo_t *cr = art->cr;
    double wide = face == FACE_GULPING ? 0.62 : 0.5;
    double snout = face == FACE_BITING ? 0.27 : face == FACE_GULPING ? 0.42 : 0.53;
    centre_and_turn(cr, turns_of(art->variant));
    cairo_scale(cr, HEAD_SCALE, HEAD_SCALE);
    if (face == FACE_BITING)
        draw_open_mouth(art, skin);
    trace_skull(cr, wide, snout);
    sticker(art, skin->base, OUTLINE);
    for (int side = -1; side <= 1 && face != FACE_BITING; side += 2) {
        circle(cr, side * 0.1, 0.14 - snout, 0.032);
        fill(cr, PLUM);
        ellipse(cr, side * (wide - 0.19), -0.23, 0.085, 0.06);
        tint(cr, 0xff5078, 0.55);
    }
    circle(cr, -EYE_X, EYE_Y, 0.205);
    circle(cr, EYE_X, EYE_Y, 0.205);
    sticker(art, WHITE, 0.035);
}

void art_head(const struct art *art)
{
    draw_face(art, &SKINS[skin_of(art->variant)], (enum face)((art->variant >> 7) % FACE_COUNT));
}

void art_dead_head(const struct art *art)
{
    draw_face(art, &SKINS[skin_of(art->variant)], FACE_GULPING);
    for (int side = -1; side <= 1; side += 2) {
        POLYLINE(art->cr, side * EYE_X - 0.1, EYE_Y - 0.1, side * EYE_X + 0.1, EYE_Y + 0.1);
        POLYLINE(art->cr, side * EYE_X - 0.1, EYE_Y + 0.1, side * EYE_X + 0.1, EYE_Y - 0.1);
    }
    stroke(art->cr, PLUM, 0.075);
}

void art_pupils(const struct art *art)
{
    enum direction look = art->variant >> 7 & 3;
    double angle = turns_of(art->variant) * 2 * M_PI;
    centre_and_turn(art->cr, 0);
    cairo_scale(art->cr, HEAD_SCALE, HEAD_SCALE);
    for (int side = -1; side <= 1; side += 2) {
        double x = side * EYE_X * cos(angle) - EYE_Y * sin(angle) + 0.08 * direction_dx(look);
        double y = side * EYE_X * sin(angle) + EYE_Y * cos(angle) + 0.08 * direction_dy(look);
        circle(art->cr, x, y, 0.125);
        fill(art->cr, PLUM);
        circle(art->cr, x - 0.04, y - 0.045, 0.04);
        fill(art->cr, WHITE);
    }
}

/* Its box is the square ahead of the head. */
void art_tongue(const struct art *art)
{
    centre_and_turn(art->cr, turns_of(art->variant));
    POLYLINE(art->cr, 0, 0.4, 0, 0.2, -0.1, 0.06);
    POLYLINE(art->cr, 0, 0.2, 0.1, 0.06);
    stroke(art->cr, 0xff4060, at_least_a_pixel(art, 0.07));
}

void art_ghost(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.2);
    fill(art->cr, WHITE);
}

void art_ghost_head(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.36);
    circle(art->cr, 0.36, 0.45, 0.09);
    circle(art->cr, 0.64, 0.45, 0.09);
    cairo_set_fill_rule(art->cr, CAIRO_FILL_RULE_EVEN_ODD);
    fill(art->cr, WHITE);
}
