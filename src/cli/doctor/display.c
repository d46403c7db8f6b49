/* Why a screen is black: no device, no monitor, or another program has it. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "doctor.h"
#include "snake/display/display.h"
#include "snake/frontend/picture.h"

/* A mode that every monitor and television takes. The D turns the output on whatever is sensed. */
#define FORCED_MODE "1280x720@60D"

static const char *device_of(const struct doctor *doctor)
{
    return settings_text(&doctor->records.settings, SETTING_DEVICE);
}

static struct small_file framebuffer_fact(const struct doctor *doctor, const char *name)
{
    const char *node = strrchr(device_of(doctor), '/');
    struct path folder;
    snprintf(folder.text, sizeof folder.text, "/sys/class/graphics%s", node ? node : "");
    return read_text_file(doctor_path(doctor, folder.text).text, name);
}

/* The modes of the first connector that has a monitor, with its favourite first. */
static struct small_file monitor_modes(const struct doctor *doctor)
{
    glob_t connectors = doctor_find(doctor, "/sys/class/drm/card[0-9]*-*");
    struct small_file modes = {0};
    for (size_t i = 0; i < connectors.gl_pathc && modes.length == 0; i++)
        if (strcmp(read_text_file(connectors.gl_pathv[i], "status").text, "connected") == 0)
            modes = read_text_file(connectors.gl_pathv[i], "modes");
    globfree(&connectors);
    return modes;
}

/* Of "640,480" or "640x480". It has none if nothing is known. */
static struct display_fault fault_of(const struct doctor *doctor, const char *size, int bits)
{
    char *rest;
    int width = (int)strtol(size, &rest, 10), height = *rest ? (int)strtol(rest + 1, NULL, 10) : 0;
    struct view view = view_of(&doctor->records.settings, doctor->config);
    if (width <= 0 || height <= 0)
        return (struct display_fault){0};
    return display_fault_of(device_of(doctor), width, height, bits, &view);
}

static void check_picture(struct doctor *doctor)
{
    const char *device = device_of(doctor);
    struct small_file modes = monitor_modes(doctor);
    int bits = (int)strtol(framebuffer_fact(doctor, "bits_per_pixel").text, NULL, 10);
    struct display_fault on_monitor = fault_of(doctor, modes.text, 32);
    struct display_fault fault =
        strncmp(device, "/dev/fb", strlen("/dev/fb")) == 0
            ? fault_of(doctor, framebuffer_fact(doctor, "virtual_size").text, bits ? bits : 32)
            : on_monitor;
    if (!fault.error) {
        doctor_ok(doctor, "%s", device);
    } else if (fault.error == -ERANGE && fault.refused && modes.length > 0 && !on_monitor.error) {
        doctor_note(doctor, "%s: %s, so the game takes the monitor", device, fault.cause);
    } else {
        doctor_fault(doctor, "%s: %s", device, fault.cause);
        doctor_cure(doctor, "%s", fault.cure);
    }
}

void doctor_check_framebuffer(struct doctor *doctor)
{
    const char *device = device_of(doctor);
    glob_t framebuffers = doctor_find(doctor, "/dev/fb[0-9]*");
    glob_t drm_devices = doctor_find(doctor, "/dev/dri/card[0-9]*");
    if (strcmp(device, "kms") == 0 ? drm_devices.gl_pathc > 0 : doctor_sees(doctor, device)) {
        check_picture(doctor);
    } else {
        doctor_fault(doctor, "there is no %s", device);
        if (framebuffers.gl_pathc > 0)
            doctor_cure(doctor, "set device = /dev%s under [display] in the config file",
                        strrchr(framebuffers.gl_pathv[0], '/'));
        else if (drm_devices.gl_pathc > 0)
            doctor_cure(doctor,
                        "connect a monitor and switch it on. If it is on, set device = kms under "
                        "[display] in the config file");
        else
            doctor_cure(doctor,
                        "no display driver is loaded. On a Pi, put dtoverlay=vc4-kms-v3d in "
                        "config.txt on the boot partition, and restart");
    }
    globfree(&framebuffers);
    globfree(&drm_devices);
}

