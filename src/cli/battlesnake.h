/* A game in the shape of Battlesnake's move request, and the answer to one. See docs/duels.md. */
#ifndef SNAKE_CLI_BATTLESNAKE_H
#define SNAKE_CLI_BATTLESNAKE_H

#include "snake/game/game.h"
#include "snake/os/json.h"

struct battlesnake_game {
    int number;
    int timeout; /* in milliseconds */
    int player;  /* who is asked */
    const char *names[MAX_PLAYERS];
};

/* The caller frees it. */
json_object *battlesnake_request(const struct battlesnake_game *about, const struct game *game);
/* False unless the line is one object, whose "move" is a direction. */
bool battlesnake_parse_move(struct span line, enum direction *direction);

#endif
