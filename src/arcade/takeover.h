/* Frees the cabinet from a game whose players have left. A button on another controller asks for
 * it, and gets it once they have touched nothing for nine seconds. Any touch of theirs refuses. */
#ifndef SNAKE_ARCADE_TAKEOVER_H
#define SNAKE_ARCADE_TAKEOVER_H

#include "internal.h"

/* For a press from somebody who is not in the match. */
void takeover_ask(struct arcade *arcade, const struct input *input);
/* Whether the players have touched nothing for so long that nobody should pay to join them. */
bool takeover_is_deserted(const struct arcade *arcade);
/* The players have shown that they are there. */
void takeover_cancel(struct arcade *arcade);
void takeover_tick(struct arcade *arcade);
/* That the players have left to answer in; 0 if nobody has asked. */
int takeover_seconds_left(const struct arcade *arcade);

#endif
