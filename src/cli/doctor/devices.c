/* Whether there is something to steer with, and something to play sound on. */
#include <linux/input.h>
#include <stdlib.h>
#include <string.h>

#include "doctor.h"

/* sysfs lists a device's keys as words of this program's `long`, in hex, the highest first. */
static bool has_key(const char *bitmap, int code)
{
    enum { WORD_BITS = CHAR_BIT * sizeof(long), MAX_WORDS = KEY_CNT / WORD_BITS };
    unsigned long words[MAX_WORDS];
    int count = 0;
    for (char *end; count < MAX_WORDS; bitmap = end, count++) {
        words[count] = strtoul(bitmap, &end, 16);
        if (end == bitmap)
            break;
    }
    int index = count - 1 - code / WORD_BITS;
    return index >= 0 && words[index] >> code % WORD_BITS & 1;
}

static bool can_steer(const char *device)
{
    static const int SIGNS[] = {KEY_UP, BTN_DPAD_UP, BTN_TRIGGER_HAPPY};
    if (strtol(read_text_file(device, "id/bustype").text, NULL, 16) == BUS_CEC)
        return false; /* a Pi's HDMI port lists a television remote's arrows */
    struct small_file keys = read_text_file(device, "capabilities/key");
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        if (has_key(keys.text, SIGNS[i]))
            return true;
    for (int code = BTN_JOYSTICK; code <= BTN_THUMBR; code++)
        if (has_key(keys.text, code))
            return true;
    return false;
}

/* As capabilities_is_touch_screen() decides it, from what sysfs shows. */
static bool is_touch_screen(const char *device)
{
    struct small_file keys = read_text_file(device, "capabilities/key");
    struct small_file axes = read_text_file(device, "capabilities/abs");
    if (!(has_key(axes.text, ABS_X) || has_key(axes.text, ABS_MT_POSITION_X)) ||
        has_key(keys.text, BTN_TOOL_PEN) || can_steer(device))
        return false;
    return has_key(read_text_file(device, "properties").text, INPUT_PROP_DIRECT) ||
           (has_key(keys.text, BTN_TOUCH) && !has_key(keys.text, BTN_TOOL_FINGER) &&
            !has_key(keys.text, BTN_LEFT));
}

void doctor_check_controllers(struct doctor *doctor)
{
    glob_t devices = doctor_find(doctor, "/sys/class/input/event*/device");
    bool any = false;
    for (size_t i = 0; i < devices.gl_pathc; i++) {
        bool touch = is_touch_screen(devices.gl_pathv[i]);
        if (!touch && !can_steer(devices.gl_pathv[i]))
            continue;
        struct small_file port = read_text_file(devices.gl_pathv[i], "uniq");
        if (strtol(read_text_file(devices.gl_pathv[i], "id/bustype").text, NULL, 16) !=
            BUS_BLUETOOTH)
            port = read_text_file(devices.gl_pathv[i], "phys");
        doctor_ok(doctor, "%s%s%s%s", read_text_file(devices.gl_pathv[i], "name").text,
                  touch ? " (a touch screen)" : "", port.length ? " at " : "", port.text);
        any = true;
    }
    globfree(&devices);
    if (any)
        return;
    doctor_fault(doctor, "no gamepad, encoder or keyboard is plugged in");
    doctor_cure(doctor,
                "plug one in, or try another cable and port. GPIO buttons need their pins in "
                "gpio.txt. 'snake-kiosk inputs' shows what arrives");
    doctor_cure_without_shell(doctor,
                              "plug one in, or try another cable and port. GPIO buttons need their "
                              "pins in gpio.txt");
}

static bool has_open_stream(const struct doctor *doctor)
{
    glob_t streams = doctor_find(doctor, "/proc/asound/card[0-9]*/pcm*p/sub*");
    bool open = false;
    for (size_t i = 0; i < streams.gl_pathc; i++)
        open |= strstr(read_text_file(streams.gl_pathv[i], "status").text, "state:") != NULL;
    globfree(&streams);
    return open;
}

void doctor_check_sound(struct doctor *doctor)
{
    const struct settings *settings = &doctor->records.settings;
    const char *card = settings_text(settings, SETTING_SOUND_CARD);
    glob_t outputs = doctor_find(doctor, "/dev/snd/pcmC*p");
    struct path game;
    if (settings_number(settings, SETTING_VOLUME) == 0 || span_is(span_of(card), "none")) {
        doctor_note(doctor, "it is turned off");
        doctor_cure(
            doctor,
            "for sound, see Volume and Sound card in the service menu, under Screen and sound");
    } else if (outputs.gl_pathc == 0) {
        doctor_fault(doctor, "no card can play");
        doctor_cure(doctor,
                    "plug in a USB card, or on a Pi put dtparam=audio=on in config.txt. For a "
                    "silent cabinet, set card = none under [sound] in the config file");
    } else if (doctor_find_game(doctor, &game) && !has_open_stream(doctor)) {
        doctor_note(doctor, "the game has no card open just now, with card = %s", card);
        doctor_cure(doctor, "if it is awake and silent, try another Sound card in the service "
                            "menu. 'journalctl -u snake-kiosk' says why a card refused");
        doctor_cure_without_shell(doctor,
                                  "if it is silent, try another Sound card under Screen and sound");
    } else {
        doctor_ok(doctor, "a card can play, and the volume is %d%%",
                  settings_number(settings, SETTING_VOLUME));
    }
    globfree(&outputs);
}
