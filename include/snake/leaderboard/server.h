/* The page's web server, on libmicrohttpd. It is a program of its own, so that neither that library
 * nor a network socket is ever in the game's process. */
#ifndef SNAKE_LEADERBOARD_SERVER_H
#define SNAKE_LEADERBOARD_SERVER_H

#include <stdbool.h>

/* Serves the page and what the game publishes in `folder`, until the game withdraws that or names
 * another port. Returns 0, or a negative errno after logging why. */
int leaderboard_serve(const char *folder, bool loopback_only);

#endif
