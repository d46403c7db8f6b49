/* Particles, and the small signs of menus and gauges. */
#include "art.h"

#define OUTLINE 0.06

void art_disc(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.5);
    fill(art->cr, WHITE);
}

void art_star(const struct art *art)
{
    star(art->cr, 0.5, 0.54, 5, 0.52, 0.25);
    fill(art->cr, WHITE);
}

/* The bang of a comic strip. */
void art_impact(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % 2 / 20.0);
    star(art->cr, 0, 0, 10, 0.46, 0.28);
    sticker(art, 0xf43848, 0.02);
    star(art->cr, 0, 0, 10, 0.37, 0.22);
    fill(art->cr, 0xffc420);
    star(art->cr, 0, 0, 10, 0.24, 0.15);
    fill(art->cr, 0xfff6e4);
}

void art_glimmer(const struct art *art)
{
    star(art->cr, 0.5, 0.5, 4, 0.3, 0.1);
    fill(art->cr, WHITE);
}

void art_arrow(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % DIRECTION_COUNT / 4.0);
    POLYLINE(art->cr, -0.22, 0.12, 0, -0.14, 0.22, 0.12, -0.22, 0.12);
    stroke(art->cr, WHITE, 0.2);
}

void art_pip(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.34);
    fill(art->cr, WHITE);
}

void art_check(const struct art *art)
{
    POLYLINE(art->cr, 0.18, 0.52, 0.41, 0.75, 0.83, 0.26);
    stroke(art->cr, WHITE, 0.2);
}

void art_checkbox(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.27);
    stroke(art->cr, WHITE, at_least_a_pixel(art, 0.08));
}

void art_crown(const struct art *art)
{
    POLYLINE(art->cr, 0.18, 0.8, 0.09, 0.28, 0.33, 0.48, 0.5, 0.16, 0.67, 0.48, 0.91, 0.28, 0.82,
             0.8);
    sticker(art, 0xffc420, OUTLINE);
    circle(art->cr, 0.5, 0.62, 0.08);
    fill(art->cr, 0xf43848);
}

void art_heart(const struct art *art)
{
    cairo_move_to(art->cr, 0.5, 0.87);
    cairo_curve_to(art->cr, -0.2, 0.42, 0.22, -0.06, 0.5, 0.3);
    cairo_curve_to(art->cr, 0.78, -0.06, 1.2, 0.42, 0.5, 0.87);
    sticker(art, 0xff5078, OUTLINE);
    circle(art->cr, 0.3, 0.34, 0.06);
    tint(art->cr, WHITE, 0.8);
}

void art_clock(const struct art *art)
{
    circle(art->cr, 0.5, 0.5, 0.42);
    sticker(art, 0xff8c20, OUTLINE);
    circle(art->cr, 0.5, 0.5, 0.31);
    fill(art->cr, 0xfff6e4);
    POLYLINE(art->cr, 0.5, 0.29, 0.5, 0.52, 0.66, 0.6);
    stroke(art->cr, PLUM, 0.08);
}

/* A little snake, for length. */
void art_ruler(const struct art *art)
{
    for (int pass = 0; pass < 2; pass++) {
        cairo_move_to(art->cr, 0.17, 0.74);
        cairo_curve_to(art->cr, 0.8, 0.9, 0.15, 0.25, 0.72, 0.32);
        stroke(art->cr, pass ? 0x86e03c : PLUM, pass ? 0.2 : 0.32);
    }
    circle(art->cr, 0.73, 0.32, 0.18);
    sticker(art, 0x86e03c, 0.05);
    circle(art->cr, 0.77, 0.28, 0.055);
    fill(art->cr, PLUM);
}
