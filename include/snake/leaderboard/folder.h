/* The folder that is all the game and the page's server have in common. The game writes it, and
 * the server can only read it. It is in memory, so nothing here waits for the SD card.
 *
 * The server runs for as long as PORT_FILE is there, and locks the folder while it listens. */
#ifndef SNAKE_LEADERBOARD_FOLDER_H
#define SNAKE_LEADERBOARD_FOLDER_H

#include "snake/base/text.h"

#define PORT_FILE "port"
#define SCORES_FILE "scores.json"

/* These return 0 or a negative errno. */

/* Makes the folder if need be. The server sees each file whole or not at all. */
int leaderboard_publish(const char *folder, int port, struct span document);
/* Which ends the server. */
int leaderboard_withdraw(const char *folder);
bool leaderboard_is_served(const char *folder);

/* For the server, which has the folder open: the port, or a negative errno. */
int leaderboard_port(int folder);
/* Lasts until the descriptor is closed. */
int leaderboard_mark_served(int folder);

#endif
