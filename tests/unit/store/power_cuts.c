/* Every record's save, stopped or failed at each of its system calls, on a simulated SD card.
 *
 * A record carries a number that goes up with each save, its generation. A score comes with a
 * replay, and pushes out the score and the replay before it. */
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "sd_card/sd_card.h"
#include "snake/store/change.h"
#include "snake/store/store.h"
#include "store/loader.h"
#include "store/replay_files.h"
#include "support/check.h"
#include "support/journal.h"

#define STATE "/var/snake"
#define NOISE "not what was written"

/* What the SD card holds before the save that is put to the test. */
enum past { PAST_BLANK, PAST_ONE_SAVE, PAST_TWO_SAVES, PAST_DAMAGED, PAST_COUNT };

static struct records records;
static struct disk before, after;
static struct sd_card_history history, second_history;
static char memory[STORED_ROOM];

/* The case in hand. */
static enum record record;
static enum past past;
static struct sd_card_faults faults;
static unsigned excused; /* a bit for each generation whose replay may be missing */

static int generation(void)
{
    const int generations[RECORD_COUNT] = {
        [RECORD_SCORES] = records.scores.count ? records.scores.entries[0].points : 0,
        [RECORD_SEATS] = records.seats.reservations.count,
        [RECORD_MAPPINGS] = records.mappings.entries[0].controls[ACTION_UP],
        [RECORD_SETTINGS] = records.settings.layers[ORIGIN_MENU].values[SETTING_VOLUME].number,
        [RECORD_CREDITS] = records.credits.credits,
        [RECORD_AUDITS] = records.audits.coins,
        [RECORD_STARS] = records.stars.stages[0],
    };
    return generations[record];
}

static void set_generation(int number)
{
    const struct identity pad = {"0003:0079:0006", "usb-1"};
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    records.scores.count = 0;
    scores_add(&records.scores, (struct score){.points = number, .initials = "AAA"});
    records.seats.reservations.count = number;
    for (int i = 0; i < number; i++)
        records.seats.reservations.entries[i] = (struct reservation){.identity = pad};
    mappings_put(&records.mappings,
                 &(struct mapping){.identity = pad, .controls[ACTION_UP] = (uint16_t)number});
    setting_parse(SETTING_VOLUME, span_of(text),
                  &records.settings.layers[ORIGIN_MENU].values[SETTING_VOLUME]);
    records.credits.credits = records.audits.coins = number;
    records.stars.stages[0] = (uint8_t)number;
}

static const char *replay_of(int number)
{
    static char text[32];
    snprintf(text, sizeof text, "score %d 1\n", number);
    return text;
}

static const char *path_with(const char *suffix)
{
    static char path[64];
    snprintf(path, sizeof path, STATE "/%s%s", record_name(record), suffix);
    return path;
}

static struct store *start(void)
{
    struct store *store;
    records_init(&records);
    assert_int_equal(store_open(&store, STATE, &records), 0);
    return store;
}

/* Saves the next generation and stops. Leaves the SD card in `after`; returns what closing gave. */
static int save_next(struct store *store)
{
    int next = generation() + 1;
    set_generation(next);
    if (record == RECORD_SCORES)
        store_keep_replay(store, records.scores.last_sequence, span_of(replay_of(next)));
    store_save(store, record, &records);
    int result = store_close(store);
    sd_card_record(NULL);
    sd_card_copy(&after);
    return result;
}

/* Leaves that past in `before`, and returns the generation that a start finds there. */
static int live_through(enum past wanted)
{
    past = wanted;
    faults = (struct sd_card_faults){0};
    excused = past == PAST_DAMAGED ? 1U << 1 : 0; /* it went at the second save */
    disk_init(&before);
    sd_card_insert(&before);
    for (int saves = 0; saves < min_int(past, 2); saves++)
        assert_int_equal(save_next(start()), 0);
    sd_card_copy(&before);
    disk_cut(&before, 0);
    if (past == PAST_DAMAGED)
        disk_put(&before, path_with(""), NOISE);
    return past == PAST_DAMAGED ? 1 : (int)past;
}

