/* Fingers on a touch screen, as presses. */
#include "input/gestures.h"

#include "fixture.h"
#include "input/route.h"
#include "snake/game/random.h"
#include "snake/render/layout.h"

enum { WIDTH = 800, HEIGHT = 480, SWIPE = HEIGHT / SWIPES_ACROSS };

static struct gestures gestures;
static struct layout layout;

static struct touch_area area_of(struct view view)
{
    layout = layout_of(WIDTH, HEIGHT, &view);
    return (struct touch_area){layout.turns, layout.whole.width, layout.whole.height,
                               -layout.whole.x, -layout.whole.y};
}

static void plug(struct view view)
{
    static const struct input_callbacks CALLBACKS = {.pressed = bench_note_press};
    bench.now = 1000;
    bench.heard = BUFFER_OF(bench.text);
    gestures_init(&gestures, 3, area_of(view), &CALLBACKS);
}

/* Where the renderer puts that pixel of the picture. */
static struct spot on_panel(int x, int y)
{
    struct rect pixel = layout_place(&layout, (struct rect){x, y, 1, 1});
    return (struct spot){(2 * pixel.x + 1) * PANEL_FULL / (2 * WIDTH),
                         (2 * pixel.y + 1) * PANEL_FULL / (2 * HEIGHT)};
}

static void land(int slot, int x, int y)
{
    gestures_land(&gestures, slot, on_panel(x, y), bench.now);
}

static void move(int slot, int x, int y)
{
    gestures_move(&gestures, slot, on_panel(x, y), ++bench.now);
}

static void lift(int slot)
{
    gestures_lift(&gestures, slot, bench.now);
}

static void rest(int milliseconds)
{
    bench.now += milliseconds;
    gestures_advance(&gestures, bench.now);
}

TEST(a_swipe_turns_as_soon_as_it_is_long_enough_and_once)
{
    plug((struct view){0});
    land(0, 100, 100);
    move(0, 100 + SWIPE - 1, 100);
    assert_heard("");
    move(0, 100 + SWIPE, 100);
    assert_heard("+right");
    move(0, 700, 120);
    rest(5000);
    lift(0);
    assert_heard("-right");
}

TEST(a_drag_along_a_diagonal_does_not_zigzag)
{
    plug((struct view){0});
    land(0, 0, 0);
    for (int i = 1; i < 40; i++)
        move(0, (i + 1) / 2 * 20, i / 2 * 20);
    assert_heard("+right");
}

TEST(a_tap_that_wobbles_confirms_where_it_landed)
{
    plug((struct view){0});
    land(0, 100, 200);
    move(0, 110, 190);
    rest(LONG_PRESS_MS - 2);
    lift(0);
    assert_heard("+confirm -confirm");
    assert_true(bench.last.touch && bench.last.x == 100 && bench.last.y == 200);
    assert_true(gestures_deadline(&gestures) == NEVER);
}

TEST(a_finger_that_keeps_still_is_back_and_may_then_steer)
{
    plug((struct view){0});
    land(0, 100, 200);
    assert_int_equal(gestures_deadline(&gestures), bench.now + LONG_PRESS_MS);
    rest(LONG_PRESS_MS);
    assert_heard("+back");
    move(0, 100, 100);
    lift(0);
    assert_heard("-back +up -up");
}

TEST(a_second_finger_dashes_and_never_pauses)
{
    plug((struct view){0});
    land(0, 100, 200);
    move(0, 100, 300);
    land(1, 600, 200);
    lift(1);
    assert_heard("+down +confirm -confirm");
    land(1, 600, 200);
    rest(5000);
    lift(1);
    move(0, 20, 300);
    assert_heard("-down +left");
}

TEST(turning_the_picture_forgets_the_fingers_that_are_down)
{
    plug((struct view){0});
    land(0, 100, 200);
    move(0, 200, 200);
    gestures_configure(&gestures, area_of((struct view){0}));
    assert_heard("+right");
    gestures_configure(&gestures, area_of((struct view){.turns = 1}));
    move(0, 400, 700);
    lift(0);
    assert_heard("-right");
}

