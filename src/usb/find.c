/* Which volume is the owner's stick. udev has already looked into each one. */
#include <glob.h>
#include <libudev.h>
#include <mntent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "snake/base/text.h"
#include "snake/usb/drive.h"

/* What the volumes of one disk add up to. */
struct disk {
    bool is_the_systems;
    struct volume best; /* of no sectors if none will do */
};

static const char *text_of(const char *text)
{
    return text ? text : "";
}

static uint64_t sectors_of(struct udev_device *device)
{
    return strtoull(text_of(udev_device_get_sysattr_value(device, "size")), NULL, 10);
}

/* Where desktops and owners mount a stick. An overlay keeps the real root in /media/root-ro. */
static bool is_place_for_sticks(const char *folder)
{
    struct span path = span_of(folder);
    return (span_starts_with(path, "/media/") && !span_starts_with(path, "/media/root-r")) ||
           span_starts_with(path, "/run/media/") || span_starts_with(path, "/mnt/") ||
           strcmp(folder, "/mnt") == 0;
}

/* The root's source may be /dev/root, which does not exist. */
static bool is_mount_of(const struct mntent *mount, dev_t device)
{
    struct stat status;
    if (!span_starts_with(span_of(mount->mnt_fsname), "/dev/"))
        return false;
    if (stat(mount->mnt_fsname, &status) == 0)
        return status.st_rdev == device;
    return stat(mount->mnt_dir, &status) == 0 && status.st_dev == device;
}

/* LVM, RAID and encryption hold the volumes that they are built on. */
static bool is_held(struct udev_device *device)
{
    glob_t holders;
    bool held =
        glob(path_in(udev_device_get_syspath(device), "holders/*").text, 0, NULL, &holders) == 0;
    globfree(&holders);
    return held;
}

static bool is_the_systems(struct udev_device *device, struct path *mounted_at)
{
    FILE *mounts = setmntent(MOUNT_TABLE, "re");
    bool used = !mounts || is_held(device);
    for (const struct mntent *mount; !used && (mount = getmntent(mounts));) {
        if (!is_mount_of(mount, udev_device_get_devnum(device)))
            continue;
        used = !is_place_for_sticks(mount->mnt_dir);
        snprintf(mounted_at->text, sizeof mounted_at->text, "%s", mount->mnt_dir);
    }
    if (mounts)
        endmntent(mounts);
    return used;
}

static void consider_volume(struct udev_device *device, struct disk *disk)
{
    static const char *const FORMATS[] = {"vfat", "exfat", "ntfs", "ext2", "ext3", "ext4", NULL};
    /* A Mac puts an EFI partition first, and no computer shows it. */
    static const char *const HIDDEN[] = {"c12a7328-f81f-11d2-ba4b-00a0c93ec93b", "0xef", NULL};
    const char *format = text_of(udev_device_get_property_value(device, "ID_FS_TYPE"));
    const char *kind = text_of(udev_device_get_property_value(device, "ID_PART_ENTRY_TYPE"));
    struct volume volume = {.sectors = sectors_of(device)};
    disk->is_the_systems |= is_the_systems(device, &volume.mounted_at);
    if (span_choice(span_of(format), FORMATS) < 0 || span_choice(span_of(kind), HIDDEN) >= 0 ||
        volume.sectors <= disk->best.sectors)
        return;
    snprintf(volume.node, sizeof volume.node, "%s", text_of(udev_device_get_devnode(device)));
    snprintf(volume.format, sizeof volume.format, "%s", format);
    snprintf(volume.sysfs.text, sizeof volume.sysfs.text, "%s", udev_device_get_syspath(device));
    disk->best = volume;
}

/* The disks, or with a `disk` that one and its partitions. NULL for want of memory. */
static struct udev_enumerate *list_blocks(struct udev *udev, struct udev_device *disk)
{
    struct udev_enumerate *list = udev_enumerate_new(udev);
    if (!list)
        return NULL;
    udev_enumerate_add_match_subsystem(list, "block");
    if (disk)
        udev_enumerate_add_match_parent(list, disk);
    else
        udev_enumerate_add_match_property(list, "DEVTYPE", "disk");
    udev_enumerate_scan_devices(list);
    return list;
}

static void examine_disk(struct udev *udev, struct udev_device *whole, struct disk *disk)
{
    struct udev_enumerate *list = list_blocks(udev, whole);
    for (struct udev_list_entry *entry = list ? udev_enumerate_get_list_entry(list) : NULL; entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        if (device)
            consider_volume(device, disk);
        udev_device_unref(device);
    }
    udev_enumerate_unref(list);
}

enum usb_outcome drive_find(struct volume *volume)
{
    struct udev *udev = udev_new();
    struct udev_enumerate *list = udev ? list_blocks(udev, NULL) : NULL;
    int sticks = 0, usable = 0;
    for (struct udev_list_entry *entry = list ? udev_enumerate_get_list_entry(list) : NULL; entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        struct disk disk = {0};
        /* A card reader without a card has no sectors. */
        bool on_usb = device && sectors_of(device) > 0 &&
                      udev_device_get_parent_with_subsystem_devtype(device, "usb", "usb_device");
        if (on_usb)
            examine_disk(udev, device, &disk);
        udev_device_unref(device);
        if (!on_usb || disk.is_the_systems)
            continue;
        sticks++;
        if (disk.best.sectors > 0 && usable++ == 0)
            *volume = disk.best;
    }
    udev_enumerate_unref(list);
    udev_unref(udev);
    if (usable > 0)
        return usable == 1 ? USB_DONE : USB_SEVERAL_STICKS;
    return sticks > 0 ? USB_UNKNOWN_FORMAT : USB_NO_STICK;
}
