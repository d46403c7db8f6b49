/* Power-ups: round badges with a white rim, around which a glint travels. */
#include "art.h"

#define OUTLINE 0.035

/* Leaves the origin in its middle. */
static void badge(const struct art *art, uint32_t rgb)
{
    cairo_t *cr = art->cr;
    centre_and_turn(cr, 0);
    circle(cr, 0, 0, 0.48);
    sticker(art, WHITE, 0.05);
    circle(cr, 0, 0, 0.41);
    fill(cr, mix(rgb, PLUM, 0.18));
    circle(cr, 0, -0.03, 0.38);
    fill(cr, rgb);
}

static void glint(const struct art *art)
{
    int corner = art->variant % ITEM_FRAMES;
    double angle = (corner - 0.5) * 2 * M_PI / ITEM_FRAMES;
    star(art->cr, 0.52 * sin(angle), -0.52 * cos(angle), 4, 0.15, 0.055);
    sticker(art, 0xffe45c, 0.025);
}

void art_shield(const struct art *art)
{
    cairo_t *cr = art->cr;
    badge(art, 0x48d060);
    MIRRORED(cr, 0, -0.31, 0.08, -0.25, 0.16, -0.23, 0.25, -0.23, 0.27, 0.08, 0.18, 0.22, 0, 0.32);
    sticker(art, WHITE, OUTLINE);
    MIRRORED(cr, 0, -0.22, 0.06, -0.18, 0.11, -0.16, 0.18, -0.16, 0.18, 0.06, 0.12, 0.16, 0, 0.23);
    fill(cr, 0x2c68e0);
    CURVES(cr, 0, -0.22, -0.06, -0.18, -0.11, -0.16, -0.18, -0.16, -0.18, 0.06, -0.12, 0.16, 0,
           0.23);
    fill(cr, 0x68b4ff);
    glint(art);
}

void art_magnet(const struct art *art)
{
    cairo_t *cr = art->cr;
    badge(art, 0xc090ff);
    cairo_move_to(cr, 0.27, -0.25);
    cairo_arc(cr, 0, 0.02, 0.27, 0, M_PI);
    cairo_line_to(cr, -0.27, -0.25);
    cairo_line_to(cr, -0.1, -0.25);
    cairo_arc_negative(cr, 0, 0.02, 0.1, M_PI, 0);
    cairo_line_to(cr, 0.1, -0.25);
    sticker(art, SCARLET, OUTLINE);
    cairo_rectangle(cr, -0.27, -0.25, 0.17, 0.14);
    cairo_rectangle(cr, 0.1, -0.25, 0.17, 0.14);
    fill(cr, WHITE);
    glint(art);
}

void art_drill(const struct art *art)
{
    cairo_t *cr = art->cr;
    badge(art, 0xff8c20);
    cairo_save(cr);
    cairo_rotate(cr, M_PI / 4);
    rounded_box(cr, -0.1, 0.2, 0.2, 0.14, 0.03);
    sticker(art, 0x50608c, OUTLINE);
    POLYLINE(cr, 0, -0.4, 0.11, -0.2, 0.08, -0.17, 0.18, -0.06, 0.14, -0.02, 0.23, 0.12, -0.23,
             0.12, -0.14, 0.03, -0.17, -0.02, -0.08, -0.12, -0.1, -0.17);
    sticker(art, 0xeef4ff, OUTLINE);
    POLYLINE(cr, -0.14, 0.04, 0.14, -0.03);
    POLYLINE(cr, -0.08, -0.11, 0.08, -0.17);
    stroke(cr, 0x50608c, 0.045);
    rounded_box(cr, -0.25, 0.12, 0.5, 0.1, 0.04);
    sticker(art, 0x8c9cc8, OUTLINE);
    cairo_restore(cr);
    glint(art);
}

void art_chilli(const struct art *art)
{
    cairo_t *cr = art->cr;
    badge(art, 0xffe45c);
    CURVES(cr, 0.14, -0.2, 0.14, -0.28, 0.12, -0.31, 0.05, -0.33);
    cord(art, 0x4cb030, 0.05, 0.03);
    CURVES(cr, 0.01, -0.16, 0, 0.06, -0.12, 0.14, -0.32, 0.13, -0.12, 0.42, 0.36, 0.24, 0.27,
           -0.14);
    sticker(art, 0xf02830, OUTLINE);
    CURVES(cr, -0.01, -0.13, 0.04, -0.27, 0.26, -0.26, 0.29, -0.1, 0.2, -0.14, 0.1, -0.09, -0.01,
           -0.13);
    sticker(art, 0x4cb030, 0.03);
    CURVES(cr, 0.08, -0.02, 0.07, 0.05, 0.04, 0.1, -0.01, 0.14);
    stroke(cr, 0xffc0b0, 0.04);
    glint(art);
}

void art_snowflake(const struct art *art)
{
    cairo_t *cr = art->cr;
    badge(art, 0x2c80f0);
    cairo_save(cr);
    for (int arm = 0; arm < 6; arm++) {
        POLYLINE(cr, 0, 0, 0, -0.31);
        POLYLINE(cr, -0.085, -0.255, 0, -0.18, 0.085, -0.255);
        cairo_rotate(cr, M_PI / 3);
    }
    cairo_restore(cr);
    stroke(cr, WHITE, 0.055);
    glint(art);
}

void art_scissors(const struct art *art)
{
    cairo_t *cr = art->cr;
    badge(art, 0xe83860);
    for (int side = -1; side <= 1; side += 2) {
        POLYLINE(cr, side * 0.22, -0.32, side * 0.12, -0.05, side * -0.1, 0.14, side * -0.06,
                 -0.03);
        sticker(art, WHITE, 0.03);
    }
    circle(cr, -0.15, 0.19, 0.085);
    circle(cr, 0.15, 0.19, 0.085);
    cord(art, WHITE, 0.06, 0.025);
    glint(art);
}
