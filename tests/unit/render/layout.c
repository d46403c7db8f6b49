#include "snake/render/layout.h"

#include "snake/screen/screen.h"
#include "support/check.h"

TEST(known_displays_get_known_figures)
{
    static const struct {
        int width, height;
        struct view view;
        int cell_width, cell_height, columns, rows, left, top;
    } CASES[] = {
        {320, 240, {0}, 8, 8, 40, 30, 0, 0},
        {240, 320, {0}, 8, 8, 30, 40, 0, 0},
        {480, 320, {0}, 8, 8, 60, 40, 0, 0},
        {640, 480, {0}, 20, 20, 32, 24, 0, 0},
        {1024, 768, {0}, 32, 32, 32, 24, 0, 0},
        {1280, 720, {0}, 30, 30, 42, 24, 10, 0},
        {1920, 1080, {0}, 40, 40, 48, 27, 0, 0},
        {3840, 2160, {0}, 88, 88, 43, 24, 28, 24},
        {1080, 1920, {0}, 32, 32, 33, 60, 12, 0},
        {1920, 480, {0}, 20, 20, SCREEN_MAX, 24, 320, 0},
        {1920, 1080, {.turns = 1}, 32, 32, 33, 60, 0, 12},
        {1920, 1080, {.turns = 2}, 40, 40, 48, 27, 0, 0},
        {1920, 1080, {.turns = -1, .margin_y = 10}, 32, 32, 33, 48, 192, 12},
        {1920, 1080, {.margin_x = 5, .margin_y = 5}, 40, 40, 43, 24, 100, 60},
        {720, 480, {.aspect_x = 4, .aspect_y = 3}, 23, 20, 31, 24, 3, 0},
        {720, 576, {.aspect_x = 4, .aspect_y = 3}, 23, 24, 31, 24, 3, 0},
        {640, 240, {.aspect_x = 4, .aspect_y = 3}, 16, 8, 40, 30, 0, 0},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct layout layout;
        assert_true(layout_init(&layout, CASES[i].width, CASES[i].height, &CASES[i].view));
        assert_int_equal(layout.cell_width, CASES[i].cell_width);
        assert_int_equal(layout.cell_height, CASES[i].cell_height);
        assert_int_equal(layout.columns, CASES[i].columns);
        assert_int_equal(layout.rows, CASES[i].rows);
        assert_int_equal(layout.left, CASES[i].left);
        assert_int_equal(layout.top, CASES[i].top);
    }
}

static void check_fit(int width, int height, struct view view)
{
    struct layout layout;
    assert_true(layout_init(&layout, width, height, &view));
    assert_in_range(layout.columns, SAFE_COLUMNS, SCREEN_MAX);
    assert_in_range(layout.rows, SAFE_ROWS, SCREEN_MAX);
    assert_true(layout.left >= width * (view.turns % 2 ? view.margin_y : view.margin_x) / 100);
    assert_true(layout.top >= height * (view.turns % 2 ? view.margin_x : view.margin_y) / 100);
    assert_in_range(width - layout.across * layout.cell_width - 2 * layout.left, 0, 1);
    assert_in_range(height - layout.down * layout.cell_height - 2 * layout.top, 0, 1);
    if (view.aspect_x == 0)
        assert_int_equal(layout.cell_width, layout.cell_height);
}

TEST(the_stage_fits_centred_inside_the_margins_at_any_size)
{
    for (int width = 240; width <= 3840; width += 37)
        for (int height = 240; height <= 3840; height += 41)
            for (int i = 0; i < 12; i++)
                check_fit(
                    width, height,
                    (struct view){i % 4, width % 16, height % 16, i / 4 * 4, 3, false, false});
}

TEST(a_display_without_room_is_refused)
{
    struct layout layout;
    assert_false(layout_init(&layout, 29, 100, &(struct view){0}));
    assert_false(layout_init(&layout, 0, 0, &(struct view){.aspect_x = 4, .aspect_y = 3}));
    assert_int_equal(layout.columns, SAFE_COLUMNS);
    assert_int_equal(layout.rows, SAFE_ROWS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_displays_get_known_figures),
        cmocka_unit_test(the_stage_fits_centred_inside_the_margins_at_any_size),
        cmocka_unit_test(a_display_without_room_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
