/* The landscapes behind everything, in layers as of cut paper. Each repeats from left to right, and
 * is drawn a band at a time, so that it can be made ready over several frames. Here the width is 1,
 * the screen's lower edge is at 0, and the sky is at negative heights. */
#include "art.h"

struct landscape {
    cairo_t *cr;
    double top;
};

static void ridge(cairo_t *cr, double height, double swing, int waves, double phase, uint32_t rgb)
{
    enum { STEPS = 48 };
    cairo_move_to(cr, 0, 0);
    for (int i = 0; i <= STEPS; i++)
        cairo_line_to(cr, (double)i / STEPS,
                      -height + swing * sin(2 * M_PI * (waves * (double)i / STEPS + phase)));
    cairo_line_to(cr, 1, 0);
    fill(cr, rgb);
}

static void sky(const struct landscape *land, uint32_t high, uint32_t middle, uint32_t low)
{
    enum { LAYERS = 9 };
    cairo_rectangle(land->cr, 0, land->top, 1, -land->top);
    fill(land->cr, high);
    for (int i = 1; i < LAYERS; i++) {
        double share = (double)i / (LAYERS - 1);
        ridge(land->cr, 0.62 + (-land->top - 0.62) * (1 - share * 0.95), 0.018, 1, i * 0.37,
              share < 0.5 ? mix(high, middle, 2 * share) : mix(middle, low, 2 * share - 1));
    }
}

static void stars(const struct landscape *land, int count, uint32_t rgb)
{
    for (int i = 0; i < count; i++) {
        double size = 0.006 + 0.014 * noise(i + 70);
        star(land->cr, 0.03 + 0.94 * noise(i), land->top + (-land->top - 0.95) * noise(i + 40), 4,
             size, size * 0.4);
    }
    tint(land->cr, rgb, 0.75);
}

static void cloud(cairo_t *cr, double x, double y, double size, uint32_t rgb, double opacity)
{
    rounded_box(cr, x - size, y - size * 0.3, 2 * size, size * 0.6, size * 0.3);
    circle(cr, x - size * 0.3, y - size * 0.25, size * 0.38);
    circle(cr, x + size * 0.22, y - size * 0.3, size * 0.5);
    tint(cr, rgb, opacity);
}

static void tree(cairo_t *cr, double x, double y, double size, uint32_t rgb)
{
    POLYLINE(cr, x, y, x, y - size);
    stroke(cr, mix(rgb, PLUM, 0.45), size * 0.2);
    circle(cr, x, y - size * 1.45, size * 0.55);
    circle(cr, x - size * 0.42, y - size * 1.05, size * 0.42);
    circle(cr, x + size * 0.42, y - size * 1.05, size * 0.42);
    fill(cr, rgb);
    for (int i = 0; i < 3; i++)
        circle(cr, x + size * 0.45 * (i - 1), y - size * (i == 1 ? 1.55 : 1.05), size * 0.1);
    fill(cr, 0xff8a70);
}

static void garden(const struct landscape *land)
{
    cairo_t *cr = land->cr;
    sky(land, 0x6a4bc8, 0xf0709c, 0xffd282);
    stars(land, 10, 0xffe8c0);
    cloud(cr, 0.27, -1.2, 0.14, 0xfff0dc, 0.6);
    cloud(cr, 0.76, -0.88, 0.11, 0xfff6e4, 0.75);
    ridge(cr, 0.56, 0.05, 1, 0.1, 0x7cc6a4);
    tree(cr, 0.72, -0.55, 0.08, 0x3aa388);
    ridge(cr, 0.4, 0.045, 1, 0.62, 0x3aa388);
    tree(cr, 0.24, -0.37, 0.13, 0x1f8072);
    ridge(cr, 0.24, 0.03, 2, 0.2, 0x1f8072);
    ridge(cr, 0.1, 0.02, 3, 0.5, 0x145e5e);
    for (int i = 0; i < 7; i++) {
        double x = (i + 0.3 + 0.4 * noise(i)) / 7, y = -0.04 - 0.14 * noise(i + 9);
        for (int petal = 0; petal < 5; petal++)
            circle(cr, x + 0.014 * sin(petal * 1.257), y - 0.014 * cos(petal * 1.257), 0.01);
        fill(cr, i % 2 ? 0xffb4d0 : 0xfff6e4);
        circle(cr, x, y, 0.008);
        fill(cr, 0xffc420);
    }
}

static void cactus(cairo_t *cr, double x, double y, double size, uint32_t rgb)
{
    POLYLINE(cr, x, y, x, y - size);
    POLYLINE(cr, x, y - size * 0.35, x - size * 0.3, y - size * 0.4, x - size * 0.3,
             y - size * 0.7);
    POLYLINE(cr, x, y - size * 0.5, x + size * 0.3, y - size * 0.55, x + size * 0.3,
             y - size * 0.8);
    stroke(cr, rgb, size * 0.19);
}

/* A peak with a shaded right side. */
static void peak(cairo_t *cr, double x, double y, double half, double height, uint32_t rgb)
{
    POLYLINE(cr, x - half, y, x, y - height, x + half, y);
    fill(cr, rgb);
    POLYLINE(cr, x + half * 0.25, y, x, y - height, x + half, y);
    tint(cr, PLUM, 0.18);
}

