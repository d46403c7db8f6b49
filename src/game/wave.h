/* Waves: enough fruit puts time on the clock, reshapes the board, and in the end brings the next
 * world. */
#ifndef SNAKE_GAME_WAVE_H
#define SNAKE_GAME_WAVE_H

#include "snake/game/game.h"

enum { MAZE_ROWS = 10, MAZE_COLUMNS = 13, MAZE_COUNT = WORLD_COUNT * WAVES_A_WORLD };

/* The upper left quarter of each wave's board, in a map's symbols. */
extern const char *const MAZES[MAZE_COUNT][MAZE_ROWS];

/* What clearing this wave will put on the clock. In the end it is 0. */
int wave_seconds(const struct game *game);
void waves_after_step(struct game *game);

#endif
