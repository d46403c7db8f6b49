#include "snake/leaderboard/server.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "answer.h"
#include "snake/leaderboard/folder.h"
#include "snake/os/log.h"

/* The unit's limits on memory and open files follow from these. */
enum {
    MOST_CONNECTIONS = 1000,
    MOST_FROM_ONE_ADDRESS = 250, /* a router may stand for a whole crowd */
    CONNECTION_BYTES = 16 << 10,
    IDLE_SECONDS = 60,
};

static int listen_on(int port, bool loopback_only)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)port),
        .sin_addr = {htonl(loopback_only ? INADDR_LOOPBACK : INADDR_ANY)},
    };
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return -errno;
    if (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(fd, (struct sockaddr *)&address, sizeof address) == 0 && listen(fd, SOMAXCONN) == 0)
        return fd;
    int result = -errno;
    close(fd);
    return result;
}

static struct MHD_Daemon *start(int listener, int *folder)
{
    struct MHD_OptionItem options[] = {
        {MHD_OPTION_LISTEN_SOCKET, listener, NULL},
        {MHD_OPTION_CONNECTION_LIMIT, MOST_CONNECTIONS, NULL},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, MOST_FROM_ONE_ADDRESS, NULL},
        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_BYTES, NULL},
        {MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, NULL},
        {MHD_OPTION_END, 0, NULL},
    };
    /* Without MHD_USE_ERROR_LOG, so that no visitor can fill the journal. */
    return MHD_start_daemon(MHD_USE_EPOLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
                            answer_request, folder, MHD_OPTION_ARRAY, options, MHD_OPTION_END);
}

static int serve_while_wanted(int folder, int watch, int port, bool loopback_only)
{
    int listener = listen_on(port, loopback_only);
    if (listener < 0) {
        log_error("cannot serve the leaderboard page on port %d: %s. Choose another with "
                  "'snake-kiosk config set leaderboard.port NUMBER'.",
                  port, strerror(-listener));
        return listener;
    }
    struct MHD_Daemon *daemon = start(listener, &folder);
    if (!daemon) {
        log_error("cannot start the web server: out of memory, threads or open files");
        return -ENOMEM;
    }
    (void)leaderboard_mark_served(folder); /* without it the game only shows no QR code */
    log_info("serving the leaderboard page on port %d", port);
    char events[sizeof(struct inotify_event) + NAME_MAX + 1];
    while (leaderboard_port(folder) == port)
        if (read(watch, events, sizeof events) < 0 && errno != EINTR)
            break;
    MHD_stop_daemon(daemon);
    log_info("port %d is closed", port);
    return 0;
}

int leaderboard_serve(const char *folder, bool loopback_only)
{
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int watch = fd < 0 ? -1 : inotify_init1(IN_CLOEXEC);
    bool watched = watch >= 0 && inotify_add_watch(watch, folder, IN_MOVED_TO | IN_DELETE) >= 0;
    int result = watched ? leaderboard_port(fd) : -errno;
    if (result > 0) {
        result = serve_while_wanted(fd, watch, result, loopback_only);
    } else if (watched && result == -ENOENT) {
        log_info("the leaderboard page is off");
        result = 0;
    } else {
        log_error("cannot read a port's number from %s/" PORT_FILE ": %s", folder,
                  strerror(-result));
    }
    if (watch >= 0)
        close(watch);
    if (fd >= 0)
        close(fd);
    return result;
}
