/* Three, two, one: before a round, with what to do in it, and before it goes on after a pause. */
#include "../view/briefing.h"
#include "../view/field.h"
#include "../view/hud.h"
#include "../view/result.h"
#include "../view/widgets.h"
#include "scene.h"

enum { BEAT = 36, BEATS = 3, READING_TIME = 40 /* for each line past the first */ };

static int length_of(const struct arcade *arcade)
{
    int lines = arcade->match.game.ticks == 0 ? briefing_of(arcade).count : 1;
    return BEAT * BEATS + READING_TIME * (lines - 1);
}

static void enter(struct arcade *arcade)
{
    if (seats_missing(&arcade->records.seats) != NO_SEAT)
        arcade_interrupt(arcade);
}

/* A turn made just before the start is kept. Earlier ones are a player trying the stick. */
static void press(struct arcade *arcade, const struct input *input)
{
    int player = match_player(&arcade->match, input->seat);
    if (!action_is_direction(input->action) || arcade->current.age < length_of(arcade) - BEAT / 2)
        return;
    enum direction direction = (enum direction)input->action;
    if (direction != direction_opposite(snake_intent(&arcade->match.game.snakes[player])))
        match_press(&arcade->match, player, direction);
}

static void tick(struct arcade *arcade)
{
    int left = length_of(arcade) - arcade->current.age;
    if (left <= 0) {
        arcade_cue(arcade, CUE_GO);
        flow_send(arcade, FLOW_DONE);
    } else if (left < BEAT * BEATS && left % BEAT == BEAT - 1) {
        arcade_cue(arcade, CUE_COUNT_DOWN);
    }
}

static void mark_people(const struct match *match, struct screen *screen)
{
    struct area area = field_area(&match->game);
    for (int i = 0; i < match->players; i++) {
        struct point head = snake_head(&match->game.snakes[i]);
        bool body_above = snake_intent(&match->game.snakes[i]) == DOWN;
        int x = area.x + head.column, y = area.y + head.row + (body_above ? 1 : -1);
        if (match->seats[i] != NO_SEAT && match->players > 1)
            screen_text(screen, x, y, ALIGN_LEFT, player_hue(i), player_name(match, i));
    }
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    static const enum hue LIGHTS[BEATS] = {HUE_GREEN, HUE_YELLOW, HUE_RED};
    const struct game *game = &arcade->match.game;
    int beat = clamp_int((length_of(arcade) - arcade->current.age - 1) / BEAT, 0, BEATS - 1);
    struct briefing briefing = briefing_of(arcade);
    /* The last two beats leave the board in view. */
    int lines = beat == BEATS - 1 ? briefing.count : 0, height = lines ? lines + 5 : 4;
    int top = arcade->match.players > 1
                  ? (SAFE_ROWS - height) / 2
                  : panel_clear_of(game, snake_head(&game->snakes[0]).row, height);
    const char digit[] = {(char)('1' + beat), '\0'};
    draw_match(arcade, screen);
    mark_people(&arcade->match, screen);
    screen_panel(screen,
                 lines ? (struct area){0, top, SAFE_COLUMNS, height}
                       : (struct area){13, top, 4, height},
                 LIGHTS[beat]);
    screen_big_text(screen, SAFE_MIDDLE, top + 1, ALIGN_CENTRE, LIGHTS[beat], digit);
    for (int i = 0; i < lines; i++)
        screen_centre(screen, top + 4 + i, i % 2 ? HUE_CYAN : HUE_WHITE, briefing.lines[i]);
}

const struct scene SCENE_COUNTDOWN = {
    .name = "countdown",
    .in_match = true,
    .running = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};
