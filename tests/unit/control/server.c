/* The control socket with clients that stall, flood and vanish. Client and server share one thread,
 * so a server that blocked on any of them would never return. */
#include "snake/control/server.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/stat.h>

#include "support/check.h"
#include "support/journal.h"
#include "support/socket_client.h"

enum { CROWD = 50, DEADLOCK_SECONDS = 60 };

static char folder[40];
static sd_event *loop;
static struct control *control;
static int answers;

static enum control_outcome echo(void *context, struct span request, struct buffer *reply)
{
    (void)context;
    answers++;
    buffer_print(reply, "%zu bytes", request.length);
    while (span_is(request, "everything") && reply->length < CONTROL_MAX_BYTES - 100)
        buffer_print(reply, "%50s", "");
    return span_is(request, "follow") ? CONTROL_FOLLOW : CONTROL_DONE;
}

static int set_up(void **state)
{
    (void)state;
    alarm(DEADLOCK_SECONDS);
    answers = 0;
    strcpy(folder, "/tmp/snake-control-XXXXXX");
    if (!mkdtemp(folder) || chdir(folder) < 0 || sd_event_new(&loop) < 0)
        return -1;
    return control_open(&control, loop, echo, NULL);
}

static int tear_down(void **state)
{
    (void)state;
    control_close(control);
    sd_event_unref(loop);
    return rmdir(folder); /* so the socket is gone */
}

static void serve(void)
{
    while (sd_event_run(loop, 0) > 0)
        continue;
}

static int call(const char *text)
{
    int fd = client_connect();
    assert_int_equal(client_send(fd, text), strlen(text));
    serve();
    return fd;
}

static const char *heard(int fd)
{
    static char text[100];
    ssize_t got = recv(fd, text, sizeof text - 1, MSG_DONTWAIT);
    if (got <= 0)
        return got < 0 && errno == EAGAIN ? "(nothing)" : "(dropped)";
    text[got] = '\0';
    return text;
}

static void expect_service(void)
{
    int fd = call("hello\n");
    assert_string_equal(heard(fd), "5 bytes");
    assert_string_equal(heard(fd), "(dropped)");
    close(fd);
}

TEST(a_request_may_come_in_pieces)
{
    int fd = call("hel");
    assert_string_equal(heard(fd), "(nothing)");
    expect_service();
    client_send(fd, "lo there\nand more\n");
    serve();
    assert_string_equal(heard(fd), "11 bytes");
    assert_int_equal(answers, 2);
    close(fd);
}

TEST(a_silent_crowd_makes_way_and_a_follower_stays)
{
    int follower = call("follow\n"), crowd[CROWD];
    assert_string_equal(heard(follower), "6 bytes");
    for (int i = 0; i < CROWD; i++)
        crowd[i] = call("");
    expect_service();
    assert_string_equal(heard(crowd[0]), "(dropped)");
    control_broadcast(control, span_of("news"));
    assert_string_equal(heard(follower), "news");
    assert_string_equal(heard(crowd[CROWD - 1]), "(nothing)");
    for (int i = 0; i < CROWD; i++)
        close(crowd[i]);
    close(follower);
}

TEST(a_line_without_end_is_dropped_at_the_limit)
{
    static const char ZEROS[4096];
    int fd = call("");
    size_t sent = 0;
    for (; send(fd, ZEROS, sizeof ZEROS, MSG_NOSIGNAL) > 0; serve())
        sent += sizeof ZEROS;
    assert_int_equal(sent, CONTROL_MAX_BYTES);
    assert_int_equal(answers, 0);
    close(fd);
    expect_service();
}

TEST(clients_that_do_not_read_or_have_gone_cost_nothing)
{
    int deaf = call("everything\n"), follower = call("follow\n"), gone = client_connect();
    client_send(gone, "everything\n");
    close(gone);
    serve();
    assert_int_equal(answers, 3);
    for (int i = 0; i < 100000; i++)
        control_broadcast(control, span_of("a line that nobody reads\n"));
    assert_int_equal(client_send(follower, "x"), -1);
    close(follower);
    close(deaf);
    expect_service();
}

static int on_tick(sd_event_source *source, int fd, uint32_t events, void *answers_before)
{
    (void)source, (void)events;
    *(int *)answers_before = answers;
    return eventfd_read(fd, &(eventfd_t){0});
}

TEST(a_tick_goes_before_every_waiting_client)
{
    int tick = eventfd(0, 0), answers_before = -1, clients[8];
    assert_true(sd_event_add_io(loop, NULL, tick, EPOLLIN, on_tick, &answers_before) >= 0);
    for (int i = 0; i < COUNT_OF(clients); i++)
        clients[i] = call("");
    for (int i = 0; i < COUNT_OF(clients); i++)
        client_send(clients[i], "everything\n");
    sd_event_run(loop, 0);
    eventfd_write(tick, 1);
    serve();
    assert_int_equal(answers_before, 1);
    assert_int_equal(answers, COUNT_OF(clients));
    for (int i = 0; i < COUNT_OF(clients); i++)
        close(clients[i]);
    close(tick);
}

TEST(it_is_private_and_a_second_server_leaves_it_alone)
{
    struct stat found;
    struct control *second;
    journal_clear();
    assert_int_equal(control_open(&second, loop, echo, NULL), -EADDRINUSE);
    assert_int_equal(journal_count("already running"), 1);
    assert_int_equal(stat(CALLED.sun_path, &found), 0);
    assert_int_equal(found.st_mode & 0777, 0600);
    expect_service();
}

#define WITH_A_SERVER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_A_SERVER(a_request_may_come_in_pieces),
        WITH_A_SERVER(a_silent_crowd_makes_way_and_a_follower_stays),
        WITH_A_SERVER(a_line_without_end_is_dropped_at_the_limit),
        WITH_A_SERVER(clients_that_do_not_read_or_have_gone_cost_nothing),
        WITH_A_SERVER(a_tick_goes_before_every_waiting_client),
        WITH_A_SERVER(it_is_private_and_a_second_server_leaves_it_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
