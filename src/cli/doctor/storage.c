/* Whether the config reads, and whether a score that is saved will be there tomorrow. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "doctor.h"
#include "snake/frontend/owner_files.h"
#include "snake/input/gpio.h"
#include "snake/os/file.h"
#include "snake/store/config.h"
#include "snake/store/level_folder.h"
#include "snake/store/paths.h"
#include "snake/store/record_format.h"
#include "snake/store/store.h"

enum { MEGABYTE = 1024 * 1024, ENOUGH_MEGABYTES = 2, ENOUGH_FILES = 16 };

static void check_levels(struct doctor *doctor, const char *config)
{
    struct level_folder levels = {0};
    struct custom_levels custom_levels;
    int skipped = level_folder_load(&levels, config, &custom_levels, NULL);
    level_folder_free(&levels);
    if (skipped == 0)
        return;
    doctor_fault(doctor, "%d of the files in levels/ cannot be played", skipped);
    doctor_cure(doctor, "mend or remove them; 'snake-kiosk check FILE' names each mistake");
    doctor_cure_without_shell(doctor,
                              "mend or remove them. Mistakes in your files, in the service menu, "
                              "names each");
}

static void tell_mistake(struct doctor *doctor, const char *file, int line, int times,
                         const char *text)
{
    char memory[PATH_MAX + 2 * PROBLEM_SIZE];
    struct buffer sentence = BUFFER_OF(memory);
    mistake_write(file, line, times, text, &sentence);
    doctor_fault(doctor, "%s", sentence.at);
}

static void check_other_files(struct doctor *doctor, const char *config, struct mistakes *mistakes)
{
    owner_files_check(config, doctor_path(doctor, GPIO_REPORT).text, mistakes);
    for (int i = 0; i < min_int(mistakes->count, MISTAKES_KEPT); i++) {
        const struct mistake *mistake = &mistakes->list[i];
        tell_mistake(doctor, mistake->file, mistake->line, mistake->times, mistake->text);
    }
    if (mistakes->count > 0)
        doctor_cure(doctor, "mend each such file, beside the config file, and restart the cabinet");
}

void doctor_check_config(struct doctor *doctor)
{
    static char memory[CONFIG_MAX_BYTES + 1];
    struct mistakes mistakes = {0};
    const char *usual = doctor->config ? doctor->config : SYSTEM_CONFIG;
    struct owner_file file = owner_file_find(doctor_path(doctor, usual).text, &mistakes);
    const char *name = file.path + strlen(doctor->root);
    struct buffer text = BUFFER_OF(memory);
    struct report report = {0};
    int result = file_read_at(AT_FDCWD, file.path, &text);
    if (result == 0)
        config_parse(buffer_span(&text), &doctor->records.settings.layers[ORIGIN_CONFIG], &report);

    if (result == -ENOENT && !doctor->config) {
        doctor_ok(doctor, "there is no %s, so the defaults hold", name);
    } else if (result < 0) {
        doctor_fault(doctor, "cannot read %s: %s", name, strerror(-result));
        doctor_cure(doctor, "make it a text file of under %d KB that everybody may read",
                    CONFIG_MAX_BYTES / 1024);
    } else if (report.count > 0) {
        for (int i = 0; i < min_int(report.count, REPORT_KEPT); i++)
            if (report_times(&report, i) > 0)
                tell_mistake(doctor, name, report.problems[i].line, report_times(&report, i),
                             report.problems[i].text);
        doctor_cure(doctor, "mend each such line, and run: sudo systemctl "
                            "reload snake-kiosk");
        doctor_cure_without_shell(
            doctor, "put the SD card in a computer, mend that line, and start the cabinet "
                    "again");
    } else {
        doctor_ok(doctor, "%s", name);
    }
    check_levels(doctor, file.path);
    check_other_files(doctor, file.path, &mistakes);
}

void doctor_check_records(struct doctor *doctor)
{
    unsigned unread = store_peek(doctor_path(doctor, doctor->state.text).text, &doctor->records);
    for (enum record record = 0; record < RECORD_COUNT; record++)
        if (unread & 1U << record)
            doctor_fault(doctor, "no copy of %s/%s can be read", doctor->state.text,
                         record_name(record));
    if (!unread) {
        doctor_ok(doctor, "none is lost");
        return;
    }
    doctor_cure(doctor,
                "put a backup there, or restart the game, which sets a damaged file aside. A "
                "file from a newer snake-kiosk needs that version");
    doctor_cure_without_shell(doctor,
                              "restore a backup from a USB stick, or restart, which sets a damaged "
                              "file aside. A file from a newer snake-kiosk needs that version");
}

/* The service owns its folder, so what root has copied into it may be closed to the game. */
static bool is_closed_to_owner(const char *folder, const char *name)
{
    struct path path;
    struct stat top, inner;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    if (stat(folder, &top) < 0 || stat(path.text, &inner) < 0)
        return false;
    mode_t needed = S_ISDIR(inner.st_mode) ? S_IRWXO : S_IROTH;
    mode_t granted = inner.st_uid == top.st_uid ? inner.st_mode >> 6 : inner.st_mode;
    return (granted & needed) != needed;
}

