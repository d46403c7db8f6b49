#include "doctor.h"

#include <stdio.h>
#include <stdlib.h>

#include "../command.h"
#include "snake/os/log.h"

enum { MAX_LINE = 1024, LONGEST_FINDING = 200 };

static const struct {
    const char *subject;
    void (*run)(struct doctor *doctor);
} CHECKS[] = {
    {"config", doctor_check_config},
    {"records", doctor_check_records},
    {"state folder", doctor_check_state},
    {"free space", doctor_check_space},
    {"framebuffer", doctor_check_framebuffer},
    {"monitor", doctor_check_monitor},
    {"desktop", doctor_check_desktop},
    {"controllers", doctor_check_controllers},
    {"coins", doctor_check_coins},
    {"sound", doctor_check_sound},
    {"groups", doctor_check_groups},
    {"service", doctor_check_service},
};

enum remark { REMARK_OK, REMARK_NOTE, REMARK_FAULT, REMARK_CURE };

static void set_cures(struct doctor *doctor, const char *cure)
{
    for (int i = doctor->cured; i < doctor->uncured; i++)
        span_copy(span_of(cure), doctor->health->findings[i].cure, FINDING_SIZE);
}

/* A cure is for every finding since the last cure. */
static void keep(struct doctor *doctor, enum remark remark, const char *text)
{
    struct health *health = doctor->health;
    if (remark == REMARK_CURE) {
        doctor->cured = doctor->uncured;
        doctor->uncured = health->count;
        set_cures(doctor, text);
    } else if (remark != REMARK_OK && health->count < FINDINGS_KEPT) {
        struct finding *finding = &health->findings[health->count++];
        struct buffer line = BUFFER_OF(finding->text);
        finding->fault = remark == REMARK_FAULT;
        buffer_print(&line, "%s: %.*s", doctor->subject, CUT_TO(LONGEST_FINDING, text));
    }
}

/* Names come from devices and files, so control characters are made harmless. */
PRINTF_LIKE(3, 0)
static void say(struct doctor *doctor, enum remark remark, const char *format, va_list values)
{
    static const char *const MARKS[] = {"ok", "note", "FAULT", ""};
    char raw[MAX_LINE], clean[MAX_LINE];
    vsnprintf(raw, sizeof raw, format, values);
    span_copy(span_of(raw), clean, sizeof clean);
    if (doctor->health)
        keep(doctor, remark, clean);
    else
        printf("%-6s%s: %s\n", MARKS[remark], remark == REMARK_CURE ? "cure" : doctor->subject,
               clean);
}

void doctor_ok(struct doctor *doctor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say(doctor, REMARK_OK, format, values);
    va_end(values);
}

void doctor_note(struct doctor *doctor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say(doctor, REMARK_NOTE, format, values);
    va_end(values);
}

void doctor_fault(struct doctor *doctor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say(doctor, REMARK_FAULT, format, values);
    va_end(values);
    doctor->faults++;
}

void doctor_cure(struct doctor *doctor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say(doctor, REMARK_CURE, format, values);
    va_end(values);
}

void doctor_cure_without_shell(struct doctor *doctor, const char *cure)
{
    if (doctor->health)
        set_cures(doctor, cure);
}

static void examine(struct doctor *doctor)
{
    records_init(&doctor->records);
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        doctor->subject = CHECKS[i].subject;
        doctor->uncured = doctor->health ? doctor->health->count : 0;
        CHECKS[i].run(doctor);
        fflush(stdout); /* the loaders explain on stderr, between these lines */
    }
}

void doctor_examine_cabinet(struct health *health)
{
    static struct doctor doctor;
    static struct health found;
    doctor.root = "";
    doctor.state = path_of_cabinet_state(SERVICE_STATE);
    doctor.health = &found;
    examine(&doctor);
    *health = (struct health){.faults = doctor.faults};
    for (int faults = 1; faults >= 0; faults--)
        for (int i = 0; i < found.count; i++)
            if (found.findings[i].fault == faults)
                health->findings[health->count++] = found.findings[i];
}

static int run(const struct arguments *arguments)
{
    static struct doctor doctor;
    const char *root = flag_text(arguments, "root"), *state = flag_text(arguments, "state");
    doctor.root = root ? root : "";
    doctor.config = flag_text(arguments, "config");
    doctor.state = path_of_cabinet_state(root && !state ? SERVICE_STATE : state);
    if (root && !doctor_sees(&doctor, "/etc")) {
        log_error("--root %s is not the top folder of a system: it has no etc/", root);
        return EXIT_FAILURE;
    }
    examine(&doctor);
    if (doctor.faults == 0)
        puts("\nNothing is wrong.");
    else
        printf("\n%d %s wrong.\n", doctor.faults, doctor.faults == 1 ? "thing is" : "things are");
    return doctor.faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command COMMAND_DOCTOR = {
    .name = "doctor",
    .summary = "Find what keeps the cabinet from working, and print the cures",
    .details = "It changes nothing, and is safe while somebody plays. It exits with 1 on a fault.",
    .flags = {FLAG_CONFIG,
              FLAG_STATE,
              {"root", "DIR", "take every path, /proc and /sys too, as under this folder"}},
    .run = run,
};
