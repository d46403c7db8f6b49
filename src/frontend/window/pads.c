#include "pads.h"

#include <stdio.h>

#include "snake/os/log.h"

enum { FIRST_PAD = 1, NO_PAD = -1 };

/* Indexed by direction. */
static const SDL_GameControllerButton D_PAD[DIRECTION_COUNT] = {
    SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_LEFT};

static const struct {
    SDL_GameControllerButton button;
    enum action action;
} BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_A, ACTION_CONFIRM},
    {SDL_CONTROLLER_BUTTON_B, ACTION_BACK},
    {SDL_CONTROLLER_BUTTON_X, ACTION_CONFIRM},
    {SDL_CONTROLLER_BUTTON_Y, ACTION_CONFIRM},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, ACTION_CONFIRM},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, ACTION_CONFIRM},
    {SDL_CONTROLLER_BUTTON_START, ACTION_START},
    {SDL_CONTROLLER_BUTTON_BACK, ACTION_SELECT},
};

void pads_open(struct pads *pads, struct session *session)
{
    *pads = (struct pads){.session = session};
    /* The pads that are there already arrive as events, like any later one. */
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) < 0)
        log_error("cannot look for pads: %s. Playing with the keyboard.", SDL_GetError());
}

void pads_close(struct pads *pads)
{
    for (int id = FIRST_PAD; id < MAX_CONTROLLERS; id++)
        if (pads->pads[id].handle)
            SDL_GameControllerClose(pads->pads[id].handle);
}

static int id_of(const struct pads *pads, SDL_JoystickID instance)
{
    for (int id = FIRST_PAD; id < MAX_CONTROLLERS; id++)
        if (pads->pads[id].handle && pads->pads[id].instance == instance)
            return id;
    return NO_PAD;
}

static bool is_plugged(const struct pads *pads, const struct controller *controller)
{
    for (int id = FIRST_PAD; id < MAX_CONTROLLERS; id++) {
        const struct pad *pad = &pads->pads[id];
        if (pad->handle && strcmp(pad->controller.model, controller->model) == 0 &&
            strcmp(pad->controller.port, controller->port) == 0)
            return true;
    }
    return false;
}

/* SDL knows no ports, and cheap pads share a serial number. So pads of one model are numbered, and
 * one that returns finds its number free. */
static struct controller describe(const struct pads *pads, SDL_GameController *handle)
{
    struct controller controller = {0};
    const char *name = SDL_GameControllerName(handle);
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(handle));
    span_copy(span_of(name ? name : "pad"), controller.name, sizeof controller.name);
    snprintf(controller.model, sizeof controller.model, "%02x%02x:%04x:%04x", guid.data[1],
             guid.data[0], SDL_GameControllerGetVendor(handle),
             SDL_GameControllerGetProduct(handle));
    int number = 1;
    do
        snprintf(controller.port, sizeof controller.port, "pad-%d", number++);
    while (is_plugged(pads, &controller));
    return controller;
}

static void plug(struct pads *pads, int index)
{
    SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(index);
    int id = FIRST_PAD;
    while (id < MAX_CONTROLLERS && pads->pads[id].handle)
        id++;
    if (id == MAX_CONTROLLERS || id_of(pads, instance) != NO_PAD)
        return;
    SDL_GameController *handle = SDL_GameControllerOpen(index);
    if (!handle) {
        log_error("cannot open a pad: %s", SDL_GetError());
        return;
    }
    pads->pads[id] = (struct pad){handle, instance, .controller = describe(pads, handle)};
    arcade_plug(pads->session->arcade, id, &pads->pads[id].controller);
}

static void send(struct pads *pads, int id, int control, enum action action, bool down)
{
    struct press press = {
        .controller = (uint8_t)id, .control = (uint16_t)control, .action = action, .down = down};
    arcade_press(pads->session->arcade, &press);
}

/* The d-pad and the stick are one control, which is down while either holds it. */
static void steer(struct pads *pads, int id)
{
    struct pad *pad = &pads->pads[id];
    unsigned before = pad->directions;
    pad->directions = pad->stick.directions;
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        if (pad->buttons & 1U << D_PAD[direction])
            pad->directions |= 1U << direction;
    const unsigned changes[] = {before & ~pad->directions, pad->directions & ~before};
    for (int down = 0; down < COUNT_OF(changes); down++)
        for (int direction = 0; direction < DIRECTION_COUNT; direction++)
            if (changes[down] & 1U << direction)
                send(pads, id, CONTROL_STICK + direction, (enum action)direction, down);
}

static void set_buttons(struct pads *pads, int id, unsigned buttons)
{
    unsigned changed = pads->pads[id].buttons ^ buttons;
    pads->pads[id].buttons = buttons;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++)
        if (changed & 1U << BUTTONS[i].button)
            send(pads, id, CONTROL_NONE + 1 + BUTTONS[i].button, BUTTONS[i].action,
                 buttons & 1U << BUTTONS[i].button);
    steer(pads, id);
}

static void take_button(struct pads *pads, const SDL_ControllerButtonEvent *event)
{
    int id = id_of(pads, event->which);
    if (id == NO_PAD || event->button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        return;
    unsigned bit = 1U << event->button, others = pads->pads[id].buttons & ~bit;
    set_buttons(pads, id, event->state == SDL_PRESSED ? others | bit : others);
}

static void take_axis(struct pads *pads, const SDL_ControllerAxisEvent *event)
{
    int id = id_of(pads, event->which);
    if (id == NO_PAD)
        return;
    struct stick *stick = &pads->pads[id].stick;
    int position = event->value * AXIS_FULL / SDL_JOYSTICK_AXIS_MAX;
    stick_move(stick, event->axis == SDL_CONTROLLER_AXIS_LEFTX ? position : stick->x,
               event->axis == SDL_CONTROLLER_AXIS_LEFTY ? position : stick->y,
               settings_number(&pads->session->records->settings, SETTING_DEAD_ZONE));
    steer(pads, id);
}

static void unplug(struct pads *pads, SDL_JoystickID instance)
{
    int id = id_of(pads, instance);
    if (id == NO_PAD)
        return;
    pads->pads[id].stick = (struct stick){0};
    set_buttons(pads, id, 0);
    SDL_GameControllerClose(pads->pads[id].handle);
    pads->pads[id].handle = NULL;
    arcade_unplug(pads->session->arcade, id);
}

static void explain_if_unknown(int index)
{
    const char *name = SDL_JoystickNameForIndex(index);
    if (name && !SDL_IsGameController(index))
        log_info("'%s' is left out, since SDL does not know its buttons. "
                 "SDL_GAMECONTROLLERCONFIG can describe them.",
                 name);
}

void pads_take(struct pads *pads, const SDL_Event *event)
{
    if (event->type == SDL_JOYDEVICEADDED)
        explain_if_unknown(event->jdevice.which);
    else if (event->type == SDL_CONTROLLERDEVICEADDED)
        plug(pads, event->cdevice.which);
    else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        unplug(pads, event->cdevice.which);
    else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP)
        take_button(pads, &event->cbutton);
    else if (event->type == SDL_CONTROLLERAXISMOTION)
        take_axis(pads, &event->caxis);
}
