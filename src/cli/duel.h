/* `autoplay --against`: two-snake games between a bot and another program. */
#ifndef SNAKE_CLI_DUEL_H
#define SNAKE_CLI_DUEL_H

#include "snake/bot/bot.h"

struct duel_options {
    enum bot_kind kind;
    const char *command;
    int timeout; /* for an answer, in milliseconds */
    int games;
    uint32_t seed;
    bool json;
};

/* Battlesnake's, as near as the keys can say them. */
extern const struct rules DUEL_RULES;

/* Says that a bot refused a board for being too large. */
void duel_explain_size(enum bot_kind kind);
/* An empty board with those rules, and two starts that are each other's image. */
void duel_lay_level(struct level *level, int columns, int rows);
/* Plays the games and prints the results. It sets the rules that every duel needs in `level`.
 * Returns the exit status. */
int duel_run(const struct duel_options *options, struct level *level);

#endif
