/* Every setting, from the one table, in a list that scrolls. */
#include <string.h>

#include "../view/widgets.h"
#include "service.h"

enum { ROW_BACK = SETTING_COUNT, ROW_COUNT, ROWS_SHOWN = 9, FIRST_Y = 6, VALUE_WIDTH = 9 };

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
                         int y)
{
    const struct settings *settings = &arcade->records.settings;
    const struct setting *setting = &SETTINGS[id];
    const char *text = settings_text(settings, id);
    char memory[2 * SAFE_COLUMNS];
    struct buffer value = BUFFER_OF(memory);
    if (setting->stick_code || !text[0])
        buffer_print(&value, "%s", text[0] ? "SET" : "NONE");
    else if (span_first(span_of(text), VALUE_WIDTH).length < strlen(text))
        buffer_print(&value, "%.*s..", CUT_TO(VALUE_WIDTH - 2, text));
    else
        buffer_print(&value, "%s%s", text, setting->range.unit ? setting->range.unit : "");
    draw_pair(screen, y, setting->label,
              settings_origin(settings, id) == ORIGIN_DEFAULT ? HUE_WHITE : HUE_YELLOW, value.at);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct settings_page *state = scene_state_const(arcade);
    int cursor = state->cursor, first = first_shown(cursor, ROW_COUNT, ROWS_SHOWN);
    draw_page(screen, "SETTINGS", HUE_ORANGE);
    for (int row = first; row < first + ROWS_SHOWN; row++) {
        int y = FIRST_Y + row - first;
        draw_option(screen, y, SAFE_COLUMNS - 2, "", row == cursor);
        if (row == ROW_BACK)
            draw_pair(screen, y, "BACK", HUE_WHITE, "");
        else
            draw_setting(arcade, screen, (enum setting_id)row, y);
    }
    draw_rule(screen, 15);
    if (cursor != ROW_BACK) {
        screen_print(screen, SAFE_MIDDLE, 5, ALIGN_CENTRE, HUE_GREEN, "[%s] %d/%d",
                     SETTINGS[cursor].section, cursor + 1, SETTING_COUNT);
        draw_paragraph(screen, 16, 4, HUE_CYAN, SETTINGS[cursor].help);
    }
    screen_centre(screen, 21, HUE_YELLOW, "LEFT/RIGHT CHANGES IT");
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
