#include "doctor.h"

#include <stdio.h>
#include <stdlib.h>

#include "../command.h"
#include "snake/os/log.h"

enum { MAX_LINE = 1024 };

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

/* Names come from devices and files, so control characters are made harmless. */
PRINTF_LIKE(3, 0)
static void print_line(const char *mark, const char *subject, const char *format, va_list values)
{
    char raw[MAX_LINE], clean[MAX_LINE];
    vsnprintf(raw, sizeof raw, format, values);
    span_copy(span_of(raw), clean, sizeof clean);
    printf("%-6s%s: %s\n", mark, subject, clean);
}

void doctor_ok(struct doctor *doctor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_line("ok", doctor->subject, format, values);
    va_end(values);
}

void doctor_note(struct doctor *doctor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_line("note", doctor->subject, format, values);
    va_end(values);
}

void doctor_fault(struct doctor *doctor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_line("FAULT", doctor->subject, format, values);
    va_end(values);
    doctor->faults++;
}

void doctor_cure(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_line("", "cure", format, values);
    va_end(values);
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
    records_init(&doctor.records);
    for (int i = 0; i < COUNT_OF(CHECKS); i++) {
        doctor.subject = CHECKS[i].subject;
        CHECKS[i].run(&doctor);
        fflush(stdout); /* the loaders explain on stderr, between these lines */
    }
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
