/* The small enemies: their habits, how they kill and are burst, and how they come. */
#include "game/enemy.h"

#include <stdlib.h>

#include "fixture.h"
#include "game/contact.h"
#include "game/entities.h"

#define DOTS "...................."
#define ROW DOTS "\n"
#define ROWS ROW ROW ROW ROW
#define FIELD "edges = wrap\n" MAP_2 ROWS ">...................\n" ROWS

static struct entity *const enemy = &game.entities[0];

/* The snakes stand still meanwhile. */
static void move_enemies(int steps)
{
    while (steps-- > 0)
        entities_step(&game);
}

/* The squares of its next moves, as a digit for the row and one for the column. */
static const char *path(int moves)
{
    static char memory[100];
    struct buffer out = BUFFER_OF(memory);
    for (int steps = 0; moves > 0 && steps < 200; steps++) {
        move_enemies(1);
        if (!point_equal(enemy->from, enemy->at))
            buffer_print(&out, "%d%d%s", enemy->at.row, enemy->at.column, --moves ? " " : "");
    }
    return out.length ? memory : "";
}

static void aim(int row, int column, int wait)
{
    enemy->next = point_at(row, column);
    enemy->wait = wait;
}

TEST(a_beetle_walks_straight_and_turns_back_at_a_wall)
{
    start(MAP_2 "b..#>\n...#.\n");
    assert_string_equal(path(5), "01 02 01 00 01");
    assert_int_equal(enemy->wait, entity_period(&game, enemy));
    start("edges = wrap\n" MAP_2 ".b.\n###\n>..\n###\n");
    assert_string_equal(path(3), "02 00 01");
}

TEST(a_scorpion_waits_for_a_head_in_line_then_aims_and_charges)
{
    start(MAP_2 "s.#.>\n");
    assert_string_equal(path(1), "");
    start(MAP_2 "s.........\n"
                "..........\n"
                "..........\n"
                "..........\n"
                "..........\n"
                ".>........\n");
    assert_string_equal(path(1), "");
    snake_push_head(snake, &game.board, 0, point_at(5, 0));
    move_enemies(1);
    assert_int_equal(enemy->state, ENTITY_AIMING);
    assert_int_equal(enemy->heading, DOWN);
    snake_push_head(snake, &game.board, 0, point_at(5, 2));
    snake_pop_tail(snake, &game.board);
    snake_pop_tail(snake, &game.board);
    move_enemies(AIM_STEPS);
    assert_int_equal(enemy->state, ENTITY_CHARGING);
    move_enemies(5);
    assert_true(is_at(enemy->at, 5, 0));
    assert_int_equal(enemy->state, ENTITY_ACTIVE);
    assert_int_equal(enemy->wait, REST_STEPS);
}

TEST(a_penguin_slides_diagonally_and_bounces)
{
    start(MAP_2 "p...#>\n....#.\n....#.\n");
    assert_string_equal(path(8), "11 22 13 02 11 20 11 02");
}

TEST(a_salamander_turns_right_and_leaves_flames_that_go_out)
{
    start(MAP_2 "f..#>\n...#.\n");
    assert_string_equal(path(3), "01 02 12");
    assert_int_equal(entities_count(&game, ENTITY_FLAME), 3);
    assert_int_equal(contact_threat(&game, snake, point_at(0, 0)), FATE_BURNT);
    enemy->state = ENTITY_GONE;
    move_enemies(FLAME_STEPS - 1);
    assert_int_equal(game.entity_count, 1);
    move_enemies(1);
    assert_int_equal(game.entity_count, 0);
}

TEST(a_drone_hunts_the_nearest_head_and_keeps_off_bodies)
{
    start(MAP_2 "d........>\n..........\n..........\n..........\n..........\n.>........\n"
                "..........\n..........\n");
    assert_string_equal(path(7), "10 20 30 40 50 60 61");
    assert_int_equal(enemy->state, ENTITY_ACTIVE);
}

TEST(running_into_one_kills_and_the_dead_score_nothing)
{
    start("points = 10\n" MAP_2 ">b.\n");
    aim(0, 0, 1);
    play("X");
    assert_int_equal(snake->fate, FATE_ENEMY);
    assert_int_equal(snake->score + snake->enemies, 0);
    assert_int_equal(game.entity_count, 1);
}

TEST(what_counts_is_where_it_will_be)
{
    start(MAP_2 ">b.\n...\n");
    aim(1, 1, 2);
    assert_int_equal(contact_threat(&game, snake, point_at(0, 1)), FATE_ENEMY);
    assert_int_equal(contact_threat(&game, snake, point_at(1, 1)), FATE_ALIVE);
    aim(1, 1, 1);
    assert_int_equal(contact_threat(&game, snake, point_at(0, 1)), FATE_ALIVE);
    assert_int_equal(contact_threat(&game, snake, point_at(1, 1)), FATE_ENEMY);
    enemy->state = ENTITY_ARRIVING;
    assert_int_equal(contact_threat(&game, snake, point_at(1, 1)), FATE_ALIVE);
}

TEST(one_that_is_cut_off_bursts_into_fruit)
{
    start("points = 10\nlength = 3\ngoal_enemies = 1\n" MAP_2 ROW "..>.................\n"
          "..b.................\n" ROW ROW);
    aim(1, 2, 1);
    play("X");
    assert_int_equal(event_of(BOARD_BURST)->value, 10 * ENEMY_WORTH);
    assert_int_equal(snake->score, 10 * ENEMY_WORTH);
    assert_int_equal(game.board.count[SQUARE_APPLE], BURST_APPLES);
    assert_int_equal(game.outcome, OUTCOME_WON);
}

