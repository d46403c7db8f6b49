/* Writes down a match as it is played: each round's rules, level, seed and presses. The text is
 * the body of a replay file, which docs/formats.md describes. */
#ifndef SNAKE_GAME_RECORDER_H
#define SNAKE_GAME_RECORDER_H

#include "snake/game/game.h"

enum { REPLAY_VERSION = 2, REPLAY_MAX_BYTES = 512 * 1024, REPLAY_MAX_TICKS = SECONDS(12 * 3600) };

#define REPLAY_RANDOM "pcg32"
/* Beside the directions' initials. */
#define REPLAY_DASH 'x'

struct recorder {
    size_t length;
    bool overflowed; /* the match outgrew a replay, so it has none */
    int last_tick, on_line, ticks;
    char text[REPLAY_MAX_BYTES - 64]; /* the rest is for the file's header and checksum */
};

/* An empty recording. */
void recorder_init(struct recorder *recorder);
void recorder_begin(struct recorder *recorder, const char *mode, const char *speed);
void recorder_begin_round(struct recorder *recorder, const struct level *level, int players,
                          uint32_t seed);
/* Presses as game_press() does, and writes it down if the game took it. */
bool recorder_press(struct recorder *recorder, struct game *game, int player,
                    enum direction direction);
bool recorder_dash(struct recorder *recorder, struct game *game, int player);
void recorder_end_round(struct recorder *recorder, const struct game *game);
/* `scorers` has a bit for each snake whose points make up the score. */
void recorder_end(struct recorder *recorder, int score, unsigned scorers);

#endif
