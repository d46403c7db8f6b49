#include "vt.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/sysmacros.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int vt_init(struct vt *vt, int fd)
{
    unsigned device; /* the real one, also behind /dev/tty0 and /dev/console */
    vt->fd = fd;
    if (ioctl(fd, TIOCGDEV, &device) < 0 || ioctl(fd, KDGKBMODE, &vt->keyboard_mode) < 0)
        return -errno;
    vt->number = (int)minor(device);
    snprintf(vt->path, sizeof vt->path, "/dev/tty%d", vt->number);
    /* Somebody crashed and left it so. Nobody wants that back. */
    if (vt->keyboard_mode == K_OFF)
        vt->keyboard_mode = K_UNICODE;
    return 0;
}

int vt_take(const struct vt *vt)
{
    struct vt_mode ask_first = {.mode = VT_PROCESS, .relsig = SIGUSR1, .acqsig = SIGUSR2};
    if (ioctl(vt->fd, VT_SETMODE, &ask_first) < 0 || ioctl(vt->fd, KDSKBMODE, K_OFF) < 0 ||
        ioctl(vt->fd, KDSETMODE, KD_GRAPHICS) < 0 || ioctl(vt->fd, VT_ACTIVATE, vt->number) < 0)
        return -errno;
    return 0;
}

int vt_restore(const struct vt *vt)
{
    struct vt_mode automatic = {.mode = VT_AUTO};
    /* What was typed before the keyboard went dead must not reach the next shell. */
    (void)tcflush(vt->fd, TCIFLUSH);
    if (ioctl(vt->fd, KDSKBMODE, vt->keyboard_mode) < 0 || ioctl(vt->fd, KDSETMODE, KD_TEXT) < 0 ||
        ioctl(vt->fd, VT_SETMODE, &automatic) < 0)
        return -errno;
    return 0;
}

enum { CONSOLE_FD, PARENT_PIPE_FD, FIRST_OTHER_FD };
enum { RETRIES = 20, RETRY_MICROSECONDS = 50000 };

/* Whoever kills the game by its name, its group or its session must miss the restorer. */
static void detach(int console)
{
    static const char NAME[] = "vt-restorer";
    size_t room = strlen(program_invocation_name) + 1;
    memset(program_invocation_name, 0, room);
    snprintf(program_invocation_name, room, "%s", NAME);
    prctl(PR_SET_NAME, NAME);

    /* Without privilege only the console's own session may change its modes, so the restorer
     * stays in it, unless it would end with the game. */
    pid_t session = getsid(0);
    if (tcgetsid(console) == session && session != getppid())
        setpgid(0, 0);
    else
        setsid();
}

/* An inherited socket, lock or grabbed keyboard would outlive the game in here. */
static void keep_only(int console, int parent_pipe)
{
    console = fcntl(console, F_DUPFD, FIRST_OTHER_FD);
    parent_pipe = fcntl(parent_pipe, F_DUPFD, FIRST_OTHER_FD);
    dup2(console, CONSOLE_FD);
    dup2(parent_pipe, PARENT_PIPE_FD);
    closefrom(FIRST_OTHER_FD);
}

static _Noreturn void run_restorer(struct vt vt, int parent_pipe)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    detach(vt.fd);
    keep_only(vt.fd, parent_pipe);
    vt.fd = CONSOLE_FD;

    char nothing;
    if (read(PARENT_PIPE_FD, &nothing, 1) != 0)
        _exit(1);
    /* A session's leader hangs its console up a moment after it dies, which spoils every
     * descriptor. Opening it afresh also makes it the console of the restorer's session. */
    for (int tries = 0; vt_restore(&vt) < 0 && tries < RETRIES; tries++) {
        usleep(RETRY_MICROSECONDS);
        close(vt.fd);
        vt.fd = open(vt.path, O_RDWR | O_CLOEXEC);
    }
    _exit(0);
}

/* Returns once the restorer stands apart, which it shows by closing a pipe with all the rest. */
static pid_t fork_restorer(const struct vt *vt, int parent_pipe)
{
    int ready[2];
    if (pipe2(ready, O_CLOEXEC) < 0)
        return -errno;
    pid_t pid = fork();
    if (pid == 0)
        run_restorer(*vt, parent_pipe);
    pid_t result = pid < 0 ? -errno : pid;
    close(ready[1]);
    (void)TEMP_FAILURE_RETRY(read(ready[0], &(char){0}, 1));
    close(ready[0]);
    return result;
}

int vt_restorer_start(struct vt_restorer *restorer, const struct vt *vt)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) < 0)
        return -errno;
    pid_t pid = fork_restorer(vt, ends[0]);
    close(ends[0]);
    if (pid < 0) {
        close(ends[1]);
        return pid;
    }
    *restorer = (struct vt_restorer){pid, ends[1]};
    return 0;
}

void vt_restorer_stop(struct vt_restorer *restorer)
{
    if (restorer->pid == 0)
        return;
    kill(restorer->pid, SIGKILL);
    (void)TEMP_FAILURE_RETRY(waitpid(restorer->pid, NULL, 0));
    close(restorer->parent_pipe);
    *restorer = (struct vt_restorer){0};
}
