/* Some files and their contents, in memory, and folders that are made to match them. */
#ifndef SNAKE_STORE_FILE_SET_H
#define SNAKE_STORE_FILE_SET_H

#include "snake/base/text.h"

enum { FILE_SET_MAX_BYTES = 256 * 1024 * 1024, FILE_SET_MAX_FILES = 20000 };

struct file_entry {
    char *path; /* relative, and with no "." or ".." in it */
    char *data;
    size_t size;
};

/* All zeros is empty. */
struct file_set {
    int count;
    size_t bytes;
    struct file_entry *entries; /* sorted by path */
};

/* A folder on disk, and the part of a set that stands for it. */
struct file_tree {
    const char *folder;
    const char *prefix;                /* of its files' paths in the set: empty, or ending in '/' */
    bool (*is_ours)(const char *name); /* picks among the folder's own entries; NULL for all */
    bool follows_links;                /* to files, when reading. Other links are passed over */
    bool is_no_link;                   /* it is an error if `folder` itself is one */
};

static inline struct span file_entry_span(const struct file_entry *entry)
{
    return (struct span){entry->data, entry->size};
}

void file_set_free(struct file_set *set);
/* NULL if it is not there. */
const struct file_entry *file_set_find(const struct file_set *set, const char *path);
bool file_set_equal(const struct file_set *a, const struct file_set *b);

/* The rest return 0 or a negative errno: -EFBIG past the limits above, -EEXIST for a path that is
 * in the set already. */

/* Adds a file whose `size` bytes the caller then fills in. */
int file_set_add(struct file_set *set, const char *path, size_t size, char **data);
int file_set_add_copy(struct file_set *set, const char *path, struct span data);
/* Adds the file `from` as `path`. A missing file or folder adds nothing. */
int file_set_read_file(struct file_set *set, const char *path, const char *from);
int file_set_read(struct file_set *set, const struct file_tree *tree);
/* Makes the folder hold just the set's files, and syncs it. Each file is replaced in one step, and
 * one that is right already is not touched. It follows no link inside the folder. */
int file_set_write(const struct file_set *set, const struct file_tree *tree);
/* The same for one file, with nothing removed. */
int file_entry_write(const struct file_entry *entry, const char *to);
/* Makes or replaces a file in one step, and its folder if need be. It follows no link there. */
int file_replace(const char *folder, const char *name, struct span data);
/* Removes a folder with all that is in it, if it is there. */
int folder_remove(const char *folder);

#endif
