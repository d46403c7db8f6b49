/* A new cabinet's set-up, and the first code of a cabinet without a keyboard. */
#include "support/check.h"
#include "support/rig.h"
#include "support/set_up_tour.h"

static struct arcade arcade;

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)
#define assert_setting(id, text) \
    assert_string_equal(settings_text(&arcade.records.settings, id), text)

static bool is_offered(void)
{
    rig_type(&arcade, "U"); /* which ends attract mode */
    assert_scene("title");
    return strstr(rig_text(&arcade), "New cabinet?") != NULL;
}

/* Keeps what would have been stored. */
static void switch_off_and_on(void)
{
    static struct records stored;
    stored = arcade.records;
    rig_init(&arcade, 1);
    arcade.host.can_power = true;
    arcade.records.audits = stored.audits;
    arcade.records.scores = stored.scores;
    arcade.records.settings.layers[ORIGIN_CONFIG] = stored.settings.layers[ORIGIN_CONFIG];
    arcade.records.settings.layers[ORIGIN_MENU] = stored.settings.layers[ORIGIN_MENU];
    arcade_count_boot(&arcade);
}

static void hold(enum action first, enum action second, int seconds)
{
    rig_send(&arcade, 0, first, true);
    if (second != ACTION_NONE)
        rig_send(&arcade, 0, second, true);
    rig_wait(&arcade, SECONDS(seconds));
    rig_send(&arcade, 0, first, false);
    if (second != ACTION_NONE)
        rig_send(&arcade, 0, second, false);
}

TEST(two_presses_still_start_a_game_and_the_offer_outlives_it_and_a_restart)
{
    tour_switch_on(&arcade);
    assert_true(is_offered());
    assert_true(arcade.requests.saves & 1U << RECORD_SETTINGS);
    rig_type(&arcade, "cc");
    assert_scene("countdown");
    arcade_finish(&arcade);
    assert_true(is_offered());
    switch_off_and_on();
    assert_true(is_offered());
}

TEST(only_a_new_cabinet_offers_it)
{
    enum { STARTED_BEFORE, HAS_SCORES, HAS_CODE, TURNED_OFF, NOT_THE_SERVICE, CASES };
    for (int i = 0; i < CASES; i++) {
        rig_init(&arcade, 1);
        arcade.host.can_power = i != NOT_THE_SERVICE;
        arcade.records.audits.boots = i == STARTED_BEFORE;
        if (i == HAS_SCORES)
            scores_add(&arcade.records.scores, (struct score){.points = 10, .initials = "ABC"});
        if (i == HAS_CODE)
            rig_set(&arcade, SETTING_CODE, "UUDD");
        if (i == TURNED_OFF)
            rig_set(&arcade, SETTING_SET_UP, "off");
        arcade_count_boot(&arcade);
        assert_false(is_offered());
        hold(ACTION_DOWN, ACTION_NONE, 6);
        assert_scene("title");
    }
}

TEST(the_offer_lasts_ten_minutes_of_each_start_until_thirty_games_are_played)
{
    tour_switch_on(&arcade);
    rig_wait(&arcade, SECONDS(600) - 1);
    assert_true(is_offered());
    rig_wait(&arcade, 1);
    assert_false(is_offered());
    arcade.records.audits.plays[MODE_ARCADE] = 29;
    switch_off_and_on();
    assert_true(is_offered());
    arcade.records.audits.plays[MODE_CLASSIC] = 1;
    assert_false(is_offered());
}

TEST(sleep_and_a_restore_end_the_offer)
{
    tour_switch_on(&arcade);
    rig_set(&arcade, SETTING_BLANK_AFTER, "1");
    assert_true(rig_await(&arcade, "sleep", SECONDS(61)));
    assert_false(is_offered());
    switch_off_and_on();
    arcade_give_usb_answer(&arcade, &(struct usb_answer){.job = USB_RESTORE});
    rig_type(&arcade, "c");
    assert_false(is_offered());
}

TEST(skipping_ends_the_offer_for_good_but_going_back_or_waiting_does_not)
{
    tour_begin_set_up(&arcade);
    rig_type(&arcade, "cbb");
    assert_true(is_offered());
    hold(ACTION_DOWN, ACTION_NONE, 3);
    rig_type(&arcade, "cR");
    assert_setting(SETTING_ROTATION, "90");
    assert_true(rig_await(&arcade, "title", SECONDS(90)));
    assert_setting(SETTING_ROTATION, "0");
    assert_true(is_offered());
    hold(ACTION_DOWN, ACTION_NONE, 3);
    rig_type(&arcade, "DUUc");
    assert_setting(SETTING_LANGUAGE, "en");
    switch_off_and_on();
    assert_false(is_offered());
}

