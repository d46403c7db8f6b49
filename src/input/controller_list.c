#include "controller_list.h"

#include <stdio.h>
#include <string.h>

#include "route.h"
#include "snake/os/log.h"

static int find_gpio(const struct controller_list *controller_list)
{
    for (int id = 0; id < MAX_CONTROLLERS; id++)
        if (controller_list->entries[id].nodes && controller_list->entries[id].gpio)
            return id;
    return -1;
}

static int find_free(const struct controller_list *controller_list)
{
    for (int id = 0; id < MAX_CONTROLLERS; id++)
        if (!controller_list->entries[id].nodes)
            return id;
    return -1;
}

static bool has_double(const struct controller_list *controller_list,
                       const struct controller *controller)
{
    for (int id = 0; id < MAX_CONTROLLERS; id++) {
        const struct controller *other = &controller_list->entries[id].controller;
        if (controller_list->entries[id].nodes && other->keys == controller->keys &&
            strcmp(other->port, controller->port) == 0 &&
            strcmp(other->name, controller->name) == 0)
            return true;
    }
    return false;
}

static void write_port(struct controller *controller, const char *port, int rank)
{
    snprintf(controller->port, sizeof controller->port, rank > 1 ? "%s#%d" : "%s", port, rank);
}

/* A twin that comes back alone is now the younger, but its old rank is the one that is free. */
static void choose_port(const struct controller_list *controller_list,
                        struct controller *controller, const struct port *port)
{
    write_port(controller, port->name, port->rank);
    for (int rank = 1; has_double(controller_list, controller); rank++)
        write_port(controller, port->name, rank);
}

int controller_list_outdated_by(const struct controller_list *controller_list,
                                const struct capabilities *capabilities)
{
    int id = capabilities_is_gpio_button(capabilities) ? find_gpio(controller_list) : -1;
    if (id >= 0 && !controller_list->entries[id].controller.has_coin &&
        route_describe(capabilities).has_coin)
        return id;
    return -1;
}

static void join_gpio(struct controller_list *controller_list, int id,
                      const struct capabilities *capabilities,
                      const struct input_callbacks *callbacks)
{
    struct controller_list_entry *entry = &controller_list->entries[id];
    entry->nodes++;
    if (controller_list_outdated_by(controller_list, capabilities) == id) {
        entry->controller.has_coin = true;
        callbacks->left(callbacks->context, id);
        callbacks->arrived(callbacks->context, id, &entry->controller);
    }
}

int controller_list_join(struct controller_list *controller_list,
                         const struct capabilities *capabilities, const struct port *port,
                         enum mapping_source mapping, const struct input_callbacks *callbacks)
{
    bool gpio = capabilities_is_gpio_button(capabilities);
    int id = gpio ? find_gpio(controller_list) : -1;
    if (id >= 0) {
        join_gpio(controller_list, id, capabilities, callbacks);
        return id;
    }
    id = find_free(controller_list);
    if (id < 0)
        return -1;
    struct controller controller = route_describe(capabilities);
    controller.mapping = mapping;
    choose_port(controller_list, &controller, port);
    controller_list->entries[id] = (struct controller_list_entry){controller, 1, gpio};
    log_info("found %s (%s) at %s", controller.name, controller.model, controller.port);
    callbacks->arrived(callbacks->context, id, &controller_list->entries[id].controller);
    return id;
}

void controller_list_leave(struct controller_list *controller_list, int id,
                           const struct input_callbacks *callbacks)
{
    struct controller_list_entry *entry = &controller_list->entries[id];
    if (--entry->nodes > 0)
        return;
    log_info("lost %s at %s", entry->controller.name, entry->controller.port);
    callbacks->left(callbacks->context, id);
}
