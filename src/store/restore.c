#include "snake/store/restore.h"
#include "snake/os/owner_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "atomic_file.h"

#define UNFINISHED "restore.tmp" /* being written, or being removed */
#define READY "restore.ready"
#define KEPT "before-restore-"

static struct path path_in(const char *folder, const char *name)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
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
    return (struct file_tree){folder, BACKUP_STATE, is_state, false};
}

struct path restore_current_state(const char *folder)
{
    struct path path = path_in(folder, READY);
    if (access(path.text, F_OK) < 0)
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
    return strcmp(path, BACKUP_CONFIG) == 0 || strcmp(path, BACKUP_LOGO) == 0 ||
           strcmp(path, BACKUP_CONTROLLERS) == 0 || span_starts_with(span_of(path), BACKUP_LEVELS);
}

int restore_read_present(struct file_set *set, const char *state, const char *config)
{
    struct path current = restore_current_state(state);
    struct owner_file levels = owner_file_find(path_of_levels(config).text, NULL);
    struct file_tree tree = state_tree(current.text);
    int result = file_set_read(set, &tree);
    if (result == 0)
        result = file_set_read_file(set, BACKUP_CONFIG, owner_file_find(config, NULL).path);
    if (result == 0)
        result = file_set_read_file(set, BACKUP_LOGO,
                                    owner_file_find(path_of_logo(config).text, NULL).path);
    if (result == 0)
        result =
            file_set_read_file(set, BACKUP_CONTROLLERS, path_of_controller_database(config).text);
    if (result == 0)
        result = file_set_read(set, &(struct file_tree){levels.path, BACKUP_LEVELS, NULL, true});
    return result;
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
    if (access(ready.text, F_OK) < 0)
        return 0;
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
    const struct file_entry *entry = file_set_find(set, BACKUP_CONFIG);
    const struct file_entry *logo = file_set_find(set, BACKUP_LOGO);
    const struct file_entry *controllers = file_set_find(set, BACKUP_CONTROLLERS);
    struct owner_file levels = owner_file_find(path_of_levels(config).text, NULL);
    int result = file_set_write(set, &(struct file_tree){levels.path, BACKUP_LEVELS, NULL, true});
    if (result == 0 && logo)
        result = file_entry_write(logo, path_of_logo(config).text);
    if (result == 0 && controllers)
        result = file_entry_write(controllers, path_of_controller_database(config).text);
    return result == 0 && entry ? file_entry_write(entry, config) : result;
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
