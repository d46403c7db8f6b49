/* What the screens tell a player: whose result it is, and what to press, in a terminal too. */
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
    arcade.host.terminal = arcade.host.keyboard = true;
    return rig_text_in(&arcade, 80, 23);
}

TEST(the_smallest_terminal_shows_the_hints)
{
    static const char *const HINTS[][2] = {
        {"menu", "Left/right: speed"},  {"scores", "Up: pick a game to watch"},
        {"house-levels", "Left: menu"}, {"replay", "Enter:pause"},
        {"demo", "Press Enter"},        {"initials", "Type your initials"},
    };
    for (int i = 0; i < COUNT_OF(HINTS); i++) {
        visit(HINTS[i][0]);
        assert_contains(in_smallest_terminal(), HINTS[i][1]);
    }
}

TEST(no_hint_covers_a_board_in_play)
{
    visit("classic");
    assert_null(strstr(in_smallest_terminal(), "pauses"));
    assert_contains(rig_text(&arcade), "P pauses");
}

TEST(the_lives_stand_apart_from_their_heart)
{
    visit("stage");
    const char *text = in_smallest_terminal();
    assert_contains(text, "<3 Lives");
    struct span below = span_of(strchr(strstr(text, "<3 Lives"), '\n') + 1);
    assert_true(span_is(span_word(&below), "3"));
}

TEST(co_op_says_who_crashed_last)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, MODE_COOP);
    arcade.match.game.snakes[1].fate = FATE_SELF;
    rig_end_round(&arcade, OUTCOME_LOST);
    rig_wait(&arcade, SECONDS(1));
    arcade.match.game.snakes[0].events = EVENT_DIED;
    assert_contains(rig_text(&arcade), "P1 hit the wall");
    arcade.match.game.snakes[0].events = 0;
    arcade.match.game.snakes[1].events = EVENT_DIED;
    assert_contains(rig_text(&arcade), "Yellow bit itself");
}

TEST(versus_names_the_winner_and_says_whose_the_score_is)
{
    visit("join");
    rig_type(&arcade, "c");
    rig_play_out_match(&arcade);
    rig_wait(&arcade, SECONDS(1));
    assert_contains(rig_text(&arcade), "Blue wins!");
    assert_true(rig_await(&arcade, "over", SECONDS(20)));
    assert_contains(rig_text(&arcade), "Blue wins!");
    for (int person = 0; person < 2; person++) {
        arcade.match.progress.banked[person] += 5000 * (person + 1);
        assert_contains(rig_text(&arcade), person ? "P2 scored" : "P1 scored");
    }
}

TEST(a_player_s_label_does_not_hide_a_snake_that_starts_downwards)
{
    visit("join");
    rig_type(&arcade, "c");
    for (int i = 0; i < ARENA_COUNT && snake_intent(&arcade.match.game.snakes[0]) != DOWN; i++)
        match_next_round(&arcade.match);
    rig_wait(&arcade, SECONDS(1)); /* for the briefing to go */
    assert_true(rig_in(&arcade, "countdown"));
    assert_int_equal(snake_intent(&arcade.match.game.snakes[0]), DOWN);
    const char *board = strchr(rig_text(&arcade), '\n');
    assert_contains(board, "\\/");
    assert_contains(strstr(board, "\\/"), "P1");
}

TEST(four_snakes_can_be_told_apart_without_colour)
{
    static const char *const BODIES[] = {"oo", "==", "%%", "++"};
    visit("join");
    rig_type(&arcade, "Rc");
    assert_true(rig_await(&arcade, "play", SECONDS(10)));
    for (int i = 0; i < COUNT_OF(BODIES); i++)
        assert_contains(strchr(rig_text(&arcade), '\n'), BODIES[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_terminal_shows_the_hints),
        cmocka_unit_test(no_hint_covers_a_board_in_play),
        cmocka_unit_test(the_lives_stand_apart_from_their_heart),
        cmocka_unit_test(co_op_says_who_crashed_last),
        cmocka_unit_test(versus_names_the_winner_and_says_whose_the_score_is),
        cmocka_unit_test(a_player_s_label_does_not_hide_a_snake_that_starts_downwards),
        cmocka_unit_test(four_snakes_can_be_told_apart_without_colour),
    };
    return cmocka_run_group_tests_name("wording", tests, NULL, NULL);
}
