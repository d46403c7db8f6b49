/* The whole daemon, as a child process on a simulated machine. */
#include <linux/kd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include "fake_input.h"
#include "machine/machine.h"
#include "snake/frontend/daemon.h"
#include "snake/os/file.h"
#include "support/check.h"
#include "support/journal.h"
#include "support/rig.h"
#include "support/socket_client.h"

#define SMALL .width = 320, .height = 240, .depth = 16
#define SILENT "[sound]\nvolume = 0\n"

static const struct host SERVICE = {.can_power = true}, BY_HAND = {.can_quit = true};
static pid_t game;

static void put(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static int set_up(void **state)
{
    journal_clear();
    if (machine_set_up(state) < 0 || pipe(happenings) < 0 || pipe(news) < 0)
        return -1;
    put("kiosk.conf", SILENT);
    return 0;
}

static int exit_status(void)
{
    int status = -1;
    waitpid(game, &status, 0);
    game = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static int tear_down(void **state)
{
    bool clean = !game || (kill(game, SIGTERM) == 0 && exit_status() == 0);
    for (int end = 0; end < 2; end++) {
        close(happenings[end]);
        close(news[end]);
    }
    bool restored = machine->console.mode == KD_TEXT && access(CALLED.sun_path, F_OK) < 0;
    return machine_tear_down(state) == 0 && clean && restored ? 0 : -1;
}

static void launch(struct host host, bool wait)
{
    fflush(NULL);
    game = fork();
    if (game != 0)
        return;
    struct session *session;
    struct session_options options = {.state = "state", .config = "kiosk.conf", .host = host};
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (session_open(&session, &options) < 0)
        exit(2);
    int result = daemon_run(session, &(struct daemon_options){wait});
    exit(session_close(session) < 0 || result < 0);
}

static const char *ask(const char *request)
{
    static char memory[CONTROL_MAX_BYTES];
    struct buffer reply = BUFFER_OF(memory);
    int fd = client_connect();
    if (fd >= 0 && client_send(fd, request) > 0 && client_send(fd, "\n") > 0)
        (void)file_read_fd(fd, &reply);
    close(fd);
    return memory;
}

static bool is_in(const char *scene)
{
    char quoted[40];
    snprintf(quoted, sizeof quoted, "\"%s\"", scene);
    return strstr(ask("status"), quoted);
}

static void start(struct host host)
{
    machine_plug(NODE_FB0, (struct device){SMALL});
    launch(host, false);
    assert_soon(is_in("title"));
}

static void happen(struct happening happening)
{
    assert_int_equal(write(happenings[1], &happening, sizeof happening), sizeof happening);
}

static void tap(enum action action)
{
    happen((struct happening){.press = rig_press_of(0, action, true)});
    happen((struct happening){.press = rig_press_of(0, action, false)});
}

static void chord(enum chord chord)
{
    happen((struct happening){.is_chord = true, .chord = chord});
}

static void begin_a_game(void)
{
    tap(ACTION_CONFIRM);
    tap(ACTION_CONFIRM);
    assert_soon(is_in("countdown") || is_in("play"));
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
    assert_contains(ask("status"), "REMIX");
    assert_int_equal(machine->console.shown, 0);

    put("kiosk.conf", SILENT "[cabinet]\nconsole_keys = on\n[modes]\nremix = off\n");
    kill(game, SIGHUP);
    assert_soon(!strstr(ask("status"), "REMIX"));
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
