/* Between two rounds: a stage cleared, a life lost, or a round of the arenas decided. */
#include "../match_control.h"
#include "../view/briefing.h"
#include "../view/field.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/particles.h"
#include "../view/result.h"
#include "scene.h"

enum { PANEL_AFTER = 36, IGNORE_BUTTONS_UNTIL = 75, SHOWN_FOR = 200 };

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

static void draw_stage_result(const struct match *match, struct page *page, int shown_for)
{
    const struct game *game = &match->game;
    struct screen *screen = page->screen;
    if (game->outcome == OUTCOME_WON) {
        int bonus =
            game_seconds_until(game, game->rules.par) * game->rules.par_points * game->snake_count;
        page_headline(page, HUE_GREEN, tr(screen, "Stage clear"));
        draw_headline(screen, rect_inset(page_top(page, 2), 0, page->line / 3), HUE_WHITE,
                      TR_FORMAT(screen, "Time bonus %d", bonus * min_int(shown_for, 30) / 30));
        return;
    }
    page_headline(page, HUE_RED, tr(screen, "Ouch!"));
    page_text(page, 1, HUE_GREY, cause_of(match, screen).text);
    int pitch = screen_across(screen, page->line) * 3 / 2;
    struct rect row = rect_centred(page_top(page, 1), LIVES * pitch, page->line);
    for (int i = 0; i < LIVES; i++)
        screen_sprite(screen, icon_box(screen, rect_cut_left(&row, pitch)),
                      i < match->progress.lives ? SPRITE_HEART : SPRITE_CHECKBOX, 0,
                      i < match->progress.lives ? HUE_PINK : HUE_GREY);
}

static void draw_arena_result(const struct match *match, struct page *page)
{
    const struct screen *screen = page->screen;
    int survivor = game_survivor(&match->game);
    if (survivor < 0)
        page_headline(page, HUE_WHITE, tr(screen, "A draw"));
    else
        page_headline(page, player_hue(survivor),
                      TR_FORMAT(screen, "%s wins", tr(screen, player_name(match, survivor))));
    draw_label(page->screen, page_top(page, 2), ALIGN_CENTRE, HUE_WHITE,
               caption_of(match, screen->language).text);
}

static enum world next_world(const struct match *match)
{
    int stage = match->progress.stage + (match->game.outcome == OUTCOME_WON);
    bool stages = match_progression(match) == PROGRESSION_STAGES;
    return (enum world)((stages ? stage / STAGES_PER_WORLD : match->progress.round + 1) %
                        WORLD_COUNT);
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct match *match = &arcade->match;
    int age = arcade->current.age, shown_for = age - PANEL_AFTER;
    struct field field = draw_match(arcade, screen, age);
    if (match->game.outcome == OUTCOME_WON)
        draw_celebration(screen, age);
    if (shown_for < 0)
        return;
    struct page page = dialog_open(screen, field.squares, focus_of(&field), 6, shown_for);
    if (match_progression(match) == PROGRESSION_STAGES)
        draw_stage_result(match, &page, shown_for);
    else
        draw_arena_result(match, &page);
    if (age >= IGNORE_BUTTONS_UNTIL)
        draw_label(screen, page.room, ALIGN_CENTRE, prompt_hue(arcade),
                   PROMPT(arcade, screen, "Press %s to go on"));
    preload_backdrop(screen, next_world(match), shown_for / 3);
}

const struct scene SCENE_ROUND_OVER = {
    .name = "round",
    .in_match = true,
    .enter = enter,
    .press = press,
    .tick = tick,
    .draw = draw,
};