static bool replay_is_there(void)
{
    struct buffer text = BUFFER_OF(memory);
    struct stored_file file = replay_file(records.scores.entries[0].sequence);
    return span_is(stored_file_read(STATE, &file, &text), replay_of(generation()));
}

/* What is wrong with a start on this disk, or NULL. */
static const char *fault_of(const struct disk *disk, int oldest, int newest)
{
    sd_card_insert(disk);
    records_init(&records);
    struct loaded loaded = loader_load(STATE, record, &records, BUFFER_OF(memory));
    if (generation() < oldest || generation() > newest)
        return "it is neither the old state nor the new";
    if (loaded.refusal || (loaded.damaged && past != PAST_DAMAGED && !faults.lying))
        return "a file is damaged";
    if (records.scores.count && !(excused >> generation() & 1) && !replay_is_there())
        return "the score has no replay";
    if (past == PAST_DAMAGED && strcmp(disk_text(disk, path_with("")), NOISE) != 0 &&
        strcmp(disk_text(disk, path_with(".damaged-1")), NOISE) != 0)
        return "the damaged file is gone";
    return NULL;
}

static void assert_survives_a_cut(const struct disk *disk, int oldest, int newest)
{
    static struct disk left;
    for (int outcome = 0; outcome < disk_outcomes(disk); outcome++) {
        left = *disk;
        disk_cut(&left, outcome);
        const char *fault = fault_of(&left, oldest, newest);
        if (fault)
            fail_msg(
                "%s, past %d, failing call %d, outcome %d: %s (generation %d; %d to %d wanted)",
                record_name(record), past, faults.failing_call, outcome, fault, generation(),
                oldest, newest);
    }
}

static void assert_survives_every_cut(const struct sd_card_history *all, int oldest, int newest)
{
    for (int moment = 0; moment < all->count; moment++)
        assert_survives_a_cut(&all->moments[moment], oldest, newest);
}

/* A start and a save on `disk` with the case's faults. Returns what closing gave. */
static int record_a_save(const struct disk *disk, struct sd_card_history *into)
{
    sd_card_insert(disk);
    sd_card_record(into);
    /* A start that finds damage saves too. That save may fail, but only the next is lied to. */
    sd_card_set_faults((struct sd_card_faults){
        .failing_call = faults.failing_call, .for_good = faults.for_good, .spare_main = true});
    struct store *store = start();
    while (store_state(store).saving && !store_state(store).failing)
        usleep(100);
    if (faults.lying)
        sd_card_set_faults(faults);
    return save_next(store);
}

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
            snprintf(newer, sizeof newer, "snake-kiosk %s 2\nwho knows\n", record_name(record));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_leaves_the_old_or_the_new_and_after_the_save_only_the_new),
        cmocka_unit_test(a_kill_does_likewise_even_if_the_power_fails_in_the_next_save),
        cmocka_unit_test(a_call_that_fails_once_is_made_good),
        cmocka_unit_test(
            a_card_that_dies_at_any_call_keeps_the_old_or_the_new_and_the_stop_says_so),
        cmocka_unit_test(a_card_that_lies_about_a_sync_keeps_the_old_at_least),
        cmocka_unit_test(a_file_that_cannot_be_read_at_the_start_is_not_overwritten),
        cmocka_unit_test(every_damaged_copy_is_kept_under_a_name_of_its_own),
        cmocka_unit_test(a_damaged_previous_copy_outlasts_a_cut),
        cmocka_unit_test(a_newer_releases_file_is_untouched_under_either_name),
        cmocka_unit_test(a_replay_that_is_damaged_or_newer_outlasts_its_score),
        cmocka_unit_test(a_replay_is_written_before_its_score_even_when_scores_are_waiting),
        cmocka_unit_test(an_events_games_are_on_the_card_at_every_moment_of_its_end),
    };
    journal_clear();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