/* A shaky drag of four legs, each in another direction than the last. */
static void check_drag(struct random *random)
{
    int x = layout.viewport.width / 2, y = layout.viewport.height / 2;
    char memory[100];
    struct buffer expected = BUFFER_OF(memory);
    enum direction way = (enum direction)random_below(random, 4);
    land(0, x, y);
    for (int leg = 0; leg < 4; leg++) {
        way = direction_turn(way, 1 + random_below(random, 3));
        for (int gone = 0, step; gone < 2 * SWIPE; gone += step) {
            step = 1 + random_below(random, 12);
            x += step * direction_dx(way);
            y += step * direction_dy(way);
            move(0, x + random_below(random, 5) - 2, y + random_below(random, 5) - 2);
        }
        buffer_print(&expected, "%s+%s -%s", leg ? " " : "", ACTION_NAMES[way], ACTION_NAMES[way]);
    }
    lift(0);
    assert_heard(memory);
}

TEST(taps_and_drags_follow_the_picture_in_every_rotation_and_margin)
{
    struct random random = random_seeded(17);
    for (int round = 0; round < 2000; round++) {
        plug((struct view){.turns = round % 4,
                           .margin_x = random_below(&random, 16),
                           .margin_y = random_below(&random, 16)});
        int x = random_below(&random, layout.viewport.width);
        int y = random_below(&random, layout.viewport.height);
        land(0, x, y);
        lift(0);
        assert_heard("+confirm -confirm");
        assert_int_equal(bench.last.x, x);
        assert_int_equal(bench.last.y, y);
        check_drag(&random);
    }
}

static void note_edge(void *context, const struct press *press)
{
    unsigned *down = context;
    assert_int_not_equal(*down >> press->action & 1, press->down);
    *down ^= 1U << press->action;
}

TEST(under_random_fingers_presses_and_releases_alternate_and_none_is_left_over)
{
    struct random random = random_seeded(18);
    unsigned down = 0;
    const struct input_callbacks callbacks = {&down, .pressed = note_edge};
    gestures_init(&gestures, 0, (struct touch_area){0}, &callbacks);
    for (int64_t now = 0; now < 10000000; now += random_below(&random, 400)) {
        int slot = (int[]){0, 0, 0, 1, -1, MAX_FINGERS}[random_below(&random, 6)];
        struct spot at = {random_below(&random, 3 * PANEL_FULL) - PANEL_FULL,
                          random_below(&random, 3 * PANEL_FULL) - PANEL_FULL};
        int kind = random_below(&random, 3);
        if (kind == 0)
            gestures_land(&gestures, slot, at, now);
        else if (kind == 1)
            gestures_move(&gestures, slot, at, now);
        else
            gestures_lift(&gestures, slot, now);
    }
    gestures_release(&gestures);
    assert_int_equal(down, 0);
}

TEST(touch_screens_are_told_from_touchpads_mice_and_pens)
{
    static const int NOT_A_SCREEN[] = {BTN_TOOL_FINGER, BTN_LEFT, BTN_TOOL_PEN};
    struct capabilities panel = {
        .bus = BUS_HOST, .keys[BTN_TOUCH] = true, .axes[ABS_X] = {0, 4095}};
    assert_int_equal(route_choose(&panel).route, ROUTE_LIBINPUT);
    assert_true(route_describe(&panel).touch && !route_describe(&panel).keys);
    assert_false(capabilities_is_gpio_button(&panel));
    assert_int_equal(route_without_libinput(&panel).route, ROUTE_IGNORED);
    for (int i = 0; i < COUNT_OF(NOT_A_SCREEN); i++) {
        struct capabilities other = panel;
        other.keys[NOT_A_SCREEN[i]] = true;
        assert_int_equal(route_choose(&other).route, ROUTE_IGNORED);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swipe_turns_as_soon_as_it_is_long_enough_and_once),
        cmocka_unit_test(a_drag_along_a_diagonal_does_not_zigzag),
        cmocka_unit_test(a_tap_that_wobbles_confirms_where_it_landed),
        cmocka_unit_test(a_finger_that_keeps_still_is_back_and_may_then_steer),
        cmocka_unit_test(a_second_finger_dashes_and_never_pauses),
        cmocka_unit_test(turning_the_picture_forgets_the_fingers_that_are_down),
        cmocka_unit_test(taps_and_drags_follow_the_picture_in_every_rotation_and_margin),
        cmocka_unit_test(under_random_fingers_presses_and_releases_alternate_and_none_is_left_over),
        cmocka_unit_test(touch_screens_are_told_from_touchpads_mice_and_pens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
