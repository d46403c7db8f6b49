/* What the daemon does with displays, consoles, chords and requests. */
#include "child_daemon.h"

static const struct host BY_HAND = {.can_quit = true};

static void chord(enum chord chord)
{
    happen((struct happening){.is_chord = true, .chord = chord});
}

TEST(without_a_display_it_fails_and_leaves_the_console_or_waits)
{
    launch(BY_HAND, false);
    assert_int_equal(exit_status(), 1);
    assert_int_equal(machine->console.switching.relsig, 0);

    launch(SERVICE, true);
    assert_soon(is_in("title"));
    assert_contains(ask("screenshot"), "error the game has no display");
    machine_plug(NODE_FB0, (struct device){SMALL});
    assert_soon(machine_picture(NODE_FB0));
    assert_memory_equal(ask("screenshot"), "ok\n", 3);
}

TEST(a_replaced_display_pauses_the_game)
{
    start(SERVICE);
    begin_a_game();
    machine_plug(NODE_FB0, (struct device){.width = 648, .height = 360, .depth = 32});
    assert_int_equal(write(news[1], "", 1), 1);
    assert_soon(is_in("pause") && machine_picture(NODE_FB0));
    assert_contains(ask("status"), "648");
}

TEST(another_console_pauses_the_game)
{
    start(SERVICE);
    begin_a_game();
    kill(game, machine->console.switching.relsig);
    assert_soon(machine->console.answer == 1 && is_in("pause"));
    machine->devices[NODE_FB0].lit = false;
    kill(game, machine->console.switching.acqsig);
    assert_soon(machine->console.answer == VT_ACKACQ && machine_picture(NODE_FB0));
    tap(ACTION_CONFIRM);
    assert_soon(is_in("countdown") || is_in("play"));
}

TEST(chords_do_nothing_until_the_owner_allows_them)
{
    start(SERVICE);
    chord(CHORD_INTERRUPT);
    chord(CHORD_REBOOT);
    chord(CHORD_CONSOLE + 2);
    tap(ACTION_CONFIRM);
    assert_soon(is_in("menu"));
    assert_contains(ask("status"), "Remix");
    assert_int_equal(machine->console.shown, 0);

    put("kiosk.conf", SILENT "[cabinet]\nconsole_keys = on\n[modes]\nremix = off\n");
    kill(game, SIGHUP);
    assert_soon(!strstr(ask("status"), "Remix"));
    assert_int_equal(access("wants-restart", F_OK), -1);
    chord(CHORD_REBOOT);
    chord(CHORD_CONSOLE + 2);
    assert_soon(access("wants-restart", F_OK) == 0 && machine->console.shown == 3);
}

TEST(ctrl_c_ends_a_game_that_was_started_by_hand)
{
    start(BY_HAND);
    chord(CHORD_INTERRUPT);
    assert_int_equal(exit_status(), 0);
}

TEST(requests_are_answered_and_rubbish_is_refused)
{
    char request[200], said[400];
    put("snake-kiosk.reset-code.txt", "");
    start(SERVICE);
    assert_contains(ask("\x01\xff statu"), "error the running game does not know this request");
    assert_contains(ask("change 0:0 event on"), "error that state folder");
    snprintf(request, sizeof request, "change %s event maybe", path_identify("state").text);
    assert_contains(ask(request), "error the running game does not know this change");
    snprintf(request, sizeof request, "change %s event on", path_identify("state").text);
    assert_string_equal(ask(request), "ok\nA new event has begun.");
    assert_soon(strcmp(ask("storage"), "ok\nsaved") == 0);
    assert_int_equal(access("state/settings", F_OK), 0); /* with the cleared code */

    int follower = client_connect();
    client_send(follower, "inputs\n");
    assert_true(read(follower, said, sizeof said) > 0);
    tap(ACTION_LEFT);
    ssize_t got = read(follower, said, sizeof said - 1);
    assert_true(got > 0);
    said[got] = '\0';
    assert_contains(said, "left pressed");
    close(follower);
}

#define ON_A_MACHINE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_MACHINE(without_a_display_it_fails_and_leaves_the_console_or_waits),
        ON_A_MACHINE(a_replaced_display_pauses_the_game),
        ON_A_MACHINE(another_console_pauses_the_game),
        ON_A_MACHINE(chords_do_nothing_until_the_owner_allows_them),
        ON_A_MACHINE(ctrl_c_ends_a_game_that_was_started_by_hand),
        ON_A_MACHINE(requests_are_answered_and_rubbish_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
