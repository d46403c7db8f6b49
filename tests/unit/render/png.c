/* PNG files, both ways: pictures of the screen, and the owner's logo. */
#include "snake/render/png.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/check.h"
#include "support/panel.h"
#include "support/rig.h"

enum { WIDTH = 320, HEIGHT = 240 };

static struct arcade arcade;
static struct view view;

static int set_up(void **state)
{
    (void)state;
    view = (struct view){.logo = "/tmp/snake-picture-XXXXXX"};
    rig_init(&arcade, 1);
    return close(mkstemp(view.logo));
}

static int tear_down(void **state)
{
    (void)state;
    unlink(view.logo);
    return 0;
}

TEST(a_saved_picture_reads_back_as_the_screen)
{
    static uint8_t found[HEIGHT][WIDTH][3];
    struct picture *picture = picture_open(WIDTH, HEIGHT, &(struct view){0});
    struct panel *panel = panel_plain(WIDTH, HEIGHT);
    png_image image = {.version = PNG_IMAGE_VERSION};
    arcade_draw(&arcade, &picture->screen);
    panel_show(panel, &arcade);
    assert_int_equal(picture_save(picture, view.logo), 0);
    assert_true(png_image_begin_read_from_file(&image, view.logo));
    assert_int_equal(image.width, WIDTH);
    assert_int_equal(image.height, HEIGHT);
    assert_int_equal(image.format, PNG_FORMAT_RGB);
    assert_true(png_image_finish_read(&image, NULL, found, 0, NULL));
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *rgb = found[i / WIDTH][i % WIDTH];
        assert_int_equal(rgb[0] << 16 | rgb[1] << 8 | rgb[2],
                         panel_pixel(panel, i % WIDTH, i / WIDTH) & 0xffffff);
    }
    assert_int_equal(picture_save(picture, "tests/no-such-folder/a.png"), -ENOENT);
    picture_close(picture);
    panel_close(panel);
}

TEST(a_senseless_size_is_refused)
{
    assert_null(picture_open(-1, HEIGHT, &(struct view){0}));
    assert_null(picture_open(WIDTH, 1 << 30, &(struct view){0}));
}

/* Every byte of it has one value. */
static void write_logo(png_uint_32 format, png_uint_32 width, png_uint_32 height, int value)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = format};
    size_t size = (size_t)width * height * 8;
    void *pixels = malloc(size);
    assert_non_null(pixels);
    assert_true(
        png_image_write_to_file(&image, view.logo, 0, memset(pixels, value, size), 0, NULL));
    free(pixels);
}

/* The rectangle around the title's pixels of this grey, where there is a logo. */
static struct rect logo_on_title(uint32_t grey)
{
    struct panel *panel = panel_open(WIDTH, HEIGHT, PIXELS_XRGB8888, 0, &view);
    struct rect found = {0};
    panel_show(panel, &arcade);
    for (int i = 0; i < WIDTH * HEIGHT && panel->screen.viewport.has_logo; i++) {
        struct rect pixel = {i % WIDTH, i / WIDTH, 1, 1};
        if (panel_pixel(panel, pixel.x, pixel.y) == (0xff000000 | grey * 0x10101))
            found = rect_union(rect_is_empty(found) ? pixel : found, pixel);
    }
    panel_close(panel);
    return found;
}

TEST(a_logo_of_any_kind_and_size_keeps_its_shape)
{
    static const png_uint_32 FORMATS[] = {PNG_FORMAT_GRAY, PNG_FORMAT_RGB};
    for (int i = 0; i < 2 * COUNT_OF(FORMATS); i++) {
        write_logo(FORMATS[i / 2], i % 2 ? 1200 : 120, i % 2 ? 600 : 60, 0x77);
        struct rect logo = logo_on_title(0x77);
        assert_in_range(logo.height, 30, 70);
        assert_in_range(logo.width, 2 * logo.height - 4, 2 * logo.height + 4);
        assert_in_range(logo.x + rect_right(logo), WIDTH - 2, WIDTH + 2);
    }
}

TEST(what_is_clear_in_a_logo_shows_the_sky)
{
    write_logo(PNG_FORMAT_RGBA, 100, 50, 0x77);
    assert_true(rect_is_empty(logo_on_title(0x77)));
}

static bool has_logo(void)
{
    struct panel *panel = panel_open(WIDTH, HEIGHT, PIXELS_XRGB8888, 0, &view);
    bool has = panel->screen.viewport.has_logo;
    panel_close(panel);
    return has;
}

TEST(a_logo_that_cannot_be_used_is_left_out)
{
    assert_false(has_logo()); /* empty */
    write_logo(PNG_FORMAT_RGBA, 4097, 1, 0x77);
    assert_false(has_logo());
    write_logo(PNG_FORMAT_RGBA, 4096, 1, 0x77);
    assert_true(has_logo());
    assert_int_equal(truncate(view.logo, 70), 0);
    assert_false(has_logo());
}

#define WITH_A_FILE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_A_FILE(a_saved_picture_reads_back_as_the_screen),
        cmocka_unit_test(a_senseless_size_is_refused),
        WITH_A_FILE(a_logo_of_any_kind_and_size_keeps_its_shape),
        WITH_A_FILE(what_is_clear_in_a_logo_shows_the_sky),
        WITH_A_FILE(a_logo_that_cannot_be_used_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
