#include "hud.h"

#include "briefing.h"
#include "field.h"
#include "gauges.h"
#include "result.h"
#include "widgets.h"

/* A line of the checklist: "3/5" on a box, and what is left to do in the top row. */
static void add_goal(struct gauges *gauges, const char *label, enum tile icon, enum hue hue,
                     int done, int goal)
{
    if (goal == 0)
        return;
    struct gauge *gauge = gauges_add(gauges, label, icon, hue);
    struct buffer value = BUFFER_OF(gauge->value), brief = BUFFER_OF(gauge->brief);
    gauge->done = done >= goal;
    buffer_print(&value, "%d/%d", min_int(done, goal), goal);
    buffer_print(&brief, "%d", max_int(goal - done, 0));
}

static void add_mission(struct gauges *gauges, const struct game *game)
{
    struct tally tally = game_tally(game);
    add_goal(gauges, "LENGTH", TILE_RULER, HUE_GREEN, tally.length, game->rules.goal_length);
    add_goal(gauges, "APPLES", TILE_APPLE, HUE_RED, tally.growth, game->rules.goal_growth);
    add_goal(gauges, "POISON", TILE_POISON, HUE_PURPLE, tally.poison, game->rules.goal_poison);
    add_goal(gauges, "GATES", TILE_GATE, HUE_CYAN, tally.gates, game->rules.goal_gates);
}

static void add_clocks(struct gauges *gauges, const struct game *game)
{
    const struct rules *rules = &game->rules;
    if (rules->time_limit || rules->par)
        gauges_add_number(
            gauges, rules->time_limit ? "TIME" : "BONUS", TILE_CLOCK, HUE_ORANGE,
            game_seconds_until(game, rules->time_limit ? rules->time_limit : rules->par));
    if (rules->combo) {
        struct buffer value = BUFFER_OF(gauges_add(gauges, "COMBO", TILE_BLANK, HUE_PINK)->value);
        buffer_print(&value, "X%d", 1 + game->snakes[0].streak);
    }
}

static void add_standings(const struct match *match, struct gauges *first, struct gauges *second)
{
    for (int i = 0; i < match->players; i++)
        gauges_add_number(i % 2 ? second : first, player_name(match, i), TILE_CROWN, player_hue(i),
                          match->progress.wins[i]);
}

static void add_figures(const struct match *match, struct gauges *first, struct gauges *second)
{
    const struct game *game = &match->game;
    int score = match_score(match);
    bool mission = rules_have_mission(&game->rules);
    gauges_add_number(first, "SCORE", TILE_BLANK, HUE_GREEN, score);
    if (match_progression(match) == PROGRESSION_STAGES)
        gauges_add_number(first, "LIVES", TILE_HEART, HUE_PINK, match->progress.lives);
    add_clocks(first, game);
    if (!mission)
        gauges_add_number(first, "LENGTH", TILE_BLANK, HUE_CYAN, game_tally(game).length)->extra =
            true;
    add_mission(second, game);
    gauges_add_number(mission ? first : second, "BEST", TILE_CROWN, HUE_YELLOW,
                      max_int(match->progress.best, score))
        ->extra = mission;
}

void draw_match(const struct arcade *arcade, struct screen *screen)
{
    const struct match *match = &arcade->match;
    struct gauges first = {0}, second = {0};
    char memory[UTF8_MAX_BYTES * SAFE_COLUMNS];
    struct buffer caption = BUFFER_OF(memory);
    caption_of(match, &caption);
    if (match_progression(match) == PROGRESSION_ARENAS)
        add_standings(match, &first, &second);
    else
        add_figures(match, &first, &second);
    draw_field(screen, &match->game, &arcade->effects, match->game.ticks);
    if (arcade->playback.state == PLAYBACK_READY && !match->game.rules.sight)
        draw_ghost(screen, &match->game, &arcade->playback.game);
    draw_gauges(screen, &first, &second, caption.at);
}

void arcade_draw_level(const struct level *level, struct screen *screen)
{
    struct game game;
    struct gauges first = {0}, second = {0};
    game_init(&game, level, MAX_PLAYERS, 1);
    game.rules.sight = 0;
    add_clocks(&first, &game);
    add_mission(&second, &game);
    draw_field(screen, &game, NULL, 0);
    draw_gauges(screen, &first, &second, level->name);
}

void draw_playback(const struct arcade *arcade, struct screen *screen)
{
    const struct playback *playback = &arcade->playback;
    if (playback->state != PLAYBACK_READY) {
        draw_page(screen, "REPLAY", HUE_CYAN);
        screen_centre(screen, 12, HUE_WHITE,
                      playback->state == PLAYBACK_LOADING ? "LOADING" : "THIS GAME HAS NO REPLAY");
        return;
    }
    struct gauges first = {0}, second = {0};
    char memory[80];
    struct buffer caption = BUFFER_OF(memory);
    buffer_print(&caption, "%s - %s", playback->replay.mode, playback->replay.speed);
    gauges_add_number(&first, "SCORE", TILE_BLANK, HUE_GREEN,
                      replay_score(&playback->replay, &playback->game));
    add_clocks(&first, &playback->game);
    struct buffer rate = BUFFER_OF(gauges_add(&second, "REPLAY", TILE_BLANK, HUE_CYAN)->value);
    if (playback->transport.paused || playback->transport.speed < 0)
        buffer_print(&rate, playback->transport.paused ? "II" : "1/2");
    else
        buffer_print(&rate, "X%d", 1 << playback->transport.speed);
    if (playback->score.initials[0]) {
        struct gauge *player = gauges_add(&second, "PLAYER", TILE_BLANK, HUE_YELLOW);
        span_copy(span_of(playback->score.initials), player->value, sizeof player->value);
        player->extra = true;
    }
    draw_field(screen, &playback->game, NULL, playback->game.ticks);
    draw_gauges(screen, &first, &second, caption.at);
    draw_crashes(screen, &playback->game, playback->transport.resting);
}
