/* Takes controllers and their presses to the current scene. */
#include <string.h>

#include "coins.h"
#include "joining.h"
#include "match_control.h"
#include "service/service.h"
#include "takeover.h"

enum {
    REPEAT_DELAY = 22,
    REPEAT_EVERY = 6,
    REPEAT_LIMIT = SECONDS(15), /* a direction held for longer is stuck */
    NEW_PAD_NOTICE = SECONDS(12),
};

/* A controller that returns, under whichever id, has its buttons wired as before. */
static void recall_buttons(struct arcade *arcade, int id, const struct controller *controller)
{
    struct identity identity = identity_of(controller);
    bool has_confirm = controller->touch || (arcade->host.keyboard && controller->keys);
    uint16_t confirm_substitute = CONTROL_NONE, first_button = CONTROL_NONE;
    for (int old = 0; old < MAX_CONTROLLERS; old++) {
        if (!identity_equal(&arcade->records.seats.plugged[old].identity, &identity))
            continue;
        has_confirm |= arcade->controls.has_confirm[old];
        if (arcade->controls.confirm_substitute[old] != CONTROL_NONE)
            confirm_substitute = arcade->controls.confirm_substitute[old];
        if (arcade->controls.first_button[old] != CONTROL_NONE)
            first_button = arcade->controls.first_button[old];
    }
    arcade->controls.has_confirm[id] = has_confirm;
    arcade->controls.confirm_substitute[id] = confirm_substitute;
    arcade->controls.first_button[id] = first_button;
}

void arcade_plug(struct arcade *arcade, int id, const struct controller *controller)
{
    recall_buttons(arcade, id, controller);
    arcade->controls.down[id] = 0;
    if (seats_arrive(&arcade->records.seats, id, controller) && !controller->touch)
        arcade->controls.new_pad_ticks = NEW_PAD_NOTICE;
}

void arcade_unplug(struct arcade *arcade, int id)
{
    seats_leave(&arcade->records.seats, id);
    if (seats_missing(&arcade->records.seats) != NO_SEAT)
        arcade_interrupt(arcade);
}

static void track_hold(struct arcade *arcade, const struct input *input)
{
    if (input->down) {
        if (arcade->current.hold.active)
            arcade->current.earlier_hold = arcade->current.hold;
        arcade->current.hold = (struct hold){.active = true, .input = *input};
    } else if (hold_is(&arcade->current.hold, input)) {
        arcade->current.hold.active = false;
    } else if (hold_is(&arcade->current.earlier_hold, input)) {
        arcade->current.earlier_hold.active = false;
    }
}

static bool is_heard(const struct arcade *arcade, const struct input *input)
{
    if (!arcade->current.scene->in_match || match_player(&arcade->match, input->seat) >= 0)
        return input->seat != NO_SEAT;
    /* Another pad may stand in for one that is gone, to sign the score. */
    return arcade->match.progress.finished && input->seat != NO_SEAT &&
           seats_missing(&arcade->records.seats) != NO_SEAT;
}

static void press_scene(struct arcade *arcade, const struct input *input)
{
    if (arcade->current.scene->repeats)
        arcade_cue(arcade, action_is_direction(input->action) ? CUE_CURSOR
                           : input->action == ACTION_BACK     ? CUE_BACK
                                                              : CUE_CHOOSE);
    arcade->current.scene->press(arcade, input);
}

bool controls_adopt_button(struct arcade *arcade, const struct press *press)
{
    arcade->controls.confirm_substitute[press->controller] = press->control;
    return !arcade->controls.has_confirm[press->controller];
}

static bool stands_in_for_confirm(const struct arcade *arcade, const struct press *press)
{
    const struct controls *controls = &arcade->controls;
    int id = press->controller;
    if (!controls->has_confirm[id] && press->control == controls->confirm_substitute[id])
        return true;
    return press->guessed && press->control == controls->first_button[id] &&
           !mappings_include(&arcade->records.mappings,
                             &arcade->records.seats.plugged[id].identity);
}

