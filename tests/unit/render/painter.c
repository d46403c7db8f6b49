#include "snake/render/painter.h"

#include <errno.h>

#include "support/check.h"

enum { WIDTH = 320, HEIGHT = 240, CELL_BYTES = TILE_PIXELS * 4 };

static const struct pixel_format XRGB = {4, {16, 8}, {8, 8}, {0, 8}};
static uint8_t memory[WIDTH * HEIGHT * 4];
static struct screen screen;

static struct painter *open_with(struct pixel_format format, struct view view)
{
    struct painter *painter;
    struct surface surface = {memory, WIDTH, HEIGHT, (size_t)(WIDTH * format.bytes), format};
    assert_int_equal(painter_open(&painter, &surface, &view), 0);
    screen_init(&screen, painter_layout(painter)->columns, painter_layout(painter)->rows);
    return painter;
}

static bool is_black(int x, int y)
{
    return memcmp(&memory[(y * WIDTH + x) * 4], "\0\0\0\xff", 4) == 0;
}

TEST(each_format_gets_exact_bytes)
{
    static const struct {
        struct pixel_format format;
        uint8_t orange[4], black[4];
    } CASES[] = {
        {{2, {11, 5}, {5, 6}, {0, 5}}, {0x64, 0xfc}, {0, 0}},
        {{2, {0, 5}, {5, 6}, {11, 5}}, {0x7f, 0x24}, {0, 0}},
        {{2, {10, 5}, {5, 5}, {0, 5}}, {0x24, 0xfe}, {0, 0x80}},
        {{3, {16, 8}, {8, 8}, {0, 8}}, {0x20, 0x8c, 0xff}, {0, 0, 0}},
        {{3, {0, 8}, {8, 8}, {16, 8}}, {0xff, 0x8c, 0x20}, {0, 0, 0}},
        {{4, {16, 8}, {8, 8}, {0, 8}}, {0x20, 0x8c, 0xff, 0xff}, {0, 0, 0, 0xff}},
        {{4, {24, 8}, {16, 8}, {8, 8}}, {0xff, 0x20, 0x8c, 0xff}, {0xff, 0, 0, 0}},
        {{4, {20, 10}, {10, 10}, {0, 10}}, {0x80, 0xc8, 0xf8, 0xff}, {0, 0, 0, 0xc0}},
    };
    uint8_t orange = COLOUR(HUE_ORANGE, SHADE_MID);
    assert_int_equal(palette_rgb(orange, (struct lighting){0}), 0xff8c20);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int bytes = CASES[i].format.bytes;
        struct painter *painter = open_with(CASES[i].format, (struct view){0});
        screen.cells[0].paper = orange;
        assert_int_equal(painter_show(painter, &screen), WIDTH * HEIGHT * bytes);
        assert_memory_equal(&memory[(TILE_SIZE - 1) * bytes], CASES[i].orange, bytes);
        assert_memory_equal(&memory[TILE_SIZE * bytes], CASES[i].black, bytes);
        painter_close(painter);
    }
}

TEST(turns_take_the_top_left_corner_clockwise)
{
    static const int CORNERS[][2] = {
        {0, 0}, {WIDTH - 1, 0}, {WIDTH - 1, HEIGHT - 1}, {0, HEIGHT - 1}};
    for (int turns = 0; turns < 4; turns++) {
        struct painter *painter = open_with(XRGB, (struct view){.turns = turns});
        screen.cells[0].paper = COLOUR_CHOSEN;
        painter_show(painter, &screen);
        for (int i = 0; i < 4; i++)
            assert_int_equal(is_black(CORNERS[i][0], CORNERS[i][1]), i != turns);
        painter_close(painter);
    }
}

