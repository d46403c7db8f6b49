/* The rules of a step as Champion's search plays it. */
#ifndef SNAKE_BOT_CHAMPION_POSITION_H
#define SNAKE_BOT_CHAMPION_POSITION_H

#include "champion_model.h"

/* Lists the moves that are not sure to kill a side, or else one that is. Returns how many. */
int position_moves(const struct model *model, const struct position *position, int side,
                   uint8_t *moves);
/* Makes both sides' moves. True, with the score, if that ends the game for Champion. */
bool position_step(struct model *model, struct position *position, const uint8_t *moves,
                   int *score);

#endif
