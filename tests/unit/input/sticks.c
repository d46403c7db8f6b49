/* Traces of sticks and switches, as a device would report them. */
#include "fixture.h"

/* The stick's range is -100 to 100, so that positions read as percent. */
static void plug_pad(void)
{
    static const struct capabilities PAD = {
        .keys[BTN_SOUTH] = true,
        .axes = {[ABS_X] = {-100, 100, 0},
                 [ABS_Y] = {-100, 100, 0},
                 [ABS_HAT0X] = {-1, 1, 0},
                 [ABS_HAT0Y] = {-1, 1, 0},
                 [ABS_RX] = {0, 255, 0},
                 [ABS_GAS] = {0, 255, 0},
                 [ABS_THROTTLE] = {0, 255, 255}},
    };
    bench_plug(&PAD);
}

static void move(int x, int y, int wait)
{
    bench_event(EV_ABS, ABS_X, x);
    bench_event(EV_ABS, ABS_Y, y);
    bench_sync(wait);
}

/* Pairs of x and y, `period` milliseconds apart. */
#define TRACE(period, ...)                             \
    do {                                               \
        static const int SAMPLES[] = {__VA_ARGS__};    \
        for (int i = 0; i < COUNT_OF(SAMPLES); i += 2) \
            move(SAMPLES[i], SAMPLES[i + 1], period);  \
    } while (0)

TEST(noise_presses_nothing_at_rest_and_once_at_the_threshold)
{
    plug_pad();
    TRACE(30, 6, -3, 9, 4, -12, 7, 31, -20, 49, 5);
    assert_heard("");
    TRACE(30, 51, 3, 47, 2, 53, -4, 36, 0, 52, 1);
    assert_heard("+right");
    assert_int_equal(bench.last.control, CONTROL_STICK + RIGHT);
    move(34, 0, 0);
    assert_heard("-right");
}

TEST(the_dead_zone_is_a_setting)
{
    plug_pad();
    mapper_configure(&bench.mapper, (struct input_options){.dead_zone = 80});
    TRACE(30, 40, 0, 79, 0);
    assert_heard("");
    move(80, 0, 0);
    assert_heard("+right");
}

TEST(a_roll_that_wavers_on_the_diagonal_is_one_turn)
{
    plug_pad();
    TRACE(30, 2, -60, 5, -99, 45, -89, 69, -72, 74, -67, 68, -73, 75, -66, 88, -47, 69, -72, 99,
          -8);
    assert_heard("+up -up +right");
}

TEST(a_stick_that_snaps_back_past_the_centre_does_not_reverse)
{
    plug_pad();
    TRACE(50, 60, 0, 100, 3);
    TRACE(8, 70, 2, 10, 0, -58, -2, -71, -1, -44, 0, 12, 0, 21, 1, -4, 0);
    bench_wait(200);
    assert_heard("+right -right");
}

TEST(a_quick_reversal_counts_once_it_is_held)
{
    plug_pad();
    move(100, 0, 100);
    move(0, 0, SPRING_MS - 1);
    move(-100, 0, DOUBT_MS - 1);
    assert_heard("+right -right");
    bench_wait(1);
    assert_heard("+left");
    move(0, 0, SPRING_MS);
    move(100, 0, 0);
    assert_heard("-left +right");
}

TEST(on_an_eight_way_stick_the_new_direction_wins_and_the_old_stays_spent)
{
    plug_pad();
    TRACE(60, 0, -100, 100, -100);
    assert_heard("+up -up +right");
    TRACE(60, 0, -100, 0, 0);
    assert_heard("-right");
}

TEST(a_jump_into_a_corner_is_the_turn_and_the_rest_counts_only_if_it_lasts)
{
    plug_pad();
    move(100, -100, 60);
    TRACE(8, 0, -100, 0, 0);
    bench_wait(200);
    assert_heard("+right -right");
    TRACE(60, 100, -100, 100, 0);
    assert_heard("+up -up +right");
}

