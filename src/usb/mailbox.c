#include "snake/usb/mailbox.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "snake/store/file_set.h"
#include "snake/store/paths.h"

#define REQUEST "wants-usb-"
#define ANSWER "usb-answer"
enum { VERSION = 2 };

static const char *const JOBS[USB_JOB_COUNT + 1] = {
    [USB_NO_JOB] = "nothing",     [USB_BACK_UP] = "backup",      [USB_LIST_BACKUPS] = "list",
    [USB_RESTORE] = "restore",    [USB_ADD_LEVELS] = "levels",   [USB_EXPORT] = "export",
    [USB_SAVE_REPORT] = "report", [USB_CHECK_HEALTH] = "health",
};

/* One program is at both ends, unless an upgrade falls between them. */
struct envelope {
    int version;
    struct usb_answer answer;
};

int mailbox_ask(const char *folder, struct usb_request request)
{
    char name[USB_NAME_SIZE];
    snprintf(name, sizeof name, REQUEST "%s-%" PRIu32, JOBS[request.job], request.backup);
    int fd = open(path_in(folder, name).text, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0)
        return -errno;
    close(fd);
    return 0;
}

struct usb_request mailbox_take_request(const char *folder)
{
    struct usb_request request = {USB_NO_JOB, 0};
    DIR *listing = opendir(folder);
    if (!listing)
        return request;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        struct span rest = span_of(entry->d_name), job;
        uint32_t backup;
        if (!span_starts_with(rest, REQUEST) || unlinkat(dirfd(listing), entry->d_name, 0) < 0)
            continue;
        rest = span_skip(rest, strlen(REQUEST));
        if (span_split(&rest, '-', &job) && span_choice(job, JOBS) > 0 &&
            span_to_u32(rest, &backup))
            request = (struct usb_request){(enum usb_job)span_choice(job, JOBS), backup};
    }
    closedir(listing);
    return request;
}

int mailbox_answer(const char *folder, const struct usb_answer *answer)
{
    struct envelope envelope = {VERSION, *answer};
    return file_replace(folder, ANSWER, (struct span){(const char *)&envelope, sizeof envelope});
}

bool mailbox_take_answer(const char *folder, struct usb_answer *answer)
{
    struct path path = path_in(folder, ANSWER);
    struct envelope envelope;
    int fd = open(path.text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    unlink(path.text);
    bool ours =
        read(fd, &envelope, sizeof envelope) == sizeof envelope && envelope.version == VERSION;
    close(fd);
    *answer = ours ? envelope.answer : (struct usb_answer){.outcome = USB_CUT_SHORT};
    return true;
}
