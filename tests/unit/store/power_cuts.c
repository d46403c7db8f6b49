/* Every record's save, stopped or failed at each of its system calls, on a simulated SD card. */
#include "saves.h"
#include "snake/store/change.h"

static struct sd_card_history second_history;

static void for_each_case(void (*check)(int old))
{
    for (record = 0; record < RECORD_COUNT; record++)
        for (enum past each = 0; each < PAST_COUNT; each++)
            check(live_through(each));
}

static void cut_at_each_call(int old)
{
    assert_int_equal(record_a_save(&before, &history), 0);
    assert_in_range(history.count, 7, COUNT_OF(history.moments));
    assert_survives_every_cut(&history, old, old + 1);
    assert_survives_a_cut(&after, old + 1, old + 1);
}

TEST(a_cut_leaves_the_old_or_the_new_and_after_the_save_only_the_new)
{
    for_each_case(cut_at_each_call);
}

/* What a killed process wrote is still in the kernel's cache, where the next start finds it. */
static void kill_at_each_call(int old)
{
    assert_int_equal(record_a_save(&before, &history), 0);
    for (int moment = 0; moment < history.count; moment++) {
        assert_null(fault_of(&history.moments[moment], old, old + 1));
        int found = generation();
        assert_int_equal(record_a_save(&history.moments[moment], &second_history), 0);
        assert_survives_every_cut(&second_history, old, found + 1);
        assert_survives_a_cut(&after, found + 1, found + 1);
    }
}

TEST(a_kill_does_likewise_even_if_the_power_fails_in_the_next_save)
{
    for_each_case(kill_at_each_call);
}

/* A score is saved even if its replay could not be, so only a save that succeeds promises both. */
static void fail_each_call(int old, bool for_good)
{
    int failures = 0;
    faults = (struct sd_card_faults){.for_good = for_good};
    for (bool reached = true; reached;) {
        faults.failing_call++;
        int result = record_a_save(&before, &history);
        reached = sd_card_counts().calls - sd_card_counts().calls_from_main >= faults.failing_call;
        failures += result < 0;
        excused |= 1U << (old + 1);
        if (for_good) /* up to the failure it is the save that was cut at each call above */
            assert_survives_a_cut(&after, old, old + 1);
        else
            assert_survives_every_cut(&history, old, old + 1);
        excused &= ~(1U << (old + 1));
        if (result == 0)
            assert_survives_a_cut(&after, old + 1, old + 1);
        else
            assert_true(for_good && result == -EIO);
    }
    assert_true(faults.failing_call > 10 && (!for_good || failures > 10));
}

static void fail_each_call_once(int old)
{
    fail_each_call(old, false);
}

static void fail_from_each_call_on(int old)
{
    fail_each_call(old, true);
}

TEST(a_call_that_fails_once_is_made_good)
{
    for_each_case(fail_each_call_once);
}

TEST(a_card_that_dies_at_any_call_keeps_the_old_or_the_new_and_the_stop_says_so)
{
    for_each_case(fail_from_each_call_on);
}

static void lie_about_the_sync(int old)
{
    faults.lying = true;
    excused = ~0U;
    assert_int_equal(record_a_save(&before, &history), 0);
    assert_survives_every_cut(&history, old, old + 1);
}

TEST(a_card_that_lies_about_a_sync_keeps_the_old_at_least)
{
    for_each_case(lie_about_the_sync);
}

TEST(a_replay_is_written_before_its_score_even_when_scores_are_waiting)
{
    record = RECORD_SCORES;
    int old = live_through(PAST_ONE_SAVE);
    sd_card_insert(&before);
    sd_card_record(&history);
    struct store *store = start();
    sd_card_set_faults((struct sd_card_faults){.held_sync = 1});
    store_save(store, RECORD_AUDITS, &records);
    store_save(store, RECORD_SCORES, &records);
    set_generation(old + 1);
    store_keep_replay(store, records.scores.last_sequence, span_of(replay_of(old + 1)));
    store_save(store, RECORD_SCORES, &records);
    sd_card_set_faults((struct sd_card_faults){0});
    assert_int_equal(store_close(store), 0);
    sd_card_record(NULL);
    assert_survives_every_cut(&history, old, old + 1);
}