TEST(a_bouncing_switch_counts_once_and_at_once)
{
    plug_pad();
    bench_key(BTN_SOUTH, 1, 0);
    bench_axis(ABS_HAT0X, 1, 0);
    assert_heard("+confirm +right");
    for (int settled = 1; settled >= 0; settled--) {
        for (int i = 0; i <= 6; i++) {
            bench_key(BTN_SOUTH, (settled + i) % 2, 0);
            bench_axis(ABS_HAT0X, (settled + i) % 2, 2);
        }
        assert_true(mapper_deadline(&bench.mapper) == NEVER);
        bench_wait(100);
    }
    assert_heard("-confirm -right");
}

TEST(stuck_switches_block_nothing)
{
    plug_pad();
    bench_key(BTN_NORTH, 1, 100);
    bench_key(BTN_DPAD_UP, 1, 100);
    assert_heard("+confirm +up");
    bench_tap(BTN_SOUTH);
    assert_int_equal(bench.last.control, BTN_SOUTH);
    bench_tap(BTN_DPAD_LEFT);
    bench_tap(BTN_DPAD_DOWN);
    assert_heard("+confirm -confirm -up +left -left +down -down");
}

TEST(an_axis_that_has_not_reported_is_centred)
{
    bench_plug(&(struct capabilities){.keys[BTN_TRIGGER] = true,
                                      .axes = {[ABS_X] = {0, 255, 0}, [ABS_Y] = {0, 255, 0}}});
    bench_tap(BTN_TRIGGER);
    bench_axis(ABS_X, 255, 100);
    assert_heard("+confirm -confirm +right");
}

TEST(other_axes_are_controls_except_where_they_rest)
{
    plug_pad();
    static const int SWEEP[] = {128, 255, 0, 128};
    for (int i = 0; i < COUNT_OF(SWEEP); i++)
        bench_axis(ABS_RX, SWEEP[i], 50);
    assert_heard("+1107 -1107 +1106 -1106");
    for (int i = 0; i < COUNT_OF(SWEEP); i++)
        bench_axis(ABS_GAS, SWEEP[i], 50);
    assert_heard("+1119 -1119");
    bench_axis(ABS_THROTTLE, 0, 50);
    bench_axis(ABS_THROTTLE, 255, 50);
    assert_heard("+1112 -1112");
}

static bool held[CONTROL_END];
static int press_count;

static void check_press(void *context __attribute__((unused)), const struct press *press)
{
    assert_int_not_equal(held[press->control], press->down);
    held[press->control] = press->down;
    press_count++;
    const bool *stick = &held[CONTROL_STICK];
    assert_in_range(stick[UP] + stick[RIGHT] + stick[DOWN] + stick[LEFT], 0, 1);
}

TEST(under_random_events_presses_and_releases_alternate_and_none_is_left_over)
{
    static const struct input_callbacks CALLBACKS = {.pressed = check_press};
    static const int KEYS[] = {BTN_SOUTH, BTN_EAST, BTN_DPAD_UP, BTN_DPAD_DOWN, KEY_MENU};
    static const int AXES[] = {ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y, ABS_RX, ABS_MISC};
    plug_pad();
    bench.mapper.callbacks = &CALLBACKS;
    uint32_t seed = 1;
    for (int i = 0; i < 50000; i++) {
        seed = seed * 1664525 + 1013904223;
        int pick = (int)(seed >> 8), value = pick / 1024, wait = pick / 7 % 30;
        if (pick % 500 == 0)
            mapper_release(&bench.mapper);
        else if (pick % 3 == 0)
            bench_key(KEYS[pick % COUNT_OF(KEYS)], value % 3, wait);
        else
            bench_axis(AXES[pick / 3 % COUNT_OF(AXES)], value % 3 ? value % 601 - 300 : 0, wait);
    }
    mapper_release(&bench.mapper);
    assert_true(press_count > 1000);
    for (int control = 0; control < CONTROL_END; control++)
        assert_false(held[control]);
    assert_true(mapper_deadline(&bench.mapper) == NEVER);
}

