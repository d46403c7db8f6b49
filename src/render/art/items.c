/* What lies on the board. Each has a shape of its own, so colour is never the only difference. */
#include "art.h"

#define OUTLINE 0.05

/* Casts its shadow, and breathes: the origin is then at its middle. */
static void stand(const struct art *art)
{
    static const double SQUASH[ITEM_FRAMES] = {0, 0.035, 0.07, 0.035};
    double squash = SQUASH[art->variant % ITEM_FRAMES];
    ellipse(art->cr, 0.5, 0.88, 0.36, 0.11);
    tint(art->cr, PLUM, 0.28);
    cairo_translate(art->cr, 0.5, 0.88);
    cairo_scale(art->cr, 1 + squash, 1 - squash);
    cairo_translate(art->cr, 0, -0.38);
}

void art_apple(const struct art *art)
{
    cairo_t *cr = art->cr;
    stand(art);
    POLYLINE(cr, 0, -0.25, -0.05, -0.47);
    stroke(cr, PLUM, 0.09);
    cairo_move_to(cr, 0, -0.28);
    cairo_curve_to(cr, 0.5, -0.55, 0.56, 0.46, 0, 0.37);
    cairo_curve_to(cr, -0.56, 0.46, -0.5, -0.55, 0, -0.28);
    sticker(art, 0xc81c40, OUTLINE);
    cairo_move_to(cr, 0, -0.28);
    cairo_curve_to(cr, 0.46, -0.53, 0.5, 0.34, -0.02, 0.27);
    cairo_curve_to(cr, -0.54, 0.34, -0.49, -0.55, 0, -0.28);
    fill(cr, 0xf43848);
    cairo_move_to(cr, 0.03, -0.36);
    cairo_curve_to(cr, 0.06, -0.54, 0.2, -0.56, 0.32, -0.53);
    cairo_curve_to(cr, 0.28, -0.38, 0.16, -0.33, 0.03, -0.36);
    sticker(art, 0x86e03c, 0.035);
    ellipse(cr, -0.19, -0.1, 0.07, 0.11);
    tint(cr, WHITE, 0.85);
}

/* Small and still, since dozens lie in rows. */
void art_berry(const struct art *art)
{
    static const double BEADS[][2] = {{0, 0.14}, {-0.115, 0}, {0.115, 0}};
    cairo_t *cr = art->cr;
    centre_and_turn(cr, 0);
    POLYLINE(cr, 0, -0.05, -0.17, -0.24, -0.04, -0.2, 0, -0.29, 0.04, -0.2, 0.17, -0.24);
    sticker(art, 0x86e03c, 0.04);
    for (int i = 0; i < COUNT_OF(BEADS); i++)
        circle(cr, BEADS[i][0], BEADS[i][1], 0.14);
    sticker(art, 0xf0308c, 0.045);
    for (int i = 0; i < COUNT_OF(BEADS); i++)
        circle(cr, BEADS[i][0] - 0.01, BEADS[i][1] - 0.015 + (i ? 0 : 0.035), i ? 0.11 : 0.09);
    fill(cr, 0xff8cc8);
    for (int i = 0; i < COUNT_OF(BEADS); i++)
        circle(cr, BEADS[i][0] - 0.035, BEADS[i][1] + (i ? -0.045 : 0.01), 0.04);
    fill(cr, WHITE);
}

void art_gold_star(const struct art *art)
{
    static const double ROCK[ITEM_FRAMES] = {0, 0.02, 0, -0.02};
    cairo_t *cr = art->cr;
    centre_and_turn(cr, ROCK[art->variant % ITEM_FRAMES]);
    star(cr, 0, 0.04, 5, 0.43, 0.23);
    cord(art, 0xffa818, 0.1, OUTLINE);
    star(cr, 0, 0.03, 5, 0.44, 0.235);
    fill(cr, 0xffe040);
    ellipse(cr, -0.09, 0, 0.032, 0.06);
    ellipse(cr, 0.09, 0, 0.032, 0.06);
    fill(cr, PLUM);
    CURVES(cr, -0.07, 0.12, -0.03, 0.17, 0.03, 0.17, 0.07, 0.12);
    stroke(cr, PLUM, 0.035);
    POLYLINE(cr, -0.01, -0.27, -0.05, -0.17);
    stroke(cr, WHITE, 0.045);
}

