/* The arcade with its files: the owner's levels, and the folder of replays. */
#include "snake/session/session.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/os/calendar.h"
#include "support/check.h"
#include "support/rig.h"

#define ROOM "[map]\n..>....+\n........\n"

static char folder[40];
static struct session *session;
static struct arcade *arcade;

static void put(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void open_session(void)
{
    assert_int_equal(
        session_open(&session, &(struct session_options){.state = "state", .config = "kiosk.conf"}),
        0);
    arcade = session->arcade;
    rig_plug_pad(arcade, 0, "usb-1");
}

static int set_up(void **state)
{
    (void)state;
    strcpy(folder, "/tmp/snake-session-XXXXXX");
    if (!mkdtemp(folder) || chdir(folder) < 0 || mkdir("levels", 0700) < 0)
        return -1;
    put("kiosk.conf", "[modes]\nfirst = classic\n[scores]\nminimum = 0\n");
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

static const char *reloaded_names(void)
{
    static char memory[1000];
    struct buffer names = BUFFER_OF(memory);
    session_reload(session);
    for (int i = 0; i < arcade->custom_levels.count; i++)
        buffer_print(&names, "%s;", arcade->custom_levels.levels[i].name);
    return memory;
}

TEST(a_long_stall_pauses_play_but_not_a_countdown)
{
    rig_type(arcade, "cc");
    session_advance(session, SECONDS(5));
    assert_true(rig_in(arcade, "countdown"));
    assert_true(rig_await(arcade, "play", SECONDS(5)));
    session_advance(session, SECONDS(1) - 1);
    assert_true(rig_in(arcade, "play"));
    session_advance(session, SECONDS(1));
    assert_true(rig_in(arcade, "pause"));
}

TEST(levels_are_sorted_and_named)
{
    put("levels/10.level", "name = Ten\n" ROOM);
    put("levels/9 lives.txt", ROOM);
    put("levels/attic", "\xef\xbb\xbfNAME = Top \r\n\r\n[MAP]\r\n..>..\r\n.....\r\n");
    assert_string_equal(reloaded_names(), "9 lives;Ten;Top;");
    assert_int_equal(unlink("levels/10.level"), 0);
    assert_string_equal(reloaded_names(), "9 lives;Top;");
}

TEST(control_characters_in_a_name_are_made_harmless)
{
    put("levels/a\x1b[2J\n.level", ROOM);
    put("levels/b.level", "name = B\x1b[2J\xc2\x9b\n" ROOM);
    assert_string_equal(reloaded_names(), "a?[2J?;B?[2J??;");
}

TEST(what_is_no_level_stops_nothing)
{
    put("levels/.hidden.level", ROOM);
    put("levels/a.level~", ROOM);
    put("levels/a.level.BAK", ROOM);
    put("levels/blocked.level", "[map]\n..>#\n");
    put("levels/empty.level", "");
    put("levels/good.level", ROOM);
    assert_int_equal(mkfifo("levels/pipe.level", 0600) | mkdir("levels/folder", 0700) |
                         symlink("nowhere", "levels/broken") | symlink("good.level", "levels/link"),
                     0);
    assert_string_equal(reloaded_names(), "good;link;");
}

TEST(the_custom_levels_takes_the_first_that_fit)
{
    for (int i = 1; i <= MAX_CUSTOM_LEVELS + 2; i++) {
        char path[40];
        snprintf(path, sizeof path, "levels/%d", i);
        put(path, ROOM);
    }
    assert_int_equal(
        level_folder_load(&session->level_folder, "kiosk.conf", &arcade->custom_levels, NULL), 2);
    assert_string_equal(arcade->custom_levels.levels[MAX_CUSTOM_LEVELS - 1].name, "64");
}

TEST(a_reload_brings_settings_and_leaves_a_game_alone)
{
    put("levels/den.level", ROOM);
    session_reload(session);
    rig_start(arcade, MODE_CUSTOM);
    assert_int_equal(unlink("levels/den.level"), 0);
    put("kiosk.conf", "[display]\nhigh_contrast = on\n");
    assert_string_equal(reloaded_names(), "");
    assert_true(arcade->records.settings.layers[ORIGIN_CONFIG].values[SETTING_CONTRAST].number);
    assert_true(rig_await(arcade, "over", SECONDS(5)));
    assert_string_equal(arcade->match.level_name, "den");
    assert_true(match_score(&arcade->match) > 0);
}

static void await_replay(void)
{
    for (int tries = 0; tries < 30000 && arcade->playback.state == PLAYBACK_LOADING; tries++) {
        session_settle(session);
        usleep(1000);
    }
    assert_int_equal(arcade->playback.state, PLAYBACK_READY);
}

TEST(only_the_top_ten_keep_their_replays)
{
    for (int apples = 1; apples <= TABLE_SIZE + 3; apples++) {
        rig_start(arcade, MODE_CLASSIC);
        if (apples > 1)
            await_replay(); /* the ghost, which may not be on disk yet */
        while (rig_in(arcade, "play") && arcade->match.game.snakes[0].apples < apples)
            rig_autoplay(arcade, 8, 1);
        arcade_finish(arcade);
        session_settle(session);
    }
    assert_int_equal(session_close(session), 0);
    open_session();
    glob_t files;
    assert_int_equal(glob("state/replays/*", 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, TABLE_SIZE);
    globfree(&files);
    for (int i = 0; i < TABLE_SIZE; i++) {
        char path[40];
        snprintf(path, sizeof path, "state/replays/%u.replay",
                 arcade->records.scores.entries[i].sequence);
        assert_int_equal(access(path, R_OK), 0);
    }
}

TEST(a_level_that_the_first_release_loaded_still_loads)
{
    put("levels/a", "name = Caf\xe9\n" ROOM);
    put("levels/b", "name = B\n[map] ########\n..>....+\n........\n");
    put("levels/c",
        "name = C\nspawn = off\nmin_length = 3\ngoal_growth = 1\n[map]\n..>.!+\n....#.\n");
    assert_string_equal(reloaded_names(), "Caf?;B;C;");
    put("kiosk.conf", "[cabinet]\nname = Caf\xe9\n[scores]\nrefused = BUM DAMN\n");
    session_reload(session);
    assert_string_equal(settings_text(&arcade->records.settings, SETTING_NAME), "Caf?");
    assert_string_equal(settings_text(&arcade->records.settings, SETTING_REFUSED), "BUM DAMN");
}

TEST(the_service_menu_keeps_an_events_results_and_replays)
{
    for (int i = 0; i < TABLE_SIZE; i++)
        scores_add(&arcade->records.scores,
                   (struct score){.speed = SPEED_NORMAL, .points = 900, .initials = "TOP"});
    rig_service(arcade, "Event > New event");
    rig_type(arcade, "Dcbb");
    session_settle(session);
    assert_true(arcade->records.scores.event);
    rig_start(arcade, MODE_CLASSIC);
    assert_true(rig_await(arcade, "over", SECONDS(10)));
    session_settle(session);
    rig_service(arcade, "Event > End event");
    rig_type(arcade, "Dc");
    assert_int_equal(session_close(session), 0);
    open_session();
    assert_false(arcade->records.scores.event);
    assert_int_equal(access("state/replays/11.replay", R_OK), 0);
    assert_true(store_peek_event("state", 1, &arcade->records.scores));
    assert_int_equal(arcade->records.scores.count, 1);
}

TEST(a_clock_that_the_owner_trusts_gives_the_date_and_keeps_it_current)
{
    put("kiosk.conf", "[game]\ntrust_clock = on\n");
    int earliest = calendar_day(time(NULL));
    session_reload(session);
    assert_in_range(arcade->today, earliest, calendar_day(time(NULL)));
    arcade_set_day(arcade, earliest - 1);
    session->minute--;
    session_advance(session, 1);
    assert_in_range(arcade->today, earliest, calendar_day(time(NULL)));
}

TEST(the_worlds_that_were_reached_outlast_a_restart)
{
    rig_start(arcade, MODE_STAGES);
    arcade->match.progress.stage = STAGES_PER_WORLD - 1;
    rig_end_round(arcade, OUTCOME_WON);
    assert_int_equal(session_close(session), 0);
    open_session();
    rig_choose(arcade, MODE_STAGES);
    assert_true(rig_in(arcade, "worlds"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_long_stall_pauses_play_but_not_a_countdown, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(levels_are_sorted_and_named, set_up, tear_down),
        cmocka_unit_test_setup_teardown(control_characters_in_a_name_are_made_harmless, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(what_is_no_level_stops_nothing, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_custom_levels_takes_the_first_that_fit, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_reload_brings_settings_and_leaves_a_game_alone, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(only_the_top_ten_keep_their_replays, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_level_that_the_first_release_loaded_still_loads, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_service_menu_keeps_an_events_results_and_replays,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_clock_that_the_owner_trusts_gives_the_date_and_keeps_it_current, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_worlds_that_were_reached_outlast_a_restart, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests_name("session", tests, NULL, NULL);
}
