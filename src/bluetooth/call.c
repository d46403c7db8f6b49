/* Calls to BlueZ, none of which waits for its answer. */
#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "internal.h"

enum { USUAL_LIMIT_MS = 10000 };

static int send_call(struct bluez *bluez, struct call call, sd_bus_message *message)
{
    uint64_t limit = (uint64_t)(call.limit_ms ? call.limit_ms : USUAL_LIMIT_MS) * 1000;
    /* Without an adapter bluetoothd does not start, and the bus would wait 25 s for it. */
    int result = sd_bus_message_set_auto_start(message, false);
    if (call.slot)
        *call.slot = sd_bus_slot_unref(*call.slot);
    return result < 0
               ? result
               : sd_bus_call_async(bluez->bus, call.slot, message, call.on_reply, bluez, limit);
}

int bluez_call(struct bluez *bluez, struct call call, const char *types, ...)
{
    sd_bus_message *message = NULL;
    if (!bluez->bus)
        return -ENOTCONN;
    int result = sd_bus_message_new_method_call(bluez->bus, &message, BLUEZ_NAME, call.path,
                                                call.interface, call.method);
    if (result >= 0) {
        va_list arguments;
        va_start(arguments, types);
        result = sd_bus_message_appendv(message, types, arguments);
        va_end(arguments);
    }
    if (result >= 0)
        result = send_call(bluez, call, message);
    sd_bus_message_unref(message);
    return result;
}

int bluez_set(struct bluez *bluez, struct call call, const char *name, const char *type,
              uint32_t value)
{
    const char *interface = call.interface;
    call.interface = PROPERTIES_INTERFACE;
    call.method = "Set";
    return bluez_call(bluez, call, "ssv", interface, name, type, value);
}

bool bluez_is_sender(const struct bluez *bluez, sd_bus_message *message)
{
    const char *sender = sd_bus_message_get_sender(message);
    return sender && strcmp(sender, bluez->owner) == 0;
}
