/* What each player has done in a match in the arenas, and the award that it earns. */
#ifndef SNAKE_ARCADE_AWARDS_H
#define SNAKE_ARCADE_AWARDS_H

#include "snake/game/game.h"

/* Each has an award. Those that make the better story come first. */
enum feat {
    FEAT_KILLS,
    FEAT_HEAD_ONS,
    FEAT_COMEBACKS,
    FEAT_APPLES,
    FEAT_NEAR_MISSES,
    FEAT_EGGS,
    FEAT_DASHES,
    FEAT_LENGTH, /* the greatest */
    FEAT_TICKS_ALIVE,
    FEAT_TURNS,
    FEAT_CRASHES,
    FEAT_COUNT
};

struct feats {
    int counts[MAX_PLAYERS][FEAT_COUNT];
    int kills_seen[MAX_PLAYERS], apples_seen[MAX_PLAYERS]; /* of this round's */
};

/* After each tick of a game. */
void feats_count(struct feats *feats, const struct game *game);
/* Gives each player a different feat: one in which they lead, or come as near to that as can be. */
void feats_award(const struct feats *feats, int players, enum feat awards[MAX_PLAYERS]);

#endif
