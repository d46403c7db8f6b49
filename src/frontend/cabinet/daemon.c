/* Opens the parts in order, runs the loop, and closes them again. */
#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "frame_timer.h"
#include "internal.h"
#include "power.h"
#include "snake/frontend/owner_files.h"
#include "snake/input/gpio.h"
#include "snake/os/log.h"
#include "snake/store/paths.h"

enum { RELEASE_TIMEOUT = SECONDS(3), MOST_FRAMES_AT_FLIPS = SECONDS(1) };
enum { LARGE_PICTURE = 64 << 10 /* bytes */ };

/* Settings change in the menu, over the socket and on SIGHUP; a look each frame sees them all. */
static void follow_settings(struct daemon *daemon)
{
    const struct settings *settings = &daemon->session->records->settings;
    struct input_options options = settings_input(settings);
    monitor_configure(&daemon->monitor, settings);
    if (daemon->input_manager && (options.layout != daemon->input_options.layout ||
                                  options.dead_zone != daemon->input_options.dead_zone))
        input_manager_configure(daemon->input_manager, options);
    daemon->input_options = options;
    if (daemon->input_manager)
        input_manager_set_touch_area(daemon->input_manager, monitor_touch_area(&daemon->monitor));
}

static int on_free_page(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    struct daemon *daemon = context;
    daemon->frames_at_flips++;
    display_show(daemon->monitor.display, &daemon->screen);
    return 0;
}

/* Has a frame that found no free page painted as soon as there is one. Should this fail, the next
 * tick paints. A frame that is painted at one flip takes the next tick's page, so a monitor as fast
 * as the game would stay a frame late for good; now and then one is left out, to catch up. */
static void watch_for_page(struct daemon *daemon)
{
    int fd = display_page_fd(daemon->monitor.display);
    if (fd < 0)
        daemon->frames_at_flips = 0;
    if (fd < 0 || daemon->frames_at_flips >= MOST_FRAMES_AT_FLIPS)
        return;
    int result = daemon->page_watch ? sd_event_source_set_io_fd(daemon->page_watch, fd)
                                    : sd_event_add_io(daemon->loop, &daemon->page_watch, fd,
                                                      EPOLLIN, on_free_page, daemon);
    if (result >= 0)
        sd_event_source_set_enabled(daemon->page_watch, SD_EVENT_ONESHOT);
}

/* Call before anything that may close the display, lend it or change its view. */
static void stop_watching_for_page(struct daemon *daemon)
{
    if (daemon->page_watch)
        sd_event_source_set_enabled(daemon->page_watch, SD_EVENT_OFF);
}

static void show(struct daemon *daemon)
{
    stop_watching_for_page(daemon);
    follow_settings(daemon);
    bool visible = monitor_prepare(&daemon->monitor, &daemon->screen);
    if (!visible || viewport_is_too_small(daemon->screen.viewport))
        arcade_interrupt(daemon->arcade);
    arcade_draw(daemon->arcade, &daemon->screen);
    if (!visible)
        return;
    display_show(daemon->monitor.display, &daemon->screen);
    watch_for_page(daemon);
}

static void set_ticking(struct daemon *daemon, bool ticking)
{
    if (ticking != daemon->ticking)
        frame_timer_run(daemon->frame_timer, ticking);
    daemon->ticking = ticking;
}

void daemon_wake(struct daemon *daemon)
{
    session_settle(daemon->session);
    sound_update(&daemon->sound, daemon->session);
    set_ticking(daemon, true);
}

/* The buttons that asked to quit must be up first, or whatever runs next would take them as its
 * own. One that is stuck is not waited for long. */
static int quit_once_released(struct daemon *daemon)
{
    bool held = arcade_has_action_down(daemon->arcade);
    return held && ++daemon->ticks_quitting < RELEASE_TIMEOUT ? 0 : sd_event_exit(daemon->loop, 0);
}

/* The daemon is on the system bus only while the Bluetooth page is open. */
static void follow_pairing(struct daemon *daemon)
{
    struct pairing_request request = daemon->session->pending.pairing;
    daemon->session->pending.pairing.kind = PAD_UNCHANGED;
    if (daemon->bluez)
        bluez_ask(daemon->bluez, &request);
    if (!arcade_is_pairing(daemon->arcade)) {
        bluez_close(daemon->bluez);
        daemon->bluez = NULL;
    } else if (daemon->bluez || bluez_open(&daemon->bluez, daemon->loop, BLUEZ_DEFAULTS) == 0) {
        arcade_set_pairing(daemon->arcade, bluez_status(daemon->bluez));
    }
}