static bool has_closed_part(const char *folder)
{
    bool closed = is_closed_to_owner(folder, ".") || is_closed_to_owner(folder, "replays");
    for (enum record record = 0; record < RECORD_COUNT; record++)
        closed |= is_closed_to_owner(folder, record_name(record));
    return closed;
}

void doctor_check_state(struct doctor *doctor)
{
    const char *name = doctor->state.text;
    struct path folder = doctor_path(doctor, name);
    struct storage storage = storage_of(doctor_path(doctor, MOUNT_TABLE).text, name);
    struct stat status;
    if (storage.read_only) {
        doctor_fault(doctor, "%s is on a read-only file system", name);
        doctor_cure(doctor,
                    "mount a writable partition there. If nobody made it read-only, the card is "
                    "failing: see 'dmesg', and move to a new card with 'snake-kiosk backup'");
        doctor_cure_without_shell(
            doctor, "the SD card may be failing: back up to a USB stick, write the image to"
                    " a new SD card, and restore");
    } else if (storage.overlay || storage.in_memory) {
        doctor_fault(doctor, "%s is %s, so scores vanish at the next boot", name,
                     storage.overlay ? "on an overlay" : "in memory");
        doctor_cure(doctor, "mount a writable partition there%s",
                    storage.overlay ? ", or turn the overlay off in raspi-config" : "");
    } else if (stat(folder.text, &status) == 0 && !S_ISDIR(status.st_mode)) {
        doctor_fault(doctor, "%s is not a folder", name);
        doctor_cure(doctor, "move it away, and restart the game");
    } else if (has_closed_part(folder.text)) {
        doctor_fault(doctor, "the owner of %s may not use all that is in it", name);
        doctor_cure(doctor, "sudo chown -R --reference=%s %s; sudo chmod -R u+rwX %s", name, name,
                    name);
        doctor_cure_without_shell(
            doctor, "back up to a USB stick, write the image to a new SD card, and restore");
    } else {
        doctor_ok(doctor, "%s", name);
    }
}

void doctor_check_space(struct doctor *doctor)
{
    struct path path = doctor_path(doctor, doctor->state.text);
    struct statvfs disk;
    /* A folder that is yet to be made will be on its parent's disk. */
    for (char *folder = path.text; statvfs(folder, &disk) < 0; folder = dirname(folder)) {
        if (strlen(folder) <= 1) {
            doctor_note(doctor, "cannot tell: %s", strerror(errno));
            return;
        }
    }
    unsigned long long megabytes = (unsigned long long)disk.f_bavail * disk.f_frsize / MEGABYTE;
    if (megabytes >= ENOUGH_MEGABYTES && (disk.f_files == 0 || disk.f_favail >= ENOUGH_FILES)) {
        doctor_ok(doctor, "%llu MB", megabytes);
        return;
    }
    doctor_fault(doctor, "the card that holds %s is full", doctor->state.text);
    doctor_cure(doctor, "sudo apt-get clean; sudo journalctl --vacuum-size=20M");
    doctor_cure_without_shell(doctor,
                              "back up to a USB stick, write the image to a larger SD card, and "
                              "restore");
}
