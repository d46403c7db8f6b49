/* A replay that somebody chose, with pause and speed. */
#include "../view/hud.h"
#include "../view/widgets.h"
#include "scene.h"

enum { SLOWEST = -1, FASTEST = 5 };

static void leave(struct arcade *arcade)
{
    if (arcade->host.viewer)
        arcade->requests.quit = true;
    else
        flow_send(arcade, FLOW_BACK);
}

static void press(struct arcade *arcade, const struct input *input)
{
    struct playback *playback = &arcade->playback;
    playback->transport.speed =
        clamp_int(playback->transport.speed + input_dx(input), SLOWEST, FASTEST);
    if (input->action == ACTION_BACK || input->action == ACTION_DOWN ||
        playback->state == PLAYBACK_EMPTY)
        leave(arcade);
    else if (action_is_button(input->action))
        playback->transport.paused = !playback->transport.paused;
}

static void tick(struct arcade *arcade)
{
    struct playback *playback = &arcade->playback;
    if (playback->state == PLAYBACK_EMPTY && arcade->current.idle > SECONDS(3))
        leave(arcade);
    if (playback->state != PLAYBACK_READY)
        return;
    if (!playback->transport.paused || arcade->host.viewer)
        arcade->current.idle = 0;
    if (!playback_tick(playback, arcade->current.age))
        leave(arcade);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    draw_playback(arcade, screen);
    draw_footer(screen, HUE_GREY,
                PROMPT(arcade, screen,
                       arcade->playback.transport.paused ? "%s:play <>:speed down:end"
                                                         : "%s:pause <>:speed down:end"));
}

const struct scene SCENE_WATCH = {
    .name = "replay",
    .uses_top_row = true,
    .idle_timeout = SECONDS(60),
    .press = press,
    .tick = tick,
    .draw = draw,
};

/* The same for the owner, who stays in the service menu. */
const struct scene SCENE_SERVICE_WATCH = {
    .name = "replay",
    .uses_top_row = true,
    .service = true,
    .idle_timeout = SECONDS(60),
    .press = press,
    .tick = tick,
    .draw = draw,
};
