/* The controllers that are present, and their ids. Most have one node; GPIO buttons share one. */
#ifndef SNAKE_INPUT_CONTROLLER_LIST_H
#define SNAKE_INPUT_CONTROLLER_LIST_H

#include "port.h"
#include "snake/input/manager.h"

struct controller_list {
    struct controller_list_entry {
        struct controller controller;
        int nodes; /* 0 while the id is free */
        bool gpio;
    } entries[MAX_CONTROLLERS];
};

/* Adds a node, and tells `callbacks` of a new controller. Returns its id, or -1 if none is free. */
int controller_list_join(struct controller_list *controller_list,
                         const struct capabilities *capabilities, const struct port *port,
                         enum mapping_source mapping, const struct input_callbacks *callbacks);
/* Takes a node away, and tells `callbacks` if it was the controller's last. */
void controller_list_leave(struct controller_list *controller_list, int id,
                           const struct input_callbacks *callbacks);
/* The controller that will leave if this node joins, or -1. A controller is described only as
 * it arrives, so the GPIO buttons arrive anew when a coin switch turns up among them. */
int controller_list_outdated_by(const struct controller_list *controller_list,
                                const struct capabilities *capabilities);

#endif
