/* The key that WPA derives from a network's name and password (IEEE 802.11i, annex H.4).
 * wpa_supplicant's file has no way to escape a password, so it is given this key instead. */
#ifndef SNAKE_NETWORK_PSK_H
#define SNAKE_NETWORK_PSK_H

#include "snake/base/text.h"

enum { LONGEST_NAME = 32, SHORTEST_PASSWORD = 8, LONGEST_PASSWORD = 63, PSK_DIGITS = 64 };

/* Adds it in hexadecimal. The name and the password must be within those limits. */
void psk_write(struct span name, struct span password, struct buffer *out);

#endif
