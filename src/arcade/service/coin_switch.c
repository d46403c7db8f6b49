/* Chooses a coin switch: the owner puts a coin in, and then keeps what it pressed. To keep it takes
 * the stick and another button, which shows that the cabinet can do without this one. */
#include "../view/page.h"
#include "../view/price.h"
#include "service.h"

enum { ROW_UNDO, ROW_KEEP, ROW_COUNT };

struct switch_choice {
    struct coin_switch found;
    int controller;
    enum action former; /* what that control has done so far */
    int cursor;
};
SCENE_STATE_FITS(struct switch_choice);

static bool is_waiting(const struct switch_choice *choice)
{
    return choice->found.control == CONTROL_NONE;
}

/* The button that led here stays the owner's, to leave with. */
static bool could_be_coin(const struct arcade *arcade, const struct press *press)
{
    const struct press *opener = &arcade->controls.last_button;
    if (press->touch ||
        (press->controller == opener->controller && press->control == opener->control))
        return false;
    if (press->action == ACTION_NONE) /* an axis may drift */
        return press->control < CONTROL_STICK;
    return !action_is_direction(press->action) && press->action != ACTION_SERVICE;
}

/* This coin is not counted, nor are the further pulses that it may give. */
static bool intercept(struct arcade *arcade, const struct press *raw)
{
    struct switch_choice *choice = scene_state(arcade);
    const struct identity *identity = &arcade->records.seats.plugged[raw->controller].identity;
    struct press press = mappings_apply(&arcade->records.mappings, identity, *raw);
    if (is_waiting(choice) && press.down && could_be_coin(arcade, &press)) {
        *choice = (struct switch_choice){.found = {*identity, press.control, .coins = 1},
                                         .controller = press.controller,
                                         .former = press.action};
        arcade->current.idle = 0;
        arcade_cue(arcade, CUE_COIN);
    }
    return coin_switch_is(&choice->found, identity, press.control);
}

static void keep(struct arcade *arcade, const struct switch_choice *choice)
{
    int slot = arcade->current.scene == &SCENE_SECOND_COIN_SWITCH;
    coin_switches_choose(&arcade->records.coin_switches, slot, choice->found);
    arcade_save(arcade, RECORD_COIN_SWITCHES);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct switch_choice *choice = scene_state(arcade);
    if (!is_waiting(choice)) {
        choice->cursor = clamp_int(choice->cursor + input_dy(input), 0, ROW_COUNT - 1);
        choice->found.coins =
            clamp_int(choice->found.coins + input_dx(input), 1, MOST_COINS_A_PULSE);
    }
    if (input_accepts(input) && choice->cursor == ROW_KEEP)
        keep(arcade, choice);
    if (input_accepts(input) || input->action == ACTION_BACK)
        flow_send(arcade, FLOW_DONE);
}

static void give_up(struct arcade *arcade)
{
    flow_send(arcade, FLOW_DONE);
}

static void draw_request(const struct arcade *arcade, struct screen *screen)
{
    struct page page = page_open(screen, tr(screen, "Coin switch"), HUE_ORANGE);
    page_bottom_text(&page, 1, HUE_GREY, PROMPT(arcade, screen, "Press %s to leave"));
    rect_cut_top(&page.room, max_int(page.room.height - 5 * page.line, 0) / 2);
    page_headline(&page, prompt_hue(arcade), tr(screen, "Put a coin in"));
    page_gap(&page);
    page_text(&page, 2, HUE_WHITE, tr(screen, "From then on, only that slot gives credits."));
}

static void draw_found(const struct arcade *arcade, struct screen *screen)
{
    const struct switch_choice *choice = scene_state_const(arcade);
    struct sum worth = records_value_of(&arcade->records, choice->found.coins);
    struct page page = page_open(screen, tr(screen, "Keep this?"), HUE_YELLOW);
    page_text(&page, 1, HUE_CYAN, controller_name(arcade, screen, choice->controller).text);
    /* Confirm is on every spare button, but the service menu may need the only back. */
    if (choice->former == ACTION_BACK)
        page_text(&page, 1, HUE_RED, tr(screen, "That is the back button"));
    else if (!page.small)
        page_text(&page, 1, HUE_GREY, TR_FORMAT(screen, "Control %d", choice->found.control));
    draw_spinner(screen, page_narrow(&page, page_top(&page, 1)),
                 TR_FORMAT(screen, "Counts as %s", sum_in_words(screen->language, &worth).text),
                 true);
    page_note(&page, 1, prompt_hue(arcade), PROMPT(arcade, screen, "Press %s to choose"));
    page_answers(&page, N_("Undo"), N_("Keep"), choice->cursor);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    if (is_waiting(scene_state_const(arcade)))
        draw_request(arcade, screen);
    else
        draw_found(arcade, screen);
}

/* These two differ only in the slot that they fill. */
const struct scene SCENE_COIN_SWITCH = {
    .name = "coin_switch",
    .idle_timeout = SECONDS(60),
    .repeats = true,
    .service = true,
    .intercept = intercept,
    .press = press,
    .on_timeout = give_up,
    .draw = draw,
};

const struct scene SCENE_SECOND_COIN_SWITCH = {
    .name = "coin_switch",
    .idle_timeout = SECONDS(60),
    .repeats = true,
    .service = true,
    .intercept = intercept,
    .press = press,
    .on_timeout = give_up,
    .draw = draw,
};
