#include "snake/control/screenshot.h"

#include "snake/control/client.h"
#include "snake/game/random.h"
#include "snake/render/painter.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tour.h"

enum { WIDTH = 320, HEIGHT = 240, PIXEL_BYTES = 3, MAX_SIDE = 16384 };

static struct arcade arcade;
static struct screenshot sent, received;
static char memory[CONTROL_MAX_BYTES];

/* What follows the first line of a reply. */
static struct span text_of(const struct screenshot *screenshot)
{
    struct buffer text = BUFFER_OF(memory);
    buffer_print(&text, "ok\n");
    screenshot_write(screenshot, &text);
    assert_false(text.overflowed);
    return span_skip(buffer_span(&text), strlen("ok\n"));
}

static void draw(int width, int height)
{
    sent = (struct screenshot){.width = width, .height = height, .view = {.margin_x = 2}};
    screen_init(&sent.screen, layout_of(width, height, &sent.view).viewport);
    arcade_draw(&arcade, &sent.screen);
}

static void take(const struct stop *stop)
{
    tour_visit(&arcade, stop);
    draw(WIDTH, HEIGHT);
}

static void paint(const struct screenshot *screenshot, uint8_t *pixels)
{
    char cause[400];
    struct buffer why = BUFFER_OF(cause);
    struct surface surface = {
        .width = WIDTH,
        .height = HEIGHT,
        .stride = (size_t)WIDTH * PIXEL_BYTES,
        .format = {PIXEL_BYTES, {0, 8}, {8, 8}, {16, 8}},
    };
    surface.pixels = pixels;
    struct painter *painter;
    if (painter_open(&painter, &surface, 1, &screenshot->view, &why) < 0)
        fail_msg("%s", cause);
    assert_true(painter_show(painter, 0, &screenshot->screen) > 0);
    painter_close(painter);
}

static void assert_arrives(void)
{
    assert_true(screenshot_read(&received, text_of(&sent)));
    assert_true(view_equal(&sent.view, &received.view));
    assert_true(screen_equal(&sent.screen, &received.screen));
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

TEST(every_scene_arrives_whole_from_displays_of_any_size)
{
    static const int SIZES[][2] = {{160, 128}, {1920, 1080}, {1080, 1920}, {7680, 4320}};
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            draw(SIZES[i][0], SIZES[i][1]);
            assert_arrives();
        }
    }
}

/* The demo ends with a snake on every square, which is the most that any scene has to show. */
TEST(a_full_board_fits_a_reply)
{
    const struct game *game = &arcade.playback.game;
    rig_init(&arcade, 1);
    assert_true(rig_await(&arcade, "demo", SECONDS(300)));
    while (rig_in(&arcade, "demo") && game->outcome == OUTCOME_PLAYING)
        arcade_tick(&arcade);
    assert_int_equal(game->outcome, OUTCOME_WON);
    for (int ticks = 0; ticks < SECONDS(1); ticks++, arcade_tick(&arcade)) {
        draw(7680, 4320);
        assert_in_range(sent.screen.count, game->snakes[0].length, MAX_DRAW_COMMANDS - 1);
        assert_arrives();
    }
}

/* Every number is as long as it can be. */
TEST(the_largest_screen_fits_a_reply)
{
    const struct rect far = {-2 * MAX_SIDE, -2 * MAX_SIDE, -2 * MAX_SIDE, -2 * MAX_SIDE};
    struct screen *screen = &sent.screen;
    sent = (struct screenshot){
        .width = MAX_SIDE, .height = MAX_SIDE, .view = {3, 100, 100, 100, 100, true, true, ""}};
    memset(sent.view.logo, 0xff, sizeof sent.view.logo - 1);
    screen_init(screen, layout_of(MAX_SIDE, MAX_SIDE, &sent.view).viewport);
    memset(screen->text, 0xff, SCREEN_TEXT_SIZE - 1);
    screen->text_length = SCREEN_TEXT_SIZE;
    while (screen->count < MAX_DRAW_COMMANDS)
        screen_pattern(screen, far, far, SPRITE_COUNT - 1, UINT16_MAX, HUE_COUNT - 1)->text =
            SCREEN_TEXT_SIZE - 1;
    assert_arrives();
    assert_int_equal(received.screen.count, MAX_DRAW_COMMANDS);
    assert_memory_equal(received.screen.text, screen->text, SCREEN_TEXT_SIZE);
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
        cmocka_unit_test(every_scene_arrives_whole_from_displays_of_any_size),
        cmocka_unit_test(a_full_board_fits_a_reply),
        cmocka_unit_test(the_largest_screen_fits_a_reply),
        cmocka_unit_test(a_cut_text_is_refused),
        cmocka_unit_test(a_damaged_text_is_refused_or_can_be_painted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
