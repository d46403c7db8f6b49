/* The stars that players have earned on each stage, and so the worlds that they have reached. */
#ifndef SNAKE_RECORDS_STARS_H
#define SNAKE_RECORDS_STARS_H

#include "snake/game/campaign.h"
#include "snake/game/mode.h"

struct stars {
    uint8_t stages[STAGE_COUNT]; /* each star that any game has earned there, as stage_stars() */
};

/* Returns whether any of them is new. */
static inline bool stars_add(struct stars *stars, int stage, unsigned earned)
{
    bool fresh = earned & ~(unsigned)stars->stages[stage];
    stars->stages[stage] |= (uint8_t)earned;
    return fresh;
}

static inline int stars_in_world(const struct stars *stars, int world)
{
    int count = 0;
    for (int i = 0; i < STAGES_PER_WORLD; i++)
        count += count_bits(stars->stages[world * STAGES_PER_WORLD + i]);
    return count;
}

/* From 1. A world is reached when the last stage before it has been cleared. */
static inline int stars_worlds_reached(const struct stars *stars)
{
    int worlds = WORLD_COUNT;
    while (worlds > 1 && !stars->stages[(worlds - 1) * STAGES_PER_WORLD - 1])
        worlds--;
    return worlds;
}

#endif
