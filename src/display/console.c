#include "snake/display/console.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "vt.h"

#define SHOWN_CONSOLE "/dev/tty0"

struct console {
    struct vt vt;
    struct vt_restorer restorer;
};

bool console_is(int fd)
{
    char keyboard;
    return isatty(fd) && ioctl(fd, KDGKBTYPE, &keyboard) == 0;
}

static int explain(int error, const char *path, struct buffer *why)
{
    buffer_print(why, "cannot take the console %s: ", path);
    if (error == -EACCES || error == -EPERM)
        buffer_print(why, "permission denied. Log in on the cabinet's own keyboard, or use sudo.");
    else if (error == -EBUSY)
        buffer_print(why, "a desktop or another game has it. Stop that (sudo systemctl stop "
                          "snake-kiosk), or change to a free console (sudo chvt 2).");
    else if (error == -ENOENT || error == -ENXIO || error == -ENODEV)
        buffer_print(why, "this system has none. Use 'snake-kiosk play' in a terminal.");
    else
        buffer_print(why, "%s.", strerror(-error));
    return error;
}

/* snake-kiosk-console.service does the restorer's job for the service. INVOCATION_ID would not
 * tell: login shells inherit it from getty. */
static bool is_service(void)
{
    const char *started = getenv("SYSTEMD_EXEC_PID");
    int pid;
    return started && span_to_int(span_of(started), 1, INT32_MAX, &pid) && pid == getpid();
}

static bool is_taken(int fd)
{
    struct vt_mode switching;
    int mode;
    return ioctl(fd, VT_GETMODE, &switching) == 0 && switching.mode == VT_PROCESS &&
           ioctl(fd, KDGETMODE, &mode) == 0 && mode == KD_GRAPHICS;
}

/* By default the kernel's questions about switching would end the process. */
static void block_switch_signals(void)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGUSR1);
    sigaddset(&signals, SIGUSR2);
    sigprocmask(SIG_BLOCK, &signals, NULL);
}

/* A console on stdin was handed to us. Any other may be somebody else's, and needs the restorer
 * even in a service, which resets only its own. */
static int take(struct console *console, bool on_stdin)
{
    if (!on_stdin && is_taken(console->vt.fd))
        return -EBUSY;
    int result = on_stdin && is_service() ? 0 : vt_restorer_start(&console->restorer, &console->vt);
    if (result < 0)
        return result;
    block_switch_signals();
    result = vt_take(&console->vt);
    if (result < 0) {
        vt_restore(&console->vt);
        vt_restorer_stop(&console->restorer);
    }
    return result;
}

int console_open(struct console **console, struct buffer *why)
{
    bool on_stdin = console_is(STDIN_FILENO);
    const char *name = on_stdin ? "on stdin" : SHOWN_CONSOLE;
    int fd = on_stdin ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                      : open(SHOWN_CONSOLE, O_RDWR | O_CLOEXEC | O_NOCTTY);
    if (fd < 0)
        return explain(-errno, name, why);
    struct console *opened = calloc(1, sizeof *opened);
    int result = opened ? vt_init(&opened->vt, fd) : -ENOMEM;
    if (result == 0) {
        name = opened->vt.path;
        result = take(opened, on_stdin);
    }
    if (result < 0) {
        explain(result, name, why);
        close(fd);
        free(opened);
        return result;
    }
    *console = opened;
    return 0;
}

void console_close(struct console *console)
{
    if (!console)
        return;
    /* If the descriptor was hung up, the restorer stays to try a fresh one when we exit. */
    if (vt_restore(&console->vt) == 0)
        vt_restorer_stop(&console->restorer);
    close(console->vt.fd);
    free(console);
}

void console_allow_leave(struct console *console)
{
    (void)ioctl(console->vt.fd, VT_RELDISP, 1);
}

void console_accept_return(struct console *console)
{
    (void)ioctl(console->vt.fd, VT_RELDISP, VT_ACKACQ);
}

void console_switch(struct console *console, int number)
{
    (void)ioctl(console->vt.fd, VT_ACTIVATE, number);
}

bool console_has_framebuffer(void)
{
    return console_is(STDIN_FILENO) && access("/dev/fb0", F_OK) == 0;
}
