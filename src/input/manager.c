#include "snake/input/manager.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "devices.h"
#include "snake/os/clock.h"

enum { MAX_READY = 64 };

struct input_manager {
    struct devices devices;
    int timer;
    int64_t armed_for;
    bool wants_grab, active;
};

static int watch(struct input_manager *manager, int fd, void *source)
{
    struct epoll_event event = {.events = EPOLLIN, .data.ptr = source};
    return epoll_ctl(manager->devices.epoll, EPOLL_CTL_ADD, fd, &event) < 0 ? -errno : 0;
}

/* The monitor listens before the scan, so that no device can slip in between. */
static int start(struct input_manager *manager)
{
    struct devices *devices = &manager->devices;
    devices->epoll = epoll_create1(EPOLL_CLOEXEC);
    manager->timer = timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC);
    if (devices->epoll < 0 || manager->timer < 0)
        return -errno;
    int result = devices_open(devices);
    if (result >= 0)
        result = watch(manager, manager->timer, &manager->timer);
    if (result >= 0)
        result = watch(manager, udev_monitor_get_fd(devices->monitor), devices->monitor);
    if (result >= 0)
        result = watch(manager, libinput_get_fd(devices->reader.libinput), &devices->reader);
    return result < 0 ? result : devices_scan(devices);
}

int input_manager_open(struct input_manager **manager, const struct input_callbacks *callbacks,
                       struct input_options options, bool grab)
{
    *manager = malloc(sizeof **manager);
    if (!*manager)
        return -ENOMEM;
    **manager = (struct input_manager){
        .devices = {.callbacks = *callbacks, .options = options, .grab = grab},
        .armed_for = NEVER,
        .wants_grab = grab,
        .active = true,
    };
    int result = start(*manager);
    if (result < 0) {
        input_manager_close(*manager);
        *manager = NULL;
    }
    return result;
}

void input_manager_close(struct input_manager *manager)
{
    if (!manager)
        return;
    devices_close(&manager->devices);
    if (manager->timer >= 0)
        close(manager->timer);
    if (manager->devices.epoll >= 0)
        close(manager->devices.epoll);
    free(manager);
}

int input_manager_fd(const struct input_manager *manager)
{
    return manager->devices.epoll;
}

/* The timer is never read: setting it clears it, and a deadline that was met always changes. */
static void meet_deadlines(struct input_manager *manager, int64_t now)
{
    int64_t next = NEVER;
    for (struct node *node = manager->devices.nodes; node; node = node->next) {
        if (node->controller >= 0) {
            mapper_advance(&node->mapper, now);
            gestures_advance(&node->gestures, now);
            next = earlier(next, mapper_deadline(&node->mapper));
            next = earlier(next, gestures_deadline(&node->gestures));
        }
    }
    if (next == manager->armed_for)
        return;
    struct itimerspec setting = {0};
    if (next != NEVER) {
        setting.it_value.tv_sec = (time_t)(next / 1000);
        setting.it_value.tv_nsec = (long)(next % 1000) * 1000000;
    }
    timerfd_settime(manager->timer, TFD_TIMER_ABSTIME, &setting, NULL);
    manager->armed_for = next;
}

static void serve_node(struct input_manager *manager, struct node *node, uint32_t events)
{
    /* A dead descriptor stays ready for ever, so it cannot wait for udev's word. */
    if (events & (EPOLLHUP | EPOLLERR) || !node_read(node, manager->active))
        devices_remove(&manager->devices, node);
}

void input_manager_dispatch(struct input_manager *manager)
{
    struct devices *devices = &manager->devices;
    /* Taken first, so that no deadline is met ahead of an earlier event that is still unread. */
    int64_t now = clock_milliseconds();
    struct epoll_event ready[MAX_READY];
    int count = epoll_wait(devices->epoll, ready, MAX_READY, 0);
    bool udev_event = false, keys = false;
    for (int i = 0; i < count; i++) {
        void *source = ready[i].data.ptr;
        if (source == devices->monitor)
            udev_event = true;
        else if (source == &devices->reader)
            keys = true;
        else if (source != &manager->timer)
            serve_node(manager, source, ready[i].events);
    }
    /* Only now, because it may free nodes that `ready` points to. */
    if (udev_event)
        devices_follow(devices);
    if (udev_event || keys)
        libinput_reader_read(&devices->reader, manager->active);
    for (struct node *node = devices->nodes; node; node = node->next)
        if (node->controller >= 0 && node->grab_is_due)
            node_grab(node, true);
    meet_deadlines(manager, now);
}

void input_manager_configure(struct input_manager *manager, struct input_options options)
{
    manager->devices.options = options;
    for (struct node *node = manager->devices.nodes; node; node = node->next)
        if (node->controller >= 0)
            mapper_configure(&node->mapper, options);
}

void input_manager_set_touch_area(struct input_manager *manager, struct touch_area area)
{
    manager->devices.touch_area = area;
    for (struct node *node = manager->devices.nodes; node; node = node->next)
        if (node->controller >= 0)
            gestures_configure(&node->gestures, area);
}

void input_manager_load_database(struct input_manager *manager, const char *path)
{
    devices_load_database(&manager->devices, path);
}

void input_manager_set_active(struct input_manager *manager, bool active)
{
    if (active == manager->active)
        return;
    manager->active = active;
    manager->devices.grab = active && manager->wants_grab;
    for (struct node *node = manager->devices.nodes; node; node = node->next) {
        if (node->controller >= 0) {
            mapper_release(&node->mapper);
            gestures_release(&node->gestures);
            node_grab(node, manager->devices.grab);
        }
    }
}

bool input_node_info(const struct input_manager *manager, int index, struct input_node_info *node)
{
    if (!manager)
        return false;
    static const char *const ROUTE_NAMES[] = {
        [ROUTE_LIBEVDEV] = "libevdev",
        [ROUTE_LIBINPUT] = "libinput",
    };
    const struct node *found = manager->devices.nodes;
    for (int i = 0; found && i < index; i++)
        found = found->next;
    if (!found)
        return false;
    *node = (struct input_node_info){
        .path = found->path,
        .name = found->capabilities.name,
        .route = ROUTE_NAMES[found->routing.route],
        .ignored = found->routing.why_ignored,
        .controller = found->controller,
        .mapping = found->mapper.profile.source,
        .line = found->mapper.profile.line,
        .ignored_line = found->mapper.profile.ignored_line,
    };
    return true;
}
