/* The service menu's health check. */
#include "support/check.h"
#include "support/mistake_tour.h"
#include "support/rig.h"

static struct arcade arcade;

TEST(it_asks_once_and_shows_each_finding_with_its_cure)
{
    rig_init(&arcade, 1);
    tour_check_health(&arcade);
    assert_int_equal(arcade_take_requests(&arcade).usb.job, USB_CHECK_HEALTH);
    assert_contains(rig_text(&arcade), "Faults: 1");
    assert_contains(rig_text(&arcade), "sends no EDID");
    assert_contains(rig_text(&arcade), "check the cable");
    rig_type(&arcade, "R.");
    assert_contains(rig_text(&arcade), "Note 2/2");
    rig_type(&arcade, "c");
    assert_contains(rig_text(&arcade), "> Health check");
    assert_int_equal(arcade_take_requests(&arcade).usb.job, USB_NO_JOB);
}

TEST(silence_or_a_killed_job_is_not_taken_for_health)
{
    for (int killed = 0; killed < 2; killed++) {
        rig_init(&arcade, 1);
        tour_open_health(&arcade);
        assert_contains(rig_text(&arcade), "Checking");
        if (killed)
            arcade_give_usb_answer(&arcade, &(struct usb_answer){.outcome = USB_CUT_SHORT});
        else
            rig_wait(&arcade, SECONDS(30));
        assert_contains(rig_text(&arcade), "Try again");
    }
}

TEST(a_late_answer_does_not_end_a_job_on_the_usb_stick)
{
    rig_init(&arcade, 1);
    tour_open_health(&arcade);
    rig_type(&arcade, ".c");
    rig_pick(&arcade, "USB stick");
    rig_type(&arcade, "c");
    arcade_give_usb_answer(&arcade, &(struct usb_answer){.job = USB_CHECK_HEALTH});
    assert_contains(rig_text(&arcade), "Leave the stick in");
}

TEST(mashing_the_button_asks_once_a_second_at_most)
{
    int requests = 0;
    rig_init(&arcade, 1);
    tour_open_health(&arcade);
    for (int tick = 0; tick < SECONDS(10); tick++, rig_wait(&arcade, 1)) {
        requests += arcade_take_requests(&arcade).usb.job == USB_CHECK_HEALTH;
        rig_type(&arcade, "c");
    }
    assert_in_range(requests, 9, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_asks_once_and_shows_each_finding_with_its_cure),
        cmocka_unit_test(silence_or_a_killed_job_is_not_taken_for_health),
        cmocka_unit_test(a_late_answer_does_not_end_a_job_on_the_usb_stick),
        cmocka_unit_test(mashing_the_button_asks_once_a_second_at_most),
    };
    return cmocka_run_group_tests_name("health", tests, NULL, NULL);
}
