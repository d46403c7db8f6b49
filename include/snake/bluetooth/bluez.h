/* Finds, pairs and forgets input devices through BlueZ. The machine searches and is pairable from
 * bluez_open() to bluez_close(), and is on the system bus for no longer. Nothing here waits. */
#ifndef SNAKE_BLUETOOTH_BLUEZ_H
#define SNAKE_BLUETOOTH_BLUEZ_H

#include <systemd/sd-event.h>

#include "snake/base/pairing.h"

struct bluez_options {
    const char *adapters; /* the kernel's folder of them; must last */
    int pairing_limit_ms; /* after which a pad has not answered */
    int recheck_ms;       /* between two looks at BlueZ when it has signalled nothing */
};

#define BLUEZ_DEFAULTS ((struct bluez_options){"/sys/class/bluetooth", 45000, 3000})

struct bluez;

/* Fails only for want of memory. Other trouble shows in the status, and is tried again. */
int bluez_open(struct bluez **opened, sd_event *loop, struct bluez_options options);
/* Takes NULL. A pairing that is under way is given up. */
void bluez_close(struct bluez *bluez);
const struct pairing_status *bluez_status(const struct bluez *bluez);
/* Ignored during a pairing, and for a pad that the status does not list. */
void bluez_ask(struct bluez *bluez, const struct pairing_request *request);

#endif
