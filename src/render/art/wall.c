/* Walls, which join their neighbours into one shape with a top and a front face. */
#include "art.h"

static const struct {
    uint32_t top, front, light;
} WALLS[THEME_COUNT] = {
    [GARDEN] = {0x2a7434, 0x14482c, 0x58ac3c},  [DESERT] = {0xd4694a, 0x963c38, 0xec9068},
    [GLACIER] = {0x5aa0ec, 0x3464c0, 0xb8e4ff}, [VOLCANO] = {0xff7a24, 0xb8301c, 0xffc848},
    [NEON] = {0x3a1c8c, 0x28106c, 0x4ce8ff},
};

/* Neighbours count clockwise from the one above. */
static bool joins(const struct art *art, int neighbour)
{
    return detail_of(art) >> (neighbour & 7) & 1;
}

/* The wall's shape, `inset` from its free edges, and reaching into the walls that it joins. */
static void trace(const struct art *art, double inset, double lift)
{
    static const int AROUND[8][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    double size = 1 - 2 * inset, radius = fmax(0.3 - inset, 0.06);
    rounded_box(art->cr, inset, inset, size, size - lift, radius);
    for (int i = 0; i < 8; i++) {
        int dx = AROUND[i][0], dy = AROUND[i][1];
        if (joins(art, i) && (i % 2 == 0 || (joins(art, i - 1) && joins(art, i + 1))))
            rounded_box(art->cr, inset + min_int(dx, 0), inset + min_int(dy, 0), size + dx * dx,
                        size - lift + dy * dy, radius);
    }
}

static void leaves(cairo_t *cr, uint32_t light, bool blossom)
{
    static const double SPOTS[][2] = {{0.3, 0.28}, {0.72, 0.36}, {0.44, 0.56}};
    for (int i = 0; i < COUNT_OF(SPOTS); i++) {
        cairo_new_sub_path(cr);
        cairo_arc(cr, SPOTS[i][0], SPOTS[i][1], 0.11, 0.3, M_PI - 0.3);
    }
    stroke(cr, light, 0.07);
    for (int petal = 0; blossom && petal < 5; petal++)
        circle(cr, 0.56 + 0.06 * sin(petal * 1.257), 0.27 - 0.06 * cos(petal * 1.257), 0.045);
    fill(cr, 0xffb4d0);
}

static void ornament(const struct art *art)
{
    cairo_t *cr = art->cr;
    uint32_t light = WALLS[theme_of(art)].light;
    switch (theme_of(art)) {
    case GARDEN:
        leaves(cr, light, true);
        break;
    case DESERT:
        rounded_box(cr, 0.2, 0.18, 0.6, 0.46, 0.08);
        fill(cr, light);
        POLYLINE(cr, 0.36, 0.52, 0.36, 0.31, 0.64, 0.31, 0.64, 0.5, 0.5, 0.5);
        stroke(cr, WALLS[DESERT].top, 0.06);
        break;
    case GLACIER:
        POLYLINE(cr, 0.26, 0.52, 0.52, 0.24);
        POLYLINE(cr, 0.52, 0.54, 0.7, 0.35);
        stroke(cr, light, 0.08);
        break;
    case VOLCANO:
        ellipse(cr, 0.4, 0.34, 0.18, 0.11);
        ellipse(cr, 0.68, 0.54, 0.09, 0.06);
        fill(cr, light);
        break;
    case NEON:
        break;
    }
}

static void draw_shape(const struct art *art)
{
    cairo_t *cr = art->cr;
    enum theme theme = theme_of(art);
    double edge = at_least_a_pixel(art, 0.05), lift = theme == NEON ? 0 : 0.2;
    trace(art, 0.01, 0);
    fill(cr, theme == NEON ? mix(WALLS[NEON].light, WALLS[NEON].front, 0.6) : PLUM);
    trace(art, 0.01 + edge, 0);
    fill(cr, art->high_contrast ? WHITE : theme == NEON ? WALLS[NEON].light : WALLS[theme].front);
    if (art->high_contrast)
        return;
    trace(art, 0.01 + edge + (theme == NEON ? at_least_a_pixel(art, 0.08) : 0), lift);
    fill(cr, WALLS[theme].top);
}

void art_wall(const struct art *art)
{
    draw_shape(art);
    if (!art->high_contrast)
        ornament(art);
}

/* One in which no gate opens is riveted down. */
void art_fixed_wall(const struct art *art)
{
    draw_shape(art);
    circle(art->cr, 0.5, theme_of(art) == NEON ? 0.5 : 0.41, 0.13);
    sticker(art, WALLS[theme_of(art)].light, 0.04);
}
