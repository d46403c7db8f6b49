#include "playback.h"

#include <string.h>

enum { REST = SECONDS(2) };

void playback_init(struct playback *playback)
{
    playback->state = PLAYBACK_EMPTY;
    playback->score = (struct score){0};
    playback->transport = (struct playback_transport){0};
    playback->effects = (struct effects){0};
}

bool playback_load(struct playback *playback, struct span body)
{
    playback->state = PLAYBACK_EMPTY;
    playback->transport = (struct playback_transport){0};
    playback->effects = (struct effects){0};
    if (body.length > sizeof playback->text)
        return false;
    memcpy(playback->text, body.at, body.length);
    if (replay_open(&playback->replay, lines_of((struct span){playback->text, body.length}),
                    &playback->game, NULL))
        playback->state = PLAYBACK_READY;
    return playback->state == PLAYBACK_READY;
}

bool playback_tick(struct playback *playback, int age)
{
    struct replay *replay = &playback->replay;
    if (playback->transport.paused)
        return true;
    if (replay->state != REPLAY_RUNNING && ++playback->transport.resting < REST)
        return true;
    if (replay->state >= REPLAY_FINISHED)
        return false;

    for (int ticks = playback->transport.speed < 0 ? age % 2 : 1 << playback->transport.speed;
         ticks > 0; ticks--)
        if (replay_tick(replay, &playback->game, NULL) != REPLAY_RUNNING)
            break;
    /* Bursts are for a game at its own speed. */
    if (playback->transport.speed == 0 && replay->state == REPLAY_RUNNING)
        effects_tick(&playback->effects, &playback->game);
    else
        playback->effects = (struct effects){.ring_age = EFFECT_LIFE};
    playback->transport.resting = replay->state != REPLAY_RUNNING;
    return true;
}
