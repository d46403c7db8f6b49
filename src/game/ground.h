/* Ground that harms or turns solid, and the twists that lay it. */
#ifndef SNAKE_GAME_GROUND_H
#define SNAKE_GAME_GROUND_H

#include "snake/game/game.h"

enum {
    VENT_CYCLE = 28,
    VENT_WARNING_STEPS = 6,
    VENT_ERUPTION_STEPS = 8,
    PLAIN_SHARE = 80, /* percent of the board that twists leave alone */
    MOST_MINES = 12,
    MOST_BRIDGES = 24,
    STATUE_STEPS = 90,
    STATUE_SQUARES = 12,
    RISE_AFTER = 8, /* steps of warning */
    RISE_STAGGER = 4,
    RISE_ROOM = 4, /* from any head */
};

/* What would come of a head's entering `to` in the coming step. */
enum fate ground_threat(const struct game *game, struct point to);
void ground_after_apple(struct game *game);
void ground_after_step(struct game *game);

#endif
