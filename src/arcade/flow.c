#include "flow.h"

#include "match_control.h"
#include "service/service.h"

#define ANY_SCENE NULL
#define ALWAYS NULL

static bool has_web_page(const struct arcade *arcade)
{
    return arcade->web_address.state == WEB_SERVED;
}

static bool is_multiplayer(const struct arcade *arcade)
{
    return MODES[arcade->choice.mode].most_players > 1;
}

static bool has_worlds(const struct arcade *arcade)
{
    return MODES[arcade->choice.mode].progression == PROGRESSION_STAGES &&
           stars_worlds_reached(&arcade->records.stars) > 1;
}

static bool is_for_kids(const struct arcade *arcade)
{
    return arcade->match.choice.mode == MODE_KIDS;
}

static bool can_continue(const struct arcade *arcade)
{
    return match_can_continue(&arcade->match);
}

static bool is_remix(const struct arcade *arcade)
{
    return MODES[arcade->choice.mode].progression == PROGRESSION_REMIX;
}

static bool has_another_round(const struct arcade *arcade)
{
    return !arcade->match.progress.finished;
}

static bool is_in_arenas(const struct arcade *arcade)
{
    return match_progression(&arcade->match) == PROGRESSION_ARENAS;
}

static bool has_champion(const struct arcade *arcade)
{
    return series_champions(&arcade->match.progress.series) != 0;
}

static bool is_all_clear(const struct arcade *arcade)
{
    return match_progression(&arcade->match) == PROGRESSION_STAGES &&
           arcade->match.game.outcome == OUTCOME_WON && !arcade->match.progress.capped;
}

static bool wants_initials(const struct arcade *arcade)
{
    return match_wants_initials(&arcade->match);
}

static bool has_contest(const struct arcade *arcade)
{
    return arcade->records.scores.contest.on;
}

static bool wants_name(const struct arcade *arcade)
{
    return arcade->match.contest.on && arcade->match.progress.entry && arcade_match_counts(arcade);
}

static bool is_in_service(const struct arcade *arcade)
{
    return arcade->current.scene->service;
}

static bool is_in_settings(const struct arcade *arcade)
{
    return is_in_service(arcade) && arcade->service.in_settings;
}

static bool is_in_set_up(const struct arcade *arcade)
{
    return arcade->service.set_up.running;
}

