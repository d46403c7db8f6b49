/* Stands in for the controllers and for udev, in a daemon that is the test's child: one pad, and
 * pipes that bring its presses and the news of displays. */
#ifndef SNAKE_TESTS_UNIT_FRONTEND_FAKE_INPUT_H
#define SNAKE_TESTS_UNIT_FRONTEND_FAKE_INPUT_H

#include <unistd.h>

#include "snake/display/hotplug.h"
#include "snake/input/manager.h"

struct happening {
    bool is_chord;
    enum chord chord;
    struct press press;
};

static int happenings[2], news[2];

static struct input_manager {
    struct input_callbacks callbacks;
    bool active;
} only_input_manager;

int input_manager_open(struct input_manager **input_manager,
                       const struct input_callbacks *callbacks, struct input_options options,
                       bool grab)
{
    (void)options, (void)grab;
    only_input_manager = (struct input_manager){*callbacks, true};
    *input_manager = &only_input_manager;
    callbacks->arrived(
        callbacks->context, 0,
        &(struct controller){.name = "Pad", .model = "0003:0001:0001", .port = "usb-1"});
    return 0;
}

void input_manager_close(struct input_manager *input_manager)
{
    if (input_manager)
        input_manager->callbacks.left(input_manager->callbacks.context, 0);
}

int input_manager_fd(const struct input_manager *input_manager)
{
    (void)input_manager;
    return happenings[0];
}

void input_manager_dispatch(struct input_manager *input_manager)
{
    struct happening next;
    if (read(happenings[0], &next, sizeof next) != sizeof next || !input_manager->active)
        return;
    if (next.is_chord)
        input_manager->callbacks.chord(input_manager->callbacks.context, next.chord);
    else
        input_manager->callbacks.pressed(input_manager->callbacks.context, &next.press);
}

void input_manager_configure(struct input_manager *input_manager, struct input_options options)
{
    (void)input_manager, (void)options;
}

void input_manager_set_touch_area(struct input_manager *input_manager, struct touch_area area)
{
    (void)input_manager, (void)area;
}

void input_manager_load_database(struct input_manager *input_manager, const char *path)
{
    (void)input_manager, (void)path;
}

void input_manager_set_active(struct input_manager *input_manager, bool active)
{
    input_manager->active = active;
}

bool input_node_info(const struct input_manager *input_manager, int index,
                     struct input_node_info *node)
{
    *node =
        (struct input_node_info){.path = "/dev/input/event0", .name = "Pad", .route = "libevdev"};
    return input_manager && index == 0;
}

int hotplug_open(struct hotplug **hotplug)
{
    *hotplug = NULL;
    return 0;
}

void hotplug_close(struct hotplug *hotplug)
{
    (void)hotplug;
}

int hotplug_fd(const struct hotplug *hotplug)
{
    (void)hotplug;
    return news[0];
}

void hotplug_clear(struct hotplug *hotplug)
{
    (void)hotplug;
    (void)!read(news[0], &(char){0}, 1);
}

#endif
