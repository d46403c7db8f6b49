/* Keeps the adapter powered, pairable and searching. Each look reads all of BlueZ's objects and
 * asks for what is missing, so a restart of the bus, of bluetoothd or of the adapter needs no case
 * of its own. A signal only brings the next look forward. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "internal.h"
#include "snake/os/file.h"
#include "snake/os/log.h"

#define OBJECT_MANAGER "org.freedesktop.DBus.ObjectManager"
#define OWNER_CHANGES \
    "type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged',arg0='" BLUEZ_NAME "'"

/* BlueZ ends the search and drops the agent when we leave the bus, even by a crash. Being pairable
 * is not tied to a client, so it runs out unless a look renews it. */
enum { PAIRABLE_SECONDS = 20, SIGNAL_DELAY_MS = 100 };

static void look_within(struct bluez *bluez, int ms)
{
    uint64_t now = 0, due = 0, delay = (uint64_t)ms * 1000;
    sd_event_now(sd_event_source_get_event(bluez->timer), CLOCK_MONOTONIC, &now);
    sd_event_source_get_time(bluez->timer, &due);
    if (sd_event_source_get_enabled(bluez->timer, NULL) <= 0 || due > now + delay)
        sd_event_source_set_time(bluez->timer, now + delay);
    sd_event_source_set_enabled(bluez->timer, SD_EVENT_ONESHOT);
}

static struct call adapter_call(const struct bluez *bluez, const char *method,
                                sd_bus_message_handler_t on_reply)
{
    return (struct call){bluez->objects.adapter.path.text, ADAPTER_INTERFACE, method,
                         .on_reply = on_reply};
}

static void report_trouble(struct bluez *bluez, enum radio_state state, const char *why)
{
    if (state != bluez->status.radio)
        log_error("cannot search for Bluetooth pads: %s. The screen says what to do.", why);
    bluez->status.radio = state;
    bluez->searching = false;
    pairing_interrupt(bluez);
}

static void lose_service(struct bluez *bluez, enum radio_state state, const char *why)
{
    /* Where the kernel knows of no adapter, systemd does not even start bluetoothd. */
    if (state == RADIO_NO_SERVICE && access(bluez->options.adapters, F_OK) < 0)
        state = RADIO_NO_ADAPTER;
    report_trouble(bluez, state, why);
    bluez->status.count = bluez->objects.count = 0;
}

/* BlueZ 5.66 does not tell this from other failures, so the kernel is asked. */
static bool is_blocked(const struct bluez *bluez)
{
    char pattern[PATH_MAX], memory[8];
    struct buffer state = BUFFER_OF(memory);
    glob_t found;
    snprintf(pattern, sizeof pattern, "%s%s/rfkill*/state", bluez->options.adapters,
             strrchr(bluez->objects.adapter.path.text, '/'));
    bool blocked = glob(pattern, 0, NULL, &found) == 0 &&
                   file_read_at(AT_FDCWD, found.gl_pathv[0], &state) == 0 && memory[0] != '1';
    globfree(&found);
    return blocked;
}

/* Whether a step towards searching worked, or had been done already. */
static bool has_worked(struct bluez *bluez, sd_bus_message *reply)
{
    const sd_bus_error *error = sd_bus_message_get_error(reply);
    if (!error || sd_bus_error_has_names(error, "org.bluez.Error.InProgress",
                                         "org.bluez.Error.AlreadyExists"))
        return true;
    if (!sd_bus_error_has_name(error, "org.bluez.Error.Busy"))
        report_trouble(bluez, RADIO_FAILED, error->name);
    return false;
}

static int on_powered(sd_bus_message *reply, void *context, sd_bus_error *unused)
{
    (void)unused;
    has_worked(context, reply);
    return 0;
}

static int on_searching(sd_bus_message *reply, void *context, sd_bus_error *unused)
{
    (void)unused;
    struct bluez *bluez = context;
    bluez->searching = has_worked(bluez, reply);
    if (bluez->searching)
        bluez->status.radio = RADIO_SEARCHING;
    return 0;
}

static int on_agent(sd_bus_message *reply, void *context, sd_bus_error *unused)
{
    (void)unused;
    struct bluez *bluez = context;
    bluez->has_agent = has_worked(bluez, reply);
    if (bluez->has_agent)
        look_within(bluez, 0);
    return 0;
}

/* With NoInputNoOutput the kernel would accept every device without asking the agent. */
static void register_agent(struct bluez *bluez)
{
    struct call call = {"/org/bluez", "org.bluez.AgentManager1", .method = "RegisterAgent"};
    bluez_call(bluez, call, "os", AGENT_PATH, "DisplayYesNo");
    call.method = "RequestDefaultAgent";
    call.on_reply = on_agent;
    bluez_call(bluez, call, "o", AGENT_PATH);
}

static void keep_searching(struct bluez *bluez)
{
    const struct adapter *adapter = &bluez->objects.adapter;
    if (adapter->pairable_timeout != PAIRABLE_SECONDS)
        bluez->usual_timeout = adapter->pairable_timeout;
    bluez_set(bluez, adapter_call(bluez, NULL, NULL), "PairableTimeout", "u", PAIRABLE_SECONDS);
    if (!adapter->pairable)
        bluez_set(bluez, adapter_call(bluez, NULL, NULL), "Pairable", "b", true);
    /* BlueZ suspends the search during a pairing. */
    if (!bluez->searching || (!adapter->discovering && bluez->status.progress != PAIRING_BUSY))
        bluez_call(bluez, adapter_call(bluez, "StartDiscovery", on_searching), "");
}

