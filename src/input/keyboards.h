/* The keyboards and touch screens, which are read through libinput. It borrows each node's
 * descriptor, so grabbing and closing are the same on both routes. */
#ifndef SNAKE_INPUT_KEYBOARDS_H
#define SNAKE_INPUT_KEYBOARDS_H

#include "node.h"

struct keyboards {
    struct libinput *libinput;
    const struct node *joining; /* during keyboards_add() */
};

/* `keyboards` must stay where it is. Returns 0 or a negative errno. */
int keyboards_open(struct keyboards *keyboards);
void keyboards_close(struct keyboards *keyboards);
/* False if libinput will not have the node as what it seems to be. */
bool keyboards_add(struct keyboards *keyboards, struct node *node);
void keyboards_remove(struct node *node);
/* Empties libinput's queue, into the nodes if `listen`. Adding or removing a node
 * queues events too, without waking anybody; they wait for the next call. */
void keyboards_read(struct keyboards *keyboards, bool listen);

#endif
