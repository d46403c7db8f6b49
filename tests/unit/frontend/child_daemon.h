/* The whole daemon, as the test's child process on a simulated machine. */
#ifndef SNAKE_TESTS_UNIT_FRONTEND_CHILD_DAEMON_H
#define SNAKE_TESTS_UNIT_FRONTEND_CHILD_DAEMON_H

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

static const struct host SERVICE = {.can_power = true};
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
    put("kiosk.conf", SILENT "[modes]\nfirst = classic\n[scores]\nminimum = 0\n");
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

static void begin_a_game(void)
{
    tap(ACTION_CONFIRM);
    tap(ACTION_CONFIRM);
    assert_soon(is_in("countdown") || is_in("play"));
}

#endif
