/* The little animations over the board. They follow from a game's events and never touch it. */
#ifndef SNAKE_ARCADE_EFFECTS_H
#define SNAKE_ARCADE_EFFECTS_H

#include "snake/game/game.h"

enum { MAX_EFFECTS = 6, EFFECT_LIFE = 30 };

enum effect_kind {
    EFFECT_NONE,
    EFFECT_POINTS,
    EFFECT_POISON,
    EFFECT_GATE,
    EFFECT_NEAR_MISS,
    EFFECT_RECORD,
    EFFECT_CRASH
};

struct effect {
    enum effect_kind kind;
    struct point at;
    int age, points;
};

struct effects {
    int next;
    struct effect list[MAX_EFFECTS];
};

/* Takes the place of the oldest. */
void effects_add(struct effects *effects, enum effect_kind kind, struct point at, int points);
/* After each tick: ages them, and adds what just happened. Returns a bit for each cue to sound. */
unsigned effects_tick(struct effects *effects, const struct game *game);

#endif
