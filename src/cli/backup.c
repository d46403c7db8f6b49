/* `backup` and `restore`. */
#include "snake/store/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/os/log.h"
#include "snake/os/output_file.h"
#include "state.h"

static const char *config_of(const struct arguments *arguments)
{
    return flag_text(arguments, "config") ? flag_text(arguments, "config") : SYSTEM_CONFIG;
}

static int count_under(const struct file_set *set, const char *prefix)
{
    int count = 0;
    for (int i = 0; i < set->count; i++)
        count += span_starts_with(span_of(set->entries[i].path), prefix);
    return count;
}

static void print_contents(const struct file_set *set)
{
    printf(
        "  files of scores, settings, credits and replays: %d\n  levels: %d\n  config file: %s\n",
        count_under(set, BACKUP_STATE), count_under(set, BACKUP_LEVELS),
        file_set_find(set, BACKUP_CONFIG) ? "yes" : "none");
    if (file_set_find(set, BACKUP_LOGO))
        puts("  logo: yes");
    if (file_set_find(set, BACKUP_CONTROLLERS))
        puts("  controller database: yes");
    if (file_set_find(set, BACKUP_PINS))
        puts("  GPIO pin list: yes");
}

/* A mistyped folder must not make a backup that lacks the scores, least of all over a good one. */
static bool has_something(const struct arguments *arguments, const struct file_set *set,
                          const char *state)
{
    const char *path = arguments->operands[0];
    if (flag_text(arguments, "config") && !file_set_find(set, BACKUP_CONFIG))
        log_error("there is no config file %s, so no backup was made", config_of(arguments));
    else if (flag_text(arguments, "state") && access(state, F_OK) < 0)
        log_error("%s does not exist, so no backup was made. Check --state.", state);
    else if (count_under(set, BACKUP_STATE) == 0 && access(path, F_OK) == 0)
        log_error("%s has no scores or settings, so %s is left as it was. Check --state.", state,
                  path);
    else
        return true;
    return false;
}

static bool save(const struct file_set *set, const char *path)
{
    struct output_file file;
    int result = output_file_open(&file, path);
    if (result == 0)
        result = output_file_close(&file, backup_write(set, file.stream));
    if (result < 0)
        log_error("cannot write %s: %s", path, strerror(-result));
    return result == 0;
}

static int run_backup(const struct arguments *arguments)
{
    struct path state = path_of_cabinet_state(flag_text(arguments, "state"));
    struct file_set set = {0};
    bool unsaved = false;
    int result = state_snapshot(&set, state.text, config_of(arguments), &unsaved);
    if (result == -EFBIG)
        log_error(
            "a backup holds at most %d files and %d MiB. Move what is not the game's out of %s.",
            FILE_SET_MAX_FILES, FILE_SET_MAX_BYTES >> 20, state.text);
    else if (result < 0)
        log_error("cannot read %s, or %s with its logo and levels: %s.%s", state.text,
                  config_of(arguments), strerror(-result), result == -EACCES ? " Use sudo." : "");
    bool saved = result == 0 && has_something(arguments, &set, state.text) &&
                 save(&set, arguments->operands[0]);
    if (saved) {
        printf("Backed up %s to %s:\n", state.text, arguments->operands[0]);
        print_contents(&set);
    }
    if (saved && unsaved)
        log_error("the running game has changes that it cannot save, and the backup lacks those. "
                  "See: journalctl -u snake-kiosk");
    file_set_free(&set);
    return saved && !unsaved ? EXIT_SUCCESS : EXIT_FAILURE;
}

static bool load(struct file_set *set, const char *path)
{
    struct report report = {0};
    struct stat status;
    int fd = -1;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        backup_read_folder(set, path, &report);
    else if ((fd = open(path, O_RDONLY | O_CLOEXEC)) >= 0)
        backup_read(set, fd, &report);
    else
        report_add(&report, 0, 0, "cannot be read: %s", strerror(errno));
    log_report(path, &report);
    return report.count == 0;
}

static int run_restore(const struct arguments *arguments)
{
    struct path state = path_of_cabinet_state(flag_text(arguments, "state")), kept;
    struct file_set set = {0};
    if (!load(&set, arguments->operands[0])) {
        log_error("nothing was restored");
        file_set_free(&set);
        return EXIT_FAILURE;
    }
    state_take_turn(state.text);
    int result = restore_apply(&set, state.text, config_of(arguments), &kept);
    if (result == -EBUSY) {
        log_error("a game is running on %s, so nothing was restored. Stop it first: sudo systemctl "
                  "stop snake-kiosk",
                  state.text);
    } else if (result < 0) {
        log_error("the restore did not finish: %s.%s Nothing is lost; run it again.",
                  strerror(-result), result == -EACCES ? " Use sudo." : "");
    } else {
        printf("Restored to %s:\n", state.text);
        print_contents(&set);
    }
    if (kept.text[0])
        printf("What was there before is kept in %s. To go back, restore that folder.\n",
               kept.text);
    file_set_free(&set);
    return result == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command COMMAND_BACKUP = {
    .name = "backup",
    .operands = "FILE",
    .fewest = 1,
    .most = 1,
    .summary = "Save the scores, settings, credits, replays and levels in one file",
    .details = "FILE is a .tar.gz of the state folder, the config file, the logo,\n"
               "the controller database, the GPIO pin list and the levels.\n"
               "The game may keep running.",
    .flags = {FLAG_STATE, FLAG_CONFIG},
    .run = run_backup,
};

const struct command COMMAND_RESTORE = {
    .name = "restore",
    .operands = "FILE",
    .fewest = 1,
    .most = 1,
    .summary = "Put a backup in place of what the cabinet has now",
    .details = "Stop the game first: sudo systemctl stop snake-kiosk. The whole backup is checked\n"
               "before anything changes. What it replaces is kept in the state folder, as\n"
               "before-restore-N, and naming that folder as FILE brings it back.",
    .flags = {FLAG_STATE, FLAG_CONFIG},
    .run = run_restore,
};
