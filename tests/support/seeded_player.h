/* Seeded input for one snake: it heads for the nearest item or gate, presses early or at the last
 * moment, and now and then blunders. The digests in tests/digest depend on every press that it
 * makes, so it never changes, and it shares no code with the bots. */
#ifndef SNAKE_TESTS_SUPPORT_SEEDED_PLAYER_H
#define SNAKE_TESTS_SUPPORT_SEEDED_PLAYER_H

#include "snake/game/game.h"

struct seeded_player {
    int snake;
    uint32_t random;
    int blunder_odds; /* one step in so many */
    int planned_step; /* the step that `press_tick` is for */
    int press_tick;
    const char *wanted; /* the map symbols that it heads for */
};

struct seeded_player seeded_player_of(int snake, uint32_t seed);
/* Call before each tick. Returns how many of its presses the game took. */
int seeded_player_press(struct seeded_player *player, struct game *game);

#endif
