/* Champion: a duellist that searches both snakes' moves, and rates a position by the territory,
 * length and food that each has. docs/duels.md describes it. */
#ifndef SNAKE_BOT_CHAMPION_H
#define SNAKE_BOT_CHAMPION_H

#include "snake/game/game.h"

enum {
    CHAMPION_MAX_SIDE = 31,
    CHAMPION_CELLS = 32 * 32,
    CHAMPION_MAX_PLIES = 30, /* a ply is one step, of both snakes */
    CHAMPION_HINTS = 4096,
    CHAMPION_SIDES = 2, /* itself and one opponent */
};

/* A bit for each cell. */
struct bitboard {
    uint64_t words[CHAMPION_CELLS / 64];
};

struct model_cell {
    uint32_t blocked;                  /* a bit for each ply at which a head dies here */
    uint16_t exits[DIRECTION_COUNT];   /* the cell that each direction leads to */
    uint8_t headings[DIRECTION_COUNT]; /* and the heading on arrival */
    uint8_t choices[DIRECTION_COUNT];  /* for each heading, a bit for each way on */
    uint8_t ways_out;                  /* the same, for a head whose heading is not known */
    uint8_t growth, worth;             /* of what lies here, in thirds of an apple */
    uint8_t threat;                    /* the first ply at which it may be unsafe, or 0 */
};

/* What things are worth in one search. */
struct weights {
    int board;   /* all of it, as territory */
    int food;    /* a third of an apple, if it is eaten at once */
    int haste;   /* each step by which its next meal is sooner */
    int length;  /* each twelfth of a square that it is ahead */
    int caution; /* its own danger, against the same to the opponent */
    int draw;
};

/* What the search knows of the game, apart from the two snakes that it moves. */
struct model {
    int stride, words; /* cells in a row, with padding; words of a bitboard that are in use */
    int rows_read, area;
    int bystanders;    /* living rivals that the search does not move */
    bool tails_follow; /* a head may take the square that a tail leaves */
    bool longer_wins;  /* a meeting of heads */
    bool longest_wins; /* when the time is up */
    bool has_irregular;
    struct weights weights;
    int chilli[CHAMPION_SIDES]; /* plies for which a side counts as the longest */
    struct bitboard open;       /* cells that count as territory */
    struct bitboard irregular;  /* whose exits are not just their neighbours */
    struct bitboard contested;  /* that a bystander is about to reach */
    struct model_cell cells[CHAMPION_CELLS];
    uint8_t food_distances[CHAMPION_CELLS]; /* whoever is nearer, and whatever snakes are between */
    uint16_t bodies[CHAMPION_SIDES][CHAMPION_CELLS]; /* from the tail; the search appends heads */
};

struct position {
    struct position_snake {
        int head, tail; /* indexes into its body */
        int length, growing, thirds;
        enum direction heading;
    } snakes[CHAMPION_SIDES];
    int ply;
    int earned;          /* for food taken and risks run on the way here */
    int fed_at;          /* the ply of Champion's first food on the way here, or 0 */
    bool opponent_rests; /* it is dead or out of reach, and only its tail moves */
    struct bitboard occupied, food;
};

/* One side's choice. Scores are from that side's view. */
struct search_node {
    int alpha, beta, best;
    int depth, hint;
    int count, tried;
    uint8_t moves[DIRECTION_COUNT], best_move;
};

struct search {
    int depth, level;
    bool gambling; /* every move loses to the best reply, so it counts on a worse one */
    bool finished;
    enum direction best;
    struct search_node nodes[CHAMPION_SIDES * CHAMPION_MAX_PLIES];
    struct position positions[CHAMPION_MAX_PLIES + 1];
    uint8_t hints[CHAMPION_HINTS]; /* the move that was best, by a hash of the heads */
};

struct champion {
    int player;
    enum { CHAMPION_IDLE, CHAMPION_READING, CHAMPION_WEIGHING, CHAMPION_SEARCHING } phase;
    int step, dashed;   /* the moment that it is thinking about */
    int apples, ate_at; /* that it has eaten, and the step of the last */
    int allowance;      /* work that is left for this step */
    bool dashes;        /* with the move that it has just given */
    struct model model;
    struct search search;
};

/* False if the board is too large. */
bool champion_init(struct champion *champion, const struct game *game, int player);
/* The work that it gives to the coming step: its share of all the step's ticks but one. */
int champion_allowance(const struct game *game, int player);
/* As bot_think(). If other bots have left it short, it answers in the step's last tick anyway. */
bool champion_think(struct champion *champion, const struct game *game, int *budget,
                    enum direction *direction);

#endif
