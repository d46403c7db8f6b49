/* Every setting, from the one table, in a list that scrolls. */
#include <string.h>

#include "../view/page.h"
#include "service.h"

enum { ROW_BACK = SETTING_COUNT, ROW_COUNT, LONGEST_VALUE = 12 };

struct settings_page {
    int cursor;
};
SCENE_STATE_FITS(struct settings_page);

static void enter(struct arcade *arcade)
{
    struct settings_page *state = scene_state(arcade);
    state->cursor = (int)arcade->service.setting;
}

static void change(struct arcade *arcade, enum setting_id id, int step)
{
    const struct setting *setting = &SETTINGS[id];
    arcade->service.setting = id;
    if (setting->guarded && !service_may(arcade))
        return;
    if (setting->stick_code) {
        flow_send(arcade, FLOW_NEW_CODE);
    } else if (setting->longest && !setting->range.words) {
        flow_send(arcade, FLOW_EDIT_TEXT);
    } else {
        service_step(arcade, id, step);
        if (id == SETTING_VOLUME || id == SETTING_SOUND_CARD)
            arcade_cue(arcade, CUE_EAT);
        if (setting->risky)
            flow_send(arcade, FLOW_ASK);
    }
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct settings_page *state = scene_state(arcade);
    state->cursor = wrap_int(state->cursor + input_dy(input), ROW_COUNT);
    if (input->action == ACTION_BACK || (input_accepts(input) && state->cursor == ROW_BACK))
        flow_send(arcade, FLOW_BACK);
    else if (state->cursor != ROW_BACK && (input_dx(input) || input_accepts(input)))
        change(arcade, (enum setting_id)state->cursor, input_dx(input) < 0 ? -1 : 1);
}

static void draw_setting(const struct arcade *arcade, struct screen *screen, enum setting_id id,
                         struct rect row)
{
    struct phrase value = service_value(arcade, id);
    if (span_first(span_of(value.text), LONGEST_VALUE).length < strlen(value.text))
        value = phrase_of("%.*s..", CUT_TO(LONGEST_VALUE - 4, value.text));
    draw_pair(screen, row, tr(screen, SETTINGS[id].label),
              settings_origin(&arcade->records.settings, id) == ORIGIN_DEFAULT ? HUE_WHITE
                                                                               : HUE_YELLOW,
              value.text);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct settings_page *state = scene_state_const(arcade);
    int cursor = state->cursor;
    bool back = cursor == ROW_BACK;
    struct page page = page_open(screen, tr(screen, "Settings"), HUE_ORANGE);
    page_text(&page, 1, HUE_GREEN,
              back ? ""
                   : FORMAT("[%s] %d/%d", SETTINGS[cursor].section, cursor + 1, SETTING_COUNT));
    page_hint(&page, tr(screen, "Left/right changes it"));
    page_note(&page, 3, HUE_CYAN, back ? "" : tr(screen, SETTINGS[cursor].help));
    struct list list = page_list(&page, ROW_COUNT, cursor);
    for (int row = list.first; row < list.end; row++) {
        struct rect room = draw_row(screen, list_row(&list, row), row == cursor);
        if (row == ROW_BACK)
            draw_pair(screen, room, tr(screen, "Back"), HUE_WHITE, "");
        else
            draw_setting(arcade, screen, (enum setting_id)row, room);
    }
}

const struct scene SCENE_SETTINGS = {
    .name = "settings",
    .idle_timeout = SERVICE_IDLE_TIMEOUT,
    .repeats = true,
    .service = true,
    .enter = enter,
    .press = press,
    .draw = draw,
};
