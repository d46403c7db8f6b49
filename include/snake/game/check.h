/* Finds what makes a well-formed level unfit to play. It reports only what is certain, so a level
 * that passes may still be very hard. */
#ifndef SNAKE_GAME_CHECK_H
#define SNAKE_GAME_CHECK_H

#include "snake/game/level.h"

/* Reads `text` as a custom level, and reports each mistake with its line and column.
 * Warnings alone leave it playable, and the result true. */
bool check_level(struct level *level, struct span text, struct report *report);

#endif
