/* No save overwrites a file that is damaged, unreadable or from a newer release. */
#include "saves.h"

static bool holds_text(const struct disk *disk, const char *text)
{
    for (int node = 0; node < disk->node_count; node++)
        if (disk->seen.of[node][0] && strcmp(disk->nodes[node].text, text) == 0)
            return true;
    return false;
}

TEST(a_file_that_cannot_be_read_at_the_start_is_not_overwritten)
{
    for (record = 0; record < RECORD_COUNT; record++) {
        live_through(PAST_TWO_SAVES);
        int fallbacks = 0;
        for (int call = 1, calls = 1; call <= calls; call++) {
            sd_card_insert(&before);
            sd_card_set_faults((struct sd_card_faults){.failing_call = call});
            struct store *store = start();
            calls = sd_card_counts().calls_from_main;
            assert_in_range(generation(), 1, 2);
            fallbacks += generation() == 1;
            assert_int_equal(save_next(store), 0);
            assert_true(holds_text(&after, disk_text(&before, path_with(""))));
        }
        assert_true(fallbacks > 0);
    }
}

TEST(every_damaged_copy_is_kept_under_a_name_of_its_own)
{
    for (record = 0; record < RECORD_COUNT; record++) {
        live_through(PAST_DAMAGED);
        disk_put(&before, path_with(".previous"), "");
        disk_put(&before, path_with(".damaged-1"), "from last year");
        journal_clear();
        assert_int_equal(record_a_save(&before, NULL), 0);
        assert_string_equal(disk_text(&after, path_with(".damaged-1")), "from last year");
        assert_string_equal(disk_text(&after, path_with(".damaged-2")), NOISE);
        assert_string_equal(disk_text(&after, path_with(".previous.damaged-1")), "");
        assert_int_equal(journal_count("is damaged, and is kept"), 2);
    }
}

TEST(a_damaged_previous_copy_outlasts_a_cut)
{
    static struct disk left;
    record = RECORD_AUDITS;
    live_through(PAST_TWO_SAVES);
    disk_put(&before, path_with(".previous"), NOISE);
    assert_int_equal(record_a_save(&before, &history), 0);
    for (int moment = 0; moment < history.count; moment++) {
        for (int outcome = 0; outcome < disk_outcomes(&history.moments[moment]); outcome++) {
            left = history.moments[moment];
            disk_cut(&left, outcome);
            assert_true(holds_text(&left, NOISE));
        }
    }
}

TEST(a_newer_releases_file_is_untouched_under_either_name)
{
    static const char *const SUFFIXES[] = {"", ".previous"};
    for (record = 0; record < RECORD_COUNT; record++) {
        for (int i = 0; i < COUNT_OF(SUFFIXES); i++) {
            char newer[64];
            snprintf(newer, sizeof newer, "snake-kiosk %s %d\nwho knows\n", record_name(record),
                     record_version(record) + 1);
            live_through(PAST_TWO_SAVES);
            disk_put(&before, path_with(SUFFIXES[i]), newer);
            assert_int_equal(record_a_save(&before, NULL), -EPERM);
            assert_string_equal(disk_text(&after, path_with(SUFFIXES[i])), newer);
            assert_true(holds_text(&after, disk_text(&before, path_with(SUFFIXES[!i]))));
        }
    }
}

TEST(a_replay_that_is_damaged_or_newer_outlasts_its_score)
{
    static const struct {
        const char *text, *kept_as;
    } CASES[] = {{NOISE, STATE "/replays/1.replay.damaged-1"},
                 {"snake-kiosk replay 99\n", STATE "/replays/1.replay"}};
    record = RECORD_SCORES;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        live_through(PAST_ONE_SAVE);
        assert_int_equal(record_a_save(&before, NULL), 0);
        assert_string_equal(disk_text(&after, STATE "/replays/1.replay"), "(none)");
        disk_put(&before, STATE "/replays/1.replay", CASES[i].text);
        assert_int_equal(record_a_save(&before, NULL), 0);
        assert_string_equal(disk_text(&after, CASES[i].kept_as), CASES[i].text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_cannot_be_read_at_the_start_is_not_overwritten),
        cmocka_unit_test(every_damaged_copy_is_kept_under_a_name_of_its_own),
        cmocka_unit_test(a_damaged_previous_copy_outlasts_a_cut),
        cmocka_unit_test(a_newer_releases_file_is_untouched_under_either_name),
        cmocka_unit_test(a_replay_that_is_damaged_or_newer_outlasts_its_score),
    };
    journal_clear();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
