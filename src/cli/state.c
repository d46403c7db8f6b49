#include "state.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "snake/control/client.h"
#include "snake/os/log.h"
#include "snake/store/change.h"
#include "snake/store/paths.h"
#include "snake/store/store.h"

/* A worn SD card can take many seconds over one sync. */
enum { POLL_MICROSECONDS = 20 * 1000, MOST_POLLS = 1500 };
/* For a game that is just starting or stopping. */
enum { BUSY_POLLS = 100 };
enum { MOST_READS = 50, PAUSE_MICROSECONDS = 100 * 1000 };

bool state_read(const struct arguments *arguments, enum record needed, struct records *records)
{
    struct path folder = path_of_cabinet_state(flag_text(arguments, "state"));
    records_init(records);
    return !(store_peek(folder.text, records) & 1U << needed);
}

/* Waits until the running game has saved everything. False if it cannot. */
static bool await_saves(void)
{
    char memory[16];
    struct buffer answer = BUFFER_OF(memory);
    for (int polls = 0; polls < MOST_POLLS && control_ask("storage", &answer) == 0; polls++) {
        if (!span_is(buffer_span(&answer), "saving"))
            return span_is(buffer_span(&answer), "saved");
        usleep(POLL_MICROSECONDS);
    }
    return false;
}

static bool can_ask_game(void)
{
    int connection = control_connect();
    if (connection >= 0)
        close(connection);
    return connection >= 0;
}

/* A game saves one file after another. So they are read until, with every save finished in
 * between, two readings agree. */
int state_snapshot(struct file_set *set, const char *state, const char *config, bool *unsaved)
{
    for (int reads = 0; reads < MOST_READS; reads++) {
        struct file_set before = *set;
        *set = (struct file_set){0};
        *unsaved = can_ask_game() && !await_saves();
        int result = restore_read_present(set, state, config);
        bool agree = reads > 0 && result == 0 && file_set_equal(&before, set);
        file_set_free(&before);
        if (agree || (result < 0 && result != -EAGAIN))
            return result;
        usleep(PAUSE_MICROSECONDS);
    }
    return -EAGAIN;
}

/* The folder's own lock belongs to a game for as long as that runs, so commands queue on its
 * parent's, which they hold until they exit. */
void state_take_turn(const char *folder)
{
    char parent[PATH_MAX + 4];
    snprintf(parent, sizeof parent, "%s/..", folder);
    store_make_folder(folder);
    int fd = open(parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd >= 0)
        (void)flock(fd, LOCK_EX);
}

_Static_assert(CHANGE_MAX_BYTES + 100 <= CONTROL_MAX_BYTES, "any change fits in a request");

static bool change_in_daemon(const char *folder, struct span change, struct buffer *said)
{
    int connection = control_connect();
    if (connection == -ENOENT) {
        log_error("another snake-kiosk, such as a game in a terminal, is using %s. End it, and "
                  "try again.",
                  folder);
        return false;
    }
    if (connection >= 0)
        close(connection);
    char memory[CHANGE_MAX_BYTES + 100];
    struct buffer request = BUFFER_OF(memory);
    buffer_print(&request, "change %s ", path_identify(folder).text);
    buffer_add(&request, change);
    if (control_ask(request.at, said) < 0)
        return false;
    if (await_saves())
        return true;
    puts(said->at);
    log_error("the running game has the change, but only in memory: it has not been able to write "
              "to %s. See: journalctl -u snake-kiosk",
              folder);
    return false;
}

static bool change_on_disk(const char *folder, struct span change, struct buffer *said)
{
    static struct records records;
    struct store *store;
    records_init(&records);
    int result = store_open(&store, folder, &records);
    for (int polls = 0; result == -EBUSY && polls < BUSY_POLLS && !control_is_served(); polls++) {
        usleep(POLL_MICROSECONDS);
        result = store_open(&store, folder, &records);
    }
    if (result == -EBUSY)
        return change_in_daemon(folder, change, said);
    if (result == 0) {
        bool applied = change_apply(change, store, &records, said);
        result = store_close(store);
        result = applied ? result : -ENOMEM;
    }
    if (result < 0)
        log_error("the change was not saved in %s: %s.%s", folder, strerror(-result),
                  result == -EACCES ? " Use sudo." : "");
    return result == 0;
}

int state_change(const struct arguments *arguments, struct span change)
{
    struct path folder = path_of_cabinet_state(flag_text(arguments, "state"));
    static char memory[CHANGE_SAID_BYTES];
    struct buffer said = BUFFER_OF(memory);
    state_take_turn(folder.text);
    if (!change_on_disk(folder.text, change, &said))
        return EXIT_FAILURE;
    printf("%s%sSaved in %s.\n", said.at, strchr(said.at, '\n') ? "" : " ", folder.text);
    return EXIT_SUCCESS;
}
