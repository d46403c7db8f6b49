/* What the enemies' drawings share: moods, eyes, limbs and a boss's crown.
 *
 * A creature is drawn facing down, so that its face is upright, with the origin in its middle. It
 * may reach 0.62 from there. Slanted yellow eyes and limbs tell it from a snake. */
#ifndef SNAKE_RENDER_ART_CREATURE_H
#define SNAKE_RENDER_ART_CREATURE_H

#include "art.h"

struct creature {
    const struct art *art;
    cairo_t *cr;
    bool angry, stunned, boss;
    bool tiny;     /* too small for its eyes to have pupils */
    double stride; /* 1 or -1: which legs are ahead */
    double outline;
};

typedef void creature_drawing(const struct creature *creature);

/* Draws it as the enemy_variant() says, turned clockwise by `turns` more. */
void creature_draw(const struct art *art, double turns, creature_drawing *draw);
/* Draws a right side, and its mirror image with the other stride. */
void both_sides(const struct creature *creature, creature_drawing *draw);

/* A colour as the creature's mood changes it. */
uint32_t coat(const struct creature *creature, uint32_t rgb);
/* These paint the path in that colour with an outline: filled, or as a line. */
void body_part(const struct creature *creature, uint32_t rgb);
void limb(const struct creature *creature, uint32_t rgb, double width);

/* A pair, at `x` and `-x`. */
void eyes(const struct creature *creature, double x, double y, double radius);
/* A boss's only. It stands on `y`. */
void crown(const struct creature *creature, double y, double width);

#endif
