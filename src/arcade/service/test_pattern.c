/* A test pattern out to the screen's edge, against which the stick sets the margins. */
#include "../view/page.h"
#include "service.h"

static void undo(struct arcade *arcade)
{
    service_end_trial(arcade, false);
    flow_send(arcade, FLOW_BACK);
}

static void press(struct arcade *arcade, const struct input *input)
{
    const struct setting_value *tried = arcade->records.settings.layers[ORIGIN_TRIAL].values;
    if (input_dx(input))
        service_step(arcade, SETTING_MARGIN_X, input_dx(input));
    else if (input_dy(input))
        service_step(arcade, SETTING_MARGIN_Y, input_dy(input));
    else if (input_accepts(input) && (tried[SETTING_MARGIN_X].set || tried[SETTING_MARGIN_Y].set))
        flow_send(arcade, FLOW_TRY);
    else
        undo(arcade);
}

static void draw_pattern(struct screen *screen)
{
    static const enum hue BARS[] = {HUE_WHITE, HUE_YELLOW, HUE_CYAN, HUE_GREEN,
                                    HUE_PINK,  HUE_RED,    HUE_BLUE};
    struct rect room = screen_bounds(screen);
    int line = line_height(screen), pitch = screen_across(screen, 2 * line),
        edge = max_int(line / 4, 1);
    screen_rectangle(screen, room, 0, COLOUR(HUE_WHITE, SHADE_LIGHT))->outlined = true;
    room = rect_inset(room, screen_across(screen, edge), edge);
    screen_rectangle(screen, room, 0, COLOUR_BLACK);
    /* Squares, which show whether the screen's shape is set rightly. */
    for (int y = 0; y < room.height && !is_terminal(screen); y += 2 * line)
        screen_rectangle(screen, (struct rect){room.x, room.y + y, room.width, 1}, 0,
                         COLOUR(HUE_GREY, SHADE_MID));
    for (int x = 0; x < room.width && !is_terminal(screen); x += pitch)
        screen_rectangle(screen, (struct rect){room.x + x, room.y, 1, room.height}, 0,
                         COLOUR(HUE_GREY, SHADE_MID));
    rect_cut_top(&room, line);
    for (int shade = SHADE_LIGHT; shade >= 0; shade--) {
        struct rect row = rect_cut_top(&room, line);
        for (int i = 0; i < COUNT_OF(BARS); i++)
            screen_rectangle(screen, rect_columns(row, 8 + 12 * i, 20 + 12 * i), 0,
                             COLOUR(BARS[i], shade));
    }
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    draw_pattern(screen);
    struct page page = dialog_open(screen, screen_bounds(screen), (struct rect){0}, 8, SECONDS(1));
    page_prompt(&page, arcade, PROMPT(arcade, screen, "Press %s when done"));
    page_bottom_gap(&page);
    page_bottom_text(
        &page, 1, HUE_CYAN,
        TR_FORMAT(screen, "Up/down: top, bottom %d%%", arcade_setting(arcade, SETTING_MARGIN_Y)));
    page_bottom_text(
        &page, 1, HUE_CYAN,
        TR_FORMAT(screen, "Left/right: sides %d%%", arcade_setting(arcade, SETTING_MARGIN_X)));
    draw_label(screen, page.room, ALIGN_CENTRE, HUE_WHITE,
               tr(screen, "Move the stick until the white frame shows on all four sides."));
}

const struct scene SCENE_TEST_PATTERN = {
    .name = "test_card",
    .idle_timeout = SECONDS(45),
    .repeats = true,
    .service = true,
    .uses_top_row = true,
    .press = press,
    .on_timeout = undo,
    .draw = draw,
};
