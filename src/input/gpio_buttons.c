/* This speaks the kernel's GPIO interface itself, because libgpiod 1, in Debian bookworm, and
 * libgpiod 2, in trixie, have no call in common that would do. */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libevdev/libevdev-uinput.h>
#include <linux/gpio.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "snake/input/gpio.h"

/* Against spikes on a long wire. A switch's bounce is the game's to deal with, as for any key. */
enum { STEADY_MICROSECONDS = 1000 };

struct gpio_buttons {
    int count;
    struct pollfd lines[HEADER_PINS];
    int keys[HEADER_PINS];
    struct libevdev_uinput *keyboard;
};

/* The header's chip has no fixed number. It is pinctrl-bcm2835, -bcm2711 or -rp1. */
static int open_chip(void)
{
    glob_t nodes = {0};
    int chip = -ENODEV;
    glob("/dev/gpiochip*", 0, NULL, &nodes);
    for (size_t i = 0; i < nodes.gl_pathc && chip < 0; i++) {
        struct gpiochip_info info = {0};
        int fd = open(nodes.gl_pathv[i], O_RDWR | O_CLOEXEC);
        if (fd < 0)
            chip = -errno;
        else if (ioctl(fd, GPIO_GET_CHIPINFO_IOCTL, &info) == 0 &&
                 span_starts_with(span_of(info.label), "pinctrl-"))
            chip = fd;
        else
            close(fd);
    }
    globfree(&nodes);
    return chip;
}

/* Each pin has its own request, so that one that is taken does not cost the others. */
static int request_line(int chip, const struct pin *pin)
{
    struct gpio_v2_line_request request = {
        .offsets = {pin->number},
        .num_lines = 1,
        .consumer = "snake-kiosk",
        .config.flags = GPIO_V2_LINE_FLAG_INPUT | GPIO_V2_LINE_FLAG_EDGE_RISING |
                        GPIO_V2_LINE_FLAG_EDGE_FALLING |
                        (pin->high ? GPIO_V2_LINE_FLAG_BIAS_PULL_DOWN
                                   : GPIO_V2_LINE_FLAG_BIAS_PULL_UP | GPIO_V2_LINE_FLAG_ACTIVE_LOW),
        .config.num_attrs = 1,
        .config.attrs = {{.attr = {.id = GPIO_V2_LINE_ATTR_ID_DEBOUNCE,
                                   .debounce_period_us = STEADY_MICROSECONDS},
                          .mask = 1}},
    };
    return ioctl(chip, GPIO_V2_GET_LINE_IOCTL, &request) < 0 ? -errno : request.fd;
}

static void add_pin(struct gpio_buttons *buttons, int chip, const struct pin *pin,
                    struct report *report)
{
    struct gpio_v2_line_info info = {.offset = pin->number};
    int fd = request_line(chip, pin);
    if (fd >= 0) {
        buttons->keys[buttons->count] = pin->key;
        buttons->lines[buttons->count++] = (struct pollfd){.fd = fd, .events = POLLIN};
    } else if (ioctl(chip, GPIO_V2_GET_LINEINFO_IOCTL, &info) == 0 &&
               info.flags & GPIO_V2_LINE_FLAG_USED) {
        report_add(report, pin->line, 0, "GPIO %d is in use by '%s'; choose another pin",
                   pin->number, *info.consumer ? info.consumer : "the system");
    } else {
        report_add(report, pin->line, 0, "GPIO %d cannot be used: %s; choose another pin",
                   pin->number, strerror(-fd));
    }
}

static int request_lines(struct gpio_buttons *buttons, const struct pin_list *list,
                         struct report *report)
{
    int chip = open_chip();
    if (chip == -ENODEV)
        report_add(report, 0, 0, "this machine has no Raspberry Pi pins; remove this file");
    else if (chip < 0)
        report_add(report, 0, 0, "cannot open /dev/gpiochip*: %s", strerror(-chip));
    if (chip < 0)
        return chip;
    for (int i = 0; i < list->count; i++)
        add_pin(buttons, chip, &list->pins[i], report);
    close(chip);
    return buttons->count > 0 ? 0 : -EBUSY;
}

static int create_keyboard(struct gpio_buttons *buttons, struct report *report)
{
    struct libevdev *model = libevdev_new();
    int result = -ENOMEM;
    if (model) {
        libevdev_set_name(model, GPIO_CONTROLLER);
        libevdev_set_id_bustype(model, BUS_HOST);
        for (int i = 0; i < buttons->count; i++)
            libevdev_enable_event_code(model, EV_KEY, buttons->keys[i], NULL);
        result = libevdev_uinput_create_from_device(model, LIBEVDEV_UINPUT_OPEN_MANAGED,
                                                    &buttons->keyboard);
    }
    libevdev_free(model);
    if (result < 0)
        report_add(report, 0, 0, "cannot use /dev/uinput: %s; it needs root, and the uinput module",
                   strerror(-result));
    return result;
}

int gpio_buttons_open(struct gpio_buttons **out, const struct pin_list *list, struct report *report)
{
    struct gpio_buttons *buttons = calloc(1, sizeof *buttons);
    if (!buttons) {
        report_add(report, 0, 0, "out of memory");
        return -ENOMEM;
    }
    int result = request_lines(buttons, list, report);
    if (result == 0)
        result = create_keyboard(buttons, report);
    if (result == 0)
        *out = buttons;
    else
        gpio_buttons_close(buttons);
    return result;
}

static int pass_on(struct gpio_buttons *buttons, int index)
{
    struct gpio_v2_line_event edge;
    if (read(buttons->lines[index].fd, &edge, sizeof edge) < 0)
        return -errno;
    int result = libevdev_uinput_write_event(buttons->keyboard, EV_KEY, buttons->keys[index],
                                             edge.id == GPIO_V2_LINE_EVENT_RISING_EDGE);
    return result < 0 ? result
                      : libevdev_uinput_write_event(buttons->keyboard, EV_SYN, SYN_REPORT, 0);
}

int gpio_buttons_dispatch(struct gpio_buttons *buttons)
{
    int result = 0;
    if (poll(buttons->lines, buttons->count, -1) < 0)
        return errno == EINTR ? 0 : -errno;
    for (int i = 0; i < buttons->count && result == 0; i++)
        if (buttons->lines[i].revents)
            result = pass_on(buttons, i);
    return result;
}

void gpio_buttons_close(struct gpio_buttons *buttons)
{
    if (!buttons)
        return;
    libevdev_uinput_destroy(buttons->keyboard);
    for (int i = 0; i < buttons->count; i++)
        close(buttons->lines[i].fd);
    free(buttons);
}
