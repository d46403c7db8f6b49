/* Perfect fills Classic's board, faster and faster. It presses as a player does. */
#include "../view/field.h"
#include "../view/gauges.h"
#include "../view/hud.h"
#include "../view/widgets.h"
#include "scene.h"

enum {
    FASTEST = 48,      /* ticks of the game to one of ours */
    RAMP = SECONDS(8), /* the rate grows with the square of the age in these */
    TICK_COST = 2500,  /* of the game itself, in the bots' units */
    SHOW_RESULT = SECONDS(4),
};

static void enter(struct arcade *arcade)
{
    struct playback *playback = &arcade->playback;
    struct rules rules = mode_rules(MODE_CLASSIC, SPEED_FAST);
    struct level level;
    level_parse(&level, span_of(MODES[MODE_CLASSIC].level), &rules, NULL);
    game_init(&playback->game, &level, 1, random_next(&arcade->random));
    playback->state = PLAYBACK_EMPTY;
    playback->transport.resting = 0;
    if (!bot_driver_init(&playback->bot_driver, BOT_PERFECT, &playback->game, 0,
                         random_next(&arcade->random)))
        flow_send(arcade, FLOW_DONE);
}

static int rate_at(int age)
{
    return min_int(1 + age * age / (RAMP * RAMP), FASTEST);
}

static void tick(struct arcade *arcade)
{
    struct playback *playback = &arcade->playback;
    struct game *game = &playback->game;
    int budget = BOT_TICK_BUDGET;
    for (int ticks = rate_at(arcade->current.age);
         ticks > 0 && budget > 0 && game->outcome == OUTCOME_PLAYING; ticks--) {
        enum direction direction;
        if (bot_driver_think(&playback->bot_driver, game, &budget, &direction))
            game_press(game, 0, direction);
        if (playback->bot_driver.decided_step != game->steps)
            break; /* the game waits while it thinks */
        game_tick(game);
        budget -= TICK_COST;
    }
    if (game->outcome != OUTCOME_PLAYING && ++playback->transport.resting == SHOW_RESULT)
        flow_send(arcade, FLOW_DONE);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct game *game = &arcade->playback.game;
    struct gauges first = {0}, second = {0};
    gauges_add_number(&first, "LENGTH", TILE_BLANK, HUE_GREEN, game->snakes[0].length);
    gauges_add_number(&second, "STEPS", TILE_BLANK, HUE_CYAN, game->steps);
    draw_field(screen, game, NULL, arcade->current.age);
    draw_gauges(screen, &first, &second, "THE COMPUTER PLAYS");
    if (game->outcome == OUTCOME_WON) {
        screen_panel(screen, (struct area){5, 9, 20, 5}, HUE_YELLOW);
        screen_big_text(screen, SAFE_MIDDLE, 10, ALIGN_CENTRE, HUE_YELLOW, "PERFECT!");
        screen_print(screen, SAFE_MIDDLE, 12, ALIGN_CENTRE, HUE_WHITE, "IN %d STEPS", game->steps);
    }
    draw_invitation(arcade, screen, hint_row(screen));
}

const struct scene SCENE_DEMO = {
    .name = "demo",
    .uses_top_row = true,
    .idle_timeout = SECONDS(240),
    .attract = true,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