static void plug_with_y_at_an_end(void)
{
    bench_plug(&(struct capabilities){.keys[BTN_TRIGGER] = true,
                                      .axes = {[ABS_X] = {0, 255, 128}, [ABS_Y] = {0, 255, 255}}});
}

TEST(a_pedal_never_steers_but_the_wizard_can_have_it)
{
    plug_with_y_at_an_end();
    static const int SWEEP[] = {230, 128, 0, 128, 255};
    for (int i = 0; i < COUNT_OF(SWEEP); i++)
        bench_axis(ABS_Y, SWEEP[i], 100);
    assert_heard("+1102 -1102");
}

TEST(a_stick_that_was_held_while_it_was_plugged_in_is_no_pedal)
{
    for (int analogue = 0; analogue < 2; analogue++) {
        plug_with_y_at_an_end();
        if (analogue)
            bench_axis(ABS_Y, 200, 10);
        bench_axis(ABS_Y, 128, analogue ? 600 : 100);
        bench_axis(ABS_Y, 255, 100);
        assert_heard("+down");
        assert_int_equal(bench.last.origin, AXIS_END(ABS_Y, true));
    }
}

TEST(a_pad_with_only_a_right_stick_or_numbered_buttons_steers)
{
    bench_plug(&(struct capabilities){.keys[BTN_START] = true, .axes[ABS_RY] = {-9, 9, 0}});
    bench_axis(ABS_RY, -9, 100);
    assert_heard("+up");
    bench_plug(&(struct capabilities){.keys[BTN_0] = true, .axes[ABS_X] = {-9, 9, 0}});
    bench_tap(BTN_0);
    bench_axis(ABS_X, -9, 100);
    assert_heard("+confirm -confirm +left");
}

TEST(the_axes_of_a_keyboard_are_controls_without_a_meaning)
{
    struct capabilities keyboard = {.keys[BTN_START] = true, .axes[ABS_X] = {-9, 9, 0}};
    for (int code = KEY_ESC; code <= KEY_SPACE; code++)
        keyboard.keys[code] = true;
    bench_plug(&keyboard);
    bench_axis(ABS_X, -9, 100);
    assert_heard("+1100");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noise_presses_nothing_at_rest_and_once_at_the_threshold),
        cmocka_unit_test(the_dead_zone_is_a_setting),
        cmocka_unit_test(a_roll_that_wavers_on_the_diagonal_is_one_turn),
        cmocka_unit_test(a_stick_that_snaps_back_past_the_centre_does_not_reverse),
        cmocka_unit_test(a_quick_reversal_counts_once_it_is_held),
        cmocka_unit_test(on_an_eight_way_stick_the_new_direction_wins_and_the_old_stays_spent),
        cmocka_unit_test(a_jump_into_a_corner_is_the_turn_and_the_rest_counts_only_if_it_lasts),
        cmocka_unit_test(a_bouncing_switch_counts_once_and_at_once),
        cmocka_unit_test(stuck_switches_block_nothing),
        cmocka_unit_test(an_axis_that_has_not_reported_is_centred),
        cmocka_unit_test(other_axes_are_controls_except_where_they_rest),
        cmocka_unit_test(under_random_events_presses_and_releases_alternate_and_none_is_left_over),
        cmocka_unit_test(a_pedal_never_steers_but_the_wizard_can_have_it),
        cmocka_unit_test(a_stick_that_was_held_while_it_was_plugged_in_is_no_pedal),
        cmocka_unit_test(a_pad_with_only_a_right_stick_or_numbered_buttons_steers),
        cmocka_unit_test(the_axes_of_a_keyboard_are_controls_without_a_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