TEST(any_one_button_sets_everything)
{
    for (char button[] = "cbs", *c = button; *c; c++) {
        tour_begin_set_up(&arcade);
        rig_type(&arcade, "DDD");
        assert_contains(rig_text(&arcade), "Sprache");
        rig_type(&arcade, FORMAT("%cL%c", *c, *c));
        assert_int_equal(arcade_tune(&arcade), TUNE_TITLE);
        rig_type(&arcade, FORMAT("DLU%c%c%cUULR%cUULR%c%c", *c, *c, *c, *c, *c, *c));
        assert_scene("title");
        switch_off_and_on();
        assert_setting(SETTING_LANGUAGE, "de");
        assert_setting(SETTING_ROTATION, "270");
        assert_setting(SETTING_VOLUME, "65");
        assert_setting(SETTING_COINS, "0");
        assert_setting(SETTING_CODE, "UULR");
        assert_setting(SETTING_SET_UP, "off");
    }
}

TEST(coins_lead_to_the_price_the_switch_and_a_second_offer_of_the_code)
{
    tour_begin_set_up(&arcade);
    rig_type(&arcade, "cccDcURDc");
    assert_setting(SETTING_COINS, "2");
    assert_scene("coin_switch");
    rig_type(&arcade, "oDc");
    assert_true(coin_switches_are_chosen(&arcade.records.coin_switches));
    rig_type(&arcade, "Dc");
    assert_contains(rig_text(&arcade), "takings are not safe");
    rig_type(&arcade, "cUUUUcUUUDc");
    assert_contains(rig_text(&arcade), "Set a code");
    assert_setting(SETTING_CODE, "");
    rig_type(&arcade, "cUUUUcUUUUc");
    assert_contains(rig_text(&arcade), "Ready to play");
}

static void open_old_cabinet_s_menu(int minutes)
{
    rig_init(&arcade, 1);
    arcade.records.audits.boots = 40;
    switch_off_and_on();
    rig_wait(&arcade, SECONDS(60 * minutes));
    rig_type(&arcade, "U");
    hold(ACTION_DOWN, ACTION_BACK, 5); /* a lone button, wired as back */
    assert_scene("service");
    rig_type(&arcade, "b");
}

TEST(the_first_code_needs_no_keyboard_just_after_switching_on)
{
    open_old_cabinet_s_menu(9);
    rig_pick(&arcade, "Stick code");
    rig_type(&arcade, "cc");
    assert_false(arcade.service.trusted);
    rig_type(&arcade, "cUDUDcUDUDc");
    assert_setting(SETTING_CODE, "UDUD");
    rig_pick(&arcade, "Back > Power > Restart");
    assert_scene("question");
}

TEST(later_neither_the_code_nor_the_set_up_opens_and_the_screen_says_what_to_do)
{
    static const char *const ROWS[] = {"Stick code", "Set-up"};
    open_old_cabinet_s_menu(10);
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        rig_pick(&arcade, ROWS[i]);
        assert_scene("service");
        assert_contains(rig_text(&arcade), "Switch off and on");
        assert_contains(rig_text(&arcade), "10 minutes");
    }
    rig_pick(&arcade, "All settings");
    rig_type(&arcade, "DDc");
    assert_scene("settings");
}

TEST(it_runs_again_from_the_menu_and_the_button_alone_changes_nothing)
{
    rig_init(&arcade, 1);
    rig_set(&arcade, SETTING_CODE, "UUDD");
    rig_set(&arcade, SETTING_ROTATION, "180");
    rig_type(&arcade, "FUUDDc");
    rig_pick(&arcade, "Settings > Set-up");
    rig_type(&arcade, "cccccc");
    assert_contains(rig_text(&arcade), "> Set-up");
    assert_false(arcade.requests.saves & 1U << RECORD_SETTINGS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_presses_still_start_a_game_and_the_offer_outlives_it_and_a_restart),
        cmocka_unit_test(only_a_new_cabinet_offers_it),
        cmocka_unit_test(the_offer_lasts_ten_minutes_of_each_start_until_thirty_games_are_played),
        cmocka_unit_test(sleep_and_a_restore_end_the_offer),
        cmocka_unit_test(skipping_ends_the_offer_for_good_but_going_back_or_waiting_does_not),
        cmocka_unit_test(any_one_button_sets_everything),
        cmocka_unit_test(coins_lead_to_the_price_the_switch_and_a_second_offer_of_the_code),
        cmocka_unit_test(the_first_code_needs_no_keyboard_just_after_switching_on),
        cmocka_unit_test(
            later_neither_the_code_nor_the_set_up_opens_and_the_screen_says_what_to_do),
        cmocka_unit_test(it_runs_again_from_the_menu_and_the_button_alone_changes_nothing),
    };
    return cmocka_run_group_tests_name("set_up", tests, NULL, NULL);
}
