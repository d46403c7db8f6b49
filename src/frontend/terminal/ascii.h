/* Characters for a terminal that does not speak UTF-8. */
#ifndef SNAKE_FRONTEND_TERMINAL_ASCII_H
#define SNAKE_FRONTEND_TERMINAL_ASCII_H

/* For one character of a transcript: the letter without its accent, a like sign, or '?'. */
char ascii_of(const char *character);

#endif
