/* The built-in levels are well formed and fair. Whether they can be won is the bots' test. */
#include "snake/game/mode.h"

#include "game/eat.h"
#include "game/levels/texts.h"
#include "support/bot_game.h"
#include "support/check.h"

enum { LEVEL_COUNT = STAGE_COUNT + ARENA_COUNT, RUN_UP = 5, GATE_RUN_UP = 3, CALM_STEPS = 12 };

static struct level level;
static struct game game; /* the level as drawn, with no snake and no item of chance */

/* The stages, and then the arenas. */
static void load(int n)
{
    if (n < STAGE_COUNT)
        bot_game_read(&level, stage_text(n), MODE_STAGES);
    else
        bot_game_read(&level, arena_text(n - STAGE_COUNT), MODE_VERSUS);
    level.rules.spawn = false;
    game_init(&game, &level, 0, 1);
}

static void require(bool holds, struct point at, const char *fault)
{
    if (!holds)
        fail_msg("%s, row %d, column %d: %s", level.name, at.row, at.column, fault);
}

static void check_every_square(void (*check)(struct point at))
{
    for (int row = 0; row < level.board.rows; row++)
        for (int column = 0; column < level.board.columns; column++)
            check(point_at(row, column));
}

static void check_every_level(void (*check)(struct point at))
{
    for (int n = 0; n < LEVEL_COUNT; n++) {
        load(n);
        check_every_square(check);
    }
}

static bool is_harmless(struct point at)
{
    enum square_kind kind = board_kind(&level.board, at);
    return square_is_open(kind) && kind != SQUARE_POISON &&
           board_ground(&level.board, at) != GROUND_MINE;
}

static struct point beside(struct point at, enum direction direction)
{
    return board_neighbour(&level.board, at, direction, level.rules.edges == EDGES_WRAP);
}

static bool is_clear_ahead(struct point at, enum direction heading, int squares)
{
    for (int i = 0; i < squares; i++) {
        at = beside(at, heading);
        if (!is_harmless(at))
            return false;
    }
    return true;
}

TEST(every_level_has_a_file_and_a_name_of_its_own_and_fits_the_screen)
{
    static char names[LEVEL_COUNT][sizeof level.name];
    assert_int_equal(STAGES_FILES, STAGE_COUNT);
    assert_int_equal(ARENAS_FILES, ARENA_COUNT);
    for (int n = 0; n < LEVEL_COUNT; n++) {
        load(n);
        assert_in_range(strlen(level.name), 1, 18);
        assert_in_range(level.board.rows, 1, FIELD_ROWS);
        assert_in_range(level.board.columns, 1, FIELD_COLUMNS);
        assert_int_equal(level.start_count, n < STAGE_COUNT ? 2 : MAX_PLAYERS);
        assert_int_equal(rules_have_mission(&level.rules), n < STAGE_COUNT);
        memcpy(names[n], level.name, sizeof level.name);
        for (int other = 0; other < n; other++)
            assert_string_not_equal(names[other], level.name);
    }
}

TEST(the_pace_is_left_to_the_player)
{
    for (int n = 0; n < STAGE_COUNT; n++)
        assert_null(strstr(STAGES_TEXTS[n], "pace"));
}

TEST(snakes_that_do_not_steer_survive_the_run_up)
{
    for (int n = 0; n < LEVEL_COUNT; n++) {
        load(n);
        game_init(&game, &level, MAX_PLAYERS, 1);
        for (int step = 0; step < RUN_UP; step++)
            game_step(&game);
        for (int i = 0; i < game.snake_count; i++)
            require(game.snakes[i].fate == FATE_ALIVE && game.snakes[i].poisons == 0,
                    level.starts[i].head, "the run-up is too short");
    }
}

TEST(nothing_attacks_a_snake_that_has_only_just_started)
{
    for (int n = 0; n < LEVEL_COUNT; n++) {
        load(n);
        for (int players = 1; players <= level.start_count; players++) {
            game_init(&game, &level, players, 1);
            for (int step = 0; step < CALM_STEPS; step++)
                game_step(&game);
            for (int i = 0; i < players; i++)
                require(game.snakes[i].fate < FATE_ENEMY, level.starts[i].head,
                        "an enemy, a vent or a mine gets this snake before it has steered");
        }
    }
}

