/* Damage tracking. Scenes draw everything in every frame, and this finds the difference. */
#ifndef SNAKE_RENDER_DAMAGE_H
#define SNAKE_RENDER_DAMAGE_H

#include "compositor.h"

enum { MAX_REGIONS = 96 };

struct damage {
    int count;
    struct rect regions[MAX_REGIONS]; /* inside the viewport; they may overlap */
};

/* The regions whose pixels may differ between two screens. */
void damage_find(struct damage *damage, const struct screen *before, const struct screen *after,
                 const struct compositor *compositor);

#endif
