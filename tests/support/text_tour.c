#include "text_tour.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/flow.h"
#include "arcade/match_control.h"
#include "arcade/service/menu.h"
#include "coin_tour.h"
#include "contest_tour.h"
#include "pairing_tour.h"
#include "refusal_tour.h"
#include "rig.h"
#include "snake/game/remix.h"
#include "touch_tour.h"
#include "usb_tour.h"

enum { LARGE_SCORE = 888880 };

static struct arcade arcade;
static enum language language;
static void (*look_at)(struct arcade *arcade);

static void look(void)
{
    look_at(&arcade);
    touch_tour_look(&arcade, language, look_at);
}

static void visit(const char *name)
{
    const struct stop *stop = TOUR;
    while (stop->name && strcmp(stop->name, name) != 0)
        stop++;
    if (!stop->name)
        abort();
    tour_visit(&arcade, stop);
    rig_set(&arcade, SETTING_LANGUAGE, SETTINGS[SETTING_LANGUAGE].range.words[language]);
}

/* Looks after each press of a script for rig_type(). */
static void type(const char *script, int times)
{
    while (times-- > 0) {
        for (const char *press = script; *press; press++) {
            rig_type(&arcade, (char[]){*press, '\0'});
            look();
        }
    }
}

/* A question is translated when it is asked, so the tour's own is asked again. */
static void stops(void)
{
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        visit(stop->name);
        if (rig_in(&arcade, "question"))
            rig_type(&arcade, "bcc");
        look();
    }
}

static void rows(void)
{
    static const struct {
        const char *stop, *script;
        int times;
    } WALKS[] = {
        {"remix-menu", "DR", TWIST_COUNT + 2},
        {"remix-menu", "RDR", TWIST_COUNT / 2 + 1},
        {"join", "UUDDDRLLLc", 1},
        {"leave", "UDc", 1},
        {"proposal", "Uc", 1},
        {"pause", "Dc..", 1},
        {"initials", "cc", 1},
        {"scores", "UUDDD", 1},
        {"replay", "cRRRRR", 1},
        {"wizard", "c", 3},
        {"insert-coin", "occ", 1},
        {"settings", "D", SETTING_COUNT + 1},
        {"set-up-sound", "DcDcccDcDc", 1},
        {"health", "......R.cc", 1},
        {"service-leaderboard", "D", 3},
        {"seats", "DDDUc", 1},
        {"seats", "Dc", 1},
        {"seats", "c", 1},
        {"test-card", "c", 1},
        {"sound-test", "DRDD", 1},
        {"books", "RR", 1},
        {"remove-score", "UU", 1},
        {"service", "cDDcUUDDc", 1},
    };
    for (int i = 0; i < COUNT_OF(WALKS); i++) {
        visit(WALKS[i].stop);
        type(WALKS[i].script, WALKS[i].times);
    }
    visit("house-levels");
    arcade.host.launcher = true;
    rig_type(&arcade, "b");
    type("DR", MODE_COUNT + 2);
    type("L", SPEED_COUNT);
}

/* Looks at a row of the menu's first page, or of the page which that opens, and chooses it. */
static void choose_row(int first, int second)
{
    visit("service");
    arcade.host.can_power = true;
    arcade.service.path[0].row = first;
    if (second >= 0) {
        rig_type(&arcade, "c");
        arcade.service.path[1].row = second;
    }
    look();
    type("c", 1);
}

static void service_rows(void)
{
    for (int first = 0; first <= PAGE_SERVICE.count; first++) {
        const struct menu_page *page =
            first < PAGE_SERVICE.count ? PAGE_SERVICE.rows[first].page : NULL;
        for (int second = -1; second < (page ? page->count : 0); second++)
            choose_row(first, second);
    }
    visit("health");
    arcade.service.usb.health = (struct health){0};
    look();
    visit("input-test");
    rig_plug_pad(&arcade, 1, "usb-2");
    look();
    visit("service-page");
    arcade.service.trusted = false;
    look();
    visit("service");
    rig_set(&arcade, SETTING_CODE, "UUDD");
    for (int id = 0; id < SETTING_COUNT; id++) {
        const char *const *words = SETTINGS[id].range.words;
        arcade.service.setting = (enum setting_id)id;
        flow_enter(&arcade, &SCENE_SETTINGS);
        for (int i = 0; id != SETTING_LANGUAGE && words && words[i]; i++) {
            rig_set(&arcade, (enum setting_id)id, words[i]);
            look();
        }
    }
}

