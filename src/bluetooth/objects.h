/* Reads what BlueZ says of its adapters and devices, and tells input devices from the rest. */
#ifndef SNAKE_BLUETOOTH_OBJECTS_H
#define SNAKE_BLUETOOTH_OBJECTS_H

#include <systemd/sd-bus.h>

#include "snake/base/pairing.h"

#define ADAPTER_INTERFACE "org.bluez.Adapter1"
#define DEVICE_INTERFACE "org.bluez.Device1"

struct object_path {
    char text[64]; /* empty for none */
};

struct adapter {
    struct object_path path;
    bool powered, pairable, discovering;
    uint32_t pairable_timeout;
};

struct device {
    struct object_path path;
    struct wireless_pad pad;
    bool trusted;
};

enum { MAX_BONDS = 32 };

/* The paired devices, of any kind. */
struct bonds {
    int count;
    bool overflowed;
    struct object_path paths[MAX_BONDS];
};

/* The first adapter, and its input devices: the paired ones first, and then by address. */
struct objects {
    struct adapter adapter;
    struct bonds bonds;
    int count;
    struct device devices[MAX_WIRELESS_PADS];
};

/* From a reply to GetManagedObjects. Returns a negative errno for a malformed message. */
int objects_read(struct objects *objects, sd_bus_message *reply);
/* Whether a PropertiesChanged signal touches them. Most tell only of a signal's strength. */
bool objects_are_changed_by(sd_bus_message *signal);
bool uuid_is_input(const char *uuid);

#endif
