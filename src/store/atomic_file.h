/* Replacing a file so that a power cut at any moment leaves the old contents or the new.
 *
 * The new text is written beside the file, synced, and renamed into place; then the folder is
 * synced. Flash can lie about syncing, so the old file stays as NAME.previous. */
#ifndef SNAKE_STORE_ATOMIC_FILE_H
#define SNAKE_STORE_ATOMIC_FILE_H

#include "snake/base/text.h"

#define PREVIOUS_SUFFIX ".previous"
#define TEMPORARY_SUFFIX ".new"

struct file_name {
    char text[64];
};

struct file_name file_name(const char *name, const char *suffix);

/* These return 0 or a negative errno, and may block for seconds. */

/* Returns a descriptor of the folder, which is made, with its parents, if it is missing. */
int atomic_file_open_folder(const char *path);
int atomic_file_make_folder(int parent, const char *name);
int atomic_file_write(int folder, const char *name, struct span text);
/* The same, without keeping the old file. */
int atomic_file_replace(int folder, const char *name, struct span text);
/* Renames a damaged file to the first free NAME.damaged-N. */
int atomic_file_quarantine(int folder, const char *name);

#endif
