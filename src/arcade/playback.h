/* A second game beside the player's: a replay that is watched, a ghost, or the demo. */
#ifndef SNAKE_ARCADE_PLAYBACK_H
#define SNAKE_ARCADE_PLAYBACK_H

#include "effects.h"
#include "snake/bot/bot.h"
#include "snake/game/replay.h"
#include "snake/records/scores.h"

enum playback_state { PLAYBACK_EMPTY, PLAYBACK_LOADING, PLAYBACK_READY };

struct playback_transport {
    int speed; /* ticks of the replay to one of ours, as a power of two from -1 */
    bool paused;
    int resting; /* ticks since a round ended */
};

struct playback {
    enum playback_state state;
    struct score score; /* whose replay was asked for */
    struct playback_transport transport;
    struct effects effects;
    struct replay replay;
    struct game game;
    struct bot_driver bot_driver;
    char text[REPLAY_MAX_BYTES];
};

/* Empty. The game and the text are left alone, to take no memory until they are used. */
void playback_init(struct playback *playback);
/* Copies a replay's body and rewinds it. An empty or broken one leaves PLAYBACK_EMPTY. */
bool playback_load(struct playback *playback, struct span body);
/* Plays on at its speed, resting after each round. False once the last has been seen. */
bool playback_tick(struct playback *playback, int age);

#endif
