/* The keyboards and touch screens, which are read through libinput. It borrows each node's
 * descriptor, so grabbing and closing are the same on both routes. */
#ifndef SNAKE_INPUT_LIBINPUT_READER_H
#define SNAKE_INPUT_LIBINPUT_READER_H

#include "node.h"

struct libinput_reader {
    struct libinput *libinput;
    const struct node *joining; /* during libinput_reader_add() */
};

/* `reader` must stay where it is. Returns 0 or a negative errno. */
int libinput_reader_open(struct libinput_reader *reader);
void libinput_reader_close(struct libinput_reader *reader);
/* False if libinput will not have the node as what it seems to be. */
bool libinput_reader_add(struct libinput_reader *reader, struct node *node);
void libinput_reader_remove(struct node *node);
/* Empties libinput's queue, into the nodes if `listen`. Adding or removing a node
 * queues events too, without waking anybody; they wait for the next call. */
void libinput_reader_read(struct libinput_reader *reader, bool listen);

#endif
