/* A file system in one flat value, which knows what a power cut could take from it.
 *
 * It promises no more than POSIX does. A file's bytes are safe once the file is synced, and a
 * change to a folder once the folder is. Until then each change may be kept or lost, whatever its
 * order. */
#ifndef SNAKE_TESTS_SD_CARD_DISK_H
#define SNAKE_TESTS_SD_CARD_DISK_H

#include "snake/base/text.h"

enum { DISK_ROOT = 0, DISK_NODES = 32, DISK_NAME_SIZE = 40, DISK_FILE_SIZE = 2048 };

struct disk_node {
    int parent;
    size_t length, synced;
    char text[DISK_FILE_SIZE];
};

/* A node gets a new name, or loses its name if that is empty. */
struct disk_change {
    int folder, node;
    char to[DISK_NAME_SIZE];
};

struct disk_names {
    char of[DISK_NODES][DISK_NAME_SIZE]; /* empty for a node that has none */
};

struct disk {
    int node_count, change_count;
    struct disk_names seen, synced;
    struct disk_change changes[DISK_NODES]; /* that lead from `synced` to `seen` */
    struct disk_node nodes[DISK_NODES];
};

void disk_init(struct disk *disk);
/* These return a node or a negative errno. */
int disk_find(const struct disk *disk, int folder, const char *path);
int disk_create(struct disk *disk, int folder, const char *name);
/* An empty `to` removes the file. */
int disk_rename(struct disk *disk, int folder, const char *from, const char *to);
void disk_append(struct disk *disk, int node, struct span text);
void disk_sync(struct disk *disk, int node);

/* Makes or replaces a file in a folder that exists, safe from any cut. */
void disk_put(struct disk *disk, const char *path, const char *text);
/* A file's contents, or "(none)". */
const char *disk_text(const struct disk *disk, const char *path);

/* In how many ways a cut could leave it. */
int disk_outcomes(const struct disk *disk);
/* Leaves it in one of them; 0 loses everything that it may. */
void disk_cut(struct disk *disk, int outcome);

#endif