static void banners(void)
{
    visit("service");
    tour_refusals(&arcade, look);
    visit("title");
    type("o", 1);
    for (enum save_state state = SAVE_DONE; state <= SAVE_OUTDATED; state++) {
        visit("scores");
        arcade_set_save_state(&arcade, state);
        look();
    }
}

static void holds(void)
{
    visit("title");
    arcade.host.can_quit = true;
    look();
    for (enum action action = ACTION_CONFIRM; action <= ACTION_BACK; action++) {
        rig_send(&arcade, 0, action, true);
        type(".", 1);
    }
    visit("wizard");
    rig_send(&arcade, 0, ACTION_START, true);
    look();
}

static void start(struct choice choice)
{
    arcade.choice = choice;
    arcade_start_match(&arcade, 0);
    arcade.match.progress.banked[0] = LARGE_SCORE;
    look();
}

static void briefings(void)
{
    visit("menu");
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        start((struct choice){MODE_STAGES, SPEED_NORMAL, .level = stage});
    for (int twist = 0; twist < TWIST_COUNT; twist++)
        start((struct choice){MODE_REMIX, SPEED_NORMAL, .twists = 1U << twist});
    start((struct choice){MODE_REMIX, SPEED_NORMAL, .twists = (1U << TWIST_COUNT) - 1});
    for (enum mode_id mode = 0; mode < MODE_COUNT; mode++)
        if (mode != MODE_CUSTOM)
            start((struct choice){mode, SPEED_GENTLE, .rivals = 3, .strength = BOT_RIVAL_EASY});
    start((struct choice){MODE_STAGES, SPEED_NORMAL, .level = 0});
    for (int poisons = 1; poisons <= 2; poisons++) { /* which only house levels ask for */
        arcade.match.game.rules.goal_poison = poisons;
        look();
    }
}

/* The round ends so, for the last snake. With `last`, the match ends with it. */
static void end(enum mode_id mode, enum outcome outcome, enum fate fate, bool last)
{
    struct match *match = &arcade.match;
    arcade.choice = (struct choice){mode, SPEED_NORMAL, .level = 1, .strength = BOT_RIVAL_EASY};
    arcade_start_match(&arcade, 0);
    flow_send(&arcade, FLOW_DONE);
    match->game.outcome = outcome;
    match->game.snakes[match->players - 1].fate = fate;
    match->progress.finished = last;
    match->progress.banked[0] = fate == FATE_WALL ? LARGE_SCORE : 0;
    flow_send(&arcade, FLOW_DONE);
    rig_type(&arcade, "..");
    look();
}

static void endings(void)
{
    visit("menu");
    for (enum fate fate = FATE_WALL; fate <= FATE_MINE; fate++) {
        end(MODE_CLASSIC, OUTCOME_LOST, fate, true);
        end(MODE_COOP, OUTCOME_LOST, fate, true);
    }
    arcade_leave_match(&arcade);
    look();
    end(MODE_CLASSIC, OUTCOME_WON, FATE_ALIVE, true);
    arcade.match.game.rules.goal_length = 9;
    look();
    end(MODE_TIME_ATTACK, OUTCOME_TIME_UP, FATE_ALIVE, true);
    end(MODE_STAGES, OUTCOME_TIME_UP, FATE_ALIVE, false);
}

static void rounds(enum mode_id mode, unsigned side)
{
    struct match *match = &arcade.match;
    visit("menu");
    start((struct choice){mode, SPEED_NORMAL, .strength = BOT_RIVAL_EASY});
    for (int round = 1; round < ARENA_COUNT; round++) {
        match_next_round(match);
        look();
    }
    end(mode, OUTCOME_LOST, FATE_WALL, false);
    match->progress.round_winners = side;
    for (int wins = 1; wins < ROUNDS_TO_WIN; wins++) {
        for (int i = 0; i < match->players; i++)
            match->game.snakes[i].fate = side & 1U << i || wins == 1 ? FATE_ALIVE : FATE_WALL;
        match->progress.series.wins[0] = wins;
        look();
    }
}

