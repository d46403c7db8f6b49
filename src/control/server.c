#include "snake/control/server.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "snake/control/client.h"
#include "snake/os/log.h"

enum { MAX_CLIENTS = 8 };

struct client {
    struct control *control;
    sd_event_source *source; /* NULL while the slot is free */
    bool following;
    uint64_t number;
    size_t length;
    char request[CONTROL_MAX_BYTES];
};

struct control {
    struct sockaddr_un address;
    sd_event_source *listener;
    control_answer *answer;
    void *context;
    uint64_t accepted;
    struct client clients[MAX_CLIENTS];
    char reply[CONTROL_MAX_BYTES];
};

static void drop(struct client *client)
{
    client->source = sd_event_source_disable_unref(client->source);
    client->following = false;
    client->length = 0;
}

/* A reply fits the socket's buffer, so only a client that has stopped reading can refuse it. */
static void send_or_drop(struct client *client, struct span text)
{
    int fd = sd_event_source_get_io_fd(client->source);
    if (send(fd, text.at, text.length, MSG_DONTWAIT | MSG_NOSIGNAL) != (ssize_t)text.length)
        drop(client);
}

static void serve(struct client *client, struct span request)
{
    struct control *control = client->control;
    struct buffer reply = BUFFER_OF(control->reply);
    enum control_outcome outcome = control->answer(control->context, request, &reply);
    send_or_drop(client, buffer_span(&reply));
    if (outcome == CONTROL_FOLLOW && client->source)
        client->following = true;
    else
        drop(client);
}

static int on_readable(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)events;
    struct client *client = context;
    char *fresh = client->request + client->length;
    ssize_t got = recv(fd, fresh, sizeof client->request - client->length, MSG_DONTWAIT);
    if (got < 0 && errno == EAGAIN)
        return 0;
    if (got <= 0 || client->following) {
        drop(client);
        return 0;
    }
    client->length += (size_t)got;
    const char *end = memchr(fresh, '\n', (size_t)got);
    if (end)
        serve(client, (struct span){client->request, (size_t)(end - client->request)});
    else if (client->length == sizeof client->request)
        drop(client);
    return 0;
}

/* A free slot, or else the oldest client's; one that follows goes last. */
static struct client *make_room(struct control *control)
{
    struct client *oldest = &control->clients[0];
    for (struct client *client = control->clients; client < control->clients + MAX_CLIENTS;
         client++) {
        if (!client->source)
            return client;
        if (client->following != oldest->following ? oldest->following
                                                   : client->number < oldest->number)
            oldest = client;
    }
    drop(oldest);
    return oldest;
}

/* Takes `fd` over. The game's own sources come first in the loop. */
static int watch(sd_event *loop, sd_event_source **source, int fd, sd_event_io_handler_t handler,
                 void *context)
{
    int result = sd_event_add_io(loop, source, fd, EPOLLIN, handler, context);
    if (result < 0) {
        close(fd);
        return result;
    }
    sd_event_source_set_io_fd_own(*source, true);
    return sd_event_source_set_priority(*source, SD_EVENT_PRIORITY_IDLE);
}

static int on_connection(sd_event_source *source, int listener, uint32_t events, void *context)
{
    (void)events;
    struct control *control = context;
    int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (fd < 0)
        return 0;
    struct client *client = make_room(control);
    client->control = control;
    client->number = ++control->accepted;
    watch(sd_event_source_get_event(source), &client->source, fd, on_readable, client);
    return 0;
}

static int listen_at(const struct sockaddr_un *address)
{
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return -errno;
    unlink(address->sun_path); /* left by a daemon that was killed */
    /* Nobody can connect before listen(), so the mode is right in time. */
    if (bind(fd, (const struct sockaddr *)address, sizeof *address) == 0 &&
        chmod(address->sun_path, 0600) == 0 && listen(fd, MAX_CLIENTS) == 0)
        return fd;
    int error = errno;
    close(fd);
    return -error;
}

int control_open(struct control **out, sd_event *loop, control_answer *answer, void *context)
{
    if (control_is_served()) {
        log_error("another snake-kiosk is already running here. Stop it first: sudo systemctl "
                  "stop snake-kiosk");
        return -EADDRINUSE;
    }
    struct control *control = calloc(1, sizeof *control);
    int result = control ? control_own_address(&control->address) : -ENOMEM;
    if (result >= 0)
        result = listen_at(&control->address);
    if (result >= 0)
        result = watch(loop, &control->listener, result, on_connection, control);
    if (result < 0) {
        log_error("cannot open the control socket %s: %s. Make its folder this user's, or set "
                  "XDG_RUNTIME_DIR.",
                  control ? control->address.sun_path : "", strerror(-result));
        free(control);
        return result;
    }
    control->answer = answer;
    control->context = context;
    *out = control;
    return 0;
}

void control_close(struct control *control)
{
    if (!control)
        return;
    for (int i = 0; i < MAX_CLIENTS; i++)
        drop(&control->clients[i]);
    sd_event_source_disable_unref(control->listener);
    unlink(control->address.sun_path);
    free(control);
}

void control_broadcast(struct control *control, struct span text)
{
    for (int i = 0; control && text.length > 0 && i < MAX_CLIENTS; i++)
        if (control->clients[i].following)
            send_or_drop(&control->clients[i], text);
}
