/* A recorded Classic game to measure with: the same presses at the same ticks every time, played
 * through the arcade with a ghost beside it. `snake-kiosk bench` and `make bench` both use it. */
#ifndef SNAKE_ARCADE_BENCH_GAME_H
#define SNAKE_ARCADE_BENCH_GAME_H

#include "snake/arcade/arcade.h"

enum { BENCH_GAME_TICKS = SECONDS(60) };

struct bench_game {
    uint8_t presses[BENCH_GAME_TICKS]; /* the action before each tick, or ACTION_NONE */
    int ticks;                         /* that the game lasted */
    int ghost_score;
    char ghost[16 * 1024];
};

/* Has Rival play the game and its ghost. `arcade` is working space. */
void bench_game_record(struct bench_game *bench_game, struct arcade *arcade);
/* Starts `arcade` afresh, and brings it to the game's first tick. */
void bench_game_begin(const struct bench_game *bench_game, struct arcade *arcade);
void bench_game_tick(const struct bench_game *bench_game, struct arcade *arcade, int tick);

#endif
