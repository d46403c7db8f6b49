/* What the computer players do about rivals and partners, and as spirits. */
#include <limits.h>

#include "snake/game/mode.h"
#include "support/bot_game.h"
#include "support/check.h"

#define ROW "........................\n"
#define ROWS ROW ROW ROW ROW
#define BARE "spawn = off\npower_ups = none\nformat = 2\n"

static struct solo_game solo_game;
static struct game *const game = &solo_game.game;

static void begin(const char *text, enum mode_id mode, enum bot_kind kind)
{
    struct level level;
    bot_game_read(&level, span_of(text), mode);
    solo_game_begin_as(&solo_game, &level, (enum bot_kind[]){kind, kind, kind, kind},
                       level.start_count, 1);
}

static enum direction decide(int player)
{
    int budget = INT_MAX;
    enum direction direction;
    assert_true(bot_driver_think(&solo_game.drivers[player], game, &budget, &direction));
    return direction;
}

/* Whether the event comes to that player within so many steps. */
static bool sees(int player, unsigned event, int steps)
{
    for (int end = game->steps + steps; game->outcome == OUTCOME_PLAYING && game->steps < end;) {
        solo_game_tick(&solo_game);
        if (game->snakes[player].events & event)
            return true;
    }
    return false;
}

/* It starts facing an edge, and the game steps before its driver is asked. */
static void lose(int player)
{
    game_step(game);
    assert_true(game_is_spirit(game, player));
}

TEST(rival_contests_a_square_only_with_the_longer_snake_or_a_chilli)
{
    static const char DUEL[] = BARE "[map]\n" ROWS "........>+<.............\n" ROWS;
    begin(DUEL, MODE_VERSUS, BOT_RIVAL_HARD);
    assert_int_not_equal(decide(0), RIGHT);

    begin(DUEL, MODE_VERSUS, BOT_RIVAL_HARD);
    snake_pop_tail(&game->snakes[1], &game->board);
    assert_int_equal(decide(0), RIGHT);
    assert_int_not_equal(decide(1), LEFT);

    begin(DUEL, MODE_VERSUS, BOT_RIVAL_HARD);
    snake_pop_tail(&game->snakes[1], &game->board);
    game->snakes[1].power = SQUARE_CHILLI;
    game->snakes[1].power_left = POWER_STEPS;
    assert_int_not_equal(decide(0), RIGHT);
    assert_int_equal(decide(1), LEFT);
    assert_true(bot_driver_dashes(&solo_game.drivers[1]));
}

TEST(the_easiest_rival_takes_on_its_equal)
{
    static const char DUEL[] = BARE "[map]\n" ROWS "........>+<.............\n" ROWS;
    begin(DUEL, MODE_VERSUS, BOT_RIVAL_EASY);
    game->rules.pace = 2000; /* so slow that it sees the other head where it is */
    assert_int_equal(decide(0), RIGHT);
}

TEST(rival_goes_further_for_a_power_up_than_for_an_apple)
{
    begin(BARE "[map]\n" ROWS "....+...................\n" ROW "....>...................\n" ROWS,
          MODE_VERSUS, BOT_RIVAL_HARD);
    board_put(&game->board, point_at(10, 4), SQUARE_SHIELD);
    assert_int_equal(decide(0), DOWN);
}

TEST(rival_keeps_off_ice_that_ends_in_a_wall_and_off_an_arrow_s_point)
{
    begin(BARE "[map]\n" ROWS "....>~~~#+..............\n" ROWS, MODE_VERSUS, BOT_RIVAL_HARD);
    assert_int_not_equal(decide(0), RIGHT);
    begin(BARE "[map]\n" ROWS "....>~~~.+..............\n" ROWS, MODE_VERSUS, BOT_RIVAL_HARD);
    assert_int_equal(decide(0), RIGHT);
    begin(BARE "[map]\n" ROWS "....>4+.................\n" ROWS, MODE_VERSUS, BOT_RIVAL_HARD);
    assert_int_not_equal(decide(0), RIGHT);
}

TEST(rival_keeps_off_an_enemy_and_an_erupting_vent)
{
    begin(BARE "[map]\n" ROWS "....>s+.................\n" ROWS, MODE_VERSUS, BOT_RIVAL_HARD);
    assert_int_not_equal(decide(0), RIGHT);
    begin(BARE "[map]\n" ROWS "....>o+.................\n" ROWS, MODE_VERSUS, BOT_RIVAL_HARD);
    while (ground_vent_state(GROUND_VENT, game->steps + 1) != VENT_ERUPTING)
        game->steps++;
    assert_int_not_equal(decide(0), RIGHT);
}

TEST(rival_takes_the_way_under_a_bridge)
{
    begin(BARE "[map]\n.....#......\n....>=.+....\n.....#......\n", MODE_VERSUS, BOT_RIVAL_HARD);
    assert_true(sees(0, EVENT_GREW, 2));
}

TEST(a_spirit_lays_an_egg_ahead_of_a_rival)
{
    begin("[map]\n" ROWS ROWS "<.......................\n" ROWS
          "....>..............<....\n" ROWS ROWS,
          MODE_VERSUS, BOT_RIVAL_NORMAL);
    lose(0);
    assert_true(sees(0, EVENT_LAID, 100));
    const struct snake *longest =
        &game->snakes[1 + (game->snakes[2].length > game->snakes[1].length)];
    assert_in_range(point_distance(game->snakes[0].spirit.egg_at, snake_head(longest)), 1,
                    EGG_FALL_STEPS + 10);
}

TEST(a_dead_player_with_no_spirit_presses_nothing)
{
    int budget = INT_MAX;
    enum direction direction;
    begin("spirits = off\n[map]\n<.......\n........\n...>....\n", MODE_COOP, BOT_SOLO);
    game_step(game);
    assert_false(bot_driver_think(&solo_game.drivers[0], game, &budget, &direction));
}

TEST(solo_and_its_partner_s_spirit_meet_as_soon_as_they_may)
{
    begin(BARE "[map]\n<.......................\n" ROWS ROWS ROWS ".....................>..\n",
          MODE_COOP, BOT_SOLO);
    lose(0);
    assert_true(sees(0, EVENT_REVIVED, SPIRIT_WAIT + 10));
}

TEST(two_solos_ring_their_bells)
{
    begin(BARE "bells = 10\n[map]\n" ROWS "....>...................\n" ROWS
               "...................<....\n" ROWS,
          MODE_COOP, BOT_SOLO);
    while (game->outcome == OUTCOME_PLAYING && game->steps < 50)
        solo_game_tick(&solo_game);
    assert_true(game->snakes[0].shield && game->snakes[1].shield);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rival_contests_a_square_only_with_the_longer_snake_or_a_chilli),
        cmocka_unit_test(the_easiest_rival_takes_on_its_equal),
        cmocka_unit_test(rival_goes_further_for_a_power_up_than_for_an_apple),
        cmocka_unit_test(rival_keeps_off_ice_that_ends_in_a_wall_and_off_an_arrow_s_point),
        cmocka_unit_test(rival_keeps_off_an_enemy_and_an_erupting_vent),
        cmocka_unit_test(rival_takes_the_way_under_a_bridge),
        cmocka_unit_test(a_spirit_lays_an_egg_ahead_of_a_rival),
        cmocka_unit_test(a_dead_player_with_no_spirit_presses_nothing),
        cmocka_unit_test(solo_and_its_partner_s_spirit_meet_as_soon_as_they_may),
        cmocka_unit_test(two_solos_ring_their_bells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
