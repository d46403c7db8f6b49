/* The files that an owner edits on another computer: the config file, and those beside it. */
#ifndef SNAKE_OS_OWNER_FILE_H
#define SNAKE_OS_OWNER_FILE_H

#include <limits.h>

#include "snake/base/report.h"

struct owner_file {
    char path[PATH_MAX];
};

/* The file that is meant by `usual`, or else `usual` itself. Its name may be in any case, and may
 * have the ending that Windows or macOS adds and then hides: wifi.txt.txt, logo.png.png, wifi.rtf.
 * Of several, the first with more than comments in it counts, and each other such is a mistake. */
struct owner_file owner_file_find(const char *usual, struct mistakes *mistakes);
/* As file_read_at(), for a regular file only. Reports why not, unless there is no such file. */
int owner_file_read(const char *path, struct buffer *text, struct report *report);
/* Reports the errno with which reading into `text` failed. */
void owner_file_explain(int error, const struct buffer *text, struct report *report);

#endif
