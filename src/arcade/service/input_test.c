/* Lights each action of each seat while it is down. Every button is under test, so one must be
 * held to leave. */
#include "../view/widgets.h"
#include "service.h"

enum { HOLD_TO_LEAVE = SECONDS(2) };

struct input_test {
    unsigned lit[MAX_PLAYERS]; /* a bit for each action that is down */
    struct press last_press;
};
SCENE_STATE_FITS(struct input_test);

static void event(struct arcade *arcade, const struct input *input)
{
    struct input_test *state = scene_state(arcade);
    unsigned *lit = &state->lit[input->seat];
    *lit = input->down ? *lit | 1U << input->action : *lit & ~(1U << input->action);
    if (input->down)
        state->last_press = input->raw;
}

static void tick(struct arcade *arcade)
{
    if (arcade->current.hold.active && action_is_button(arcade->current.hold.input.action) &&
        arcade->current.hold.ticks == HOLD_TO_LEAVE)
        flow_send(arcade, FLOW_BACK);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct input_test *state = scene_state_const(arcade);
    const struct press *last = &state->last_press;
    draw_page(screen, "INPUT TEST", HUE_ORANGE);
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        screen_print(screen, 13 + 4 * seat, 5, ALIGN_LEFT, player_hue(seat), "P%d", seat + 1);
    for (enum action action = 0; action <= ACTION_SERVICE; action++) {
        screen_text(screen, 3, 6 + (int)action, ALIGN_LEFT, HUE_GREY, ACTION_NAMES[action]);
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            bool lit = state->lit[seat] & 1U << action;
            screen_put(screen, 13 + 4 * seat, 6 + (int)action,
                       cell_of(lit ? TILE_PIP : TILE_BOX, lit ? player_hue(seat) : HUE_GREY));
        }
    }
    if (last->control != CONTROL_NONE) {
        screen_print(screen, SAFE_MIDDLE, 17, ALIGN_CENTRE, HUE_CYAN, "%.28s",
                     arcade->records.seats.plugged[last->controller].controller.name);
        screen_print(screen, SAFE_MIDDLE, 18, ALIGN_CENTRE, HUE_CYAN, "CONTROL %d", last->control);
    }
    screen_centre(screen, 20, HUE_YELLOW,
                  arcade->host.terminal ? "WAIT TO LEAVE" : "HOLD A BUTTON TO LEAVE");
}

const struct scene SCENE_INPUT_TEST = {
    .name = "input_test",
    .idle_timeout = SECONDS(15),
    .service = true,
    .event = event,
    .tick = tick,
    .draw = draw,
};
