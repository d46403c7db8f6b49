/* A coin cabinet in a bar: its coin switch, who may touch the money, the takings and the price. */
#include "arcade/flow.h"
#include "arcade/service/menu.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tour.h"

enum { OWNER, TWIN, KEYBOARD, SPARE_BUTTON = 0x128 };

static struct arcade arcade;
static const struct records *const records = &arcade.records;

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

static void start(void)
{
    rig_init(&arcade, 1);
    rig_set(&arcade, SETTING_COINS, "1");
    rig_plug_pad(&arcade, TWIN, "usb-2");
    rig_plug_keyboard(&arcade, KEYBOARD, "usb-3");
}

/* An encoder's spare buttons all confirm. */
static void pulse(int id)
{
    rig_tap_raw(&arcade, (struct press){.controller = (uint8_t)id,
                                        .action = ACTION_CONFIRM,
                                        .control = SPARE_BUTTON});
}

static void choose_switch(const char *row, int id, const char *then)
{
    rig_service(&arcade, row);
    pulse(id);
    pulse(id);
    rig_type(&arcade, then);
    assert_scene("service");
    flow_send(&arcade, FLOW_RESET);
}

static void start_with_switch(void)
{
    start();
    choose_switch("Coins > Coin switch", OWNER, "Dc");
}

/* Holds a button on the title, and gives the wizard a new control for each that it asks for. */
static void remap_everything(void)
{
    rig_send(&arcade, OWNER, ACTION_CONFIRM, true);
    rig_wait(&arcade, SECONDS(5));
    rig_send(&arcade, OWNER, ACTION_CONFIRM, false);
    assert_scene("wizard");
    for (int step = 0; step < MAPPED_ACTIONS; step++)
        rig_tap_raw(&arcade,
                    (struct press){.action = ACTION_NONE, .control = (uint16_t)(1 + step)});
    assert_true(rig_await(&arcade, "title", SECONDS(3)));
}

TEST(only_the_chosen_switch_counts_and_it_does_nothing_else)
{
    start_with_switch();
    assert_int_equal(records->takings.all_time.coins, 0);
    assert_true(arcade.requests.saves & 1U << RECORD_COIN_SWITCHES);
    pulse(OWNER);
    assert_scene("title");
    assert_int_equal(records->credits.credits, 1);
    pulse(TWIN);
    for (int id = OWNER; id <= KEYBOARD; id++) {
        rig_tap(&arcade, id, ACTION_SELECT);
        rig_tap(&arcade, id, ACTION_COIN);
        rig_tap(&arcade, id, ACTION_CREDIT);
    }
    assert_int_equal(records->audits.service_credits, 0);
    assert_int_equal(records->takings.all_time.coins, 1);
}

TEST(the_owners_button_and_stick_are_never_taken_and_undo_is_first)
{
    start();
    rig_service(&arcade, "Coins > Coin switch");
    rig_type(&arcade, "DF");
    assert_contains(rig_text(&arcade), "Put a coin in");
    rig_type(&arcade, "c");
    assert_scene("service");
    rig_type(&arcade, "cb");
    assert_contains(rig_text(&arcade), "That is the back button");
    rig_type(&arcade, "c");
    assert_false(coin_switches_are_chosen(&records->coin_switches));
}

TEST(a_second_slot_has_its_own_worth_and_both_can_be_forgotten)
{
    start_with_switch();
    choose_switch("Coins > Second switch", KEYBOARD, "RRRDc");
    pulse(OWNER);
    pulse(KEYBOARD);
    assert_int_equal(records->credits.credits, 5);
    rig_service(&arcade, "Coins > Forget");
    rig_type(&arcade, "Dc");
    rig_tap(&arcade, TWIN, ACTION_SELECT);
    assert_int_equal(records->credits.credits, 6);
}

