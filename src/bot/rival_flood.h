/* Flooding Rival's map: how much room lies beyond a square, and how far the nearest food is. */
#ifndef SNAKE_BOT_RIVAL_FLOOD_H
#define SNAKE_BOT_RIVAL_FLOOD_H

#include "rival_map.h"

/* The distance to what was not reached. */
enum { FLOOD_FAR = BOARD_MAX_SQUARES + MAP_MOST_WANTED };

void flood_begin(struct flood *flood, const struct map *map, int delay, int enough);
/* Starts the flood at a square that is entered in the coming step. */
void flood_seed(struct flood *flood, const struct map *map, struct move move);
/* Spreads until the budget is spent. True once it is done. `opponents` is a finished flood from the
 * other snakes' heads, or NULL if all squares count as territory. */
bool flood_spread(struct flood *flood, const struct map *map, const struct game *game,
                  const struct flood *opponents, int *budget);

#endif
