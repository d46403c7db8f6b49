#include "creature.h"

/* A boss fills its nine squares, and hardly reaches past them. */
#define BOSS_SCALE 0.82

enum { TINY_PIXELS = 18 };

uint32_t coat(const struct creature *creature, uint32_t rgb)
{
    double lightness = (2 * (rgb >> 16) + 5 * (rgb >> 8 & 255) + (rgb & 255)) / (8 * 255.0);
    return creature->stunned ? mix(0x28b8f8, WHITE, lightness) : rgb;
}

void body_part(const struct creature *creature, uint32_t rgb)
{
    sticker(creature->art, coat(creature, rgb), creature->outline);
}

void limb(const struct creature *creature, uint32_t rgb, double width)
{
    cord(creature->art, coat(creature, rgb), width, 0.8 * creature->outline);
}

void both_sides(const struct creature *creature, creature_drawing *draw)
{
    struct creature side = *creature;
    for (int i = 0; i < 2; i++) {
        cairo_save(side.cr);
        cairo_scale(side.cr, i ? -1 : 1, 1);
        draw(&side);
        cairo_restore(side.cr);
        side.stride = -side.stride;
    }
}

/* A right eye of radius 1. */
static void eye(const struct creature *creature, double outline)
{
    cairo_t *cr = creature->cr;
    if (creature->tiny) {
        circle(cr, 0.1, 0.2, 1);
        fill(cr, creature->stunned ? PLUM : creature->angry ? WHITE : 0xffe840);
        return;
    }
    if (creature->stunned) {
        circle(cr, 0, 0, 1);
        stroke(cr, PLUM, 2 * outline);
        circle(cr, 0, 0, 1);
        fill(cr, WHITE);
        CURVES(cr, 0, 0, 0.4, -0.1, 0.3, 0.55, -0.1, 0.5, -0.8, 0.4, -0.6, -0.7, 0.3, -0.55);
        stroke(cr, PLUM, 0.26);
        return;
    }
    double slant = creature->angry ? 0.25 : 0;
    for (int pass = 0; pass < 2; pass++) {
        CURVES(cr, -1, slant, -0.9, 1.3, 1.4, 1.2, 1, -0.85);
        cairo_close_path(cr);
        if (pass)
            fill(cr, creature->angry ? WHITE : 0xffe840);
        else
            stroke(cr, PLUM, 2 * outline);
    }
    ellipse(cr, -0.02, 0.25, 0.34, 0.48);
    fill(cr, creature->angry ? 0xe01030 : PLUM);
    circle(cr, -0.16, 0.12, 0.12);
    fill(cr, WHITE);
    POLYLINE(cr, -1, slant - 0.08, 1.1, -1);
    stroke(cr, PLUM, 0.3);
}

void eyes(const struct creature *creature, double x, double y, double radius)
{
    for (int side = -1; side <= 1; side += 2) {
        cairo_save(creature->cr);
        cairo_translate(creature->cr, side * x, y);
        cairo_scale(creature->cr, side * radius, radius);
        eye(creature, 0.6 * creature->outline / radius);
        cairo_restore(creature->cr);
    }
}

void crown(const struct creature *creature, double y, double width)
{
    static const double TIPS[][2] = {{-0.55, -0.6}, {0, -0.8}, {0.55, -0.6}};
    cairo_t *cr = creature->cr;
    if (!creature->boss)
        return;
    cairo_save(cr);
    cairo_translate(cr, 0, y);
    cairo_rotate(cr, creature->stunned ? 0.4 : 0);
    cairo_scale(cr, width, width);
    POLYLINE(cr, -0.42, 0, -0.55, -0.6, -0.24, -0.36, 0, -0.8, 0.24, -0.36, 0.55, -0.6, 0.42, 0);
    for (int i = 0; i < COUNT_OF(TIPS); i++)
        circle(cr, TIPS[i][0], TIPS[i][1], 0.09);
    sticker(creature->art, 0xffd830, creature->outline / width);
    POLYLINE(cr, -0.37, -0.06, 0.37, -0.06);
    stroke(cr, 0xe88c18, 0.11);
    POLYLINE(cr, 0, -0.46, 0.11, -0.3, 0, -0.15, -0.11, -0.3);
    fill(cr, SCARLET);
    cairo_restore(cr);
}

static void dizzy_stars(const struct creature *creature)
{
    int count = creature->boss ? 5 : 3;
    double size = creature->boss ? 0.085 : 0.13;
    for (int i = 0; i < count; i++) {
        double angle = (i + 0.25 * creature->stride) * 2 * M_PI / count;
        star(creature->cr, 0.5 * sin(angle), -0.5 * cos(angle), 5, size, size / 2);
    }
    sticker(creature->art, 0xffe45c, 0.6 * creature->outline);
}

/* A jagged blaze behind it, which shows even where its face is too small to see. */
static void fury(const struct creature *creature)
{
    cairo_t *cr = creature->cr;
    cairo_save(cr);
    cairo_rotate(cr, creature->stride * M_PI / 24);
    if (creature->boss)
        cairo_scale(cr, 1.08, 1.08);
    star(cr, 0, 0, 12, 0.68, 0.53);
    fill(cr, 0xff2838);
    star(cr, 0, 0, 12, 0.6, 0.48);
    fill(cr, 0xffd040);
    cairo_restore(cr);
}

void creature_draw(const struct art *art, double turns, creature_drawing *draw)
{
    enum mood mood = (enum mood)(art->variant >> 3 & 3);
    bool boss = art->variant >> 5 & 1;
    /* It has so many parts that outlines of a whole pixel would blot a small one out. */
    struct art fine = *art;
    fine.pixel = 0;
    struct creature creature = {.art = &fine,
                                .cr = art->cr,
                                .angry = mood == MOOD_ANGRY,
                                .stunned = mood == MOOD_STUNNED,
                                .boss = boss,
                                .tiny = art->pixel > 1.0 / TINY_PIXELS,
                                .stride = art->variant >> 2 & 1 ? -1 : 1,
                                .outline = boss ? 0.024 : 0.038};
    cairo_set_tolerance(art->cr, 0.3); /* of a pixel: fewer segments in its many curves */
    centre_and_turn(art->cr, turns + ((art->variant & 3) - DOWN) / 4.0);
    if (boss)
        cairo_scale(art->cr, BOSS_SCALE, BOSS_SCALE);
    if (creature.angry)
        fury(&creature);
    cairo_save(art->cr);
    draw(&creature);
    cairo_restore(art->cr);
    if (creature.stunned)
        dizzy_stars(&creature);
}
