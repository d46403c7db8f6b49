/* Mounting the stick for one job. */
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/os/log.h"
#include "snake/os/program.h"
#include "snake/usb/drive.h"
#include "snake/usb/files.h"

/* A stick takes some seconds to show itself, and a moment to be missed. */
enum { POLL_MICROSECONDS = 250 * 1000, ARRIVAL_POLLS = 16, DEPARTURE_POLLS = 4 };

static const unsigned long HARMLESS = MS_NOEXEC | MS_NOSUID | MS_NODEV | MS_NOSYMFOLLOW;

static int try_mount(const char *source, const char *type, unsigned long flags, const char *options)
{
    return mount(source, DRIVE_FOLDER, type, flags, options) < 0 ? -errno : 0;
}

/* Debian 12's kernel has no driver of its own. ntfs-3g answers for a write-protected stick by
 * mounting it read-only. */
static int mount_ntfs(const char *node, unsigned long flags)
{
    int result = try_mount(node, "ntfs3", flags, "iocharset=utf8");
    if (result == 0)
        return 0;
    const char *options = flags & MS_RDONLY ? "ro,noexec,nosuid,nodev" : "noexec,nosuid,nodev";
    int status = program_run((const char *[]){"ntfs-3g", "-o", options, node, DRIVE_FOLDER, NULL},
                             STDERR_FILENO);
    return status == -ENOENT ? result : status == 0 ? 0 : -EIO;
}

static int mount_volume(const struct volume *volume, unsigned long flags)
{
    if (volume->mounted_at.text[0]) {
        int result = try_mount(volume->mounted_at.text, NULL, MS_BIND, NULL);
        return result < 0 ? result : try_mount(NULL, NULL, MS_REMOUNT | MS_BIND | flags, NULL);
    }
    if (strcmp(volume->format, "ntfs") == 0)
        return mount_ntfs(volume->node, flags);
    if (strcmp(volume->format, "vfat") == 0)
        return try_mount(volume->node, "vfat", flags, "utf8,shortname=mixed");
    if (strcmp(volume->format, "exfat") == 0)
        return try_mount(volume->node, "exfat", flags, NULL);
    /* Left to itself, a volume may ask for a kernel panic at its first error. */
    return try_mount(volume->node, "ext4", flags, "errors=remount-ro");
}

static bool was_pulled(const struct volume *volume)
{
    for (int polls = 0; polls < DEPARTURE_POLLS && access(volume->sysfs.text, F_OK) == 0; polls++)
        usleep(POLL_MICROSECONDS);
    return access(volume->sysfs.text, F_OK) < 0;
}

enum usb_outcome drive_open(struct volume *volume, bool writing)
{
    enum usb_outcome outcome = drive_find(volume);
    for (int polls = 0;
         polls < ARRIVAL_POLLS && (outcome == USB_NO_STICK || outcome == USB_UNKNOWN_FORMAT);
         polls++) {
        usleep(POLL_MICROSECONDS);
        outcome = drive_find(volume);
    }
    if (outcome != USB_DONE)
        return outcome;
    if (unshare(CLONE_NEWNS) < 0 || mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL) < 0 ||
        (mkdir(DRIVE_FOLDER, 0700) < 0 && errno != EEXIST)) {
        log_error("cannot make a private place for the stick: %s", strerror(errno));
        return USB_CUT_SHORT;
    }
    int result = mount_volume(volume, HARMLESS | MS_NOATIME | (writing ? 0 : MS_RDONLY));
    if (result == 0)
        return USB_DONE;
    log_error("cannot mount %s as %s: %s", volume->node, volume->format, strerror(-result));
    if (was_pulled(volume))
        return USB_PULLED;
    return result == -ENODEV ? USB_NO_DRIVER : usb_outcome_of(result);
}

/* Unmounting writes once more, and tells of no error. */
static int flush_device(const char *node)
{
    int fd = open(node, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return -errno;
    int result = fsync(fd) < 0 ? -errno : 0;
    close(fd);
    return result;
}

enum usb_outcome drive_close(const struct volume *volume, enum usb_outcome outcome)
{
    int result = umount2(DRIVE_FOLDER, 0) < 0 ? -errno : flush_device(volume->node);
    if (result < 0)
        log_error("cannot finish with %s: %s", volume->node, strerror(-result));
    if (result == 0 && outcome == USB_DONE)
        return USB_DONE;
    if (was_pulled(volume))
        return USB_PULLED;
    return outcome == USB_DONE ? USB_STICK_FAILED : outcome;
}
