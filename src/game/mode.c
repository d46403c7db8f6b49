#include "snake/game/mode.h"

#include "levels/texts.h"
#include "snake/base/language.h"

#define OPEN_ROW "#..........................#\n"
#define OPEN_ROWS_3 OPEN_ROW OPEN_ROW OPEN_ROW
#define OPEN_ROWS_9 OPEN_ROWS_3 OPEN_ROWS_3 OPEN_ROWS_3
#define WALL_ROW "@##########################@\n"

/* clang-format off */

/* The first apple lies straight ahead, so a newcomer has scored before touching the stick. */
static const char FIELD[] = "[map]\n" WALL_ROW OPEN_ROWS_9 OPEN_ROW
    "#....>...........+.........#\n"
    OPEN_ROWS_9 WALL_ROW;

static const char YARD[] = "[map]\n" WALL_ROW OPEN_ROWS_3 OPEN_ROW OPEN_ROW
    "#.....@###........###@.....#\n"
    "#.....#..............#.....#\n"
    "#.....#..............#.....#\n"
    OPEN_ROWS_3 OPEN_ROW
    "#.....#..............#.....#\n"
    "#.....#..............#.....#\n"
    "#.....@###........###@.....#\n"
    OPEN_ROW
    "#............^.............#\n"
    OPEN_ROWS_3 WALL_ROW;

#define WRAP_ROW "..........................\n"
#define WRAP_ROWS_3 WRAP_ROW WRAP_ROW WRAP_ROW
#define WRAP_ROWS_9 WRAP_ROWS_3 WRAP_ROWS_3 WRAP_ROWS_3

static const char MEADOW[] = "[map]\n" WRAP_ROWS_9 WRAP_ROW
    ".....>....................\n"
    WRAP_ROWS_9;

static const char MEADOW_FOR_TWO[] = "[map]\n" WRAP_ROWS_3 WRAP_ROWS_3
    ".....>....................\n"
    WRAP_ROWS_3 WRAP_ROWS_3
    "....................<.....\n"
    WRAP_ROWS_3 WRAP_ROWS_3;

#define SMALL_ROW "#..................#\n"
#define SMALL_ROWS_6 SMALL_ROW SMALL_ROW SMALL_ROW SMALL_ROW SMALL_ROW SMALL_ROW

/* Small, so that everything on it is large. */
static const char PLAYPEN[] = "[map]\n@##################@\n" SMALL_ROWS_6 SMALL_ROW
    "#....>.............#\n"
    SMALL_ROWS_6 "@##################@\n";

#define CLASSIC_RULES .length = 3, .spawn = true, .apples = 1, .points = 5, .grace = 3
#define TRAIL_RULES .length = 5, .points = 10, .grace = 4, .crash = CRASH_BUMP, .trails = 3, \
    .combo = 16, .chain = 15, .dash = true
#define ARCADE_RULES TRAIL_RULES, .edges = EDGES_WRAP, .max_length = 28, .time_limit = 60, \
    .crash_seconds = 3, .waves = 70, .mazes = true, .pace_gain = 40, .pace_span = 15, \
    .enemies = 1, .respawn = 24, .power_ups = POWER_UPS_ALL, .power_up_every = 110
#define STAGE_RULES CLASSIC_RULES, .min_length = 2, .dash = true, .par = 99, \
    .scoring = SCORING_MISSION
#define VERSUS_RULES .length = 3, .spawn = true, .points = 5, .grace = 3, \
    .apples = 5, .ending = ENDING_LAST_STANDING, \
    .win_points = 250, .dash = true, .head_on = HEAD_ON_LONGER, .dead_fruit = true, \
    .spirits = true, .time_limit = 30, .time_up = TIME_UP_LONGEST, .close_after = 260, \
    .power_ups = POWER_UPS_ALL, .power_up_every = 70

