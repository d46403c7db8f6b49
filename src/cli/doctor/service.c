/* Whether the game starts at boot, and may open its devices. */
#include <grp.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "doctor.h"

#define UNIT "snake-kiosk.service"

static const char *const GROUPS[] = {"video", "input", "audio"};

/* The result lasts until the next call. */
static const struct group *find_group(const struct doctor *doctor, const char *name)
{
    FILE *file = fopen(doctor_path(doctor, "/etc/group").text, "re");
    const struct group *group = NULL;
    if (!file)
        return NULL;
    while ((group = fgetgrent(file)) && strcmp(group->gr_name, name) != 0)
        continue;
    fclose(file);
    return group;
}

static bool has_member(const struct group *group, const char *user)
{
    for (char *const *member = group->gr_mem; *member; member++)
        if (strcmp(*member, user) == 0)
            return true;
    return false;
}

/* `process` is a folder in /proc. Root needs no group. */
static bool process_has_group(const char *process, gid_t group)
{
    struct small_file status = read_text_file(process, "status");
    struct lines lines = lines_of(span_of(status.text));
    for (struct span line; lines_next(&lines, &line);) {
        struct span key = span_word(&line);
        for (uint32_t id; span_to_u32(span_word(&line), &id);)
            if (span_is(key, "Uid:") ? id == 0 : span_is(key, "Groups:") && id == group)
                return true;
    }
    return false;
}

/* Who would start the game by hand; NULL for root, and where the service does it. */
static const char *find_player(const struct doctor *doctor)
{
    const struct passwd *self = getpwuid(getuid());
    const char *name = getenv("SUDO_USER");
    if (!name && self)
        name = self->pw_name;
    return name && strcmp(name, "root") != 0 && !doctor_sees_unit(doctor) ? name : NULL;
}

void doctor_check_groups(struct doctor *doctor)
{
    struct path game;
    bool running = doctor_find_game(doctor, &game);
    const char *player = find_player(doctor);
    int faults = doctor->faults;
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        const struct group *group = find_group(doctor, GROUPS[i]);
        if (!group) {
            doctor_fault(doctor, "there is no group %s", GROUPS[i]);
            doctor_cure(doctor, "sudo addgroup --system %s, and restart", GROUPS[i]);
        } else if (player && !has_member(group, player)) {
            doctor_fault(doctor, "%s is not in the group %s", player, GROUPS[i]);
            doctor_cure(doctor, "sudo adduser %s %s, and log in again", player, GROUPS[i]);
        } else if (running && !process_has_group(game.text, group->gr_gid)) {
            doctor_fault(doctor, "the running game is not in the group %s", GROUPS[i]);
            doctor_cure(doctor,
                        "for the service, undo changes to it: sudo systemctl revert snake-kiosk. "
                        "For a user: sudo adduser USER %s. Then restart",
                        GROUPS[i]);
        }
    }
    if (doctor->faults == faults)
        doctor_ok(doctor, "video, input and audio");
}

static bool is_masked(const struct doctor *doctor)
{
    char target[PATH_MAX] = "";
    struct path unit = doctor_path(doctor, "/etc/systemd/system/" UNIT);
    return readlink(unit.text, target, sizeof target - 1) > 0 && strcmp(target, "/dev/null") == 0;
}

void doctor_check_service(struct doctor *doctor)
{
    struct path game, off_file;
    if (!doctor_sees_unit(doctor)) {
        doctor_note(doctor, "it is not installed, so the game starts only by hand");
        doctor_cure(doctor, "to boot into the game: sudo ./install.sh");
    } else if (is_masked(doctor)) {
        doctor_fault(doctor, UNIT " is masked");
        doctor_cure(doctor,
                    "sudo systemctl unmask snake-kiosk; sudo systemctl enable --now snake-kiosk");
    } else if (!doctor_sees(doctor, "/etc/systemd/system/multi-user.target.wants/" UNIT)) {
        doctor_fault(doctor, UNIT " is disabled, so the game does not start at boot");
        doctor_cure(doctor, "sudo systemctl enable --now snake-kiosk");
    } else if (path_find_marker(doctor->root, "snake-kiosk.off", &off_file)) {
        doctor_fault(doctor, "%s keeps the game from starting", off_file.text);
        doctor_cure(doctor, "sudo rm %s; sudo systemctl start snake-kiosk", off_file.text);
    } else if (!doctor_find_game(doctor, &game)) {
        doctor_fault(doctor, "the game is not running");
        doctor_cure(doctor, "sudo systemctl start snake-kiosk. If it stops again, 'journalctl -u "
                            "snake-kiosk' says why");
    } else {
        doctor_ok(doctor, "enabled and running");
    }
}
