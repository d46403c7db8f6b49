/* Coins and credits. A terminal or a window is always on free play. */
#ifndef SNAKE_ARCADE_COINS_H
#define SNAKE_ARCADE_COINS_H

#include "internal.h"

/* Counts a coin or a service credit, in whatever scene. Until a switch is chosen, it turns select
 * into coin on a pad that has no other. */
void coins_take(struct arcade *arcade, struct input *input);
void coins_give_credit(struct arcade *arcade);
/* Takes a credit for each, or refuses and takes none. */
bool coins_charge(struct arcade *arcade, int players);
/* Gives back the credits of people who paid, and never got to play. */
void coins_refund(struct arcade *arcade, int players);
bool coins_are_needed(const struct arcade *arcade);
/* Whether one player could not start now. */
bool coins_are_lacking(const struct arcade *arcade);
/* Whether a coin would be lost, since no chosen switch is plugged in. */
bool coins_are_out_of_order(const struct arcade *arcade);
/* Whether a press may spend a credit that the last game's button mashing must not. */
bool coins_press_is_meant(const struct arcade *arcade);

#endif
