/* New files on the stick. Most cabinets have no clock, so they are numbered. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/os/log.h"
#include "snake/store/paths.h"
#include "snake/usb/files.h"

/* What a pulled stick leaves under this name is never removed. On FAT it may claim clusters that
 * were not marked as its own, and that a good file has taken since. */
#define UNFINISHED ".unfinished"
enum { MAX_NUMBER = 999999999 };

enum usb_outcome usb_outcome_of(int result)
{
    if (result == -ENOSPC || result == -EDQUOT)
        return USB_FULL;
    if (result == -EROFS || result == -EACCES)
        return USB_READ_ONLY;
    return result == 0 ? USB_DONE : USB_STICK_FAILED;
}

void usb_make_name_portable(char *name)
{
    bool utf8 = span_is_utf8(span_of(name));
    for (char *at = name; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte < ' ' || (byte > '~' && !utf8) || strchr("\"*/:<>?\\|", byte) ||
            (!at[1] && strchr(". ", byte)))
            *at = '_';
    }
}

int usb_number_of(const char *name, const char *stem)
{
    int number = 0;
    if (strncasecmp(name, stem, strlen(stem)) != 0)
        return 0;
    const char *digits = name + strlen(stem);
    struct span span = {digits, strspn(digits, "0123456789")};
    return span_to_int(span, 0, MAX_NUMBER, &number) ? number : 0;
}

/* One more than the highest, so that the highest is the newest. Or a negative errno. */
static int next_number(const char *stick, const char *stem)
{
    DIR *listing = opendir(stick);
    int highest = 0;
    if (!listing)
        return -errno;
    for (const struct dirent *entry; (errno = 0, entry = readdir(listing));)
        highest = max_int(highest, usb_number_of(entry->d_name, stem));
    int result = errno ? -errno : highest + 1;
    closedir(listing);
    return result;
}

static int write_new(const char *path, struct span data, bool synced)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644), result = 0;
    if (fd < 0)
        return -errno;
    while (result == 0 && data.length > 0) {
        ssize_t written = write(fd, data.at, data.length);
        result = written < 0 ? -errno : 0;
        data = span_skip(data, written < 0 ? 0 : (size_t)written);
    }
    if (result == 0 && synced && fsync(fd) < 0)
        result = -errno;
    return close(fd) < 0 && result == 0 ? -errno : result;
}

/* One sync serves them all, since a stick may take a second over each. */
static int write_tree(const char *top, const struct file_set *files)
{
    int result = mkdir(top, 0755) < 0 ? -errno : 0;
    for (int i = 0; result == 0 && i < files->count; i++) {
        const struct file_entry *entry = &files->entries[i];
        struct path path = path_in(top, entry->path);
        for (char *slash = path.text + strlen(top); (slash = strchr(slash + 1, '/'));) {
            *slash = '\0';
            if (mkdir(path.text, 0755) < 0 && errno != EEXIST)
                return -errno;
            *slash = '/';
        }
        result = write_new(path.text, file_entry_span(entry), false);
    }
    return result;
}

static int sync_stick(const char *stick)
{
    int fd = open(stick, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return -errno;
    int result = syncfs(fd) < 0 || fsync(fd) < 0 ? -errno : 0;
    close(fd);
    return result;
}

/* Not RENAME_NOREPLACE, which ntfs-3g lacks. */
static int publish(const char *stick, const char *draft, const char *name)
{
    struct path path = path_in(stick, name);
    struct stat status;
    int result = sync_stick(stick);
    if (result == 0 && lstat(path.text, &status) == 0)
        result = -EEXIST;
    if (result == 0 && rename(draft, path.text) < 0)
        result = -errno;
    return result == 0 ? sync_stick(stick) : result;
}

/* A folder of `files`, or without them one file of `data`. */
static enum usb_outcome write_numbered(const char *stick, const char *stem, const char *suffix,
                                       const struct file_set *files, struct span data,
                                       struct usb_answer *answer)
{
    char name[USB_NAME_SIZE];
    struct path draft;
    int number = next_number(stick, stem), result = number;
    snprintf(name, sizeof name, "%s%03d%s", stem, number, suffix);
    snprintf(draft.text, sizeof draft.text, "%s/%s" UNFINISHED, stick, name);
    if (number > 0)
        result = files ? write_tree(draft.text, files) : write_new(draft.text, data, true);
    if (result == 0)
        result = publish(stick, draft.text, name);
    if (usb_outcome_of(result) == USB_FULL)
        folder_remove(draft.text);
    if (result < 0)
        log_error("cannot write to the stick: %s", strerror(-result));
    else
        snprintf(answer->name, sizeof answer->name, "%s", name);
    return usb_outcome_of(result);
}

enum usb_outcome usb_write_file(const char *stick, const char *stem, const char *suffix,
                                struct span data, struct usb_answer *answer)
{
    return write_numbered(stick, stem, suffix, NULL, data, answer);
}

enum usb_outcome usb_write_folder(const char *stick, const char *stem, const struct file_set *files,
                                  struct usb_answer *answer)
{
    answer->count = files->count;
    return write_numbered(stick, stem, "", files, span_of(""), answer);
}