/* "HDMI-A-1" of ".../card0-HDMI-A-1". */
static const char *connector_name(const char *folder)
{
    return strchr(strrchr(folder, '/'), '-') + 1;
}

/* Panels and composite outputs have no EDID, and need none. */
static bool takes_a_cable(const char *name)
{
    static const char *const KINDS[] = {"HDMI-", "DVI-", "DP-", "VGA-"};
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (strncmp(name, KINDS[i], strlen(KINDS[i])) == 0)
            return true;
    return false;
}

static bool has_forced_mode(const struct doctor *doctor, const char *name)
{
    char option[NAME_MAX];
    snprintf(option, sizeof option, "video=%s:", name);
    return strstr(read_text_file(doctor_path(doctor, "/proc").text, "cmdline").text, option);
}

static void suggest_mode(struct doctor *doctor, const char *name)
{
    bool moved = doctor_sees(doctor, "/boot/firmware/cmdline.txt");
    doctor_cure(doctor,
                "check the cable, and switch the monitor on first. Or add video=%s:" FORCED_MODE
                " to the end of the one line in /boot%s/cmdline.txt, and restart",
                name, moved ? "/firmware" : "");
}

/* Returns whether something is connected. */
static bool check_connector(struct doctor *doctor, const char *folder)
{
    const char *name = connector_name(folder);
    struct small_file status = read_text_file(folder, "status");
    bool cannot_sense = strcmp(status.text, "unknown") == 0 && !strstr(name, "Writeback");
    if (strcmp(status.text, "connected") != 0 && !cannot_sense)
        return false;
    if (takes_a_cable(name) && read_text_file(folder, "edid").length == 0 &&
        !has_forced_mode(doctor, name)) {
        doctor_fault(doctor, "the monitor on %s sends no EDID, so its size is a guess", name);
        suggest_mode(doctor, name);
    } else {
        doctor_ok(doctor, "on %s", name);
    }
    return true;
}

/* An SPI panel or the firmware's framebuffer works whatever the connectors say. */
static bool needs_no_connector(const struct doctor *doctor)
{
    struct small_file driver = framebuffer_fact(doctor, "name");
    return driver.length > 0 && !strstr(driver.text, "drm");
}

void doctor_check_monitor(struct doctor *doctor)
{
    if (needs_no_connector(doctor)) {
        doctor_ok(doctor, "%s has a driver of its own", device_of(doctor));
        return;
    }
    glob_t connectors = doctor_find(doctor, "/sys/class/drm/card[0-9]*-*");
    const char *likeliest = NULL;
    bool connected = false;
    for (size_t i = 0; i < connectors.gl_pathc; i++) {
        const char *name = connector_name(connectors.gl_pathv[i]);
        connected |= check_connector(doctor, connectors.gl_pathv[i]);
        if (!likeliest || (takes_a_cable(name) && !takes_a_cable(likeliest)))
            likeliest = name;
    }
    if (!likeliest) {
        doctor_note(doctor, "no driver tells of any connector");
    } else if (!connected) {
        doctor_fault(doctor, "none is detected");
        suggest_mode(doctor, likeliest);
    }
    globfree(&connectors);
}

static bool is_desktop(const char *process)
{
    static const char *const NAMES[] = {"Xorg", "X",           "labwc",        "wayfire",  "weston",
                                        "sway", "gnome-shell", "kwin_wayland", "kodi.bin", NULL};
    return span_choice(span_of(read_text_file(process, "comm").text), NAMES) >= 0;
}

static bool is_splash(const char *process)
{
    return strcmp(read_text_file(process, "comm").text, "plymouthd") == 0;
}

void doctor_check_desktop(struct doctor *doctor)
{
    struct path process;
    if (doctor_find_process(doctor, is_desktop, &process)) {
        doctor_fault(doctor, "%s holds the display", read_text_file(process.text, "comm").text);
        doctor_cure(doctor, "sudo systemctl set-default multi-user.target, and restart");
    } else if (doctor_find_process(doctor, is_splash, &process)) {
        doctor_fault(doctor, "the splash screen, plymouthd, holds the display");
        doctor_cure(doctor,
                    "sudo plymouth quit. For good, take the word splash out of cmdline.txt");
    } else {
        doctor_ok(doctor, "no desktop or splash screen holds the display");
    }
}
