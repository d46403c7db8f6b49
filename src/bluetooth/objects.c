#include "objects.h"

#include <string.h>
#include <strings.h>

#include "snake/base/text.h"

/* From the Bluetooth Assigned Numbers. */
enum { MAJOR_CLASS_PERIPHERAL = 5, APPEARANCE_CATEGORY_HID = 15 };
#define UUID_HID "00001124-0000-1000-8000-00805f9b34fb"
#define UUID_HID_OVER_GATT "00001812-0000-1000-8000-00805f9b34fb"

/* Those of an adapter and of a device. The strings are the message's. */
struct properties {
    const char *address, *alias, *adapter;
    int powered, pairable, discovering, paired, trusted, connected;
    uint32_t pairable_timeout, class;
    uint16_t appearance;
    bool has_input_uuid;
    int known; /* how many of these the message had */
};

bool uuid_is_input(const char *uuid)
{
    return strcasecmp(uuid, UUID_HID) == 0 || strcasecmp(uuid, UUID_HID_OVER_GATT) == 0;
}

static bool is_input(const struct properties *device)
{
    return (device->class >> 8 & 0x1f) == MAJOR_CLASS_PERIPHERAL ||
           device->appearance >> 6 == APPEARANCE_CATEGORY_HID || device->has_input_uuid;
}

static int read_uuids(sd_bus_message *message, struct properties *into)
{
    const char *uuid;
    int result = sd_bus_message_enter_container(message, 'v', "as");
    if (result >= 0)
        result = sd_bus_message_enter_container(message, 'a', "s");
    while (result >= 0 && (result = sd_bus_message_read(message, "s", &uuid)) > 0)
        into->has_input_uuid |= uuid_is_input(uuid);
    if (result >= 0)
        result = sd_bus_message_exit_container(message);
    into->known++;
    return result < 0 ? result : sd_bus_message_exit_container(message);
}

static int read_value(sd_bus_message *message, const char *name, struct properties *into)
{
    const struct {
        const char *name, *type;
        void *value;
    } fields[] = {
        {"Address", "s", &into->address},     {"Alias", "s", &into->alias},
        {"Adapter", "o", &into->adapter},     {"Powered", "b", &into->powered},
        {"Pairable", "b", &into->pairable},   {"Discovering", "b", &into->discovering},
        {"Paired", "b", &into->paired},       {"Trusted", "b", &into->trusted},
        {"Connected", "b", &into->connected}, {"PairableTimeout", "u", &into->pairable_timeout},
        {"Class", "u", &into->class},         {"Appearance", "q", &into->appearance},
    };
    if (strcmp(name, "UUIDs") == 0)
        return read_uuids(message, into);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        if (strcmp(name, fields[i].name) == 0) {
            into->known++;
            return sd_bus_message_read(message, "v", fields[i].type, fields[i].value);
        }
    }
    return sd_bus_message_skip(message, "v");
}

/* Steps through a dictionary that has been entered, and leaves it at its end. `*key` is NULL at
 * first. Returns 1 when the next entry's value is ready to be read. */
static int next_entry(sd_bus_message *message, const char *types, const char **key)
{
    int result = *key ? sd_bus_message_exit_container(message) : 0;
    if (result >= 0)
        result = sd_bus_message_enter_container(message, 'e', types);
    if (result > 0)
        return sd_bus_message_read_basic(message, types[0], (void *)key);
    return result < 0 ? result : min_int(sd_bus_message_exit_container(message), 0);
}

static int read_properties(sd_bus_message *message, struct properties *into)
{
    const char *name = NULL;
    *into = (struct properties){.address = "", .alias = "", .adapter = ""};
    int result = sd_bus_message_enter_container(message, 'a', "{sv}");
    while (result >= 0 && (result = next_entry(message, "sv", &name)) > 0)
        result = read_value(message, name, into);
    return result;
}

