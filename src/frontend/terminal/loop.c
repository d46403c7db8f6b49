#include "snake/frontend/terminal_loop.h"

#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "snake/frontend/sound.h"
#include "snake/os/clock.h"
#include "snake/os/log.h"
#include "terminal.h"

enum { MILLISECOND = 1000000, TICK = 1000 * MILLISECOND / TICKS_PER_SECOND }; /* in nanoseconds */

static volatile sig_atomic_t stopping;

static void on_signal(int number)
{
    (void)number;
    stopping = true;
}

static void take_keys(struct terminal *terminal, struct session *session)
{
    struct arcade *arcade = session->arcade;
    for (struct terminal_key key; terminal_read(terminal, &key);) {
        if (key.letter && arcade_type(arcade, key.letter))
            continue;
        session->pending.quit |= key.quit;
        if (key.action == ACTION_NONE)
            continue;
        /* WASD steers player 1 too, unless a second player can use it. */
        arcade_tap(arcade, arcade_seats_several(arcade) ? key.key_set : 0, key.action);
    }
}

static void show(struct terminal *terminal, struct arcade *arcade)
{
    struct screen screen;
    struct viewport viewport;
    if (!terminal_viewport(&viewport))
        arcade_interrupt(arcade);
    screen_init(&screen, viewport);
    arcade_draw(arcade, &screen);
    terminal_show(terminal, &screen);
}

/* It keeps time with poll, since the terminal build may use nothing that only Linux has. */
static void loop(struct session *session, struct terminal *terminal, struct sound *sound)
{
    static const struct controller KEYBOARD = {
        .name = "terminal", .model = "terminal", .keys = true, .has_coin = true};
    struct pollfd keys = {.fd = STDIN_FILENO, .events = POLLIN};
    int64_t last_tick = clock_nanoseconds();
    arcade_plug(session->arcade, 0, &KEYBOARD);
    while (!stopping && !session->pending.quit && !(keys.revents & (POLLHUP | POLLERR))) {
        int64_t left = last_tick + TICK - clock_nanoseconds();
        poll(&keys, 1, left > 0 ? (int)(left / MILLISECOND) + 1 : 0);
        take_keys(terminal, session);
        int64_t due = (clock_nanoseconds() - last_tick) / TICK;
        last_tick += due * TICK;
        session_advance(session, (uint64_t)due);
        sound_update(sound, session);
        show(terminal, session->arcade);
    }
}

int terminal_loop_run(struct session *session)
{
    static const int STOP_SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(STOP_SIGNALS); i++)
        sigaction(STOP_SIGNALS[i], &(struct sigaction){.sa_handler = on_signal}, NULL);

    char memory[400];
    struct buffer why = BUFFER_OF(memory);
    struct terminal *terminal;
    int result = terminal_open(&terminal, &why);
    if (result < 0) {
        log_error("%s", why.at);
    } else {
        struct sound sound = {0};
        sound_open_terminal(&sound);
        loop(session, terminal, &sound);
        terminal_close(terminal);
        sound_close(&sound);
    }
    return result;
}
