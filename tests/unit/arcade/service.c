/* The service menu: who gets in, what they may do, and changes that undo themselves. */
#include <stdio.h>

#include "support/check.h"
#include "support/rig.h"

static struct arcade arcade;

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

static void start(void)
{
    rig_init(&arcade, 1);
    arcade.host.can_power = true;
    for (int points = 10; points <= 30; points += 10)
        scores_add(&arcade.records.scores,
                   (struct score){.speed = SPEED_NORMAL, .points = points, .initials = "ABC"});
}

static void hold_both(int ticks)
{
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    rig_wait(&arcade, 5);
    rig_send(&arcade, 0, ACTION_BACK, true);
    rig_wait(&arcade, ticks);
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
    rig_send(&arcade, 0, ACTION_BACK, false);
}

/* Moves down to the row that has this label behind the arrow. */
static void go_to(const char *label)
{
    for (int row = 0; row < 2 * SETTING_COUNT; row++, rig_type(&arcade, "D")) {
        const char *text = rig_text(&arcade), *arrow = strstr(text, "> ");
        if (arrow && strncmp(arrow + 1 + strspn(arrow + 1, " "), label, strlen(label)) == 0)
            return;
    }
    fail_msg("no row is '%s'", label);
}

static void choose(const char *label)
{
    go_to(label);
    rig_type(&arcade, "c");
}

static const char *setting(enum setting_id id)
{
    return settings_text(&arcade.records.settings, id);
}

TEST(two_buttons_for_five_seconds_open_it)
{
    start();
    hold_both(SECONDS(5) - 1);
    assert_scene("menu");
    start();
    hold_both(SECONDS(5));
    assert_scene("service");
}

TEST(f2_opens_it_from_attract_mode_and_keeps_a_running_games_score)
{
    start();
    assert_true(rig_await(&arcade, "how_to_play", SECONDS(60)));
    rig_type(&arcade, "F");
    assert_scene("service");
    start();
    rig_start(&arcade, MODE_CLASSIC);
    rig_eat(&arcade, 3);
    rig_type(&arcade, "F");
    assert_scene("service");
    assert_int_equal(arcade.records.scores.entries[0].points, 45);
}

TEST(a_child_at_the_stick_can_break_nothing)
{
    for (uint32_t seed = 0; seed < 30; seed++) {
        struct random random = random_seeded(seed);
        start();
        for (int press = 0; press < 3000; press++) {
            if (rig_in(&arcade, "title"))
                hold_both(SECONDS(5));
            rig_tap(&arcade, 0, (enum action)random_below(&random, ACTION_SELECT + 1));
            rig_wait(&arcade, random_below(&random, 10));
            assert_int_equal(arcade.requests.power, POWER_STAY);
            assert_false(arcade.requests.quit);
        }
        for (uint32_t sequence = 1; sequence <= 3; sequence++)
            assert_non_null(scores_find(&arcade.records.scores, sequence));
        assert_int_equal(arcade.requests.event, EVENT_UNCHANGED);
        assert_string_equal(setting(SETTING_CODE), "");
        assert_string_equal(setting(SETTING_CONSOLE_KEYS), "off");
    }
}

