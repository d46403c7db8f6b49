#include "node.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "snake/base/text.h"
#include "snake/os/log.h"

static void capabilities_read(struct capabilities *capabilities, const struct libevdev *evdev)
{
    *capabilities = (struct capabilities){
        .bus = libevdev_get_id_bustype(evdev),
        .vendor = libevdev_get_id_vendor(evdev),
        .product = libevdev_get_id_product(evdev),
        .version = libevdev_get_id_version(evdev),
        .name_crc = name_crc(libevdev_get_name(evdev)),
        .has_motion = libevdev_has_event_code(evdev, EV_REL, REL_X),
    };
    span_copy(span_trim(span_of(libevdev_get_name(evdev))), capabilities->name,
              sizeof capabilities->name);
    for (int code = 0; code < INPUT_PROP_CNT; code++)
        capabilities->properties[code] = libevdev_has_property(evdev, code);
    for (int code = 0; code < KEY_CNT; code++)
        capabilities->keys[code] = libevdev_has_event_code(evdev, EV_KEY, code);
    for (int code = 0; code < ABS_CNT; code++) {
        const struct input_absinfo *axis = libevdev_get_abs_info(evdev, code);
        if (axis)
            capabilities->axes[code] =
                (struct axis_range){axis->minimum, axis->maximum, axis->value,
                                    axis->fuzz || axis->flat || axis->resolution};
    }
}

int node_open(struct node *node)
{
    node->fd = open(node->path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (node->fd < 0)
        return -errno;
    int result = libevdev_new_from_fd(node->fd, &node->evdev);
    if (result >= 0)
        result = libevdev_set_clock_id(node->evdev, CLOCK_MONOTONIC);
    if (result < 0)
        node_close(node);
    else
        capabilities_read(&node->capabilities, node->evdev);
    return result;
}

void node_close(struct node *node)
{
    libevdev_free(node->evdev);
    node->evdev = NULL;
    if (node->fd >= 0)
        close(node->fd);
    node->fd = -1;
}

/* The kernel is asked, since libevdev does not follow a node that libinput reads. */
static bool has_key_down(const struct node *node)
{
    static const uint8_t NONE[KEY_CNT / 8];
    uint8_t down[sizeof NONE] = {0};
    return ioctl(node->fd, EVIOCGKEY(sizeof down), down) >= 0 &&
           memcmp(down, NONE, sizeof down) != 0;
}

void node_grab(struct node *node, bool grab)
{
    if (capabilities_has_power_button(&node->capabilities))
        return;
    node->grab_is_due = grab && has_key_down(node);
    if (node->grab_is_due)
        return;
    int result = libevdev_grab(node->evdev, grab ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB);
    if (grab && result < 0 && result != -ENODEV)
        log_error("cannot take %s (%s): %s. Stop the program that holds it; "
                  "'fuser -v %s' names it.",
                  node->path, node->capabilities.name, strerror(-result), node->path);
}

bool node_read(struct node *node, bool listen)
{
    unsigned flag = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(node->evdev, flag, &event);
        if (status == -EAGAIN && flag == LIBEVDEV_READ_FLAG_SYNC) {
            flag = LIBEVDEV_READ_FLAG_NORMAL;
            continue;
        }
        if (status < 0)
            return status == -EAGAIN || status == -EINTR;
        /* After SYN_DROPPED, libevdev makes up the events that lead to the present state. */
        if (status == LIBEVDEV_READ_STATUS_SYNC)
            flag = LIBEVDEV_READ_FLAG_SYNC;
        if (listen)
            mapper_feed(&node->mapper, event.type, event.code, event.value,
                        (int64_t)event.input_event_sec * 1000 + event.input_event_usec / 1000);
    }
}
