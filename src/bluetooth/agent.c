/* The agent, which BlueZ asks before a device pairs or uses a service. It lets only the pad that
 * the owner chose pair, and only input devices use only the input service. */
#include <stdio.h>
#include <string.h>

#include "internal.h"

static bool is_paired_pad(const struct bluez *bluez, const char *path)
{
    for (int i = 0; i < bluez->objects.count; i++)
        if (strcmp(bluez->objects.devices[i].path.text, path) == 0)
            return bluez->objects.devices[i].pad.paired;
    return false;
}

static bool is_being_paired(const struct bluez *bluez, const char *path)
{
    return bluez->status.progress == PAIRING_BUSY && strcmp(bluez->chosen.text, path) == 0;
}

static int reject(sd_bus_message *message)
{
    return sd_bus_reply_method_errorf(message, "org.bluez.Error.Rejected", "Not a chosen pad");
}

static int authorize_service(const struct bluez *bluez, sd_bus_message *message, const char *path)
{
    const char *uuid;
    bool allowed = sd_bus_message_read(message, "s", &uuid) > 0 && uuid_is_input(uuid) &&
                   (is_being_paired(bluez, path) || is_paired_pad(bluez, path));
    return allowed ? sd_bus_reply_method_return(message, "") : reject(message);
}

static int help_to_pair(struct bluez *bluez, sd_bus_message *message, const char *method)
{
    /* A pad from before Bluetooth 2.1 has a fixed PIN. Each attempt tries the next. */
    static const char *const PINS[] = {"0000", "1234"};
    char *code = bluez->status.code;
    const char *pin;
    uint32_t passkey;
    if (strcmp(method, "RequestPinCode") == 0)
        return sd_bus_reply_method_return(message, "s", PINS[bluez->pins_tried++ % COUNT_OF(PINS)]);
    if (strcmp(method, "DisplayPinCode") == 0 && sd_bus_message_read(message, "s", &pin) > 0)
        snprintf(code, sizeof bluez->status.code, "%s", pin);
    else if (strcmp(method, "DisplayPasskey") == 0 &&
             sd_bus_message_read(message, "u", &passkey) > 0)
        snprintf(code, sizeof bluez->status.code, "%06u", passkey);
    else if (strcmp(method, "RequestConfirmation") != 0 &&
             strcmp(method, "RequestAuthorization") != 0)
        return reject(message);
    return sd_bus_reply_method_return(message, "");
}

static int answer(struct bluez *bluez, sd_bus_message *message)
{
    const char *method = sd_bus_message_get_member(message), *path;
    if (!bluez_is_sender(bluez, message))
        return reject(message);
    if (strcmp(method, "Cancel") == 0 || strcmp(method, "Release") == 0) {
        bluez->status.code[0] = '\0';
        return sd_bus_reply_method_return(message, "");
    }
    if (sd_bus_message_read(message, "o", &path) <= 0)
        return reject(message);
    if (strcmp(method, "AuthorizeService") == 0)
        return authorize_service(bluez, message, path);
    return is_being_paired(bluez, path) ? help_to_pair(bluez, message, method) : reject(message);
}

int agent_answer(sd_bus_message *message, void *context, sd_bus_error *error)
{
    (void)error;
    if (!sd_bus_message_is_method_call(message, "org.bluez.Agent1", NULL))
        return 0;
    int result = answer(context, message);
    return result < 0 ? result : 1;
}