TEST(leaving_and_erasing_ask_first_and_start_on_no)
{
    static const struct {
        const char *label;
        enum power power;
        int scores;
    } CASES[] = {{"Power > Exit to login", POWER_LOGIN, 3},
                 {"Power > Restart", POWER_RESTART, 3},
                 {"Power > Power off", POWER_OFF, 3},
                 {"Scores > Remove all scores", POWER_STAY, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start();
        rig_type(&arcade, "F");
        rig_pick(&arcade, CASES[i].label);
        rig_type(&arcade, "c");
        assert_int_equal(arcade.requests.power, POWER_STAY);
        assert_int_equal(arcade.records.scores.count, 3);
        rig_type(&arcade, "cDc");
        assert_int_equal(arcade.requests.power, CASES[i].power);
        assert_int_equal(arcade.records.scores.count, CASES[i].scores);
    }
}

TEST(whatever_a_row_opens_comes_back_to_that_row)
{
    static const struct {
        const char *path, *script, *row;
    } CASES[] = {{"Scores > Remove all stars", "c", "> Remove all stars"},
                 {"Controllers > Seats", "b", "> Seats"},
                 {"Screen > Rotation", "c", "> Rotation"},
                 {"Settings > Stick code", "b", "> Stick code"},
                 {"Settings > All settings", "cbb", "> All settings"},
                 {"Controllers > Back", "", "> Controllers"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start();
        rig_service(&arcade, CASES[i].path);
        rig_type(&arcade, CASES[i].script);
        assert_scene("service");
        assert_contains(rig_text(&arcade), CASES[i].row);
    }
}

static bool has_padlock(const char *label)
{
    go_to(label);
    const char *row = strstr(rig_text(&arcade), "| > ");
    const char *padlock = strstr(row, SPRITES[SPRITE_LOCK].ascii);
    return padlock && padlock < strchr(row, '\n');
}

TEST(guarded_rows_are_marked_whether_or_not_they_are_locked)
{
    for (int trusted = 0; trusted < 2; trusted++) {
        start();
        rig_type(&arcade, "F");
        arcade.service.trusted = trusted;
        assert_true(has_padlock("USB stick"));
        assert_false(has_padlock("Statistics"));
        rig_pick(&arcade, "Settings > All settings");
        assert_true(has_padlock("Ctrl+Alt keys"));
        assert_false(has_padlock("Volume"));
    }
}

TEST(one_score_is_removed)
{
    start();
    rig_type(&arcade, "F");
    rig_pick(&arcade, "Scores > Remove one");
    rig_type(&arcade, "Dc");
    assert_contains(rig_text(&arcade), "score of 20");
    rig_type(&arcade, "Dc");
    assert_int_equal(arcade.records.scores.count, 2);
    assert_null(scores_find(&arcade.records.scores, 2));
    assert_true(arcade.requests.saves & 1U << RECORD_SCORES);
}

TEST(a_code_is_set_by_entering_it_twice_and_then_guards_everything)
{
    start();
    rig_service(&arcade, "Settings > All settings");
    choose("Stick code");
    rig_type(&arcade, "UULRcUULLc");
    assert_string_equal(setting(SETTING_CODE), "");
    rig_type(&arcade, "cUULRcUULRcbbb");
    assert_string_equal(setting(SETTING_CODE), "UULR");

    rig_type(&arcade, "FUULc");
    assert_scene("title");
    hold_both(SECONDS(5));
    rig_type(&arcade, "UULRc");
    rig_pick(&arcade, "Power > Power off");
    assert_scene("question");

    rig_type(&arcade, "bbb");
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    rig_wait(&arcade, SECONDS(5));
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
    assert_scene("code");
    rig_type(&arcade, "UULRc");
    assert_contains(rig_text(&arcade), "Press Up");
}

TEST(three_wrong_codes_bar_the_right_one_for_a_minute)
{
    start();
    rig_set(&arcade, SETTING_CODE, "up, down, left, RIGHT");
    rig_type(&arcade, "FcFcFcFUDLRc");
    assert_scene("title");
    rig_wait(&arcade, SECONDS(60));
    rig_type(&arcade, "FUDLRc");
    assert_scene("service");
}

TEST(trust_ends_when_the_menu_is_left)
{
    start();
    rig_type(&arcade, "Fb");
    hold_both(SECONDS(5));
    rig_pick(&arcade, "Power > Power off");
    assert_contains(rig_text(&arcade), "needs F2 or the code");
}

TEST(a_risky_change_undoes_itself_unless_it_is_kept)
{
    start();
    rig_service(&arcade, "Settings > All settings");
    choose("Rotation");
    assert_string_equal(setting(SETTING_ROTATION), "90");
    assert_true(rig_await(&arcade, "settings", SECONDS(10)));
    assert_string_equal(setting(SETTING_ROTATION), "0");
    rig_type(&arcade, "cc");
    assert_string_equal(setting(SETTING_ROTATION), "0");
    assert_false(arcade.requests.saves & 1U << RECORD_SETTINGS);
    rig_type(&arcade, "RRDc");
    assert_string_equal(setting(SETTING_ROTATION), "180");
    assert_int_equal(settings_origin(&arcade.records.settings, SETTING_ROTATION), ORIGIN_MENU);
    assert_true(arcade.requests.saves & 1U << RECORD_SETTINGS);
}

TEST(the_stick_sets_the_margins_against_the_test_pattern)
{
    start();
    rig_type(&arcade, "F");
    rig_pick(&arcade, "Screen > Test pattern");
    rig_type(&arcade, "RRD");
    assert_true(rig_await(&arcade, "service", SECONDS(60)));
    assert_string_equal(setting(SETTING_MARGIN_X), "0");
    rig_type(&arcade, "cRRDcDc");
    assert_string_equal(setting(SETTING_MARGIN_X), "2");
    assert_string_equal(setting(SETTING_MARGIN_Y), "1");
}

TEST(every_setting_can_be_changed_with_the_stick)
{
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        start();
        rig_service(&arcade, "Settings > All settings");
        for (enum setting_id row = 0; row < id; row++)
            rig_type(&arcade, "D");
        rig_type(&arcade, "R");
        rig_type(&arcade, rig_in(&arcade, "keep")        ? "Dc"
                          : rig_in(&arcade, "code")      ? "UUUUcUUUUc"
                          : rig_in(&arcade, "edit_text") ? "Uc"
                                                         : "");
        assert_scene("settings");
        assert_string_not_equal(setting(id), SETTINGS[id].fallback);
        assert_int_equal(settings_origin(&arcade.records.settings, id), ORIGIN_MENU);
    }
}

TEST(the_list_of_settings_scrolls_to_every_row)
{
    start();
    rig_service(&arcade, "Settings > All settings");
    assert_null(strstr(rig_text(&arcade), SETTINGS[SETTING_COUNT - 1].label));
    for (enum setting_id id = 0; id < SETTING_COUNT; id++, rig_type(&arcade, "D")) {
        char row[80];
        snprintf(row, sizeof row, "| > %s ", SETTINGS[id].label);
        assert_contains(rig_text(&arcade), row);
    }
    assert_contains(rig_text(&arcade), "| > Back ");
    assert_null(strstr(rig_text(&arcade), "Language"));
}

TEST(seats_are_dealt_anew_in_the_order_of_the_presses)
{
    start();
    rig_plug_pad(&arcade, 1, "usb-2");
    rig_type(&arcade, "F");
    rig_pick(&arcade, "Controllers > Seats");
    choose("Deal");
    assert_int_equal(rig_tap(&arcade, 1, ACTION_CONFIRM).seat, 0);
    assert_int_equal(rig_tap(&arcade, 0, ACTION_CONFIRM).seat, 1);
}

TEST(under_a_launcher_select_with_start_quits)
{
    for (int launcher = 0; launcher < 2; launcher++) {
        start();
        arcade.host.launcher = launcher;
        rig_start(&arcade, MODE_CLASSIC);
        rig_send(&arcade, 0, ACTION_START, true);
        assert_false(arcade.requests.quit);
        rig_send(&arcade, 0, ACTION_SELECT, true);
        assert_int_equal(arcade.requests.quit, launcher);
    }
}

TEST(the_stars_are_removed_after_a_question)
{
    start();
    stars_add(&arcade.records.stars, STAGES_PER_WORLD - 1, STAR_CLEARED);
    rig_type(&arcade, "F");
    rig_pick(&arcade, "Scores > Remove all stars");
    rig_type(&arcade, "c");
    assert_int_equal(stars_worlds_reached(&arcade.records.stars), 2);
    rig_type(&arcade, "cDc");
    assert_int_equal(stars_worlds_reached(&arcade.records.stars), 1);
    assert_true(arcade.requests.saves & 1U << RECORD_STARS);
    assert_int_equal(arcade.records.scores.count, 3);
}

TEST(identical_encoders_are_told_apart_by_their_ports)
{
    static const char *const CASES[][4] = {
        {"usb-3f980000.usb-1.2/input0", "usb-3f980000.usb-1.3/input0", "1.2", "1.3"},
        {"usb-xhci-hcd.0-1/input0", "usb-xhci-hcd.1-1/input0", "hcd.0-1", "hcd.1-1"},
        {"usb-0000:01:00.0-1.4/input0", "usb-0000:01:00.0-1.4/input0#2", "1.4", "1.4#2"},
        {"usb-a-2/input0", "usb-a-2/input1", "2", "2/input1"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start();
        arcade_unplug(&arcade, 0);
        rig_plug_pad(&arcade, 0, CASES[i][0]);
        rig_service(&arcade, "Controllers > Seats");
        assert_contains(rig_text(&arcade), "P1 USB Joystick");
        rig_plug_pad(&arcade, 1, CASES[i][1]);
        rig_tap(&arcade, 1, ACTION_BACK);
        rig_type(&arcade, "c");
        assert_contains(rig_text(&arcade), FORMAT("P1 Port %s: USB Joystick", CASES[i][2]));
        assert_contains(rig_text(&arcade), FORMAT("P2 Port %s: USB Joystick", CASES[i][3]));
        rig_type(&arcade, "b");
        rig_pick(&arcade, "Input test");
        rig_tap(&arcade, 1, ACTION_UP);
        assert_contains(rig_text(&arcade), FORMAT("Port %s: USB Joystick", CASES[i][3]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_buttons_for_five_seconds_open_it),
        cmocka_unit_test(f2_opens_it_from_attract_mode_and_keeps_a_running_games_score),
        cmocka_unit_test(a_child_at_the_stick_can_break_nothing),
        cmocka_unit_test(leaving_and_erasing_ask_first_and_start_on_no),
        cmocka_unit_test(whatever_a_row_opens_comes_back_to_that_row),
        cmocka_unit_test(guarded_rows_are_marked_whether_or_not_they_are_locked),
        cmocka_unit_test(one_score_is_removed),
        cmocka_unit_test(a_code_is_set_by_entering_it_twice_and_then_guards_everything),
        cmocka_unit_test(three_wrong_codes_bar_the_right_one_for_a_minute),
        cmocka_unit_test(trust_ends_when_the_menu_is_left),
        cmocka_unit_test(a_risky_change_undoes_itself_unless_it_is_kept),
        cmocka_unit_test(the_stick_sets_the_margins_against_the_test_pattern),
        cmocka_unit_test(every_setting_can_be_changed_with_the_stick),
        cmocka_unit_test(the_list_of_settings_scrolls_to_every_row),
        cmocka_unit_test(seats_are_dealt_anew_in_the_order_of_the_presses),
        cmocka_unit_test(under_a_launcher_select_with_start_quits),
        cmocka_unit_test(the_stars_are_removed_after_a_question),
        cmocka_unit_test(identical_encoders_are_told_apart_by_their_ports),
    };
    return cmocka_run_group_tests_name("service", tests, NULL, NULL);
}
