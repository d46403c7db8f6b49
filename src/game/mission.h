/* Searches a level's map for a way to meet its mission. The search is generous: the snake's body is
 * never in its way, and what appears by chance is taken to appear where it is needed. So a mission
 * that it finds no way to meet is impossible, though one that passes may be too. */
#ifndef SNAKE_GAME_MISSION_H
#define SNAKE_GAME_MISSION_H

#include "snake/game/game.h"

/* `game` has not begun, holds only what its map does, and fits the screen. It is spoilt. `rules`
 * are those of a real game. Returns NULL, or the rule that cannot be met, with the reason in
 * `why`. */
const char *mission_find_obstacle(struct game *game, const struct rules *rules, struct buffer *why);

#endif
