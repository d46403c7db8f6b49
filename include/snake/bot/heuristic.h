/* What Perfect likes in a route, besides its being short. Mostly it likes to pack itself tightly,
 * which keeps the free squares together, and so the next apples near. Heuristic decides how fast it
 * fills the board, and never whether it lives. */
#ifndef SNAKE_BOT_HEURISTIC_H
#define SNAKE_BOT_HEURISTIC_H

#include "snake/bot/forecast.h"

/* Each is points for a step, unless it says otherwise. */
enum weight {
    WEIGHT_STEP,
    WEIGHT_TURN,
    WEIGHT_NEW_BLOCK,    /* into an empty block */
    WEIGHT_REJOIN,       /* back into a block that the route has left */
    WEIGHT_ROUTE_AHEAD,  /* for each way on that the route has taken already */
    WEIGHT_BODY_AHEAD,   /* for each that the body will still hold at the deadline */
    WEIGHT_BODY_BEHIND,  /* the same for the other way in */
    WEIGHT_BODY_RECENCY, /* more for both, in full if that part is the head */
    WEIGHT_WALL,         /* for each wall beside it */
    WEIGHT_OFF_CENTRE,   /* in full at a corner of the board, and none in the middle */
    WEIGHT_JUST_CLEARED, /* onto a square that the tail has yet to leave */
    WEIGHT_DISTANCE,     /* for each step that an unfinished route has to go */
    WEIGHT_LATE,         /* for each of those that is past the deadline */
    WEIGHT_SLACK,        /* not points: steps that a route may spend on packing */
    WEIGHTS,
};

struct heuristic {
    int weight[WEIGHTS];
    int recency, off_centre; /* those weights for each unit, scaled up to keep the fraction */
};

/* Heuristic changes as the board fills. */
void heuristic_init(struct heuristic *heuristic, const struct lanes *lanes, int length);
/* The points for a step onto `square` that do not depend on the route so far. */
int heuristic_square(const struct heuristic *heuristic, const struct lanes *lanes,
                     const struct forecast *forecast, int square);

#endif
