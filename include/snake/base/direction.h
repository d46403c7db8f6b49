/* The four directions, clockwise from up. */
#ifndef SNAKE_BASE_DIRECTION_H
#define SNAKE_BASE_DIRECTION_H

#include "snake/base/text.h"

enum direction { UP, RIGHT, DOWN, LEFT, DIRECTION_COUNT };

/* Indexed by direction. */
#define DIRECTION_LETTERS "URDL"

/* The direction with this initial, in either case, or -1. */
static inline int direction_of_letter(char letter)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (DIRECTION_LETTERS[direction] == letter_capital(letter))
            return direction;
    return -1;
}

static inline enum direction direction_turn(enum direction from, int quarters_clockwise)
{
    return (enum direction)(((int)from + quarters_clockwise) & 3);
}

static inline enum direction direction_opposite(enum direction from)
{
    return direction_turn(from, 2);
}

static inline int direction_dx(enum direction direction)
{
    return (direction == RIGHT) - (direction == LEFT);
}

static inline int direction_dy(enum direction direction)
{
    return (direction == DOWN) - (direction == UP);
}

#endif
