#include "atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct file_name file_name(const char *name, const char *suffix)
{
    struct file_name joined;
    snprintf(joined.text, sizeof joined.text, "%s%s", name, suffix);
    return joined;
}

/* What root makes in the service's folder must stay the service's. */
static void inherit_owner(int folder, int fd)
{
    struct stat owner;
    if (geteuid() == 0 && fstat(folder, &owner) == 0 && owner.st_uid != 0)
        (void)!fchown(fd, owner.st_uid, owner.st_gid);
}

static int open_folder_at(int parent, const char *name)
{
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return fd < 0 ? -errno : fd;
}

static int sync_folder(int folder)
{
    return fsync(folder) < 0 ? -errno : 0;
}

/* Whoever puts something new in a folder makes the folder's own name safe, as its maker may have
 * been killed. A parent that is closed to us, or cannot be written, has nothing of ours to sync. */
static int sync_parent(int folder)
{
    int parent = open_folder_at(folder, "..");
    int result = parent < 0 ? parent : sync_folder(parent);
    if (parent >= 0)
        close(parent);
    return result == -EACCES || result == -EROFS || result == -EINVAL ? 0 : result;
}

int atomic_file_make_folder(int parent, const char *name)
{
    int result = sync_parent(parent);
    if (result < 0)
        return result;
    if (mkdirat(parent, name, 0755) < 0 && errno != EEXIST)
        return -errno;
    int fd = open_folder_at(parent, name);
    if (fd >= 0)
        inherit_owner(parent, fd);
    return fd;
}

int atomic_file_open_folder(const char *path)
{
    char copy[PATH_MAX];
    if (snprintf(copy, sizeof copy, "%s", path) >= (int)sizeof copy)
        return -ENAMETOOLONG;
    int fd = open_folder_at(AT_FDCWD, path);
    if (fd != -ENOENT || !*path)
        return fd;
    fd = open_folder_at(AT_FDCWD, path[0] == '/' ? "/" : ".");
    char *rest = NULL;
    for (const char *part = strtok_r(copy, "/", &rest); part && fd >= 0;
         part = strtok_r(NULL, "/", &rest)) {
        int parent = fd;
        fd = open_folder_at(parent, part);
        if (fd == -ENOENT)
            fd = atomic_file_make_folder(parent, part);
        close(parent);
    }
    return fd;
}

static int write_synced(int fd, struct span text)
{
    while (text.length > 0) {
        ssize_t written = write(fd, text.at, text.length);
        if (written < 0 && errno != EINTR)
            return -errno;
        text = span_skip(text, written < 0 ? 0 : (size_t)written);
    }
    return fsync(fd) < 0 ? -errno : 0;
}

static int write_temporary(int folder, const char *temporary, struct span text)
{
    unlinkat(folder, temporary, 0);
    int fd = openat(folder, temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (fd < 0)
        return -errno;
    inherit_owner(folder, fd);
    int result = write_synced(fd, text);
    if (close(fd) < 0 && result == 0)
        result = -errno;
    if (result < 0)
        unlinkat(folder, temporary, 0);
    return result;
}

/* The old file must be safe under its second name before a draft, which flash may only claim to
 * have, takes its first. If it is missing, a process that was killed may just have renamed it. */
static int keep_previous(int folder, const char *name)
{
    bool missing = renameat(folder, name, folder, file_name(name, PREVIOUS_SUFFIX).text) < 0;
    if (missing && errno != ENOENT)
        return -errno;
    int result = sync_folder(folder);
    return result == 0 && missing ? sync_parent(folder) : result;
}

int atomic_file_write(int folder, const char *name, struct span text)
{
    struct file_name temporary = file_name(name, TEMPORARY_SUFFIX);
    int result = write_temporary(folder, temporary.text, text);
    if (result == 0)
        result = keep_previous(folder, name);
    if (result < 0)
        return result;
    return renameat(folder, temporary.text, folder, name) < 0 ? -errno : sync_folder(folder);
}

int atomic_file_replace(int folder, const char *name, struct span text)
{
    static const char TEMPORARY[] = ".snake-kiosk" TEMPORARY_SUFFIX;
    int result = write_temporary(folder, TEMPORARY, text);
    if (result == 0 && renameat(folder, TEMPORARY, folder, name) < 0)
        result = -errno;
    if (result == 0)
        result = sync_folder(folder);
    return result == 0 ? sync_parent(folder) : result;
}

int atomic_file_quarantine(int folder, const char *name)
{
    char aside[NAME_MAX + 1];
    int number = 0;
    do
        snprintf(aside, sizeof aside, "%s.damaged-%d", name, ++number);
    while (faccessat(folder, aside, F_OK, 0) == 0);
    if (errno != ENOENT)
        return -errno;
    if (renameat(folder, name, folder, aside) < 0 && errno != ENOENT)
        return -errno;
    return sync_folder(folder);
}
