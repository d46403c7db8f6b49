#include "state.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "snake/control/client.h"
#include "snake/os/log.h"
#include "snake/store/change.h"
#include "snake/store/paths.h"
#include "snake/store/store.h"

/* A worn SD card can take many seconds over one sync. */
enum { POLL_MICROSECONDS = 20 * 1000, MOST_POLLS = 1500 };

bool state_read(const struct arguments *arguments, enum record needed, struct records *records)
{
    struct path folder = path_of_cabinet_state(flag_text(arguments, "state"));
    records_init(records);
    return !(store_peek(folder.text, records) & 1U << needed);
}

static bool await_disk(const char *folder)
{
    char memory[16];
    struct buffer answer = BUFFER_OF(memory);
    for (int polls = 0; polls < MOST_POLLS && control_ask("storage", &answer) == 0; polls++) {
        if (span_is(buffer_span(&answer), "saved"))
            return true;
        if (span_is(buffer_span(&answer), "failing"))
            break;
        usleep(POLL_MICROSECONDS);
    }
    log_error("the running game has the change, but only in memory: it has not been able to write "
              "to %s. See: journalctl -u snake-kiosk",
              folder);
    return false;
}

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
    return control_ask(request.at, said) == 0 && await_disk(folder);
}

static bool change_on_disk(const char *folder, struct span change, struct buffer *said)
{
    static struct records records;
    struct store *store;
    records_init(&records);
    int result = store_open(&store, folder, &records);
    if (result == -EBUSY)
        return change_in_daemon(folder, change, said);
    if (result == 0) {
        unsigned saves = change_apply(change, &records, said);
        for (enum record record = 0; record < RECORD_COUNT; record++)
            if (saves & 1U << record)
                store_save(store, record, &records);
        result = store_close(store);
    }
    if (result < 0)
        log_error("the change was not saved in %s: %s.%s", folder, strerror(-result),
                  result == -EACCES ? " Use sudo." : "");
    return result == 0;
}

int state_change(const struct arguments *arguments, struct span change)
{
    struct path folder = path_of_cabinet_state(flag_text(arguments, "state"));
    char memory[400];
    struct buffer said = BUFFER_OF(memory);
    if (!change_on_disk(folder.text, change, &said))
        return EXIT_FAILURE;
    printf("%s Saved in %s.\n", said.at, folder.text);
    return EXIT_SUCCESS;
}
