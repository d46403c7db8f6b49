/* For the panels that lie over a game: where they go, and what they say of its end. */
#ifndef SNAKE_ARCADE_VIEW_RESULT_H
#define SNAKE_ARCADE_VIEW_RESULT_H

#include "../internal.h"

/* The top row of a panel of `height` rows that leaves the board's `row` in view. */
int panel_clear_of(const struct game *game, int row, int height);

/* The board's row where the round ended. */
int crash_row(const struct game *game);
/* Why the round ended, and in a team whose doing it was. */
void draw_cause(const struct match *match, struct screen *screen, int y);
/* "P2", or a computer player's colour. */
const char *player_name(const struct match *match, int player);

#endif
