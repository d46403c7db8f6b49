/* Solo's two searches: the tree of routes to what it wants, and the way out from a route's end. */
#ifndef SNAKE_BOT_SOLO_ROUTE_H
#define SNAKE_BOT_SOLO_ROUTE_H

#include "solo_survey.h"

/* With `dashes`, the routes begin with a new dash, and end with it. */
void tree_begin(struct solo *solo, const struct game *game, bool dashes, int *budget);
/* Grows it to some moves past the next reward. False if the budget ran out first. */
bool tree_grow(struct solo *solo, const struct game *game, int *budget);

/* From the end of the route to this node. */
void escape_begin(struct solo *solo, const struct game *game, int node, int *budget);
/* False if the budget ran out. Afterwards there is a way out if `deepest` has reached `wanted`. */
bool escape_continue(struct solo *solo, const struct game *game, int *budget);

#endif
