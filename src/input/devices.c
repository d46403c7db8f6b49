#include "devices.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "snake/base/text.h"
#include "snake/os/log.h"

int devices_open(struct devices *devices)
{
    devices->udev = udev_new();
    if (!devices->udev)
        return -errno;
    devices->monitor = udev_monitor_new_from_netlink(devices->udev, "udev");
    if (!devices->monitor)
        return -errno;
    int result = udev_monitor_filter_add_match_subsystem_devtype(devices->monitor, "input", NULL);
    if (result >= 0)
        result = udev_monitor_enable_receiving(devices->monitor);
    return result < 0 ? result : libinput_reader_open(&devices->reader);
}

static void shut(struct devices *devices, struct node *node)
{
    libinput_reader_remove(node);
    if (node->fd >= 0)
        epoll_ctl(devices->epoll, EPOLL_CTL_DEL, node->fd, NULL);
    node_close(node);
}

void devices_close(struct devices *devices)
{
    while (devices->nodes) {
        struct node *node = devices->nodes;
        devices->nodes = node->next;
        shut(devices, node);
        free(node);
    }
    libinput_reader_close(&devices->reader);
    database_close(&devices->database);
    udev_monitor_unref(devices->monitor);
    udev_unref(devices->udev);
}

void devices_remove(struct devices *devices, struct node *node)
{
    struct node **link = &devices->nodes;
    while (*link != node)
        link = &(*link)->next;
    *link = node->next;
    shut(devices, node);
    if (node->controller >= 0) {
        mapper_release(&node->mapper);
        gestures_release(&node->gestures);
        controller_list_leave(&devices->controller_list, node->controller, &devices->callbacks);
    }
    free(node);
}

/* Logs a failure once, however often udev makes us try. */
static void fail(struct node *node, int error)
{
    bool forbidden = error == -EACCES || error == -EPERM;
    bool unplugged = error == -ENODEV || error == -ENXIO;
    if (error != node->error && !unplugged)
        log_error("cannot open %s (%s): %s. %s", node->path, node->capabilities.name,
                  strerror(-error),
                  forbidden ? "Add this user to the group 'input' and log in again."
                            : "Unplug it and plug it in again.");
    node->error = error;
    node->routing =
        (struct routing){ROUTE_IGNORED, forbidden ? "cannot be opened: it needs the group 'input'"
                                                  : "cannot be opened"};
}

static int watch(struct devices *devices, struct node *node, struct udev_device *device)
{
    /* libinput would sleep for seconds over a node that udev has not seen, and then refuse it. */
    if (node->routing.route == ROUTE_LIBINPUT &&
        !(udev_device_get_is_initialized(device) && libinput_reader_add(&devices->reader, node)))
        node->routing = route_without_libinput(&node->capabilities);
    if (node->routing.route == ROUTE_IGNORED)
        return 0;
    /* Asking for nothing still reports a hang-up. */
    struct epoll_event event = {.events = node->libinput_device ? 0 : EPOLLIN, .data.ptr = node};
    return epoll_ctl(devices->epoll, EPOLL_CTL_ADD, node->fd, &event) < 0 ? -errno : 0;
}

static void register_node(struct devices *devices, struct node *node, struct udev_device *device)
{
    int outdated = controller_list_outdated_by(&devices->controller_list, &node->capabilities);
    for (struct node *other = devices->nodes; other && outdated >= 0; other = other->next)
        if (other->controller == outdated)
            mapper_release(&other->mapper);

    struct profile profile = profile_of(&node->capabilities, &devices->database);
    /* Before anybody hears of it: asking which keys are down drops those that are unread. */
    if (devices->grab)
        node_grab(node, true);
    struct port port = port_find(device, &node->capabilities);
    node->controller = controller_list_join(&devices->controller_list, &node->capabilities, &port,
                                            profile.source, &devices->callbacks);
    if (node->controller < 0) {
        log_error(
            "cannot use %s (%s): %d controllers are in use. Unplug one, then plug this in again.",
            node->path, node->capabilities.name, MAX_CONTROLLERS);
        node->routing = (struct routing){ROUTE_IGNORED, "too many controllers"};
        return;
    }
    mapper_init(&node->mapper, &node->capabilities, &profile, node->controller, devices->options,
                &devices->callbacks);
    gestures_init(&node->gestures, node->controller, devices->touch_area, &devices->callbacks);
}

