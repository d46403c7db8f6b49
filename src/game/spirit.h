/* Dead players, where the rules have spirits. One comes back to life when a partner reaches it, or
 * when a rival dies on its egg. */
#ifndef SNAKE_GAME_SPIRIT_H
#define SNAKE_GAME_SPIRIT_H

#include "snake/game/game.h"

enum {
    REVIVE_REACH = 2,  /* from a partner's head */
    REVIVED_SAFE = 16, /* steps in which no crash kills */
    EGG_ROOM = 3,      /* from any head, for an egg to land */
    EGG_KEPT = 8,      /* steps for which an egg lies before another may replace it */
};

/* False if it has that heading already. */
bool spirit_turn(struct spirit *spirit, enum direction direction);
void spirit_lay(struct game *game, int player);
/* After the snakes have moved. */
void spirits_step(struct game *game);

#endif
