/* Alpha-beta search, deepened until its allowance is spent. The snakes move at once, so Champion
 * takes the cautious view: it chooses first, and the opponent answers knowing its choice. */
#ifndef SNAKE_BOT_CHAMPION_SEARCH_H
#define SNAKE_BOT_CHAMPION_SEARCH_H

#include "champion_model.h"

/* Starts from `search->positions[0]`. From then on `search->best` is a move to play. */
void search_begin(struct search *search, const struct model *model);
/* Tries one more move, and returns the work that this took. */
int search_advance(struct search *search, struct model *model);

#endif
