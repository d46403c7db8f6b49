/* What Rival makes of the things that move: other heads, enemies, and the clock. */
#ifndef SNAKE_BOT_RIVAL_TACTICS_H
#define SNAKE_BOT_RIVAL_TACTICS_H

#include "rival_map.h"

/* Whether a head that it would not beat may take this square too. It expects the others to go
 * straight on unless it is `wary`, and takes itself for `pride` squares longer than it is. */
bool tactics_may_lose_head_on(const struct map *map, const struct game *game, struct point at,
                              bool wary, int pride);
bool tactics_beats_all(const struct map *map, const struct game *game);
/* Whether an enemy or a flame may be on this square in the coming step. */
bool tactics_is_attacked(const struct game *game, struct point at);
/* Steps to the nearest head that it would beat by `lead` squares or more, or -1. */
int tactics_steps_to_prey(const struct map *map, const struct game *game, struct point at,
                          int lead);
/* The round will soon go to the longest. */
bool tactics_is_finish_near(const struct game *game);

#endif
