/* Every setting, from the one table, in a list that scrolls. */
#include "../view/page.h"
#include "menu.h"

enum { ROW_BACK = SETTING_COUNT, ROW_COUNT };

struct settings_page {
    int cursor;
};
SCENE_STATE_FITS(struct settings_page);

static void enter(struct arcade *arcade)
{
    struct settings_page *state = scene_state(arcade);
    state->cursor = (int)arcade->service.setting;
    arcade->service.in_settings = true;
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct settings_page *state = scene_state(arcade);
    state->cursor = wrap_int(state->cursor + input_dy(input), ROW_COUNT);
    if (input->action == ACTION_BACK || (input_accepts(input) && state->cursor == ROW_BACK))
        flow_send(arcade, FLOW_BACK);
    else if (state->cursor != ROW_BACK && (input_dx(input) || input_accepts(input)))
        service_change(arcade, (enum setting_id)state->cursor, input_dx(input) < 0 ? -1 : 1);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct settings_page *state = scene_state_const(arcade);
    int cursor = state->cursor;
    bool back = cursor == ROW_BACK;
    struct page page = page_open(screen, tr(screen, "All settings"), HUE_ORANGE);
    page_text(&page, 1, HUE_GREEN,
              back ? ""
                   : FORMAT("[%s] %d/%d", SETTINGS[cursor].section, cursor + 1, SETTING_COUNT));
    page_hint(&page, tr(screen, "Left/right changes it"));
    page_note(&page, 3, HUE_CYAN, back ? "" : tr(screen, SETTINGS[cursor].help));
    struct list list = page_list(&page, ROW_COUNT, cursor);
    for (int row = list.first; row < list.end; row++) {
        struct menu_row shown = row == ROW_BACK ? (struct menu_row){.label = N_("Back")}
                                                : (struct menu_row){.setting = &SETTINGS[row]};
        menu_draw_row(arcade, screen, list_row(&list, row), &shown, row == cursor);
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
