#include "device_node.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

int device_node_open(const char *path)
{
    int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return -errno;
    if (flock(fd, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) {
        close(fd);
        return -EALREADY;
    }
    return fd;
}

uint8_t *device_node_map(int fd, size_t size, off_t offset)
{
    void *mapping = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, offset);
    if (mapping == MAP_FAILED)
        return NULL;
    /* In the console's restorer it would keep the device open, locked and mastered. */
    (void)madvise(mapping, size, MADV_DONTFORK);
    return mapping;
}

int device_node_explain(int error, struct buffer *why)
{
    if (error == -EACCES || error == -EPERM)
        buffer_print(why, "permission denied. Join the group 'video' (sudo adduser $USER video) "
                          "and log in again.");
    else if (error == -EBUSY)
        buffer_print(why, "a desktop or a splash screen holds the display. Stop it (sudo "
                          "systemctl stop display-manager), or boot to the console.");
    else if (error == -EALREADY)
        buffer_print(why, "another snake-kiosk is already running on it. Stop that first (sudo "
                          "systemctl stop snake-kiosk).");
    else
        buffer_print(why, "%s. See 'dmesg' for what the display's driver says.", strerror(-error));
    return error;
}
