/* Bosses: stunned by a cut-off, then hit by a touch. */
#include "fixture.h"
#include "game/contact.h"
#include "game/enemy.h"
#include "game/entities.h"

#define ROW "....................\n"
#define ROWS ROW ROW ROW ROW
/* The head is one square from the boss's side. */
#define ARENA "points = 10\n" MAP_2 ROWS "...>..B.............\n" ROWS

static struct entity *const boss = &game.entities[0];

static void stun_and_touch(void)
{
    contact_cut_off(&game, boss, 0);
    play("XX");
}

TEST(it_covers_nine_squares_and_a_dash_does_not_help)
{
    start(ARENA);
    snake->dash = DASH_MOVES;
    play("UR");
    assert_int_equal(snake->fate, FATE_ALIVE);
    play("X");
    assert_int_equal(snake->fate, FATE_ENEMY);
}

TEST(a_body_in_its_way_stuns_it_for_a_while)
{
    start(MAP_2 ".......\n.B....>\n.......\n");
    while (boss->state != ENTITY_STUNNED)
        entities_step(&game);
    assert_non_null(event_of(BOARD_STUNNED));
    assert_true(is_at(boss->at, 1, 4));
    for (int i = 0; i < STUN_STEPS; i++) {
        assert_int_equal(boss->state, ENTITY_STUNNED);
        entities_step(&game);
    }
    assert_int_equal(boss->state, ENTITY_ACTIVE);
}

TEST(a_hit_scores_and_it_flees_and_calls_for_help)
{
    start("goal_hits = 3\n" ARENA);
    stun_and_touch();
    assert_int_equal(snake->hits, 1);
    assert_int_equal(event_of(BOARD_BOSS_HIT)->value, 10 * HIT_WORTH);
    assert_int_equal(boss->state, ENTITY_ARRIVING);
    assert_true(point_distance(boss->at, snake_head(snake)) >= ARRIVAL_ROOM);
    assert_int_equal(entities_count(&game, ENTITY_BEETLE), 2);
    assert_false(game.entities[1].boss);
}

TEST(the_last_hit_wins)
{
    start("goal_hits = 1\n" ARENA);
    stun_and_touch();
    assert_int_equal(game.entity_count, 0);
    assert_int_equal(game.outcome, OUTCOME_WON);
}

TEST(half_of_its_hits_make_it_quicker)
{
    start("goal_hits = 4\n" ARENA);
    int period = entity_period(&game, boss);
    snake->hits = 1;
    assert_int_equal(entity_period(&game, boss), period);
    snake->hits = 2;
    assert_true(game_boss_is_angry(&game));
    assert_int_equal(entity_period(&game, boss), period - 1);
}

TEST(a_bump_stuns_it_and_stops_the_snake)
{
    start("crash = bump\n" ARENA);
    play("XX");
    assert_head(4, 4);
    assert_int_equal(boss->state, ENTITY_STUNNED);
    assert_int_equal(snake->hits, 0);
}

TEST(one_that_walks_turns_on_the_snake_after_a_run)
{
    start(MAP_2 ROW ".B..................\n" ROWS ROWS "........>...........\n");
    while (boss->at.row == 1)
        entities_step(&game);
    assert_true(is_at(boss->at, 2, 1 + BOSS_RUN));
}

TEST(none_crosses_an_edge_that_wraps)
{
    for (const char *symbol = "BSPFD"; *symbol; symbol++) {
        char memory[400];
        struct buffer text = BUFFER_OF(memory);
        buffer_print(&text, "edges = wrap\n" MAP_2 ROWS ">.........%c.........\n" ROWS, *symbol);
        start(memory);
        int moves = 0;
        for (int step = 0; step < 300; step++) {
            entities_step(&game);
            moves += !point_equal(boss->from, boss->at);
            assert_in_range(boss->at.row, 1, 7);
            assert_in_range(boss->at.column, 1, 18);
        }
        assert_true(moves > 0);
    }
}

TEST(a_wall_that_rises_on_it_only_moves_it)
{
    start("goal_hits = 1\n" ARENA);
    put(5, 7, SQUARE_STATUE);
    for (int step = 0; step < ARRIVAL_STEPS; step++)
        entities_step(&game);
    assert_int_equal(game.entity_count, 1);
    assert_int_equal(boss->state, ENTITY_ARRIVING);
    assert_true(entity_fits(&game, boss, boss->at));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_covers_nine_squares_and_a_dash_does_not_help),
        cmocka_unit_test(a_body_in_its_way_stuns_it_for_a_while),
        cmocka_unit_test(a_hit_scores_and_it_flees_and_calls_for_help),
        cmocka_unit_test(the_last_hit_wins),
        cmocka_unit_test(half_of_its_hits_make_it_quicker),
        cmocka_unit_test(a_bump_stuns_it_and_stops_the_snake),
        cmocka_unit_test(one_that_walks_turns_on_the_snake_after_a_run),
        cmocka_unit_test(none_crosses_an_edge_that_wraps),
        cmocka_unit_test(a_wall_that_rises_on_it_only_moves_it),
    };
    return cmocka_run_group_tests_name("boss", tests, NULL, NULL);
}
