/* A test SD card out to the grid's edge, against which the stick sets the margins. */
#include "../view/widgets.h"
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
        flow_send(arcade, FLOW_ASK);
    else
        undo(arcade);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    static const enum hue BARS[] = {HUE_WHITE, HUE_YELLOW, HUE_CYAN, HUE_GREEN,
                                    HUE_PINK,  HUE_RED,    HUE_BLUE};
    struct area all = screen_bounds(screen);
    screen_clear(screen, (struct cell){.paper = COLOUR_BLACK});
    screen_panel(screen, all, HUE_WHITE);
    for (int y = all.y + 1; y < all.y + all.height - 1; y++)
        for (int x = all.x + 1 + (y & 1); x < all.x + all.width - 1; x += 2)
            screen_put(screen, x, y, (struct cell){.paper = COLOUR(HUE_GREY, SHADE_DEEP)});
    for (int i = 0; i < COUNT_OF(BARS); i++)
        for (int shade = 0; shade < SHADE_COUNT; shade++)
            screen_fill(screen, (struct area){1 + 4 * i, 6 - shade, 4, 1}, COLOUR(BARS[i], shade));
    screen_panel(screen, (struct area){1, 8, 28, 13}, HUE_SLATE);
    draw_paragraph(screen, 9, 3, HUE_WHITE,
                   "Move the stick until the white frame shows on all four sides.");
    screen_print(screen, SAFE_MIDDLE, 14, ALIGN_CENTRE, HUE_CYAN, "LEFT/RIGHT: SIDES %d%%",
                 arcade_setting(arcade, SETTING_MARGIN_X));
    screen_print(screen, SAFE_MIDDLE, 16, ALIGN_CENTRE, HUE_CYAN, "UP/DOWN: TOP, BOTTOM %d%%",
                 arcade_setting(arcade, SETTING_MARGIN_Y));
    draw_prompt(arcade, screen, 19, "WHEN DONE");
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
