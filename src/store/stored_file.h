/* One document in the state folder. Whatever stands in its place is looked at before it is replaced
 * or removed: a damaged file is set aside, and a newer release's is left as it is.
 * All of this may block for seconds. */
#ifndef SNAKE_STORE_STORED_FILE_H
#define SNAKE_STORE_STORED_FILE_H

#include <errno.h>

#include "snake/store/record_format.h"

/* For the largest file and a terminator. */
enum { STORED_ROOM = RECORD_MAX_BYTES + 1 };
/* The errno for a newer release's file. */
enum { STORED_NEWER = EPROTONOSUPPORT };
enum { DAMAGED_CURRENT = 1, DAMAGED_PREVIOUS = 2 };

struct stored_file {
    char path[32]; /* within the state folder */
    const char *kind;
    int version;
    bool barrier;     /* nothing else is saved while this one waits */
    unsigned damaged; /* copies that failed to load, and go aside however they look later */
};

/* Returns 0 or a negative errno. Takes the copies that it has set aside off `file->damaged`. */
int stored_file_write(const char *folder, struct stored_file *file, struct span text);
/* What cannot be removed only takes up room, so this reports nothing. */
void stored_file_remove(const char *folder, const struct stored_file *file);
/* Among the files that are named by a number, such as replays/12.replay; 0 without any. */
int stored_highest_number(const char *folder, const char *subfolder);
/* The lines inside the header and checksum, or nothing unless it is whole. */
struct span stored_file_body(const struct stored_file *file, struct span text);
/* The same from the SD card, by way of `text`. */
struct span stored_file_read(const char *folder, const struct stored_file *file,
                             struct buffer *text);

#endif
