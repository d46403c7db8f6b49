/* The game: one flat value without pointers, so a copy is a snapshot. The same level, seed and
 * presses give the same game on every processor. docs/rules.md says what a step does. */
#ifndef SNAKE_GAME_GAME_H
#define SNAKE_GAME_GAME_H

#include "snake/game/level.h"
#include "snake/game/random.h"
#include "snake/game/snake.h"

enum { MAX_ITEMS = 32, MAX_SCORE = 9999999, MAX_MULTIPLIER = 5 };

enum { PROGRESS_PER_TICK = 1000 };

enum outcome { OUTCOME_PLAYING, OUTCOME_LOST, OUTCOME_WON, OUTCOME_TIME_UP };

/* An item that appeared by itself. Those drawn in the map are on the board alone, and stay. */
struct item {
    struct point at;
    enum square_kind kind;
    int life; /* steps left; 0 for ever */
};

struct game {
    struct rules rules;
    struct random random;
    enum outcome outcome;
    int ticks, steps;
    int progress; /* towards the next step, in sixtieths of a millisecond */
    int waited;   /* ticks of grace that the coming step has had */
    struct point gates[2];
    bool gates_drawn; /* in the map, so they never move */
    int gate_age;
    int swap_pause; /* ticks that the clock still waits after heads and tails swapped */
    int item_count;
    struct item items[MAX_ITEMS];
    int snake_count;
    struct board board;
    struct snake snakes[MAX_PLAYERS];
};

/* Where a head goes in one step. */
struct move {
    struct point to;
    enum direction heading; /* on arrival, which a gate may change */
    bool through_gate;
};

/* Starts a game with the level's first `players` snakes, or all that it has if they are fewer. */
void game_init(struct game *game, const struct level *level, int players, uint32_t seed);
/* Queues a turn. False if it was dropped: a repeat, an ignored reverse, or a full queue. */
bool game_press(struct game *game, int player, enum direction direction);
/* Lets a sixtieth of a second pass, and steps if it is time. */
void game_tick(struct game *game);
/* One step now, without clock or grace. */
void game_step(struct game *game);
/* Follows wrapping edges and gates. It does not say whether the square reached is safe. */
struct move game_move_from(const struct game *game, struct point from, enum direction direction);
/* The length of a step, in the units of `progress`. */
int game_period(const struct game *game);

/* How far the snakes have come, together, on each part of the mission. */
struct tally {
    int length, growth, poison, gates;
};

struct tally game_tally(const struct game *game);

/* The only snake that is alive, or -1. */
int game_survivor(const struct game *game);
/* Whole seconds, rounded up, until `seconds` from the start; 0 once they have passed. */
int game_seconds_until(const struct game *game, int seconds);

/* The walls close in ring by ring; the board's edge is ring 0. */
struct closing {
    int rings;       /* that have closed */
    int steps_until; /* the next one does; 0 if none will */
};

struct closing game_closing(const struct game *game);
int game_ring_of(const struct game *game, struct point at);

#endif
