#include "snake/frontend/window_loop.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>

#include "keyboard.h"
#include "pads.h"
#include "snake/frontend/picture.h"
#include "snake/frontend/sound.h"
#include "snake/os/clock.h"
#include "snake/os/log.h"
#include "window.h"

enum { TICK = 1000000000 / TICKS_PER_SECOND }; /* in nanoseconds */

struct window_loop {
    struct session *session;
    struct window window;
    struct keyboard keyboard;
    struct pads pads;
    struct sound sound;
    struct pacer pacer;
    bool refitted; /* the last frame drew all its art anew, which says nothing of the machine */
    struct screen screen;
};

static volatile sig_atomic_t stopping;

static void on_signal(int number)
{
    (void)number;
    stopping = true;
}

int window_loop_open(struct window_loop **out, struct session *session,
                     struct window_options options)
{
    struct window_loop *loop = calloc(1, sizeof *loop);
    if (!loop) {
        log_error("cannot start: out of memory");
        return -ENOMEM;
    }
    loop->session = session;
    int result = window_open(&loop->window, options);
    if (result < 0) {
        window_loop_close(loop);
        return result;
    }
    keyboard_open(&loop->keyboard, session);
    pads_open(&loop->pads, session);
    sound_open_window(&loop->sound);
    *out = loop;
    return 0;
}

void window_loop_close(struct window_loop *loop)
{
    sound_close(&loop->sound);
    pads_close(&loop->pads);
    window_close(&loop->window);
    free(loop);
    SDL_Quit();
}

static void take_events(struct window_loop *loop)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT)
            loop->session->pending.quit = true;
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            arcade_interrupt(loop->session->arcade);
        if (window_take(&loop->window, &event))
            continue;
        keyboard_take(&loop->keyboard, &event);
        pads_take(&loop->pads, &event);
    }
    session_settle(loop->session);
}

static int show(struct window_loop *loop, uint64_t ticks_due)
{
    struct session *session = loop->session;
    struct view view = view_of(&session->records->settings, session->options.config);
    view.guess_aspect = false; /* a window of a television's size still has square pixels */
    bool plain = pacer_is_plain(&loop->pacer, loop->refitted ? 1 : ticks_due);
    int result = window_fit(&loop->window, &view, &loop->refitted);
    if (result < 0)
        return result;
    screen_init(&loop->screen, painter_viewport(loop->window.painter));
    loop->screen.plain = plain;
    if (viewport_is_too_small(loop->screen.viewport))
        arcade_interrupt(session->arcade);
    arcade_draw(session->arcade, &loop->screen);
    window_show(&loop->window, &loop->screen);
    return 0;
}

int window_loop_step(struct window_loop *loop, uint64_t ticks_due)
{
    take_events(loop);
    session_advance(loop->session, ticks_due);
    sound_update(&loop->sound, loop->session);
    return show(loop, ticks_due);
}

int window_loop_run(struct session *session, struct window_options options)
{
    static const int STOP_SIGNALS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(STOP_SIGNALS); i++)
        sigaction(STOP_SIGNALS[i], &(struct sigaction){.sa_handler = on_signal}, NULL);

    struct window_loop *loop;
    int result = window_loop_open(&loop, session, options);
    if (result < 0)
        return result;
    int64_t last_tick = clock_nanoseconds();
    while (result == 0 && !stopping && !session->pending.quit) {
        int64_t passed = clock_nanoseconds() - last_tick, due = passed / TICK;
        last_tick += due * TICK;
        if (due > 0)
            result = window_loop_step(loop, (uint64_t)due);
        else
            nanosleep(&(struct timespec){.tv_nsec = (long)(TICK - passed)}, NULL);
    }
    window_loop_close(loop);
    return result;
}
