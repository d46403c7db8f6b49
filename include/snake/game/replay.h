/* Plays back what a recorder wrote. It reads the text as it goes, so the text must outlive it.
 * A caller that does not care what is broken may pass NULL for the report. */
#ifndef SNAKE_GAME_REPLAY_H
#define SNAKE_GAME_REPLAY_H

#include "snake/game/recorder.h"

enum replay_state { REPLAY_RUNNING, REPLAY_BETWEEN_ROUNDS, REPLAY_FINISHED, REPLAY_BROKEN };

struct replay {
    enum replay_state state;
    char mode[24], speed[24];
    int stated_score;
    unsigned scorers;

    int round, ticks; /* over all rounds */
    int banked;       /* the scorers' points from the rounds before this one */
    char level_name[LEVEL_NAME_SIZE];
    struct span level_text; /* this round's */
    int players;

    struct lines lines; /* at the next round */
    struct lines keys;  /* this round's presses ... */
    struct span keys_on_line;
    struct span ending; /* ... and what it should come to */
    int end_tick;
    struct {
        int tick, player; /* the tick is -1 when none is left */
        bool dash;
        enum direction direction;
    } next;
};

/* Sets `game` to the start of the first round. */
bool replay_open(struct replay *replay, struct lines body, struct game *game,
                 struct report *report);
/* One tick. A round's last state stays in `game` until the call after it. */
enum replay_state replay_tick(struct replay *replay, struct game *game, struct report *report);
/* Plays until `ticks` have passed in all, or to the end. False if it is broken. */
bool replay_seek(struct replay *replay, struct game *game, int ticks, struct report *report);
int replay_score(const struct replay *replay, const struct game *game);

#endif
