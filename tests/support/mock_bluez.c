#include "mock_bluez.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define ADAPTER "/org/bluez/hci0"
#define MUST(condition) must(condition, #condition)

static void must(bool holds, const char *condition)
{
    if (!holds) {
        fprintf(stderr, "the mock of BlueZ needs %s\n", condition);
        abort();
    }
}

pid_t mock_bus_start(const char *folder, bool admits_calls)
{
    char config[256], address[256];
    int ready[2];
    snprintf(config, sizeof config, "%s/bus.conf", folder);
    snprintf(address, sizeof address, "unix:path=%s/bus", folder);
    FILE *file = fopen(config, "w");
    MUST(file && pipe(ready) == 0);
    fprintf(file,
            "<busconfig><listen>%s</listen><policy context='default'><allow own='*'/>"
            "<allow send_destination='*'/><allow receive_sender='*'/>%s</policy></busconfig>",
            address, admits_calls ? "" : "<deny send_destination='org.bluez'/>");
    fclose(file);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", address, true);
    pid_t bus = fork();
    if (bus == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(ready[1], STDOUT_FILENO);
        execlp("dbus-daemon", "dbus-daemon", "--nosyslog", "--print-address", "--config-file",
               config, NULL);
        perror("dbus-daemon");
        _exit(EXIT_FAILURE);
    }
    close(ready[1]);
    MUST(bus > 0 && read(ready[0], address, sizeof address) > 0);
    close(ready[0]);
    unlink(config);
    return bus;
}

void mock_bus_stop(pid_t bus)
{
    kill(bus, SIGTERM);
    waitpid(bus, NULL, 0);
}

static int list_objects(struct mock_bluez *mock, sd_bus_message *call)
{
    sd_bus_message *reply;
    mock->looks++;
    MUST(sd_bus_message_new_method_return(call, &reply) >= 0);
    sd_bus_message_open_container(reply, 'a', "{oa{sa{sv}}}");
    for (const struct mock_device *device = mock->devices; device < mock->devices + mock->count;
         device++)
        if (mock->has_adapter && !device->removed)
            sd_bus_message_append(
                reply, "{oa{sa{sv}}}", device->path, 2, "org.bluez.Input1", 0, "org.bluez.Device1",
                9, "Address", "s", device->address, "Alias", "s", device->name, "RSSI", "n", -60,
                "Class", "u", device->class, "Appearance", "q", device->appearance, "UUIDs", "as",
                2, "00001200-0000-1000-8000-00805f9b34fb", device->uuid, "Paired", "b",
                device->paired, "Connected", "b", device->connected, "Adapter", "o", ADAPTER);
    if (mock->has_adapter)
        sd_bus_message_append(reply, "{oa{sa{sv}}}", ADAPTER, 1, "org.bluez.Adapter1", 4, "Powered",
                              "b", mock->powered, "Pairable", "b", mock->pairable, "Discovering",
                              "b", mock->discovering, "PairableTimeout", "u",
                              mock->pairable_timeout);
    MUST(sd_bus_message_close_container(reply) >= 0 && sd_bus_message_send(reply) >= 0);
    sd_bus_message_unref(reply);
    return 1;
}

static struct mock_device *device_at(struct mock_bluez *mock, const char *path)
{
    int i = 0;
    while (i < mock->count && strcmp(mock->devices[i].path, path) != 0)
        i++;
    MUST(i < mock->count);
    return &mock->devices[i];
}

static void signal_change(struct mock_bluez *mock, const char *path, const char *interface,
                          const char *name)
{
    sd_bus_emit_signal(mock->bus, path, "org.freedesktop.DBus.Properties", "PropertiesChanged",
                       "sa{sv}as", interface, 1, name, "b", true, 0);
}

void mock_bluez_signal(struct mock_bluez *mock, const struct mock_device *device, const char *name)
{
    signal_change(mock, device->path, "org.bluez.Device1", name);
}

static void set_property(struct mock_bluez *mock, sd_bus_message *call)
{
    const char *interface, *name;
    uint32_t value;
    MUST(sd_bus_message_read(call, "ss", &interface, &name) > 0);
    bool timeout = strcmp(name, "PairableTimeout") == 0;
    MUST(sd_bus_message_read(call, "v", timeout ? "u" : "b", &value) > 0);
    if (timeout)
        mock->pairable_timeout = value;
    else if (strcmp(name, "Powered") == 0)
        mock->powered = value;
    else if (strcmp(name, "Pairable") == 0)
        mock->pairable = value;
    else if (strcmp(name, "Trusted") == 0)
        device_at(mock, sd_bus_message_get_path(call))->trusted = value;
    else
        MUST(!"a property that it knows");
}

