/* The levels that the owner has made. */
#ifndef SNAKE_RECORDS_CUSTOM_LEVELS_H
#define SNAKE_RECORDS_CUSTOM_LEVELS_H

#include "snake/game/level.h"

enum { MAX_CUSTOM_LEVELS = 64 };

/* The texts belong to whoever loaded them. */
struct custom_levels {
    int count;
    struct custom_level {
        char name[LEVEL_NAME_SIZE];
        struct span text;
    } levels[MAX_CUSTOM_LEVELS];
};

#endif
