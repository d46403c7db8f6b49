/* A game that waits: for the player, or for a controller that was unplugged. */
#include "../match_control.h"
#include "../view/hud.h"
#include "../view/result.h"
#include "../view/widgets.h"
#include "scene.h"

enum { ROW_RESUME, ROW_END, ROW_COUNT };
enum { LONGEST_PAUSE = SECONDS(180) };

struct pause {
    int cursor;
    bool awaiting_pad;
};
SCENE_STATE_FITS(struct pause);

static void enter(struct arcade *arcade)
{
    struct pause *state = scene_state(arcade);
    arcade_cue(arcade, CUE_PAUSE);
    state->awaiting_pad = seats_missing(&arcade->records.seats) != NO_SEAT;
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct pause *state = scene_state(arcade);
    state->cursor = wrap_int(state->cursor + input_dy(input), ROW_COUNT);
    if (input->action == ACTION_CONFIRM && state->cursor == ROW_END) {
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
    if (state->awaiting_pad && !missing)
        flow_send(arcade, FLOW_PLAY);
    else if (missing && arcade->current.age >= LONGEST_PAUSE) /* however often the others press */
        arcade_finish(arcade);
    else
        state->awaiting_pad = missing;
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct pause *state = scene_state_const(arcade);
    const struct game *game = &arcade->match.game;
    int missing = seats_missing(&arcade->records.seats);
    int top = panel_clear_of(game, snake_head(&game->snakes[0]).row, 9);
    draw_match(arcade, screen);
    screen_panel(screen, (struct area){2, top, 26, 9}, HUE_CYAN);
    screen_big_text(screen, SAFE_MIDDLE, top + 1, ALIGN_CENTRE, HUE_CYAN, "PAUSED");
    if (missing != NO_SEAT) {
        screen_print(screen, SAFE_MIDDLE, top + 3, ALIGN_CENTRE, HUE_RED, "CONTROLLER %d LOST",
                     missing + 1);
        screen_centre(screen, top + 4, HUE_WHITE, "PLUG IT IN OR WAKE IT");
    }
    int y = top + (missing == NO_SEAT ? 4 : 6);
    draw_option(screen, y, 14, missing == NO_SEAT ? "GO ON" : "WAIT", state->cursor == ROW_RESUME);
    draw_option(screen, y + 1, 14, "END GAME", state->cursor == ROW_END);
    if (missing == NO_SEAT)
        draw_prompt(arcade, screen, top + 7, "TO CHOOSE");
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
