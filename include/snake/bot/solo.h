/* Solo: a computer player for missions and Arcade. For each move it surveys the board, grows a tree
 * of routes that knows when bodies, vents and enemies will be where, and takes the richest route
 * that has a way out. docs/bots.md has more. Use it through bot.h. */
#ifndef SNAKE_BOT_SOLO_H
#define SNAKE_BOT_SOLO_H

#include "snake/game/game.h"

enum { SOLO_NODES = BOARD_MAX_SQUARES + 2000, SOLO_ESCAPE_MOVES = 640, SOLO_WAY_MOVES = 800 };

/* How it plays. */
struct solo_style {
    bool may_dash;       /* only a game on its clock has dashes */
    bool seeks_star;     /* however far off it is */
    bool spares_enemies; /* the small ones */
    int dash_turns;      /* the most that it will make in a dash */
    int look_past;       /* moves for which it looks on beyond the nearest reward */
    int foresight;       /* the most moves for which it makes sure of a way out */
};

/* What is known of a square. Bit n of a mask stands for the n-th step from now. */
struct survey_square {
    uint32_t enemy, boss, flame; /* when one is there */
    uint32_t stunned;            /* when a boss is there to be hit */
    uint32_t crossed;            /* when an enemy that is wanted comes onto it */
    uint16_t opens;              /* the first move at which a body has left it */
    uint8_t claimed;             /* the last step for which it is left to another head */
    bool errand;                 /* its bell, or a partner's spirit, is here */
    bool own;                    /* that body is Solo's, so a dash hurries it */
    bool uneasy;                 /* another head is near, or a wall may rise */
    bool lure;                   /* a scorpion that is wanted would charge a head here */
};

struct survey {
    int player;
    bool hunts;              /* small enemies are worth going for */
    bool holds_back;         /* it must not end the mission yet */
    int courtesy;            /* moves for which it keeps off squares that are claimed */
    int worth[SQUARE_KINDS]; /* SQUARE_GATE's is for passing through */
    enum square_kind last;   /* one more of these wins; floor if none does */
    struct closing closing;
    int snakes_done, entities_done;
    struct survey_square squares[BOARD_MAX_SQUARES];
};

/* The end of a route. */
struct route_node {
    int64_t value;    /* of all that it has taken, the sooner the more */
    uint64_t visited; /* a Bloom filter of its squares */
    int32_t weight;   /* of what it takes next */
    uint16_t parent, moves;
    uint16_t thirds; /* of a square that it has grown */
    struct point at;
    uint8_t heading, pressed;
    uint8_t poisons, fruit, dash_turns;
    bool rewarded : 1; /* by its last move */
    bool wins : 1, has_caught : 1, has_rammed : 1, has_run_errand : 1;
};

/* A breadth-first search over squares and headings. */
struct route_tree {
    int length; /* of the snake, once it has paid for a dash */
    int dash;   /* moves */
    int count, next;
    int horizon;                                          /* in moves */
    uint16_t node_at[BOARD_MAX_SQUARES][DIRECTION_COUNT]; /* 0 for none */
    struct route_node nodes[SOLO_NODES];
};

/* A depth-first search for a way on from a route's end. */
struct escape {
    int depth, deepest, wanted;
    int tries_left; /* in this search */
    int tries;      /* in all searches for this decision */
    struct escape_frame {
        struct route_node node;
        uint16_t entered_before;
        uint8_t tried;
    } stack[SOLO_ESCAPE_MOVES + 1];
    struct escape_square {
        uint16_t entered; /* the move at which the head last did; 0 for never */
        uint8_t headings; /* that have been tried, as bits */
    } squares[BOARD_MAX_SQUARES];
};

/* A route and the way out from it, move by move. */
struct solo_way {
    int length;
    struct way_move {
        struct point at;
        uint8_t heading, pressed;
    } moves[SOLO_WAY_MOVES];
};

enum solo_phase {
    SOLO_IDLE,
    SOLO_SURVEYING,
    SOLO_GROWING,
    SOLO_CHECKING,
    SOLO_FLEEING,
    SOLO_RETRACING
};

struct solo {
    struct solo_style style; /* its owner may change this between decisions */

    /* The last decision. */
    struct solo_way way;
    bool dashes;

    struct random random;
    int first_step;              /* a partner sets out a little late, so that the two do not race */
    int achieved, achieved_step; /* a sum of all that it has done, and when that last changed */
    enum solo_phase phase;
    int moment;       /* that the work is for */
    int way_made;     /* moves of the last decision that have been made since */
    int goal;         /* the node that it makes for */
    int checks;       /* of routes, for a way out */
    int trying;       /* the node whose way out is being sought */
    int best_rating;  /* of the first moves, when no reward is safe */
    bool has_way_out; /* by any of them */
    struct survey survey;
    struct route_tree tree;
    struct escape escape;
};

/* Changes whenever the snake has had a chance to move: at each step, and halfway in a dash. */
static inline int solo_moment(const struct game *game, int player)
{
    return game->steps % (INT32_MAX / 2) * 2 + game->snakes[player].half_stepped;
}

void solo_init(struct solo *solo, int player, uint32_t seed);
/* As bot_think(). If the snake has moved since the last call, the unfinished work is dropped. */
bool solo_think(struct solo *solo, const struct game *game, int *budget, enum direction *direction);

#endif