TEST(an_events_games_are_on_the_card_at_every_moment_of_its_end)
{
    static struct disk left;
    record = RECORD_SCORES;
    live_through(PAST_BLANK);
    struct store *store = start();
    records.scores.event = true;
    scores_add(&records.scores, (struct score){.points = 7, .initials = "EVE", .in_event = true});
    store_save(store, RECORD_SCORES, &records);
    assert_int_equal(store_close(store), 0);
    sd_card_copy(&before);
    for (int call = 0; call < 40; call++) {
        struct buffer said = BUFFER_OF(memory);
        sd_card_insert(&before);
        store = start();
        sd_card_record(&history);
        sd_card_set_faults((struct sd_card_faults){.failing_call = call, .spare_main = true});
        assert_true(change_apply(span_of("event off"), store, &records, &said));
        assert_int_equal(store_close(store), 0);
        sd_card_record(NULL);
        for (int moment = 0; moment < history.count; moment++) {
            for (int outcome = 0; outcome < disk_outcomes(&history.moments[moment]); outcome++) {
                left = history.moments[moment];
                disk_cut(&left, outcome);
                sd_card_insert(&left);
                records_init(&records);
                store_peek(STATE, &records);
                assert_true(scores_event_games(&records.scores) == 1 ||
                            strstr(disk_text(&left, STATE "/events/1.event"), "EVE 7"));
            }
        }
    }
}

static void begin_contest_with_one_game(void)
{
    struct buffer said = BUFFER_OF(memory);
    live_through(PAST_BLANK);
    struct store *store = start();
    assert_true(
        change_apply(span_of("event on classic fast seed 7 \"Cup\""), store, &records, &said));
    struct score game = {.speed = SPEED_FAST, .initials = "---", .in_event = true, .apart = true};
    scores_sign(&records.scores, scores_add(&records.scores, game), "EVELYN");
    store_save(store, RECORD_SCORES, &records);
    assert_int_equal(store_close(store), 0);
}

TEST(after_a_cut_a_contest_still_runs_or_has_its_podium)
{
    static struct disk left;
    struct buffer said = BUFFER_OF(memory);
    record = RECORD_SCORES;
    begin_contest_with_one_game();
    struct store *store = start();
    sd_card_record(&history);
    assert_true(change_apply(span_of("event off"), store, &records, &said));
    assert_int_equal(store_close(store), 0);
    sd_card_record(NULL);
    for (int moment = 0; moment < history.count; moment++) {
        for (int outcome = 0; outcome < disk_outcomes(&history.moments[moment]); outcome++) {
            left = history.moments[moment];
            disk_cut(&left, outcome);
            sd_card_insert(&left);
            store_close(start());
            struct podium found =
                records.scores.event ? scores_podium(&records.scores) : records.podium;
            assert_string_equal(found.contest.name, "Cup");
            assert_int_equal(found.contest.seed, 7);
            assert_string_equal(found.places[0].player, "EVELYN");
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_leaves_the_old_or_the_new_and_after_the_save_only_the_new),
        cmocka_unit_test(a_kill_does_likewise_even_if_the_power_fails_in_the_next_save),
        cmocka_unit_test(a_call_that_fails_once_is_made_good),
        cmocka_unit_test(
            a_card_that_dies_at_any_call_keeps_the_old_or_the_new_and_the_stop_says_so),
        cmocka_unit_test(a_card_that_lies_about_a_sync_keeps_the_old_at_least),
        cmocka_unit_test(a_replay_is_written_before_its_score_even_when_scores_are_waiting),
        cmocka_unit_test(an_events_games_are_on_the_card_at_every_moment_of_its_end),
        cmocka_unit_test(after_a_cut_a_contest_still_runs_or_has_its_podium),
    };
    journal_clear();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
