/* Who gets which seat, and whose presses reach a game. */
#include "support/check.h"
#include "support/rig.h"

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

enum { KEY_ESCAPE = 1, KEY_ENTER = 28 };

static struct arcade arcade;

static void boot(void)
{
    arcade_init(&arcade, (struct host){0}, 1);
    rig_set(&arcade, SETTING_FIRST_MODE, "classic");
}

static void reboot(void)
{
    struct reservations kept = arcade.records.seats.reservations;
    boot();
    arcade.records.seats.reservations = kept;
}

/* Only asks: a direction takes no seat. */
static int seat_of(int id)
{
    return rig_tap(&arcade, id, ACTION_UP).seat;
}

/* Presses a button, and returns to the title. */
static int join(int id)
{
    int seat = rig_tap(&arcade, id, ACTION_CONFIRM).seat;
    arcade_finish(&arcade);
    return seat;
}

static struct input tap_key(int key_set, enum action action)
{
    struct press press = rig_press_of(0, action, true);
    press.key_set = (uint8_t)key_set;
    press.control = (uint16_t)(100 + 16 * key_set + (int)action);
    return rig_tap_raw(&arcade, press);
}

static struct input tap_borrowed(uint16_t control, enum action action)
{
    return rig_tap_raw(&arcade,
                       (struct press){.borrowed = true, .action = action, .control = control});
}

static void build_cabinet(void)
{
    boot();
    rig_plug_pad(&arcade, 0, "left");
    rig_plug_pad(&arcade, 1, "right");
    assert_int_equal(join(0), 0);
    assert_int_equal(join(1), 1);
}

static void assert_cabinet_survives_reboots(void)
{
    for (int left = 0; left < 2; left++) {
        reboot();
        rig_plug_pad(&arcade, 0, left == 0 ? "left" : "right");
        rig_plug_pad(&arcade, 1, left == 0 ? "right" : "left");
        assert_int_equal(join(1 - left), 1);
        assert_int_equal(join(left), 0);
    }
}

TEST(a_button_takes_a_seat_and_the_stick_does_not)
{
    rig_init(&arcade, 1);
    rig_plug_pad(&arcade, 1, "usb-2");
    assert_int_equal(seat_of(0), 0);
    assert_int_equal(arcade.requests.saves, 0);
    assert_int_equal(join(1), 0);
    assert_true(arcade.requests.saves & 1U << RECORD_SEATS);
    assert_int_equal(seat_of(0), 1);
}

TEST(identical_encoders_keep_their_seats_in_either_order)
{
    build_cabinet();
    assert_cabinet_survives_reboots();
}

TEST(a_guest_gives_way_to_a_built_in_stick)
{
    build_cabinet();
    reboot();
    rig_plug_pad(&arcade, 2, "guest");
    assert_int_equal(join(2), 0);
    rig_plug_pad(&arcade, 0, "left");
    rig_plug_pad(&arcade, 1, "right");
    assert_int_equal(join(2), 2);
    assert_int_equal(join(0), 0);
    assert_cabinet_survives_reboots();
}

TEST(a_stick_that_came_during_a_guests_game_gets_its_seat_back)
{
    build_cabinet();
    reboot();
    rig_plug_pad(&arcade, 0, "guest");
    rig_start(&arcade, MODE_CLASSIC);
    rig_plug_pad(&arcade, 1, "left");
    assert_int_equal(join(1), 1);
    assert_int_equal(join(1), 0);
    assert_cabinet_survives_reboots();
}

TEST(a_long_line_of_guests_pushes_no_stick_out)
{
    build_cabinet();
    for (int guest = 0; guest < 2 * MAX_RESERVATIONS; guest++) {
        rig_plug_pad(&arcade, 2, (char[]){'g', (char)('A' + guest), '\0'});
        assert_int_equal(join(2), 2);
        arcade_unplug(&arcade, 2);
    }
    assert_cabinet_survives_reboots();
}

TEST(a_fifth_pad_takes_the_seat_that_was_idle_longest)
{
    boot();
    for (int id = 0; id < 5; id++) {
        rig_plug_pad(&arcade, id, (char[]){(char)('a' + id), '\0'});
        assert_int_equal(join(id), id % MAX_PLAYERS);
    }
}

