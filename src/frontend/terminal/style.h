/* Colours and characters as a terminal can show them. */
#ifndef SNAKE_FRONTEND_TERMINAL_STYLE_H
#define SNAKE_FRONTEND_TERMINAL_STYLE_H

#include "snake/screen/palette.h"

struct style {
    int ink, paper; /* the terminal's colour numbers */
    bool bold, reverse;
};

/* `colours` is how many the terminal has: 0, 8, 256 or all 2^24. With fewer than 256 a dark paper
 * is left black, and any other, or the chosen line's, is shown in reverse. */
struct style style_of(uint8_t ink, uint8_t paper, struct lighting lighting, int colours);
/* For a terminal that does not speak UTF-8: the letter without its accent, a like sign, or '?'. */
char ascii_of(const char *character);

#endif
