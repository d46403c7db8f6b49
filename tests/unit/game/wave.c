/* Waves, their mazes, and the interludes between worlds. */
#include "game/wave.h"

#include "fixture.h"
#include "game/entities.h"
#include "game/ground.h"
#include "game/trail.h"

#define ROW "..........................\n"
#define ROWS ROW ROW ROW
#define FIELD                                                             \
    "waves = 2\ntime_limit = 60\npoints = 10\npace = 100\nedges = wrap\n" \
    "[map]\n" ROWS ROWS ROWS ROW ">++.......................\n" ROWS ROWS ROWS

enum {
    ROW_COUNT = 2 * MAZE_ROWS,
    COLUMN_COUNT = 2 * MAZE_COLUMNS,
    SQUARES = ROW_COUNT * COLUMN_COUNT
};

static void begin_wave(int wave)
{
    game.wave = wave - 1;
    game.wave_fruit = game.rules.waves;
    waves_after_step(&game);
}

static void let_walls_rise(void)
{
    for (game.wave_age = 0; game.wave_age < RISE_AFTER + RISE_STAGGER; game.wave_age++)
        ground_after_step(&game);
}

/* With no head to keep any square clear. */
static void build_maze(int maze)
{
    start("mazes = on\n" FIELD);
    snake_pop_tail(snake, &game.board);
    snake->fate = FATE_WALL;
    begin_wave(MAZE_COUNT + maze);
    let_walls_rise();
}

TEST(enough_fruit_clears_a_wave_for_time_points_and_pace)
{
    start("pace_gain = 40\npace_span = 4\n" FIELD);
    play("X");
    assert_int_equal(game_period(&game), 6000);
    play("X");
    assert_int_equal(game.wave, 1);
    assert_int_equal(game.wave_fruit, 0);
    assert_true(event_of(BOARD_WAVE)->value > 0);
    assert_int_equal(game_ticks_left(&game), SECONDS(60 + event_of(BOARD_WAVE)->value));
    assert_true(snake->score > 20);
    assert_int_equal(game_period(&game), 5400);
    assert_int_equal(game.board.ground_count[GROUND_PLAIN], SQUARES);
}

TEST(the_multiplier_counts_for_a_wave)
{
    start(FIELD);
    snake->streak = 4;
    begin_wave(2);
    assert_int_equal(snake->score, 3 * 10 * 2 * 5);
}

TEST(late_waves_give_no_time_and_a_mission_gives_no_points_for_any)
{
    start("scoring = mission\ngoal_gates = 1\n" FIELD);
    begin_wave(INT32_MAX);
    assert_int_equal(game_ticks_left(&game), SECONDS(60));
    assert_int_equal(snake->score, 0);
}

TEST(a_new_world_waits_with_the_clock_stopped_and_brings_its_own_enemies)
{
    start("enemies = 1\n" FIELD);
    play("U");
    assert_int_equal(entities_count(&game, ENTITY_BEETLE), 1);
    begin_wave(WAVES_A_WORLD - 1);
    assert_int_equal(game.interlude, 0);
    begin_wave(WAVES_A_WORLD);
    assert_int_equal(game.world, WORLD_DESERT);
    assert_int_equal(entities_count(&game, ENTITY_BEETLE), 0);
    int left = game_ticks_left(&game);
    tick_times(INTERLUDE);
    assert_int_equal(game_ticks_left(&game), left);
    assert_int_equal(game.steps, 1);
    tick_times(1);
    assert_int_equal(game.steps, 2);
    assert_int_equal(game.entity_count, 1);
}

TEST(new_walls_give_warning_and_old_ones_sink_at_once)
{
    start("mazes = on\n" FIELD);
    begin_wave(1);
    int rising = game.board.ground_count[GROUND_RISING_WALL];
    assert_true(rising > 0);
    game.wave_age = RISE_AFTER - 1;
    ground_after_step(&game);
    assert_int_equal(game.board.count[SQUARE_WALL], 0);
    let_walls_rise();
    assert_int_equal(game.board.count[SQUARE_WALL], rising);
    begin_wave(MAZE_COUNT);
    assert_int_equal(game.board.count[SQUARE_WALL], 0);
}

TEST(no_wall_rises_before_a_head_even_across_the_edge)
{
    start(FIELD);
    board_put_ground(&game.board, point_at(10, COLUMN_COUNT - RISE_ROOM + 1), GROUND_RISING_WALL);
    let_walls_rise();
    assert_int_equal(game.board.count[SQUARE_WALL], 0);
    play("X");
    assert_int_equal(game.board.count[SQUARE_WALL], 1);
}

