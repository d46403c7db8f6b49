#include "snake/store/file_set.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "atomic_file.h"

void file_set_free(struct file_set *set)
{
    for (int i = 0; i < set->count; i++) {
        free(set->entries[i].path);
        free(set->entries[i].data);
    }
    free(set->entries);
    *set = (struct file_set){0};
}

/* The index of the first path that is not before this one. */
static int lower_bound(const struct file_set *set, const char *path)
{
    int low = 0, high = set->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(set->entries[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct file_entry *file_set_find(const struct file_set *set, const char *path)
{
    if (set->count == 0)
        return NULL;
    int at = lower_bound(set, path);
    return at < set->count && strcmp(set->entries[at].path, path) == 0 ? &set->entries[at] : NULL;
}

static bool same_contents(const struct file_entry *a, const struct file_entry *b)
{
    return a && b && a->size == b->size && memcmp(a->data, b->data, a->size) == 0;
}

bool file_set_equal(const struct file_set *a, const struct file_set *b)
{
    for (int i = 0; i < a->count; i++)
        if (!same_contents(&a->entries[i], file_set_find(b, a->entries[i].path)))
            return false;
    return a->count == b->count;
}

int file_set_add(struct file_set *set, const char *path, size_t size, char **data)
{
    if (set->count == FILE_SET_MAX_FILES || size > FILE_SET_MAX_BYTES - set->bytes)
        return -EFBIG;
    if (file_set_find(set, path))
        return -EEXIST;
    if (!set->entries)
        set->entries = calloc(FILE_SET_MAX_FILES, sizeof *set->entries);
    struct file_entry entry = {strdup(path), malloc(size + 1), size};
    if (!set->entries || !entry.path || !entry.data) {
        free(entry.path);
        free(entry.data);
        return -ENOMEM;
    }
    int at = lower_bound(set, path);
    memmove(&set->entries[at + 1], &set->entries[at], (size_t)(set->count++ - at) * sizeof entry);
    set->entries[at] = entry;
    set->bytes += size;
    *data = entry.data;
    return 0;
}

int file_set_add_copy(struct file_set *set, const char *path, struct span data)
{
    char *copy;
    int result = file_set_add(set, path, data.length, &copy);
    if (result == 0)
        memcpy(copy, data.at, data.length);
    return result;
}

static int read_at(struct file_set *set, const char *path, int folder, const char *name,
                   bool follow)
{
    struct stat status;
    char *data = NULL;
    int fd = openat(folder, name, O_RDONLY | O_NONBLOCK | O_CLOEXEC | (follow ? 0 : O_NOFOLLOW));
    if (fd < 0)
        return errno == ENOENT || errno == ELOOP || errno == ENXIO ? 0 : -errno;
    int result = fstat(fd, &status) < 0 ? -errno : 0;
    if (result == 0 && S_ISREG(status.st_mode))
        result = status.st_size > FILE_SET_MAX_BYTES
                     ? -EFBIG
                     : file_set_add(set, path, (size_t)status.st_size, &data);
    ssize_t got = data ? read(fd, data, (size_t)status.st_size) : 0;
    if (data && got != status.st_size)
        result = got < 0 ? -errno : -EAGAIN;
    close(fd);
    return result;
}

int file_set_read_file(struct file_set *set, const char *path, const char *from)
{
    return read_at(set, path, AT_FDCWD, from, true);
}

static int open_subfolder(int parent, const char *name)
{
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return fd < 0 ? -errno : fd;
}

/* Takes `folder` over. */
/* NOLINTNEXTLINE(misc-no-recursion): PATH_MAX bounds the depth */
static int read_folder(struct file_set *set, int folder, struct file_tree tree)
{
    DIR *listing = fdopendir(folder);
    if (!listing) {
        close(folder);
        return -ENOMEM;
    }
    int result = 0;
    for (const struct dirent *entry; result == 0 && (errno = 0, entry = readdir(listing));) {
        char path[PATH_MAX];
        const char *name = entry->d_name;
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0 ||
            (tree.is_ours && !tree.is_ours(name)))
            continue;
        int inner = open_subfolder(folder, name);
        if (snprintf(path, sizeof path, "%s%s%s", tree.prefix, name, inner >= 0 ? "/" : "") >=
            (int)sizeof path)
            result = -ENAMETOOLONG;
        else if (inner >= 0)
            result = read_folder(
                set, inner,
                (struct file_tree){.prefix = path, .follows_links = tree.follows_links});
        else
            result = read_at(set, path, folder, name, tree.follows_links);
    }
    result = result == 0 ? -errno : result;
    closedir(listing);
    return result;
}

int file_set_read(struct file_set *set, const struct file_tree *tree)
{
    int folder = open(tree->folder,
                      O_RDONLY | O_DIRECTORY | O_CLOEXEC | (tree->is_no_link ? O_NOFOLLOW : 0));
    if (folder < 0)
        return errno == ENOENT ? 0 : -errno;
    return read_folder(set, folder, *tree);
}

/* Opens the folder that `path` is in, below `top`, and makes it if it is missing. A link or a file
 * that stands in a folder's place is removed. Leaves `path` at the file's name. */
static int open_parent(int top, const char **path)
{
    int folder = fcntl(top, F_DUPFD_CLOEXEC, 0);
    for (const char *slash; folder >= 0 && (slash = strchr(*path, '/')); *path = slash + 1) {
        char name[NAME_MAX + 1];
        int parent = folder;
        snprintf(name, sizeof name, "%.*s", (int)(slash - *path), *path);
        folder = open_subfolder(parent, name);
        if (folder < 0) {
            unlinkat(parent, name, 0);
            folder = atomic_file_make_folder(parent, name);
        }
        close(parent);
    }
    return folder;
}

/* Without `wanted` it removes the file. */
static int change_at(int top, const char *path, const struct file_entry *wanted)
{
    int folder = open_parent(top, &path), result = folder;
    if (folder < 0)
        return result;
    if (wanted)
        result = atomic_file_replace(folder, path, file_entry_span(wanted));
    else
        result = unlinkat(folder, path, 0) < 0 || fsync(folder) < 0 ? -errno : 0;
    close(folder);
    return result;
}

static int change(const struct file_tree *tree, const char *path, const struct file_entry *wanted)
{
    int top = atomic_file_open_folder(tree->folder);
    if (top < 0)
        return top;
    int result = change_at(top, path + strlen(tree->prefix), wanted);
    close(top);
    return result;
}

int file_set_write(const struct file_set *set, const struct file_tree *tree)
{
    struct file_set old = {0};
    int result = file_set_read(&old, tree);
    for (int i = 0; result == 0 && i < old.count; i++)
        if (!file_set_find(set, old.entries[i].path))
            result = change(tree, old.entries[i].path, NULL);
    for (int i = 0; result == 0 && i < set->count; i++) {
        const struct file_entry *entry = &set->entries[i];
        if (span_starts_with(span_of(entry->path), tree->prefix) &&
            !same_contents(entry, file_set_find(&old, entry->path)))
            result = change(tree, entry->path, entry);
    }
    file_set_free(&old);
    return result;
}

int file_entry_write(const struct file_entry *entry, const char *to)
{
    char folder[PATH_MAX];
    const char *slash = strrchr(to, '/');
    struct file_set old = {0};
    snprintf(folder, sizeof folder, "%s", to);
    int result = file_set_read_file(&old, entry->path, to);
    if (result == 0 && !same_contents(entry, file_set_find(&old, entry->path)))
        result = change(&(struct file_tree){.folder = dirname(folder), .prefix = ""},
                        slash ? slash + 1 : to, entry);
    file_set_free(&old);
    return result;
}

int file_replace(const char *folder, const char *name, struct span data)
{
    int fd = atomic_file_open_folder(folder);
    if (fd < 0)
        return fd;
    int result = atomic_file_replace(fd, name, data);
    close(fd);
    return result;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int folder_remove(const char *folder)
{
    enum { DESCRIPTORS = 8 };
    return nftw(folder, remove_entry, DESCRIPTORS, FTW_DEPTH | FTW_PHYS) < 0 && errno != ENOENT
               ? -errno
               : 0;
}