static void podiums(void)
{
    struct match_progress *progress = &arcade.match.progress;
    visit("podium");
    for (enum feat feat = 0; feat < FEAT_COUNT; feat++) {
        progress->feats = (struct feats){0};
        progress->feats.counts[0][feat] = 88;
        progress->entry = feat % 2;
        progress->tiny = false;
        look();
    }
    progress->series = (struct series){0};
    rig_set(&arcade, SETTING_COINS, "1");
    look();
    visit("proposal");
    progress->banked[0] = LARGE_SCORE;
    type("Dc", 1);
    visit("proposal");
    arcade.match.game.snakes[0].score = 0;
    type("Uc", 1);
    visit("versus");
    type("sDc..", 1);
}

static void arcade_moments(void)
{
    struct game *game = &arcade.match.game;
    visit("arcade");
    for (enum square_kind power = SQUARE_SHIELD; power <= SQUARE_SNOWFLAKE; power++) {
        game->snakes[0].shield = true;
        game->snakes[0].power = power == SQUARE_SHIELD ? SQUARE_FLOOR : power;
        arcade.gauges = (struct shown_gauges){0}; /* or the figure would wait for a tick */
        look();
    }
    game->interlude = INTERLUDE;
    for (game->world = 0; game->world < WORLD_COUNT; game->world++)
        look();
}

static void company_moments(void)
{
    static const enum mode_id SHARED[] = {MODE_VERSUS, MODE_TEAMS, MODE_COOP, MODE_ARCADE_DUO};
    struct game *game = &arcade.match.game;
    for (int i = 0; i < COUNT_OF(SHARED); i++) {
        visit("title");
        rig_begin(&arcade, (struct choice){SHARED[i], SPEED_NORMAL, .rivals = 3});
        rig_await(&arcade, "play", SECONDS(10));
        look();
        game->snakes[0].fate = FATE_WALL;
        game->snakes[0].spirit = (struct spirit){.at = point_at(8, 8), .age = 10};
        look();
        arcade.host.keyboard = true;
        look();
        game->ticks = SECONDS(game->rules.time_limit);
        look();
    }
    for (enum effect_kind kind = EFFECT_SNIP; kind < EFFECT_KINDS; kind++) {
        visit("strict");
        arcade.effects = (struct effects){.list = {{kind, point_at(3, 12), DOWN}}};
        look();
    }
}

static void the_rest(void)
{
    visit("strict");
    for (enum effect_kind kind = EFFECT_POISON; kind <= EFFECT_RECORD; kind++) {
        arcade.effects = (struct effects){0};
        effects_add(&arcade.effects, kind, &arcade.match.game, 0);
        look();
    }
    visit("initials");
    arcade.records.scores.event = true;
    arcade.match.progress.best = 0;
    look();
    visit("how-to-play");
    rig_set(&arcade, SETTING_OFFER_ARCADE, "off");
    rig_set(&arcade, SETTING_OFFER_DAILY, "off");
    look();
    visit("join");
    arcade.choice.mode = MODE_COOP;
    arcade.choice.people = 1;
    look();
    visit("continue");
    arcade.choice.people = 3;
    rig_plug_pad(&arcade, 1, "usb-2");
    rig_tap(&arcade, 1, ACTION_CONFIRM);
    look();
    visit("title");
    strcpy(arcade.records.scores.entries[0].initials, NO_INITIALS);
    look();
    visit("scores");
    arcade.browser.table = (struct table_id){MODE_DAILY, SPEED_NORMAL, RIG_DAY};
    look();
    arcade.browser.event = true;
    look();
    visit("replay");
    strcpy(arcade.playback.score.initials, "WWW");
    for (int state = PLAYBACK_READY; state >= PLAYBACK_EMPTY; state--) {
        arcade.playback.state = (enum playback_state)state;
        look();
    }
    visit("demo");
    arcade.playback.game.outcome = OUTCOME_WON;
    look();
}

void text_tour(enum language chosen, void (*callback)(struct arcade *arcade))
{
    language = chosen;
    look_at = callback;
    touch_tour_begin();
    stops();
    rows();
    service_rows();
    visit("bluetooth");
    tour_bluetooth_texts(&arcade, look_at);
    visit("usb");
    tour_usb_texts(&arcade, look_at);
    visit("title");
    tour_coin_texts(&arcade, look_at);
    tour_contest_texts(&arcade, visit, look);
    banners();
    holds();
    briefings();
    endings();
    rounds(MODE_VERSUS, 0x1);
    rounds(MODE_TEAMS, 0x3);
    rounds(MODE_TEAMS, 0xc);
    podiums();
    arcade_moments();
    company_moments();
    the_rest();
}