TEST(a_new_maze_clears_leftovers_and_leaves_no_trail_in_its_walls)
{
    for (int wave = 1; wave <= MAZE_COUNT; wave++) {
        start_with("mazes = on\ntrails = 4\n" FIELD, (struct rules){0}, (uint32_t)wave);
        put(0, 12, trails_contain(&game, point_at(0, 12)) ? SQUARE_BERRY : SQUARE_BONUS);
        begin_wave(wave);
        assert_int_equal(game.board.count[SQUARE_BONUS], 0);
        for (const struct trail *trail = game.trails; trail < game.trails + MAX_TRAILS; trail++)
            for (int i = 0; i < trail->length; i++)
                assert_in_range(board_ground(&game.board, trail->squares[i]), GROUND_PLAIN,
                                GROUND_ICE);
    }
}

static bool reached[ROW_COUNT][COLUMN_COUNT][DIRECTION_COUNT];

/* Marks all that a head can come to from here, and fails if it has no way on from any of it. */
static void explore(int maze, struct move first)
{
    static struct move waiting[SQUARES * DIRECTION_COUNT + 1];
    memset(reached, 0, sizeof reached);
    waiting[0] = first;
    for (int count = 1; count > 0;) {
        struct move here = waiting[--count];
        int forced = game_forced_direction(&game, here.to, here.heading), ways = 0;
        for (int turn = -1; turn <= 1; turn++) {
            enum direction way = direction_turn(here.heading, turn);
            struct move move = game_move_from(&game, here.to, way);
            if ((forced >= 0 && forced != (int)way) || game_is_blocked(&game, move))
                continue;
            ways++;
            if (!reached[move.to.row][move.to.column][way])
                waiting[count++] = move;
            reached[move.to.row][move.to.column][way] = true;
        }
        if (ways == 0)
            fail_msg("maze %d: no way on from %d, %d", maze, here.to.row, here.to.column);
    }
}

TEST(every_maze_is_connected_and_has_no_dead_end)
{
    for (int maze = 0; maze < MAZE_COUNT; maze++) {
        for (int row = 0; row < MAZE_ROWS; row++)
            assert_int_equal(strlen(MAZES[maze][row]), MAZE_COLUMNS);
        build_maze(maze);
        assert_int_equal(game.board.ground_count[GROUND_RISING_WALL], 0);
        explore(maze, (struct move){point_at(1, 1), RIGHT, false});
        for (int i = 0; i < SQUARES; i++) {
            struct point at = board_point(&game.board, i);
            const bool *ways = reached[at.row][at.column];
            assert_true(square_is_solid(board_kind(&game.board, at)) || ways[UP] || ways[RIGHT] ||
                        ways[DOWN] || ways[LEFT]);
        }
    }
}

TEST(no_maze_carries_a_head_onto_a_vent_or_round_for_ever)
{
    for (int maze = 0; maze < MAZE_COUNT; maze++) {
        build_maze(maze);
        for (int i = 0; i < SQUARES * DIRECTION_COUNT; i++) {
            struct move move = {board_point(&game.board, i / 4), i % 4, false};
            for (int forced, carried = 0;
                 (forced = game_forced_direction(&game, move.to, move.heading)) >= 0; carried++) {
                move = game_move_from(&game, move.to, (enum direction)forced);
                assert_true(board_ground(&game.board, move.to) < GROUND_VENT);
                assert_true(carried < COLUMN_COUNT);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enough_fruit_clears_a_wave_for_time_points_and_pace),
        cmocka_unit_test(the_multiplier_counts_for_a_wave),
        cmocka_unit_test(late_waves_give_no_time_and_a_mission_gives_no_points_for_any),
        cmocka_unit_test(a_new_world_waits_with_the_clock_stopped_and_brings_its_own_enemies),
        cmocka_unit_test(new_walls_give_warning_and_old_ones_sink_at_once),
        cmocka_unit_test(no_wall_rises_before_a_head_even_across_the_edge),
        cmocka_unit_test(a_new_maze_clears_leftovers_and_leaves_no_trail_in_its_walls),
        cmocka_unit_test(every_maze_is_connected_and_has_no_dead_end),
        cmocka_unit_test(no_maze_carries_a_head_onto_a_vent_or_round_for_ever),
    };
    return cmocka_run_group_tests_name("wave", tests, NULL, NULL);
}
