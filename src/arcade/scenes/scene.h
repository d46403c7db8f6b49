/* A scene is one screenful of behaviour. It names no other scene: it sends an event, and the
 * table in flow.c says where that leads. */
#ifndef SNAKE_ARCADE_SCENES_SCENE_H
#define SNAKE_ARCADE_SCENES_SCENE_H

#include "../flow.h"
#include "../internal.h"

/* Ticks without a button after which a press is meant, and no longer part of a button mashing. */
enum { MASH_GAP = 24 };

struct scene {
    const char *name; /* as `status` gives it */
    int idle_timeout; /* ticks without a press before `on_timeout`; 0 for no limit */
    bool repeats;     /* a menu: presses click, and a held direction presses again */

    bool in_match;     /* only the match's players are heard */
    bool attract;      /* any press returns to the title, and does nothing else */
    bool service;      /* part of the service menu */
    bool uses_top_row; /* where the credits would go */
    bool running;      /* the snakes move or are about to, so an interruption pauses */

    /* For a while the scene that follows FLOW_DONE is drawn too, unseen, to get its art ready. Only
     * for a scene without state, so that the other finds its own all zeros. */
    bool preloads_next;

    /* All but `draw` are optional. */
    void (*enter)(struct arcade *arcade);
    /* Sees each press before anything else does. True if it is used up. */
    bool (*intercept)(struct arcade *arcade, const struct press *press);
    /* Directions and buttons, as they go down. */
    void (*press)(struct arcade *arcade, const struct input *input);
    /* Instead of `press`: releases too, and controls without a meaning. */
    void (*event)(struct arcade *arcade, const struct input *input);
    /* Letters, where there is a keyboard; their keys then do nothing else. */
    void (*type)(struct arcade *arcade, char letter);
    void (*tick)(struct arcade *arcade);
    /* A coin or a service credit has been counted. */
    void (*on_coin)(struct arcade *arcade);
    /* Instead of sending FLOW_TIMEOUT. */
    void (*on_timeout)(struct arcade *arcade);
    void (*draw)(const struct arcade *arcade, struct screen *screen);
};

/* A scene keeps what is its own in a struct of its file, which is all zeros when it is entered. */
#define SCENE_STATE_FITS(type) \
    _Static_assert(sizeof(type) <= SCENE_STATE_SIZE, #type " is too large")

static inline void *scene_state(struct arcade *arcade)
{
    return arcade->current.state;
}

static inline const void *scene_state_const(const struct arcade *arcade)
{
    return arcade->current.state;
}

static inline bool hold_is(const struct hold *hold, const struct input *input)
{
    return hold->active && hold->input.raw.controller == input->raw.controller &&
           hold->input.raw.control == input->raw.control;
}

static inline bool input_accepts(const struct input *input)
{
    return input->action == ACTION_CONFIRM || input->action == ACTION_START;
}

/* -1, 0 or 1: how a press moves a cursor down a list, or along a row. */
static inline int input_dy(const struct input *input)
{
    return (input->action == ACTION_DOWN) - (input->action == ACTION_UP);
}

static inline int input_dx(const struct input *input)
{
    return (input->action == ACTION_RIGHT) - (input->action == ACTION_LEFT);
}

#endif
