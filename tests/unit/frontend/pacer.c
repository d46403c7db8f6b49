/* When a slow machine sheds decoration, and when it tries again. */
#include "snake/frontend/picture.h"
#include "support/check.h"

static int late_frames_until_plain(struct pacer *pacer)
{
    int frames = 1;
    while (!pacer_is_plain(pacer, 2))
        assert_in_range(++frames, 1, SECONDS(1));
    return frames;
}

static int timely_frames_while_plain(struct pacer *pacer)
{
    int frames = 0;
    while (pacer_is_plain(pacer, 1))
        assert_in_range(++frames, 1, SECONDS(3600));
    return frames;
}

TEST(a_late_frame_now_and_then_sheds_nothing)
{
    struct pacer pacer = {0};
    for (int frame = 0; frame < SECONDS(600); frame++)
        assert_false(pacer_is_plain(&pacer, frame % SECONDS(1) < 3 ? 20 : 1));
}

TEST(a_long_good_run_is_no_credit_against_a_bad_one)
{
    struct pacer fresh = {0}, rested = {0};
    for (int frame = 0; frame < SECONDS(600); frame++)
        pacer_is_plain(&rested, 1);
    assert_int_equal(late_frames_until_plain(&rested), late_frames_until_plain(&fresh));
}

TEST(each_failed_try_doubles_the_rest_up_to_a_limit)
{
    static const int RESTS[] = {10, 20, 40, 80, 160, 320, 640, 640, 640};
    struct pacer pacer = {0};
    for (int i = 0; i < COUNT_OF(RESTS); i++) {
        assert_in_range(late_frames_until_plain(&pacer), 4, SECONDS(1) / 4);
        assert_int_equal(timely_frames_while_plain(&pacer), SECONDS(RESTS[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_late_frame_now_and_then_sheds_nothing),
        cmocka_unit_test(a_long_good_run_is_no_credit_against_a_bad_one),
        cmocka_unit_test(each_failed_try_doubles_the_rest_up_to_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
