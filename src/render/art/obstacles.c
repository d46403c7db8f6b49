/* What stands in a snake's way without being a wall, and what it can pass under. */
#include "art.h"

#define OUTLINE 0.05

/* A crate with an apple in it. */
void art_box(const struct art *art)
{
    cairo_t *cr = art->cr;
    rounded_box(cr, 0.08, 0.3, 0.84, 0.62, 0.06);
    sticker(art, 0x70402a, OUTLINE);
    circle(cr, 0.41, 0.34, 0.19);
    circle(cr, 0.59, 0.34, 0.19);
    sticker(art, SCARLET, 0.04);
    ellipse(cr, 0.62, 0.11, 0.1, 0.05);
    sticker(art, 0x86e03c, 0.03);
    ellipse(cr, 0.35, 0.28, 0.045, 0.06);
    tint(cr, WHITE, 0.85);
    rounded_box(cr, 0.08, 0.45, 0.84, 0.47, 0.05);
    sticker(art, 0xf0b870, OUTLINE);
    cairo_rectangle(cr, 0.19, 0.55, 0.62, 0.27);
    fill(cr, 0xa4602c);
    POLYLINE(cr, 0.2, 0.56, 0.8, 0.81);
    POLYLINE(cr, 0.2, 0.81, 0.8, 0.56);
    stroke(cr, 0xf0b870, 0.08);
}

/* A chipped block, carved with a coil. */
void art_statue(const struct art *art)
{
    cairo_t *cr = art->cr;
    POLYLINE(cr, 0.2, 0.07, 0.76, 0.07, 0.93, 0.24, 0.93, 0.82, 0.82, 0.93, 0.17, 0.93, 0.07, 0.83,
             0.07, 0.2);
    sticker(art, 0x6c7490, OUTLINE);
    POLYLINE(cr, 0.2, 0.07, 0.76, 0.07, 0.93, 0.24, 0.93, 0.68, 0.82, 0.78, 0.17, 0.78, 0.07, 0.69,
             0.07, 0.2);
    fill(cr, 0xc0c8d4);
    CURVES(cr, 0.5, 0.43, 0.62, 0.46, 0.56, 0.62, 0.42, 0.6, 0.2, 0.56, 0.24, 0.22, 0.48, 0.22,
           0.72, 0.22, 0.8, 0.42, 0.74, 0.6);
    stroke(cr, 0x6c7490, 0.085);
    POLYLINE(cr, 0.3, 0.93, 0.25, 0.82, 0.3, 0.73);
    POLYLINE(cr, 0.84, 0.15, 0.76, 0.24);
    stroke(cr, PLUM, 0.035);
}

void art_flame(const struct art *art)
{
    cairo_translate(art->cr, 0.5, 0.93);
    cairo_scale(art->cr, 0.95, 0.93);
    fire(art, art->variant % 2 ? 1 : -1, OUTLINE);
}

void art_mine(const struct art *art)
{
    cairo_t *cr = art->cr;
    centre_and_turn(cr, 0);
    star(cr, 0, 0, 8, 0.46, 0.25);
    sticker(art, STEEL, 0.035);
    circle(cr, 0, 0, 0.28);
    sticker(art, 0x46506a, 0.04);
    cairo_arc(cr, 0, 0, 0.21, 1.1 * M_PI, 1.4 * M_PI);
    stroke(cr, STEEL, 0.05);
    circle(cr, 0, 0, 0.11);
    sticker(art, SCARLET, 0.03);
    circle(cr, -0.03, -0.03, 0.04);
    fill(cr, CREAM);
}

/* An arch of the world's own stone. What passes under it shows through, in its shade. */
void art_bridge(const struct art *art)
{
    static const struct {
        uint32_t stone, keystone;
    } MATERIALS[THEME_COUNT] = {
        [GARDEN] = {0xf0b878, 0x86e03c},  [DESERT] = {0xfff0d0, 0x20b8b0},
        [GLACIER] = {0xffffff, 0x5aa0ec}, [VOLCANO] = {0xd8c8d8, 0xff7a24},
        [NEON] = {0xffb8f8, 0x4ce8ff},
    };
    cairo_t *cr = art->cr;
    uint32_t stone = MATERIALS[theme_of(art)].stone, shade = mix(stone, PLUM, 0.35);
    centre_and_turn(cr, 0);
    rounded_box(cr, -0.4, -0.3, 0.8, 0.8, 0.1);
    tint(cr, PLUM, 0.5);
    cairo_move_to(cr, -0.48, 0.44);
    cairo_arc(cr, 0, 0, 0.48, M_PI, 0);
    cairo_line_to(cr, 0.48, 0.44);
    cairo_line_to(cr, 0.24, 0.44);
    cairo_arc_negative(cr, 0, 0.06, 0.24, 0, M_PI);
    cairo_line_to(cr, -0.24, 0.44);
    sticker(art, stone, OUTLINE);
    for (int side = -1; side <= 1; side += 2) {
        POLYLINE(cr, side * 0.26, 0.42, side * 0.26, 0.06);
        POLYLINE(cr, side * 0.26, 0.06, side * 0.46, 0.06);
        POLYLINE(cr, side * 0.2, -0.11, side * 0.37, -0.27);
        POLYLINE(cr, side * 0.26, 0.3, side * 0.46, 0.3);
    }
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0.06, 0.26, M_PI, 0);
    stroke(cr, shade, 0.04);
    POLYLINE(cr, -0.13, -0.51, 0.13, -0.51, 0.08, -0.19, -0.08, -0.19);
    sticker(art, MATERIALS[theme_of(art)].keystone, 0.04);
}

/* Two golden arches over the body, and an arrow that shows the way between them. */
void art_hoop(const struct art *art)
{
    cairo_t *cr = art->cr;
    centre_and_turn(cr, art->variant % 2 / 4.0);
    ellipse(cr, -0.45, 0, 0.11, 0.36);
    ellipse(cr, 0.45, 0, 0.11, 0.36);
    tint(cr, PLUM, 0.7);
    cairo_rectangle(cr, -0.33, -0.34, 0.66, 0.68);
    tint(cr, WHITE, 0.35);
    for (int side = -1; side <= 1; side += 2)
        CURVES(cr, -0.5, side * 0.44, -0.3, side * 0.3, 0.3, side * 0.3, 0.5, side * 0.44);
    cord(art, 0xffe45c, 0.11, 0.045);
    for (int side = -1; side <= 1; side += 2)
        POLYLINE(cr, side * 0.12, -0.11, side * 0.25, 0, side * 0.12, 0.11);
    cord(art, WHITE, 0.07, 0.035);
}
