/* The rules of a step as Champion's search plays it, and what a position is worth. */
#ifndef SNAKE_BOT_CHAMPION_POSITION_H
#define SNAKE_BOT_CHAMPION_POSITION_H

#include "champion_model.h"

/* Scores are from Champion's view. One beyond SCORE_DECIDED is a win or a loss by force. */
enum { SCORE_DECIDED = 15000, SCORE_PLY = 500, SCORE_WIN = 31000, SCORE_INFINITE = 1000000 };

/* Lists the moves that are not sure to kill a side, or else one that is. Returns how many. */
int position_moves(const struct model *model, const struct position *position, int side,
                   uint8_t *moves);
/* Makes both sides' moves. True, with the score, if that ends the game for Champion. */
bool position_step(struct model *model, struct position *position, const uint8_t *moves,
                   int *score);
/* Decides how territory counts against food, for one search. */
void position_set_weights(struct model *model, const struct position *root, int steps_unfed);
/* Adds the work that it does to `work`. */
int position_score(const struct model *model, const struct position *position, int *work);

#endif