TEST(where_there_are_trails_the_fruit_is_berries)
{
    start(MAP_2 "...#>\n.b.#.\n...#.\n");
    game.rules.trails = 1;
    contact_cut_off(&game, enemy, 0);
    assert_board(":::#A/:::#./:::#.");
}

TEST(a_dash_bursts_it_and_puts_out_a_flame)
{
    start(MAP_2 ">b.....\n");
    entities_add(&game, ENTITY_FLAME, point_at(0, 2), FLAME_STEPS);
    snake->dash = 2;
    play("XX");
    assert_head(0, 2);
    assert_int_equal(snake->enemies, 1);
    assert_int_equal(game.entity_count, 0);
}

TEST(one_that_is_shut_into_a_small_space_bursts)
{
    for (int room = LARGEST_CIRCLE; room <= LARGEST_CIRCLE + 1; room++) {
        char memory[400];
        struct buffer text = BUFFER_OF(memory);
        buffer_print(&text, MAP_2 ">.s%.*s#\n", room - 1, DOTS DOTS DOTS);
        start(memory);
        play("X");
        assert_int_equal(snake->enemies, room == LARGEST_CIRCLE);
    }
}

TEST(walls_alone_burst_none)
{
    start(MAP_2 ">...#s#\n");
    play("XX");
    assert_int_equal(game.entity_count, 1);
}

TEST(one_from_the_map_comes_home_again_after_a_warning)
{
    start("respawn = 7\n" MAP_2 "b..#>\n");
    path(1);
    contact_cut_off(&game, enemy, 0);
    move_enemies(6);
    assert_int_equal(enemy->state, ENTITY_AWAY);
    move_enemies(1);
    assert_int_equal(enemy->state, ENTITY_ARRIVING);
    assert_true(is_at(enemy->at, 0, 0));
    move_enemies(ARRIVAL_STEPS - 1);
    assert_false(entity_is_present(enemy));
    move_enemies(1);
    assert_true(entity_is_present(enemy));
}

TEST(the_rules_call_the_worlds_kind_far_from_any_head)
{
    for (uint32_t seed = 0; seed < 50; seed++) {
        start_with("enemies = 2\nworld = desert\n" FIELD, (struct rules){0}, seed);
        play("X");
        int across = abs(enemy->at.column - 1);
        assert_true(abs(enemy->at.row - 4) + min_int(across, 20 - across) >= ARRIVAL_ROOM);
        play("XXXX");
        assert_int_equal(entities_count(&game, ENTITY_SCORPION), 2);
    }
}

TEST(only_respawn_brings_more)
{
    for (int respawn = 0; respawn <= 8; respawn += 8) {
        start_with("enemies = 1\n" FIELD, (struct rules){.respawn = respawn}, 1);
        play("XX");
        entities_remove(&game, enemy);
        step_times(5);
        assert_int_equal(game.entity_count, 0);
        step_times(1);
        assert_int_equal(game.entity_count, respawn > 0);
    }
}

TEST(they_draw_on_a_random_stream_of_their_own)
{
    static struct game without;
    for (int enemies = 0; enemies <= 3; enemies += 3) {
        without = game;
        start_with("spawn = on\napples = 3\nitem_life = 2\n" FIELD,
                   (struct rules){.enemies = enemies}, 5);
        step_times(ARRIVAL_STEPS);
    }
    assert_int_equal(game.entity_count, 3);
    assert_memory_equal(&game.random, &without.random, sizeof game.random);
    assert_memory_equal(&game.board, &without.board, sizeof game.board);
}

TEST(a_full_array_takes_no_more)
{
    start("enemies = 8\n" MAP_2 ">x..................\n" ROW "f...................\n" ROWS);
    while (entities_add(&game, ENTITY_FLAME, point_at(6, 0), 100))
        continue;
    step_times(15);
    assert_int_equal(game.entity_count, MAX_ENTITIES);
    assert_int_equal(snake->apples, 1); /* the box could not slide */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beetle_walks_straight_and_turns_back_at_a_wall),
        cmocka_unit_test(a_scorpion_waits_for_a_head_in_line_then_aims_and_charges),
        cmocka_unit_test(a_penguin_slides_diagonally_and_bounces),
        cmocka_unit_test(a_salamander_turns_right_and_leaves_flames_that_go_out),
        cmocka_unit_test(a_drone_hunts_the_nearest_head_and_keeps_off_bodies),
        cmocka_unit_test(running_into_one_kills_and_the_dead_score_nothing),
        cmocka_unit_test(what_counts_is_where_it_will_be),
        cmocka_unit_test(one_that_is_cut_off_bursts_into_fruit),
        cmocka_unit_test(where_there_are_trails_the_fruit_is_berries),
        cmocka_unit_test(a_dash_bursts_it_and_puts_out_a_flame),
        cmocka_unit_test(one_that_is_shut_into_a_small_space_bursts),
        cmocka_unit_test(walls_alone_burst_none),
        cmocka_unit_test(one_from_the_map_comes_home_again_after_a_warning),
        cmocka_unit_test(the_rules_call_the_worlds_kind_far_from_any_head),
        cmocka_unit_test(only_respawn_brings_more),
        cmocka_unit_test(they_draw_on_a_random_stream_of_their_own),
        cmocka_unit_test(a_full_array_takes_no_more),
    };
    return cmocka_run_group_tests_name("enemy", tests, NULL, NULL);
}
