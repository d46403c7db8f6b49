/* The order of the stages: each world shows its mechanic and its enemy, and ends in a boss. */
#include "snake/game/mode.h"

#include "snake/game/game.h"
#include "support/check.h"

enum { FIRST_MEETING = 20 /* steps */, LONGEST_IDEA = 100 };

static struct level level;
static struct game game;

static void load(int stage)
{
    mode_level(&level, MODE_STAGES, SPEED_NORMAL, stage);
}

/* The world whose mechanic is drawn on this square, or -1. */
static int mechanic_at(struct point at)
{
    enum square_kind kind = board_kind(&level.board, at);
    enum ground ground = board_ground(&level.board, at);
    if (kind == SQUARE_BRIDGE || kind == SQUARE_BOX)
        return kind == SQUARE_BRIDGE ? WORLD_GARDEN : WORLD_DESERT;
    if (ground == GROUND_VENT || ground == GROUND_LATE_VENT)
        return WORLD_VOLCANO;
    return ground == GROUND_ICE ? WORLD_GLACIER : ground_arrow(ground) >= 0 ? WORLD_NEON : -1;
}

static bool has_mechanic(int world)
{
    for (int n = 0; n < level.board.rows * level.board.columns; n++)
        if (mechanic_at(board_point(&level.board, n)) == world)
            return true;
    return false;
}

static int count_enemies(int world, bool boss)
{
    int count = 0;
    for (int i = 0; i < level.enemy_count; i++)
        count += (int)level.enemies[i].kind == world && level.enemies[i].boss == boss;
    return count;
}

static bool has_enemy(int world)
{
    return count_enemies(world, false) + count_enemies(world, true) > 0;
}

/* Leaves that stage loaded. */
static void load_first_with(bool (*has)(int world), int world)
{
    int stage = 0;
    for (load(stage); !has(world); load(++stage))
        assert_in_range(stage, 0, STAGE_COUNT - 1);
    assert_int_equal(stage / STAGES_PER_WORLD, world);
}

TEST(a_mechanic_and_an_enemy_each_appear_alone_at_first)
{
    for (int world = 0; world < WORLD_COUNT; world++) {
        load_first_with(has_mechanic, world);
        assert_int_equal(level.enemy_count, 0);
        for (int other = 0; other < WORLD_COUNT; other++)
            assert_int_equal(has_mechanic(other), other == world);
        load_first_with(has_enemy, world);
        assert_int_equal(count_enemies(world, false), level.enemy_count);
        for (int other = 0; other < WORLD_COUNT; other++)
            assert_false(has_mechanic(other));
    }
}

TEST(a_snake_that_does_not_steer_meets_a_new_mechanic_and_lives)
{
    for (int world = 0; world < WORLD_COUNT; world++) {
        bool met = false;
        load_first_with(has_mechanic, world);
        game_init(&game, &level, 1, 1);
        while (!met && game.steps < FIRST_MEETING && game.outcome == OUTCOME_PLAYING) {
            met = mechanic_at(point_step(snake_head(&game.snakes[0]), game.snakes[0].heading)) ==
                  world;
            game_step(&game);
        }
        game_step(&game);
        assert_true(met);
        assert_int_equal(game.outcome, OUTCOME_PLAYING);
    }
}

/* Salamanders and drones keep away from a body. */
TEST(a_snake_that_does_not_steer_bursts_its_first_beetle_scorpion_and_penguin)
{
    for (int world = WORLD_GARDEN; world <= WORLD_GLACIER; world++) {
        load_first_with(has_enemy, world);
        game_init(&game, &level, 1, 1);
        while (game_tally(&game).enemies == 0 && game.steps < FIRST_MEETING &&
               game.outcome == OUTCOME_PLAYING)
            game_step(&game);
        if (game_tally(&game).enemies == 0 || game.outcome != OUTCOME_PLAYING)
            fail_msg("%s does not show how to beat its enemy", level.name);
    }
}

TEST(each_world_ends_in_its_one_boss_among_its_mechanic)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        int world = stage / STAGES_PER_WORLD;
        bool last = stage % STAGES_PER_WORLD == STAGES_PER_WORLD - 1;
        load(stage);
        for (int kind = 0; kind < WORLD_COUNT; kind++)
            assert_int_equal(count_enemies(kind, true), last && kind == world);
        assert_int_equal(level.rules.goal_hits > 0, last);
        assert_true(!last || has_mechanic(world));
    }
}

TEST(the_first_stage_is_not_lost_in_ten_seconds_of_random_presses)
{
    load(0);
    for (uint32_t seed = 1; seed <= 200; seed++) {
        struct random dice = random_seeded(seed);
        game_init(&game, &level, 1, seed);
        while (game.ticks < SECONDS(10)) {
            if (random_below(&dice, 8) == 0)
                game_press(&game, 0, (enum direction)random_below(&dice, DIRECTION_COUNT));
            game_tick(&game);
            assert_int_equal(game.outcome, OUTCOME_PLAYING);
        }
    }
}

TEST(each_stage_opens_with_an_idea_of_its_own)
{
    static char ideas[STAGE_COUNT][LONGEST_IDEA + 1];
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        struct span rest = stage_text(stage), line;
        assert_true(span_split(&rest, '\n', &line) && line.at[0] == '#');
        span_copy(line, ideas[stage], sizeof ideas[stage]);
        for (int other = 0; other < stage; other++)
            assert_string_not_equal(ideas[other], ideas[stage]);
    }
}

TEST(a_slower_snake_has_as_much_longer)
{
    load(4);
    assert_int_equal(level.rules.time_limit, 50);
    mode_level(&level, MODE_STAGES, SPEED_GENTLE, 4);
    assert_int_equal(level.rules.time_limit, 50 * 320 / 135);
}

/* Bonus fruit and multipliers would score beyond the mission. */
TEST(staying_on_a_stage_never_pays)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        load(stage);
        const struct rules *rules = &level.rules;
        assert_int_equal(rules->scoring, SCORING_MISSION);
        assert_true(!rules->bonus_every && !rules->combo && !rules->waves);
        assert_in_range(rules->star_time, 1, rules->par / 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mechanic_and_an_enemy_each_appear_alone_at_first),
        cmocka_unit_test(a_snake_that_does_not_steer_meets_a_new_mechanic_and_lives),
        cmocka_unit_test(a_snake_that_does_not_steer_bursts_its_first_beetle_scorpion_and_penguin),
        cmocka_unit_test(each_world_ends_in_its_one_boss_among_its_mechanic),
        cmocka_unit_test(the_first_stage_is_not_lost_in_ten_seconds_of_random_presses),
        cmocka_unit_test(each_stage_opens_with_an_idea_of_its_own),
        cmocka_unit_test(a_slower_snake_has_as_much_longer),
        cmocka_unit_test(staying_on_a_stage_never_pays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