static int on_tick(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)events;
    struct daemon *daemon = context;
    struct requests *requests = &daemon->session->pending;
    uint64_t ticks_due = frame_timer_take(fd);
    if (requests->quit)
        return quit_once_released(daemon);
    power_ask(requests->power);
    requests->power = POWER_STAY;
    session_advance(daemon->session, ticks_due);
    follow_pairing(daemon);
    daemon_ask_for_usb_job(daemon);
    if (daemon->session->options.host.can_power)
        leaderboard_follow(&daemon->leaderboard, daemon->session);
    sound_update(&daemon->sound, daemon->session);
    daemon->screen.plain = pacer_is_plain(&daemon->pacer, ticks_due);
    show(daemon);
    bool asleep = arcade_is_asleep(daemon->arcade);
    bool standby = settings_number(&daemon->session->records->settings, SETTING_STANDBY);
    monitor_set_standby(&daemon->monitor, asleep && standby);
    set_ticking(daemon, !asleep || !monitor_is_settled(&daemon->monitor));
    return 0;
}

static int on_input(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    struct daemon *daemon = context;
    input_manager_dispatch(daemon->input_manager);
    /* A pad that only jitters must not start the clock of a sleeping cabinet. */
    if (!arcade_is_asleep(daemon->arcade))
        daemon_wake(daemon);
    return 0;
}

static int on_hotplug(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    struct daemon *daemon = context;
    hotplug_clear(daemon->hotplug);
    monitor_notice(&daemon->monitor);
    daemon_wake(daemon);
    return 0;
}

static void set_away(struct daemon *daemon, bool away)
{
    monitor_set_away(&daemon->monitor, away);
    input_manager_set_active(daemon->input_manager, !away);
    daemon->sound.muted = away;
    session_settle(daemon->session);
    sound_update(&daemon->sound, daemon->session);
    if (away)
        console_allow_leave(daemon->console);
    else
        console_accept_return(daemon->console);
}

static void load_controller_database(struct daemon *daemon)
{
    struct path path = path_of_controller_database(daemon->session->options.config);
    input_manager_load_database(daemon->input_manager, path.text);
}

static void check_owner_files(struct daemon *daemon)
{
    owner_files_check(daemon->session->options.config, GPIO_REPORT,
                      arcade_mistakes(daemon->arcade));
}

void daemon_reload(struct daemon *daemon)
{
    log_info("reading the config file and the levels again");
    stop_watching_for_page(daemon);
    session_reload(daemon->session);
    check_owner_files(daemon);
    monitor_reload(&daemon->monitor);
    load_controller_database(daemon);
}

static int on_signal(sd_event_source *source, const struct signalfd_siginfo *signal, void *context)
{
    (void)source;
    struct daemon *daemon = context;
    stop_watching_for_page(daemon);
    if (signal->ssi_signo == SIGHUP) {
        daemon_reload(daemon);
    } else if (signal->ssi_signo == SIGUSR1 || signal->ssi_signo == SIGUSR2) {
        set_away(daemon, signal->ssi_signo == SIGUSR1);
    } else {
        return sd_event_exit(daemon->loop, 0);
    }
    daemon_wake(daemon);
    return 0;
}

static int open_loop(struct daemon *daemon)
{
    static const int SIGNALS[] = {SIGTERM, SIGINT, SIGQUIT, SIGHUP, SIGUSR1, SIGUSR2};
    int result = sd_event_new(&daemon->loop);
    for (int i = 0; i < COUNT_OF(SIGNALS) && result >= 0; i++) {
        sigset_t one;
        sigemptyset(&one);
        sigaddset(&one, SIGNALS[i]);
        sigprocmask(SIG_BLOCK, &one, NULL);
        result = sd_event_add_signal(daemon->loop, NULL, SIGNALS[i], on_signal, daemon);
    }
    if (result >= 0)
        result = daemon->frame_timer = frame_timer_open();
    if (result >= 0)
        result = sd_event_add_io(daemon->loop, NULL, daemon->frame_timer, EPOLLIN, on_tick, daemon);
    if (result >= 0)
        result = sd_event_set_watchdog(daemon->loop, true);
    if (result < 0)
        log_error("cannot set up the event loop: %s", strerror(-result));
    return result;
}