static void take_next_step(struct bluez *bluez)
{
    const struct adapter *adapter = &bluez->objects.adapter;
    if (!adapter->path.text[0])
        report_trouble(bluez, RADIO_NO_ADAPTER, "there is no adapter");
    else if (!adapter->powered && is_blocked(bluez))
        report_trouble(bluez, RADIO_BLOCKED, "rfkill blocks the radio");
    else if (!adapter->powered)
        bluez_set(bluez, adapter_call(bluez, NULL, on_powered), "Powered", "b", true);
    else if (!bluez->has_agent)
        register_agent(bluez);
    else
        keep_searching(bluez);
}

static int on_objects(sd_bus_message *reply, void *context, sd_bus_error *unused)
{
    (void)unused;
    struct bluez *bluez = context;
    const sd_bus_error *error = sd_bus_message_get_error(reply);
    struct object_path adapter = bluez->objects.adapter.path;
    bluez->look = sd_bus_slot_unref(bluez->look);
    if (bluez->stale)
        look_within(bluez, SIGNAL_DELAY_MS);
    if (error || objects_read(&bluez->objects, reply) < 0) {
        bool denied = sd_bus_error_has_name(error, SD_BUS_ERROR_ACCESS_DENIED);
        lose_service(bluez, denied ? RADIO_DENIED : RADIO_NO_SERVICE,
                     error ? error->name : "BlueZ's answer is malformed");
        return 0;
    }
    if (!bluez_is_sender(bluez, reply)) {
        snprintf(bluez->owner, sizeof bluez->owner, "%s", sd_bus_message_get_sender(reply));
        bluez->has_agent = bluez->searching = false;
    }
    if (strcmp(adapter.text, bluez->objects.adapter.path.text) != 0)
        bluez->searching = false;
    pairing_review(bluez);
    bluez->status.count = bluez->objects.count;
    for (int i = 0; i < bluez->objects.count; i++)
        bluez->status.pads[i] = bluez->objects.devices[i].pad;
    take_next_step(bluez);
    return 0;
}

static int on_signal(sd_bus_message *signal, void *context, sd_bus_error *unused)
{
    (void)unused;
    struct bluez *bluez = context;
    if (!sd_bus_message_is_signal(signal, PROPERTIES_INTERFACE, "PropertiesChanged") ||
        objects_are_changed_by(signal)) {
        bluez->stale = true;
        look_within(bluez, SIGNAL_DELAY_MS);
    }
    return 0;
}

static int on_new_owner(sd_bus_message *signal, void *context, sd_bus_error *unused)
{
    pairing_interrupt(context);
    return on_signal(signal, context, unused);
}

/* Without a flush, which could wait. A message is written as it is sent, if the bus has room. */
static void leave_bus(struct bluez *bluez)
{
    bluez->look = sd_bus_slot_unref(bluez->look);
    bluez->request = sd_bus_slot_unref(bluez->request);
    sd_bus_detach_event(bluez->bus);
    bluez->bus = sd_bus_close_unref(bluez->bus);
    bluez->owner[0] = '\0';
}

static int join_bus(struct bluez *bluez)
{
    int result = sd_bus_open_system(&bluez->bus);
    if (result >= 0)
        result = sd_bus_set_close_on_exit(bluez->bus, false);
    if (result >= 0)
        result = sd_bus_attach_event(bluez->bus, sd_event_source_get_event(bluez->timer),
                                     SD_EVENT_PRIORITY_NORMAL + 1);
    if (result >= 0)
        result = sd_bus_add_object(bluez->bus, NULL, AGENT_PATH, agent_answer, bluez);
    if (result >= 0)
        result = sd_bus_add_match_async(bluez->bus, NULL, OWNER_CHANGES, on_new_owner, NULL, bluez);
    if (result >= 0)
        result = sd_bus_match_signal_async(bluez->bus, NULL, BLUEZ_NAME, NULL, NULL, NULL,
                                           on_signal, NULL, bluez);
    return result;
}

static int on_timer(sd_event_source *source, uint64_t now, void *context)
{
    (void)source, (void)now;
    struct bluez *bluez = context;
    struct call call = {"/", OBJECT_MANAGER, "GetManagedObjects", on_objects, .slot = &bluez->look};
    look_within(bluez, bluez->options.recheck_ms);
    if (bluez->bus && sd_bus_is_open(bluez->bus) <= 0)
        leave_bus(bluez);
    int result = bluez->bus ? 0 : join_bus(bluez);
    if (result >= 0 && !bluez->look) {
        bluez->stale = false;
        result = bluez_call(bluez, call, "");
    }
    if (result < 0) {
        lose_service(bluez, RADIO_NO_SERVICE, "the system bus is out of reach");
        if (bluez->bus)
            leave_bus(bluez);
    }
    return 0;
}

int bluez_open(struct bluez **opened, sd_event *loop, struct bluez_options options)
{
    enum { ACCURACY_US = 10000 };
    struct bluez *bluez = calloc(1, sizeof *bluez);
    if (!bluez)
        return -ENOMEM;
    bluez->options = options;
    int result =
        sd_event_add_time(loop, &bluez->timer, CLOCK_MONOTONIC, 0, ACCURACY_US, on_timer, bluez);
    if (result < 0) {
        free(bluez);
        return result;
    }
    *opened = bluez;
    return 0;
}

void bluez_close(struct bluez *bluez)
{
    if (!bluez)
        return;
    if (bluez->has_agent && bluez->objects.adapter.path.text[0]) {
        struct call call = adapter_call(bluez, NULL, NULL);
        bluez_set(bluez, call, "Pairable", "b", false);
        bluez_set(bluez, call, "PairableTimeout", "u", bluez->usual_timeout);
    }
    if (bluez->bus)
        leave_bus(bluez);
    sd_event_source_disable_unref(bluez->timer);
    free(bluez);
}

const struct pairing_status *bluez_status(const struct bluez *bluez)
{
    return &bluez->status;
}