TEST(a_switch_in_another_port_is_out_of_order_until_it_is_back)
{
    start();
    choose_switch("Coins > Coin switch", TWIN, "Dc");
    arcade_unplug(&arcade, TWIN);
    rig_plug_pad(&arcade, TWIN, "usb-4");
    assert_contains(rig_text(&arcade), "Out of order");
    assert_contains(rig_text(&arcade), "Coin switch not plugged in");
    rig_plug_pad(&arcade, 7, "usb-2");
    assert_contains(rig_text(&arcade), "Insert coin");
    pulse(7);
    pulse(TWIN);
    assert_int_equal(records->credits.credits, 1);
}

TEST(key_9_gives_nothing_once_there_is_a_code)
{
    start();
    rig_tap(&arcade, KEYBOARD, ACTION_CREDIT);
    rig_set(&arcade, SETTING_CODE, "UUDD");
    rig_tap(&arcade, KEYBOARD, ACTION_CREDIT);
    assert_int_equal(records->credits.credits, 1);
}

TEST(the_wizard_makes_no_coin_switch_for_a_customer_and_takes_none_away)
{
    start();
    rig_set(&arcade, SETTING_COINS, "0");
    remap_everything();
    assert_int_equal(records->mappings.entries[0].controls[ACTION_COIN], MAPPED_ACTIONS);
    arcade.records.mappings.entries[0].controls[ACTION_COIN] = SPARE_BUTTON;
    rig_set(&arcade, SETTING_COINS, "1");
    remap_everything();
    assert_int_equal(records->mappings.entries[0].controls[ACTION_COIN], SPARE_BUTTON);
    assert_int_equal(records->credits.credits, 0);
    start_with_switch();
    remap_everything();
    assert_int_equal(records->mappings.entries[0].controls[ACTION_COIN], CONTROL_NONE);
}

TEST(a_customer_at_the_stick_changes_nothing_about_money)
{
    for (int row = 0; row < PAGE_COINS.count; row++) {
        start_with_switch();
        pulse(OWNER);
        rig_service(&arcade, "Coins");
        arcade.service.trusted = false;
        arcade.service.path[1].row = row;
        arcade.requests.saves = 0;
        rig_type(&arcade, "LRc");
        assert_scene("service");
        assert_contains(rig_text(&arcade), "This needs F2 or the code");
        assert_int_equal(arcade.requests.saves, 0);
    }
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        assert_true(strcmp(SETTINGS[id].section, "coins") != 0 || SETTINGS[id].guarded);
}

TEST(a_new_value_or_currency_leaves_past_takings_alone)
{
    start();
    rig_type(&arcade, "o");
    rig_set(&arcade, SETTING_CURRENCY, "€");
    rig_set(&arcade, SETTING_COIN_VALUE, "0,5");
    rig_type(&arcade, "ooo");
    rig_set(&arcade, SETTING_COIN_VALUE, "2");
    rig_type(&arcade, "o");
    rig_set(&arcade, SETTING_CURRENCY, "₩");
    rig_set(&arcade, SETTING_COIN_VALUE, "500");
    rig_type(&arcade, "o");
    rig_service(&arcade, "Coins > Collect");
    assert_contains(arcade.service.question.text.text, "hold €3.50 + ₩500 + 1 coin.");
    rig_type(&arcade, "Dc");
    assert_contains(rig_text(&arcade), "#1 2027-01-31");
    assert_int_equal(records->takings.uncollected.coins, 0);
    assert_int_equal(records->takings.all_time.coins, 6);
    assert_int_equal(records->credits.credits, 6);
    rig_type(&arcade, "c");
    rig_pick(&arcade, "Clear credits");
    rig_type(&arcade, "Dc");
    assert_int_equal(records->credits.credits, 0);
}

TEST(twelve_collections_are_kept_and_numbered_without_a_clock)
{
    start();
    arcade_set_day(&arcade, NO_DAY);
    rig_service(&arcade, "Coins > Collect");
    for (int week = 0; week < 14; week++)
        rig_type(&arcade, "oDccc");
    assert_int_equal(records->takings.count, 12);
    assert_int_equal(records->takings.collections[11].number, 3);
    assert_int_equal(records->takings.all_time.coins, 14);
    rig_type(&arcade, "Dc");
    assert_contains(rig_text(&arcade), "Collection 15");
}