/* A toadstool that scowls. */
void art_poison(const struct art *art)
{
    cairo_t *cr = art->cr;
    stand(art);
    rounded_box(cr, -0.22, -0.05, 0.44, 0.44, 0.13);
    sticker(art, 0xfff0dc, OUTLINE);
    POLYLINE(cr, -0.14, 0.15, -0.05, 0.21);
    POLYLINE(cr, 0.14, 0.15, 0.05, 0.21);
    POLYLINE(cr, -0.05, 0.31, 0.05, 0.31);
    stroke(cr, PLUM, 0.05);
    cairo_move_to(cr, -0.43, 0.02);
    cairo_curve_to(cr, -0.45, -0.6, 0.45, -0.6, 0.43, 0.02);
    cairo_curve_to(cr, 0.2, 0.08, -0.2, 0.08, -0.43, 0.02);
    sticker(art, 0xb060f8, OUTLINE);
    circle(cr, -0.22, -0.13, 0.085);
    circle(cr, 0.03, -0.28, 0.075);
    circle(cr, 0.23, -0.1, 0.07);
    fill(cr, 0xe8ffb0);
}

void art_banana(const struct art *art)
{
    cairo_t *cr = art->cr;
    stand(art);
    cairo_move_to(cr, 0.22, -0.43);
    cairo_line_to(cr, 0.33, -0.43);
    cairo_curve_to(cr, 0.64, 0.2, 0, 0.6, -0.44, 0.18);
    cairo_line_to(cr, -0.43, 0.08);
    cairo_curve_to(cr, -0.05, 0.14, 0.22, -0.02, 0.22, -0.43);
    sticker(art, 0xffe040, OUTLINE);
    cairo_move_to(cr, 0.31, -0.2);
    cairo_curve_to(cr, 0.3, 0.16, 0, 0.3, -0.26, 0.21);
    stroke(cr, 0xe0a010, 0.05);
    star(cr, -0.18, -0.24, 4, 0.17, 0.06);
    sticker(art, WHITE, 0.025);
}

void art_key(const struct art *art)
{
    cairo_t *cr = art->cr;
    stand(art);
    cairo_rotate(cr, -0.7);
    circle(cr, -0.24, 0, 0.22);
    rounded_box(cr, -0.1, -0.07, 0.58, 0.14, 0.04);
    rounded_box(cr, 0.34, 0, 0.12, 0.24, 0.03);
    rounded_box(cr, 0.15, 0, 0.11, 0.19, 0.03);
    sticker(art, 0xffc420, OUTLINE);
    circle(cr, -0.26, 0, 0.085);
    fill(cr, PLUM);
}

void art_lock(const struct art *art)
{
    cairo_t *cr = art->cr;
    stand(art);
    for (int pass = 0; pass < 2; pass++) {
        rounded_box(cr, -0.2, -0.39, 0.4, 0.6, 0.2);
        stroke(cr, pass ? 0xd4deee : PLUM, pass ? 0.1 : 0.2);
    }
    rounded_box(cr, -0.36, -0.13, 0.72, 0.52, 0.11);
    sticker(art, 0xff8c20, OUTLINE);
    circle(cr, 0, 0.07, 0.08);
    rounded_box(cr, -0.04, 0.07, 0.08, 0.2, 0.03);
    fill(cr, PLUM);
}

/* A whirlpool of three arms. */
void art_gate(const struct art *art)
{
    cairo_t *cr = art->cr;
    centre_and_turn(cr, art->variant % ITEM_FRAMES / (3.0 * ITEM_FRAMES));
    circle(cr, 0, 0, 0.5);
    sticker(art, 0x2cdce0, OUTLINE);
    circle(cr, 0, 0, 0.39);
    fill(cr, 0x2c2c9c);
    for (int arm = 0; arm < 3; arm++) {
        cairo_rotate(cr, 2 * M_PI / 3);
        cairo_move_to(cr, 0.05, 0);
        cairo_curve_to(cr, 0.2, -0.06, 0.32, 0.14, 0.17, 0.36);
    }
    stroke(cr, 0xb0fff8, 0.085);
}

void art_skin(const struct art *art)
{
    cairo_t *cr = art->cr;
    rounded_box(cr, 0.12, 0.12, 0.76, 0.76, 0.24);
    sticker(art, 0xe8dcc0, OUTLINE);
    POLYLINE(cr, 0.5, 0.24, 0.76, 0.5, 0.5, 0.76, 0.24, 0.5, 0.5, 0.24);
    stroke(cr, 0xa89070, 0.07);
}
