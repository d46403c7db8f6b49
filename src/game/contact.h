/* What happens when a snake and an enemy or a flame meet. */
#ifndef SNAKE_GAME_CONTACT_H
#define SNAKE_GAME_CONTACT_H

#include "snake/game/game.h"

enum {
    STUN_STEPS = 32,
    ENEMY_WORTH = 4, /* apples */
    HIT_WORTH = 10,
    BURST_APPLES = 2,
    MOST_BERRIES = 70, /* beyond which a burst leaves no more */
};

/* What would come of this snake's entering `to` in the coming step. */
enum fate contact_threat(const struct game *game, const struct snake *snake, struct point to);
/* A head has arrived unharmed: it bursts what it dashed into, and hits a stunned boss. */
void contact_touch(struct game *game, int player);
/* Removes what a snake has bumped into at `to`, for no reward. False if that is a boss, which
 * stays, stunned. */
bool contact_knock_out(struct game *game, int player, struct point to);
/* This player has stopped an enemy: a small one bursts, and a boss is stunned. */
void contact_cut_off(struct game *game, struct entity *enemy, int player);

#endif
