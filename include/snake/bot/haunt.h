/* How a computer player steers its spirit: to a partner who can revive it, or else ahead of the
 * longest rival, to lay an egg there. It needs no search, and no memory. */
#ifndef SNAKE_BOT_HAUNT_H
#define SNAKE_BOT_HAUNT_H

#include "snake/game/game.h"

/* In instructions, at most. */
enum { HAUNT_COST = 5000 };

struct haunt {
    enum direction direction;
    bool lays;
};

struct haunt haunt_decide(const struct game *game, int player);

#endif
