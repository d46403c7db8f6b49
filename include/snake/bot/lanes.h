/* An empty rectangle as a directed graph of one-way lanes, which Perfect follows.
 *
 * Rows run left and right by turns, and columns down and up. Every square then lies on two small
 * loops, or blocks: a 2x2 cell, and the 2x2 corner where four cells meet. The squares along the
 * edge make one long corner. A step goes on round one block and so enters another.
 *
 * The cycle rule: a snake may enter a block that holds part of it only at the square after the one
 * where it last left. Such a snake is part of a Hamiltonian cycle. docs/bots.md says why. */
#ifndef SNAKE_BOT_LANES_H
#define SNAKE_BOT_LANES_H

#include "snake/game/board.h"

/* A way to leave a square, named for the block that it stays in. */
enum way { WAY_CELL, WAY_CORNER, WAYS };

/* Squares and blocks are numbered together as nodes, the squares first. */
enum { LANES_MAX_NODES = BOARD_MAX_SQUARES * 3 / 2, LANES_MIN_SIDE = 4, LANES_LAYOUTS = 8 };

/* A square. Where the edge leaves one way to go or to come, both ways are the same. */
struct lane {
    uint16_t next[WAYS], previous[WAYS], block[WAYS];
    struct point at;
};

struct lanes {
    struct point origin;
    int rows, columns;
    int squares, nodes;
    /* No Hamiltonian cycle covers an odd number of squares. There, one in a corner is spare: it
     * shares a lane with its diagonal neighbour, and a snake passes through either. */
    int cycle, spare, shared;
    struct lane lane[BOARD_MAX_SQUARES];
};

static inline enum way way_other(enum way way)
{
    return way == WAY_CELL ? WAY_CORNER : WAY_CELL;
}

/* `layout`, below LANES_LAYOUTS, mirrors the lanes and reverses them. */
void lanes_init(struct lanes *lanes, struct point origin, int rows, int columns, int layout);
/* The square whose lane runs through `at`, which is in the rectangle. */
int lanes_square(const struct lanes *lanes, struct point at);

#endif