static void deliver(struct arcade *arcade, struct input input)
{
    const struct scene *scene = arcade->current.scene;
    int id = input.raw.controller;
    bool meaningful = action_is_direction(input.action) || action_is_button(input.action);
    arcade->controls.has_confirm[id] |= input.action == ACTION_CONFIRM;
    bool pauses = scene->running && input.action == ACTION_START; /* even as a fallback */
    if (!pauses && scene != &SCENE_TITLE && stands_in_for_confirm(arcade, &input.raw))
        input.action = ACTION_CONFIRM;
    if (input.down && meaningful)
        arcade->current.idle = 0;
    if (meaningful)
        takeover_cancel(arcade);
    if (input.down && action_is_button(input.action))
        arcade->controls.last_button = input.raw;

    if (scene->event)
        scene->event(arcade, &input);
    else if (scene->press && input.down && meaningful)
        press_scene(arcade, &input);

    if (input.down && action_is_button(input.action))
        arcade->controls.since_button = 0;
    if (arcade->current.scene == scene && (meaningful || input.raw.control < CONTROL_STICK))
        track_hold(arcade, &input);
}

/* Returns whether the press did nothing but wake the cabinet. */
static bool wake(struct arcade *arcade, const struct input *input)
{
    if (!input->down || (input->action == ACTION_NONE && input->raw.control >= CONTROL_STICK))
        return false;
    bool resting =
        arcade->current.scene->attract || arcade_is_unattended_for(arcade, SETTING_DIM_AFTER);
    arcade->controls.unattended = 0;
    if (resting) {
        memset(arcade->controls.first_button, 0, sizeof arcade->controls.first_button);
        flow_send(arcade, FLOW_RESET);
    }
    return resting;
}

static void watch_for_quit(struct arcade *arcade, const struct input *input)
{
    const unsigned chord = 1U << ACTION_SELECT | 1U << ACTION_START;
    unsigned *down = &arcade->controls.down[input->raw.controller];
    *down = input->down ? *down | 1U << input->action : *down & ~(1U << input->action);
    arcade->requests.quit |= arcade->host.launcher && (*down & chord) == chord;
}

struct input arcade_press(struct arcade *arcade, const struct press *press)
{
    struct seats *seats = &arcade->records.seats;
    if (arcade->current.scene->intercept && arcade->current.scene->intercept(arcade, press))
        return (struct input){NO_SEAT, ACTION_COIN, press->down, *press};
    struct input input = records_route(&arcade->records, press);
    if (seats->reservations_changed)
        arcade_save(arcade, RECORD_SEATS);
    seats->reservations_changed = false;
    watch_for_quit(arcade, &input);
    coins_take(arcade, &input);
    bool service_key = input.down && input.action == ACTION_SERVICE && !arcade_is_asleep(arcade) &&
                       !arcade->host.viewer;
    bool woke = wake(arcade, &input);
    if (!woke && is_heard(arcade, &input)) {
        deliver(arcade, input);
    } else if (!woke) {
        joining_ask(arcade, &input);
        takeover_ask(arcade, &input);
    }
    if (service_key)
        service_open(arcade, true);
    return input;
}

void arcade_tap(struct arcade *arcade, int key_set, enum action action)
{
    struct press press = {
        .key_set = (uint8_t)key_set,
        .action = action,
        .control = (uint16_t)(CONTROL_NONE + 1 + action),
        .down = true,
    };
    arcade_press(arcade, &press);
    press.down = false;
    arcade_press(arcade, &press);
}

bool arcade_type(struct arcade *arcade, char letter)
{
    if (!arcade->current.scene->type)
        return false;
    arcade->current.idle = arcade->controls.unattended = 0;
    takeover_cancel(arcade);
    arcade->current.scene->type(arcade, letter);
    return true;
}

void controls_repeat(struct arcade *arcade)
{
    const struct hold *hold = &arcade->current.hold;
    if (!hold->active || !arcade->current.scene->repeats ||
        !action_is_direction(hold->input.action))
        return;
    if (hold->ticks >= REPEAT_DELAY && hold->ticks < REPEAT_LIMIT &&
        (hold->ticks - REPEAT_DELAY) % REPEAT_EVERY == 0) {
        arcade->current.idle = 0;
        press_scene(arcade, &hold->input);
    }
}

bool arcade_has_action_down(const struct arcade *arcade)
{
    for (int id = 0; id < MAX_CONTROLLERS; id++)
        if (arcade->controls.down[id] & ~(1U << ACTION_NONE))
            return true;
    return false;
}
