/* The service menu's USB stick page. */
#include "support/check.h"
#include "support/rig.h"
#include "support/usb_tour.h"

static struct arcade arcade;

static void start(void (*reach)(struct arcade *arcade))
{
    rig_init(&arcade, 1);
    reach(&arcade);
    arcade_take_requests(&arcade);
}

static struct usb_request request_after(const char *script)
{
    rig_type(&arcade, script);
    return arcade_take_requests(&arcade).usb;
}

TEST(it_is_guarded)
{
    start(tour_open_usb);
    rig_type(&arcade, "b");
    arcade.service.trusted = false;
    rig_type(&arcade, "c");
    assert_true(rig_in(&arcade, "service"));
    assert_contains(rig_text(&arcade), "This needs F2 or the code");
}

TEST(each_row_asks_for_its_job_once)
{
    static const enum usb_job JOBS[] = {USB_BACK_UP, USB_LIST_BACKUPS, USB_ADD_LEVELS, USB_EXPORT,
                                        USB_SAVE_REPORT};
    start(tour_open_usb);
    for (int i = 0; i < COUNT_OF(JOBS); i++) {
        assert_int_equal(request_after("c").job, JOBS[i]);
        assert_int_equal(request_after("cDc").job, USB_NO_JOB);
        assert_contains(rig_text(&arcade), "Leave the stick in");
        arcade_give_usb_answer(&arcade, &(struct usb_answer){JOBS[i], .outcome = USB_PULLED});
        assert_contains(rig_text(&arcade), "The stick was pulled out");
        assert_null(strstr(rig_text(&arcade), "take the stick out"));
        rig_type(&arcade, "cD");
    }
    assert_int_equal(request_after("c").job, USB_NO_JOB);
    assert_true(rig_in(&arcade, "service"));
}

TEST(the_page_stays_for_a_job_but_not_for_ever)
{
    start(tour_open_usb);
    rig_type(&arcade, "cb");
    rig_wait(&arcade, SECONDS(4 * 60));
    assert_contains(rig_text(&arcade), "Working");
    rig_wait(&arcade, SECONDS(60));
    assert_contains(rig_text(&arcade), "The job did not finish");
    assert_true(rig_await(&arcade, "title", SECONDS(91)));
}

TEST(a_restore_needs_a_yes_and_names_the_chosen_backup)
{
    start(tour_list_backups);
    assert_int_equal(request_after("Dc").job, USB_NO_JOB);
    assert_contains(rig_text(&arcade), "snake-backup-011.tar.gz");
    assert_int_equal(request_after("cccc").job, USB_NO_JOB);
    assert_int_equal(request_after("Dbcc").job, USB_NO_JOB);
    struct usb_request request = request_after("cDc");
    assert_int_equal(request.job, USB_RESTORE);
    assert_int_equal(request.backup, 11);
}

TEST(a_new_game_tells_of_a_restore_and_opens_no_way_past_the_code)
{
    rig_init(&arcade, 1);
    arcade_give_usb_answer(&arcade, &(struct usb_answer){USB_RESTORE, .name = "%s 100%.tar.gz"});
    assert_contains(rig_text(&arcade), "%s 100%.tar.gz");
    assert_contains(rig_text(&arcade), "You can take the stick out");
    rig_type(&arcade, "c");
    assert_true(rig_in(&arcade, "title"));
}

TEST(a_late_answer_disturbs_nobody)
{
    rig_init(&arcade, 1);
    arcade_give_usb_answer(&arcade, &(struct usb_answer){USB_LIST_BACKUPS, .count = 1});
    assert_true(rig_in(&arcade, "title"));
    rig_start(&arcade, MODE_CLASSIC);
    arcade_give_usb_answer(&arcade, &(struct usb_answer){USB_RESTORE, .outcome = USB_PULLED});
    assert_true(rig_in(&arcade, "play"));
}

TEST(each_bad_level_is_shown_in_turn)
{
    start(tour_add_levels);
    assert_contains(rig_text(&arcade), "Levels added: 3");
    assert_contains(rig_text(&arcade), "garden.level, line 12");
    rig_type(&arcade, "c");
    assert_contains(rig_text(&arcade), "corner.level");
    assert_null(strstr(rig_text(&arcade), ", line"));
    rig_type(&arcade, "c");
    assert_contains(rig_text(&arcade), "Add levels");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_guarded),
        cmocka_unit_test(each_row_asks_for_its_job_once),
        cmocka_unit_test(the_page_stays_for_a_job_but_not_for_ever),
        cmocka_unit_test(a_restore_needs_a_yes_and_names_the_chosen_backup),
        cmocka_unit_test(a_new_game_tells_of_a_restore_and_opens_no_way_past_the_code),
        cmocka_unit_test(a_late_answer_disturbs_nobody),
        cmocka_unit_test(each_bad_level_is_shown_in_turn),
    };
    return cmocka_run_group_tests_name("usb page", tests, NULL, NULL);
}
