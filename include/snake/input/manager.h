/* Every keyboard, gamepad and touch screen, hot-plugged through udev, as one stream of presses. */
#ifndef SNAKE_INPUT_MANAGER_H
#define SNAKE_INPUT_MANAGER_H

#include "snake/base/press.h"

/* Called only from within the functions below. None of those may be called back from here: note
 * what is wanted, and do it afterwards. */
struct input_callbacks {
    void *context;
    void (*arrived)(void *context, int id, const struct controller *controller);
    /* Whatever it held has been released first. */
    void (*left)(void *context, int id);
    void (*pressed)(void *context, const struct press *press);
    void (*chord)(void *context, enum chord chord);
};

/* An input device's node, whether it is used or not. */
struct input_node_info {
    const char *path, *name;
    const char *route;           /* "libevdev" or "libinput"; NULL if it is ignored */
    const char *ignored;         /* why */
    int controller;              /* -1 if it is ignored */
    enum mapping_source mapping; /* without regard to the wizard */
    int line, ignored_line; /* of the database: the one in use, or one that does not fit; else 0 */
};

struct input_manager;

/* With `grab`, nobody else gets the devices' events. Returns 0 or a negative errno. */
int input_manager_open(struct input_manager **manager, const struct input_callbacks *callbacks,
                       struct input_options options, bool grab);
void input_manager_close(struct input_manager *manager);
/* One descriptor for all devices and timers: call input_manager_dispatch() when it is readable. */
int input_manager_fd(const struct input_manager *manager);
void input_manager_dispatch(struct input_manager *manager);
void input_manager_configure(struct input_manager *manager, struct input_options options);
/* Call it whenever that may have changed. It too may release what is held. */
void input_manager_set_touch_area(struct input_manager *manager, struct touch_area area);
/* Reads SDL's gamecontrollerdb.txt, if it is there, in place of the one before. Logs mistakes. */
void input_manager_load_database(struct input_manager *manager, const char *path);
/* Releases what is held, lets go of the devices and reports no presses, as while another console
 * is shown; or resumes. Controllers still arrive and leave. */
void input_manager_set_active(struct input_manager *manager, bool active);
/* Nodes count from 0; false past the last, and for a NULL manager. The strings last until the next
 * input_manager_dispatch(). */
bool input_node_info(const struct input_manager *manager, int index, struct input_node_info *node);

#endif
