/* Lets computer players play the built-in levels to the end, without a clock. */
#ifndef SNAKE_TESTS_SUPPORT_BOT_GAME_H
#define SNAKE_TESTS_SUPPORT_BOT_GAME_H

#include "snake/bot/bot.h"
#include "snake/game/mode.h"

/* A game that lasts longer than this is given up. */
enum { BOT_GAME_MAX_STEPS = 3000 };

struct bot_game {
    struct game game;
    struct bot bots[MAX_PLAYERS];
    int period_sum; /* of all steps so far */
    int most_work;  /* that one decision was charged */
};

/* Reads a level for a mode at normal speed. Aborts if it does not parse. */
void bot_game_read(struct level *level, struct span text, enum mode_id mode);
void bot_game_begin(struct bot_game *bot_game, const struct level *level,
                    const enum bot_kind *kinds, int players, uint32_t seed);
void bot_game_step(struct bot_game *bot_game);
/* Steps until the game ends or BOT_GAME_MAX_STEPS have passed. */
void bot_game_finish(struct bot_game *bot_game);
/* Games that `kind` won against `other`, over all arenas, with seats swapped at each seed. */
int bot_game_duels(enum bot_kind kind, enum bot_kind other, int seeds);

/* Solo at the controls of each snake, on the game's clock, so that it can dash. */
struct solo_game {
    struct game game;
    struct bot_driver drivers[MAX_PLAYERS];
    int players, dashes;
};

void solo_game_begin(struct solo_game *solo_game, const struct level *level, int players,
                     uint32_t seed);
/* With other kinds in Solo's place. */
void solo_game_begin_as(struct solo_game *solo_game, const struct level *level,
                        const enum bot_kind *kinds, int players, uint32_t seed);
void solo_game_tick(struct solo_game *solo_game);
/* Ticks until the game ends or BOT_GAME_MAX_STEPS have passed. */
void solo_game_finish(struct solo_game *solo_game);

#endif
