/* Pairing a pad (pair, trust, connect) and forgetting one. */
#include <string.h>

#include "internal.h"
#include "snake/os/log.h"

static void finish(struct bluez *bluez, enum pairing_progress progress)
{
    bluez->request = sd_bus_slot_unref(bluez->request);
    bluez->status.progress = progress;
    bluez->status.code[0] = '\0';
}

static struct call device_call(const struct bluez *bluez, const char *method)
{
    return (struct call){bluez->chosen.text, DEVICE_INTERFACE, .method = method};
}

static void fail(struct bluez *bluez, const sd_bus_error *error)
{
    /* The bus says NoReply for a peer that has left, and so does sd-bus at our own limit. A look
     * that finds bluetoothd gone corrects this. */
    bool silent = sd_bus_error_has_names(error, SD_BUS_ERROR_NO_REPLY, SD_BUS_ERROR_TIMEOUT,
                                         "org.bluez.Error.AuthenticationTimeout",
                                         "org.bluez.Error.ConnectionAttemptFailed");
    log_error("cannot pair with %s: %s. Put the pad in pairing mode, and try again.",
              bluez->chosen.text, error->message ? error->message : error->name);
    bluez_call(bluez, device_call(bluez, "CancelPairing"), "");
    finish(bluez, silent ? PAIRING_NO_ANSWER : PAIRING_FAILED);
}

static int on_trusted(sd_bus_message *reply, void *context, sd_bus_error *unused)
{
    (void)unused;
    struct bluez *bluez = context;
    if (sd_bus_message_get_error(reply)) {
        fail(bluez, sd_bus_message_get_error(reply));
        return 0;
    }
    log_info("paired with %s", bluez->chosen.text);
    /* The list shows whether this works. If not, the pad connects when it is switched on. */
    bluez_call(bluez, device_call(bluez, "Connect"), "");
    finish(bluez, PAIRING_DONE);
    return 0;
}

/* A trusted pad connects with no agent to ask, and so after a reboot. */
static int on_paired(sd_bus_message *reply, void *context, sd_bus_error *unused)
{
    (void)unused;
    struct bluez *bluez = context;
    const sd_bus_error *error = sd_bus_message_get_error(reply);
    struct call trust = {bluez->chosen.text, DEVICE_INTERFACE, .on_reply = on_trusted,
                         .slot = &bluez->request};
    if (error && !sd_bus_error_has_name(error, "org.bluez.Error.AlreadyExists"))
        fail(bluez, error);
    else if (bluez_set(bluez, trust, "Trusted", "b", true) < 0)
        finish(bluez, PAIRING_INTERRUPTED);
    return 0;
}

static void pair(struct bluez *bluez, const struct device *device)
{
    if (strcmp(bluez->chosen.text, device->path.text) != 0)
        bluez->pins_tried = 0;
    bluez->chosen = device->path;
    struct call call = device_call(bluez, "Pair");
    call.on_reply = on_paired;
    call.slot = &bluez->request;
    call.limit_ms = bluez->options.pairing_limit_ms;
    bluez->status.progress = bluez_call(bluez, call, "") < 0 ? PAIRING_INTERRUPTED : PAIRING_BUSY;
}

static int on_forgotten(sd_bus_message *reply, void *context, sd_bus_error *unused)
{
    (void)unused;
    const sd_bus_error *error = sd_bus_message_get_error(reply);
    if (error)
        log_error("cannot forget the pad: %s. Try again.", error->name);
    finish(context, error ? PAIRING_NOT_FORGOTTEN : PAIRING_FORGOTTEN);
    return 0;
}

static void forget(struct bluez *bluez, const struct device *device)
{
    struct call call = {bluez->objects.adapter.path.text, ADAPTER_INTERFACE, "RemoveDevice",
                        on_forgotten, .slot = &bluez->request};
    bluez->chosen.text[0] = '\0';
    bluez->status.progress =
        bluez_call(bluez, call, "o", device->path.text) < 0 ? PAIRING_NOT_FORGOTTEN : PAIRING_IDLE;
}

void bluez_ask(struct bluez *bluez, const struct pairing_request *request)
{
    if (request->kind == PAD_UNCHANGED || bluez->status.progress == PAIRING_BUSY)
        return;
    for (int i = 0; i < bluez->objects.count; i++) {
        const struct device *device = &bluez->objects.devices[i];
        if (strcmp(device->pad.address.text, request->address.text) == 0)
            (request->kind == PAD_PAIR ? pair : forget)(bluez, device);
    }
}

static bool is_welcome(const struct bluez *bluez, const char *path)
{
    for (int i = 0; i < bluez->welcome.count; i++)
        if (strcmp(bluez->welcome.paths[i].text, path) == 0)
            return true;
    return strcmp(bluez->chosen.text, path) == 0;
}

/* The kernel asks no agent when neither side can show a number, so a device that knows our address
 * can pair uninvited while we are pairable. That is undone here. */
static void remove_uninvited(struct bluez *bluez)
{
    const struct bonds *bonds = &bluez->objects.bonds;
    struct call removal = {bluez->objects.adapter.path.text, ADAPTER_INTERFACE,
                           .method = "RemoveDevice"};
    struct bonds kept = {0};
    for (int i = 0; i < bonds->count; i++) {
        if (is_welcome(bluez, bonds->paths[i].text)) {
            kept.paths[kept.count++] = bonds->paths[i];
        } else {
            log_info("removing %s, which paired without being chosen", bonds->paths[i].text);
            bluez_call(bluez, removal, "o", bonds->paths[i].text);
        }
    }
    bluez->welcome = kept;
}

void pairing_review(struct bluez *bluez)
{
    const struct objects *objects = &bluez->objects;
    if (!bluez->searching || objects->bonds.overflowed || bluez->welcome.overflowed)
        bluez->welcome = objects->bonds;
    else
        remove_uninvited(bluez);
    /* The answer to Pair may come after our limit, or when the page has been left. */
    for (const struct device *device = objects->devices; device < objects->devices + objects->count;
         device++)
        if (device->pad.paired && !device->trusted &&
            strcmp(device->path.text, bluez->chosen.text) == 0)
            bluez_set(bluez, device_call(bluez, NULL), "Trusted", "b", true);
}

void pairing_interrupt(struct bluez *bluez)
{
    enum pairing_progress progress = bluez->status.progress;
    bool cut_short = progress == PAIRING_BUSY || progress == PAIRING_NO_ANSWER;
    finish(bluez,
           cut_short || progress == PAIRING_INTERRUPTED ? PAIRING_INTERRUPTED : PAIRING_IDLE);
    bluez->chosen.text[0] = '\0';
}
