/* A control of a node, and the action that it gives. */
#ifndef SNAKE_INPUT_BINDING_H
#define SNAKE_INPUT_BINDING_H

#include "snake/base/press.h"

#define AXIS_END(code, high) (CONTROL_AXIS + 2 * (code) + (high))

struct binding {
    int code; /* a key's, or an AXIS_END() */
    enum action action;
};

enum { MAX_BINDINGS = 16 };

/* A list ends after `count` bindings, or at the first without a code. */
static inline enum action binding_find(const struct binding *bindings, int count, int code)
{
    for (int i = 0; i < count && bindings[i].code; i++)
        if (bindings[i].code == code)
            return bindings[i].action;
    return ACTION_NONE;
}

#endif
