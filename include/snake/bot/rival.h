/* Rival: a computer player for any board. For each step it draws a map of what it has noticed,
 * floods the map from each square that it could move to, and takes the move that rates best.
 * docs/stages.md says how the strengths differ. Use it through bot.h. */
#ifndef SNAKE_BOT_RIVAL_H
#define SNAKE_BOT_RIVAL_H

#include "snake/game/game.h"

enum rival_strength { RIVAL_EASY, RIVAL_NORMAL, RIVAL_HARD, RIVAL_STRENGTHS };

/* The board with a rim of one square, so that a neighbour is found by adding an offset. */
enum { MAP_SQUARES = (BOARD_MAX + 2) * (BOARD_MAX + 2) };

/* Another side's living head, where Rival believes it to be. */
struct opponent {
    int player;
    struct point head;
    enum direction heading;
};

/* The board as Rival believes it to be. */
struct map {
    int player;
    int lag; /* steps that pass before something new is noticed */
    bool wants_growth, wants_poison, wants_gate, dares_poison;
    bool wins_ties; /* it would beat any head that came to a square with its own */

    int stride, size;
    int rows_drawn, snakes_drawn, parts_drawn;
    int opponent_count;
    struct opponent opponents[MAX_PLAYERS];
    uint16_t opens[MAP_SQUARES]; /* the first step from now at which a head may enter */
    uint8_t wanted[MAP_SQUARES]; /* 0, or more by each step further that it would go for this */
    bool steers[MAP_SQUARES];    /* ice or an arrow */
    uint8_t unseen[MAP_SQUARES]; /* steps for which an item or gate here has gone unnoticed */
};

/* What a flood has found. */
struct flood_result {
    int room;        /* squares reached */
    int territory;   /* those reached before any other snake */
    int taken;       /* those of the territory that another snake could have reached */
    bool loops;      /* there is a way round, so it is no dead end */
    int nearest;     /* steps to something wanted */
    int nearest_won; /* the same, for something in the territory */
};

/* A breadth-first search that knows when bodies move out of the way. */
struct flood {
    int delay;  /* steps by which eating holds the tail back */
    int enough; /* with this much room, a loop and something wanted, it may stop */
    int next;
    struct flood_result found;
    uint16_t queue[MAP_SQUARES];
    uint16_t arrival[MAP_SQUARES];
    uint8_t heading[MAP_SQUARES]; /* on arrival */
};

enum rival_phase { RIVAL_IDLE, RIVAL_MAPPING, RIVAL_WATCHING, RIVAL_TRYING };

/* All that it has eaten, and the step at which that last rose. */
struct rival_progress {
    int eaten, step;
};

/* The work on one decision, which may take several ticks. */
struct rival_search {
    enum rival_phase phase;
    int step;     /* of the game that it is for */
    bool halfway; /* and whether it is for the move after a dash's extra one */
    int tried;    /* moves rated so far */
    bool flooding;
    int best_rating;
    enum direction best;
    bool best_has_room; /* and no risk, for a dash */
};

struct rival {
    enum rival_strength strength;
    struct random random;
    struct rival_progress progress;
    struct rival_search search;
    bool dashes; /* with its last decision */
    struct map map;
    struct flood own, opponents;
};

void rival_init(struct rival *rival, enum rival_strength strength, int player, uint32_t seed);
/* As bot_think(). If the game has stepped since the last call, the unfinished work is dropped. */
bool rival_think(struct rival *rival, const struct game *game, int *budget,
                 enum direction *direction);

#endif
