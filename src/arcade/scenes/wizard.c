/* Asks for each control in turn, for the pad that still is wrong. It needs only that pad. */
#include "../coins.h"
#include "../service/service.h"
#include "../view/page.h"

static const enum action STEPS[MAPPED_ACTIONS] = {
    ACTION_UP,   ACTION_DOWN,  ACTION_LEFT,   ACTION_RIGHT, ACTION_CONFIRM,
    ACTION_BACK, ACTION_START, ACTION_SELECT, ACTION_COIN,
};

enum { NOT_BEGUN = -1, NEEDED_STEPS = 5, SHOW_RESULT = SECONDS(2) };

struct wizard_state {
    int controller;
    int step; /* NOT_BEGUN until the button that opened it is let go */
    int steps;
    uint16_t pending; /* the control that must be let go before the next step */
    struct mapping mapping;
    uint16_t origins[MAPPED_ACTIONS]; /* of the controls in the mapping */
};
SCENE_STATE_FITS(struct wizard_state);

/* Coin and select come last. Either can give credits, so they are not for a customer to choose. */
static int steps_on_offer(const struct arcade *arcade)
{
    if (coin_switches_are_chosen(&arcade->records.coin_switches))
        return MAPPED_ACTIONS - 1;
    return coins_are_needed(arcade) && !service_has_code(arcade) ? MAPPED_ACTIONS - 2
                                                                 : MAPPED_ACTIONS;
}

static void keep_unasked(struct wizard_state *wizard, const struct mappings *mappings)
{
    const struct mapping *old =
        mappings_find(mappings, &wizard->mapping.identity, wizard->mapping.key_set);
    for (int step = wizard->steps; old && step < MAPPED_ACTIONS; step++)
        wizard->mapping.controls[STEPS[step]] = old->controls[STEPS[step]];
}

static void enter(struct arcade *arcade)
{
    const struct press *held = &arcade->service.remap_button;
    struct wizard_state *wizard = scene_state(arcade);
    *wizard = (struct wizard_state){
        .controller = held->controller,
        .step = held->down ? NOT_BEGUN : 0,
        .steps = steps_on_offer(arcade),
        .pending = held->down ? held->control : CONTROL_NONE,
        .mapping = {.identity = arcade->records.seats.plugged[held->controller].identity,
                    .key_set = held->key_set},
    };
}

/* The action that this very button or end of an axis was given, or ACTION_NONE. */
static enum action action_taken_by(const struct wizard_state *wizard, uint16_t origin)
{
    for (enum action action = 0; (int)action < MAPPED_ACTIONS; action++)
        if (wizard->origins[action] == origin)
            return action;
    return ACTION_NONE;
}

static bool is_taken(const struct mapping *mapping, uint16_t control)
{
    for (int i = 0; i < MAPPED_ACTIONS; i++)
        if (mapping->controls[i] == control)
            return true;
    return false;
}

/* Stick, hat and d-pad are bound together, until one of them is given a job of its own. */
static void take(struct wizard_state *wizard, const struct press *press)
{
    uint16_t origin = press->origin != CONTROL_NONE ? press->origin : press->control;
    enum action wanted = STEPS[wizard->step], taken = action_taken_by(wizard, origin);
    if (taken == ACTION_NONE) {
        bool together = action_is_direction(wanted) && !is_taken(&wizard->mapping, press->control);
        wizard->mapping.controls[wanted] = together ? press->control : origin;
        wizard->origins[wanted] = origin;
    } else if (wizard->step < NEEDED_STEPS || taken != ACTION_CONFIRM) {
        return;
    }
    wizard->pending = press->control;
}

static void advance(struct arcade *arcade)
{
    struct wizard_state *wizard = scene_state(arcade);
    wizard->pending = CONTROL_NONE;
    arcade->current.idle = arcade->current.age = 0;
    if (++wizard->step == wizard->steps) {
        keep_unasked(wizard, &arcade->records.mappings);
        mappings_put(&arcade->records.mappings, &wizard->mapping);
        arcade_save(arcade, RECORD_MAPPINGS);
    }
}

static void event(struct arcade *arcade, const struct input *input)
{
    struct wizard_state *wizard = scene_state(arcade);
    bool own = input->raw.controller == wizard->controller;
    if (wizard->step == wizard->steps)
        return;
    if (input->down && action_is_button(input->action) && (!own || wizard->step == NOT_BEGUN))
        flow_send(arcade, FLOW_DONE); /* somebody wants to play, and the held button is stuck */
    else if (own && input->down && wizard->pending == CONTROL_NONE)
        take(wizard, &input->raw);
    else if (own && !input->down && input->raw.control == wizard->pending)
        advance(arcade);
}

static void tick(struct arcade *arcade)
{
    const struct wizard_state *wizard = scene_state_const(arcade);
    if (!arcade->records.seats.plugged[wizard->controller].present ||
        (wizard->step == wizard->steps && arcade->current.age >= SHOW_RESULT))
        flow_send(arcade, FLOW_DONE);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct wizard_state *wizard = scene_state_const(arcade);
    struct page page = page_open(screen, tr(screen, "Pad set-up"), HUE_CYAN);
    bool optional = wizard->step >= NEEDED_STEPS && wizard->step < wizard->steps;
    page_text(&page, 1, HUE_GREY, controller_name(arcade, screen, wizard->controller).text);
    if (wizard->step == wizard->steps || wizard->pending != CONTROL_NONE)
        page_headline(&page, HUE_YELLOW,
                      tr(screen, wizard->step == wizard->steps ? "Done" : "Let go"));
    else
        page_headline(&page, HUE_YELLOW,
                      TR_FORMAT(screen, "Press %s", tr(screen, action_label(STEPS[wizard->step]))));
    page_bottom_text(&page, 2, HUE_CYAN, optional ? tr(screen, "None? Confirm skips it") : "");
    page_hint(&page, tr(screen, "Wait to leave it as it was"));
    struct list list = page_list(&page, wizard->steps, wizard->step);
    for (int i = max_int(list.first, 0); i < min_int(list.end, wizard->steps); i++) {
        bool learned = wizard->mapping.controls[STEPS[i]] != CONTROL_NONE;
        const char *state = learned ? N_("OK") : i < wizard->step ? N_("Skipped") : "";
        draw_pair(
            screen, draw_row(screen, page_narrow(&page, list_row(&list, i)), i == wizard->step),
            tr(screen, action_label(STEPS[i])), learned ? HUE_GREEN : HUE_GREY, tr(screen, state));
    }
}

const struct scene SCENE_WIZARD = {
    .name = "wizard",
    .idle_timeout = SECONDS(15),
    .enter = enter,
    .event = event,
    .tick = tick,
    .draw = draw,
};
