#include "snake/game/check.h"

#include "mission.h"
#include "reach.h"
#include "snake/base/ini.h"
#include "snake/game/mode.h"

enum { PLENTY = 1000000 }; /* of something that appears by itself: more than any goal */

struct checker {
    const struct level *level;
    struct span text;
    struct report *report;
    struct reach reach;
    struct game game;
};

struct position {
    int line, column;
};

/* Where the value of a rule stands. */
static struct position position_of(struct span text, const char *name)
{
    struct position position = {1, 1};
    struct lines lines = lines_of(text);
    for (struct ini_line line; ini_next(&lines, &line);)
        if (line.kind == INI_KEY && span_is(line.name, name))
            position = (struct position){lines.number, (int)(line.rest.at - lines.start) + 1};
    return position;
}

static void check_size(const struct level *level, struct report *report)
{
    const struct board *board = &level->board;
    if (board->columns > FIELD_COLUMNS)
        report_add(report, level->row_line[0], level->row_indent[0] + FIELD_COLUMNS + 1,
                   "the map is too wide: it has %d columns, and the screen shows %d",
                   board->columns, FIELD_COLUMNS);
    if (board->rows > FIELD_ROWS)
        report_add(report, level->row_line[FIELD_ROWS], level->row_indent[FIELD_ROWS] + 1,
                   "the map is too tall: it has %d rows, and the screen shows %d", board->rows,
                   FIELD_ROWS);
}

static bool is_open(const struct game *game, enum direction direction)
{
    struct point to = game_move_from(game, snake_head(&game->snakes[0]), direction).to;
    return square_is_open(board_kind(&game->board, to)) ||
           (game->rules.tail == TAIL_FOLLOW && point_equal(to, snake_tail(&game->snakes[0])));
}

/* Plays on for as long as there is no choice. True if that is certain death. */
static bool runs_into_dead_end(struct game *game)
{
    while (game->outcome == OUTCOME_PLAYING && game->steps < FIELD_ROWS * FIELD_COLUMNS) {
        int ways = 0;
        enum direction heading = game->snakes[0].heading, way = heading;
        for (int quarters = -1; quarters <= 1; quarters++) {
            if (is_open(game, direction_turn(heading, quarters))) {
                way = direction_turn(heading, quarters);
                ways++;
            }
        }
        if (ways > 1)
            return false;
        game_press(game, 0, way);
        game_step(game);
    }
    return game->outcome == OUTCOME_LOST;
}

static void check_start(struct checker *checker, const struct level *bare, struct start start)
{
    struct level alone = *bare;
    alone.starts[0] = start;
    alone.start_count = 1;
    game_init(&checker->game, &alone, 1, 0);
    if (!is_open(&checker->game, start.heading))
        level_report(
            bare, start.head, checker->report,
            "the start is blocked: this snake crashes on its first step; clear the square ahead");
    else if (runs_into_dead_end(&checker->game))
        level_report(
            bare, start.head, checker->report,
            "the start is blocked: this snake's only way is a dead end; give it room to turn");
}

/* What is wrong with a square that nobody can get to, or NULL. */
static const char *fault_of(const struct checker *checker, enum square_kind kind,
                            bool floor_matters)
{
    if (kind == SQUARE_APPLE)
        return "this apple cannot be reached; open a way to it";
    if (kind == SQUARE_POISON)
        return "this poison cannot be reached; open a way to it";
    if (kind == SQUARE_GATE && !checker->reach.gates)
        return "this gate cannot be reached; open a way to it";
    if (kind == SQUARE_FLOOR && floor_matters)
        return "this floor cannot be reached, but an apple may appear on it; open a way or "
               "fill it with walls";
    return NULL;
}

static void check_squares(const struct checker *checker)
{
    const struct level *level = checker->level;
    /* An apple that never moves would stay out of reach for good. */
    bool floor_matters = level->rules.spawn && level->rules.apples && !level->rules.item_life;
    for (int row = 0; row < level->board.rows; row++) {
        for (int column = 0; column < level->board.columns; column++) {
            enum square_kind kind = level->board.squares[row][column].kind;
            const char *fault = fault_of(checker, kind, floor_matters);
            if (checker->reach.squares[row][column] || !fault)
                continue;
            level_report(level, point_at(row, column), checker->report, fault);
            floor_matters &= kind != SQUARE_FLOOR; /* once is enough to say */
        }
    }
}

