/* A second player has pressed a button in a solo game, which waits for its player's answer. */
#include "../joining.h"
#include "../match_control.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "scene.h"

/* The player was steering and dashing a moment ago, and must not answer by accident. */
enum { IGNORE_PRESSES_UNTIL = 36, TIME_TO_ANSWER = SECONDS(7), WELCOME = 80 };

struct proposal {
    int count;
    enum mode_id modes[MAX_PROPOSALS];
    int cursor;       /* one of those, or `count` to decline */
    int accepted_for; /* ticks, in which the solo game's recording is saved; 0 until then */
};
SCENE_STATE_FITS(struct proposal);

static void enter(struct arcade *arcade)
{
    struct proposal *state = scene_state(arcade);
    state->cursor = state->count = joining_modes(arcade, state->modes);
    arcade_cue(arcade, CUE_JOIN);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct proposal *state = scene_state(arcade);
    if (state->accepted_for || arcade->current.age < IGNORE_PRESSES_UNTIL)
        return;
    state->cursor = wrap_int(state->cursor + input_dy(input), state->count + 1);
    if (!action_is_button(input->action)) {
        arcade_cue(arcade, CUE_CURSOR);
    } else if (input->action == ACTION_BACK || state->cursor == state->count) {
        flow_send(arcade, FLOW_PLAY);
    } else {
        state->accepted_for = 1;
        arcade->records.seats.seats[arcade->match.progress.proposer].playing = true;
        arcade_end_match(arcade);
        arcade_cue(arcade, CUE_CLEAR);
    }
}

static void tick(struct arcade *arcade)
{
    struct proposal *state = scene_state(arcade);
    int guest = arcade->match.progress.proposer;
    if (state->accepted_for) {
        if (state->accepted_for++ == WELCOME &&
            !arcade_start_with_guest(arcade, state->modes[state->cursor], guest))
            arcade_leave_match(arcade);
    } else if (arcade->current.age >= TIME_TO_ANSWER ||
               arcade->records.seats.seats[guest].controller == NO_CONTROLLER) {
        flow_send(arcade, FLOW_PLAY);
    }
}

static void draw_welcome(const struct arcade *arcade, const struct field *field)
{
    const struct proposal *state = scene_state_const(arcade);
    const struct match *match = &arcade->match;
    struct screen *screen = field->screen;
    enum mode_id mode = state->modes[state->cursor];
    struct page page =
        dialog_open(screen, field->squares, (struct rect){0}, 3, state->accepted_for);
    page_headline(&page, HUE_YELLOW, tr(screen, MODES[mode].label));
    if (match->progress.entry)
        page_text(&page, 1, HUE_GREEN, TR_FORMAT(screen, "Score %d is kept", match_score(match)));
    else
        page_text(&page, 1, HUE_WHITE, tr(screen, "Get ready"));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct proposal *state = scene_state_const(arcade);
    const struct match *match = &arcade->match;
    int age = arcade->current.age;
    struct field field = draw_match(arcade, screen, NOT_ENDED);
    if (state->accepted_for) {
        draw_welcome(arcade, &field);
        return;
    }
    struct page page = dialog_open(screen, field.squares, (struct rect){0}, 7 + state->count, age);
    page_headline(
        &page, HUE_YELLOW,
        TR_FORMAT(screen, "%s wants to play!", tr(screen, seat_name(match->progress.proposer))));
    page_text(&page, 1, HUE_CYAN,
              TR_FORMAT(screen, "%s, you choose: %d", tr(screen, seat_name(match->seats[0])),
                        (TIME_TO_ANSWER - age + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND));
    page_note(&page, 1, HUE_GREEN, tr(screen, "Your score so far counts"));
    page_bottom_gap(&page);
    struct list list = page_list(&page, state->count + 1, state->cursor);
    for (int i = list.first; i < list.end; i++)
        draw_option(screen, page_narrow(&page, list_row(&list, i)),
                    tr(screen, i == state->count                ? "Play on alone"
                               : state->modes[i] == MODE_VERSUS ? "Take them on"
                                                                : "Play together"),
                    i == state->cursor);
}

const struct scene SCENE_PROPOSAL = {
    .name = "proposal",
    .in_match = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};
