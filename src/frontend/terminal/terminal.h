/* Screens in a terminal, through ncursesw, and the keys typed there. */
#ifndef SNAKE_FRONTEND_TERMINAL_TERMINAL_H
#define SNAKE_FRONTEND_TERMINAL_TERMINAL_H

#include "snake/base/press.h"
#include "snake/base/text.h"
#include "snake/screen/screen.h"

enum { TERMINAL_MIN_COLUMNS = 80, TERMINAL_MIN_ROWS = 23 };

/* A terminal has no releases: each key is a whole tap. */
struct terminal_key {
    enum action action;
    int key_set; /* 0 for the arrows and hjkl, with Enter and Space; 1 for WASD, with E and Tab */
    char letter; /* the capital or digit on it, or 0 */
    bool quit;   /* Q, or the terminal is gone */
};

struct terminal;

/* Returns 0, or a negative errno with a sentence in `why`. */
int terminal_open(struct terminal **terminal, struct buffer *why);
void terminal_close(struct terminal *terminal);
/* What its screens must have now. False if it is too small for any. */
bool terminal_viewport(struct viewport *viewport);
/* In a terminal that is too small, shows a message that says so instead. */
void terminal_show(struct terminal *terminal, const struct screen *screen);
/* The next key that waits on stdin, without blocking. */
bool terminal_read(struct terminal *terminal, struct terminal_key *key);

#endif
