#include "snake/os/output_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* As the old file has them, or as a new one would. */
static void set_permissions(int fd, const struct stat *old)
{
    mode_t mask = umask(0);
    umask(mask);
    if (old)
        (void)!fchown(fd, old->st_uid, old->st_gid);
    (void)fchmod(fd, old ? old->st_mode & 0777 : 0666 & ~mask); /* FAT refuses both */
}

int output_file_open(struct output_file *file, const char *path)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    file->temporary[0] = '\0';
    if (exists && (!S_ISREG(old.st_mode) || old.st_nlink == 0)) {
        file->stream = fopen(path, "we");
        return file->stream ? 0 : -errno;
    }
    if (exists && access(path, W_OK) < 0)
        return -errno;
    if (!realpath(path, file->path))
        snprintf(file->path, sizeof file->path, "%s", path);
    snprintf(file->temporary, sizeof file->temporary, "%s.XXXXXX", file->path);
    int fd = mkstemp(file->temporary);
    if (fd < 0)
        return -errno;
    set_permissions(fd, exists ? &old : NULL);
    file->stream = fdopen(fd, "w");
    if (file->stream)
        return 0;
    close(fd);
    unlink(file->temporary);
    return -ENOMEM;
}

static int put_in_place(struct output_file *file)
{
    if (rename(file->temporary, file->path) < 0)
        return -errno;
    int folder = open(dirname(file->path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        (void)fsync(folder); /* either file is whole, so a refusal loses nothing */
        close(folder);
    }
    return 0;
}

int output_file_close(struct output_file *file, int result)
{
    bool replaces = file->temporary[0];
    if (result == 0 && (fflush(file->stream) != 0 || (replaces && fsync(fileno(file->stream)) < 0)))
        result = -errno;
    if (fclose(file->stream) != 0 && result == 0)
        result = -errno;
    if (result == 0 && replaces)
        result = put_in_place(file);
    if (result < 0 && replaces)
        unlink(file->temporary);
    return result;
}
