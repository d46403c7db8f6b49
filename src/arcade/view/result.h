/* What the dialogs over a game say of its end, and where it happened. */
#ifndef SNAKE_ARCADE_VIEW_RESULT_H
#define SNAKE_ARCADE_VIEW_RESULT_H

#include "field_layout.h"
#include "widgets.h"

/* The cell to keep in view: that of the crash, or else of the first head. */
struct rect focus_of(const struct field *field);
/* Why the round ended, and in a team whose doing it was. */
struct phrase cause_of(const struct match *match, const struct screen *screen);
/* "P1 wins!", or for a team "The Suns win!". `winners` has a bit for each snake. */
struct phrase winners_of(const struct match *match, unsigned winners, const struct screen *screen);
/* The first snake that has a bit; 0 if none has. */
int first_of(unsigned snakes);
/* Asks for a press, or for the coin that is lacking. */
struct phrase play_again_prompt(const struct arcade *arcade, const struct screen *screen);
/* "Suns" or "Moons", in English, and its colour. */
const char *team_name(int team);
enum hue team_hue(int team);
/* "P2", or a computer player's colour, in English. */
const char *player_name(const struct match *match, int player);

#endif
