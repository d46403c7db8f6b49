/* What only a game of several snakes has: spirits and their eggs, bells, and the marks of sides. */
#include "ribbon.h"

#define OUTLINE 0.04

static int owner_of(const struct art *art)
{
    return art->variant % MAX_PLAYERS;
}

static int state_of(const struct art *art)
{
    return art->variant / MAX_PLAYERS;
}

/* One large mark of the owner's skin, which says whose a thing is without colour. */
static void emblem(const struct art *art, double y, double size)
{
    cairo_t *cr = art->cr;
    int owner = owner_of(art);
    cairo_save(cr);
    cairo_translate(cr, 0, y);
    cairo_scale(cr, size, size);
    if (owner == 0) {
        POLYLINE(cr, 0, -1, 1, 0, 0, 1, -1, 0);
    } else if (owner == 1) {
        cairo_rectangle(cr, -1.15, -0.8, 2.3, 0.58);
        cairo_rectangle(cr, -1.15, 0.22, 2.3, 0.58);
    } else if (owner == 2) {
        circle(cr, -0.62, 0.4, 0.48);
        circle(cr, 0.62, 0.4, 0.48);
        circle(cr, 0, -0.58, 0.48);
    } else {
        POLYLINE(cr, -1.1, -0.8, 0, 0, 1.1, -0.8, 1.1, 0.1, 0, 0.95, -1.1, 0.1);
    }
    cairo_restore(cr);
    if (owner == 0)
        sticker(art, SKINS[owner].mark, 0.025);
    else
        fill(cr, SKINS[owner].mark);
}

static void trace_sheet(cairo_t *cr)
{
    MIRRORED(cr, 0, -0.44, 0.24, -0.44, 0.36, -0.28, 0.36, -0.04, 0.36, 0.14, 0.38, 0.28, 0.43,
             0.41, 0.33, 0.48, 0.26, 0.42, 0.2, 0.35, 0.13, 0.42, 0.08, 0.47, 0, 0.47);
}

/* The white rim sets it apart from everything that is solid. */
void art_spirit(const struct art *art)
{
    cairo_t *cr = art->cr;
    enum direction look = state_of(art) % DIRECTION_COUNT;
    double dx = direction_dx(look), dy = direction_dy(look);
    centre_and_turn(cr, dx / 40);
    trace_sheet(cr);
    cairo_close_path(cr);
    cord(art, WHITE, 0.1, 0.03);
    trace_sheet(cr);
    fill(cr, mix(SKINS[owner_of(art)].base, WHITE, 0.12));
    emblem(art, 0.2, 0.15);
    circle(cr, -0.15, -0.16, 0.135);
    circle(cr, 0.15, -0.16, 0.135);
    sticker(art, WHITE, 0.025);
    for (int side = -1; side <= 1; side += 2)
        circle(cr, side * 0.15 + 0.05 * dx, -0.16 + 0.05 * dy, 0.08);
    fill(cr, PLUM);
    for (int side = -1; side <= 1; side += 2)
        circle(cr, side * 0.15 + 0.05 * dx - 0.025, -0.19 + 0.05 * dy, 0.025);
    fill(cr, WHITE);
}

/* A head from above has no pattern, so this one shows its chest. */
void art_portrait(const struct art *art)
{
    cairo_t *cr = art->cr;
    centre_and_turn(cr, 0);
    circle(cr, 0, 0.02, 0.48);
    sticker(art, SKINS[owner_of(art)].base, OUTLINE);
    emblem(art, 0.2, 0.25);
    circle(cr, -0.2, -0.29, 0.19);
    circle(cr, 0.2, -0.29, 0.19);
    sticker(art, WHITE, 0.03);
    circle(cr, -0.19, -0.26, 0.1);
    circle(cr, 0.19, -0.26, 0.1);
    fill(cr, PLUM);
}

static void trace_egg(cairo_t *cr)
{
    MIRRORED(cr, 0, -0.56, 0.24, -0.56, 0.43, -0.14, 0.43, 0.1, 0.43, 0.36, 0.22, 0.48, 0, 0.48);
}

void art_egg(const struct art *art)
{
    cairo_t *cr = art->cr;
    centre_and_turn(cr, 0);
    trace_egg(cr);
    sticker(art, CREAM, 0.055);
    cairo_save(cr);
    trace_egg(cr);
    cairo_clip(cr);
    POLYLINE(cr, -0.5, -0.12, -0.3, -0.22, -0.15, -0.12, 0, -0.24, 0.15, -0.12, 0.3, -0.22, 0.5,
             -0.12, 0.5, 0.6, -0.5, 0.6);
    sticker(art, SKINS[owner_of(art)].base, 0.02);
    cairo_restore(cr);
    emblem(art, 0.15, 0.22);
    if (state_of(art) % 2) {
        POLYLINE(cr, 0.04, -0.55, -0.1, -0.34, 0.12, -0.14, -0.1, 0.08, 0.08, 0.28, 0, 0.47);
        stroke(cr, PLUM, at_least_a_pixel(art, 0.09));
    }
}

