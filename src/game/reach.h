/* What the players can get to from the start, were their bodies never in the way. */
#ifndef SNAKE_GAME_REACH_H
#define SNAKE_GAME_REACH_H

#include "snake/game/game.h"

struct reach {
    bool squares[BOARD_MAX][BOARD_MAX]; /* that a head can enter */
    bool pulled[BOARD_MAX][BOARD_MAX];  /* from which a magnet can take fruit */
    int room;                           /* squares that a snake can lie on */
    int count[SQUARE_KINDS];            /* of all these squares, by kind */
    int enemies, bosses;                /* of the map's, those that a snake can meet */
    bool gates;                         /* whether any can be passed */
};

/* `game` has not begun, and its board holds only what its map does. `rules` are those of a real
 * game. */
void reach_find(struct reach *reach, const struct game *game, const struct rules *rules);

#endif
