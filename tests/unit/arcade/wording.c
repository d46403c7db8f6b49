/* What the screens tell a player: whose result it is, and what to press, in a terminal too. */
#include "snake/screen/transcript.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/tour.h"

static struct arcade arcade;

static void visit(const char *name)
{
    const struct stop *stop = TOUR;
    while (stop->name && strcmp(stop->name, name) != 0)
        stop++;
    assert_non_null(stop->name);
    tour_visit(&arcade, stop);
}

static const char *in_smallest_terminal(void)
{
    static char memory[4000];
    static struct screen screen;
    struct buffer text = BUFFER_OF(memory);
    arcade.host.terminal = true;
    screen_init(&screen, 40, 23);
    arcade_draw(&arcade, &screen);
    transcript_write(&screen, &text);
    return memory;
}

TEST(the_smallest_terminal_shows_the_hints)
{
    static const char *const HINTS[][2] = {
        {"menu", "LEFT/RIGHT: SPEED"},  {"scores", "UP: PICK A GAME TO WATCH"},
        {"house-levels", "LEFT: MENU"}, {"replay", "ENTER:PAUSE"},
        {"demo", "PRESS ENTER"},        {"initials", "TYPE YOUR INITIALS"},
    };
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        visit(HINTS[i][0]);
        assert_contains(in_smallest_terminal(), HINTS[i][1]);
    }
}

TEST(no_hint_covers_a_board_in_play)
{
    visit("classic");
    assert_null(strstr(in_smallest_terminal(), "PAUSES"));
}

TEST(the_lives_stand_apart_from_their_heart)
{
    visit("stage");
    assert_contains(in_smallest_terminal(), "<3 3");
}

TEST(co_op_says_who_crashed)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, MODE_COOP);
    assert_true(rig_await(&arcade, "round", SECONDS(20)));
    rig_wait(&arcade, SECONDS(1));
    assert_contains(rig_text(&arcade), "P1 HIT THE WALL");
    arcade.match.game.snakes[0].fate = FATE_ALIVE;
    arcade.match.game.snakes[1].fate = FATE_SELF;
    assert_contains(rig_text(&arcade), "YELLOW BIT ITSELF");
}

TEST(versus_names_the_winner_as_the_standings_do_and_says_whose_the_score_is)
{
    visit("join");
    rig_type(&arcade, "c");
    assert_true(rig_await(&arcade, "over", SECONDS(200)));
    rig_wait(&arcade, SECONDS(1));
    assert_contains(rig_text(&arcade), "BLUE WINS!");
    assert_contains(rig_text(&arcade), "BLUE      3");
    for (int person = 0; person < 2; person++) {
        arcade.match.progress.banked[person] += 5000 * (person + 1);
        assert_contains(rig_text(&arcade), person ? "P2'S POINTS" : "P1'S POINTS");
    }
}

TEST(a_player_s_label_does_not_hide_a_snake_that_starts_downwards)
{
    visit("join");
    rig_type(&arcade, "c");
    for (int i = 0; i < BEST_OF && snake_intent(&arcade.match.game.snakes[0]) != DOWN; i++)
        match_next_round(&arcade.match);
    rig_wait(&arcade, SECONDS(1)); /* for the briefing to go */
    assert_true(rig_in(&arcade, "countdown"));
    assert_int_equal(snake_intent(&arcade.match.game.snakes[0]), DOWN);
    const char *board = strchr(rig_text(&arcade), '\n');
    assert_contains(board, "\\/");
    assert_contains(strstr(board, "\\/"), "P1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_terminal_shows_the_hints),
        cmocka_unit_test(no_hint_covers_a_board_in_play),
        cmocka_unit_test(the_lives_stand_apart_from_their_heart),
        cmocka_unit_test(co_op_says_who_crashed),
        cmocka_unit_test(versus_names_the_winner_as_the_standings_do_and_says_whose_the_score_is),
        cmocka_unit_test(a_player_s_label_does_not_hide_a_snake_that_starts_downwards),
    };
    return cmocka_run_group_tests_name("wording", tests, NULL, NULL);
}