TEST(one_keyboard_seats_two_players)
{
    boot();
    rig_plug_keyboard(&arcade, 0, "ipac");
    assert_int_equal(tap_key(1, ACTION_CONFIRM).seat, 1);
    assert_int_equal(tap_key(0, ACTION_CONFIRM).seat, 0);
    assert_true(rig_await(&arcade, "play", SECONDS(5)));
    tap_key(1, ACTION_UP);
    assert_int_equal(snake_intent(&arcade.match.game.snakes[0]), RIGHT);
    tap_key(0, ACTION_UP);
    assert_int_equal(snake_intent(&arcade.match.game.snakes[0]), UP);
}

TEST(enter_and_esc_are_player_ones_until_a_third_joins)
{
    boot();
    rig_plug_keyboard(&arcade, 0, "ipac");
    assert_int_equal(tap_borrowed(KEY_ENTER, ACTION_CONFIRM).seat, 0);
    assert_int_equal(tap_borrowed(KEY_ESCAPE, ACTION_BACK).action, ACTION_BACK);
    assert_int_equal(tap_key(2, ACTION_CONFIRM).seat, 2);
    assert_int_equal(tap_borrowed(KEY_ESCAPE, ACTION_BACK).action, ACTION_NONE);
    assert_int_equal(tap_borrowed(KEY_ENTER, ACTION_CONFIRM).seat, 2);
    rig_wait(&arcade, SECONDS(180)); /* everybody walks away */
    assert_int_equal(tap_borrowed(KEY_ENTER, ACTION_CONFIRM).seat, 0);
}

TEST(others_cannot_steer_or_end_a_game)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, MODE_STRICT);
    enum direction heading = snake_intent(&arcade.match.game.snakes[0]);
    for (int id = 1; id < 8; id++) {
        (id % 2 ? rig_plug_pad : rig_plug_keyboard)(&arcade, id, (char[]){(char)('a' + id), '\0'});
        for (enum action action = ACTION_UP; action <= ACTION_SELECT; action++)
            rig_tap(&arcade, id, action);
    }
    for (int id = 1; id < 8; id++)
        arcade_unplug(&arcade, id);
    assert_true(rig_await(&arcade, "play", SECONDS(2))); /* their offer went with them */
    assert_int_equal(arcade.match.game.ticks, 0);
    assert_int_equal(snake_intent(&arcade.match.game.snakes[0]), heading);
}

TEST(a_lost_pad_pauses_and_returns_after_a_countdown)
{
    static const char *const PORTS[] = {"usb-1", "another port"};
    for (int i = 0; i < COUNT_OF(PORTS); i++) {
        rig_init(&arcade, 1);
        rig_plug_pad(&arcade, 1, "usb-2");
        rig_start(&arcade, MODE_CLASSIC);
        arcade_unplug(&arcade, 0);
        rig_tap(&arcade, 1, ACTION_CONFIRM);
        rig_wait(&arcade, SECONDS(10));
        assert_scene("pause");
        assert_contains(rig_text(&arcade), "Controller 1 lost");
        rig_plug_pad(&arcade, 5, PORTS[i]);
        arcade_tick(&arcade);
        assert_scene("countdown");
        assert_true(rig_await(&arcade, "play", SECONDS(5)));
        rig_tap(&arcade, 5, ACTION_UP);
        assert_int_equal(snake_intent(&arcade.match.game.snakes[0]), UP);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_takes_a_seat_and_the_stick_does_not),
        cmocka_unit_test(identical_encoders_keep_their_seats_in_either_order),
        cmocka_unit_test(a_guest_gives_way_to_a_built_in_stick),
        cmocka_unit_test(a_stick_that_came_during_a_guests_game_gets_its_seat_back),
        cmocka_unit_test(a_long_line_of_guests_pushes_no_stick_out),
        cmocka_unit_test(a_fifth_pad_takes_the_seat_that_was_idle_longest),
        cmocka_unit_test(one_keyboard_seats_two_players),
        cmocka_unit_test(enter_and_esc_are_player_ones_until_a_third_joins),
        cmocka_unit_test(others_cannot_steer_or_end_a_game),
        cmocka_unit_test(a_lost_pad_pauses_and_returns_after_a_countdown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