/* The first row that fits is taken. Without one, as for most timeouts, the title follows. */
/* clang-format off */
static const struct transition {
    const struct scene *from;
    enum flow_event event;
    const struct scene *to;
    bool (*condition)(const struct arcade *arcade);
} TRANSITIONS[] = {
    /* A contest takes the place of the menu, the initials and the top tens. */
    {&SCENE_TITLE,          FLOW_TIMEOUT,      &SCENE_ATTRACT_RANKING, has_contest},
    {&SCENE_ATTRACT_RANKING, FLOW_DONE,        &SCENE_ATTRACT_QR_CODE, has_web_page},
    {&SCENE_ATTRACT_RANKING, FLOW_DONE,        &SCENE_HOW_TO_PLAY, ALWAYS},
    {&SCENE_SHOW_ARCADE,    FLOW_DONE,         &SCENE_TITLE, has_contest},
    {&SCENE_TITLE,          FLOW_DONE,         &SCENE_CONTEST, has_contest},
    {&SCENE_SCORES,         FLOW_BACK,         &SCENE_CONTEST, has_contest},
    {ANY_SCENE,             FLOW_TAKE_OVER,    &SCENE_CONTEST, has_contest},
    {&SCENE_GAME_OVER,      FLOW_DONE,         &SCENE_NAME, wants_name},
    {&SCENE_ENDING,         FLOW_DONE,         &SCENE_NAME, wants_name},
    {&SCENE_NAME,           FLOW_DONE,         &SCENE_CONTEST_RESULT, has_contest},
    {ANY_SCENE,             FLOW_PODIUM,       &SCENE_PRIZE_GIVING, ALWAYS},
    {ANY_SCENE,             FLOW_RESULTS,      &SCENE_RESULTS, ALWAYS},
    {&SCENE_RESULTS,        FLOW_CHOOSE,       &SCENE_RANKED_PLAYER, ALWAYS},
    {ANY_SCENE,             FLOW_WATCH,        &SCENE_SERVICE_WATCH, is_in_service},
    {&SCENE_SERVICE_WATCH,  FLOW_BACK,         &SCENE_RESULTS, ALWAYS},

    /* Attract mode. */
    {&SCENE_TITLE,          FLOW_TIMEOUT,      &SCENE_ATTRACT_QR_CODE, has_web_page},
    {&SCENE_TITLE,          FLOW_TIMEOUT,      &SCENE_HOW_TO_PLAY, ALWAYS},
    {&SCENE_ATTRACT_QR_CODE, FLOW_TIMEOUT,     &SCENE_HOW_TO_PLAY, ALWAYS},
    {&SCENE_HOW_TO_PLAY,    FLOW_TIMEOUT,      &SCENE_SHOW_ARCADE, ALWAYS},
    {&SCENE_SHOW_ARCADE,    FLOW_DONE,         &SCENE_ATTRACT_SCORES, ALWAYS},
    {&SCENE_ATTRACT_SCORES, FLOW_DONE,         &SCENE_ATTRACT_REPLAY, ALWAYS},
    {&SCENE_ATTRACT_SCORES, FLOW_BACK,         &SCENE_SHOW_BOSS, ALWAYS},
    {&SCENE_ATTRACT_REPLAY, FLOW_DONE,         &SCENE_SHOW_BOSS, ALWAYS},
    {&SCENE_ATTRACT_REPLAY, FLOW_TIMEOUT,      &SCENE_SHOW_BOSS, ALWAYS},
    {&SCENE_SHOW_BOSS,      FLOW_DONE,         &SCENE_SHOW_VERSUS, ALWAYS},
    {&SCENE_SHOW_VERSUS,    FLOW_DONE,         &SCENE_DEMO, ALWAYS},
    {&SCENE_DEMO,           FLOW_DONE,         &SCENE_TITLE, ALWAYS},
    {ANY_SCENE,             FLOW_SLEEP,        &SCENE_SLEEP, ALWAYS},

    /* Choosing a game. */
    {&SCENE_TITLE,          FLOW_DONE,         &SCENE_MENU, ALWAYS},
    {&SCENE_MENU,           FLOW_BACK,         &SCENE_TITLE, ALWAYS},
    {&SCENE_MENU,           FLOW_SCORES,       &SCENE_SCORES, ALWAYS},
    {&SCENE_MENU,           FLOW_CHOOSE,       &SCENE_WORLD_SELECT, has_worlds},
    {&SCENE_MENU,           FLOW_CHOOSE,       &SCENE_JOIN, is_multiplayer},
    {&SCENE_MENU,           FLOW_CHOOSE,       &SCENE_REMIX, is_remix},
    {&SCENE_MENU,           FLOW_CHOOSE,       &SCENE_LEVEL_SELECT, ALWAYS},
    {&SCENE_WORLD_SELECT,   FLOW_CHOOSE,       &SCENE_JOIN, ALWAYS},
    {&SCENE_WORLD_SELECT,   FLOW_BACK,         &SCENE_MENU, ALWAYS},
    {&SCENE_JOIN,           FLOW_BACK,         &SCENE_MENU, ALWAYS},
    {&SCENE_REMIX,          FLOW_BACK,         &SCENE_MENU, ALWAYS},
    {&SCENE_LEVEL_SELECT,   FLOW_BACK,         &SCENE_MENU, ALWAYS},

    /* Playing it. */
    {ANY_SCENE,             FLOW_PLAY,         &SCENE_COUNTDOWN, ALWAYS},
    {&SCENE_COUNTDOWN,      FLOW_DONE,         &SCENE_PLAY, ALWAYS},
    {&SCENE_COUNTDOWN,      FLOW_PAUSE,        &SCENE_PAUSE, ALWAYS},
    {&SCENE_PLAY,           FLOW_PAUSE,        &SCENE_PAUSE, ALWAYS},
    {&SCENE_PLAY,           FLOW_TIMEOUT,      &SCENE_PAUSE, ALWAYS},
    {&SCENE_PLAY,           FLOW_DONE,         &SCENE_ROUND_OVER, has_another_round},
    {&SCENE_PLAY,           FLOW_DONE,         &SCENE_ROUND_OVER, is_in_arenas},
    {&SCENE_PLAY,           FLOW_DONE,         &SCENE_ENDING, is_all_clear},
    {&SCENE_PLAY,           FLOW_DONE,         &SCENE_CELEBRATION, is_for_kids},
    {&SCENE_PLAY,           FLOW_DONE,         &SCENE_GAME_OVER, ALWAYS},
    {&SCENE_PAUSE,          FLOW_DONE,         &SCENE_CELEBRATION, is_for_kids},
    {&SCENE_PAUSE,          FLOW_DONE,         &SCENE_GAME_OVER, ALWAYS},
    {&SCENE_CELEBRATION,    FLOW_BACK,         &SCENE_MENU, ALWAYS},
    {&SCENE_ROUND_OVER,     FLOW_DONE,         &SCENE_SLOW_MOTION, has_champion},
    {&SCENE_ROUND_OVER,     FLOW_DONE,         &SCENE_PODIUM, ALWAYS},
    {&SCENE_SLOW_MOTION,    FLOW_DONE,         &SCENE_PODIUM, ALWAYS},
    {ANY_SCENE,             FLOW_PROPOSE,      &SCENE_PROPOSAL, ALWAYS},
    {ANY_SCENE,             FLOW_TAKE_OVER,    &SCENE_MENU, ALWAYS},

    /* Its score. */
    {&SCENE_GAME_OVER,      FLOW_DONE,         &SCENE_INITIALS, wants_initials},
    {&SCENE_GAME_OVER,      FLOW_DONE,         &SCENE_CONTINUE, can_continue},
    {&SCENE_GAME_OVER,      FLOW_DONE,         &SCENE_SCORES, ALWAYS},
    {&SCENE_PODIUM,         FLOW_DONE,         &SCENE_INITIALS, wants_initials},
    {&SCENE_PODIUM,         FLOW_DONE,         &SCENE_SCORES, ALWAYS},
    {&SCENE_ENDING,         FLOW_DONE,         &SCENE_INITIALS, wants_initials},
    {&SCENE_ENDING,         FLOW_DONE,         &SCENE_SCORES, ALWAYS},
    {&SCENE_INITIALS,       FLOW_DONE,         &SCENE_CONTINUE, can_continue},
    {&SCENE_INITIALS,       FLOW_DONE,         &SCENE_SCORES, ALWAYS},
    {&SCENE_CONTINUE,       FLOW_DONE,         &SCENE_SCORES, ALWAYS},
    {&SCENE_SCORES,         FLOW_BACK,         &SCENE_MENU, ALWAYS},
    {ANY_SCENE,             FLOW_WATCH,        &SCENE_WATCH, ALWAYS},
    {&SCENE_WATCH,          FLOW_BACK,         &SCENE_SCORES, ALWAYS},

    /* Remapping a controller. */
    {&SCENE_TITLE,          FLOW_REMAP,        &SCENE_REMAP_CODE, service_has_code},
    {&SCENE_TITLE,          FLOW_REMAP,        &SCENE_WIZARD, ALWAYS},
    {&SCENE_REMAP_CODE,     FLOW_DONE,         &SCENE_WIZARD, ALWAYS},
    {&SCENE_REMAP_CODE,     FLOW_BACK,         &SCENE_TITLE, ALWAYS},
    {&SCENE_SEATS,          FLOW_REMAP,        &SCENE_WIZARD, ALWAYS},
    {&SCENE_WIZARD,         FLOW_DONE,         &SCENE_TITLE, ALWAYS},

    /* The service menu. */
    {ANY_SCENE,             FLOW_SERVICE,      &SCENE_SERVICE_CODE, service_has_code},
    {ANY_SCENE,             FLOW_SERVICE,      &SCENE_SERVICE_MENU, ALWAYS},
    {&SCENE_SERVICE_CODE,   FLOW_DONE,         &SCENE_SERVICE_MENU, ALWAYS},
    {&SCENE_SERVICE_CODE,   FLOW_BACK,         &SCENE_TITLE, ALWAYS},
    {&SCENE_SERVICE_MENU,   FLOW_BACK,         &SCENE_TITLE, ALWAYS},
    {ANY_SCENE,             FLOW_NEW_CODE,     &SCENE_NEW_CODE, ALWAYS},
    {ANY_SCENE,             FLOW_EDIT_TEXT,    &SCENE_EDIT_TEXT, ALWAYS},
    {&SCENE_TEST_PATTERN,   FLOW_TRY,          &SCENE_KEEP_MARGINS, ALWAYS},
    {ANY_SCENE,             FLOW_TRY,          &SCENE_KEEP_SETTING, ALWAYS},
    {ANY_SCENE,             FLOW_ASK,          &SCENE_QUESTION, ALWAYS},
    {&SCENE_QUESTION,       FLOW_TIMEOUT,      &SCENE_SERVICE_MENU, ALWAYS},
    {&SCENE_INPUT_TEST,     FLOW_TIMEOUT,      &SCENE_SERVICE_MENU, ALWAYS},
    {ANY_SCENE,             FLOW_DONE,         &SCENE_SET_UP, is_in_set_up},
    {ANY_SCENE,             FLOW_BACK,         &SCENE_SET_UP, is_in_set_up},
    {ANY_SCENE,             FLOW_DONE,         &SCENE_SETTINGS, is_in_settings},
    {ANY_SCENE,             FLOW_DONE,         &SCENE_SERVICE_MENU, is_in_service},
    {ANY_SCENE,             FLOW_BACK,         &SCENE_SERVICE_MENU, is_in_service},
};
/* clang-format on */

const struct scene *flow_next_scene(const struct arcade *arcade, enum flow_event event)
{
    for (const struct transition *row = TRANSITIONS; row < TRANSITIONS + COUNT_OF(TRANSITIONS);
         row++)
        if (row->event == event && (!row->from || row->from == arcade->current.scene) &&
            (!row->condition || row->condition(arcade)))
            return row->to;
    return &SCENE_TITLE;
}

void flow_enter(struct arcade *arcade, const struct scene *scene)
{
    arcade->current = (struct current_scene){.scene = scene};
    arcade->effects = (struct effects){0};
    arcade->gauges.sides[0].count = 0;
    if (!scene->in_match)
        seats_end_game(&arcade->records.seats);
    if (!scene->service)
        service_close(arcade);
    if (scene->enter)
        scene->enter(arcade);
}

void flow_send(struct arcade *arcade, enum flow_event event)
{
    arcade->played_since_mistakes |= event == FLOW_PLAY;
    flow_enter(arcade, flow_next_scene(arcade, event));
}
