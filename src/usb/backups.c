/* Backups on the stick: writing one, listing them, and reading one back. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

#include "snake/os/log.h"
#include "snake/store/backup.h"
#include "snake/usb/files.h"

struct found {
    char name[NAME_MAX + 1];
    int number; /* 0 unless a cabinet named it */
    struct stat status;
};

struct backup_list {
    int count;
    struct found newest[USB_MAX_BACKUPS + 1]; /* the last is room for sorting */
};

enum usb_outcome usb_back_up(const char *stick, const struct file_set *cabinet,
                             struct usb_answer *answer)
{
    char *packed = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&packed, &size);
    int result = stream ? backup_write(cabinet, stream) : -errno;
    if (stream && fclose(stream) != 0 && result == 0)
        result = -errno;
    if (result < 0)
        log_error("cannot pack the backup: %s", strerror(-result));
    enum usb_outcome outcome = result < 0 ? USB_CUT_SHORT
                                          : usb_write_file(stick, USB_BACKUP_STEM, ".tar.gz",
                                                           (struct span){packed, size}, answer);
    free(packed);
    return outcome;
}

/* A Mac leaves a hidden ._NAME beside each file. */
static bool is_backup(const char *stick, struct found *found)
{
    struct path path = path_in(stick, found->name);
    struct stat scores;
    if (found->name[0] == '.' || lstat(path.text, &found->status) < 0)
        return false;
    if (S_ISDIR(found->status.st_mode))
        return lstat(path_in(path.text, "scores").text, &scores) == 0 && S_ISREG(scores.st_mode);
    return S_ISREG(found->status.st_mode) && fnmatch("*.tar.gz", found->name, FNM_CASEFOLD) == 0;
}

/* A cabinet's dates may be wrong, and its numbers are not. */
static int compare_newest_first(const void *left, const void *right)
{
    const struct found *a = left, *b = right;
    if (a->number != b->number)
        return a->number > b->number ? -1 : 1;
    if (a->status.st_mtime != b->status.st_mtime)
        return a->status.st_mtime > b->status.st_mtime ? -1 : 1;
    return strcmp(a->name, b->name);
}

static enum usb_outcome find_backups(const char *stick, struct backup_list *list)
{
    DIR *listing = opendir(stick);
    list->count = 0;
    if (!listing)
        return USB_STICK_FAILED;
    for (const struct dirent *entry; (errno = 0, entry = readdir(listing));) {
        struct found *found = &list->newest[list->count];
        snprintf(found->name, sizeof found->name, "%s", entry->d_name);
        found->number = usb_number_of(found->name, USB_BACKUP_STEM);
        if (!is_backup(stick, found))
            continue;
        qsort(list->newest, (size_t)list->count + 1, sizeof *found, compare_newest_first);
        list->count = min_int(list->count + 1, USB_MAX_BACKUPS);
    }
    enum usb_outcome outcome = errno ? USB_STICK_FAILED : list->count ? USB_DONE : USB_NO_BACKUP;
    closedir(listing);
    return outcome;
}

static uint32_t id_of(const struct found *found)
{
    char text[NAME_MAX + 48];
    int length = snprintf(text, sizeof text, "%s %lld %lld", found->name,
                          (long long)found->status.st_size, (long long)found->status.st_mtime);
    return (uint32_t)crc32(0, (const Bytef *)text, (uInt)length);
}

enum usb_outcome usb_list_backups(const char *stick, struct usb_answer *answer)
{
    struct backup_list list;
    enum usb_outcome outcome = find_backups(stick, &list);
    answer->count = list.count;
    for (int i = 0; i < list.count; i++) {
        answer->backups[i].id = id_of(&list.newest[i]);
        span_copy(span_of(list.newest[i].name), answer->backups[i].name, USB_NAME_SIZE);
    }
    return outcome;
}

static enum usb_outcome read_found(const char *stick, const struct found *found, const char *config,
                                   struct file_set *backup)
{
    struct path path = path_in(stick, found->name);
    struct report report = {0};
    bool whole;
    if (S_ISDIR(found->status.st_mode)) {
        whole = backup_read_state(backup, path.text, &report);
        if (whole && restore_read_levels(backup, config) < 0)
            return USB_CARD_FAILED;
    } else {
        int fd = open(path.text, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        if (fd < 0)
            return USB_STICK_FAILED;
        whole = backup_read(backup, fd, &report);
    }
    log_report(found->name, &report);
    return whole ? USB_DONE : backup_is_newer(backup) ? USB_NEWER_BACKUP : USB_DAMAGED_BACKUP;
}

enum usb_outcome usb_read_backup(const char *stick, uint32_t id, const char *config,
                                 struct file_set *backup, struct usb_answer *answer)
{
    struct backup_list list;
    enum usb_outcome outcome = find_backups(stick, &list);
    if (outcome != USB_DONE)
        return outcome;
    for (const struct found *found = list.newest; found < list.newest + list.count; found++) {
        if (id_of(found) != id)
            continue;
        span_copy(span_of(found->name), answer->name, sizeof answer->name);
        return read_found(stick, found, config, backup);
    }
    return USB_NO_BACKUP;
}