/* The harmless moves of a head. One that has slid into a wall and stalled has its grip back. */
static int find_moves(struct point at, enum direction heading, struct move *moves)
{
    int count = 0, forced = game_forced_direction(&game, at, heading);
    if (forced >= 0 && level.rules.walls == WALLS_STALL &&
        game_is_blocked(&game, game_move_from(&game, at, (enum direction)forced)))
        forced = -1;
    for (int quarters = -1; quarters <= 1; quarters++) {
        enum direction way = direction_turn(heading, quarters);
        struct move move = game_move_from(&game, at, way);
        if ((forced < 0 || forced == (int)way) && !game_is_blocked(&game, move) &&
            is_harmless(move.to))
            moves[count++] = move;
    }
    return count;
}

static bool reached[FIELD_ROWS][FIELD_COLUMNS][DIRECTION_COUNT]; /* by the heading on arrival */

static void explore(struct start start)
{
    struct move stack[FIELD_ROWS * FIELD_COLUMNS * DIRECTION_COUNT + 1] = {
        {.to = start.head, .heading = start.heading}};
    memset(reached, 0, sizeof reached);
    for (int count = 1; count > 0;) {
        struct move from = stack[--count], moves[DIRECTION_COUNT];
        for (int i = find_moves(from.to, from.heading, moves) - 1; i >= 0; i--) {
            bool *seen = &reached[moves[i].to.row][moves[i].to.column][moves[i].heading];
            if (!*seen)
                stack[count++] = moves[i];
            *seen = true;
        }
    }
}

static bool is_reached(struct point at)
{
    return memchr(reached[at.row][at.column], true, DIRECTION_COUNT);
}

static void check_from_every_start(void (*check)(struct point at))
{
    for (int n = 0; n < LEVEL_COUNT; n++) {
        load(n);
        for (int i = 0; i < level.start_count; i++) {
            explore(level.starts[i]);
            check_every_square(check);
        }
    }
}

/* A square in an open block of two by two is no dead end, and leaves room to turn round. */
static void check_width(struct point at)
{
    bool in_block = false;
    for (enum direction way = UP; way < DIRECTION_COUNT; way++) {
        enum direction across = direction_turn(way, 1);
        in_block |= is_harmless(beside(at, way)) && is_harmless(beside(at, across)) &&
                    is_harmless(beside(beside(at, way), across));
    }
    require(in_block || !is_harmless(at), at, "a dead end, or a passage one square wide");
}

/* Where walls only stop a snake, a narrow passage is fair. What no head gets to does not count. */
static void check_width_where_it_kills(struct point at)
{
    if (level.rules.walls == WALLS_FATAL && is_reached(at))
        check_width(at);
}

TEST(there_is_no_narrow_passage_between_walls_that_kill)
{
    check_from_every_start(check_width_where_it_kills);
}

static bool is_within_pull(struct point at)
{
    for (int row = at.row - MAGNET_REACH; row <= at.row + MAGNET_REACH; row++)
        if (board_contains(&level.board, point_at(row, at.column)) &&
            is_reached(point_at(row, at.column)))
            return true;
    return false;
}

/* Nothing appears on ice, so some of it may be only scenery. */
static void check_reached(struct point at)
{
    bool pulled = level.rules.magnet && board_kind(&level.board, at) == SQUARE_BERRY &&
                  level.rules.apples == 0 && is_within_pull(at);
    require(is_reached(at) || !is_harmless(at) || pulled ||
                board_ground(&level.board, at) == GROUND_ICE,
            at, "this floor is sealed off");
}

TEST(all_floor_is_reached_from_each_start_without_eating_poison)
{
    check_from_every_start(check_reached);
}

static void check_way_on(struct point at)
{
    struct move moves[DIRECTION_COUNT];
    for (enum direction heading = UP; heading < DIRECTION_COUNT; heading++)
        require(!reached[at.row][at.column][heading] || find_moves(at, heading, moves) > 0, at,
                "a head can get here, and not on");
}

TEST(no_passage_ice_or_arrow_leads_to_certain_death)
{
    check_from_every_start(check_way_on);
}

static struct point find_star(void)
{
    int n = 0;
    assert_int_equal(level.board.count[SQUARE_STAR], 1);
    while (board_kind(&level.board, board_point(&level.board, n)) != SQUARE_STAR)
        n++;
    return board_point(&level.board, n);
}

TEST(each_stage_has_one_star_and_a_way_back_from_it)
{
    for (int n = 0; n < STAGE_COUNT; n++) {
        bool arrives[DIRECTION_COUNT];
        load(n);
        struct point star = find_star();
        explore(level.starts[0]);
        require(is_reached(star), star, "the star is out of reach");
        memcpy(arrives, reached[star.row][star.column], sizeof arrives);
        for (enum direction heading = UP; heading < DIRECTION_COUNT; heading++) {
            explore((struct start){star, heading});
            if (arrives[heading])
                check_every_square(check_reached);
        }
    }
}

