#include "support/check.h"
#include "support/mistake_tour.h"
#include "support/rig.h"

static struct arcade arcade;

static void begin(void)
{
    rig_init(&arcade, 1);
    tour_make_mistakes(&arcade);
}

TEST(the_title_shows_each_in_turn)
{
    begin();
    assert_contains(rig_text(&arcade), "gpio.txt, line 12");
    assert_contains(rig_text(&arcade), "there is no GPIO 40");
    rig_wait(&arcade, SECONDS(10));
    assert_contains(rig_text(&arcade), "logo.png");
    assert_null(strstr(rig_text(&arcade), ", line"));
}

TEST(two_presses_still_start_a_game_after_which_only_the_service_menu_has_them)
{
    begin();
    rig_type(&arcade, "cc");
    assert_true(rig_in(&arcade, "countdown"));
    arcade_finish(&arcade);
    assert_true(rig_in(&arcade, "title"));
    assert_null(strstr(rig_text(&arcade), "gpio.txt"));
    rig_type(&arcade, "Fc");
    assert_contains(rig_text(&arcade), "gpio.txt, line 12");
    rig_type(&arcade, "R");
    assert_contains(rig_text(&arcade), "5000x5000");
}

TEST(mended_files_leave_the_menu_even_while_their_page_is_open)
{
    begin();
    rig_type(&arcade, "FcR");
    arcade_reset_mistakes(&arcade);
    assert_null(strstr(rig_text(&arcade), "logo.png"));
    rig_wait(&arcade, 1);
    assert_true(rig_in(&arcade, "service"));
    assert_null(strstr(rig_text(&arcade), "Mistakes"));
}

TEST(a_file_of_rubbish_leaves_room_for_the_others)
{
    static struct mistakes mistakes;
    struct report report = {0};
    for (int line = 1; line <= 100; line++)
        report_add(&report, line, 0, "rubbish %d", line);
    mistakes_add(&mistakes, "a", &report);
    assert_int_equal(mistakes.count, 5);
    for (int i = 0; i < 9; i++)
        mistakes_add(&mistakes, "folder/b", &report);
    assert_int_equal(mistakes.count, 50);
    assert_string_equal(mistakes.list[MISTAKES_KEPT - 1].file, "b");
}

TEST(a_repeated_mistake_is_shown_once_and_hides_no_other)
{
    struct report report = {0};
    for (int line = 2; line <= 9; line++)
        report_add(&report, line, 0, line < 9 ? "no equals sign" : "no such key");
    rig_init(&arcade, 1);
    mistakes_add(arcade_reset_mistakes(&arcade), "a.conf", &report);
    rig_service(&arcade, "Mistakes");
    assert_contains(rig_text(&arcade), "a.conf, line 2 (7×)");
    rig_type(&arcade, "R");
    assert_contains(rig_text(&arcade), "2/2");
    assert_contains(rig_text(&arcade), "no such key");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_shows_each_in_turn),
        cmocka_unit_test(two_presses_still_start_a_game_after_which_only_the_service_menu_has_them),
        cmocka_unit_test(mended_files_leave_the_menu_even_while_their_page_is_open),
        cmocka_unit_test(a_file_of_rubbish_leaves_room_for_the_others),
        cmocka_unit_test(a_repeated_mistake_is_shown_once_and_hides_no_other),
    };
    return cmocka_run_group_tests_name("mistakes", tests, NULL, NULL);
}
