/* Buttons on a Pi's pins. A process of its own reads the owner's list, watches those pins, and
 * presses the keys of a virtual keyboard encoder. So the game needs no access to the pins. */
#ifndef SNAKE_INPUT_GPIO_H
#define SNAKE_INPUT_GPIO_H

#include "snake/os/owner_file.h"

#define GPIO_CONTROLLER "GPIO buttons"

enum { HEADER_PINS = 28 };

struct pin {
    int number; /* as in GPIO17 */
    int player;
    const char *button;
    int key;   /* Linux's code */
    bool high; /* its switch goes to 3.3 V, and not to ground */
    int line;  /* in the list */
};

struct pin_list {
    int count;
    struct pin pins[HEADER_PINS];
};

/* A line with a mistake is reported and skipped, and the others still count. */
void pin_list_parse(struct pin_list *list, struct span text, struct report *report);
/* From gpio.txt, which may be missing, in a folder that is empty or ends with a slash. */
struct owner_file pin_list_load(struct pin_list *list, const char *folder,
                                struct mistakes *mistakes);

struct gpio_buttons;

/* Reports each pin that cannot be had, and fails with a negative errno if none can. */
int gpio_buttons_open(struct gpio_buttons **out, const struct pin_list *list,
                      struct report *report);
/* Waits until a pin changes, and passes that on. Returns 0 or a negative errno. */
int gpio_buttons_dispatch(struct gpio_buttons *buttons);
void gpio_buttons_close(struct gpio_buttons *buttons);

/* Where that process leaves its report for the game: on each line, a line number and a sentence. */
#define GPIO_REPORT "/run/snake-kiosk-gpio/report"

#endif
