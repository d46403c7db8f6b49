/* The game: one flat value without pointers, so a copy is a snapshot. The same level, seed and
 * presses give the same game on every processor. docs/rules.md says what a step does. */
#ifndef SNAKE_GAME_GAME_H
#define SNAKE_GAME_GAME_H

#include "snake/game/entity.h"
#include "snake/game/level.h"
#include "snake/game/random.h"
#include "snake/game/snake.h"

enum { MAX_ITEMS = 32, MAX_SCORE = 9999999, MAX_MULTIPLIER = 5 };

enum { PROGRESS_PER_TICK = 1000 };

enum {
    DASH_MOVES = 8, /* at twice the pace */
    DASH_COST = 2,  /* squares of length */
    POWER_STEPS = 60,
    MAX_CHAIN_MULTIPLIER = 9,
    MAX_TRAILS = 4,
    MAX_TRAIL_LENGTH = 16,
    WAVES_A_WORLD = 3,
    INTERLUDE = 110, /* ticks for which everything waits between two worlds */
    MAX_BOARD_EVENTS = 16,
    SPIRIT_WAIT = 20, /* steps before a partner can revive one */
    EGG_FALL_STEPS = 5,
    EGG_STEPS = 30,
    BELL_STEPS = 70,
};

enum outcome { OUTCOME_PLAYING, OUTCOME_LOST, OUTCOME_WON, OUTCOME_TIME_UP };

/* An item that appeared by itself. Those drawn in the map are on the board alone, and stay. */
struct item {
    struct point at;
    enum square_kind kind;
    int life; /* steps left; 0 for ever */
};

/* A line of berries that ends in an apple. */
struct trail {
    int length;             /* 0 if there is none */
    enum direction heading; /* at its end */
    unsigned eaten;         /* a bit for each square */
    struct point squares[MAX_TRAIL_LENGTH];
};

enum board_event_kind {
    BOARD_BURST,    /* an enemy; the value is its points */
    BOARD_STUNNED,  /* a boss */
    BOARD_BOSS_HIT, /* the value is its points */
    BOARD_PULLED,   /* fruit, by a magnet; the value is its kind of square */
    BOARD_OPENED,   /* a box */
    BOARD_TRAIL,    /* eaten whole; the value is the seconds that it gave */
    BOARD_WAVE,     /* cleared; the same */
    BOARD_BELLS,    /* both rung; the same */
    BOARD_EVENT_KINDS,
};

/* What happened in the last tick or step, away from the heads. */
struct board_event {
    enum board_event_kind kind;
    struct point at;
    int player, value;
};

/* One for each of the first two snakes. They take no square. */
struct bells {
    int left; /* steps; 0 if there are none */
    struct point at[2];
    unsigned rung; /* a bit for each */
};

struct game {
    struct rules rules;
    struct random random;
    enum outcome outcome;
    unsigned winners; /* a bit for each snake of the side that won, dead ones too */
    int ticks, steps;
    int progress; /* towards the next step, in sixtieths of a millisecond */
    int waited;   /* ticks of grace that the coming step has had */
    struct point gates[2];
    bool gates_drawn; /* in the map, so they never move */
    int gate_age;
    int swap_pause; /* ticks that the clock still waits after heads and tails swapped */
    int item_count;
    struct item items[MAX_ITEMS];

    enum world world;
    int extra_ticks; /* that play has put on the clock, or taken off it */
    int wave;        /* from 0 */
    int wave_fruit;  /* eaten in this one */
    int wave_age;    /* in steps */
    int interlude;   /* ticks that are left of one */
    int statue_life; /* steps until the statue crumbles */
    int last_trail;  /* that was laid */
    struct trail trails[MAX_TRAILS];
    struct random entity_random; /* so that enemies leave the fruit's luck alone */
    int entity_count;
    struct entity entities[MAX_ENTITIES];
    struct bells bells;
    int event_count;
    struct board_event events[MAX_BOARD_EVENTS];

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
/* Queues a turn, or turns a spirit. False if it was dropped: a repeat, an ignored reverse, or a
 * full queue. */
bool game_press(struct game *game, int player, enum direction direction);
/* Whether a dash could begin: the rules have one, none is under way, and the snake can pay. */
bool game_can_dash(const struct game *game, int player);
/* Begins one with the next tick, if it can. For a spirit it lays an egg. */
bool game_dash(struct game *game, int player);
/* Lets a sixtieth of a second pass, and steps if it is time. */
void game_tick(struct game *game);
/* One step now, without clock or grace. */
void game_step(struct game *game);
/* Follows wrapping edges, gates, bridges and gaps. It does not say whether the square reached is
 * safe. */
struct move game_move_from(const struct game *game, struct point from, enum direction direction);
/* The same for a head with a drill, which passes beneath all that is in its way. */
struct move game_drill_from(const struct game *game, struct point from, enum direction direction);
/* The move that this snake's head would make, with its drill and beneath its partners. */
struct move game_move_of(const struct game *game, int player, enum direction direction);
/* The direction in which the ground at `at` makes a head go on, or -1 if it may choose. */
int game_forced_direction(const struct game *game, struct point at, enum direction heading);
/* Whether a move ends on something solid, or against an arrow. */
bool game_is_blocked(const struct game *game, struct move move);
/* In steps to the nearest living head, over an empty board and across edges that wrap. */
int game_distance_to_heads(const struct game *game, struct point at);
/* The length of a step, in the units of `progress`. */
int game_period(const struct game *game);

/* How far the snakes have come, together, on each part of the mission. */
struct tally {
    int length, growth, poison, gates, berries, enemies, hits;
};

struct tally game_tally(const struct game *game);

/* The only snake that is alive, or -1. */
int game_survivor(const struct game *game);
/* A bit for the snake, and for each of its partners. */
unsigned game_side_of(const struct game *game, int player);
/* The side whose living snakes are the longest together, or 0 while two are level. */
unsigned game_longest_side(const struct game *game);
/* Whether this player steers a spirit. */
bool game_is_spirit(const struct game *game, int player);
/* Whether it could lay an egg: it has rivals, and its last egg has lain for a while. */
bool game_can_lay(const struct game *game, int player);
/* Whole seconds, rounded up, until `seconds` from the start; 0 once they have passed. */
int game_seconds_until(const struct game *game, int seconds);

/* What is on the clock of a game with a time limit. */
int game_ticks_left(const struct game *game);
/* Whether any snake has this power-up. */
bool game_has_power(const struct game *game, enum square_kind power);
/* It has taken half of its hits, and is quicker. */
bool game_boss_is_angry(const struct game *game);

enum vent_state { VENT_QUIET, VENT_WARNING, VENT_ERUPTING };

/* As a head finds it that arrives when `game->steps` becomes `step`. Other ground is quiet. */
enum vent_state ground_vent_state(enum ground ground, int step);

/* The walls close in ring by ring; the board's edge is ring 0. */
struct closing {
    int rings;       /* that have closed */
    int steps_until; /* the next one does; 0 if none will */
};

struct closing game_closing(const struct game *game);
int game_ring_of(const struct game *game, struct point at);

#endif
