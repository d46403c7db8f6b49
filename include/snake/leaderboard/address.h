/* The address at which a phone finds this machine. The kernel tells it over netlink, so the game
 * learns it without a network socket. */
#ifndef SNAKE_LEADERBOARD_ADDRESS_H
#define SNAKE_LEADERBOARD_ADDRESS_H

#include <ifaddrs.h>

#include "snake/base/web_address.h"

/* WEB_SERVED with the likeliest IPv4 address of these interfaces, or WEB_NO_NETWORK. */
struct web_address web_address_among(const struct ifaddrs *interfaces, int port);
/* The same for this machine's. */
struct web_address web_address_find(int port);

#endif
