/* Plays each effect and each tune, and sets the volume. */
#include "../view/widgets.h"
#include "service.h"

enum { ROW_EFFECT, ROW_TUNE, ROW_VOLUME, ROW_BACK, ROW_COUNT };

struct sound_test {
    int cursor;
};
SCENE_STATE_FITS(struct sound_test);

static void press(struct arcade *arcade, const struct input *input)
{
    struct sound_test *state = scene_state(arcade);
    struct service *service = &arcade->service;
    state->cursor = wrap_int(state->cursor + input_dy(input), ROW_COUNT);
    if (input_dy(input))
        return;
    if (input->action == ACTION_BACK || (state->cursor == ROW_BACK && input_accepts(input))) {
        flow_send(arcade, FLOW_BACK);
    } else if (state->cursor == ROW_TUNE) {
        service->tune =
            (enum tune)wrap_int((int)service->tune + (input_dx(input) < 0 ? -1 : 1), TUNE_COUNT);
    } else if (state->cursor != ROW_BACK) {
        if (state->cursor == ROW_EFFECT)
            service->cue = (enum cue)wrap_int((int)service->cue + input_dx(input), CUE_COUNT);
        else if (input_dx(input))
            service_step(arcade, SETTING_VOLUME, input_dx(input));
        arcade_cue(arcade, service->cue);
    }
}

static void draw_row(const struct arcade *arcade, struct screen *screen, int row, const char *label,
                     int number)
{
    const struct sound_test *state = scene_state_const(arcade);
    char memory[SAFE_COLUMNS];
    struct buffer text = BUFFER_OF(memory);
    buffer_print(&text, "%s %d", label, number);
    draw_spinner(screen, 8 + 2 * row, 20,
                 row == ROW_TUNE && number == TUNE_NONE ? "NO TUNE" : text.at,
                 state->cursor == row);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct sound_test *state = scene_state_const(arcade);
    draw_page(screen, "SOUND TEST", HUE_ORANGE);
    draw_row(arcade, screen, ROW_EFFECT, "EFFECT", (int)arcade->service.cue + 1);
    draw_row(arcade, screen, ROW_TUNE, "TUNE", (int)arcade->service.tune);
    draw_row(arcade, screen, ROW_VOLUME, "VOLUME", arcade_setting(arcade, SETTING_VOLUME));
    draw_option(screen, 8 + 2 * ROW_BACK, 20, "BACK", state->cursor == ROW_BACK);
    draw_paragraph(screen, 17, 2, HUE_CYAN, "No sound? Try another sound card in the settings.");
    draw_prompt(arcade, screen, 20, state->cursor == ROW_BACK ? "TO LEAVE" : "TO HEAR");
}

const struct scene SCENE_SOUND_TEST = {
    .name = "sound_test",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .service = true,
    .press = press,
    .draw = draw,
};
