/* Perfect's search for a route: it grows the most promising few together, a step at a time.
 *
 * A route may break the cycle rule against a part of the body that will be gone when it eats. The
 * snake cannot grow before then, so nothing can upset the timing, and it is valid again when it
 * does. */
#ifndef SNAKE_BOT_BEAM_H
#define SNAKE_BOT_BEAM_H

#include "snake/bot/heuristic.h"

/* On a board too large for so many paths to fit in the words, the beam is narrower. */
enum { BEAM_WIDTH = 32, BEAM_WORDS = 8192 };

/* The end of an unfinished route. */
struct beam_entry {
    int points, estimate;
    uint16_t square;
    uint16_t valid_at; /* it must not eat before this step */
    uint8_t way;       /* of its last step */
    uint8_t path;
};

enum beam_state {
    BEAM_GROWING,
    BEAM_LATE, /* no route can meet the deadline, and none has grown: set a later one */
    BEAM_DONE,
};

struct beam {
    struct heuristic heuristic;
    int width, steps;
    bool arrived;
    int best_points;
    int entry_count, candidate_count;
    struct beam_entry entries[BEAM_WIDTH], candidates[BEAM_WIDTH * WAYS];
    uint8_t candidate_on[BOARD_MAX_SQUARES]; /* stale unless that candidate is on this square */
    /* A path is the set of nodes that a route has taken, followed by its ways. */
    int node_words, path_words;
    uint32_t paths[BEAM_WORDS];
    int work; /* of the last call, in instructions */
};

/* Starts at the head, with the heuristic that `beam` already holds. */
void beam_start(struct beam *beam, const struct lanes *lanes, const struct forecast *forecast);
/* Grows every route by a step. Writes `best` when one reaches the apple and is the best so far. */
enum beam_state beam_grow(struct beam *beam, const struct lanes *lanes,
                          const struct forecast *forecast, struct route *best);

#endif