static int on_call(sd_bus_message *call, void *context, sd_bus_error *error)
{
    struct mock_bluez *mock = context;
    const char *method = sd_bus_message_get_member(call), *path = sd_bus_message_get_path(call);
    if (mock->failing_method && strcmp(method, mock->failing_method) == 0)
        return mock->failure ? sd_bus_error_set(error, mock->failure, "as the test asked") : 1;
    if (strcmp(method, "GetManagedObjects") == 0)
        return list_objects(mock, call);
    if (strcmp(method, "Set") == 0) {
        set_property(mock, call);
    } else if (strcmp(method, "RegisterAgent") == 0 && sd_bus_message_read(call, "o", &path) > 0) {
        snprintf(mock->agent, sizeof mock->agent, "%s", sd_bus_message_get_sender(call));
        snprintf(mock->agent_path, sizeof mock->agent_path, "%s", path);
    } else if (strcmp(method, "StartDiscovery") == 0) {
        mock->discovering = true;
    } else if (strcmp(method, "Pair") == 0) {
        device_at(mock, path)->paired = true;
    } else if (strcmp(method, "Connect") == 0) {
        device_at(mock, path)->connected = true;
    } else if (strcmp(method, "CancelPairing") == 0) {
        mock->cancels++;
    } else if (strcmp(method, "RemoveDevice") == 0 && sd_bus_message_read(call, "o", &path) > 0) {
        MUST(strcmp(sd_bus_message_get_path(call), ADAPTER) == 0);
        device_at(mock, path)->removed = true;
    } else if (strcmp(method, "RequestDefaultAgent") != 0) {
        return 0;
    }
    sd_bus_reply_method_return(call, "");
    return 1;
}

/* The search and the agent belong to their client, and end when it leaves the bus. */
static int on_owner_change(sd_bus_message *signal, void *context, sd_bus_error *error)
{
    (void)error;
    struct mock_bluez *mock = context;
    const char *name, *before, *after;
    if (sd_bus_message_read(signal, "sss", &name, &before, &after) > 0 && !after[0] &&
        strcmp(name, mock->agent) == 0) {
        mock->agent[0] = '\0';
        mock->discovering = false;
    }
    return 0;
}

void mock_bluez_start(struct mock_bluez *mock, sd_event *loop)
{
    MUST(sd_bus_open_system(&mock->bus) >= 0);
    MUST(sd_bus_add_fallback(mock->bus, NULL, "/", on_call, mock) >= 0);
    MUST(sd_bus_match_signal(mock->bus, NULL, NULL, NULL, NULL, "NameOwnerChanged", on_owner_change,
                             mock) >= 0);
    MUST(sd_bus_request_name(mock->bus, "org.bluez", SD_BUS_NAME_QUEUE) >= 0);
    MUST(sd_bus_attach_event(mock->bus, loop, 0) >= 0);
}

void mock_bluez_stop(struct mock_bluez *mock)
{
    mock->bus = sd_bus_close_unref(mock->bus);
    mock->agent[0] = '\0';
    mock->powered = mock->pairable = mock->discovering = false;
}

struct mock_device *mock_bluez_add(struct mock_bluez *mock, struct mock_device device)
{
    snprintf(device.address, sizeof device.address, "00:AA:00:00:00:%02X", mock->count & 0xff);
    snprintf(device.path, sizeof device.path, ADAPTER "/dev_00_AA_00_00_00_%02X", mock->count);
    device.uuid = device.uuid ? device.uuid : "";
    mock->devices[mock->count] = device;
    return &mock->devices[mock->count++];
}

static int on_answer(sd_bus_message *reply, void *context, sd_bus_error *unused)
{
    (void)unused;
    struct mock_bluez *mock = context;
    const char *answer = "yes";
    if (sd_bus_message_get_error(reply))
        answer = sd_bus_message_get_error(reply)->name;
    else if (sd_bus_message_has_signature(reply, "s"))
        sd_bus_message_read(reply, "s", &answer);
    snprintf(mock->answer, sizeof mock->answer, "%s", answer);
    return 0;
}

void mock_bluez_ask(struct mock_bluez *mock, sd_bus *from, const char *method, const char *types,
                    ...)
{
    va_list arguments;
    va_start(arguments, types);
    mock->answer[0] = '\0';
    MUST(sd_bus_call_method_asyncv(from, NULL, mock->agent, mock->agent_path, "org.bluez.Agent1",
                                   method, on_answer, mock, types, arguments) >= 0);
    va_end(arguments);
}
