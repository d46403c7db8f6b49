#include "snake/leaderboard/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/os/file.h"

#define DRAFT "draft"

static int open_folder(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static int replace(int folder, const char *name, struct span text)
{
    int fd = openat(folder, DRAFT, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    if (fd < 0)
        return -errno;
    ssize_t written = write(fd, text.at, text.length);
    int result = written < 0 ? -errno : (size_t)written < text.length ? -ENOSPC : 0;
    close(fd);
    if (result == 0 && renameat(folder, DRAFT, folder, name) < 0)
        result = -errno;
    return result;
}

int leaderboard_publish(const char *folder, int port, struct span document)
{
    if (mkdir(folder, 0755) < 0 && errno != EEXIST)
        return -errno;
    int fd = open_folder(folder);
    if (fd < 0)
        return -errno;
    char line[16];
    snprintf(line, sizeof line, "%d", port);
    int result = replace(fd, SCORES_FILE, document);
    if (result == 0 && leaderboard_port(fd) != port)
        result = replace(fd, PORT_FILE, span_of(line));
    close(fd);
    return result;
}

int leaderboard_withdraw(const char *folder)
{
    int fd = open_folder(folder);
    if (fd < 0)
        return errno == ENOENT ? 0 : -errno;
    int result = unlinkat(fd, PORT_FILE, 0) < 0 && errno != ENOENT ? -errno : 0;
    (void)unlinkat(fd, SCORES_FILE, 0);
    close(fd);
    return result;
}

bool leaderboard_is_served(const char *folder)
{
    int fd = open_folder(folder);
    if (fd < 0)
        return false;
    bool locked = flock(fd, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK;
    close(fd);
    return locked;
}

int leaderboard_port(int folder)
{
    char memory[16];
    struct buffer text = BUFFER_OF(memory);
    int port, result = file_read_at(folder, PORT_FILE, &text);
    if (result < 0)
        return result;
    struct lines lines = lines_of(buffer_span(&text));
    struct span line;
    return lines_next(&lines, &line) && span_to_int(line, 1, UINT16_MAX, &port) ? port : -EINVAL;
}

int leaderboard_mark_served(int folder)
{
    return flock(folder, LOCK_SH) < 0 ? -errno : 0;
}
