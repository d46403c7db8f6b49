/* Reading a record from the better of its two copies. Nothing on the SD card is changed. */
#ifndef SNAKE_STORE_LOADER_H
#define SNAKE_STORE_LOADER_H

#include "stored_file.h"

struct loaded {
    bool whole;    /* one of the copies is in `records` now */
    int refusal;   /* the errno for which its files are not ours to replace, or 0 */
    char *unknown; /* the lines that this release does not know, to be freed; or NULL */
    size_t unknown_length;
    unsigned damaged; /* as in struct stored_file */
};

/* Logs what is wrong. `text` is room to read in. */
struct loaded loader_load(const char *folder, enum record record, struct records *records,
                          struct buffer text);

#endif
