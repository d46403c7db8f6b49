#include "snake/store/restore.h"
#include "snake/os/owner_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "atomic_file.h"
#include "snake/store/boot_partition.h"

#define UNFINISHED "restore.tmp" /* being written, or being removed */
#define READY "restore.ready"
#define KEPT "before-restore-"

/* Beside the config file, under these names. Nothing else there is ours: on a Pi's boot partition
 * the rest is the kernel, the firmware and the Wi-Fi password. */
static const char *const SIDE_FILES[] = {BACKUP_LOGO, BACKUP_CONTROLLERS, BACKUP_PINS};

static struct owner_file find_side_file(const char *config, const char *in_backup)
{
    return owner_file_find(path_beside(config, strchr(in_backup, '/') + 1).text, NULL);
}

static bool is_state(const char *name)
{
    struct span first, rest = span_of(name);
    span_split(&rest, '/', &first);
    return !span_starts_with(first, KEPT) && !span_is(first, UNFINISHED) &&
           !span_is(first, READY) && !span_is(first, "lost+found");
}

static struct file_tree state_tree(const char *folder)
{
    return (struct file_tree){.folder = folder, .prefix = BACKUP_STATE, .is_ours = is_state};
}

static struct file_tree levels_tree(const char *folder)
{
    return (struct file_tree){.folder = folder, .prefix = BACKUP_LEVELS, .follows_links = true};
}

/* Root works in a folder that is the game's, so a link there must lead it nowhere. */
static bool is_folder(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

struct path restore_current_state(const char *folder)
{
    struct path path = path_in(folder, READY);
    if (!is_folder(path.text))
        snprintf(path.text, sizeof path.text, "%s", folder);
    return path;
}

bool restore_accepts(const char *path)
{
    struct span rest = span_of(path), part;
    for (bool more = true; more;) {
        more = span_split(&rest, '/', &part);
        if (part.length == 0 || part.length > NAME_MAX || span_is(part, ".") || span_is(part, ".."))
            return false;
    }
    if (span_starts_with(span_of(path), BACKUP_STATE))
        return is_state(path + strlen(BACKUP_STATE));
    for (int i = 0; i < COUNT_OF(SIDE_FILES); i++)
        if (strcmp(path, SIDE_FILES[i]) == 0)
            return true;
    return strcmp(path, BACKUP_CONFIG) == 0 || span_starts_with(span_of(path), BACKUP_LEVELS);
}

int restore_read_state(struct file_set *set, const char *state)
{
    struct path current = restore_current_state(state);
    struct file_tree tree = state_tree(current.text);
    tree.is_no_link = strcmp(current.text, state) != 0;
    return file_set_read(set, &tree);
}

int restore_read_levels(struct file_set *set, const char *config)
{
    struct owner_file levels = owner_file_find(path_of_levels(config).text, NULL);
    struct file_tree tree = levels_tree(levels.path);
    return file_set_read(set, &tree);
}

int restore_read_present(struct file_set *set, const char *state, const char *config)
{
    int result = restore_read_state(set, state);
    if (result == 0)
        result = file_set_read_file(set, BACKUP_CONFIG, owner_file_find(config, NULL).path);
    for (int i = 0; result == 0 && i < COUNT_OF(SIDE_FILES); i++)
        result = file_set_read_file(set, SIDE_FILES[i], find_side_file(config, SIDE_FILES[i]).path);
    return result == 0 ? restore_read_levels(set, config) : result;
}

static int rename_synced(const char *state, const char *from, const char *to)
{
    int folder = atomic_file_open_folder(state);
    if (folder < 0)
        return folder;
    int result = renameat(folder, from, folder, to) < 0 || fsync(folder) < 0 ? -errno : 0;
    close(folder);
    return result;
}

/* Writes the part of `set` under `prefix` to a folder that gets its name only once it is whole. */
static int write_folder(const struct file_set *set, const char *prefix, const char *state,
                        const char *name)
{
    struct path unfinished = path_in(state, UNFINISHED);
    int result = folder_remove(unfinished.text);
    int folder = result < 0 ? result : atomic_file_open_folder(unfinished.text);
    if (folder < 0)
        return folder;
    close(folder);
    result = file_set_write(set, &(struct file_tree){.folder = unfinished.text, .prefix = prefix});
    if (result == 0)
        return rename_synced(state, UNFINISHED, name);
    folder_remove(unfinished.text);
    return result;
}

int restore_finish(const char *state)
{
    struct path ready = path_in(state, READY), unfinished = path_in(state, UNFINISHED);
    struct file_tree from = state_tree(ready.text), to = state_tree(state);
    struct file_set set = {0};
    if (!is_folder(ready.text)) {
        unlink(ready.text); /* anything else of that name would be in the next restore's way */
        return 0;
    }
    int result = file_set_read(&set, &from);
    if (result == 0)
        result = file_set_write(&set, &to);
    file_set_free(&set);
    if (result == 0)
        result = folder_remove(unfinished.text);
    if (result == 0)
        result = rename_synced(state, READY, UNFINISHED);
    return result == 0 ? folder_remove(unfinished.text) : result;
}

static int keep_present(const char *state, const char *config, struct path *kept)
{
    struct file_set present = {0};
    char name[sizeof KEPT + 12];
    int number = 0, result = restore_read_present(&present, state, config);
    do
        snprintf(name, sizeof name, KEPT "%d", ++number);
    while (access(path_in(state, name).text, F_OK) == 0);
    if (result == 0 && present.count > 0)
        result = write_folder(&present, "", state, name);
    if (result == 0 && present.count > 0)
        *kept = path_in(state, name);
    file_set_free(&present);
    return result;
}

/* The game may not write the config folder, so it could not finish this part. It therefore comes
 * before the step at which the new state takes over. */
static int write_config(const struct file_set *set, const char *config)
{
    struct owner_file levels = owner_file_find(path_of_levels(config).text, NULL);
    struct file_tree tree = levels_tree(levels.path);
    bool unlocked = boot_partition_unlock(config);
    int result = file_set_write(set, &tree);
    for (int i = 0; result == 0 && i < COUNT_OF(SIDE_FILES); i++) {
        const struct file_entry *side = file_set_find(set, SIDE_FILES[i]);
        if (side)
            result = file_entry_write(side, find_side_file(config, SIDE_FILES[i]).path);
    }
    if (result == 0 && file_set_find(set, BACKUP_CONFIG))
        result =
            file_entry_write(file_set_find(set, BACKUP_CONFIG), owner_file_find(config, NULL).path);
    if (unlocked)
        boot_partition_lock(config);
    return result;
}

int restore_apply(const struct file_set *set, const char *state, const char *config,
                  struct path *kept)
{
    int lock = atomic_file_open_folder(state);
    kept->text[0] = '\0';
    if (lock < 0)
        return lock;
    int result = flock(lock, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK ? -EBUSY : 0;
    if (result == 0)
        result = restore_finish(state);
    if (result == 0)
        result = keep_present(state, config, kept);
    if (result == 0)
        result = write_config(set, config);
    if (result == 0)
        result = write_folder(set, BACKUP_STATE, state, READY);
    if (result == 0)
        result = restore_finish(state);
    close(lock);
    return result;
}
