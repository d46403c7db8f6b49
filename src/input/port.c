#include "port.h"

#include <string.h>

#include "snake/base/text.h"

static const char *attribute(struct udev_device *input, const char *name)
{
    const char *value = udev_device_get_sysattr_value(input, name);
    return value ? value : "";
}

static bool are_twins(struct udev_device *a, struct udev_device *b)
{
    static const char *const ALIKE[] = {"phys", "uniq", "name", "capabilities/key"};
    for (int i = 0; i < COUNT_OF(ALIKE); i++)
        if (strcmp(attribute(a, ALIKE[i]), attribute(b, ALIKE[i])) != 0)
            return false;
    return true;
}

/* The kernel numbers a board's inputs in a fixed order, while udev announces them in any. */
static int count_earlier_twins(struct udev_device *input)
{
    struct udev *udev = udev_device_get_udev(input);
    struct udev_enumerate *all = udev_enumerate_new(udev);
    if (!all)
        return 0;
    udev_enumerate_add_match_subsystem(all, "input");
    udev_enumerate_add_match_sysname(all, "input*");
    udev_enumerate_scan_devices(all);
    int count = 0;
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(all); entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *other =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        if (!other)
            continue;
        count += strverscmp(udev_device_get_sysname(other), udev_device_get_sysname(input)) < 0 &&
                 are_twins(other, input);
        udev_device_unref(other);
    }
    udev_enumerate_unref(all);
    return count;
}

struct port port_find(struct udev_device *device, const struct capabilities *capabilities)
{
    if (capabilities_is_gpio_button(capabilities))
        return (struct port){"gpio", 1};
    struct port port = {"no port", 1};
    struct udev_device *input = udev_device_get_parent(device);
    if (!input)
        return port;
    /* Over Bluetooth, phys is the adapter's address, and so the same for every pad. */
    const char *name = capabilities->bus == BUS_BLUETOOTH ? attribute(input, "uniq") : "";
    if (!*name)
        name = attribute(input, "phys");
    if (*name)
        span_copy(span_of(name), port.name, sizeof port.name);
    port.rank += count_earlier_twins(input);
    return port;
}
