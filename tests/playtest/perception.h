/* What a simulated player believes the game to be: only what the screen shows, and anything new
 * only after the player's reaction time. The belief is a game value, so a bot can plan on it. */
#ifndef SNAKE_TESTS_PLAYTEST_PERCEPTION_H
#define SNAKE_TESTS_PLAYTEST_PERCEPTION_H

#include "snake/game/game.h"
#include "snake/game/mode.h"

enum { GLANCES = 32 };

/* The enemies as they were shown at one step. */
struct glance {
    int tick, step, count;
    struct entity entities[MAX_ENTITIES];
};

struct perception {
    int player;
    struct game belief;
    struct sighting {
        uint8_t kind, ground; /* as last shown */
        int noticed_at;       /* the tick at which that becomes belief */
    } squares[FIELD_ROWS][FIELD_COLUMNS];
    int glance_count;
    struct glance glances[GLANCES]; /* a ring */
};

/* What is on the board at the start has been in view all through the countdown. */
void perception_init(struct perception *perception, const struct game *game, int player);
/* Looks at the screen, with a reaction time in ticks. True if it has noticed something new. */
bool perception_look(struct perception *perception, const struct game *game, int reaction);

#endif
