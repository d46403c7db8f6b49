/* A game that its player has left, and somebody at the other stick. */
#include "support/check.h"
#include "support/rig.h"

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

enum { OTHER = 1, POINTS = 900 };

static struct arcade arcade;

/* On a board where a snake that is left alone goes round for ever. */
static void start(void)
{
    rig_init(&arcade, 1);
    rig_plug_pad(&arcade, OTHER, "usb-2");
    custom_levels_add(&arcade.custom_levels, span_of("Loop"),
                      span_of("edges = wrap\nspawn = off\n[map]\n..>.....\n.......+\n"));
    rig_start(&arcade, MODE_CUSTOM);
    arcade.match.progress.banked[0] = POINTS;
    rig_type(&arcade, "R");
}

static void assert_taken_over(void)
{
    assert_scene("menu");
    assert_int_equal(arcade.records.scores.entries[0].points, POINTS);
    rig_tap(&arcade, OTHER, ACTION_CONFIRM);
    assert_scene("countdown");
    assert_int_equal(arcade.match.seats[0], OTHER);
}

TEST(after_nine_seconds_one_press_takes_over_and_the_score_is_kept)
{
    static const struct {
        const char *script, *scene;
        int seconds;
    } CASES[] = {{"", "play", 9}, {"", "pause", 70}, {"sDc..c", "initials", 9}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        start();
        rig_type(&arcade, CASES[i].script);
        rig_wait(&arcade, SECONDS(CASES[i].seconds));
        assert_scene(CASES[i].scene);
        rig_tap(&arcade, OTHER, ACTION_CONFIRM);
        assert_taken_over();
    }
}

TEST(whenever_stages_are_left_the_other_stick_has_the_cabinet_in_ten_seconds)
{
    for (int delay = 0; delay < SECONDS(30); delay += 50) {
        rig_init(&arcade, 1);
        rig_plug_pad(&arcade, OTHER, "usb-2");
        rig_choose(&arcade, MODE_STAGES);
        rig_wait(&arcade, delay);
        rig_type(&arcade, "U");
        for (int ticks = 0; !rig_in(&arcade, "menu") && !rig_in(&arcade, "scores"); ticks++) {
            assert_true(ticks < SECONDS(10));
            if (ticks % 30 == 0)
                rig_tap(&arcade, OTHER, ACTION_CONFIRM);
            arcade_tick(&arcade);
        }
    }
}

TEST(a_game_that_is_being_played_cannot_be_ended)
{
    start();
    rig_tap(&arcade, OTHER, ACTION_CONFIRM);
    rig_type(&arcade, ".c..R"); /* which declines the one offer */
    for (int second = 0; second < 120; second++) {
        rig_tap(&arcade, OTHER, (enum action)(ACTION_CONFIRM + second % 4));
        rig_type(&arcade, second % 8 ? "." : "R.");
        assert_scene("play");
    }
}

TEST(the_stick_alone_asks_for_nothing)
{
    start();
    rig_wait(&arcade, SECONDS(20));
    rig_tap(&arcade, OTHER, ACTION_UP);
    rig_wait(&arcade, SECONDS(20));
    assert_scene("play");
}

static void assert_warned_for_five_seconds(const char *scene)
{
    rig_tap(&arcade, OTHER, ACTION_CONFIRM);
    assert_contains(rig_text(&arcade), "Still here? Move! 5");
    rig_wait(&arcade, SECONDS(5) - 1);
    assert_contains(rig_text(&arcade), "Still here? Move! 1");
    assert_scene(scene);
}

TEST(a_deliberate_pause_gives_a_warning_that_its_player_can_answer)
{
    start();
    rig_type(&arcade, "s");
    rig_wait(&arcade, SECONDS(60));
    assert_warned_for_five_seconds("pause");
    rig_type(&arcade, "L");
    rig_wait(&arcade, SECONDS(60));
    assert_null(strstr(rig_text(&arcade), "Still here"));
    assert_warned_for_five_seconds("pause");
    arcade_tick(&arcade);
    assert_taken_over();
}

TEST(a_player_who_holds_the_stick_or_watches_the_computers_is_warned_too)
{
    start();
    rig_send(&arcade, 0, ACTION_RIGHT, true);
    rig_wait(&arcade, SECONDS(20));
    assert_warned_for_five_seconds("play");

    arcade_finish(&arcade);
    rig_choose(&arcade, MODE_VERSUS);
    arcade.choice.speed = SPEED_GENTLE;
    rig_type(&arcade, "RRUc");
    rig_wait(&arcade, SECONDS(14));
    assert_false(match_has_living_person(&arcade.match));
    assert_warned_for_five_seconds("play");
}

TEST(the_letters_that_were_picked_are_kept)
{
    start();
    rig_type(&arcade, "sDc..c.U.........");
    rig_tap(&arcade, OTHER, ACTION_CONFIRM);
    assert_string_equal(arcade.records.scores.entries[0].initials, "BAA");
    assert_taken_over();
}

TEST(plugging_a_lost_pad_in_again_answers_the_warning)
{
    start();
    arcade_unplug(&arcade, 0);
    rig_wait(&arcade, SECONDS(8));
    rig_tap(&arcade, OTHER, ACTION_CONFIRM);
    rig_plug_pad(&arcade, 0, "usb-1");
    rig_wait(&arcade, SECONDS(20));
    assert_scene("play");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_nine_seconds_one_press_takes_over_and_the_score_is_kept),
        cmocka_unit_test(whenever_stages_are_left_the_other_stick_has_the_cabinet_in_ten_seconds),
        cmocka_unit_test(a_game_that_is_being_played_cannot_be_ended),
        cmocka_unit_test(the_stick_alone_asks_for_nothing),
        cmocka_unit_test(a_deliberate_pause_gives_a_warning_that_its_player_can_answer),
        cmocka_unit_test(a_player_who_holds_the_stick_or_watches_the_computers_is_warned_too),
        cmocka_unit_test(the_letters_that_were_picked_are_kept),
        cmocka_unit_test(plugging_a_lost_pad_in_again_answers_the_warning),
    };
    return cmocka_run_group_tests_name("takeover", tests, NULL, NULL);
}
