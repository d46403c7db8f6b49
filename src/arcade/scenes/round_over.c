/* Between two rounds: a stage cleared, a life lost, or a round of the arenas decided. */
#include "../match_control.h"
#include "../view/field.h"
#include "../view/hud.h"
#include "../view/particles.h"
#include "../view/result.h"
#include "../view/widgets.h"
#include "scene.h"

enum { PANEL_AFTER = 30, IGNORE_BUTTONS_UNTIL = 75, SHOWN_FOR = 200, PANEL_HEIGHT = 9 };

static void enter(struct arcade *arcade)
{
    if (arcade->match.game.outcome == OUTCOME_WON)
        arcade_cue(arcade, CUE_CLEAR);
}

/* With nobody at the stick the lives run out, and a game on a board that wraps pauses itself. */
static void tick(struct arcade *arcade)
{
    if (arcade->current.age >= SHOWN_FOR)
        arcade_next_round(arcade);
}

static void press(struct arcade *arcade, const struct input *input)
{
    if (action_is_button(input->action) && arcade->current.age >= IGNORE_BUTTONS_UNTIL)
        arcade_next_round(arcade);
}

static void draw_stage_result(const struct arcade *arcade, struct screen *screen, struct area panel)
{
    const struct match *match = &arcade->match;
    const struct game *game = &match->game;
    bool won = game->outcome == OUTCOME_WON;
    screen_panel(screen, panel, won ? HUE_GREEN : HUE_RED);
    screen_big_text(screen, SAFE_MIDDLE, panel.y + 1, ALIGN_CENTRE, won ? HUE_GREEN : HUE_RED,
                    won ? "STAGE CLEAR" : "OUCH!");
    if (won) {
        int bonus =
            game_seconds_until(game, game->rules.par) * game->rules.par_points * game->snake_count;
        screen_print(screen, SAFE_MIDDLE, panel.y + 4, ALIGN_CENTRE, HUE_WHITE, "TIME BONUS %d",
                     bonus * min_int(arcade->current.age - PANEL_AFTER, 30) / 30);
        draw_fireworks(screen, arcade->current.age);
        return;
    }
    draw_cause(match, screen, panel.y + 4);
    for (int i = 0; i < LIVES; i++)
        screen_put(screen, SAFE_MIDDLE - LIVES + 2 * i, panel.y + 5,
                   cell_of(i < match->progress.lives ? TILE_HEART : TILE_BOX,
                           i < match->progress.lives ? HUE_PINK : HUE_GREY));
}

static void draw_arena_result(const struct match *match, struct screen *screen, struct area panel)
{
    int survivor = game_survivor(&match->game);
    enum hue hue = survivor < 0 ? HUE_WHITE : player_hue(survivor);
    char memory[20];
    struct buffer result = BUFFER_OF(memory);
    if (survivor >= 0)
        buffer_add(&result, span_of(player_name(match, survivor)));
    buffer_add(&result, span_of(survivor < 0 ? "A DRAW" : " WINS"));
    screen_panel(screen, panel, hue);
    screen_big_text(screen, SAFE_MIDDLE, panel.y + 1, ALIGN_CENTRE, hue, result.at);
    screen_print(screen, SAFE_MIDDLE, panel.y + 4, ALIGN_CENTRE, HUE_WHITE, "ROUND %d OF %d",
                 match->progress.round + 1, BEST_OF);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct game *game = &arcade->match.game;
    struct area panel = {2, panel_clear_of(game, crash_row(game), PANEL_HEIGHT), 26, PANEL_HEIGHT};
    draw_match(arcade, screen);
    draw_crashes(screen, game, arcade->current.age);
    if (arcade->current.age < PANEL_AFTER)
        return;
    if (match_progression(&arcade->match) == PROGRESSION_STAGES)
        draw_stage_result(arcade, screen, panel);
    else
        draw_arena_result(&arcade->match, screen, panel);
    if (arcade->current.age >= IGNORE_BUTTONS_UNTIL)
        draw_prompt(arcade, screen, panel.y + 7, "TO GO ON");
}

const struct scene SCENE_ROUND_OVER = {
    .name = "round",
    .in_match = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};
