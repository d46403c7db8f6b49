/* The owner's gamecontrollerdb.txt: its lines for Linux, and which of them is for a node. */
#ifndef SNAKE_INPUT_DATABASE_H
#define SNAKE_INPUT_DATABASE_H

#include "capabilities.h"
#include "database_line.h"

enum { DATABASE_MAX_BYTES = 4 << 20, DATABASE_MAX_LINES = 20000 };

/* All zeros is an empty one. */
struct database {
    struct database_line *lines;
    int count, room;
};

struct database_match {
    int line;         /* its number in the file; 0 if none fits */
    int ignored_line; /* without one: a line for these ids that names a control the node lacks */
    bool same_version;
    struct binding bindings[MAX_BINDINGS];
};

/* Replaces the lines. One with a mistake is reported and left out. */
void database_parse(struct database *database, struct span text, struct report *report);
/* The same from a file, with mistakes logged. A missing file is an empty one, and one that cannot
 * be read changes nothing. */
void database_load(struct database *database, const char *path);
void database_close(struct database *database);
struct database_match database_find(const struct database *database,
                                    const struct capabilities *capabilities);

#endif
