/* Who has which seat; dealing them anew, and sending a pad to the wizard. */
#include "../view/page.h"
#include "menu.h"

enum { ROW_REMAP, ROW_RESEAT, ROW_FORGET, ROW_BACK, ROW_COUNT, STEP_TIME = SECONDS(8) };

struct seats_page {
    int cursor;
    enum { SEATS_LIST, SEATS_PICK_PAD, SEATS_RESEAT } step;
};
SCENE_STATE_FITS(struct seats_page);

static void forget_mappings(struct arcade *arcade)
{
    arcade->records.mappings.count = 0;
    arcade_save(arcade, RECORD_MAPPINGS);
}

static void choose(struct arcade *arcade)
{
    struct seats_page *state = scene_state(arcade);
    if (state->cursor == ROW_REMAP) {
        state->step = SEATS_PICK_PAD;
    } else if (state->cursor == ROW_RESEAT) {
        seats_forget(&arcade->records.seats);
        arcade_save(arcade, RECORD_SEATS);
        state->step = SEATS_RESEAT;
    } else if (state->cursor == ROW_BACK) {
        flow_send(arcade, FLOW_BACK);
    } else if (service_may(arcade)) {
        service_ask(
            arcade,
            translate(arcade_language(arcade), "Forget what the wizard learned about every pad?"),
            forget_mappings);
    }
}

static void event(struct arcade *arcade, const struct input *input)
{
    struct seats_page *state = scene_state(arcade);
    if (!input->down || state->step == SEATS_RESEAT)
        return;
    if (state->step == SEATS_PICK_PAD) {
        if (input->raw.touch) { /* which has nothing to remap */
            *state = (struct seats_page){.cursor = state->cursor};
        } else if (input->raw.control < CONTROL_STICK) {
            arcade->service.remap_button = input->raw;
            flow_send(arcade, FLOW_REMAP);
        }
        return;
    }
    state->cursor = wrap_int(state->cursor + input_dy(input), ROW_COUNT);
    if (input->action == ACTION_BACK)
        flow_send(arcade, FLOW_BACK);
    else if (input_accepts(input))
        choose(arcade);
}

static void tick(struct arcade *arcade)
{
    struct seats_page *state = scene_state(arcade);
    if (arcade->current.idle >= STEP_TIME)
        state->step = SEATS_LIST;
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    static const char *const ROWS[ROW_COUNT] = {N_("Remap a pad"), N_("Deal the seats anew"),
                                                N_("Forget all remapping"), N_("Back")};
    const struct seats_page *state = scene_state_const(arcade);
    const struct seats *seats = &arcade->records.seats;
    struct page page = page_open(screen, tr(screen, "Seats"), HUE_ORANGE);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        int id = seats->seats[i].controller;
        draw_label(screen, page_top(&page, 1), ALIGN_LEFT, player_hue(i),
                   FORMAT("%s %s", tr(screen, seat_name(i)),
                          id == NO_CONTROLLER ? "-" : controller_name(arcade, screen, id).text));
    }
    if (state->step != SEATS_LIST) {
        draw_label(
            screen, page.room, ALIGN_CENTRE, HUE_YELLOW,
            tr(screen, state->step == SEATS_PICK_PAD
                           ? "Press a button on the pad to remap."
                           : "Press a button on each controller, player 1 first. Then wait."));
        return;
    }
    page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to choose"));
    struct list list = page_list(&page, ROW_COUNT, state->cursor);
    for (int row = list.first; row < list.end; row++)
        menu_draw_row(arcade, screen, list_row(&list, row),
                      &(struct menu_row){ROWS[row], .guarded = row == ROW_FORGET},
                      row == state->cursor);
}

const struct scene SCENE_SEATS = {
    .name = "seats",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .service = true,
    .event = event,
    .tick = tick,
    .draw = draw,
};
