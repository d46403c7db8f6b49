/* As much of bluetoothd as pairing needs, on a bus of its own and on the test's event loop. */
#ifndef SNAKE_TESTS_SUPPORT_MOCK_BLUEZ_H
#define SNAKE_TESTS_SUPPORT_MOCK_BLUEZ_H

#include <stdbool.h>
#include <systemd/sd-bus.h>

struct mock_device {
    char path[48], address[18];
    const char *name, *uuid;
    uint32_t class;
    uint16_t appearance;
    bool paired, trusted, connected, removed;
};

struct mock_bluez {
    sd_bus *bus;
    bool has_adapter, powered, pairable, discovering;
    uint32_t pairable_timeout;
    char agent[32], agent_path[64];       /* empty while there is none */
    const char *failing_method, *failure; /* with no failure, the method never answers */
    int looks, cancels;                   /* calls of GetManagedObjects and CancelPairing */
    char answer[64];                      /* the agent's last: an error's name, a PIN or "yes" */
    int count;
    struct mock_device devices[40];
};

/* Starts a dbus-daemon with its socket in `folder`, and makes it this process's system bus. */
pid_t mock_bus_start(const char *folder, bool admits_calls);
void mock_bus_stop(pid_t bus);

void mock_bluez_start(struct mock_bluez *mock, sd_event *loop);
/* The devices stay, as they do on bluetoothd's disk. */
void mock_bluez_stop(struct mock_bluez *mock);
struct mock_device *mock_bluez_add(struct mock_bluez *mock, struct mock_device device);
/* Signals that a boolean of the device has become true. */
void mock_bluez_signal(struct mock_bluez *mock, const struct mock_device *device, const char *name);
/* Calls the agent from the connection `from`. Its reply will be in `answer`. */
void mock_bluez_ask(struct mock_bluez *mock, sd_bus *from, const char *method, const char *types,
                    ...);

#endif
