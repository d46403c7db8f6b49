#include "coprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "snake/os/clock.h"

enum { EXIT_POLL_MILLISECONDS = 2 };

static volatile sig_atomic_t open_group;

/* The terminal's signals do not reach another group. */
static void on_fatal_signal(int number)
{
    if (open_group > 0)
        kill(-open_group, SIGKILL);
    raise(number);
}

static void catch_signals(void)
{
    static const int FATAL[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    struct sigaction action = {.sa_handler = on_fatal_signal, .sa_flags = (int)SA_RESETHAND}, old;
    for (int i = 0; i < COUNT_OF(FATAL); i++)
        if (sigaction(FATAL[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(FATAL[i], &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, there would be no status to wait for */
}

static int spawn_shell(pid_t *pid, const char *command, int input, int output)
{
    char *const arguments[] = {"sh", "-c", (char *)command, NULL};
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t defaults;
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &defaults);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    int error = posix_spawn(pid, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return -error;
}

int coprocess_open(struct coprocess *coprocess, const char *command)
{
    int to[2], from[2];
    pid_t pid;
    if (pipe2(to, O_CLOEXEC) < 0)
        return -errno;
    if (pipe2(from, O_CLOEXEC) < 0) {
        int error = -errno;
        close(to[0]);
        close(to[1]);
        return error;
    }
    catch_signals();
    int result = spawn_shell(&pid, command, to[0], from[1]);
    close(to[0]);
    close(from[1]);
    if (result < 0) {
        close(to[1]);
        close(from[0]);
        return result;
    }
    open_group = pid;
    fcntl(to[1], F_SETFL, O_NONBLOCK);
    fcntl(from[0], F_SETFL, O_NONBLOCK);
    *coprocess = (struct coprocess){.pid = pid, .input = to[1], .output = from[0]};
    return 0;
}

/* False if the deadline came first. */
static bool wait_for(int file, short event, int64_t deadline)
{
    struct pollfd wanted = {.fd = file, .events = event};
    int ready;
    do {
        int64_t left = deadline - clock_milliseconds();
        ready = poll(&wanted, 1, left > 0 ? (int)left : 0);
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
}

static int send_text(struct coprocess *coprocess, const char *text, int64_t deadline)
{
    for (size_t left = strlen(text); left > 0;) {
        if (!wait_for(coprocess->input, POLLOUT, deadline))
            return -ENOBUFS;
        ssize_t sent = write(coprocess->input, text, left);
        if (sent < 0 && errno != EAGAIN && errno != EINTR)
            return 0; /* it has closed its input, but may have answered first */
        if (sent > 0) {
            text += sent;
            left -= (size_t)sent;
        }
    }
    return 0;
}

static int receive_line(struct coprocess *coprocess, int64_t deadline, struct span *line)
{
    char *received = coprocess->received, *end;
    coprocess->held -= coprocess->taken;
    memmove(received, received + coprocess->taken, coprocess->held);
    coprocess->taken = 0;
    while (!(end = memchr(received, '\n', coprocess->held))) {
        size_t room = sizeof coprocess->received - coprocess->held;
        if (room == 0)
            return -EMSGSIZE;
        if (!wait_for(coprocess->output, POLLIN, deadline))
            return -ETIMEDOUT;
        ssize_t got = read(coprocess->output, received + coprocess->held, room);
        if (got == 0 || (got < 0 && errno != EAGAIN && errno != EINTR))
            return -EPIPE;
        coprocess->held += got > 0 ? (size_t)got : 0;
    }
    *line = (struct span){received, (size_t)(end - received)};
    coprocess->taken = line->length + 1;
    return 0;
}

int coprocess_ask(struct coprocess *coprocess, const char *question, int milliseconds,
                  struct span *answer)
{
    int64_t deadline = clock_milliseconds() + milliseconds;
    int result = send_text(coprocess, question, deadline);
    if (result == 0)
        result = send_text(coprocess, "\n", deadline);
    return result < 0 ? result : receive_line(coprocess, deadline, answer);
}

/* It is not reaped here, so that its group's number cannot pass to another before the kill. */
static bool has_exited(pid_t pid)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0;
}

int coprocess_close(struct coprocess *coprocess, int milliseconds)
{
    int64_t deadline = clock_milliseconds() + milliseconds;
    int status = 0;
    if (coprocess->pid == 0)
        return status;
    close(coprocess->input);
    while (!has_exited(coprocess->pid) && clock_milliseconds() < deadline)
        poll(NULL, 0, EXIT_POLL_MILLISECONDS);
    kill(-coprocess->pid, SIGKILL);
    kill(coprocess->pid, SIGKILL); /* which may have left its group */
    open_group = 0;
    close(coprocess->output);
    while (waitpid(coprocess->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    coprocess->pid = 0;
    return status;
}
