#include "snake/control/client.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include "snake/os/file.h"
#include "snake/os/log.h"
#include "snake/store/paths.h"

enum {
    TIMEOUT_SECONDS = 10,
    FOLDER_SIZE = sizeof((struct sockaddr_un *)0)->sun_path - sizeof "/control"
};

/* systemd's RuntimeDirectory; the same for root; else one of this user's own. */
static void own_folder(char folder[FOLDER_SIZE])
{
    const char *service = getenv("RUNTIME_DIRECTORY"), *user = getenv("XDG_RUNTIME_DIR");
    if (service || geteuid() == 0)
        snprintf(folder, FOLDER_SIZE, "%s", service ? service : SERVICE_RUNTIME);
    else if (user)
        snprintf(folder, FOLDER_SIZE, "%s/snake-kiosk", user);
    else
        snprintf(folder, FOLDER_SIZE, "/tmp/snake-kiosk-%u", (unsigned)geteuid());
}

static struct sockaddr_un address_in(const char *folder)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "%s/control", folder);
    return address;
}

int control_own_address(struct sockaddr_un *address)
{
    char folder[FOLDER_SIZE];
    struct stat found;
    own_folder(folder);
    *address = address_in(folder);
    if ((mkdir(folder, 0755) < 0 && errno != EEXIST) || lstat(folder, &found) < 0)
        return -errno;
    return S_ISDIR(found.st_mode) && (found.st_uid == geteuid() || geteuid() == 0) ? 0 : -EACCES;
}

static int connect_in(const char *folder)
{
    struct sockaddr_un address = address_in(folder);
    struct timeval timeout = {.tv_sec = TIMEOUT_SECONDS};
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return -errno;
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    if (connect(fd, (const struct sockaddr *)&address, sizeof address) == 0)
        return fd;
    int error = errno == ECONNREFUSED ? ENOENT : errno;
    close(fd);
    return -error;
}

int control_connect(void)
{
    char folder[FOLDER_SIZE];
    own_folder(folder);
    int fd = connect_in(folder);
    return fd == -ENOENT ? connect_in(SERVICE_RUNTIME) : fd;
}

bool control_is_served(void)
{
    int connection = control_connect();
    if (connection >= 0)
        close(connection);
    /* The service's folder is closed to others, and exists only while it runs. */
    return connection >= 0 || connection == -EAGAIN ||
           (access(SERVICE_RUNTIME, X_OK) < 0 && errno == EACCES);
}

void control_explain(int error)
{
    if (error == -ENOENT)
        log_error("the game is not running. Start it: sudo systemctl start snake-kiosk");
    else if (error == -EACCES)
        log_error("only root and the game's own user may ask the running game. Use sudo.");
    else if (error == -EAGAIN)
        log_error("the game did not answer in %d seconds. See: journalctl -u snake-kiosk",
                  TIMEOUT_SECONDS);
    else if (error == -EBADMSG)
        log_error("the running game's answer makes no sense. Restart it: sudo systemctl restart "
                  "snake-kiosk");
    else
        log_error("cannot reach the running game: %s", strerror(-error));
}

static int send_all(int connection, struct span text)
{
    while (text.length > 0) {
        ssize_t sent = send(connection, text.at, text.length, MSG_NOSIGNAL);
        if (sent < 0)
            return -errno;
        text = span_skip(text, (size_t)sent);
    }
    return 0;
}

/* A byte at a time, so that what follows the line stays in the socket. */
static int read_line(int connection, struct buffer *line)
{
    for (char byte = 0;;) {
        ssize_t got = read(connection, &byte, 1);
        if (got <= 0)
            return got < 0 ? -errno : -ECONNRESET;
        if (byte == '\n')
            return 0;
        buffer_add(line, (struct span){&byte, 1});
    }
}

int control_request(int connection, const char *request)
{
    char memory[400];
    struct buffer first = BUFFER_OF(memory);
    int result = send_all(connection, span_of(request));
    if (result == 0)
        result = send_all(connection, span_of("\n"));
    if (result == 0)
        result = read_line(connection, &first);
    if (result < 0) {
        control_explain(result);
        return result;
    }
    struct span rest = buffer_span(&first);
    if (span_is(span_word(&rest), "ok"))
        return 0;
    log_error("%s", span_trim(rest).at);
    return -EPROTO;
}

int control_ask(const char *request, struct buffer *reply)
{
    int connection = control_connect();
    if (connection < 0) {
        control_explain(connection);
        return connection;
    }
    int result = control_request(connection, request);
    if (result == 0 && (result = file_read_fd(connection, reply)) < 0)
        control_explain(result);
    close(connection);
    return result;
}
