/* The arcade on a simulated SD card that is full, read-only or slow, and on one left in peace. */
#include <errno.h>
#include <unistd.h>

#include "sd_card/sd_card.h"
#include "snake/session/session.h"
#include "support/check.h"
#include "support/journal.h"
#include "support/rig.h"

#define STATE "/state"
#define WARNING "Cannot save: check the card"

/* If the game did wait for the SD card, it would wait for ever. */
enum { HUNG_SECONDS = 120 };

static struct session *session;
static struct arcade *arcade;
static struct disk disk;

static void await_storage(enum save_state wanted)
{
    for (session_settle(session); arcade->save_state != wanted; session_settle(session))
        usleep(500);
}

static void start_with(struct sd_card_faults faults)
{
    alarm(HUNG_SECONDS);
    journal_clear();
    disk_init(&disk);
    disk_put(&disk, "/kiosk.conf", "[scores]\nminimum = 0\n");
    sd_card_insert(&disk);
    sd_card_set_faults(faults);
    assert_int_equal(
        session_open(&session, &(struct session_options){.state = STATE, .config = "/kiosk.conf"}),
        0);
    arcade = session->arcade;
    rig_plug_pad(arcade, 0, "usb-1");
}

/* Returns for how many of these ticks the screen shows `text`. They pass far faster than real ones,
 * so an SD card that is not held is given the time to answer. */
static int pass(int ticks, const char *text)
{
    int shown = 0;
    for (int tick = 0; tick < ticks; tick++) {
        session_advance(session, 1);
        for (; arcade->save_state == SAVE_PENDING && !sd_card_counts().holding;
             session_settle(session))
            usleep(500);
        shown += text && strstr(rig_text(arcade), text);
    }
    return shown;
}

/* From the title to the table that has the game. Returns its points. */
static int play_and_sign(void)
{
    rig_start(arcade, MODE_CLASSIC);
    while (!rig_in(arcade, "scores")) {
        pass(SECONDS(1), NULL);
        if (!rig_in(arcade, "play"))
            rig_type(arcade, "c");
    }
    session_settle(session);
    assert_int_equal(arcade->records.scores.count, 1);
    return arcade->records.scores.entries[0].points;
}

/* The score that a start after a power cut would find, or -1. It needs a closed session. */
static int score_on(struct disk *copy)
{
    static struct records records;
    disk_cut(copy, 0);
    sd_card_insert(copy);
    records_init(&records);
    assert_int_equal(store_peek(STATE, &records), 0);
    return records.scores.count ? records.scores.entries[0].points : -1;
}

static void assert_saved_once_cured(int points)
{
    sd_card_set_faults((struct sd_card_faults){0});
    arcade->requests.saves |= 1U << RECORD_AUDITS; /* any save; the timed retry takes seconds */
    await_storage(SAVE_DONE);
    sd_card_copy(&disk);
    assert_int_equal(pass(SECONDS(6), WARNING), 0);
    assert_contains(rig_text(arcade), "Rank 1 - saved");
    assert_int_equal(session_close(session), 0);
    assert_int_equal(score_on(&disk), points);
    assert_contains(disk_text(&disk, STATE "/replays/1.replay"), "\nchecksum ");
}

static void assert_plays_on(struct sd_card_faults faults, const char *cause, const char *cure)
{
    start_with(faults);
    int points = play_and_sign();
    await_storage(SAVE_FAILING);
    assert_contains(rig_text(arcade), "Rank 1 - in memory");
    assert_int_equal(pass(SECONDS(6), WARNING), SECONDS(4));
    assert_saved_once_cured(points);
    assert_int_equal(journal_count(cause), 1);
    assert_int_equal(journal_count(cure), 1);
    assert_int_equal(journal_count("works again"), 1);
    assert_int_equal(journal_count("\n"), 2);
}

TEST(on_a_full_card_the_score_waits_in_memory)
{
    assert_plays_on((struct sd_card_faults){.full = true}, "No space left", "free some space");
}

TEST(on_a_read_only_card_the_score_waits_in_memory)
{
    assert_plays_on((struct sd_card_faults){.read_only = true}, "Read-only", "make the folder");
}

TEST(a_stop_says_what_a_full_card_has_cost)
{
    start_with((struct sd_card_faults){.full = true});
    play_and_sign();
    assert_int_equal(session_close(session), -ENOSPC);
    assert_int_equal(journal_count("the last changes were not saved"), 1);
}

TEST(a_whole_game_is_played_during_one_sync)
{
    start_with((struct sd_card_faults){0});
    sd_card_set_faults((struct sd_card_faults){.held_sync = 1});
    arcade->requests.saves |= 1U << RECORD_AUDITS;
    session_settle(session);
    while (!sd_card_counts().holding)
        usleep(500);
    assert_int_equal(pass(SECONDS(4), WARNING), 0);
    assert_int_equal(arcade->save_state, SAVE_PENDING);
    assert_true(pass(SECONDS(3), WARNING) > 0);
    int points = play_and_sign();
    assert_contains(rig_text(arcade), "Rank 1 - in memory");
    assert_int_equal(sd_card_counts().calls_from_main, 0);
    assert_saved_once_cured(points);
    assert_int_equal(journal_count("over one save"), 1);
}

TEST(an_idle_cabinet_writes_and_logs_nothing)
{
    start_with((struct sd_card_faults){0});
    play_and_sign();
    while (!rig_in(arcade, "title"))
        pass(1, NULL);
    await_storage(SAVE_DONE);
    sd_card_set_faults((struct sd_card_faults){0});
    int demo_ticks = 0;
    for (int tick = 0; tick < SECONDS(5 * 60); tick++) {
        pass(1, NULL);
        demo_ticks += rig_in(arcade, "demo");
    }
    assert_true(demo_ticks > 0);
    await_storage(SAVE_DONE);
    assert_int_equal(sd_card_counts().changes, 0);
    assert_int_equal(journal_count("\n"), 0);
    assert_int_equal(session_close(session), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_full_card_the_score_waits_in_memory),
        cmocka_unit_test(on_a_read_only_card_the_score_waits_in_memory),
        cmocka_unit_test(a_stop_says_what_a_full_card_has_cost),
        cmocka_unit_test(a_whole_game_is_played_during_one_sync),
        cmocka_unit_test(an_idle_cabinet_writes_and_logs_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