TEST(only_cells_that_change_are_written)
{
    struct painter *painter = open_with(XRGB, (struct view){0});
    painter_show(painter, &screen);
    memset(memory, 0x55, sizeof memory);
    screen.cells[5].align = ALIGN_RIGHT;
    assert_int_equal(painter_show(painter, &screen), 0);

    screen.cells[7].tile = TILE_APPLE;
    assert_int_equal(painter_show(painter, &screen), CELL_BYTES);
    int touched = 0;
    for (int i = 3; i < COUNT_OF(memory); i += 4)
        touched += memory[i] != 0x55;
    assert_int_equal(touched, TILE_PIXELS);

    screen.lighting.dimmed = true;
    assert_int_equal(painter_show(painter, &screen), sizeof memory);
    assert_int_equal(painter_show(painter, &screen), 0);
    painter_forget(painter);
    assert_int_equal(painter_show(painter, &screen), sizeof memory);
    painter_close(painter);
}

TEST(only_cells_under_sprites_that_change_are_written)
{
    struct painter *painter = open_with(XRGB, (struct view){0});
    screen_sprite(&screen, 0, 0, cell_of(TILE_HEAD, HUE_GREEN));
    screen_sprite(&screen, 100, 100, cell_of(TILE_SPARK, HUE_RED));
    painter_show(painter, &screen);
    assert_int_equal(painter_show(painter, &screen), 0);
    screen.sprites[0].x++;
    assert_int_equal(painter_show(painter, &screen), 2 * CELL_BYTES);
    screen.sprites[0] = screen.sprites[--screen.sprite_count];
    assert_int_equal(painter_show(painter, &screen), 2 * CELL_BYTES);
    screen.sprite_count = 0;
    assert_int_equal(painter_show(painter, &screen), 4 * CELL_BYTES);
    painter_close(painter);
}

static void draw_stage(int columns, int rows)
{
    screen_init(&screen, columns, rows);
    screen_panel(&screen, (struct area){0, 0, SAFE_COLUMNS, HINT_ROW}, HUE_BLUE);
    screen_sprite(&screen, 13, 21, cell_of(TILE_HEAD, HUE_GREEN));
}

TEST(a_screen_of_another_size_keeps_its_stage_in_the_middle)
{
    struct painter *painter = open_with(XRGB, (struct view){0});
    draw_stage(screen.columns, screen.rows);
    painter_show(painter, &screen);
    draw_stage(SCREEN_MAX, SCREEN_MAX);
    assert_int_equal(painter_show(painter, &screen), 0);
    draw_stage(SAFE_COLUMNS, HINT_ROW);
    assert_int_equal(painter_show(painter, &screen), 0);
    screen_put(&screen, 0, 0, cell_of(TILE_APPLE, HUE_RED));
    assert_int_equal(painter_show(painter, &screen), CELL_BYTES);
    painter_close(painter);
}

TEST(a_senseless_surface_is_refused)
{
    static const struct {
        struct surface surface;
        int error;
    } CASES[] = {
        {{memory, WIDTH, HEIGHT, WIDTH, {1, {5, 3}, {2, 3}, {0, 2}}}, -ENOTSUP},
        {{memory, WIDTH, HEIGHT, WIDTH * 2, {2, {16, 8}, {8, 8}, {0, 8}}}, -ENOTSUP},
        {{memory, WIDTH, HEIGHT, WIDTH * 2, {2, {11, 5}, {5, 0}, {0, 5}}}, -ENOTSUP},
        {{memory, WIDTH, HEIGHT, WIDTH * 2 - 1, {2, {11, 5}, {5, 6}, {0, 5}}}, -ENOTSUP},
        {{memory, 16, 16, WIDTH * 2, {2, {11, 5}, {5, 6}, {0, 5}}}, -ERANGE},
    };
    struct painter *painter;
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(painter_open(&painter, &CASES[i].surface, &(struct view){0}),
                         CASES[i].error);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gets_exact_bytes),
        cmocka_unit_test(turns_take_the_top_left_corner_clockwise),
        cmocka_unit_test(only_cells_that_change_are_written),
        cmocka_unit_test(only_cells_under_sprites_that_change_are_written),
        cmocka_unit_test(a_screen_of_another_size_keeps_its_stage_in_the_middle),
        cmocka_unit_test(a_senseless_surface_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
