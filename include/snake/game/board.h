/* The grid of squares. It says what is in each, so a step needs one look-up and no search. */
#ifndef SNAKE_GAME_BOARD_H
#define SNAKE_GAME_BOARD_H

#include "snake/base/direction.h"

enum { BOARD_MAX = 100, BOARD_MAX_SQUARES = BOARD_MAX * BOARD_MAX };

struct point {
    int8_t row, column;
};

enum square_kind {
    SQUARE_FLOOR,
    SQUARE_APPLE,
    SQUARE_POISON,
    SQUARE_BONUS, /* points, and no growth */
    SQUARE_KEY,
    SQUARE_BERRY, /* a third of an apple */
    SQUARE_STAR,
    SQUARE_BOX, /* an apple that slides away when it is first hit */
    SQUARE_SHIELD,
    SQUARE_MAGNET,
    SQUARE_DRILL,
    SQUARE_CHILLI,
    SQUARE_SNOWFLAKE,
    SQUARE_SCISSORS,
    SQUARE_SNAKE,
    SQUARE_WALL,
    SQUARE_FIXED_WALL,
    SQUARE_GATE,
    SQUARE_LOCK, /* an apple that waits for the key */
    SQUARE_SKIN,
    SQUARE_BRIDGE, /* a head passes beneath it */
    SQUARE_STATUE,
    SQUARE_EGG,     /* a spirit's, which is its owner */
    SQUARE_OUTSIDE, /* never stored: what lies past the edge */
    SQUARE_KINDS,
};

enum {
    TRAIT_OPEN = 1 << 0,  /* a head may enter it */
    TRAIT_SOLID = 1 << 1, /* no snake can lie on it */
    TRAIT_FRUIT = 1 << 2,
    TRAIT_POWER_UP = 1 << 3,
    TRAIT_PUSHED = 1 << 4,
    TRAIT_UNDERPASS = 1 << 5,
};

/* What each kind of square does. The step, the checker and the bots all go by this. */
extern const uint8_t SQUARE_TRAITS[SQUARE_KINDS];

/* What lies beneath a square, and stays when a snake or an item is on it. */
enum ground {
    GROUND_PLAIN,
    GROUND_ICE,                                   /* a head on it cannot turn */
    GROUND_ARROW,                                 /* plus the only direction to leave it in */
    GROUND_VENT = GROUND_ARROW + DIRECTION_COUNT, /* erupts at regular times */
    GROUND_LATE_VENT,                             /* and this one between those */
    GROUND_MINE,
    GROUND_RISING_WALL, /* these two turn solid as soon as they may */
    GROUND_RISING_STATUE,
    GROUND_KINDS,
};

struct square {
    uint8_t kind;
    /* The rest describes a snake's square. */
    uint8_t owner : 2;
    uint8_t in : 2, out : 2; /* the headings with which its head came and went */
    uint8_t fed : 1;         /* an apple was eaten here */
    uint8_t gap : 1;         /* the body arches here, and a head passes beneath it */
};

struct board {
    int rows, columns;
    int count[SQUARE_KINDS];
    uint8_t floor_in_row[BOARD_MAX];
    struct square squares[BOARD_MAX][BOARD_MAX];
    int ground_count[GROUND_KINDS];
    uint8_t ground[BOARD_MAX][BOARD_MAX];
};

static inline struct point point_at(int row, int column)
{
    return (struct point){(int8_t)row, (int8_t)column};
}

static inline struct point point_step(struct point from, enum direction direction)
{
    return point_at(from.row + direction_dy(direction), from.column + direction_dx(direction));
}

static inline bool point_equal(struct point a, struct point b)
{
    return a.row == b.row && a.column == b.column;
}

/* In steps, over an empty board. */
static inline int point_distance(struct point a, struct point b)
{
    return max_int(a.row - b.row, b.row - a.row) +
           max_int(a.column - b.column, b.column - a.column);
}

static inline bool board_contains(const struct board *board, struct point at)
{
    return at.row >= 0 && at.row < board->rows && at.column >= 0 && at.column < board->columns;
}

/* `at` must be on the board. */
static inline struct square board_square(const struct board *board, struct point at)
{
    return board->squares[at.row][at.column];
}

static inline enum square_kind board_kind(const struct board *board, struct point at)
{
    return board_contains(board, at) ? (enum square_kind)board_square(board, at).kind
                                     : SQUARE_OUTSIDE;
}

static inline enum ground board_ground(const struct board *board, struct point at)
{
    return board_contains(board, at) ? (enum ground)board->ground[at.row][at.column] : GROUND_PLAIN;
}

static inline bool board_is_all_plain(const struct board *board)
{
    return board->ground_count[GROUND_PLAIN] == board->rows * board->columns;
}

/* Floor with nothing on it or beneath it. */
static inline bool board_is_bare(const struct board *board, struct point at)
{
    return board_kind(board, at) == SQUARE_FLOOR && board_ground(board, at) == GROUND_PLAIN;
}

/* The n-th of all squares, in reading order. */
static inline struct point board_point(const struct board *board, int n)
{
    return point_at(n / board->columns, n % board->columns);
}

/* The way that an arrow points, or -1 for other ground. */
static inline int ground_arrow(enum ground ground)
{
    return ground >= GROUND_ARROW && ground < GROUND_VENT ? (int)ground - GROUND_ARROW : -1;
}

static inline bool square_has(enum square_kind kind, unsigned trait)
{
    return SQUARE_TRAITS[kind] & trait;
}

static inline bool square_is_solid(enum square_kind kind)
{
    return square_has(kind, TRAIT_SOLID);
}

static inline bool square_is_open(enum square_kind kind)
{
    return square_has(kind, TRAIT_OPEN);
}

/* All floor. */
void board_init(struct board *board, int rows, int columns);
/* The only way to change a square's kind: it keeps the counts. */
void board_put(struct board *board, struct point at, enum square_kind kind);
void board_put_ground(struct board *board, struct point at, enum ground ground);
/* The n-th floor square in reading order, from 0; n is below count[SQUARE_FLOOR]. */
struct point board_nth_floor(const struct board *board, int n);
/* The neighbour of `from`; with `wrap`, leaving one edge enters at the opposite one. */
struct point board_neighbour(const struct board *board, struct point from, enum direction direction,
                             bool wrap);
/* Turns `heading` to the way in which a gate at `gate` lets out. False if it has none. */
bool board_gate_exit(const struct board *board, struct point gate, enum direction *heading);

#endif
