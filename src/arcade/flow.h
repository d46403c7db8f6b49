/* The flow between scenes, as a state machine. */
#ifndef SNAKE_ARCADE_FLOW_H
#define SNAKE_ARCADE_FLOW_H

#include "internal.h"

enum flow_event {
    FLOW_RESET, /* a start, a wake-up, or a match that is cut short */
    FLOW_DONE,
    FLOW_BACK,
    FLOW_TIMEOUT,
    FLOW_SLEEP,
    FLOW_CHOOSE, /* a mode, or a ranked player, with more to choose */
    FLOW_PLAY,   /* a round is ready to begin, or to go on */
    FLOW_PAUSE,
    FLOW_PROPOSE,   /* a second player, to one who plays alone */
    FLOW_TAKE_OVER, /* by the next player, from one who has left */
    FLOW_SCORES,
    FLOW_WATCH,
    FLOW_PODIUM, /* of a contest */
    FLOW_RESULTS,
    FLOW_REMAP,
    /* The service menu and its pages. */
    FLOW_SERVICE,
    FLOW_ASK,
    FLOW_TRY, /* a risky change, which is undone unless it is kept */
    FLOW_NEW_CODE,
    FLOW_EDIT_TEXT,
};

const struct scene *flow_next_scene(const struct arcade *arcade, enum flow_event event);
/* Leaves the current scene, whose private state is gone when this returns. */
void flow_send(struct arcade *arcade, enum flow_event event);
/* The same, to the scene that a row of the service menu names. */
void flow_enter(struct arcade *arcade, const struct scene *scene);

extern const struct scene SCENE_TITLE, SCENE_HOW_TO_PLAY, SCENE_ATTRACT_SCORES,
    SCENE_ATTRACT_REPLAY, SCENE_SHOW_ARCADE, SCENE_SHOW_BOSS, SCENE_SHOW_VERSUS, SCENE_DEMO,
    SCENE_ATTRACT_QR_CODE, SCENE_SLEEP;
extern const struct scene SCENE_MENU, SCENE_JOIN, SCENE_REMIX, SCENE_LEVEL_SELECT,
    SCENE_WORLD_SELECT;
extern const struct scene SCENE_COUNTDOWN, SCENE_PLAY, SCENE_PAUSE, SCENE_ROUND_OVER,
    SCENE_GAME_OVER, SCENE_ENDING, SCENE_CELEBRATION, SCENE_CONTINUE;
extern const struct scene SCENE_PROPOSAL, SCENE_SLOW_MOTION, SCENE_PODIUM;
extern const struct scene SCENE_INITIALS, SCENE_SCORES, SCENE_WATCH;
extern const struct scene SCENE_REMAP_CODE, SCENE_WIZARD, SCENE_MISTAKES;
extern const struct scene SCENE_SERVICE_CODE, SCENE_SERVICE_MENU, SCENE_QUESTION, SCENE_SETTINGS,
    SCENE_NEW_CODE, SCENE_EDIT_TEXT, SCENE_KEEP_SETTING, SCENE_INPUT_TEST, SCENE_SEATS,
    SCENE_TEST_PATTERN, SCENE_KEEP_MARGINS, SCENE_SOUND_TEST, SCENE_AUDITS, SCENE_REMOVE_SCORE;
extern const struct scene SCENE_SET_UP, SCENE_HEALTH, SCENE_BLUETOOTH, SCENE_USB;
extern const struct scene SCENE_COIN_SWITCH, SCENE_SECOND_COIN_SWITCH, SCENE_TAKINGS;
extern const struct scene SCENE_CONTEST, SCENE_NAME, SCENE_CONTEST_RESULT, SCENE_ATTRACT_RANKING,
    SCENE_PRIZE_GIVING, SCENE_EDIT_CONTEST_NAME, SCENE_RESULTS, SCENE_RANKED_PLAYER,
    SCENE_SERVICE_WATCH;

/* Until the winner is called there is no music. */
bool prize_giving_is_in_suspense(const struct arcade *arcade);

#endif
