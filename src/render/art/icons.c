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

void art_bolt(const struct art *art)
{
    POLYLINE(art->cr, 0.42, 0.08, 0.74, 0.08, 0.58, 0.38, 0.82, 0.38, 0.34, 0.92, 0.44, 0.56, 0.2,
             0.56);
    sticker(art, GOLD, OUTLINE);
    POLYLINE(art->cr, 0.42, 0.08, 0.6, 0.08, 0.38, 0.47, 0.24, 0.47);
    fill(art->cr, 0xfff08c);
}

void art_calendar(const struct art *art)
{
    cairo_t *cr = art->cr;
    rounded_box(cr, 0.12, 0.18, 0.76, 0.72, 0.12);
    sticker(art, SCARLET, OUTLINE);
    rounded_box(cr, 0.12, 0.6, 0.76, 0.3, 0.12);
    cairo_rectangle(cr, 0.12, 0.39, 0.76, 0.35);
    fill(cr, CREAM);
    POLYLINE(cr, 0.32, 0.1, 0.32, 0.24);
    POLYLINE(cr, 0.68, 0.1, 0.68, 0.24);
    cord(art, STEEL, 0.07, 0.035);
    star(cr, 0.5, 0.66, 5, 0.19, 0.09);
    sticker(art, GOLD, 0.03);
}

void art_balloon(const struct art *art)
{
    static const uint32_t COLOURS[BALLOON_COLOURS] = {0xff5078, GOLD, 0x489cff, 0x86e03c};
    cairo_t *cr = art->cr;
    cairo_translate(cr, 0.5, 0);
    CURVES(cr, 0, 0.74, -0.1, 0.88, 0.1, 0.84, 0.06, 0.94);
    cord(art, CREAM, 0.035, 0.02);
    MIRRORED(cr, 0, 0.07, 0.42, 0.07, 0.36, 0.58, 0.03, 0.7, 0.08, 0.78, 0.08, 0.78, 0, 0.77);
    sticker(art, COLOURS[art->variant % BALLOON_COLOURS], 0.05);
    CURVES(cr, -0.18, 0.33, -0.18, 0.26, -0.14, 0.21, -0.08, 0.19);
    stroke(cr, WHITE, 0.065);
}

/* A chequered one. */
void art_flag(const struct art *art)
{
    enum { COLUMNS = 3, ROWS = 3 };
    cairo_t *cr = art->cr;
    cairo_save(cr);
    cairo_transform(cr, &(cairo_matrix_t){0.21, 0.025, 0, 0.15, 0.25, 0.13});
    cairo_rectangle(cr, 0, 0, COLUMNS, ROWS);
    cairo_restore(cr);
    sticker(art, CREAM, OUTLINE);
    for (int i = 0; i < COLUMNS * ROWS; i += 2) {
        int column = i % COLUMNS, row = i / COLUMNS;
        double x = 0.25 + 0.21 * column, y = 0.13 + 0.025 * column + 0.15 * row;
        POLYLINE(cr, x, y, x + 0.21, y + 0.025, x + 0.21, y + 0.175, x, y + 0.15);
    }
    fill(cr, SCARLET);
    POLYLINE(cr, 0.19, 0.11, 0.19, 0.89);
    cord(art, GOLD, 0.09, 0.05);
}

/* Three lines that thin out behind. */
void art_streak(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % DIRECTION_COUNT / 4.0);
    for (int i = -1; i <= 1; i++) {
        double x = 0.36 * i, front = i ? -0.42 : -0.25, half = at_least_a_pixel(art, 0.065);
        cairo_new_sub_path(art->cr);
        cairo_arc(art->cr, x, front, half, M_PI, 0);
        cairo_line_to(art->cr, x, i ? 0.36 : 0.5);
    }
    fill(art->cr, WHITE);
}

/* A bubble. */
void art_ring(const struct art *art)
{
    cairo_t *cr = art->cr;
    if (art->variant == 0) {
        circle(cr, 0.5, 0.5, 0.46);
        tint(cr, WHITE, 0.16);
    }
    circle(cr, 0.5, 0.5, 0.455);
    stroke(cr, WHITE, at_least_a_pixel(art, 0.055));
    cairo_arc(cr, 0.5, 0.5, 0.37, 1.12 * M_PI, 1.36 * M_PI);
    stroke(cr, WHITE, 0.04);
}

void art_chevron(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % 8 / 8.0);
    POLYLINE(art->cr, -0.17, 0.09, 0, -0.09, 0.17, 0.09);
    stroke(art->cr, WHITE, at_least_a_pixel(art, 0.11));
}
