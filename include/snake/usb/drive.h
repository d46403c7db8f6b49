/* The USB stick as a device: finding it, and mounting it for one job. It needs root. */
#ifndef SNAKE_USB_DRIVE_H
#define SNAKE_USB_DRIVE_H

#include "snake/base/usb_job.h"
#include "snake/store/paths.h"

#define DRIVE_FOLDER "/run/snake-kiosk-usb"

/* A partition, or a disk that has none. */
struct volume {
    char node[32];   /* in /dev */
    char format[16]; /* as udev names it */
    uint64_t sectors;
    struct path sysfs;      /* which goes when the stick is pulled */
    struct path mounted_at; /* by a desktop or the owner; often empty */
};

/* The largest volume in a known format, on the one USB disk that the system does not use. */
enum usb_outcome drive_find(struct volume *volume);

/* Mounts it on DRIVE_FOLDER, where only this process sees it and nothing can be run. The mount ends
 * with the process, however that ends. */
enum usb_outcome drive_open(struct volume *volume, bool writing);
/* Syncs and unmounts it. Returns `outcome`, the job's, unless the stick failed or was pulled. */
enum usb_outcome drive_close(const struct volume *volume, enum usb_outcome outcome);

#endif
