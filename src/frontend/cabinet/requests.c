/* The requests that the control socket understands. */
#include "internal.h"

#include "snake/control/screenshot.h"
#include "snake/frontend/input_lines.h"
#include "snake/os/log.h"
#include "snake/store/change.h"
#include "status.h"

struct request {
    const char *name;
    /* Writes what follows "ok". Returns NULL, or a sentence that says why not. */
    const char *(*answer)(struct daemon *daemon, struct span argument, struct buffer *reply);
    enum control_outcome outcome;
};

static const char *answer_status(struct daemon *daemon, struct span argument, struct buffer *reply)
{
    (void)argument;
    status_write(daemon, reply);
    return NULL;
}

static const char *answer_inputs(struct daemon *daemon, struct span argument, struct buffer *reply)
{
    (void)argument;
    input_lines_of_devices(daemon->input_manager, daemon->session->records, reply);
    return NULL;
}

static const char *answer_screenshot(struct daemon *daemon, struct span argument,
                                     struct buffer *reply)
{
    (void)argument;
    if (!daemon->monitor.display)
        return "the game has no display just now; 'snake-kiosk doctor' says why";
    struct display_info info = display_info(daemon->monitor.display);
    struct screenshot shot = {info.width, info.height, daemon->monitor.view, daemon->screen};
    screenshot_write(&shot, reply);
    return NULL;
}

static bool apply(struct daemon *daemon, struct span change, struct buffer *said)
{
    bool known = session_change(daemon->session, change, said);
    daemon_wake(daemon);
    return known;
}

/* "change FOLDER_ID LINE", with a line of store/change.h. */
static const char *answer_change(struct daemon *daemon, struct span argument, struct buffer *reply)
{
    if (!span_is(span_word(&argument), path_identify(daemon->session->state.text).text))
        return "that state folder is in use, but not by the cabinet's game. End the other "
               "snake-kiosk, and try again.";
    if (!apply(daemon, argument, reply))
        return "the running game does not know this change; restart it after an upgrade";
    return NULL;
}

/* Whether everything is on disk. */
static const char *answer_storage(struct daemon *daemon, struct span argument, struct buffer *reply)
{
    (void)argument;
    if (!daemon->session->store)
        return "the cabinet is showing a replay, and keeps nothing";
    struct store_state state = store_state(daemon->session->store);
    buffer_print(reply, "%s", state.failing ? "failing" : state.saving ? "saving" : "saved");
    return NULL;
}

void daemon_apply_reset_file(struct daemon *daemon)
{
    struct path marker;
    if (!path_find_marker("", "snake-kiosk.reset-code", &marker))
        return;
    char line[80], answer[160];
    struct buffer change = BUFFER_OF(line), said = BUFFER_OF(answer);
    change_write_setting(SETTING_CODE, "", &change);
    apply(daemon, buffer_span(&change), &said);
    log_info("the stick code is cleared, because of %s. Remove that file, or every start will "
             "clear it again.",
             marker.text);
}

static const struct request REQUESTS[] = {
    {"screenshot", answer_screenshot, CONTROL_DONE}, {"status", answer_status, CONTROL_DONE},
    {"inputs", answer_inputs, CONTROL_FOLLOW},       {"change", answer_change, CONTROL_DONE},
    {"storage", answer_storage, CONTROL_DONE},
};

enum control_outcome daemon_answer(void *context, struct span request, struct buffer *reply)
{
    struct span name = span_word(&request);
    const char *refusal =
        "the running game does not know this request; restart it after an upgrade";
    buffer_print(reply, "ok\n");
    for (int i = 0; i < COUNT_OF(REQUESTS); i++) {
        if (!span_is(name, REQUESTS[i].name))
            continue;
        refusal = REQUESTS[i].answer(context, span_trim(request), reply);
        if (!refusal)
            return REQUESTS[i].outcome;
    }
    *reply = buffer_over(reply->at, reply->size);
    buffer_print(reply, "error %s\n", refusal);
    return CONTROL_DONE;
}
