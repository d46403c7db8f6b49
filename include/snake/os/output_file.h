/* Writing a file that the user named, so that a failure leaves what was there. */
#ifndef SNAKE_OS_OUTPUT_FILE_H
#define SNAKE_OS_OUTPUT_FILE_H

#include <limits.h>
#include <stdio.h>

struct output_file {
    FILE *stream;
    char path[PATH_MAX];
    char temporary[PATH_MAX + 8]; /* empty for a device or a pipe, which is written directly */
};

/* These return 0 or a negative errno. */
int output_file_open(struct output_file *file, const char *path);
/* `result` is how the writing went. Only if that is 0 does the new file take the old one's
 * place. */
int output_file_close(struct output_file *file, int result);

#endif
