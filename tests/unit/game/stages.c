/* The built-in levels are well formed and fair. Whether they can be won is Rival's test. */
#include "snake/game/mode.h"

#include "game/levels/texts.h"
#include "support/bot_game.h"
#include "support/check.h"

enum { LEVEL_COUNT = STAGE_COUNT + ARENA_COUNT, RUN_UP = 5, GATE_RUN_UP = 3 };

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
    return square_is_open(kind) && kind != SQUARE_POISON;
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

TEST(there_is_no_dead_end_or_narrow_passage)
{
    check_every_level(check_width);
}

static bool reached[BOARD_MAX][BOARD_MAX];

static void explore(struct point start)
{
    struct point stack[BOARD_MAX_SQUARES] = {start};
    memset(reached, 0, sizeof reached);
    for (int count = 1; count > 0;) {
        struct point from = stack[--count];
        for (enum direction way = UP; way < DIRECTION_COUNT; way++) {
            struct point to = game_move_from(&game, from, way).to;
            if (is_harmless(to) && !reached[to.row][to.column]) {
                reached[to.row][to.column] = true;
                stack[count++] = to;
            }
        }
    }
}

static void check_reached(struct point at)
{
    require(reached[at.row][at.column] || !is_harmless(at), at, "this floor is sealed off");
}

TEST(all_floor_is_reached_from_each_start_without_eating_poison)
{
    for (int n = 0; n < LEVEL_COUNT; n++) {
        load(n);
        for (int i = 0; i < level.start_count; i++) {
            explore(level.starts[i].head);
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
        assert_true(rules->spawn && rules->apples > 0);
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
    require(board_kind(&level.board, at) == board_kind(&level.board, image) &&
                heading == heading_at(image),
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
        cmocka_unit_test(there_is_no_dead_end_or_narrow_passage),
        cmocka_unit_test(all_floor_is_reached_from_each_start_without_eating_poison),
        cmocka_unit_test(every_gate_lets_out_with_room_to_react),
        cmocka_unit_test(no_edge_is_a_hidden_trap),
        cmocka_unit_test(what_a_mission_asks_for_never_runs_out),
        cmocka_unit_test(an_arena_is_the_same_from_every_seat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
