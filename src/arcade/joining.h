/* People who come and go while a match is on. */
#ifndef SNAKE_ARCADE_JOINING_H
#define SNAKE_ARCADE_JOINING_H

#include "internal.h"

enum { MAX_PROPOSALS = 2 };

/* For a press from somebody who is not in the match. It takes a place for a credit, or makes an
 * offer to a player who is alone. */
void joining_ask(struct arcade *arcade, const struct input *input);
/* The modes for two that a solo game can turn into, together before against. Returns how many. */
int joining_modes(const struct arcade *arcade, enum mode_id modes[MAX_PROPOSALS]);
/* The computer takes this seat's snake. Somebody else must be left. */
void joining_leave(struct arcade *arcade, int seat);

#endif