static void desert(const struct landscape *land)
{
    cairo_t *cr = land->cr;
    sky(land, 0x0f86b8, 0x4fd0d4, 0xfff0c0);
    cloud(cr, 0.7, -1.3, 0.13, WHITE, 0.6);
    cloud(cr, 0.22, -1.0, 0.08, WHITE, 0.6);
    peak(cr, 0.3, -0.48, 0.27, 0.36, 0xf2b266);
    peak(cr, 0.62, -0.48, 0.16, 0.22, 0xf6c07a);
    ridge(cr, 0.52, 0.03, 1, 0.3, 0xeea05a);
    ridge(cr, 0.36, 0.05, 1, 0.85, 0xde7f48);
    cactus(cr, 0.8, -0.3, 0.2, 0x3a8a5c);
    ridge(cr, 0.2, 0.04, 1, 0.4, 0xc25e40);
    cactus(cr, 0.2, -0.1, 0.26, 0x246a50);
    ridge(cr, 0.08, 0.02, 2, 0, 0x96403c);
}

static void glacier(const struct landscape *land)
{
    cairo_t *cr = land->cr;
    sky(land, 0x1c2270, 0x2a6cb8, 0x78f0c8);
    stars(land, 26, WHITE);
    for (int i = -1; i < 4; i++) {
        double x = 0.17 + i / 3.0, height = 0.4 + 0.25 * noise(wrap_int(i, 3) + 4);
        peak(cr, x, -0.35, 0.3, height, 0x6a96dc);
        peak(cr, x, -0.35 - height * 0.65, 0.105, height * 0.35, 0xf0faff);
    }
    ridge(cr, 0.36, 0.025, 2, 0.1, 0xa8d0f4);
    for (int i = 0; i < 4; i++)
        for (int tier = 0; tier < 3; tier++)
            peak(cr, 0.12 + i * 0.25, -0.2 - 0.07 * noise(i + 2) - tier * 0.05, 0.06 - tier * 0.013,
                 0.09, 0x246c94);
    ridge(cr, 0.2, 0.03, 1, 0.6, 0xcce8fc);
    ridge(cr, 0.08, 0.02, 2, 0.3, 0xf0faff);
}

static void volcano(const struct landscape *land)
{
    cairo_t *cr = land->cr;
    sky(land, 0x3a1240, 0xb02848, 0xffa43c);
    stars(land, 16, 0xffc060);
    cloud(cr, 0.44, -1.06, 0.1, 0x4a1c40, 0.6);
    cloud(cr, 0.33, -1.24, 0.16, 0x4a1c40, 0.45);
    ridge(cr, 0.52, 0.04, 3, 0.1, 0x8c3044);
    POLYLINE(cr, 0.02, -0.3, 0.3, -0.55, 0.42, -0.9, 0.58, -0.9, 0.7, -0.55, 0.98, -0.3);
    fill(cr, 0x54203c);
    POLYLINE(cr, 0.43, -0.9, 0.57, -0.9, 0.6, -0.8);
    POLYLINE(cr, 0.44, -0.9, 0.41, -0.76);
    POLYLINE(cr, 0.5, -0.9, 0.52, -0.72, 0.47, -0.58, 0.54, -0.44, 0.5, -0.3);
    stroke(cr, 0xff7a24, 0.035);
    ridge(cr, 0.33, 0.025, 2, 0.4, 0x3a1834);
    ridge(cr, 0.2, 0.015, 3, 0.1, 0xff6a1e);
    ridge(cr, 0.16, 0.015, 3, 0.4, 0xffb030);
    ridge(cr, 0.1, 0.03, 2, 0.8, 0x28102c);
}

static void neon(const struct landscape *land)
{
    enum { TOWERS = 7 };
    cairo_t *cr = land->cr;
    sky(land, 0x140a3c, 0x5a1a9c, 0xff4ca8);
    stars(land, 24, 0x9cf8ff);
    for (int i = 0; i < TOWERS; i++) {
        double x = (double)i / TOWERS, height = 0.2 + 0.42 * noise(i + 21);
        cairo_rectangle(cr, x + 0.006, -0.34 - height, 0.13, height + 0.1);
        fill(cr, i % 2 ? 0x241058 : 0x341878);
        for (int window = 0; window < 3 * (int)(height / 0.05); window++) {
            int floor = window / 3;
            if (noise(i * 50 + window) < 0.45)
                cairo_rectangle(cr, x + 0.026 + window % 3 * 0.035, -0.31 - height + floor * 0.05,
                                0.018, 0.024);
        }
        fill(cr, i % 3 ? 0x4ce8ff : 0xffe45c);
    }
    cairo_rectangle(cr, 0, -0.34, 1, 0.34);
    fill(cr, 0x140a3c);
    for (int i = 0; i < 6; i++) {
        POLYLINE(cr, 0, -0.34 + 0.0125 * i * i, 1, -0.34 + 0.0125 * i * i);
        POLYLINE(cr, i / 5.0, -0.34, i / 5.0, 0);
    }
    stroke(cr, 0xe040c8, 0.006);
}

void art_backdrop(const struct art *art)
{
    static void (*const LANDSCAPES[])(const struct landscape *land) = {garden, desert, glacier,
                                                                       volcano, neon};
    struct landscape land = {art->cr, -art->aspect * BACKDROP_BANDS};
    if (art->high_contrast)
        return;
    cairo_translate(art->cr, 0, BACKDROP_BANDS - detail_of(art));
    cairo_scale(art->cr, 1, 1 / art->aspect);
    LANDSCAPES[theme_of(art)](&land);
}