static void try_node(struct devices *devices, struct node *node, struct udev_device *device)
{
    int result = node_open(node);
    if (result >= 0)
        node->routing = route_choose(&node->capabilities);
    if (result >= 0 && node->routing.route != ROUTE_IGNORED) {
        result = watch(devices, node, device);
        if (result >= 0 && node->routing.route != ROUTE_IGNORED)
            register_node(devices, node, device);
    }
    if (result < 0)
        fail(node, result);
    else
        node->error = 0;
    if (node->controller < 0)
        shut(devices, node);
}

/* The link that points to the node, or else the list's end. */
static struct node **find_node(struct devices *devices, struct udev_device *device)
{
    struct node **link = &devices->nodes;
    while (*link && strcmp((*link)->syspath, udev_device_get_syspath(device)) != 0)
        link = &(*link)->next;
    return link;
}

static struct node *node_new(struct udev_device *device)
{
    struct node *node = calloc(1, sizeof *node);
    if (!node)
        return NULL;
    node->fd = node->controller = -1;
    snprintf(node->syspath, sizeof node->syspath, "%s", udev_device_get_syspath(device));
    snprintf(node->path, sizeof node->path, "%s", udev_device_get_devnode(device));
    /* sysfs names even a node that we may not open. */
    struct udev_device *input = udev_device_get_parent(device);
    const char *name = input ? udev_device_get_sysattr_value(input, "name") : NULL;
    span_copy(span_trim(span_of(name ? name : "")), node->capabilities.name,
              sizeof node->capabilities.name);
    return node;
}

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static void consider(struct devices *devices, struct udev_device *device)
{
    /* An event for a node that has gone may name a path that is another's by now. */
    if (strncmp(udev_device_get_sysname(device), "event", strlen("event")) != 0 ||
        !udev_device_get_devnode(device) || !exists(udev_device_get_syspath(device)))
        return;
    /* Until udev has set its permissions; the monitor will tell. */
    if (!udev_device_get_is_initialized(device) && exists("/run/udev/control"))
        return;
    struct node **link = find_node(devices, device);
    if (*link && !(*link)->error)
        return;
    if (!*link)
        *link = node_new(device);
    if (*link)
        try_node(devices, *link, device);
    else
        log_error("cannot use %s: out of memory.", udev_device_get_devnode(device));
}

int devices_scan(struct devices *devices)
{
    for (struct node *node = devices->nodes, *next; node; node = next) {
        next = node->next;
        if (!exists(node->syspath))
            devices_remove(devices, node);
    }
    struct udev_enumerate *all = udev_enumerate_new(devices->udev);
    if (!all)
        return -errno;
    udev_enumerate_add_match_subsystem(all, "input");
    int result = udev_enumerate_scan_devices(all);
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(all); entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(devices->udev, udev_list_entry_get_name(entry));
        if (device)
            consider(devices, device);
        udev_device_unref(device);
    }
    udev_enumerate_unref(all);
    return min_int(result, 0);
}

void devices_load_database(struct devices *devices, const char *path)
{
    database_load(&devices->database, path);
    for (struct node *node = devices->nodes; node; node = node->next) {
        if (node->controller < 0)
            continue;
        struct profile profile = profile_of(&node->capabilities, &devices->database);
        if (memcmp(profile.bindings, node->mapper.profile.bindings, sizeof profile.bindings) == 0) {
            node->mapper.profile = profile;
            continue;
        }
        mapper_release(&node->mapper);
        mapper_init(&node->mapper, &node->capabilities, &profile, node->controller,
                    devices->options, &devices->callbacks);
    }
}

void devices_follow(struct devices *devices)
{
    struct udev_device *device;
    while ((device = udev_monitor_receive_device(devices->monitor))) {
        const char *action = udev_device_get_action(device);
        struct node *node = *find_node(devices, device);
        if (!action || strcmp(action, "remove") != 0)
            consider(devices, device);
        else if (node)
            devices_remove(devices, node);
        udev_device_unref(device);
    }
    /* The socket overflowed, and events were lost. */
    if (errno == ENOBUFS)
        devices_scan(devices);
}
