#include "snake/store/boot_partition.h"

#include <errno.h>
#include <linux/magic.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <sys/vfs.h>

#include "snake/os/log.h"
#include "snake/store/paths.h"

/* A remount forgets the options that it is not given. */
static unsigned long options_of(const struct statfs *status)
{
    static const struct {
        unsigned long reported, given;
    } OPTIONS[] = {{ST_NOSUID, MS_NOSUID},
                   {ST_NODEV, MS_NODEV},
                   {ST_NOEXEC, MS_NOEXEC},
                   {ST_SYNCHRONOUS, MS_SYNCHRONOUS}};
    unsigned long options = 0;
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        if (status->f_flags & OPTIONS[i].reported)
            options |= OPTIONS[i].given;
    return options;
}

/* False if there is nothing to change, or after logging why it failed. */
static bool remount(const char *config, bool read_only)
{
    struct path folder = path_beside(config, ".");
    struct statfs status;
    if (statfs(folder.text, &status) < 0 || status.f_type != MSDOS_SUPER_MAGIC ||
        ((status.f_flags & ST_RDONLY) != 0) == read_only)
        return false;
    unsigned long options = MS_REMOUNT | options_of(&status) | (read_only ? MS_RDONLY : 0);
    if (mount(NULL, folder.text, NULL, options, NULL) == 0)
        return true;
    log_error("cannot make the partition of %s %s: %s", config,
              read_only ? "read-only again" : "writable", strerror(errno));
    return false;
}

bool boot_partition_unlock(const char *config)
{
    return remount(config, false);
}

void boot_partition_lock(const char *config)
{
    remount(config, true);
}
