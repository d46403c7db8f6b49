/* Running another program to its end. */
#ifndef SNAKE_OS_PROGRAM_H
#define SNAKE_OS_PROGRAM_H

/* `words` ends with NULL, and its first is looked for in PATH. All that the program prints goes to
 * the descriptor `output`. Returns its exit status, or a negative errno: -EINTR after a kill. */
int program_run(const char *const *words, int output);

#endif
