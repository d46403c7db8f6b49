#include "snake/render/png.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/check.h"

enum { WIDTH = 320, HEIGHT = 240 };

static const struct view PLAIN;
static struct screen screen;

TEST(a_saved_picture_reads_back_as_the_screen)
{
    int columns, rows;
    png_file_grid(WIDTH, HEIGHT, &PLAIN, &columns, &rows);
    screen_init(&screen, columns, rows);
    screen_panel(&screen, screen_bounds(&screen), HUE_ORANGE);
    screen_centre(&screen, 3, HUE_GREEN, "SNAKE");
    char path[] = "/tmp/snake-picture-XXXXXX";
    assert_int_equal(close(mkstemp(path)), 0);
    assert_int_equal(png_file_save(path, &screen, WIDTH, HEIGHT, &PLAIN), 0);

    static uint8_t found[HEIGHT][WIDTH][3];
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    unlink(path);
    assert_int_equal(image.width, WIDTH);
    assert_int_equal(image.height, HEIGHT);
    assert_int_equal(image.format, PNG_FORMAT_RGB);
    assert_true(png_image_finish_read(&image, NULL, found, 0, NULL));
    for (int i = 0; i < columns * rows; i++) {
        uint8_t pixels[TILE_PIXELS];
        tile_render(screen.cells[i], 0, pixels);
        for (int p = 0; p < TILE_PIXELS; p++) {
            const uint8_t *rgb = found[i / columns * TILE_SIZE + p / TILE_SIZE]
                                      [i % columns * TILE_SIZE + p % TILE_SIZE];
            assert_int_equal(rgb[0] << 16 | rgb[1] << 8 | rgb[2],
                             palette_rgb(pixels[p], screen.lighting));
        }
    }
}

TEST(a_failure_gives_its_cause)
{
    const char *nowhere = "tests/no-such-folder/a.png";
    screen_init(&screen, SAFE_COLUMNS, SAFE_ROWS);
    assert_int_equal(png_file_save(nowhere, &screen, WIDTH, HEIGHT, &PLAIN), -ENOENT);
    assert_int_equal(png_file_save(nowhere, &screen, -1, HEIGHT, &PLAIN), -ERANGE);
    assert_int_equal(png_file_save(nowhere, &screen, WIDTH, 1 << 30, &PLAIN), -ERANGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_picture_reads_back_as_the_screen),
        cmocka_unit_test(a_failure_gives_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
