/* A game that waits: for the player, or for a controller that was unplugged. Of several people,
 * each can only leave it, and the last one ends it. */
#include "../joining.h"
#include "../match_control.h"
#include "../takeover.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/result.h"
#include "scene.h"

enum { ROW_RESUME, ROW_END, ROW_COUNT };
enum { LONGEST_PAUSE = SECONDS(180) };

struct pause {
    int cursor;
    int seat; /* that moved the cursor, and alone can choose what it is on */
    bool awaiting_pad;
};
SCENE_STATE_FITS(struct pause);

static void enter(struct arcade *arcade)
{
    struct pause *state = scene_state(arcade);
    arcade_cue(arcade, CUE_PAUSE);
    state->awaiting_pad = seats_missing(&arcade->records.seats) != NO_SEAT;
}

/* The seat that the second row takes out of the match, or NO_SEAT if it ends the game. */
static int leaver_of(const struct arcade *arcade)
{
    const struct pause *state = scene_state_const(arcade);
    int missing = seats_missing(&arcade->records.seats);
    if (missing != NO_SEAT)
        return count_bits(arcade->match.choice.people) > 1 ? missing : NO_SEAT;
    return match_people(&arcade->match) > 1 ? state->seat : NO_SEAT;
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct pause *state = scene_state(arcade);
    /* A tap on a row moves from the one that is lit, whoever lit it. */
    if (input->seat != state->seat && !(input->raw.touch && input_dy(input)))
        state->cursor = ROW_RESUME;
    state->seat = input->seat;
    state->cursor = wrap_int(state->cursor + input_dy(input), ROW_COUNT);
    bool ends = input->action == ACTION_CONFIRM && state->cursor == ROW_END;
    if (ends && leaver_of(arcade) != NO_SEAT) {
        joining_leave(arcade, leaver_of(arcade));
        flow_send(arcade, FLOW_PLAY);
    } else if (ends) {
        arcade_end_match(arcade);
        flow_send(arcade, FLOW_DONE);
    } else if (action_is_button(input->action) &&
               seats_missing(&arcade->records.seats) == NO_SEAT) {
        flow_send(arcade, FLOW_PLAY);
    }
}

static void tick(struct arcade *arcade)
{
    struct pause *state = scene_state(arcade);
    bool missing = seats_missing(&arcade->records.seats) != NO_SEAT;
    if (state->awaiting_pad && !missing) {
        takeover_cancel(arcade);
        flow_send(arcade, FLOW_PLAY);
    } else if (missing && arcade->current.age >= LONGEST_PAUSE) { /* however often others press */
        arcade_finish(arcade);
    } else {
        state->awaiting_pad = missing;
    }
}

static struct phrase second_row(const struct arcade *arcade, const struct screen *screen)
{
    const struct pause *state = scene_state_const(arcade);
    int leaver = leaver_of(arcade);
    if (leaver == NO_SEAT)
        return phrase_of("%s", tr(screen, "End game"));
    if (state->cursor != ROW_END && seats_missing(&arcade->records.seats) == NO_SEAT)
        return phrase_of("%s", tr(screen, "Leave"));
    return phrase_of(tr(screen, "Go on without %s"), tr(screen, seat_name(leaver)));
}

/* Where pausing is forbidden, pulling a plug must not win time to study the board. */
static struct page open_dialog(const struct arcade *arcade, struct screen *screen)
{
    if (arcade->match.contest.no_pause) {
        draw_backdrop(screen, arcade->match.game.world);
        return dialog_open(screen, screen_bounds(screen), (struct rect){0}, 6, SECONDS(1));
    }
    struct field field = draw_match(arcade, screen, NOT_ENDED);
    return dialog_open(screen, field.squares, focus_of(&field), 6, SECONDS(1));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct pause *state = scene_state_const(arcade);
    int missing = seats_missing(&arcade->records.seats);
    struct page page = open_dialog(arcade, screen);
    page_headline(&page, HUE_CYAN, tr(screen, "Paused"));
    if (missing != NO_SEAT) {
        page_text(&page, 1, HUE_RED, TR_FORMAT(screen, "Controller %d lost", missing + 1));
        page_text(&page, 1, HUE_WHITE, tr(screen, "Plug it in or wake it"));
    } else {
        page_prompt(&page, arcade, PROMPT(arcade, screen, "Press %s to choose"));
    }
    struct list list = page_list(&page, ROW_COUNT, state->cursor);
    draw_option(screen, page_narrow(&page, list_row(&list, ROW_RESUME)),
                tr(screen, missing == NO_SEAT ? "Go on" : "Wait"), state->cursor == ROW_RESUME);
    draw_option(screen, page_narrow(&page, list_row(&list, ROW_END)),
                second_row(arcade, screen).text, state->cursor == ROW_END);
}

const struct scene SCENE_PAUSE = {
    .name = "pause",
    .idle_timeout = LONGEST_PAUSE,
    .in_match = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .on_timeout = arcade_finish,
    .draw = draw,
};
