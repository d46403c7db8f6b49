#include "libinput_reader.h"

#include <errno.h>

static int lend_descriptor(const char *path, int flags, void *context)
{
    (void)path;
    (void)flags;
    const struct libinput_reader *reader = context;
    return reader->joining ? reader->joining->fd : -ENODEV;
}

static void take_descriptor_back(int fd, void *context)
{
    (void)fd;
    (void)context;
}

int libinput_reader_open(struct libinput_reader *reader)
{
    static const struct libinput_interface INTERFACE = {lend_descriptor, take_descriptor_back};
    reader->libinput = libinput_path_create_context(&INTERFACE, reader);
    if (!reader->libinput)
        return -ENOMEM;
    /* Its complaints are about nodes that libevdev then reads instead. */
    libinput_log_set_handler(reader->libinput, NULL);
    return 0;
}

void libinput_reader_close(struct libinput_reader *reader)
{
    reader->libinput = libinput_unref(reader->libinput);
}

bool libinput_reader_add(struct libinput_reader *reader, struct node *node)
{
    reader->joining = node;
    node->libinput_device = libinput_path_add_device(reader->libinput, node->path);
    reader->joining = NULL;
    if (!node->libinput_device)
        return false;
    libinput_device_ref(node->libinput_device);
    libinput_device_set_user_data(node->libinput_device, node);
    bool touch = capabilities_is_touch_screen(&node->capabilities);
    if (!libinput_device_has_capability(node->libinput_device, touch
                                                                   ? LIBINPUT_DEVICE_CAP_TOUCH
                                                                   : LIBINPUT_DEVICE_CAP_KEYBOARD))
        libinput_reader_remove(node);
    return node->libinput_device != NULL;
}

void libinput_reader_remove(struct node *node)
{
    if (!node->libinput_device)
        return;
    libinput_device_set_user_data(node->libinput_device, NULL);
    libinput_path_remove_device(node->libinput_device);
    libinput_device_unref(node->libinput_device);
    node->libinput_device = NULL;
}

static void feed_key(struct node *node, struct libinput_event_keyboard *key)
{
    int64_t now = (int64_t)(libinput_event_keyboard_get_time_usec(key) / 1000);
    bool down = libinput_event_keyboard_get_key_state(key) == LIBINPUT_KEY_STATE_PRESSED;
    mapper_feed(&node->mapper, EV_KEY, (int)libinput_event_keyboard_get_key(key), down, now);
    mapper_feed(&node->mapper, EV_SYN, SYN_REPORT, 0, now);
}

/* libinput has applied udev's calibration matrix. */
static struct spot spot_of(struct libinput_event_touch *touch)
{
    return (struct spot){(int)libinput_event_touch_get_x_transformed(touch, PANEL_FULL),
                         (int)libinput_event_touch_get_y_transformed(touch, PANEL_FULL)};
}

static void feed_touch(struct gestures *gestures, struct libinput_event *event)
{
    enum libinput_event_type type = libinput_event_get_type(event);
    if (type < LIBINPUT_EVENT_TOUCH_DOWN || type > LIBINPUT_EVENT_TOUCH_CANCEL)
        return;
    struct libinput_event_touch *touch = libinput_event_get_touch_event(event);
    int64_t now = (int64_t)(libinput_event_touch_get_time_usec(touch) / 1000);
    int slot = max_int(libinput_event_touch_get_slot(touch), 0); /* a single-touch panel has none */
    if (type == LIBINPUT_EVENT_TOUCH_DOWN)
        gestures_land(gestures, slot, spot_of(touch), now);
    else if (type == LIBINPUT_EVENT_TOUCH_MOTION)
        gestures_move(gestures, slot, spot_of(touch), now);
    else if (type == LIBINPUT_EVENT_TOUCH_UP)
        gestures_lift(gestures, slot, now);
    else
        gestures_release(gestures);
}

void libinput_reader_read(struct libinput_reader *reader, bool listen)
{
    libinput_dispatch(reader->libinput);
    struct libinput_event *event;
    while ((event = libinput_get_event(reader->libinput))) {
        struct node *node = libinput_device_get_user_data(libinput_event_get_device(event));
        if (listen && node && capabilities_is_touch_screen(&node->capabilities))
            feed_touch(&node->gestures, event);
        else if (listen && node && libinput_event_get_type(event) == LIBINPUT_EVENT_KEYBOARD_KEY)
            feed_key(node, libinput_event_get_keyboard_event(event));
        libinput_event_destroy(event);
    }
}
