/* Drawing Rival's map: what is where, when it will be gone, and what has not been noticed yet. */
#ifndef SNAKE_BOT_RIVAL_MAP_H
#define SNAKE_BOT_RIVAL_MAP_H

#include "snake/bot/rival.h"

/* Values of `opens` beyond any count of steps. Where MAP_LEADS_ON leads, only the game knows. */
enum { MAP_NEVER = UINT16_MAX - 1, MAP_LEADS_ON = UINT16_MAX };

/* Values of `wanted`: for a berry, for most things, and for a power-up. */
enum { MAP_LEAST_WANTED = 1, MAP_WANTED = 4, MAP_MOST_WANTED = 9 };

static inline int map_index(const struct map *map, struct point at)
{
    return (at.row + 1) * map->stride + at.column + 1;
}

static inline struct point map_point(const struct map *map, int index)
{
    return point_at(index / map->stride - 1, index % map->stride - 1);
}

/* Starts afresh. The caller has set the player, the lag and the wants. */
void map_begin(struct map *map, const struct game *game);
/* Draws until the budget is spent. True once the map is whole. */
bool map_draw(struct map *map, const struct game *game, int *budget);

#endif