const struct mode MODES[MODE_COUNT] = {
    [MODE_CLASSIC] = {
        "classic", N_("Classic"), N_("Eat apples and grow. Can you fill the board?"),
        {CLASSIC_RULES},
        FIELD, PROGRESSION_FIXED, 1,
    },
    [MODE_STAGES] = {
        "stages", N_("Stages"), N_("40 missions in five worlds, and three lives."),
        {STAGE_RULES, .win_points = 100, .par_points = 2},
        NULL, PROGRESSION_STAGES, 1,
    },
    [MODE_TIME_ATTACK] = {
        "time-attack", N_("Time attack"), N_("Two minutes. Eat quickly to multiply your score."),
        {.length = 3, .spawn = true, .apples = 2, .points = 5, .grace = 3, .time_limit = 120,
         .combo = 18, .bonus_every = 5, .world = WORLD_DESERT},
        FIELD, PROGRESSION_FIXED, 1,
    },
    [MODE_REMIX] = {
        "remix", N_("Remix"), N_("Mix any twists you like, or be surprised."),
        {CLASSIC_RULES},
        NULL, PROGRESSION_REMIX, 1,
    },
    [MODE_VERSUS] = {
        "versus", N_("Versus"), N_("Two to four snakes. The longer wins a head-on."),
        {VERSUS_RULES},
        NULL, PROGRESSION_ARENAS, 4,
    },
    [MODE_COOP] = {
        "co-op", N_("Co-op"), N_("The stages for two. Revive each other, and ring the bells."),
        {STAGE_RULES, .win_points = 50, .par_points = 1, .teams = TEAMS_TOGETHER, .spirits = true,
         .clear_dead = true, .bells = 120},
        NULL, PROGRESSION_STAGES, 2,
    },
    [MODE_CUSTOM] = {
        "custom", N_("House levels"), N_("Levels made by this cabinet's owner."),
        {CLASSIC_RULES},
        NULL, PROGRESSION_CUSTOM, 1,
    },
    [MODE_STRICT] = {
        "strict", N_("Strict"), N_("Poison, gates, no mercy. Even turning back kills."),
        {.length = 3, .min_length = 2, .reverse = REVERSE_FATAL, .spawn = true, .apples = 2,
         .poisons = 1, .item_life = 60, .gate_life = 120, .points = 5, .world = WORLD_VOLCANO},
        YARD, PROGRESSION_FIXED, 1,
    },
    [MODE_ARCADE] = {
        "arcade", N_("Arcade"), N_("Chain the fruit, dash through bugs, beat the clock."),
        {ARCADE_RULES},
        MEADOW, PROGRESSION_FIXED, 1,
    },
    [MODE_DAILY] = {
        "daily", N_("Daily run"), N_("Today's Arcade run, the same on every cabinet."),
        {ARCADE_RULES},
        MEADOW, PROGRESSION_FIXED, 1,
    },
    [MODE_KIDS] = {
        "kids", N_("Kids"), N_("Nothing can hurt you. Fill the fruit basket!"),
        {TRAIL_RULES, .walls = WALLS_STALL, .max_length = 16, .waves = 16, .goal_berries = 270,
         .power_ups = POWER_UPS_MAGNET, .power_up_every = 150, .pace = 260, .pace_span = 1},
        PLAYPEN, PROGRESSION_FIXED, 1,
    },
    [MODE_TEAMS] = {
        "teams", N_("Teams"), N_("Versus, two against two."),
        {VERSUS_RULES, .teams = TEAMS_PAIRS},
        NULL, PROGRESSION_ARENAS, 4,
    },
    [MODE_ARCADE_DUO] = {
        "arcade-duo", N_("Arcade duo"), N_("Arcade for two, with one clock and one score."),
        {ARCADE_RULES, .teams = TEAMS_TOGETHER, .bells = 240},
        MEADOW_FOR_TWO, PROGRESSION_FIXED, 2,
    },
};

/* Gentle, for small children, never quickens. The others level off at 126, 101 and 76 ms a step. */
const struct speed SPEEDS[SPEED_COUNT] = {
    [SPEED_GENTLE] = {"gentle", N_("Gentle"), 320, 0, 1},
    [SPEED_SLOW] = {"slow", N_("Slow"), 180, 30, 2},
    [SPEED_NORMAL] = {"normal", N_("Normal"), 135, 25, 3},
    [SPEED_FAST] = {"fast", N_("Fast"), 90, 15, 4},
};
/* clang-format on */

enum { PACE_SPAN = 60 };

int mode_named(struct span name)
{
    for (int i = 0; i < MODE_COUNT; i++)
        if (span_is(name, MODES[i].name))
            return i;
    return -1;
}

int speed_named(struct span name)
{
    for (int i = 0; i < SPEED_COUNT; i++)
        if (span_is(name, SPEEDS[i].name))
            return i;
    return -1;
}

struct rules mode_rules(enum mode_id mode, enum speed_id speed)
{
    struct rules rules = MODES[mode].rules;
    int normal = SPEEDS[SPEED_NORMAL].pace;
    rules.pace = SPEEDS[speed].pace * (rules.pace ? rules.pace : normal) / normal;
    if (!rules.pace_span) {
        rules.pace_gain = SPEEDS[speed].pace_gain;
        rules.pace_span = PACE_SPAN;
    }
    rules.points *= SPEEDS[speed].worth;
    rules_complete(&rules);
    return rules;
}

struct span stage_text(int stage)
{
    return span_of(STAGES_TEXTS[wrap_int(stage, STAGES_FILES)]);
}

struct span arena_text(int arena)
{
    return span_of(ARENAS_TEXTS[wrap_int(arena, ARENAS_FILES)]);
}

void mode_level(struct level *level, enum mode_id mode, enum speed_id speed, int number)
{
    struct rules rules = mode_rules(mode, speed);
    struct span text = span_of(MODES[mode].level ? MODES[mode].level : FIELD);
    if (MODES[mode].progression == PROGRESSION_STAGES) {
        text = stage_text(number);
        rules.world = number / STAGES_PER_WORLD;
    } else if (MODES[mode].progression == PROGRESSION_ARENAS) {
        text = arena_text(number);
    }
    level_parse(level, text, &rules, NULL);
    /* A stage's times are written for normal speed. */
    level->rules.star_time = level->rules.star_time * rules.pace / SPEEDS[SPEED_NORMAL].pace;
    if (MODES[mode].progression == PROGRESSION_STAGES)
        level->rules.time_limit = level->rules.time_limit * rules.pace / SPEEDS[SPEED_NORMAL].pace;
}
