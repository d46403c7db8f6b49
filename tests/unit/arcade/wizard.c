/* Remapping a pad with nothing but that pad. */
#include "support/check.h"
#include "support/rig.h"

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

static struct arcade arcade;
static const struct mappings *const mappings = &arcade.records.mappings;

static void hold(int seconds)
{
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    rig_wait(&arcade, SECONDS(seconds));
}

static void open_wizard(void)
{
    rig_init(&arcade, 1);
    hold(5);
    assert_scene("wizard");
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
}

TEST(it_cures_a_sideways_stick_on_that_pad_alone)
{
    open_wizard();
    rig_type(&arcade, "RLUDccccc");
    assert_true(arcade.requests.saves & 1U << RECORD_MAPPINGS);
    assert_true(rig_await(&arcade, "title", SECONDS(5)));
    rig_plug_pad(&arcade, 1, "usb-2");
    for (enum direction meant = UP; meant <= LEFT; meant++) {
        enum action sent = (enum action)direction_turn(meant, 1);
        assert_int_equal(rig_tap(&arcade, 0, sent).action, meant);
        assert_int_equal(rig_tap(&arcade, 1, sent).action, sent);
    }
}

TEST(a_missing_button_is_skipped_but_a_direction_is_not)
{
    open_wizard();
    rig_type(&arcade, "UUU");
    assert_contains(rig_text(&arcade), "Press Down");
    rig_type(&arcade, "DLRbbcbb");
    assert_int_equal(mappings->count, 1);
    assert_int_equal(mappings->entries[0].controls[ACTION_BACK], CONTROL_NONE);
    assert_int_equal(rig_tap(&arcade, 0, ACTION_BACK).action, ACTION_CONFIRM);
    assert_int_equal(rig_tap(&arcade, 0, ACTION_CONFIRM).action, ACTION_START);
}

TEST(a_second_run_replaces_the_first)
{
    open_wizard();
    rig_type(&arcade, "DURLccccc...");
    hold(5);
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
    rig_type(&arcade, "UDLRccccc");
    assert_int_equal(mappings->count, 1);
    assert_int_equal(rig_tap(&arcade, 0, ACTION_UP).action, ACTION_UP);
}

TEST(left_alone_or_unplugged_it_changes_nothing)
{
    for (int unplugged = 0; unplugged < 2; unplugged++) {
        open_wizard();
        rig_type(&arcade, "RLUDc");
        if (unplugged)
            arcade_unplug(&arcade, 0);
        assert_true(rig_await(&arcade, "title", unplugged ? 1 : SECONDS(30)));
        assert_int_equal(mappings->count, 0);
    }
}

TEST(it_needs_one_button_alone_for_five_seconds)
{
    rig_init(&arcade, 1);
    hold(4);
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
    assert_scene("menu");
    rig_init(&arcade, 1);
    rig_send(&arcade, 0, ACTION_START, true);
    hold(6);
    assert_scene("title");
}

TEST(a_new_pad_is_told_of_it_unless_the_owner_turned_it_off)
{
    rig_init(&arcade, 1);
    rig_plug_pad(&arcade, 1, "usb-2");
    assert_contains(rig_text(&arcade), "hold one button");
    rig_set(&arcade, SETTING_WIZARD, "off");
    assert_null(strstr(rig_text(&arcade), "hold one button"));
    hold(6);
    assert_scene("title");
}

static struct input tap_from(enum action direction, int origin)
{
    struct press press = rig_press_of(0, direction, true);
    press.origin = (uint16_t)origin;
    return rig_tap_raw(&arcade, press);
}

TEST(a_d_pad_can_be_given_other_jobs_than_the_stick)
{
    enum { STICK = CONTROL_AXIS, D_PAD = 544 };
    static const enum action ASKED[] = {ACTION_UP, ACTION_DOWN, ACTION_LEFT, ACTION_RIGHT};
    open_wizard();
    for (int i = 0; i < COUNT_OF(ASKED); i++)
        tap_from(ASKED[i], STICK + (int)ASKED[i]);
    tap_from(ACTION_UP, STICK + ACTION_UP);
    assert_contains(rig_text(&arcade), "Press Confirm");
    for (int i = 0; i < 5; i++)
        tap_from(ACTION_UP, D_PAD);
    assert_int_equal(tap_from(ACTION_UP, D_PAD).action, ACTION_CONFIRM);
    assert_int_equal(tap_from(ACTION_UP, STICK + ACTION_UP).action, ACTION_UP);
    assert_int_equal(tap_from(ACTION_DOWN, D_PAD + 1).action, ACTION_DOWN);
}

static void tap_guessed(enum action action)
{
    struct press press = rig_press_of(0, action, true);
    press.guessed = true;
    rig_tap_raw(&arcade, press);
}

/* Leaves the title by a button that says back, tries one that confirms, and then the first again.
 */
static bool back_confirms(void)
{
    tap_guessed(ACTION_BACK);
    assert_scene("menu");
    arcade.controls.has_confirm[0] = true;
    tap_guessed(ACTION_BACK);
    return !rig_in(&arcade, "title");
}

TEST(on_a_guessed_layout_the_first_button_on_the_title_confirms_for_that_player)
{
    rig_init(&arcade, 1);
    assert_true(back_confirms());

    rig_init(&arcade, 1);
    tap_guessed(ACTION_CONFIRM);
    tap_guessed(ACTION_BACK);
    assert_scene("title");
    assert_false(back_confirms());
    rig_wait(&arcade, SECONDS(21));
    assert_true(back_confirms());
}

TEST(a_layout_that_is_known_keeps_its_back_button)
{
    rig_init(&arcade, 1);
    arcade.controls.has_confirm[0] = true;
    rig_type(&arcade, "bb");
    assert_scene("title");

    open_wizard();
    rig_type(&arcade, "UDLRcbccc...");
    assert_scene("title");
    assert_false(back_confirms());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_cures_a_sideways_stick_on_that_pad_alone),
        cmocka_unit_test(a_missing_button_is_skipped_but_a_direction_is_not),
        cmocka_unit_test(a_second_run_replaces_the_first),
        cmocka_unit_test(left_alone_or_unplugged_it_changes_nothing),
        cmocka_unit_test(it_needs_one_button_alone_for_five_seconds),
        cmocka_unit_test(a_new_pad_is_told_of_it_unless_the_owner_turned_it_off),
        cmocka_unit_test(a_d_pad_can_be_given_other_jobs_than_the_stick),
        cmocka_unit_test(
            on_a_guessed_layout_the_first_button_on_the_title_confirms_for_that_player),
        cmocka_unit_test(a_layout_that_is_known_keeps_its_back_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
