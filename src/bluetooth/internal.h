/* What the Bluetooth adapter's files share. */
#ifndef SNAKE_BLUETOOTH_INTERNAL_H
#define SNAKE_BLUETOOTH_INTERNAL_H

#include "objects.h"
#include "snake/bluetooth/bluez.h"

#define BLUEZ_NAME "org.bluez"
#define PROPERTIES_INTERFACE "org.freedesktop.DBus.Properties"
#define AGENT_PATH "/snake_kiosk/agent"

/* A method of BlueZ, and who hears its answer. */
struct call {
    const char *path, *interface, *method;
    sd_bus_message_handler_t on_reply; /* NULL for nobody; its context is the struct bluez */
    sd_bus_slot **slot;                /* for a call that may be given up; else NULL */
    int limit_ms;                      /* 0 for the usual */
};

struct bluez {
    struct bluez_options options;
    struct pairing_status status;
    sd_event_source *timer; /* for the next look */
    sd_bus *bus;            /* NULL while there is none */
    sd_bus_slot *look;      /* the GetManagedObjects that is under way */
    bool stale;             /* something has changed since that was asked */
    char owner[32];         /* bluetoothd's unique name; empty while it is away */
    struct objects objects;
    bool has_agent, searching;
    uint32_t usual_timeout;    /* the adapter's PairableTimeout, to be put back */
    struct object_path chosen; /* the only device that may pair */
    sd_bus_slot *request;      /* the step of pairing or forgetting that is under way */
    struct bonds welcome;      /* those from before the search, and those that were chosen */
    int pins_tried;
};

/* call.c. The arguments are those of sd_bus_message_append(). */
int bluez_call(struct bluez *bluez, struct call call, const char *types, ...);
/* Sets a boolean ("b") or a number ("u"), on the path and interface of `call`. */
int bluez_set(struct bluez *bluez, struct call call, const char *name, const char *type,
              uint32_t value);
/* Anybody on the bus could call the agent. */
bool bluez_is_sender(const struct bluez *bluez, sd_bus_message *message);

/* pairing.c */
/* After each look: deals with the devices that have become paired, whoever asked for it. */
void pairing_review(struct bluez *bluez);
/* bluetoothd or the adapter has gone. */
void pairing_interrupt(struct bluez *bluez);

/* agent.c: org.bluez.Agent1. `context` is the struct bluez. */
int agent_answer(sd_bus_message *message, void *context, sd_bus_error *error);

#endif