static void check_gate_site(struct point at)
{
    enum square_kind kind = board_kind(&level.board, at);
    if (kind != SQUARE_GATE && (kind != SQUARE_WALL || level.rules.gate_life == 0))
        return;
    for (enum direction way = UP; way < DIRECTION_COUNT; way++) {
        enum direction heading = way;
        if (board_gate_exit(&level.board, at, &heading))
            require(is_clear_ahead(at, heading, GATE_RUN_UP), at, "a gate here lets out at a wall");
    }
}

TEST(every_gate_lets_out_with_room_to_react)
{
    check_every_level(check_gate_site);
}

/* An edge that kills is drawn as a wall, and one that wraps does not end in a wall far away. */
static void check_edge(struct point at)
{
    for (enum direction way = UP; way < DIRECTION_COUNT; way++)
        if (is_harmless(at) && !board_contains(&level.board, point_step(at, way)))
            require(is_harmless(beside(at, way)), at, "an edge that kills unseen");
}

TEST(no_edge_is_a_hidden_trap)
{
    check_every_level(check_edge);
}

TEST(what_a_mission_asks_for_never_runs_out)
{
    for (int n = 0; n < STAGE_COUNT; n++) {
        bot_game_read(&level, stage_text(n), MODE_STAGES);
        const struct rules *rules = &level.rules;
        assert_true(rules->spawn);
        assert_true(rules->apples > 0 || (rules->goal_growth == 0 && rules->goal_length == 0));
        /* Berries do not grow back, so there are enough that nobody hunts for the last. */
        assert_true(rules->trails > 0 ||
                    rules->goal_berries * 100 <= level.board.count[SQUARE_BERRY] * 90);
        assert_true(rules->goal_enemies == 0 || (rules->respawn > 0 && level.enemy_count > 0));
        assert_true(rules->goal_poison == 0 || rules->poisons > 0);
        assert_true(rules->goal_gates == 0 || rules->gate_life > 0 ||
                    level.board.count[SQUARE_GATE] == 2);
    }
}

/* The heading of the snake that starts here, or -1. */
static int heading_at(struct point at)
{
    for (int i = 0; i < level.start_count; i++)
        if (point_equal(level.starts[i].head, at))
            return (int)level.starts[i].heading;
    return -1;
}

static void check_mirror(struct point at, struct point image, int (*across)(enum direction))
{
    int heading = heading_at(at);
    if (heading >= 0 && across((enum direction)heading))
        heading = (int)direction_opposite((enum direction)heading);
    enum ground ground = board_ground(&level.board, at);
    int arrow = ground_arrow(ground);
    if (arrow >= 0 && across((enum direction)arrow))
        ground = GROUND_ARROW + direction_opposite((enum direction)arrow);
    require(board_kind(&level.board, at) == board_kind(&level.board, image) &&
                ground == board_ground(&level.board, image) && heading == heading_at(image),
            at, "its mirror image differs");
}

static void check_mirrors(struct point at)
{
    check_mirror(at, point_at(at.row, level.board.columns - 1 - at.column), direction_dx);
    check_mirror(at, point_at(level.board.rows - 1 - at.row, at.column), direction_dy);
}

TEST(an_arena_is_the_same_from_every_seat)
{
    for (int n = STAGE_COUNT; n < LEVEL_COUNT; n++) {
        load(n);
        assert_int_equal(level.board.rows, FIELD_ROWS);
        assert_int_equal(level.board.columns, FIELD_COLUMNS);
        check_every_square(check_mirrors);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_has_a_file_and_a_name_of_its_own_and_fits_the_screen),
        cmocka_unit_test(the_pace_is_left_to_the_player),
        cmocka_unit_test(snakes_that_do_not_steer_survive_the_run_up),
        cmocka_unit_test(nothing_attacks_a_snake_that_has_only_just_started),
        cmocka_unit_test(there_is_no_narrow_passage_between_walls_that_kill),
        cmocka_unit_test(all_floor_is_reached_from_each_start_without_eating_poison),
        cmocka_unit_test(no_passage_ice_or_arrow_leads_to_certain_death),
        cmocka_unit_test(each_stage_has_one_star_and_a_way_back_from_it),
        cmocka_unit_test(every_gate_lets_out_with_room_to_react),
        cmocka_unit_test(no_edge_is_a_hidden_trap),
        cmocka_unit_test(what_a_mission_asks_for_never_runs_out),
        cmocka_unit_test(an_arena_is_the_same_from_every_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
