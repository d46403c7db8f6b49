/* Turns one node's timestamped evdev events into presses. It has no clock and reads no device, so
 * the same events always give the same presses. Every press is followed by one release. */
#ifndef SNAKE_INPUT_MAPPER_H
#define SNAKE_INPUT_MAPPER_H

#include "axes.h"
#include "keymap.h"
#include "snake/input/manager.h"
#include "steering.h"

/* More than the inputs of a four-player encoder. */
enum { MAX_BUTTONS = 64 };

/* A key or an end of an axis that is down, or was so a moment ago. */
struct button {
    uint16_t control;
    struct meaning meaning;
    struct debounce debounce;
};

struct mapper {
    const struct input_callbacks *callbacks;
    struct profile profile;
    struct input_options options;
    uint8_t controller;
    bool keys;
    unsigned modifiers;
    struct button buttons[MAX_BUTTONS];
    int button_count;
    struct axes axes;
    unsigned d_pad, shown; /* direction bits: of the buttons, and of all as of the last frame */
    uint16_t origins[DIRECTION_COUNT]; /* the control that last showed each direction */
    uint16_t steering_origin;          /* that of the direction which is pressed */
    struct steering steering;
};

/* Presses and chords go to `callbacks`, which must outlast the mapper. */
void mapper_init(struct mapper *mapper, const struct capabilities *capabilities,
                 const struct profile *profile, int controller, struct input_options options,
                 const struct input_callbacks *callbacks);
/* A pad's directions take effect at the SYN_REPORT that ends their frame. */
void mapper_feed(struct mapper *mapper, int type, int code, int value, int64_t now);
/* When mapper_advance() next has work to do, or NEVER. */
int64_t mapper_deadline(const struct mapper *mapper);
void mapper_advance(struct mapper *mapper, int64_t now);
/* Releases all that is held. It counts again when it is next pressed. */
void mapper_release(struct mapper *mapper);
void mapper_configure(struct mapper *mapper, struct input_options options);

#endif
