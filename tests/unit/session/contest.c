/* A contest with its files: from the stick to the podium, and its replays afterwards. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "snake/session/session.h"
#include "support/check.h"
#include "support/contest_tour.h"
#include "support/rig.h"

static char folder[40];
static struct session *session;
static struct arcade *arcade;
static struct scores *scores;

static void open_session(void)
{
    assert_int_equal(
        session_open(&session, &(struct session_options){.state = "state", .config = "/dev/null"}),
        0);
    arcade = session->arcade;
    scores = &session->records->scores;
    rig_plug_pad(arcade, 0, "usb-1");
}

static void restart(void)
{
    assert_int_equal(session_close(session), 0);
    open_session();
}

static int set_up(void **state)
{
    (void)state;
    strcpy(folder, "/tmp/snake-contest-XXXXXX");
    if (!mkdtemp(folder) || chdir(folder) < 0)
        return -1;
    open_session();
    return 0;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static int tear_down(void **state)
{
    (void)state;
    return session_close(session) | nftw(folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
}

static void change(const char *line)
{
    char memory[1000];
    struct buffer said = BUFFER_OF(memory);
    assert_true(session_change(session, span_of(line), &said));
}

static void play_and_sign(const char *keys)
{
    rig_type(arcade, rig_in(arcade, "title") ? "cc" : "...c");
    assert_true(rig_await(arcade, "name", SECONDS(120)));
    session_settle(session);
    rig_type(arcade, ".");
    tour_spell(arcade, keys);
    session_settle(session);
}

static bool has_replay(uint32_t sequence)
{
    return access(FORMAT("state/replays/%lu.replay", (unsigned long)sequence), R_OK) == 0;
}

static void await_loading(void)
{
    while (strstr(rig_text(arcade), "Loading")) {
        usleep(1000);
        session_settle(session);
    }
    rig_wait(arcade, 1);
}

TEST(a_contest_is_run_from_the_stick_across_restarts)
{
    rig_service(arcade, "Event > New contest");
    rig_type(arcade, "cUcDRDRDRDRDRDDc");
    session_settle(session);
    restart();
    assert_string_equal(scores->contest.name, "A");
    assert_int_equal(scores->contest.table.mode, MODE_CLASSIC);
    assert_int_equal(scores->contest.table.speed, SPEED_FAST);
    assert_int_equal(scores->contest.seconds, 30);
    assert_true(scores->contest.seeded && scores->contest.no_pause && !scores->contest.tickets);
    play_and_sign("ANNA=");
    restart();
    rig_service(arcade, "Event > End event");
    rig_type(arcade, "Dc");
    session_settle(session);
    assert_true(rig_in(arcade, "prize_giving"));
    restart();
    assert_string_equal(session->records->podium.places[0].player, "ANNA");
    rig_service(arcade, "Event > Past events");
    await_loading();
    assert_contains(rig_text(arcade), "ANNA");
    rig_type(arcade, "Dc");
    await_loading();
    assert_int_equal(arcade->playback.state, PLAYBACK_READY);
    rig_type(arcade, "b");
    assert_true(rig_in(arcade, "results"));
}

TEST(an_event_without_rules_shows_no_podium_and_is_paged_by_table)
{
    change("event on");
    for (enum speed_id speed = SPEED_SLOW; speed <= SPEED_NORMAL; speed++)
        scores_add(scores, (struct score){.speed = speed, .initials = "OLD", .in_event = true});
    change("event off");
    assert_true(rig_in(arcade, "title"));
    rig_service(arcade, "Event > Past events");
    await_loading();
    assert_contains(rig_text(arcade), "Classic - Slow");
    rig_type(arcade, "R");
    assert_contains(rig_text(arcade), "Classic - Normal");
    assert_contains(rig_text(arcade), "OLD");
}

TEST(each_players_best_replay_is_kept_down_to_the_limit)
{
    change("event on classic fast seed 1 \"\"");
    for (int i = 1; i < MAX_RANKED_REPLAYS; i++)
        tour_add_game(scores, FORMAT("%d", i), 900);
    play_and_sign("A=");
    play_and_sign("A=");
    rig_type(arcade, "Dc");
    play_and_sign("B=");
    restart();
    assert_int_equal(scores->players, MAX_RANKED_REPLAYS + 1);
    assert_true(has_replay(MAX_RANKED_REPLAYS));
    assert_false(has_replay(MAX_RANKED_REPLAYS + 1));
    assert_false(has_replay(MAX_RANKED_REPLAYS + 2));
}

TEST(the_winners_replay_stays_when_its_score_leaves_the_all_time_table)
{
    change("event on classic fast \"\"");
    play_and_sign("ANNA=");
    change("event off");
    assert_true(rig_in(arcade, "prize_giving"));
    restart();
    assert_string_equal(scores->entries[0].initials, "ANN");
    for (int i = 0; i < TABLE_SIZE; i++)
        scores_add(scores, (struct score){.speed = SPEED_FAST, .points = 900, .initials = "TOP"});
    arcade_save(arcade, RECORD_SCORES);
    restart();
    assert_null(scores_find(scores, 1));
    assert_true(has_replay(1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_contest_is_run_from_the_stick_across_restarts, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            an_event_without_rules_shows_no_podium_and_is_paged_by_table, set_up, tear_down),
        cmocka_unit_test_setup_teardown(each_players_best_replay_is_kept_down_to_the_limit, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            the_winners_replay_stays_when_its_score_leaves_the_all_time_table, set_up, tear_down),
    };
    return cmocka_run_group_tests_name("contest", tests, NULL, NULL);
}
