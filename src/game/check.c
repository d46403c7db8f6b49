#include "snake/game/check.h"

#include "contact.h"
#include "eat.h"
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
    struct move move = game_move_from(game, snake_head(&game->snakes[0]), direction);
    if (game_is_blocked(game, move) || board_ground(&game->board, move.to) == GROUND_MINE)
        return false;
    return square_is_open(board_kind(&game->board, move.to)) ||
           (game->rules.tail == TAIL_FOLLOW && point_equal(move.to, snake_tail(&game->snakes[0])));
}

static bool is_carried(const struct game *game)
{
    const struct snake *snake = &game->snakes[0];
    return game_forced_direction(game, snake_head(snake), snake->heading) >= 0;
}

/* Plays on for as long as there is no choice. True if that is certain death, which no dash could
 * have prevented by being early or shorter. */
static bool runs_into_dead_end(struct game *game)
{
    while (game->outcome == OUTCOME_PLAYING && game->steps < FIELD_ROWS * FIELD_COLUMNS) {
        int ways = 0;
        enum direction heading = game->snakes[0].heading, way = heading;
        for (int quarters = -1; quarters <= 1 && !is_carried(game); quarters++) {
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
    enum fate fate = game->snakes[0].fate;
    return game->outcome == OUTCOME_LOST &&
           (!game->rules.dash || fate == FATE_WALL || fate == FATE_MINE);
}

/* What is wrong with this start, or NULL. */
static const char *fault_of_start(struct game *game, const struct level *bare, struct start start)
{
    struct level alone = *bare;
    alone.starts[0] = start;
    alone.start_count = 1;
    alone.enemy_count = 0;
    game_init(game, &alone, 1, 0);
    if (!is_open(game, start.heading))
        return "the start is blocked: this snake crashes on its first step; clear the square ahead";
    game_step(game);
    if (is_carried(game) && runs_into_dead_end(game))
        return "the start is deadly: ice or an arrow carries this snake into a crash; give it "
               "floor to turn on";
    game_init(game, &alone, 1, 0);
    if (runs_into_dead_end(game))
        return "the start is blocked: this snake's only way is a dead end; give it room to turn";
    return NULL;
}

static void check_starts(struct checker *checker, const struct level *bare)
{
    if (bare->rules.walls == WALLS_STALL || bare->rules.crash == CRASH_BUMP)
        return;
    for (int i = 0; i < bare->start_count; i++) {
        const char *fault = fault_of_start(&checker->game, bare, bare->starts[i]);
        if (fault)
            level_report(bare, bare->starts[i].head, checker->report, fault);
    }
}

/* What is wrong with a square that nobody can get to, or NULL. */
static const char *fault_of(const struct checker *checker, enum square_kind kind,
                            bool floor_matters)
{
    static const char *const FAULTS[SQUARE_KINDS] = {
        [SQUARE_APPLE] = "this apple cannot be reached; open a way to it",
        [SQUARE_POISON] = "this poison cannot be reached; open a way to it",
        [SQUARE_BERRY] = "this berry cannot be reached; open a way to it",
        [SQUARE_STAR] = "this star cannot be reached; open a way to it",
        [SQUARE_BOX] = "this box cannot be reached; open a way to it",
    };
    if (kind == SQUARE_GATE && !checker->reach.gates)
        return "this gate cannot be reached; open a way to it";
    if (kind == SQUARE_FLOOR && floor_matters)
        return "this floor cannot be reached, but an apple may appear on it; open a way or "
               "fill it with walls";
    return FAULTS[kind];
}

static void check_squares(const struct checker *checker)
{
    const struct level *level = checker->level;
    /* An apple that never moves would stay out of reach for good. */
    bool floor_matters = level->rules.spawn && level->rules.apples && !level->rules.item_life;
    for (int row = 0; row < level->board.rows; row++) {
        for (int column = 0; column < level->board.columns; column++) {
            enum square_kind kind = level->board.squares[row][column].kind;
            bool plain = level->board.ground[row][column] == GROUND_PLAIN;
            const char *fault = fault_of(checker, kind, floor_matters && plain);
            if (checker->reach.squares[row][column] || checker->reach.pulled[row][column] || !fault)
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

static void check_bosses(const struct checker *checker)
{
    const struct game *game = &checker->game;
    for (const struct entity *boss = game->entities; boss < game->entities + game->entity_count;
         boss++) {
        if (boss->boss && !entity_fits(game, boss, boss->at))
            level_report(checker->level, boss->at, checker->report,
                         "this boss has no room; clear the eight squares around it");
        if (boss->boss && !game->rules.goal_hits)
            level_report(checker->level, boss->at, checker->report,
                         "this boss has no hits to take; set 'goal_hits'");
    }
}

/* The most that the level can give of each thing that a mission counts. */
static struct tally find_supply(const struct checker *checker)
{
    const struct rules *rules = &checker->level->rules;
    const struct reach *reach = &checker->reach;
    bool more_apples = rules->spawn && rules->apples;
    bool more_poison = rules->spawn && (rules->poisons || (more_apples && rules->poison_twins));
    struct tally supply = {
        .poison = more_poison ? PLENTY : reach->count[SQUARE_POISON],
        .gates = reach->gates ? PLENTY : 0,
        .berries = rules->trails ? PLENTY : reach->count[SQUARE_BERRY],
        .enemies = reach->enemies + rules->enemies,
        .hits = reach->bosses ? rules->goal_hits : 0,
    };
    if (supply.enemies > 0 && (rules->respawn || (rules->enemies && rules->waves)))
        supply.enemies = PLENTY;
    supply.enemies += max_int(supply.hits - 1, 0); /* each hit but the last calls one */
    supply.growth = more_apples || rules->trails
                        ? PLENTY
                        : reach->count[SQUARE_APPLE] + reach->count[SQUARE_BOX] +
                              BURST_APPLES * (supply.enemies + supply.hits + reach->bosses);
    supply.length = supply.growth + supply.berries / BERRIES_AN_APPLE;
    return supply;
}

static void check_goal_length(const struct checker *checker, struct tally supply)
{
    const struct rules *rules = &checker->level->rules;
    int room = max_int(checker->reach.room, rules->length);
    /* A twin may take the poison, and leave the longer snake its length. */
    int longest =
        rules->length + supply.length - (checker->game.snake_count == 1 ? rules->goal_poison : 0);
    if (rules->max_length && rules->max_length < min_int(longest, room))
        check_goal(checker, "goal_length", rules->goal_length,
                   max_int(rules->max_length, rules->length), "max_length allows a length of");
    else
        check_goal(checker, "goal_length", rules->goal_length, min_int(longest, room),
                   longest < room ? "the apples in reach give a length of"
                                  : "there is room for a length of");
}

static void check_mission(const struct checker *checker)
{
    const struct rules *rules = &checker->level->rules;
    struct tally supply = find_supply(checker);
    int snakes = checker->game.snake_count;
    bool fills_up =
        !rules->max_length && !rules->dash && !rules_forgive(rules) && !rules_have_magnet(rules);
    int fitting = fills_up ? checker->reach.room - snakes * rules->length + supply.poison : PLENTY;

    check_goal_length(checker, supply);
    check_goal(checker, "goal_growth", rules->goal_growth, min_int(supply.growth, fitting),
               "the apples that can be eaten are");
    check_goal(checker, "goal_poison", rules->goal_poison,
               min_int(supply.poison, snakes * (rules->length - rules->min_length) + supply.length),
               "the poisons that can be eaten and survived are");
    check_goal(checker, "goal_gates", rules->goal_gates, supply.gates, "the gates in reach are");
    check_goal(checker, "goal_berries", rules->goal_berries, supply.berries,
               "without 'trails' the berries in reach are");
    check_goal(checker, "goal_enemies", rules->goal_enemies, supply.enemies,
               supply.enemies ? "without 'respawn' the enemies in reach are"
                              : "the enemies in reach are");
    check_goal(checker, "goal_hits", rules->goal_hits, supply.hits,
               "with no boss (B S P F or D) in reach the hits are");
}

/* Each move eats one thing at most, and the last one comes before the time is up. */
static void check_time(const struct checker *checker)
{
    const struct rules *rules = &checker->level->rules;
    int fruit =
        max_int(rules->goal_growth + rules->goal_berries, rules->goal_length - rules->length);
    int steps = max_int(fruit + rules->goal_poison, rules->goal_gates) / checker->game.snake_count /
                (rules->dash ? 2 : 1);
    int quickest = rules->pace * (100 - rules->pace_gain) / 100;
    struct position position = position_of(checker->text, "time_limit");
    if (rules_have_fixed_time(rules) && !rules_have_magnet(rules) &&
        steps * quickest > rules->time_limit * 1000)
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

/* Leaves the map and its enemies, since a body is gone by the time that it is in the way. */
static void begin_without_bodies(struct game *game, const struct level *bare)
{
    game_init(game, bare, 1, 0);
    game->board = bare->board;
}

static void warn_of_obstacle(struct checker *checker)
{
    char memory[160];
    struct buffer why = BUFFER_OF(memory);
    const char *key = mission_find_obstacle(&checker->game, &checker->level->rules, &why);
    if (key) {
        struct position position = position_of(checker->text, key);
        report_warn(checker->report, position.line, position.column,
                    "the mission cannot be met: %s", why.at);
    }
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
    bare.rules.trails = bare.rules.enemies = bare.rules.power_ups = 0;
    bare.rules.min_length = min_int(bare.rules.min_length, bare.rules.length);
    check_starts(&checker, &bare);
    begin_without_bodies(&checker.game, &bare);
    check_bosses(&checker);
    if (level->rules.waves && level->rules.mazes) /* the map does not last */
        return report_errors(report) == before;
    reach_find(&checker.reach, &checker.game, &level->rules);
    check_squares(&checker);
    check_mission(&checker);
    check_time(&checker);
    if (report_errors(report) > before)
        return false;
    warn_of_obstacle(&checker);
    return true;
}
