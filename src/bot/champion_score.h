/* What a position is worth to Champion. */
#ifndef SNAKE_BOT_CHAMPION_SCORE_H
#define SNAKE_BOT_CHAMPION_SCORE_H

#include "champion_model.h"

/* A score beyond SCORE_DECIDED is a win or a loss by force. */
enum { SCORE_DECIDED = 15000, SCORE_PLY = 500, SCORE_WIN = 31000, SCORE_INFINITE = 1000000 };

/* Decides how territory counts against food, for one search. */
void score_set_weights(struct model *model, const struct position *root, int steps_unfed);
/* Adds the work that it does to `work`. */
int score_position(const struct model *model, const struct position *position, int *work);

#endif
