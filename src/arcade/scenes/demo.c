/* Perfect fills Classic's board, faster and faster. It presses as a player does. */
#include "../view/field.h"
#include "../view/gauges.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/particles.h"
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
    gauges_add_number(&first, N_("Length"), SPRITE_RULER, HUE_GREEN, game->snakes[0].length);
    gauges_add_number(&second, N_("Steps"), NO_ICON, HUE_CYAN, game->steps);
    struct field field = draw_field(
        screen, game, (struct field_moment){.age = arcade->current.age, .ended_for = NOT_ENDED});
    draw_gauges(&field, &first, &second);
    draw_field_caption(&field, tr(screen, "The computer plays"));
    if (game->outcome == OUTCOME_WON) {
        int age = arcade->playback.transport.resting;
        draw_celebration(screen, age);
        struct page page = dialog_open(screen, field.squares, (struct rect){0}, 3, age);
        page_headline(&page, HUE_YELLOW, tr(screen, "Perfect!"));
        page_text(&page, 1, HUE_WHITE, TR_FORMAT(screen, "In %d steps", game->steps));
    }
    draw_footer(screen, prompt_hue(arcade), invitation(arcade, screen));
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
