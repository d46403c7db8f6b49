/* Lights each action of each seat while it is down. Every button is under test, so one must be
 * held to leave. */
#include "../view/page.h"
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

/* A chosen coin switch has no seat, and so comes to no scene as an event. */
static bool intercept(struct arcade *arcade, const struct press *press)
{
    const struct records *records = &arcade->records;
    if (coin_switches_find(&records->coin_switches, &records->seats, press)) {
        struct input input = {.action = ACTION_COIN, .down = press->down, .raw = *press};
        input.raw.action = ACTION_COIN;
        event(arcade, &input);
    }
    return false;
}

static void tick(struct arcade *arcade)
{
    if (arcade->current.hold.active && action_is_button(arcade->current.hold.input.action) &&
        arcade->current.hold.ticks == HOLD_TO_LEAVE)
        flow_send(arcade, FLOW_BACK);
}

static struct rect column_of(struct rect row, int seat)
{
    return rect_columns(row, 44 + 14 * seat, 58 + 14 * seat);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct input_test *state = scene_state_const(arcade);
    const struct press *last = &state->last_press;
    bool pressed = last->control != CONTROL_NONE;
    struct page page = page_open(screen, tr(screen, "Input test"), HUE_ORANGE);
    struct rect heads = page_top(&page, 1);
    page_bottom_text(
        &page, 1, HUE_YELLOW,
        tr(screen, arcade->host.terminal ? "Wait to leave" : "Hold a button to leave"));
    page_note(&page, 1, HUE_CYAN, pressed ? TR_FORMAT(screen, "Control %d", last->control) : "");
    page_note(&page, 1, HUE_CYAN,
              pressed ? controller_name(arcade, screen, last->controller).text : "");
    struct list list = page_rows(&page, ACTION_SERVICE + 1, pressed ? (int)last->action : 0);
    for (int action = list.first; action < list.end; action++)
        draw_label(screen, rect_columns(list_row(&list, action), 2, 44), ALIGN_LEFT, HUE_GREY,
                   tr(screen, action_label((enum action)action)));
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        draw_label(screen, column_of(heads, seat), ALIGN_CENTRE, player_hue(seat),
                   tr(screen, seat_name(seat)));
        for (int action = list.first; action < list.end; action++) {
            bool lit = state->lit[seat] & 1U << action;
            screen_sprite(screen, icon_box(screen, column_of(list_row(&list, action), seat)),
                          lit ? SPRITE_PIP : SPRITE_CHECKBOX, 0, lit ? player_hue(seat) : HUE_GREY);
        }
    }
}

const struct scene SCENE_INPUT_TEST = {
    .name = "input_test",
    .idle_timeout = SECONDS(15),
    .service = true,
    .intercept = intercept,
    .event = event,
    .tick = tick,
    .draw = draw,
};
