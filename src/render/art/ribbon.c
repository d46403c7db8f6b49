#include "ribbon.h"

enum { STEPS_A_REPEAT = 12 };

const struct skin SKINS[SKIN_COUNT] = {
    {0x86e03c, 0x4cb030, 0xfffbd0}, /* diamonds */
    {0xffc420, 0xe88c18, 0x7a3418}, /* bands */
    {0x489cff, 0x2c68e0, 0xe0f6ff}, /* spots */
    {0xff64b4, 0xd83890, 0x701860}, /* chevrons */
    {0xb4aec8, 0x8880a4, 0xd4d0e4},
};

/* `across` is 0 on the spine, and 1 or -1 at the edges. */
static struct vector point_on(const struct ribbon *ribbon, double along, double across)
{
    struct vector at = ribbon->spine(ribbon, along), next = ribbon->spine(ribbon, along + 0.001);
    double scale = across * ribbon->half_width(ribbon, along) / hypot(next.x - at.x, next.y - at.y);
    return (struct vector){at.x - (next.y - at.y) * scale, at.y + (next.x - at.x) * scale};
}

static void line_on(cairo_t *cr, const struct ribbon *ribbon, double along, double across)
{
    struct vector at = point_on(ribbon, fmin(fmax(along, ribbon->from), ribbon->to), across);
    cairo_line_to(cr, at.x, at.y);
}

/* The steps are shorter near the start, where a tail's tip is round. */
static void trace(cairo_t *cr, const struct ribbon *ribbon, double across, double drop)
{
    int steps = 4 + (int)((ribbon->to - ribbon->from) * STEPS_A_REPEAT);
    cairo_translate(cr, 0, drop);
    cairo_new_sub_path(cr);
    for (int i = -steps; i <= steps; i++)
        line_on(cr, ribbon,
                ribbon->from + (ribbon->to - ribbon->from) * pow(fabs((double)i / steps), 1.4),
                i < 0 ? -across : across);
    cairo_close_path(cr);
    cairo_translate(cr, 0, -drop);
}

/* A polygon of (along, across) corners, with its sides bent as the ribbon is. */
static void trace_mark(cairo_t *cr, const struct ribbon *ribbon, int repeat,
                       const double (*corners)[2], int count)
{
    enum { PARTS = 3 };
    cairo_new_sub_path(cr);
    for (int i = 0; i < count * PARTS; i++) {
        const double *from = corners[i / PARTS], *to = corners[(i / PARTS + 1) % count];
        double share = (double)(i % PARTS) / PARTS;
        line_on(cr, ribbon, repeat + from[0] + (to[0] - from[0]) * share,
                from[1] + (to[1] - from[1]) * share);
    }
}

static void trace_pattern(cairo_t *cr, const struct ribbon *ribbon, int repeat)
{
    static const double DIAMOND[][2] = {{0.1, 0}, {0.5, -0.62}, {0.9, 0}, {0.5, 0.62}};
    static const double BAND[][2] = {{0.06, -1}, {0.44, -1}, {0.44, 1}, {0.06, 1}};
    static const double CHEVRON[][2] = {{0.16, -0.8}, {0.44, -0.8}, {0.86, 0},
                                        {0.44, 0.8},  {0.16, 0.8},  {0.54, 0}};
    if (ribbon->skin == 1) {
        trace_mark(cr, ribbon, repeat, BAND, COUNT_OF(BAND));
    } else if (ribbon->skin == 3) {
        trace_mark(cr, ribbon, repeat, CHEVRON, COUNT_OF(CHEVRON));
    } else if (ribbon->skin != 2) {
        trace_mark(cr, ribbon, repeat, DIAMOND, COUNT_OF(DIAMOND));
    } else {
        for (int side = -1; side <= 1; side += 2) {
            double along = fmax(repeat + 0.5 + side * 0.25, ribbon->from);
            struct vector at = point_on(ribbon, along, side * 0.3);
            circle(cr, at.x, at.y, 0.42 * ribbon->half_width(ribbon, along));
        }
    }
}

void ribbon_draw(const struct art *art, const struct ribbon *ribbon)
{
    cairo_t *cr = art->cr;
    const struct skin *skin = &SKINS[ribbon->skin];
    trace(cr, ribbon, 1.1, ribbon->shadow);
    tint(cr, PLUM, 0.25);
    trace(cr, ribbon, 1, 0);
    sticker(art, skin->shade, ribbon->outline);
    trace(cr, ribbon, 0.8, -ribbon->shadow * 0.45);
    fill(cr, skin->base);
    for (int repeat = (int)floor(fmax(ribbon->from, 0)); repeat < floor(ribbon->to); repeat++)
        trace_pattern(cr, ribbon, repeat);
    fill(cr, skin->mark);
}
