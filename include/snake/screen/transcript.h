/* A screen as text, for the terminal, for `status` and for tests. Its viewport is of characters. */
#ifndef SNAKE_SCREEN_TRANSCRIPT_H
#define SNAKE_SCREEN_TRANSCRIPT_H

#include "snake/base/text.h"
#include "snake/screen/screen.h"

enum { TRANSCRIPT_COLUMNS = 96, TRANSCRIPT_ROWS = 27 };
enum { TRANSCRIPT_SIZE = TRANSCRIPT_ROWS * (UTF8_MAX_BYTES * TRANSCRIPT_COLUMNS + 1) + 1 };

struct character {
    char text[8];       /* UTF-8, with its accent; empty for the right half of a wide one */
    uint8_t ink, paper; /* colours */
};

struct transcript {
    struct character rows[TRANSCRIPT_ROWS][TRANSCRIPT_COLUMNS];
    const char *cut; /* a text that did not fit its box, or NULL */
};

/* `shapes` allows Unicode's blocks and arrows for sprites. */
void transcript_of(struct transcript *transcript, const struct screen *screen, bool shapes);
/* Every row, without shapes or trailing spaces. */
void transcript_write(const struct screen *screen, struct buffer *out);

#endif
