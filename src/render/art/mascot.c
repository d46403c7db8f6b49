/* The green snake in person, curled into the S of the game's name, with an apple leaf for a hat. */
#include "ribbon.h"

#define REPEATS 11.0
#define OUTLINE 0.014

/* Three Bézier curves, from the tail's tip to the neck. */
static struct vector spine(const struct ribbon *ribbon, double along)
{
    static const struct vector POINTS[] = {
        {0.06, 0.74}, {0.16, 0.9},  {0.4, 0.905}, {0.53, 0.875}, {0.8, 0.815},
        {0.79, 0.62}, {0.48, 0.56}, {0.12, 0.49}, {0.14, 0.2},   {0.56, 0.25},
    };
    (void)ribbon;
    int curve = min_int((int)(along / REPEATS * 3), 2), first = 3 * curve;
    const struct vector *p = &POINTS[first];
    double t = along / REPEATS * 3 - curve, u = 1 - t;
    double a = u * u * u, b = 3 * u * u * t, c = 3 * u * t * t, d = t * t * t;
    return (struct vector){a * p[0].x + b * p[1].x + c * p[2].x + d * p[3].x,
                           a * p[0].y + b * p[1].y + c * p[2].y + d * p[3].y};
}

static double half_width(const struct ribbon *ribbon, double along)
{
    (void)ribbon;
    return 0.092 * pow(sin(fmin(along / 4.5, 1) * M_PI_2), 0.6);
}

static void draw_eye(const struct art *art, double x, bool shut)
{
    cairo_t *cr = art->cr;
    if (shut) {
        cairo_arc(cr, x, -0.06, 0.05, M_PI + 0.3, -0.3);
        stroke(cr, PLUM, 0.018);
        return;
    }
    ellipse(cr, x, -0.085, 0.068, 0.076);
    sticker(art, WHITE, 0.008);
    ellipse(cr, x + 0.012, -0.078, 0.042, 0.05);
    fill(cr, PLUM);
    circle(cr, x - 0.002, -0.1, 0.016);
    circle(cr, x + 0.028, -0.058, 0.008);
    fill(cr, WHITE);
}

static void draw_grin(const struct art *art)
{
    cairo_t *cr = art->cr;
    cairo_move_to(cr, -0.11, 0.035);
    cairo_curve_to(cr, -0.04, 0.055, 0.04, 0.055, 0.11, 0.035);
    cairo_curve_to(cr, 0.09, 0.145, -0.09, 0.145, -0.11, 0.035);
    sticker(art, 0x8c1438, 0.007);
    for (int side = -1; side <= 1; side += 2)
        POLYLINE(cr, side * 0.045, 0.046, side * 0.062, 0.083, side * 0.082, 0.041);
    fill(cr, WHITE);
    for (int pass = 0; pass < 2; pass++) {
        POLYLINE(cr, 0, 0.1, 0.012, 0.17, -0.012, 0.205);
        POLYLINE(cr, 0.012, 0.17, 0.048, 0.197);
        stroke(cr, pass ? 0xff5078 : PLUM, pass ? 0.022 : 0.038);
    }
    for (int side = -1; side <= 1; side += 2) {
        circle(cr, side * 0.025, 0.015, 0.007);
        fill(cr, PLUM);
        ellipse(cr, side * 0.165, 0.035, 0.036, 0.024);
        tint(cr, 0xff5078, 0.6);
    }
}

void art_mascot(const struct art *art)
{
    cairo_t *cr = art->cr;
    ribbon_draw(art, &(struct ribbon){spine, half_width, 0, REPEATS, OUTLINE, 0.025, 0, 0});
    cairo_translate(cr, 0.66, 0.27);
    cairo_rotate(cr, 0.12);
    cairo_move_to(cr, 0, -0.14);
    cairo_curve_to(cr, -0.02, -0.24, 0.05, -0.26, 0.12, -0.25);
    cairo_curve_to(cr, 0.1, -0.19, 0.06, -0.16, 0, -0.14);
    sticker(art, 0x2c9a54, 0.01);
    ellipse(cr, 0, 0.015, 0.225, 0.15);
    circle(cr, -0.09, -0.08, 0.1);
    circle(cr, 0.09, -0.08, 0.1);
    sticker(art, SKINS[0].base, OUTLINE);
    draw_eye(art, -0.09, art->variant == FACE_GULPING);
    draw_eye(art, 0.09, art->variant == FACE_GULPING);
    draw_grin(art);
}

/* As large as its box allows, in the middle. */
void art_owner_logo(const struct art *art)
{
    if (!art->logo)
        return;
    double width = cairo_image_surface_get_width(art->logo);
    double height = cairo_image_surface_get_height(art->logo);
    double scale = fmin(1 / width, art->aspect / height);
    centre_and_turn(art->cr, 0);
    cairo_scale(art->cr, scale, scale / art->aspect);
    cairo_set_source_surface(art->cr, art->logo, -width / 2, -height / 2);
    cairo_paint(art->cr);
}