/* Four corners round an egg's shadow. */
void art_landing(const struct art *art)
{
    cairo_t *cr = art->cr;
    centre_and_turn(cr, 0);
    ellipse(cr, 0, 0.05, 0.27, 0.2);
    tint(cr, PLUM, 0.55);
    for (int corner = 0; corner < 4; corner++) {
        POLYLINE(cr, 0.2, -0.46, 0.46, -0.46, 0.46, -0.2);
        cairo_rotate(cr, M_PI_2);
    }
    cord(art, SKINS[owner_of(art)].base, 0.13, OUTLINE);
}

void art_shell(const struct art *art)
{
    centre_and_turn(art->cr, 0.08);
    POLYLINE(art->cr, -0.38, -0.2, -0.19, -0.02, 0, -0.26, 0.19, -0.02, 0.38, -0.2);
    cairo_curve_to(art->cr, 0.4, 0.5, -0.4, 0.5, -0.38, -0.2);
    sticker(art, CREAM, 0.06);
}

void art_bell(const struct art *art)
{
    static const double SWINGS[BELL_FRAMES] = {0, 0.035, -0.035};
    cairo_t *cr = art->cr;
    const struct skin *skin = &SKINS[owner_of(art)];
    double swing = SWINGS[state_of(art) % BELL_FRAMES];
    centre_and_turn(cr, swing);
    circle(cr, 0, -0.42, 0.07);
    circle(cr, 3 * swing, 0.37, 0.1);
    sticker(art, CREAM, OUTLINE);
    MIRRORED(cr, 0, -0.38, 0.22, -0.38, 0.27, -0.2, 0.28, -0.04, 0.29, 0.12, 0.36, 0.18, 0.43, 0.26,
             0.43, 0.33, 0.2, 0.32, 0, 0.32);
    sticker(art, skin->base, OUTLINE);
    POLYLINE(cr, -0.36, 0.26, 0.36, 0.26);
    stroke(cr, skin->shade, 0.07);
    emblem(art, -0.03, 0.18);
}

/* It empties towards the top. */
void art_dial(const struct art *art)
{
    centre_and_turn(art->cr, 0);
    cairo_arc(art->cr, 0, 0, 0.41, -M_PI_2, -M_PI_2 + 2 * M_PI * art->variant / DIAL_STEPS);
    stroke(art->cr, WHITE, 0.09);
}

void art_pointer(const struct art *art)
{
    centre_and_turn(art->cr, art->variant % 8 / 8.0);
    POLYLINE(art->cr, 0, -0.4, 0.32, 0.25, 0, 0.1, -0.32, 0.25);
    sticker(art, SKINS[art->variant / 8 % MAX_PLAYERS].base, 0.07);
}

void art_halo(const struct art *art)
{
    centre_and_turn(art->cr, 0);
    star(art->cr, 0, 0, 12, 0.46, 0.35);
    tint(art->cr, WHITE, 0.6);
    star(art->cr, 0, 0, 12, 0.46, 0.35);
    cord(art, WHITE, 0.035, 0.018);
}

/* A light sun, or a moon in a dark square. */
void art_team(const struct art *art)
{
    cairo_t *cr = art->cr;
    centre_and_turn(cr, 0);
    if (art->variant % 2 == 0) {
        star(cr, 0, 0, 8, 0.5, 0.37);
        sticker(art, WHITE, 0.05);
        circle(cr, 0, 0, 0.22);
        fill(cr, 0xff8c20);
        return;
    }
    rounded_box(cr, -0.42, -0.42, 0.84, 0.84, 0.2);
    cord(art, STEEL, 0.07, 0.035);
    rounded_box(cr, -0.4, -0.4, 0.8, 0.8, 0.18);
    fill(cr, PLUM);
    circle(cr, 0, 0, 0.27);
    fill(cr, CREAM);
    circle(cr, 0.14, -0.09, 0.22);
    fill(cr, PLUM);
}

/* The crown, with a white edge that parts it from a yellow snake. */
void art_leader(const struct art *art)
{
    cairo_t *cr = art->cr;
    POLYLINE(cr, 0.18, 0.8, 0.09, 0.28, 0.33, 0.48, 0.5, 0.16, 0.67, 0.48, 0.91, 0.28, 0.82, 0.8);
    cairo_close_path(cr);
    stroke(cr, WHITE, 0.26);
    art_crown(art);
}
