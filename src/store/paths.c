#include "snake/store/paths.h"

#include <limits.h>
#include <mntent.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/base/common.h"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] == '/' ? value : NULL;
}

static const char *home(void)
{
    if (variable("HOME"))
        return variable("HOME");
    const struct passwd *user = getpwuid(getuid());
    return user ? user->pw_dir : ".";
}

struct path path_of_own_state(const char *flag)
{
    struct path path;
    const char *given = flag ? flag : variable("STATE_DIRECTORY");
    if (given)
        snprintf(path.text, sizeof path.text, "%s", given);
    else if (variable("XDG_STATE_HOME"))
        snprintf(path.text, sizeof path.text, "%s/snake-kiosk", variable("XDG_STATE_HOME"));
    else
        snprintf(path.text, sizeof path.text, "%s/.local/state/snake-kiosk", home());
    return path;
}

struct path path_of_cabinet_state(const char *flag)
{
    if (!flag && !variable("STATE_DIRECTORY") && access(SERVICE_STATE, F_OK) == 0)
        flag = SERVICE_STATE;
    return path_of_own_state(flag);
}

struct path path_in(const char *folder, const char *name)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

struct path path_beside(const char *config, const char *name)
{
    struct path path;
    const char *slash = strrchr(config, '/');
    snprintf(path.text, sizeof path.text, "%.*s%s", slash ? (int)(slash + 1 - config) : 0, config,
             name);
    return path;
}

struct path path_of_owner_files(const char *config)
{
    return path_beside(config ? config : SYSTEM_CONFIG, "");
}

struct path path_of_levels(const char *config)
{
    return path_beside(config, "levels");
}

struct path path_of_logo(const char *config)
{
    return path_beside(config, "logo.png");
}

struct path path_of_controller_database(const char *config)
{
    return path_beside(config ? config : SYSTEM_CONFIG, "gamecontrollerdb.txt");
}

bool path_find_marker(const char *root, const char *name, struct path *found)
{
    static const char *const FOLDERS[] = {"/boot/firmware", "/boot"};
    static const char *const ENDINGS[] = {"", ".txt", ".rtf"};
    for (int folder = 0; folder < COUNT_OF(FOLDERS); folder++) {
        for (int ending = 0; ending < COUNT_OF(ENDINGS); ending++) {
            struct path whole;
            snprintf(found->text, sizeof found->text, "%s/%s%s", FOLDERS[folder], name,
                     ENDINGS[ending]);
            snprintf(whole.text, sizeof whole.text, "%s%s", root, found->text);
            if (access(whole.text, F_OK) == 0)
                return true;
        }
    }
    return false;
}

struct file_id path_identify(const char *path)
{
    struct file_id id = {""};
    struct stat found;
    if (stat(path, &found) == 0)
        snprintf(id.text, sizeof id.text, "%llu:%llu", (unsigned long long)found.st_dev,
                 (unsigned long long)found.st_ino);
    return id;
}

static bool is_under(const char *folder, const char *mount)
{
    size_t length = strcmp(mount, "/") == 0 ? 0 : strlen(mount);
    return strncmp(folder, mount, length) == 0 && (folder[length] == '/' || !folder[length]);
}

struct storage storage_of(const char *table, const char *folder)
{
    struct storage storage = {0};
    char real[PATH_MAX];
    size_t deepest = 0;
    FILE *mounts = setmntent(table, "re");
    if (!mounts)
        return storage;
    if (realpath(folder, real))
        folder = real;
    /* Of two mounts in one place, the later covers the earlier. */
    for (const struct mntent *mount; (mount = getmntent(mounts));) {
        if (!is_under(folder, mount->mnt_dir) || strlen(mount->mnt_dir) < deepest)
            continue;
        deepest = strlen(mount->mnt_dir);
        storage = (struct storage){
            .read_only = hasmntopt(mount, MNTOPT_RO),
            .overlay = strcmp(mount->mnt_type, "overlay") == 0,
            .in_memory = strcmp(mount->mnt_type, "tmpfs") == 0,
        };
    }
    endmntent(mounts);
    return storage;
}
