/* Attract mode shows Arcade, a boss and Versus: real matches, which computer players play. They
 * make no sound, and enter no record. */
#include "../offer.h"
#include "../view/hud.h"
#include "../view/page.h"
#include "../view/preload.h"
#include "scene.h"

enum {
    INTRODUCTION = 100, /* ticks, in which the art is got ready too */
    SHOWN_FOR = SECONDS(24),
    SHOW_RESULT = SECONDS(2),
    WORTH_A_ROUND = SECONDS(6),
};

struct showcase {
    const char *title; /* in English */
    int ended_for;     /* ticks since the round ended */
};
SCENE_STATE_FITS(struct showcase);

static void begin(struct arcade *arcade, struct choice choice)
{
    struct table table = scores_table(&arcade->records.scores, choice_table_id(&choice));
    match_begin(&arcade->match, choice, NULL, random_next(&arcade->random));
    arcade->match.progress.best = table_best(&table);
    arcade->playback.state = PLAYBACK_EMPTY;
    arcade->effects = (struct effects){0};
}

static void show(struct arcade *arcade, const char *title, struct choice choice)
{
    struct showcase *state = scene_state(arcade);
    struct offer offer = offer_of(arcade);
    state->title = title;
    choice.speed = SPEED_NORMAL;
    if (offer_find(&offer, choice.mode) >= 0)
        begin(arcade, choice);
    else
        flow_send(arcade, FLOW_DONE);
}

static void enter_arcade(struct arcade *arcade)
{
    show(arcade, MODES[MODE_ARCADE].label, (struct choice){.mode = MODE_ARCADE});
}

static void enter_boss(struct arcade *arcade)
{
    int stage = (1 + random_below(&arcade->random, WORLD_COUNT)) * STAGES_PER_WORLD - 1;
    show(arcade, N_("Boss"), (struct choice){.mode = MODE_STAGES, .level = stage});
}

static void enter_versus(struct arcade *arcade)
{
    show(arcade, MODES[MODE_VERSUS].label,
         (struct choice){.mode = MODE_VERSUS, .rivals = MAX_PLAYERS, .strength = BOT_RIVAL_HARD});
}

static void after_round(struct arcade *arcade)
{
    struct showcase *state = scene_state(arcade);
    struct match *match = &arcade->match;
    if (++state->ended_for < SHOW_RESULT)
        return;
    state->ended_for = 0;
    if (arcade->current.age > SHOWN_FOR - WORTH_A_ROUND)
        flow_send(arcade, FLOW_DONE);
    else if (match_progression(match) == PROGRESSION_ARENAS && !match->progress.finished)
        match_next_round(match);
    else
        begin(arcade, match->choice);
}

static void tick(struct arcade *arcade)
{
    if (arcade->current.age >= SHOWN_FOR) {
        flow_send(arcade, FLOW_DONE);
    } else if (arcade->match.game.outcome != OUTCOME_PLAYING) {
        arcade->effects = (struct effects){0};
        after_round(arcade);
    } else if (arcade->effects.freeze > 0) {
        arcade->effects.freeze--;
    } else if (arcade->current.age >= INTRODUCTION) {
        match_tick(&arcade->match);
        effects_tick(&arcade->effects, &arcade->match.game);
    }
}

static void draw(const struct arcade *arcade, struct screen *screen)
{
    const struct showcase *state = scene_state_const(arcade);
    bool playing = arcade->match.game.outcome == OUTCOME_PLAYING;
    struct field field = draw_match(arcade, screen, playing ? NOT_ENDED : state->ended_for);
    if (arcade->current.age < INTRODUCTION) {
        struct page page = dialog_open(screen, field.squares, (struct rect){0}, 3, SECONDS(1));
        page_headline(&page, HUE_YELLOW, tr(screen, state->title));
        page_text(&page, 1, HUE_WHITE, tr(screen, "The computer plays"));
        preload_match(arcade, &field, arcade->current.age);
    }
    draw_interlude(&field);
    draw_footer(screen, prompt_hue(arcade), invitation(arcade, screen));
}

#define SHOWCASE .uses_top_row = true, .attract = true, .tick = tick, .draw = draw

const struct scene SCENE_SHOW_ARCADE = {.name = "demo_arcade", .enter = enter_arcade, SHOWCASE};
const struct scene SCENE_SHOW_BOSS = {.name = "demo_boss", .enter = enter_boss, SHOWCASE};
const struct scene SCENE_SHOW_VERSUS = {.name = "demo_versus", .enter = enter_versus, SHOWCASE};
