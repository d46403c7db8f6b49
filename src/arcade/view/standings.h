/* The gauges that belong to one player among several. */
#ifndef SNAKE_ARCADE_VIEW_STANDINGS_H
#define SNAKE_ARCADE_VIEW_STANDINGS_H

#include "../match.h"
#include "gauges.h"

/* Half of the rivals, with their lengths and the rounds that they have won. */
void gauges_add_standings(struct gauges *gauges, const struct match *match, int half);
/* A card with the player's name and face, and no value yet. */
struct gauge *gauges_add_player(struct gauges *gauges, const struct match *match, int player);

#endif
