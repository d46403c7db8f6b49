/* Levels from the stick. All are read and checked before the first is added, so a pulled stick adds
 * none. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/game/check.h"
#include "snake/os/file.h"
#include "snake/os/log.h"
#include "snake/os/owner_file.h"
#include "snake/store/level_folder.h"
#include "snake/store/paths.h"
#include "snake/usb/files.h"

#define OLD ".old"

static void refuse(struct usb_answer *answer, const char *file, const struct report *report)
{
    log_report(file, report);
    if (answer->refused++ >= USB_MAX_MISTAKES)
        return;
    struct usb_mistake *mistake = &answer->mistakes[answer->refused - 1];
    span_copy(span_of(file), mistake->file, sizeof mistake->file);
    span_copy(span_of(report->problems[0].text), mistake->cause, sizeof mistake->cause);
    mistake->line = report->problems[0].line;
}

/* These return 0, or a negative errno if the stick failed. */
static int read_level(const char *path, const char *file, struct file_set *levels,
                      struct usb_answer *answer)
{
    char memory[LEVEL_MAX_BYTES + 1], name[NAME_MAX + 1];
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    struct level level;
    int fd = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0)
        return -errno;
    int result = file_read_fd(fd, &text);
    close(fd);
    snprintf(name, sizeof name, "%s", file);
    usb_make_name_portable(name);
    if (result == -EFBIG)
        report_add(&report, 0, 0, "a level is at most %d KiB", LEVEL_MAX_BYTES / 1024);
    else if (result == -EILSEQ)
        report_add(&report, 0, 0, NOT_UTF8);
    else if (result < 0)
        return result;
    else if (file_set_find(levels, name))
        report_add(&report, 0, 0, "another level on the stick has this file name");
    else if (check_level(&level, buffer_span(&text), &report) && report.count == 0)
        return file_set_add_copy(levels, name, buffer_span(&text));
    refuse(answer, file, &report);
    return 0;
}

/* Notepad adds .txt, and Windows hides that it did. */
static int is_named_as_level(const struct dirent *entry)
{
    return level_folder_wants(entry) && (fnmatch("*.level", entry->d_name, FNM_CASEFOLD) == 0 ||
                                         fnmatch("*.level.txt", entry->d_name, FNM_CASEFOLD) == 0);
}

static int read_folder(const char *folder, int (*wanted)(const struct dirent *entry),
                       struct file_set *levels, struct usb_answer *answer)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, wanted, versionsort), result = count < 0 ? -errno : 0;
    for (int i = 0; i < count; i++) {
        struct path path = path_in(folder, entries[i]->d_name);
        struct stat status;
        if (result == 0 && lstat(path.text, &status) < 0)
            result = -errno;
        else if (result == 0 && S_ISREG(status.st_mode))
            result = read_level(path.text, entries[i]->d_name, levels, answer);
        free(entries[i]);
    }
    free(entries);
    return result;
}

enum usb_outcome usb_read_levels(const char *stick, struct file_set *levels,
                                 struct usb_answer *answer)
{
    struct owner_file folder = owner_file_find(path_in(stick, "levels").text, NULL);
    struct stat status;
    int result = read_folder(stick, is_named_as_level, levels, answer);
    if (result == 0 && lstat(folder.path, &status) == 0 && S_ISDIR(status.st_mode))
        result = read_folder(folder.path, level_folder_wants, levels, answer);
    if (result < 0) {
        log_error("cannot read the levels on the stick: %s", strerror(-result));
        return USB_STICK_FAILED;
    }
    return levels->count + answer->refused > 0 ? USB_DONE : USB_NO_LEVELS;
}

static int count_on_menu(const char *config)
{
    struct level_folder folder = {0};
    struct custom_levels menu;
    level_folder_load(&folder, config, &menu, NULL);
    level_folder_free(&folder);
    return menu.count;
}

/* A file that is no playable level takes no place on the menu. */
static bool is_playable(const struct file_entry *entry)
{
    struct level level;
    struct report report = {0};
    return entry && check_level(&level, file_entry_span(entry), &report);
}

static int add_level(const struct file_entry *level, const char *folder, int *room,
                     struct usb_answer *answer)
{
    struct file_set present = {0};
    struct report report = {0};
    char old_name[NAME_MAX + 1];
    int result = file_set_read_file(&present, level->path, path_in(folder, level->path).text);
    const struct file_entry *old = file_set_find(&present, level->path);
    if (old && old->size == level->size && memcmp(old->data, level->data, old->size) == 0) {
        answer->unchanged++;
    } else if (result == 0 && !is_playable(old) && *room == 0) {
        report_add(&report, 0, 0, "the menu is full: it holds %d levels", MAX_CUSTOM_LEVELS);
        refuse(answer, level->path, &report);
    } else if (result == 0) {
        snprintf(old_name, sizeof old_name, "%.*s" OLD, NAME_MAX - (int)strlen(OLD), level->path);
        if (old)
            result = file_replace(folder, old_name, file_entry_span(old));
        if (result == 0)
            result = file_replace(folder, level->path, file_entry_span(level));
        *room -= !is_playable(old);
        answer->count += result == 0;
    }
    file_set_free(&present);
    return result;
}

enum usb_outcome usb_add_levels(const struct file_set *levels, const char *config,
                                struct usb_answer *answer)
{
    struct owner_file folder = owner_file_find(path_of_levels(config).text, NULL);
    int room = MAX_CUSTOM_LEVELS - count_on_menu(config), result = 0;
    for (int i = 0; result == 0 && i < levels->count; i++)
        result = add_level(&levels->entries[i], folder.path, &room, answer);
    if (result < 0)
        log_error("cannot add a level to %s: %s", folder.path, strerror(-result));
    return result < 0 ? USB_CARD_FAILED : USB_DONE;
}