static void check_goal(const struct checker *checker, const char *key, int goal, int most,
                       const char *why)
{
    struct position position = position_of(checker->text, key);
    if (goal > max_int(most, 0))
        report_add(checker->report, position.line, position.column,
                   "the mission cannot be met: %s is %d, but %s at most %d", key, goal, why,
                   max_int(most, 0));
}

static void check_mission(const struct checker *checker)
{
    const struct rules *rules = &checker->level->rules;
    const struct reach *reach = &checker->reach;
    int snakes = checker->game.snake_count;
    bool more_apples = rules->spawn && rules->apples;
    bool more_poison = rules->spawn && (rules->poisons || (more_apples && rules->poison_twins));
    int apples = more_apples ? PLENTY : reach->count[SQUARE_APPLE];
    int poison = more_poison ? PLENTY : reach->count[SQUARE_POISON];
    /* A twin may take the poison, and leave the longer snake its length. */
    int longest = rules->length + apples - (snakes == 1 ? rules->goal_poison : 0);

    check_goal(checker, "goal_length", rules->goal_length, min_int(longest, reach->room),
               longest < reach->room ? "the apples in reach give a length of"
                                     : "there is room for a length of");
    check_goal(checker, "goal_growth", rules->goal_growth,
               min_int(apples, reach->room - snakes * rules->length + poison),
               "the apples that can be eaten are");
    check_goal(checker, "goal_poison", rules->goal_poison,
               min_int(poison, snakes * (rules->length - rules->min_length) + apples),
               "the poisons that can be eaten and survived are");
    check_goal(checker, "goal_gates", rules->goal_gates, reach->gates ? PLENTY : 0,
               "the gates in reach are");
}

/* Each step eats one thing at most, and the last one comes before the time is up. */
static void check_time(const struct checker *checker)
{
    const struct rules *rules = &checker->level->rules;
    int growth = max_int(rules->goal_growth, rules->goal_length - rules->length);
    int steps = max_int(growth + rules->goal_poison, rules->goal_gates) / checker->game.snake_count;
    int quickest = rules->pace * (100 - rules->pace_gain) / 100;
    struct position position = position_of(checker->text, "time_limit");
    if (rules->time_limit && steps * quickest > rules->time_limit * 1000)
        report_add(
            checker->report, position.line, position.column,
            "the mission cannot be met: it takes at least %d steps, and time_limit allows %d",
            steps, rules->time_limit * 1000 / quickest);
}

static void check_length(const struct checker *checker)
{
    const struct rules *rules = &checker->level->rules;
    struct position position = position_of(checker->text, "min_length");
    if (rules->length < rules->min_length)
        report_add(checker->report, position.line, position.column,
                   "the snake starts too short to live: min_length is %d, but length is %d",
                   rules->min_length, rules->length);
}

bool check_level(struct level *level, struct span text, struct report *report)
{
    int before = report_errors(report);
    struct rules rules = mode_rules(MODE_CUSTOM, SPEED_FAST);
    struct checker checker = {.level = level, .text = text, .report = report};
    if (!level_parse(level, text, &rules, report))
        return false;
    check_size(level, report);
    check_length(&checker);

    struct level bare = *level; /* nothing left to chance, and nothing reported twice */
    bare.rules.spawn = bare.rules.bricks = false;
    bare.rules.min_length = min_int(bare.rules.min_length, bare.rules.length);
    for (int i = 0; i < level->start_count; i++)
        check_start(&checker, &bare, level->starts[i]);
    game_init(&checker.game, &bare, 1, 0);
    reach_find(&checker.reach, &checker.game, &level->rules);
    check_squares(&checker);
    check_mission(&checker);
    check_time(&checker);
    if (report_errors(report) > before)
        return false;
    char memory[160];
    struct buffer why = BUFFER_OF(memory);
    const char *key = mission_find_obstacle(&checker.game, &level->rules, &why);
    if (key) {
        struct position position = position_of(text, key);
        report_warn(report, position.line, position.column, "the mission cannot be met: %s",
                    why.at);
    }
    return true;
}
