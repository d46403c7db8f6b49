/* What Perfect can know before it looks for a route: when the tail will have left each node, a
 * route that is sure to work, and how far each square is from the apple. Times count steps from
 * now, and the coming step is 1. */
#ifndef SNAKE_BOT_FORECAST_H
#define SNAKE_BOT_FORECAST_H

#include "snake/bot/lanes.h"
#include "snake/game/snake.h"

enum { FORECAST_TOO_FAR = UINT16_MAX };

/* The way to leave each square, a bit a step. It never visits a square twice. */
struct route {
    int length;
    uint32_t ways[BOARD_MAX_SQUARES / 32 + 1];
};

struct forecast {
    int head, apple, length;
    /* The first step at which the body is out of a node; 0 if it is not there now. */
    uint16_t clear_at[LANES_MAX_NODES];
    /* Each node's rank on a valid tour of all free squares, from 1 at the head; 0 if off it. */
    uint16_t rank[LANES_MAX_NODES];

    int deadline;
    /* Steps to the apple for a head that eats it at the deadline. It is an estimate, since it lets
     * the head wait anywhere and forgets the squares that the head has just taken. */
    uint16_t distance[BOARD_MAX_SQUARES];
    int next_deadline; /* the earliest that would bring more squares in reach */
    uint16_t queue[BOARD_MAX_SQUARES];
};

/* From when the cycle rule allows the step from `from` by `way`, as far as the present body
 * goes. */
static inline int forecast_valid_at(const struct forecast *forecast, const struct lanes *lanes,
                                    int from, enum way way)
{
    const struct lane *to = &lanes->lane[lanes->lane[from].next[way]];
    enum way other = way_other(way);
    int block = to->block[other], clear_at = forecast->clear_at[block];
    bool left_here = forecast->clear_at[to->previous[other]] == clear_at;
    return left_here || block == lanes->lane[from].block[other] ? 0 : clear_at;
}

/* Whether the snake lies along the lanes and keeps the cycle rule. It spoils the forecast. */
bool forecast_admits(struct forecast *forecast, const struct lanes *lanes,
                     const struct snake *snake);
/* Looks at a valid snake that has a free square. `sure` becomes a route to the apple that does not
 * count on the tail moving; or its first step, if the body holds the apple's shared lane. */
void forecast_survey(struct forecast *forecast, const struct lanes *lanes,
                     const struct snake *snake, struct point apple, struct route *sure);
/* Fills in the distances for a deadline. Returns how many squares are in reach; the head is one of
 * them if the deadline may be met. */
int forecast_measure(struct forecast *forecast, const struct lanes *lanes, int deadline);

#endif
