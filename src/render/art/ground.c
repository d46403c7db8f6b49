/* Squares of floor that do something. They lie flat, since snakes and items are drawn on them. */
#include "art.h"

/* The patch's shape, `inset` from its free edges, and reaching into the ice beside it. */
static void trace_ice(const struct art *art, double inset)
{
    double edges[DIRECTION_COUNT];
    for (int side = 0; side < DIRECTION_COUNT; side++)
        edges[side] = art->variant >> side & 1 ? -0.5 : inset;
    rounded_box(art->cr, edges[LEFT], edges[UP], 1 - edges[LEFT] - edges[RIGHT],
                1 - edges[UP] - edges[DOWN], 0.3 - inset);
}

void art_ice(const struct art *art)
{
    cairo_t *cr = art->cr;
    double edge = at_least_a_pixel(art, 0.04);
    trace_ice(art, 0);
    fill(cr, 0x1478a8);
    trace_ice(art, edge);
    fill(cr, WHITE);
    trace_ice(art, edge + 0.045);
    fill(cr, art->high_contrast ? 0x083c58 : 0x78e0ec);
    POLYLINE(cr, 0.22, 0.62, 0.62, 0.22, 0.76, 0.22, 0.22, 0.76);
    POLYLINE(cr, 0.46, 0.74, 0.74, 0.46, 0.74, 0.53, 0.53, 0.74);
    tint(cr, WHITE, 0.6);
}

void art_one_way(const struct art *art)
{
    cairo_t *cr = art->cr;
    centre_and_turn(cr, art->variant % DIRECTION_COUNT / 4.0);
    rounded_box(cr, -0.47, -0.47, 0.94, 0.94, 0.14);
    tint(cr, PLUM, 0.25);
    POLYLINE(cr, 0, -0.36, 0.33, 0.02, 0.13, 0.02, 0.13, 0.34, -0.13, 0.34, -0.13, 0.02, -0.33,
             0.02);
    sticker(art, CREAM, 0.035);
}

static void erupt(const struct art *art, bool high)
{
    cairo_t *cr = art->cr;
    cairo_rotate(cr, high ? M_PI / 9 : 0);
    star(cr, 0, 0, 9, high ? 0.57 : 0.53, 0.36);
    sticker(art, 0xff4a20, 0.04);
    star(cr, 0, 0, 9, 0.42, 0.28);
    fill(cr, GOLD);
    cairo_rotate(cr, high ? -M_PI / 9 : 0);
    cairo_translate(cr, 0, 0.27);
    cairo_scale(cr, 0.68, high ? 0.84 : 0.76);
    fire(art, high ? 1 : -1, 0.045);
}

/* A road sign's triangle, since anything round and yellow looks good to eat. */
static void warn(const struct art *art)
{
    cairo_t *cr = art->cr;
    POLYLINE(cr, 0, -0.48, 0.5, 0.42, -0.5, 0.42);
    sticker(art, 0xff4a20, 0.05);
    POLYLINE(cr, 0, -0.17, 0, 0.1);
    POLYLINE(cr, 0, 0.3, 0, 0.3);
    stroke(cr, WHITE, 0.13);
}

void art_vent(const struct art *art)
{
    cairo_t *cr = art->cr;
    enum { QUIET, GLOWING, ERUPTING, ERUPTING_HIGH, LOOK_COUNT };
    int look = art->variant % LOOK_COUNT;
    centre_and_turn(cr, 0);
    if (look >= ERUPTING) {
        erupt(art, look == ERUPTING_HIGH);
        return;
    }
    if (look == GLOWING) {
        warn(art);
        return;
    }
    star(cr, 0, 0, 7, 0.43, 0.37);
    sticker(art, 0x9c8490, 0.035);
    for (int crack = 0; crack < 7; crack++) {
        double angle = (crack + 0.5) * 2 * M_PI / 7;
        POLYLINE(cr, 0, 0, 0.34 * sin(angle), -0.34 * cos(angle));
    }
    stroke(cr, 0x5c4458, 0.04);
    circle(cr, 0, 0, 0.24);
    fill(cr, PLUM);
    ellipse(cr, 0, 0.08, 0.13, 0.08);
    fill(cr, 0x8c2430);
}

static void trace_digit(cairo_t *cr, int digit)
{
    if (digit == 1) {
        POLYLINE(cr, -0.1, -0.11, 0.03, -0.21, 0.03, 0.21);
    } else if (digit == 2) {
        CURVES(cr, -0.13, -0.11, -0.08, -0.28, 0.2, -0.24, 0.11, -0.04, 0.06, 0.05, -0.06, 0.12,
               -0.13, 0.21);
        cairo_line_to(cr, 0.14, 0.21);
    } else if (digit == 3) {
        CURVES(cr, -0.12, -0.17, 0.12, -0.32, 0.22, -0.04, -0.02, -0.01, 0.26, 0.02, 0.12, 0.33,
               -0.13, 0.17);
    } else {
        POLYLINE(cr, 0.07, 0.21, 0.07, -0.21, -0.17, 0.1, 0.16, 0.1);
    }
}

void art_mine_hint(const struct art *art)
{
    static const uint32_t COLOURS[] = {0xe8a8ff, 0x94d8ff, 0xffe45c, 0xff9480};
    int count = art->variant % COUNT_OF(COLOURS);
    centre_and_turn(art->cr, 0);
    rounded_box(art->cr, -0.45, -0.45, 0.9, 0.9, 0.16);
    tint(art->cr, PLUM, 0.3);
    cairo_scale(art->cr, 1.25, 1.25);
    trace_digit(art->cr, count);
    cord(art, COLOURS[count], 0.105, 0.036);
}
