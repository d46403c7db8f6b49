/* The service menu's Bluetooth page. */
#include "support/check.h"
#include "support/pairing_tour.h"
#include "support/rig.h"

static struct arcade arcade;
static struct pairing_status status;

/* On Back, beneath a connected pad, a paired one and a new one. */
static void start(void)
{
    rig_init(&arcade, 1);
    tour_open_bluetooth(&arcade);
    status = arcade.service.pairing;
}

static struct pairing_request request_after(const char *script)
{
    rig_type(&arcade, script);
    return arcade_take_requests(&arcade).pairing;
}

TEST(it_is_guarded)
{
    start();
    rig_type(&arcade, "b");
    arcade.service.trusted = false;
    rig_type(&arcade, "c");
    assert_false(arcade_is_pairing(&arcade));
    assert_contains(rig_text(&arcade), "This needs F2 or the code");
}

TEST(pairing_ends_with_the_page)
{
    start();
    assert_true(arcade_is_pairing(&arcade));
    rig_type(&arcade, "c");
    assert_true(rig_in(&arcade, "service") && !arcade_is_pairing(&arcade));
    rig_type(&arcade, "c");
    assert_contains(rig_text(&arcade), "Starting Bluetooth");
    assert_true(rig_await(&arcade, "title", SECONDS(91)));
    assert_false(arcade_is_pairing(&arcade));
}

TEST(the_cursor_stays_on_its_pad_as_others_come_and_go)
{
    start();
    struct wireless_pad wanted = status.pads[2];
    rig_type(&arcade, "U");
    status.pads[2] = status.pads[0];
    status.pads[0] = wanted;
    arcade_set_pairing(&arcade, &status);
    struct pairing_request request = request_after("c");
    assert_int_equal(request.kind, PAD_PAIR);
    assert_string_equal(request.address.text, wanted.address.text);

    status.pads[0] = status.pads[--status.count];
    arcade_set_pairing(&arcade, &status);
    assert_int_equal(request_after("c").kind, PAD_UNCHANGED);
}

TEST(a_pad_is_forgotten_only_after_a_question)
{
    start();
    assert_int_equal(request_after("Dc").kind, PAD_UNCHANGED);
    assert_contains(rig_text(&arcade), "Forget this pad?");
    assert_int_equal(request_after("ccUb").kind, PAD_UNCHANGED);
    struct pairing_request request = request_after("cUc");
    assert_int_equal(request.kind, PAD_FORGET);
    assert_string_equal(request.address.text, status.pads[0].address.text);
    assert_true(arcade_is_pairing(&arcade));
}

TEST(one_pad_pairs_at_a_time)
{
    start();
    status.progress = PAIRING_BUSY;
    memcpy(status.code, "004207", sizeof status.code);
    arcade_set_pairing(&arcade, &status);
    assert_int_equal(request_after("Uc").kind, PAD_UNCHANGED);
    assert_contains(rig_text(&arcade), "Type 004207 on it");
}

TEST(a_blocked_radio_can_be_unblocked)
{
    start();
    status.radio = RADIO_BLOCKED;
    arcade_set_pairing(&arcade, &status);
    assert_contains(rig_text(&arcade), "The radio is blocked");
    rig_type(&arcade, "Uc");
    assert_int_equal(arcade_take_requests(&arcade).power, POWER_RADIO_ON);
}

TEST(a_name_is_neither_a_format_nor_translated)
{
    start();
    rig_set(&arcade, SETTING_LANGUAGE, SETTINGS[SETTING_LANGUAGE].range.words[3]);
    memcpy(status.pads[0].name, "%s%n 100%", sizeof "%s%n 100%");
    memcpy(status.pads[1].name, "Settings", sizeof "Settings");
    arcade_set_pairing(&arcade, &status);
    assert_contains(rig_text(&arcade), "%s%n 100%");
    assert_contains(rig_text(&arcade), "Settings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_guarded),
        cmocka_unit_test(pairing_ends_with_the_page),
        cmocka_unit_test(the_cursor_stays_on_its_pad_as_others_come_and_go),
        cmocka_unit_test(a_pad_is_forgotten_only_after_a_question),
        cmocka_unit_test(one_pad_pairs_at_a_time),
        cmocka_unit_test(a_blocked_radio_can_be_unblocked),
        cmocka_unit_test(a_name_is_neither_a_format_nor_translated),
    };
    return cmocka_run_group_tests_name("bluetooth", tests, NULL, NULL);
}
