/* Pairing and forgetting wireless pads. The front end searches for as long as this scene lasts, and
 * hands in what it finds. */
#include <string.h>

#include "../view/page.h"
#include "service.h"

enum { NAME_LETTERS = 28 };

struct bluetooth_page {
    /* Pads come and go, so the cursor holds on to an address. Without one it is on Back. */
    struct pad_address pad;
    bool on_action; /* the row above Back, Forget or Unblock, where there is one */
    bool asking;    /* whether to forget the pad */
};
SCENE_STATE_FITS(struct bluetooth_page);

struct advice {
    enum hue hue;
    const char *what, *cure;
};

static const struct advice RADIO_ADVICE[RADIO_STATE_COUNT] = {
    [RADIO_STARTING] = {HUE_CYAN, N_("Starting Bluetooth"), N_("This takes a moment.")},
    [RADIO_NO_ADAPTER] = {HUE_RED, N_("No Bluetooth adapter"), N_("Plug in a USB adapter.")},
    [RADIO_NO_SERVICE] = {HUE_RED, N_("BlueZ is not running"),
                          N_("Restart the cabinet, or install the package bluez.")},
    [RADIO_DENIED] = {HUE_RED, N_("BlueZ denies access"),
                      N_("Add the user snake-kiosk to the group bluetooth, and restart.")},
    [RADIO_BLOCKED] = {HUE_RED, N_("The radio is blocked"),
                       N_("Choose Unblock, and check any wireless switch.")},
    [RADIO_FAILED] = {HUE_RED, N_("The adapter does not work"),
                      N_("Plug it in again, or restart the cabinet.")},
};

static const struct advice PROGRESS_ADVICE[PAIRING_PROGRESS_COUNT] = {
    [PAIRING_IDLE] = {HUE_CYAN, N_("Searching for pads"),
                      N_("Hold the pad's pairing button until it flashes.")},
    [PAIRING_BUSY] = {HUE_YELLOW, N_("Pairing"), N_("Keep the pad close.")},
    [PAIRING_DONE] = {HUE_GREEN, N_("Paired"), N_("It will connect whenever it is switched on.")},
    [PAIRING_FAILED] = {HUE_RED, N_("Pairing failed"), N_("Make the pad flash, and try again.")},
    [PAIRING_NO_ANSWER] = {HUE_RED, N_("The pad did not answer"),
                           N_("Make the pad flash, and try again.")},
    [PAIRING_INTERRUPTED] = {HUE_RED, N_("Bluetooth restarted"),
                             N_("Make the pad flash, and try again.")},
    [PAIRING_FORGOTTEN] = {HUE_GREEN, N_("Forgotten"), N_("To use that pad, pair it again.")},
    [PAIRING_NOT_FORGOTTEN] = {HUE_RED, N_("The pad is still paired"),
                               N_("Try again, or restart the cabinet.")},
};

bool arcade_is_pairing(const struct arcade *arcade)
{
    return arcade->current.scene == &SCENE_BLUETOOTH;
}

void arcade_set_pairing(struct arcade *arcade, const struct pairing_status *status)
{
    struct pairing_status *shown = &arcade->service.pairing;
    if (!arcade_is_pairing(arcade))
        return;
    if (shown->progress == PAIRING_BUSY && status->progress != PAIRING_BUSY)
        arcade_cue(arcade, status->progress == PAIRING_DONE ? CUE_CHOOSE : CUE_REFUSE);
    *shown = *status;
}

/* The rows: pads, then perhaps an action, then Back. */
struct rows {
    int pads, count, cursor;
    const struct wireless_pad *to_forget;
    const char *action;
};

static struct rows rows_of(const struct arcade *arcade)
{
    const struct bluetooth_page *state = scene_state_const(arcade);
    const struct pairing_status *status = &arcade->service.pairing;
    int chosen = 0;
    while (chosen < status->count &&
           strcmp(status->pads[chosen].address.text, state->pad.text) != 0)
        chosen++;
    struct rows rows = {0};
    if (status->radio == RADIO_BLOCKED) {
        rows.action = N_("Unblock");
    } else if (status->radio == RADIO_SEARCHING && state->asking && chosen < status->count) {
        rows.action = N_("Forget");
        rows.to_forget = &status->pads[chosen];
    } else if (status->radio == RADIO_SEARCHING) {
        rows.pads = status->count;
    }
    rows.count = rows.pads + (rows.action != NULL) + 1;
    rows.cursor = chosen < rows.pads ? chosen : rows.count - 1 - (rows.action && state->on_action);
    return rows;
}

