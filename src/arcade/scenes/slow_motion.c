/* The moment that decided a match in the arenas, played again slowly from its recording. */
#include "../match_control.h"
#include "../view/field.h"
#include "../view/gauges.h"
#include "../view/page.h"
#include "../view/result.h"
#include "scene.h"

enum { SLOWER = 3, LINGER = 50, IGNORE_BUTTONS_UNTIL = 20, SPOT_SIZE = 5 * 16 };

struct slow_motion {
    int ended_for;
};
SCENE_STATE_FITS(struct slow_motion);

static void enter(struct arcade *arcade)
{
    arcade_seek_finish(arcade, REPLAY_MAX_TICKS);
    if (arcade->playback.state != PLAYBACK_READY)
        flow_send(arcade, FLOW_DONE);
}

static void press(struct arcade *arcade, const struct input *input)
{
    if (action_is_button(input->action) && arcade->current.age >= IGNORE_BUTTONS_UNTIL)
        flow_send(arcade, FLOW_DONE);
}

static void tick(struct arcade *arcade)
{
    struct slow_motion *state = scene_state(arcade);
    struct playback *playback = &arcade->playback;
    if (playback->replay.state != REPLAY_RUNNING) {
        playback->effects = (struct effects){.ring_age = EFFECT_LIFE};
        if (++state->ended_for == LINGER)
            flow_send(arcade, FLOW_DONE);
    } else if (arcade->current.age % SLOWER == 0) {
        replay_tick(&playback->replay, &playback->game, NULL);
        arcade->requests.cues |= effects_tick(&playback->effects, &playback->game);
    }
}

/* Shows where to look, before it happens. */
static void mark_crashes(const struct game *ended, const struct field *field)
{
    for (int i = 0; i < ended->snake_count && !is_terminal(field->screen); i++)
        if (ended->snakes[i].events & EVENT_DIED)
            screen_sprite(field->screen,
                          field_box(field, ended->snakes[i].died_at, 0, 0, SPOT_SIZE), SPRITE_RING,
                          0, HUE_RED);
}

/* Along the edge of the board that is further from the crash. */
static void draw_title(const struct arcade *arcade, const struct field *field)
{
    struct screen *screen = field->screen;
    struct field ended = field_of(screen, &arcade->match.game);
    struct rect board = field->frame;
    bool is_low = focus_of(&ended).y > board.y + board.height / 2;
    draw_bar(screen, (is_low ? rect_cut_top : rect_cut_bottom)(&board, line_height(screen)),
             COLOUR_PANEL, HUE_YELLOW, PROMPT(arcade, screen, "Slow motion - %s skips"));
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct slow_motion *state = scene_state_const(arcade);
    const struct playback *playback = &arcade->playback;
    const struct game *game = &playback->game;
    bool playing = game->outcome == OUTCOME_PLAYING;
    struct gauges first = {0}, second = {0};
    struct field field =
        draw_field(screen, game,
                   (struct field_moment){.age = game->ticks,
                                         .ended_for = playing ? NOT_ENDED : state->ended_for,
                                         .effects = &playback->effects});
    if (playing)
        mark_crashes(&arcade->match.game, &field);
    for (int i = 0; i < game->snake_count; i++)
        gauges_add_number(i >= (game->snake_count + 1) / 2 ? &second : &first,
                          player_name(&arcade->match, i), SPRITE_RULER, player_hue(i),
                          game->snakes[i].length);
    draw_gauges(&field, &first, &second);
    draw_title(arcade, &field);
}

const struct scene SCENE_SLOW_MOTION = {
    .name = "slow_motion",
    .in_match = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};
