#include <errno.h>

#include "support/check.h"
#include "support/panel.h"

enum { WIDTH = 320, HEIGHT = 240, ORANGE = COLOUR(HUE_ORANGE, SHADE_MID) };

static const uint32_t BLACK = 0xff000000;
static const struct rect CORNER = {0, 0, 8, 8};

TEST(each_format_gets_exact_bytes)
{
    static const struct {
        struct pixel_format format;
        uint32_t orange, black;
    } CASES[] = {
        {{2, {11, 5}, {5, 6}, {0, 5}}, 0xfc64, 0},
        {{2, {0, 5}, {5, 6}, {11, 5}}, 0x247f, 0},
        {{2, {10, 5}, {5, 5}, {0, 5}}, 0xfe24, 0x8000},
        {{3, {16, 8}, {8, 8}, {0, 8}}, 0xff8c20, 0},
        {{3, {0, 8}, {8, 8}, {16, 8}}, 0x208cff, 0},
        {{4, {16, 8}, {8, 8}, {0, 8}}, 0xffff8c20, 0xff000000},
        {{4, {24, 8}, {16, 8}, {8, 8}}, 0xff8c20ff, 0xff},
        {{4, {20, 10}, {10, 10}, {0, 10}}, 0xfff8c880, 0xc0000000},
    };
    assert_int_equal(palette_rgb(ORANGE, false), 0xff8c20);
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        struct panel *panel =
            panel_open(WIDTH, HEIGHT, CASES[i / 2].format, i % 2, &(struct view){0});
        screen_rectangle(&panel->screen, CORNER, 0, ORANGE);
        assert_int_equal(panel_paint(panel), WIDTH * HEIGHT * CASES[i / 2].format.bytes);
        assert_int_equal(panel_pixel(panel, 7, 7), CASES[i / 2].orange);
        assert_int_equal(panel_pixel(panel, 8, 7), CASES[i / 2].black);
        panel_close(panel);
    }
}

TEST(turns_take_the_top_left_corner_clockwise)
{
    static const int CORNERS[][2] = {
        {0, 0}, {WIDTH - 1, 0}, {WIDTH - 1, HEIGHT - 1}, {0, HEIGHT - 1}};
    for (int turns = 0; turns < 4; turns++) {
        struct panel *panel =
            panel_open(WIDTH, HEIGHT, PIXELS_XRGB8888, 0, &(struct view){.turns = turns});
        screen_rectangle(&panel->screen, CORNER, 0, ORANGE);
        panel_paint(panel);
        for (int i = 0; i < 4; i++)
            assert_int_equal(panel_pixel(panel, CORNERS[i][0], CORNERS[i][1]) == BLACK, i != turns);
        panel_close(panel);
    }
}

TEST(margins_stay_black_and_scan_lines_darken_whole_rows)
{
    struct panel *panel =
        panel_open(640, 480, PIXELS_XRGB8888, 0,
                   &(struct view){.margin_x = 5, .margin_y = 10, .scan_lines = true});
    screen_rectangle(&panel->screen, (struct rect){-100, -100, 1000, 1000}, 0, ORANGE);
    panel_paint(panel);
    for (int y = 0; y < 480; y++)
        for (int x = 0; x < 640; x++)
            assert_int_equal(panel_pixel(panel, x, y), x < 32 || x >= 608 || y < 48 || y >= 432
                                                           ? BLACK
                                                       : y % 2 ? 0xff7f4610
                                                               : 0xffff8c20);
    panel_close(panel);
}

TEST(only_what_changes_is_written)
{
    struct panel *panel = panel_plain(WIDTH, HEIGHT);
    screen_sprite(&panel->screen, (struct rect){100, 100, 40, 40}, SPRITE_APPLE, 0, HUE_RED);
    panel_paint(panel);
    memset(panel->surface.pixels, 0x55, panel->surface.stride * HEIGHT);
    assert_int_equal(panel_paint(panel), 0);
    struct draw_command *square = screen_rectangle(&panel->screen, CORNER, 0, ORANGE);
    assert_int_equal(panel_paint(panel), 8 * 8 * 4);
    square->box = square->clip = rect_moved(CORNER, 1, 0);
    assert_int_equal(panel_paint(panel), 9 * 8 * 4);
    int touched = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        touched += panel_pixel(panel, i % WIDTH, i / WIDTH) != 0x55555555;
    assert_int_equal(touched, 9 * 8);
    panel->screen.lighting.dimmed = true;
    assert_int_equal(panel_paint(panel), WIDTH * HEIGHT * 4);
    assert_int_equal(panel_pixel(panel, 4, 4), 0xff5f340c);
    assert_int_equal(panel_paint(panel), 0);
    painter_forget(panel->painter);
    assert_int_equal(panel_paint(panel), WIDTH * HEIGHT * 4);
    panel_close(panel);
}

TEST(preloading_rasterises_and_paints_nothing)
{
    struct panel *panel = panel_plain(WIDTH, HEIGHT);
    panel_paint(panel);
    for (int shown = 0; shown < 2; shown++) {
        screen_clear(&panel->screen);
        panel->screen.preloading = !shown;
        screen_sprite(&panel->screen, CORNER, SPRITE_APPLE, 0, HUE_RED);
        screen_text(&panel->screen, (struct rect){0, 50, 200, 30}, 20, ALIGN_LEFT, HUE_RED, "ab");
        assert_int_equal(panel_paint(panel) > 0, shown);
        assert_int_equal(painter_counts(panel->painter).rasterised, 3);
    }
    panel_close(panel);
}

TEST(the_cache_stays_within_its_budget)
{
    struct panel *panel = panel_plain(WIDTH, HEIGHT);
    for (int size = 100; size < 240; size++) {
        screen_clear(&panel->screen);
        screen_sprite(&panel->screen, (struct rect){0, 0, size, size}, SPRITE_HEART, 0, HUE_RED);
        panel_paint(panel);
        assert_in_range(painter_counts(panel->painter).cached_bytes, 1, (3 << 20) + 240 * 240 * 4);
    }
    panel_close(panel);
}

TEST(a_senseless_surface_is_refused)
{
    static uint8_t memory[WIDTH * HEIGHT * 2];
    static const struct surface CASES[] = {
        {memory, WIDTH, HEIGHT, WIDTH, {1, {5, 3}, {2, 3}, {0, 2}}},
        {memory, WIDTH, HEIGHT, WIDTH * 2, {2, {16, 8}, {8, 8}, {0, 8}}},
        {memory, WIDTH, HEIGHT, WIDTH * 2, {2, {11, 5}, {5, 0}, {0, 5}}},
        {memory, WIDTH, HEIGHT, WIDTH * 2 - 1, {2, {11, 5}, {5, 6}, {0, 5}}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[200];
        struct buffer why = BUFFER_OF(text);
        struct painter *painter;
        assert_int_equal(painter_open(&painter, &CASES[i], 1, &(struct view){0}, &why), -ENOTSUP);
        assert_contains(text, "fbset");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gets_exact_bytes),
        cmocka_unit_test(turns_take_the_top_left_corner_clockwise),
        cmocka_unit_test(margins_stay_black_and_scan_lines_darken_whole_rows),
        cmocka_unit_test(only_what_changes_is_written),
        cmocka_unit_test(preloading_rasterises_and_paints_nothing),
        cmocka_unit_test(the_cache_stays_within_its_budget),
        cmocka_unit_test(a_senseless_surface_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
