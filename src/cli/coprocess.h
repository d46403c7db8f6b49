/* Another program, run by the shell, that is sent a line and answers with a line. It has a process
 * group of its own, which is killed when it is closed, or when a signal ends this program. */
#ifndef SNAKE_CLI_COPROCESS_H
#define SNAKE_CLI_COPROCESS_H

#include <sys/types.h>

#include "snake/base/text.h"

enum { COPROCESS_LINE_MAX = 16384 };

struct coprocess {
    pid_t pid; /* 0 while it is closed */
    int input, output;
    size_t held, taken; /* bytes in `received`, and how many of them were the last answer */
    char received[COPROCESS_LINE_MAX];
};

/* Only one may be open at a time. Returns a negative errno on failure. */
int coprocess_open(struct coprocess *coprocess, const char *command);
/* Both lines lack their newline, and `answer` lasts until the next call. Fails with -ETIMEDOUT if
 * the answer is late, -ENOBUFS if the question was not read in time, -EMSGSIZE if the answer is too
 * long, and -EPIPE at the end of the program's output. */
int coprocess_ask(struct coprocess *coprocess, const char *question, int milliseconds,
                  struct span *answer);
/* Ends its input, and gives it so long to finish. Returns its status, as waitpid() does. */
int coprocess_close(struct coprocess *coprocess, int milliseconds);

#endif
