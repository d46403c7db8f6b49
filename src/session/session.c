#include "snake/session/session.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "snake/os/calendar.h"
#include "snake/os/log.h"
#include "snake/store/change.h"
#include "snake/store/config.h"
#include "snake/store/score_format.h"

enum { CATCH_UP = 3, LONG_STALL = SECONDS(1) };

/* getrandom() can block early in a Pi's boot, and a game needs no better than this. */
static uint32_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint32_t)now.tv_nsec ^ (uint32_t)now.tv_sec << 12 ^ (uint32_t)getpid();
}

/* A desktop's clock is taken to be right. A cabinet's may be set some time after the start. */
static void tell_the_date(struct session *session, time_t now)
{
    session->minute = now / 60;
    session->changes++;
    session->clock_is_set = session->clock_is_set || session->options.host.keyboard ||
                            session->options.host.terminal || calendar_is_trusted("", now);
    bool trusted =
        session->clock_is_set || settings_number(&session->records->settings, SETTING_TRUST_CLOCK);
    arcade_set_day(session->arcade, trusted ? calendar_day(now) : NO_DAY);
}

void session_reload(struct session *session)
{
    struct mistakes *mistakes = arcade_reset_mistakes(session->arcade);
    config_load(session->options.config, &session->records->settings, mistakes);
    tell_the_date(session, time(NULL));
    if (!session->options.host.viewer)
        level_folder_load(&session->level_folder, session->options.config,
                          arcade_custom_levels(session->arcade), mistakes);
}

static void session_free(struct session *session)
{
    level_folder_free(&session->level_folder);
    free(session->arcade);
    free(session);
}

int session_open(struct session **out, const struct session_options *options)
{
    struct session *session = calloc(1, sizeof *session);
    struct arcade *arcade = calloc(1, arcade_size());
    if (!session || !arcade) {
        log_error("cannot start: out of memory");
        free(session);
        free(arcade);
        return -ENOMEM;
    }
    session->options = *options;
    session->arcade = arcade;
    session->records = arcade_records(arcade);
    session->state = path_of_own_state(options->state);
    arcade_init(session->arcade, options->host, fresh_seed());
    session->records->settings.layers[ORIGIN_FLAG] = options->flags;
    session_reload(session);
    int result = options->host.viewer
                     ? 0
                     : store_open(&session->store, session->state.text, session->records);
    if (result == -EBUSY)
        log_error("another snake-kiosk is already running on %s. Stop it, or name another "
                  "folder with --state.",
                  session->state.text);
    else if (result < 0)
        log_error("cannot open %s: %s", session->state.text, strerror(-result));
    if (result < 0) {
        session_free(session);
    } else {
        tell_the_date(session, time(NULL));
        *out = session;
    }
    return result;
}

int session_close(struct session *session)
{
    arcade_finish(session->arcade);
    session_settle(session);
    int result = session->store ? store_close(session->store) : 0;
    if (result < 0)
        log_error("the last changes were not saved in %s: %s", session->state.text,
                  strerror(-result));
    session_free(session);
    return result;
}

static void settle_replays(struct session *session, uint32_t keep)
{
    uint32_t *wanted = &session->pending.fetch_replay, sequence;
    struct span body;
    if (keep)
        store_keep_replay(session->store, keep, arcade_recording(session->arcade));
    if (store_fetched_replay(session->store, &sequence, &body))
        arcade_give_replay(session->arcade, sequence, body);
    if (*wanted && store_fetch_replay(session->store, *wanted))
        *wanted = 0;
}

static void settle_events(struct session *session)
{
    int *wanted = &session->pending.fetch_event, number;
    struct span body;
    if (store_fetched_event(session->store, &number, &body)) {
        struct scores *scores = arcade_ended_event(session->arcade, number);
        if (scores)
            event_read_body(scores, lines_of(body));
    }
    if (*wanted && store_fetch_event(session->store, *wanted))
        *wanted = 0;
}

static bool apply(struct session *session, struct span change, struct buffer *said)
{
    struct records *records = session->records;
    int last_event = records->last_event;
    bool known = change_apply(change, session->store, records, said);
    if (records->last_event != last_event && !records->scores.event)
        arcade_show_podium(session->arcade);
    return known;
}

static void set_event(struct session *session, bool running, const struct contest *contest)
{
    char line[EVENT_CHANGE_BYTES], answer[PATH_MAX + 200];
    struct buffer change = BUFFER_OF(line), said = BUFFER_OF(answer);
    if (contest->on)
        change_write_contest(contest, &change);
    else
        change_write_event(running, &change);
    if (!apply(session, buffer_span(&change), &said))
        log_error("the event goes on, since its results cannot be kept: out of memory");
    else if (!session->options.host.terminal)
        log_info("%s", said.at);
}

void session_settle(struct session *session)
{
    struct requests fresh = arcade_take_requests(session->arcade), *pending = &session->pending;
    pending->saves |= fresh.saves;
    pending->cues |= fresh.cues;
    pending->quit |= fresh.quit;
    if (fresh.fetch_replay)
        pending->fetch_replay = fresh.fetch_replay;
    if (fresh.fetch_event)
        pending->fetch_event = fresh.fetch_event;
    if (fresh.pairing.kind != PAD_UNCHANGED)
        pending->pairing = fresh.pairing;
    if (fresh.usb.job != USB_NO_JOB)
        pending->usb = fresh.usb;
    if (fresh.power != POWER_STAY)
        pending->power = fresh.power;
    if (!session->store)
        return;
    settle_replays(session, fresh.keep_replay);
    settle_events(session);
    if (fresh.event != EVENT_UNCHANGED)
        set_event(session, fresh.event == EVENT_BEGIN, &fresh.contest);
    if (fresh.event != EVENT_UNCHANGED || pending->saves & 1U << RECORD_SCORES)
        session->changes++;
    if (pending->saves & 1U << RECORD_SETTINGS)
        tell_the_date(session, time(NULL));
    for (enum record record = 0; record < RECORD_COUNT; record++)
        if (pending->saves & 1U << record)
            store_save(session->store, record, session->records);
    pending->saves = 0;
    struct store_state state = store_state(session->store);
    arcade_set_save_state(session->arcade, state.outdated  ? SAVE_OUTDATED
                                           : state.failing ? SAVE_FAILING
                                           : state.saving  ? SAVE_PENDING
                                                           : SAVE_DONE);
}

bool session_change(struct session *session, struct span change, struct buffer *said)
{
    bool known = session->store && apply(session, change, said);
    tell_the_date(session, time(NULL));
    session_settle(session);
    return known;
}

void session_advance(struct session *session, uint64_t ticks_due)
{
    time_t now = time(NULL);
    if (now / 60 != session->minute)
        tell_the_date(session, now);
    if (ticks_due >= LONG_STALL)
        arcade_stall(session->arcade);
    for (uint64_t i = 0; i < ticks_due && i < CATCH_UP; i++) {
        arcade_tick(session->arcade);
        if (session->store)
            store_tick(session->store);
        session_settle(session);
    }
}
