/* What a head gets from the square that it enters, and what that scores. */
#ifndef SNAKE_GAME_EAT_H
#define SNAKE_GAME_EAT_H

#include "snake/game/game.h"

enum {
    BONUS_WORTH = 5, /* apples */
    BERRIES_AN_APPLE = 3,
    MAGNET_REACH = 2,
};

/* The kind of square at a move's end. A box with no room to slide is its apple. */
enum square_kind eat_what_is_at(const struct game *game, struct move move);
/* The head has just arrived where `found` was. */
void eat(struct game *game, int player, enum square_kind found);
/* Scores for the `count`-th of something that is worth `points`, and of which the mission asks for
 * `goal`. Returns what it came to. */
int eat_earn(const struct game *game, struct snake *snake, int points, int count, int goal);

#endif
