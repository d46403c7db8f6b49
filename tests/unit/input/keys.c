/* Keyboards: key sets, layouts, chords and coins. */
#include "fixture.h"

static void plug_keyboard(enum key_layout layout)
{
    bench_plug(&(struct capabilities){.bus = BUS_USB});
    mapper_configure(&bench.mapper, (struct input_options){layout, 50});
}

#define HOLD(...)                                 \
    do {                                          \
        static const int CODES[] = {__VA_ARGS__}; \
        for (int i = 0; i < COUNT_OF(CODES); i++) \
            bench_key(CODES[i], 1, 30);           \
    } while (0)

TEST(four_players_and_the_owner_share_a_keyboard)
{
    plug_keyboard(LAYOUT_MAME);
    HOLD(KEY_UP, KEY_D, KEY_K, KEY_KP6, KEY_V, KEY_SPACE, KEY_RIGHTSHIFT, KEY_4, KEY_7);
    assert_heard("+up +p2-left +p3-down +p4-right +p4-left +confirm +p3-back +p4-start +p3-coin");
    HOLD(KEY_P, KEY_F2, KEY_TAB, KEY_9);
    assert_contains(bench.text, "+start +service +15 ");
    assert_int_equal(bench.last.action, ACTION_CREDIT);
    assert_int_equal(bench.last.control, KEY_9);
    assert_int_equal(bench.last.controller, 3);
}

TEST(only_enter_and_escape_are_borrowed)
{
    plug_keyboard(LAYOUT_MAME);
    for (int code = KEY_ESC; code <= KEY_MICMUTE; code++) {
        bench_tap(code);
        assert_int_equal(bench.last.control, code);
        assert_int_equal(bench.last.borrowed, code == KEY_ENTER || code == KEY_ESC);
    }
}

TEST(a_layout_steers_player_one_and_displaces_one_key_set)
{
    plug_keyboard(LAYOUT_WASD);
    HOLD(KEY_W, KEY_A, KEY_S, KEY_D, KEY_UP, KEY_R, KEY_6, KEY_I);
    assert_heard("+up +left +down +right +up +19 +p2-coin +p3-up");
    plug_keyboard(LAYOUT_HJKL);
    HOLD(KEY_H, KEY_J, KEY_K, KEY_L, KEY_I, KEY_R);
    assert_heard("+left +down +up +right +23 +p2-up");
}

TEST(a_change_of_layout_releases_keys_as_they_were_pressed)
{
    plug_keyboard(LAYOUT_MAME);
    HOLD(KEY_D);
    mapper_configure(&bench.mapper, (struct input_options){LAYOUT_WASD, 50});
    bench_key(KEY_D, 0, 100);
    bench_tap(KEY_D);
    assert_heard("+p2-left -p2-left +right -right");
}

TEST(autorepeat_is_dropped)
{
    plug_keyboard(LAYOUT_MAME);
    bench_key(KEY_UP, 2, 30);
    assert_heard("");
}

TEST(a_chord_takes_the_place_of_its_key)
{
    plug_keyboard(LAYOUT_MAME);
    HOLD(KEY_RIGHTCTRL);
    bench_tap(KEY_C);
    assert_heard("+p3-confirm chord0");
    HOLD(KEY_LEFTALT);
    bench_tap(KEY_DELETE);
    bench_tap(KEY_F2);
    bench_tap(KEY_F12);
    assert_heard("+back chord1 chord3 chord13");
    bench_key(KEY_RIGHTCTRL, 0, 30);
    bench_tap(KEY_F2);
    assert_heard("-p3-confirm +service -service");
}

TEST(modifiers_are_forgotten_with_the_rest)
{
    plug_keyboard(LAYOUT_MAME);
    HOLD(KEY_LEFTCTRL);
    mapper_release(&bench.mapper);
    bench_tap(KEY_C);
    assert_heard("+confirm -confirm +46 -46");
}

TEST(a_coin_pulse_is_never_missed_however_soon_it_follows_another)
{
    for (int gap = 1; gap < 60; gap++) {
        plug_keyboard(LAYOUT_MAME);
        for (int coin = 0; coin < 2; coin++) {
            bench_key(KEY_5, 1, 20);
            bench_key(KEY_5, 0, gap);
        }
        bench_wait(100);
        assert_heard("+coin -coin +coin -coin");
    }
}

TEST(a_tap_shorter_than_the_lock_is_released_by_the_timer)
{
    plug_keyboard(LAYOUT_MAME);
    bench_key(KEY_UP, 1, 5);
    bench_key(KEY_UP, 0, 0);
    assert_heard("+up");
    assert_true(mapper_deadline(&bench.mapper) == bench.now + DEBOUNCE_MS - 5);
    bench_wait(DEBOUNCE_MS - 5);
    assert_heard("-up");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(four_players_and_the_owner_share_a_keyboard),
        cmocka_unit_test(only_enter_and_escape_are_borrowed),
        cmocka_unit_test(a_layout_steers_player_one_and_displaces_one_key_set),
        cmocka_unit_test(a_change_of_layout_releases_keys_as_they_were_pressed),
        cmocka_unit_test(autorepeat_is_dropped),
        cmocka_unit_test(a_chord_takes_the_place_of_its_key),
        cmocka_unit_test(modifiers_are_forgotten_with_the_rest),
        cmocka_unit_test(a_coin_pulse_is_never_missed_however_soon_it_follows_another),
        cmocka_unit_test(a_tap_shorter_than_the_lock_is_released_by_the_timer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
