/* Plays each effect and each tune, and sets the volume. */
#include "../view/page.h"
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

static struct phrase text_of(const struct arcade *arcade, const struct screen *screen, int row)
{
    const struct service *service = &arcade->service;
    if (row == ROW_EFFECT)
        return phrase_of(tr(screen, "Effect %d"), (int)service->cue + 1);
    if (row == ROW_VOLUME)
        return phrase_of(tr(screen, "Volume %d"), arcade_setting(arcade, SETTING_VOLUME));
    if (row == ROW_TUNE && service->tune != TUNE_NONE)
        return phrase_of(tr(screen, "Tune %d"), (int)service->tune);
    return phrase_of("%s", tr(screen, row == ROW_TUNE ? "No tune" : "Back"));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct sound_test *state = scene_state_const(arcade);
    struct page page = page_open(screen, tr(screen, "Sound test"), HUE_ORANGE);
    page_prompt(&page, arcade,
                PROMPT(arcade, screen,
                       state->cursor == ROW_BACK ? "Press %s to leave" : "Press %s to hear"));
    page_note(&page, 3, HUE_CYAN, tr(screen, "No sound? Try another sound card in the settings."));
    struct list list = page_list(&page, ROW_COUNT, state->cursor);
    for (int row = list.first; row < list.end; row++)
        (row == ROW_BACK ? draw_option
                         : draw_spinner)(screen, page_narrow(&page, list_row(&list, row)),
                                         text_of(arcade, screen, row).text, row == state->cursor);
}

const struct scene SCENE_SOUND_TEST = {
    .name = "sound_test",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .service = true,
    .press = press,
    .draw = draw,
};