static void enter(struct arcade *arcade)
{
    arcade->service.pairing = (struct pairing_status){0};
}

static void move_cursor(struct arcade *arcade, const struct rows *rows, int step)
{
    struct bluetooth_page *state = scene_state(arcade);
    int row = wrap_int(rows->cursor + step, rows->count);
    state->on_action = rows->action && row == rows->pads;
    state->asking = rows->to_forget != NULL;
    if (!state->asking)
        state->pad =
            row < rows->pads ? arcade->service.pairing.pads[row].address : (struct pad_address){0};
}

static void choose_pad(struct arcade *arcade, const struct wireless_pad *pad)
{
    struct bluetooth_page *state = scene_state(arcade);
    if (arcade->service.pairing.progress == PAIRING_BUSY)
        arcade_refuse(arcade, N_("Wait for the pairing to end"));
    else if (pad->paired)
        *state = (struct bluetooth_page){pad->address, .asking = true};
    else
        arcade->requests.pairing = (struct pairing_request){PAD_PAIR, pad->address};
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct bluetooth_page *state = scene_state(arcade);
    struct rows rows = rows_of(arcade);
    bool back =
        input->action == ACTION_BACK || (input_accepts(input) && rows.cursor == rows.count - 1);
    if (input_dy(input)) {
        move_cursor(arcade, &rows, input_dy(input));
    } else if (back && rows.to_forget) {
        state->asking = state->on_action = false;
    } else if (back) {
        flow_send(arcade, FLOW_BACK);
    } else if (input_accepts(input) && rows.to_forget) {
        arcade->requests.pairing = (struct pairing_request){PAD_FORGET, state->pad};
        *state = (struct bluetooth_page){0};
    } else if (input_accepts(input) && rows.action) {
        arcade->requests.power = POWER_RADIO_ON;
    } else if (input_accepts(input)) {
        choose_pad(arcade, &arcade->service.pairing.pads[rows.cursor]);
    }
}

static void draw_advice(struct page *page, const struct pairing_status *status)
{
    struct screen *screen = page->screen;
    const struct advice *advice = status->radio == RADIO_SEARCHING
                                      ? &PROGRESS_ADVICE[status->progress]
                                      : &RADIO_ADVICE[status->radio];
    draw_label(screen, page_top(page, 1), ALIGN_CENTRE, advice->hue, tr(screen, advice->what));
    draw_label(screen, page_top(page, 2), ALIGN_CENTRE, HUE_WHITE,
               status->code[0] ? TR_FORMAT(screen, "Type %s on it, then Enter.", status->code)
                               : tr(screen, advice->cure));
}

static void draw_pad(struct screen *screen, struct rect row, const struct wireless_pad *pad,
                     bool chosen)
{
    bool playing = pad->paired && pad->connected;
    struct rect room = draw_row(screen, row, chosen);
    draw_label(screen, rect_cut_right(&room, room.width / 3), ALIGN_RIGHT,
               playing       ? HUE_GREEN
               : pad->paired ? HUE_GREY
                             : HUE_YELLOW,
               tr(screen, playing       ? N_("Connected")
                          : pad->paired ? N_("Paired")
                                        : N_("New")));
    draw_label(screen, room, ALIGN_LEFT, chosen ? HUE_WHITE : HUE_GREY,
               FORMAT("%.*s", CUT_TO(NAME_LETTERS, pad->name)));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct pairing_status *status = &arcade->service.pairing;
    struct rows rows = rows_of(arcade);
    struct page page = page_open(screen, tr(screen, "Bluetooth"), HUE_ORANGE);
    if (rows.to_forget) {
        page_text(&page, 1, HUE_YELLOW, tr(screen, "Forget this pad?"));
        page_text(&page, 1, HUE_WHITE, FORMAT("%.*s", CUT_TO(NAME_LETTERS, rows.to_forget->name)));
    } else {
        draw_advice(&page, status);
    }
    page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to choose"));
    /* Pads of one model have one name. */
    if (rows.cursor < rows.pads)
        page_hint(&page, status->pads[rows.cursor].address.text);
    struct list list = page_list(&page, rows.count, rows.cursor);
    for (int i = list.first; i < list.end; i++) {
        if (i < rows.pads)
            draw_pad(screen, list_row(&list, i), &status->pads[i], i == rows.cursor);
        else
            draw_option(screen, page_narrow(&page, list_row(&list, i)),
                        tr(screen, i == rows.count - 1 ? N_("Back") : rows.action),
                        i == rows.cursor);
    }
}

const struct scene SCENE_BLUETOOTH = {
    .name = "bluetooth",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};