static void add_adapter(struct objects *objects, const char *path, const struct properties *found)
{
    struct adapter *adapter = &objects->adapter;
    if (adapter->path.text[0] && strverscmp(adapter->path.text, path) < 0)
        return;
    *adapter = (struct adapter){.powered = found->powered,
                                .pairable = found->pairable,
                                .discovering = found->discovering,
                                .pairable_timeout = found->pairable_timeout};
    span_copy(span_of(path), adapter->path.text, sizeof adapter->path.text);
}

static bool comes_before(const struct wireless_pad *one, const struct wireless_pad *other)
{
    return one->paired != other->paired ? one->paired
                                        : strcmp(one->address.text, other->address.text) < 0;
}

static void add_bond(struct bonds *bonds, const char *path)
{
    if (bonds->count == MAX_BONDS)
        bonds->overflowed = true;
    else
        span_copy(span_of(path), bonds->paths[bonds->count++].text, sizeof bonds->paths[0].text);
}

/* A full list drops its last, so a paired pad can always be forgotten. */
static void add_device(struct objects *objects, const char *path, const struct properties *found)
{
    if (strcmp(found->adapter, objects->adapter.path.text) != 0)
        return;
    if (found->paired)
        add_bond(&objects->bonds, path);
    if (!is_input(found))
        return;
    struct device device = {.pad = {.paired = found->paired, .connected = found->connected},
                            .trusted = found->trusted};
    struct span name = span_trim(span_of(found->alias));
    span_copy(span_of(path), device.path.text, sizeof device.path.text);
    span_copy(span_of(found->address), device.pad.address.text, sizeof device.pad.address.text);
    span_copy(name.length ? name : span_of(found->address), device.pad.name, WIRELESS_NAME_SIZE);
    int place = objects->count;
    for (; place > 0 && comes_before(&device.pad, &objects->devices[place - 1].pad); place--)
        if (place < MAX_WIRELESS_PADS)
            objects->devices[place] = objects->devices[place - 1];
    if (place < MAX_WIRELESS_PADS)
        objects->devices[place] = device;
    objects->count = min_int(objects->count + 1, MAX_WIRELESS_PADS);
}

typedef void add_function(struct objects *, const char *path, const struct properties *);

static int read_all(struct objects *objects, sd_bus_message *reply, const char *wanted,
                    add_function *add)
{
    const char *path = NULL;
    int result = sd_bus_message_rewind(reply, true);
    if (result >= 0)
        result = sd_bus_message_enter_container(reply, 'a', "{oa{sa{sv}}}");
    while (result >= 0 && (result = next_entry(reply, "oa{sa{sv}}", &path)) > 0) {
        const char *interface = NULL;
        result = sd_bus_message_enter_container(reply, 'a', "{sa{sv}}");
        while (result >= 0 && (result = next_entry(reply, "sa{sv}", &interface)) > 0) {
            struct properties found;
            if (strcmp(interface, wanted) != 0)
                result = sd_bus_message_skip(reply, "a{sv}");
            else if ((result = read_properties(reply, &found)) >= 0)
                add(objects, path, &found);
        }
    }
    return result;
}

int objects_read(struct objects *objects, sd_bus_message *reply)
{
    *objects = (struct objects){0};
    int result = read_all(objects, reply, ADAPTER_INTERFACE, add_adapter);
    return result < 0 ? result : read_all(objects, reply, DEVICE_INTERFACE, add_device);
}

bool objects_are_changed_by(sd_bus_message *signal)
{
    const char *interface;
    struct properties found;
    /* A new time-out is only the echo of our own renewal. */
    return sd_bus_message_read(signal, "s", &interface) > 0 &&
           (strcmp(interface, ADAPTER_INTERFACE) == 0 ||
            strcmp(interface, DEVICE_INTERFACE) == 0) &&
           read_properties(signal, &found) >= 0 && found.known > (found.pairable_timeout != 0);
}
