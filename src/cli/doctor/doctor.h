/* The doctor's checks, and what they share. A check only reads files: it opens no device and takes
 * no lock, so a running game never notices, and a folder can stand in for a whole machine. */
#ifndef SNAKE_CLI_DOCTOR_DOCTOR_H
#define SNAKE_CLI_DOCTOR_DOCTOR_H

#include <glob.h>

#include "snake/base/health.h"
#include "snake/records/records.h"
#include "snake/store/paths.h"

struct doctor {
    const char *root;   /* what stands before every path; "" for this machine */
    const char *config; /* NULL for the system's */
    struct path state;
    struct records records; /* with the settings that are in force */
    const char *subject;    /* of the check that is running */
    int faults;
    struct health *health; /* takes the findings, which are then not printed */
    int cured, uncured;    /* the first finding that the last cure was for, and the next will be */
};

/* This machine's findings, for the screen. */
void doctor_examine_cabinet(struct health *health);

/* Each check says at least one of these. A cure follows a fault, or a note that may want one. */
void doctor_ok(struct doctor *doctor, const char *format, ...) PRINTF_LIKE(2, 3);
void doctor_note(struct doctor *doctor, const char *format, ...) PRINTF_LIKE(2, 3);
void doctor_fault(struct doctor *doctor, const char *format, ...) PRINTF_LIKE(2, 3);
void doctor_cure(struct doctor *doctor, const char *format, ...) PRINTF_LIKE(2, 3);
/* After a cure that takes a shell: what the screen says in its place. */
void doctor_cure_without_shell(struct doctor *doctor, const char *cure);

/* system_files.c. These take paths as the examined machine knows them. */
struct path doctor_path(const struct doctor *doctor, const char *path);
/* A dangling link exists too. */
bool doctor_sees(const struct doctor *doctor, const char *path);
/* The folders and files that match, as whole paths. Free them with globfree(). */
glob_t doctor_find(const struct doctor *doctor, const char *pattern);
/* The folder in /proc of the first process for which `wanted` holds. */
bool doctor_find_process(const struct doctor *doctor, bool (*wanted)(const char *folder),
                         struct path *folder);
bool doctor_find_game(const struct doctor *doctor, struct path *folder);
bool doctor_sees_unit(const struct doctor *doctor);

/* A small file of /proc or /sys, without its last line end. Empty if it cannot be read. */
struct small_file {
    size_t length;
    char text[4096];
};

struct small_file read_text_file(const char *folder, const char *name);

/* display.c */
void doctor_check_framebuffer(struct doctor *doctor);
void doctor_check_monitor(struct doctor *doctor);
void doctor_check_desktop(struct doctor *doctor);
/* devices.c */
void doctor_check_controllers(struct doctor *doctor);
void doctor_check_sound(struct doctor *doctor);
/* coins.c. It says nothing on free play. */
void doctor_check_coins(struct doctor *doctor);
/* storage.c. The first two also load the settings, which the other checks need. */
void doctor_check_config(struct doctor *doctor);
void doctor_check_records(struct doctor *doctor);
void doctor_check_state(struct doctor *doctor);
void doctor_check_space(struct doctor *doctor);
/* service.c */
void doctor_check_groups(struct doctor *doctor);
void doctor_check_service(struct doctor *doctor);

#endif
