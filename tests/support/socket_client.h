/* A client of the control socket, which may behave as badly as a test likes. In a program that uses
 * it the socket is "control" in the current folder, so a real cabinet's is never reached. */
#ifndef SNAKE_TESTS_SUPPORT_SOCKET_CLIENT_H
#define SNAKE_TESTS_SUPPORT_SOCKET_CLIENT_H

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "snake/control/client.h"

static const struct sockaddr_un CALLED = {AF_UNIX, "control"};

/* A descriptor, or -1. */
static int client_connect(void)
{
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connect(fd, (const struct sockaddr *)&CALLED, sizeof CALLED) == 0)
        return fd;
    close(fd);
    return -1;
}

static ssize_t client_send(int fd, const char *text)
{
    return send(fd, text, strlen(text), MSG_NOSIGNAL | MSG_DONTWAIT);
}

int control_own_address(struct sockaddr_un *address)
{
    *address = CALLED;
    return 0;
}

bool control_is_served(void)
{
    return close(client_connect()) == 0;
}

#endif