/* Before the first look at the displays, so that none can slip in between. */
static int open_hotplug(struct daemon *daemon)
{
    int result = hotplug_open(&daemon->hotplug);
    if (result >= 0)
        result = sd_event_add_io(daemon->loop, NULL, hotplug_fd(daemon->hotplug), EPOLLIN,
                                 on_hotplug, daemon);
    if (result < 0)
        log_error("cannot watch for displays: %s. Is udev running?", strerror(-result));
    return result;
}

/* The display comes first, so that a machine without one keeps its console. */
static int open_screen(struct daemon *daemon)
{
    char memory[500];
    struct buffer why = BUFFER_OF(memory);
    follow_settings(daemon);
    int result = monitor_connect(&daemon->monitor);
    if (result < 0 && !daemon->options.wait)
        return result;
    result = console_open(&daemon->console, &why);
    if (result < 0) {
        log_error("%s", why.at);
        return result;
    }
    monitor_set_away(&daemon->monitor, false);
    screen_init(&daemon->screen, (struct viewport){.stretch = SQUARE_PIXELS});
    show(daemon);
    return 0;
}

static int open_input(struct daemon *daemon)
{
    struct input_callbacks callbacks = daemon_input_callbacks(daemon);
    sd_event_source *source = NULL;
    int result =
        input_manager_open(&daemon->input_manager, &callbacks, daemon->input_options, true);
    if (result >= 0)
        result = sd_event_add_io(daemon->loop, &source, input_manager_fd(daemon->input_manager),
                                 EPOLLIN, on_input, daemon);
    if (result < 0) {
        log_error("cannot watch for controllers: %s. Is udev running?", strerror(-result));
        return result;
    }
    load_controller_database(daemon);
    /* A press that arrives with a tick is taken before it. */
    sd_event_source_set_priority(source, SD_EVENT_PRIORITY_NORMAL - 1);
    sd_event_source_set_floating(source, true);
    sd_event_source_unref(source);
    return 0;
}

static void warn_of_overlay(const struct session *session)
{
    if (session->store && storage_of(MOUNT_TABLE, session->state.text).overlay)
        log_error("%s is on an overlay, so scores may vanish at the next boot. Mount a "
                  "writable partition there.",
                  session->state.text);
}

static void close_parts(struct daemon *daemon)
{
    control_close(daemon->control);
    daemon->control = NULL;
    bluez_close(daemon->bluez);
    sd_event_source_disable_unref(daemon->page_watch);
    sd_event_unref(daemon->loop);
    input_manager_close(daemon->input_manager);
    hotplug_close(daemon->hotplug);
    monitor_close(&daemon->monitor);
    console_close(daemon->console);
    if (daemon->frame_timer >= 0)
        close(daemon->frame_timer);
    sound_close(&daemon->sound);
}

int daemon_run(struct session *session, const struct daemon_options *options)
{
    struct daemon daemon = {
        .options = *options,
        .session = session,
        .arcade = session->arcade,
        .frame_timer = -1,
        .ticking = true,
        .leaderboard = {.folder = SERVICE_RUNTIME "/leaderboard"},
        .monitor = {.waits = options->wait, .config = session->options.config},
    };
    /* Large pictures get mappings of their own, so that dropping one leaves no hole in the heap. */
    mallopt(M_MMAP_THRESHOLD, LARGE_PICTURE);
    check_owner_files(&daemon);
    int result = open_loop(&daemon);
    if (result >= 0)
        result = control_open(&daemon.control, daemon.loop, daemon_answer, &daemon);
    if (result >= 0)
        result = open_hotplug(&daemon);
    if (result >= 0)
        result = open_screen(&daemon);
    if (result >= 0)
        result = open_input(&daemon);
    if (result >= 0) {
        sound_open_cabinet(&daemon.sound);
        warn_of_overlay(session);
        arcade_count_boot(daemon.arcade);
        daemon_apply_reset_file(&daemon);
        daemon_watch_usb_answers(&daemon);
        sd_notify(false, "READY=1");
        result = sd_event_loop(daemon.loop);
        sd_notify(false, "STOPPING=1");
        arcade_count_stop(daemon.arcade);
    }
    close_parts(&daemon);
    return result;
}
