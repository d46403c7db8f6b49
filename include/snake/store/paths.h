/* Where files are when no flag says, and on what kind of storage. */
#ifndef SNAKE_STORE_PATHS_H
#define SNAKE_STORE_PATHS_H

#include <limits.h>
#include <stdbool.h>

#define SERVICE_STATE "/var/lib/snake-kiosk"
#define SERVICE_RUNTIME "/run/snake-kiosk"
#ifndef SYSCONFDIR
#define SYSCONFDIR "/etc"
#endif
#define SYSTEM_CONFIG SYSCONFDIR "/snake-kiosk/snake-kiosk.conf"

struct path {
    char text[PATH_MAX];
};

/* For a game: `flag` if it is not NULL, else systemd's StateDirectory, else XDG's. */
struct path path_of_own_state(const char *flag);
/* For commands about the cabinet: the same, but the installed service's comes before XDG's. */
struct path path_of_cabinet_state(const char *flag);

struct path path_in(const char *folder, const char *name);
struct path path_beside(const char *config, const char *name);
/* The folder of a config file, or with NULL of the system's. It is empty or ends with a slash. */
struct path path_of_owner_files(const char *config);
/* The folder of the owner's levels, beside a config file. */
struct path path_of_levels(const char *config);
/* The owner's logo, likewise. */
struct path path_of_logo(const char *config);
/* SDL's controller database, likewise; beside the system's config file if `config` is NULL. */
struct path path_of_controller_database(const char *config);

/* An empty file on the boot partition that gives an order, such as "snake-kiosk.off", with or
 * without an ending that Windows or macOS hides. `root` stands before /boot, but is not in `found`.
 * The units list the same paths. */
bool path_find_marker(const char *root, const char *name, struct path *found);

struct file_id {
    char text[48];
};

/* A word that is the same for every path to one file or folder; empty if there is none. */
struct file_id path_identify(const char *path);

/* What kind of file system a folder is on, as far as it matters to saving. */

#define MOUNT_TABLE "/proc/self/mounts"

struct storage {
    bool read_only;
    bool overlay;   /* saves succeed, and on a Pi they are gone at the next boot */
    bool in_memory; /* likewise, anywhere */
};

/* `table` is a file like MOUNT_TABLE; without it nothing is known. The folder need not exist. */
struct storage storage_of(const char *table, const char *folder);

#endif