TEST(the_title_has_the_price_as_the_language_writes_it)
{
    static const struct {
        const char *language, *currency, *value, *shown;
    } CASES[] = {{"en", "none", "1", "1 game: 3 coins"},
                 {"en", "£", ".5", "1 game: £1.50"},
                 {"en", "tokens", "1", "3 tokens"},
                 {"en", "CHF", "1", "CHF 3"},
                 {"de", "€", "0.20", "0,60 €"},
                 {"pt", "R$", "0.25", "R$0,75"},
                 {"ko", "₩", "500", "₩1500"}};
    start();
    rig_set(&arcade, SETTING_COINS, "3");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        rig_set(&arcade, SETTING_LANGUAGE, CASES[i].language);
        rig_set(&arcade, SETTING_CURRENCY, CASES[i].currency);
        rig_set(&arcade, SETTING_COIN_VALUE, CASES[i].value);
        assert_contains(rig_text(&arcade), CASES[i].shown);
    }
}

TEST(the_owners_own_words_are_entered_with_the_stick)
{
    start();
    rig_service(&arcade, "Coins > Price text");
    rig_type(&arcade, "DRUUc");
    flow_send(&arcade, FLOW_RESET);
    assert_contains(rig_text(&arcade), "€B");
    start();
    rig_set(&arcade, SETTING_PRICE_TEXT, "100%s fun");
    assert_contains(rig_text(&arcade), "100%s fun");
    rig_set(&arcade, SETTING_COINS, "0");
    assert_null(strstr(rig_text(&arcade), "fun"));
}

TEST(no_players_scene_of_a_coin_cabinet_says_free_in_any_language)
{
    static const char *const WORDS[] = {"free",    "frei ", "freispiel", "gratis",
                                        "gratuit", "libre", "livre",     "무료"};
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        rig_set(&arcade, SETTING_COINS, "1");
        for (int language = 0; language < LANGUAGE_COUNT && !arcade.current.scene->service;
             language++) {
            rig_set(&arcade, SETTING_LANGUAGE, SETTINGS[SETTING_LANGUAGE].range.words[language]);
            const char *text = rig_text(&arcade);
            for (int i = 0; i < COUNT_OF(WORDS); i++) {
                const char *found = strcasestr(text, WORDS[i]);
                if (found && strncasecmp(found, "freeze", strlen("freeze")) != 0)
                    fail_msg("%s says \"%s\" in language %d", stop->name, WORDS[i], language);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_chosen_switch_counts_and_it_does_nothing_else),
        cmocka_unit_test(the_owners_button_and_stick_are_never_taken_and_undo_is_first),
        cmocka_unit_test(a_second_slot_has_its_own_worth_and_both_can_be_forgotten),
        cmocka_unit_test(a_switch_in_another_port_is_out_of_order_until_it_is_back),
        cmocka_unit_test(key_9_gives_nothing_once_there_is_a_code),
        cmocka_unit_test(the_wizard_makes_no_coin_switch_for_a_customer_and_takes_none_away),
        cmocka_unit_test(a_customer_at_the_stick_changes_nothing_about_money),
        cmocka_unit_test(a_new_value_or_currency_leaves_past_takings_alone),
        cmocka_unit_test(twelve_collections_are_kept_and_numbered_without_a_clock),
        cmocka_unit_test(the_title_has_the_price_as_the_language_writes_it),
        cmocka_unit_test(the_owners_own_words_are_entered_with_the_stick),
        cmocka_unit_test(no_players_scene_of_a_coin_cabinet_says_free_in_any_language),
    };
    return cmocka_run_group_tests_name("money", tests, NULL, NULL);
}
