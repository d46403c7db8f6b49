/* The keys of a terminal, from the ncurses screen that is current. */
#ifndef SNAKE_FRONTEND_TERMINAL_KEYS_H
#define SNAKE_FRONTEND_TERMINAL_KEYS_H

#include "terminal.h"

void keys_init(void);
/* As terminal_read(). Keys that mean nothing are passed over. */
bool keys_read(struct terminal_key *key);

#endif
