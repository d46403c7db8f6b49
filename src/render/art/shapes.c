#include "art.h"

uint32_t mix(uint32_t from, uint32_t to, double share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (uint32_t)lround((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share)
                 << shift;
    return mixed;
}

double noise(int seed)
{
    uint32_t bits = (uint32_t)seed * 2654435761U + 12345;
    bits = (bits ^ bits >> 15) * 2246822519U;
    return ((bits ^ bits >> 13) & 0xffff) / 65536.0;
}

void ellipse(cairo_t *cr, double x, double y, double across, double down)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, across, down);
    circle(cr, 0, 0, 1);
    cairo_restore(cr);
}

void circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * M_PI);
    cairo_close_path(cr);
}

void rounded_box(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -M_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, M_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, M_PI_2, M_PI);
    cairo_arc(cr, x + radius, y + radius, radius, M_PI, 3 * M_PI_2);
    cairo_close_path(cr);
}

void star(cairo_t *cr, double x, double y, int points, double outer, double inner)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < 2 * points; i++) {
        double radius = i % 2 ? inner : outer, angle = i * M_PI / points;
        cairo_line_to(cr, x + radius * sin(angle), y - radius * cos(angle));
    }
    cairo_close_path(cr);
}

void polyline(cairo_t *cr, const double *xy, int count)
{
    cairo_new_sub_path(cr);
    for (; count > 0; count--, xy += 2)
        cairo_line_to(cr, xy[0], xy[1]);
}

void curves(cairo_t *cr, const double *xy, int count)
{
    cairo_move_to(cr, xy[0], xy[1]);
    for (; count > 3; count -= 3, xy += 6)
        cairo_curve_to(cr, xy[2], xy[3], xy[4], xy[5], xy[6], xy[7]);
}

void mirrored(cairo_t *cr, const double *xy, int count)
{
    curves(cr, xy, count);
    for (int i = 2 * (count - 4); i >= 0; i -= 6)
        cairo_curve_to(cr, -xy[i + 4], xy[i + 5], -xy[i + 2], xy[i + 3], -xy[i], xy[i + 1]);
}

static void use(cairo_t *cr, uint32_t rgb, double opacity)
{
    cairo_set_source_rgba(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0,
                          opacity);
}

void tint(cairo_t *cr, uint32_t rgb, double opacity)
{
    use(cr, rgb, opacity);
    cairo_fill(cr);
}

void fill(cairo_t *cr, uint32_t rgb)
{
    tint(cr, rgb, 1);
}

void stroke(cairo_t *cr, uint32_t rgb, double width)
{
    use(cr, rgb, 1);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void sticker(const struct art *art, uint32_t rgb, double outline)
{
    cairo_close_path(art->cr);
    use(art->cr, PLUM, 1);
    cairo_set_line_width(art->cr, 2 * at_least_a_pixel(art, outline));
    cairo_stroke_preserve(art->cr);
    fill(art->cr, rgb);
}

void cord(const struct art *art, uint32_t rgb, double width, double outline)
{
    use(art->cr, PLUM, 1);
    cairo_set_line_width(art->cr, width + 2 * at_least_a_pixel(art, outline));
    cairo_stroke_preserve(art->cr);
    stroke(art->cr, rgb, width);
}

void fire(const struct art *art, double sway, double outline)
{
    cairo_t *cr = art->cr;
    double tip = 0.14 * sway, left = -0.68 - 0.08 * sway, right = -0.68 + 0.08 * sway;
    CURVES(cr, 0, 0, -0.44, 0, -0.5, -0.36, -0.36, left, -0.3, -0.6, -0.26, -0.56, -0.2, -0.54,
           -0.22, -0.76, -0.06, -0.82, tip, -1, 0.12, -0.8, 0.24, -0.72, 0.21, -0.54, 0.28, -0.56,
           0.32, -0.6, 0.37, right, 0.5, -0.36, 0.44, 0, 0, 0);
    sticker(art, 0xff4a20, outline);
    CURVES(cr, 0, -0.04, -0.44, -0.06, -0.3, -0.4, tip / 2, -0.72, 0.3, -0.4, 0.44, -0.06, 0,
           -0.04);
    fill(cr, GOLD);
    CURVES(cr, 0, -0.05, -0.22, -0.07, -0.16, -0.24, 0, -0.42, 0.16, -0.24, 0.22, -0.07, 0, -0.05);
    fill(cr, CREAM);
}

void centre_and_turn(cairo_t *cr, double turns)
{
    cairo_translate(cr, 0.5, 0.5);
    cairo_rotate(cr, turns * 2 * M_PI);
}
