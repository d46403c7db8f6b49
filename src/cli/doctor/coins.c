/* Whether a coin cabinet's money is safe, and its coin switches are there. */
#include <stdio.h>
#include <string.h>

#include "doctor.h"

/* A port's name is the kernel's, perhaps with a rank after a '#'. Two are our own. */
static bool is_at_port(const char *device, const char *port)
{
    struct span rest = span_of(port), name;
    span_split(&rest, '#', &name);
    return span_is(name, "gpio") || span_is(name, "no port") ||
           span_is(name, read_text_file(device, "phys").text) ||
           span_is(name, read_text_file(device, "uniq").text);
}

static bool is_plugged(const struct doctor *doctor, const struct identity *identity)
{
    glob_t devices = doctor_find(doctor, "/sys/class/input/event*/device");
    bool found = false;
    for (size_t i = 0; i < devices.gl_pathc && !found; i++) {
        const char *device = devices.gl_pathv[i];
        char model[sizeof identity->model];
        snprintf(model, sizeof model, "%.4s:%.4s:%.4s", read_text_file(device, "id/bustype").text,
                 read_text_file(device, "id/vendor").text,
                 read_text_file(device, "id/product").text);
        found = strcmp(model, identity->model) == 0 && is_at_port(device, identity->port);
    }
    globfree(&devices);
    return found;
}

static void check_switch(struct doctor *doctor, int slot)
{
    const struct coin_switch *chosen = &doctor->records.coin_switches.slots[slot];
    if (chosen->control == CONTROL_NONE)
        return;
    if (is_plugged(doctor, &chosen->identity)) {
        doctor_ok(doctor, "switch %d is at %s", slot + 1, chosen->identity.port);
        return;
    }
    doctor_fault(doctor, "switch %d is not plugged in at %s, so its coins give no credit", slot + 1,
                 chosen->identity.port);
    doctor_cure(doctor,
                "plug it into the same port as before, or choose it again under Coins in the "
                "service menu");
}

void doctor_check_coins(struct doctor *doctor)
{
    const struct records *records = &doctor->records;
    if (settings_number(&records->settings, SETTING_COINS) == 0)
        return;
    if (!settings_text(&records->settings, SETTING_CODE)[0]) {
        doctor_note(doctor, "there is no stick code, so whoever has a keyboard can change the "
                            "price and give credits");
        doctor_cure(doctor, "set a stick code under Settings in the service menu");
    }
    if (!coin_switches_are_chosen(&records->coin_switches)) {
        doctor_note(doctor, "no coin switch is chosen, so any pad's Select gives a credit");
        doctor_cure(doctor,
                    "choose Coin switch under Coins in the service menu, and put a coin in");
    }
    for (int slot = 0; slot < COIN_SLOTS; slot++)
        check_switch(doctor, slot);
}
