/* The device nodes: each is a plain file, which holds the device's memory. */
#undef _FORTIFY_SOURCE /* its open() is inline, and cannot be defined again */

#include "machine.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <linux/kd.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

static const char *const NAMES[NODE_COUNT] = {"fb0", "fb1", "card0", "card1", "tty0"};
static char folder[40];
struct machine *machine;

static const char *redirect(const char *path)
{
    static const char *const TOPS[] = {"/dev/", "/run/", "/boot/"};
    for (int i = 0; i < COUNT_OF(TOPS); i++)
        if (strncmp(path, TOPS[i], strlen(TOPS[i])) == 0)
            return strrchr(path, '/') + 1;
    return path;
}

int open(const char *path, int flags, ...)
{
    va_list rest;
    va_start(rest, flags);
    mode_t mode = flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    path = redirect(path);
    for (int node = 0; machine && node < NODE_COUNT; node++) {
        if (machine->devices[node].forbidden && strcmp(path, NAMES[node]) == 0) {
            errno = EACCES;
            return -1;
        }
    }
    return openat(AT_FDCWD, path, flags, mode);
}

int access(const char *path, int how)
{
    return faccessat(AT_FDCWD, redirect(path), how, 0);
}

/* Only DRM devices are looked for: all of them, or in /sys those of a framebuffer. */
int glob(const char *pattern, int flags, int (*on_error)(const char *, int), glob_t *found)
{
    (void)flags, (void)on_error;
    static char cards[][16] = {"/dev/dri/card0", "/dev/dri/card1"}, *paths[COUNT_OF(cards)];
    *found = (glob_t){.gl_pathv = paths};
    for (int i = 0; i < COUNT_OF(cards); i++)
        if (access(cards[i], F_OK) == 0 &&
            (strstr(pattern, "/dev/") || machine->devices[NODE_CARD0 + i].has_fb0))
            paths[found->gl_pathc++] = cards[i];
    return found->gl_pathc ? 0 : GLOB_NOMATCH;
}

void globfree(glob_t *found)
{
    (void)found;
}

struct device *machine_device(int fd)
{
    struct stat opened, named;
    if (fstat(fd, &opened) < 0)
        return NULL;
    for (int node = 0; node < NODE_COUNT; node++)
        if (stat(NAMES[node], &named) == 0 && named.st_ino == opened.st_ino &&
            named.st_dev == opened.st_dev)
            return &machine->devices[node];
    errno = opened.st_nlink == 0 ? ENODEV : ENOTTY;
    return NULL;
}

size_t machine_page_size(const struct device *device)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    return ((size_t)(device->width * device->height * 4) / page + 1) * page;
}

struct device *machine_plug(enum node node, struct device device)
{
    machine_unplug(node);
    machine->devices[node] = device;
    int fd = open("fresh", O_RDWR | O_CREAT, 0600);
    if (ftruncate(fd, 16 << 20) < 0 || rename("fresh", NAMES[node]) < 0)
        abort();
    close(fd);
    return &machine->devices[node];
}

void machine_unplug(enum node node)
{
    unlink(NAMES[node]);
}

uint32_t machine_picture(enum node node)
{
    const struct device *device = &machine->devices[node];
    size_t size = machine_page_size(device),
           start = size * (size_t)max_int(device->shown_page - 1, 0);
    int fd = open(NAMES[node], O_RDONLY);
    const uint8_t *pixels = mmap(NULL, size, PROT_READ, MAP_SHARED, fd, (off_t)start);
    assert(pixels != MAP_FAILED);
    bool black = !device->lit || memcmp(pixels, pixels + 4, size - 4) == 0;
    uint32_t sum = black ? 0 : (uint32_t)crc32(0, pixels, (unsigned)size);
    munmap((void *)pixels, size);
    close(fd);
    return sum;
}

int machine_set_up(void **state)
{
    (void)state;
    strcpy(folder, "/tmp/snake-machine-XXXXXX");
    machine =
        mmap(NULL, sizeof *machine, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (machine == MAP_FAILED || !mkdtemp(folder) || chdir(folder) < 0)
        return -1;
    for (int node = 0; node < NODE_COUNT; node++)
        machine->flip_events[node] = eventfd(0, EFD_NONBLOCK);
    machine_plug(NODE_TTY, (struct device){0});
    machine->console.keyboard = K_XLATE;
    return 0;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

int machine_tear_down(void **state)
{
    (void)state;
    for (int node = 0; node < NODE_COUNT; node++)
        close(machine->flip_events[node]);
    munmap(machine, sizeof *machine);
    machine = NULL;
    return chdir("/") | nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}
