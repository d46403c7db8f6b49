/* The C library's checked versions of these calls are inline, and cannot be defined again. */
#undef _FORTIFY_SOURCE

#include "sd_card.h"

#include <assert.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Descriptors below FIRST_FD are the kernel's. A short write is legal, so long ones are cut. */
enum { FIRST_FD = 1 << 24, LONGEST_WRITE = 200 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t faults_changed = PTHREAD_COND_INITIALIZER;
static pthread_t main_thread;
static struct disk disk;
static struct sd_card_faults faults;
static struct sd_card_counts counts;
static struct sd_card_history *history;
static int syncs;
static struct open_file {
    bool open, writable;
    int node;
    size_t position;
} files[8];

void sd_card_insert(const struct disk *inserted)
{
    for (int i = 0; i < COUNT_OF(files); i++)
        assert(!files[i].open);
    disk = *inserted;
    sd_card_set_faults((struct sd_card_faults){0});
}

void sd_card_copy(struct disk *to)
{
    pthread_mutex_lock(&lock);
    *to = disk;
    pthread_mutex_unlock(&lock);
}

void sd_card_set_faults(struct sd_card_faults wanted)
{
    pthread_mutex_lock(&lock);
    main_thread = pthread_self();
    faults = wanted;
    counts = (struct sd_card_counts){0};
    syncs = 0;
    pthread_cond_broadcast(&faults_changed);
    pthread_mutex_unlock(&lock);
}

struct sd_card_counts sd_card_counts(void)
{
    pthread_mutex_lock(&lock);
    struct sd_card_counts copy = counts;
    pthread_mutex_unlock(&lock);
    return copy;
}

static void add_moment(void)
{
    if (!history)
        return;
    assert(history->count < COUNT_OF(history->moments));
    history->moments[history->count++] = disk;
}

void sd_card_record(struct sd_card_history *wanted)
{
    pthread_mutex_lock(&lock);
    history = wanted;
    if (history)
        history->count = 0;
    add_moment();
    pthread_mutex_unlock(&lock);
}

enum effect { READS, CHANGES, TAKES_ROOM };

/* Every call starts here, and goes on if this returns 0. */
static int begin(enum effect effect)
{
    pthread_mutex_lock(&lock);
    counts.calls++;
    counts.calls_from_main += pthread_equal(pthread_self(), main_thread) != 0;
    int call = counts.calls - (faults.spare_main ? counts.calls_from_main : 0);
    if (faults.failing_call &&
        (faults.for_good ? call >= faults.failing_call : call == faults.failing_call))
        return -EIO;
    if (faults.read_only && effect != READS)
        return -EROFS;
    return faults.full && effect == TAKES_ROOM ? -ENOSPC : 0;
}

/* Turns a count or a negative errno into what the C library would give. */
static int end(enum effect effect, int result)
{
    if (effect != READS && result >= 0) {
        counts.changes++;
        add_moment();
    }
    pthread_mutex_unlock(&lock);
    if (result < 0)
        errno = -result;
    return result < 0 ? -1 : result;
}

static struct open_file *file_of(int fd)
{
    assert(fd >= FIRST_FD && fd < FIRST_FD + COUNT_OF(files) && files[fd - FIRST_FD].open);
    return &files[fd - FIRST_FD];
}

static int node_of(int fd)
{
    return fd == AT_FDCWD ? DISK_ROOT : file_of(fd)->node;
}

static int open_node(int node, bool writable)
{
    int slot = 0;
    while (slot < COUNT_OF(files) && files[slot].open)
        slot++;
    assert(slot < COUNT_OF(files));
    files[slot] = (struct open_file){.open = true, .writable = writable, .node = node};
    return FIRST_FD + slot;
}

/* The parameters have plain names here, and reserved ones in the C library's headers. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

/* Only a new file can be written. */
int openat(int folder, const char *path, int flags, ...)
{
    enum effect effect = flags & O_CREAT ? CHANGES : READS;
    int node = begin(effect);
    if (node == 0)
        node = effect == READS ? disk_find(&disk, node_of(folder), path)
                               : disk_create(&disk, node_of(folder), path);
    return end(effect, node < 0 ? node : open_node(node, effect != READS));
}

int close(int fd)
{
    if (fd < FIRST_FD)
        return (int)syscall(SYS_close, fd);
    int result = begin(READS);
    file_of(fd)->open = false;
    return end(READS, result);
}

ssize_t read(int fd, void *to, size_t room)
{
    if (fd < FIRST_FD)
        return syscall(SYS_read, fd, to, room);
    int result = begin(READS);
    if (result == 0) {
        struct open_file *file = file_of(fd);
        const struct disk_node *node = &disk.nodes[file->node];
        result = min_int((int)room, (int)(node->length - file->position));
        memcpy(to, node->text + file->position, result);
        file->position += result;
    }
    return end(READS, result);
}

ssize_t write(int fd, const void *from, size_t length)
{
    if (fd < FIRST_FD)
        return syscall(SYS_write, fd, from, length);
    int result = begin(TAKES_ROOM);
    assert(file_of(fd)->writable);
    if (result == 0) {
        result = min_int((int)length, LONGEST_WRITE);
        disk_append(&disk, node_of(fd), (struct span){from, result});
    }
    return end(TAKES_ROOM, result);
}

int fsync(int fd)
{
    int result = begin(CHANGES);
    for (syncs++; faults.held_sync && syncs == faults.held_sync;) {
        counts.holding = true;
        pthread_cond_wait(&faults_changed, &lock);
    }
    if (result == 0 && !(faults.lying && file_of(fd)->writable))
        disk_sync(&disk, node_of(fd));
    return end(CHANGES, result);
}

int mkdirat(int folder, const char *name, mode_t mode)
{
    (void)mode;
    int result = begin(TAKES_ROOM);
    if (result == 0)
        result = disk_create(&disk, node_of(folder), name);
    return end(TAKES_ROOM, min_int(result, 0));
}

int renameat(int folder, const char *from, int same_folder, const char *to)
{
    assert(folder == same_folder);
    int result = begin(CHANGES);
    if (result == 0)
        result = disk_rename(&disk, node_of(folder), from, to);
    return end(CHANGES, min_int(result, 0));
}

int unlinkat(int folder, const char *name, int flags)
{
    (void)flags;
    return renameat(folder, name, folder, "");
}

int faccessat(int folder, const char *path, int mode, int flags)
{
    (void)mode, (void)flags;
    int result = begin(READS);
    if (result == 0)
        result = disk_find(&disk, node_of(folder), path);
    return end(READS, min_int(result, 0));
}

/* Neither filters nor sorts. */
int scandir(const char *path, struct dirent ***list, int (*filter)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **))
{
    (void)filter, (void)compare;
    int folder = begin(READS), count = 0;
    if (folder == 0)
        folder = disk_find(&disk, DISK_ROOT, path);
    if (folder < 0)
        return end(READS, folder);
    *list = calloc(DISK_NODES, sizeof(struct dirent *));
    for (int node = 0; node < disk.node_count; node++) {
        if (disk.nodes[node].parent != folder || !disk.seen.of[node][0])
            continue;
        struct dirent *entry = (*list)[count++] = calloc(1, sizeof *entry);
        memcpy(entry->d_name, disk.seen.of[node], DISK_NAME_SIZE);
    }
    return end(READS, count);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
