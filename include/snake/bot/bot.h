/* Computer players. They look at a game and press directions, as a person does.
 *
 * Thinking is budgeted by counted work and never by time, so a bot plays the same game on every
 * processor, and a search that does not fit one tick goes on in the next. */
#ifndef SNAKE_BOT_BOT_H
#define SNAKE_BOT_BOT_H

#include "snake/bot/champion.h"
#include "snake/bot/perfect.h"
#include "snake/bot/rival.h"
#include "snake/bot/solo.h"
#include "snake/game/game.h"

enum bot_kind {
    BOT_PERFECT,
    BOT_RIVAL_EASY,
    BOT_RIVAL_NORMAL,
    BOT_RIVAL_HARD,
    BOT_CHAMPION,
    BOT_SOLO,
    BOT_KINDS
};

/* The work that all bots together may do in one tick: under a million instructions. */
enum { BOT_TICK_BUDGET = 900000 };

struct bot {
    enum bot_kind kind;
    int player;
    union {
        struct perfect perfect;
        struct rival rival;
        struct champion champion;
        struct solo solo;
    };
};

/* Indexed by kind, and NULL-terminated. */
extern const char *const BOT_NAMES[];

/* False if this kind cannot play that game. */
bool bot_init(struct bot *bot, enum bot_kind kind, const struct game *game, int player,
              uint32_t seed);
/* Works on the coming step and takes the work done off `budget`. Returns true with the direction
 * to press once it has decided; otherwise call it again with a fresh budget. Once it has decided,
 * the game must step before the next call. How the budget is cut up never changes a decision. */
bool bot_think(struct bot *bot, const struct game *game, int *budget, enum direction *direction);

/* A bot at the controls of one snake, in a game that runs on its clock. */

struct bot_driver {
    struct bot bot;
    int decided_step;     /* the step that it has already pressed for, or -1 */
    bool decided_halfway; /* and whether that was after the extra move of a dash */
    bool dashes;          /* with that press */
};

/* As bot_init(). */
bool bot_driver_init(struct bot_driver *bot_driver, enum bot_kind kind, const struct game *game,
                     int player, uint32_t seed);
/* True, with the direction, once for each move: when the driver has made up its mind. It
 * steers the player's spirit too, and is silent for a dead player who has none. */
bool bot_driver_think(struct bot_driver *bot_driver, const struct game *game, int *budget,
                      enum direction *direction);
/* Whether the decision that it has just given includes the button, for a dash or an egg. */
bool bot_driver_dashes(const struct bot_driver *bot_driver);

#endif
