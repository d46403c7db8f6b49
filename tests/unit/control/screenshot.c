#include "snake/control/screenshot.h"

#include "snake/control/client.h"
#include "snake/game/random.h"
#include "snake/render/painter.h"
#include "support/check.h"
#include "support/tour.h"

enum { WIDTH = 320, HEIGHT = 240, PIXEL_BYTES = 3 };

static struct arcade arcade;
static struct screenshot sent, received;
static char memory[CONTROL_MAX_BYTES];

static struct span text_of(const struct screenshot *screenshot)
{
    struct buffer text = BUFFER_OF(memory);
    screenshot_write(screenshot, &text);
    assert_false(text.overflowed);
    return buffer_span(&text);
}

static void take(const struct stop *stop)
{
    sent = (struct screenshot){.width = WIDTH, .height = HEIGHT, .view = {.margin_x = 2}};
    tour_visit(&arcade, stop);
    screen_init(&sent.screen, SAFE_COLUMNS + 4, SAFE_ROWS + 2);
    arcade_draw(&arcade, &sent.screen);
}

static void paint(const struct screenshot *screenshot, uint8_t *pixels)
{
    struct surface surface = {
        .width = WIDTH,
        .height = HEIGHT,
        .stride = (size_t)WIDTH * PIXEL_BYTES,
        .format = {PIXEL_BYTES, {0, 8}, {8, 8}, {16, 8}},
    };
    surface.pixels = pixels;
    struct painter *painter;
    if (painter_open(&painter, &surface, &screenshot->view) < 0)
        return; /* margins that leave no room */
    painter_show(painter, &screenshot->screen);
    painter_close(painter);
}

TEST(every_scene_arrives_with_the_same_pixels)
{
    static uint8_t before[WIDTH * HEIGHT * PIXEL_BYTES], after[sizeof before];
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        take(stop);
        assert_true(screenshot_read(&received, text_of(&sent)));
        memset(after, 1, sizeof after);
        paint(&sent, before);
        paint(&received, after);
        assert_int_equal(memcmp(before, after, sizeof before), 0);
    }
}

TEST(the_largest_screen_fits_a_reply)
{
    struct cell widest = cell_of(TILE_COUNT - 1, HUE_COUNT - 1);
    sent = (struct screenshot){
        .width = WIDTH, .height = HEIGHT, .view = {3, 15, 14, 16, 9, true, true}};
    screen_init(&sent.screen, SCREEN_MAX, SCREEN_MAX);
    screen_clear(&sent.screen, widest);
    for (int i = 0; i < MAX_SPRITES; i++)
        screen_sprite(&sent.screen, -10000, -10000, widest);
    assert_true(screenshot_read(&received, text_of(&sent)));
    assert_true(view_equal(&sent.view, &received.view));
    assert_int_equal(received.screen.sprite_count, MAX_SPRITES);
}

TEST(a_cut_text_is_refused)
{
    take(&TOUR[0]);
    struct span text = text_of(&sent);
    for (size_t lost = 1; lost <= text.length; lost += 1 + lost / 2)
        assert_false(screenshot_read(&received, (struct span){text.at, text.length - lost}));
}

TEST(a_damaged_text_is_refused_or_can_be_painted)
{
    enum { TRIALS = 150, HEADER = 40 };
    static uint8_t pixels[WIDTH * HEIGHT * PIXEL_BYTES];
    struct random random = random_seeded(6);
    int refused = 0;
    take(&TOUR[0]);
    for (int i = 0; i < TRIALS; i++) {
        struct span text = text_of(&sent);
        memory[random_below(&random, i % 2 ? HEADER : (int)text.length)] =
            "0123456789- x"[random_below(&random, 13)];
        if (screenshot_read(&received, text))
            paint(&received, pixels);
        else
            refused++;
    }
    assert_in_range(refused, TRIALS / 4, TRIALS - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_scene_arrives_with_the_same_pixels),
        cmocka_unit_test(the_largest_screen_fits_a_reply),
        cmocka_unit_test(a_cut_text_is_refused),
        cmocka_unit_test(a_damaged_text_is_refused_or_can_be_painted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
