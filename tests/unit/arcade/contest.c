/* A contest: what keeps it fair, signing, and the podium. */
#include "snake/game/official.h"
#include "support/check.h"
#include "support/contest_tour.h"
#include "support/rig.h"

static struct arcade arcade;
static struct scores *const scores = &arcade.records.scores;

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

static void begin(enum mode_id mode, struct contest contest)
{
    rig_init(&arcade, 1);
    contest.on = true;
    contest.table = (struct table_id){mode, SPEED_FAST, 0};
    tour_begin_contest(&arcade, contest);
}

static void play(void)
{
    rig_type(&arcade, rig_in(&arcade, "title") ? "cc" : "...c");
    assert_true(rig_await(&arcade, "play", SECONDS(10)));
}

static void play_to_name(void)
{
    play();
    assert_true(rig_await(&arcade, "name", SECONDS(120)));
    rig_type(&arcade, ".");
}

TEST(the_title_names_it_and_two_presses_start_its_game)
{
    begin(MODE_STAGES, (struct contest){.name = "Fête Cup"});
    for (int stage = 0; stage < STAGES_PER_WORLD; stage++)
        stars_add(&arcade.records.stars, stage, 1);
    assert_contains(rig_text(&arcade), "Fête Cup");
    rig_type(&arcade, "cDRc");
    assert_scene("countdown");
    assert_int_equal(arcade.match.choice.mode, MODE_STAGES);
    assert_int_equal(arcade.match.choice.speed, SPEED_FAST);
    assert_int_equal(arcade.match.progress.stage, 0);
}

TEST(nobody_joins_in_or_continues_and_no_ghost_runs)
{
    begin(MODE_STAGES, (struct contest){0});
    tour_add_game(scores, "ANNA", 50);
    play();
    assert_int_equal(arcade.requests.fetch_replay, 0);
    rig_plug_pad(&arcade, 1, "usb-2");
    rig_tap(&arcade, 1, ACTION_CONFIRM);
    assert_scene("play");
    for (int life = 0; life < LIVES; life++)
        rig_end_round(&arcade, OUTCOME_LOST);
    assert_true(rig_await(&arcade, "name", SECONDS(120)));
    assert_true(match_is_out_of_lives(&arcade.match));
    rig_type(&arcade, ".");
    tour_spell(&arcade, "B=");
    assert_scene("contest");
}

TEST(a_fixed_seed_gives_the_same_game_and_stays_out_of_the_all_time_table)
{
    static char first[4000];
    for (int seeded = 0; seeded <= 1; seeded++) {
        begin(MODE_CLASSIC, (struct contest){.seeded = seeded});
        play_to_name();
        struct buffer text = BUFFER_OF(first);
        buffer_add(&text, arcade_recording(&arcade));
        assert_false(text.overflowed);
        tour_spell(&arcade, "ANNA=");
        play_to_name();
        assert_int_equal(span_starts_with(arcade_recording(&arcade), first), seeded);
        struct table all_time = scores_table(scores, scores->contest.table);
        assert_int_equal(all_time.count, seeded ? 0 : 2);
        assert_int_equal(scores_event_games(scores), 2);
    }
}

TEST(the_time_cap_is_shown_and_ends_the_game_whose_replay_is_official)
{
    static const enum mode_id MODES_TRIED[] = {MODE_CLASSIC, MODE_STAGES, MODE_ARCADE};
    static struct game game;
    for (int i = 0; i < COUNT_OF(MODES_TRIED); i++) {
        struct bot_driver driver = {0};
        begin(MODES_TRIED[i], (struct contest){.seconds = 20});
        play();
        assert_contains(rig_text(&arcade), "0:20");
        while (!arcade.match.progress.finished) {
            assert_true(rig_await(&arcade, "play", SECONDS(30)));
            driver = (struct bot_driver){0};
            rig_solo_play(&arcade, &driver, SECONDS(30));
        }
        assert_int_equal(arcade.match.recorder.ticks, SECONDS(20));
        rig_type(&arcade, ".");
        assert_contains(rig_text(&arcade), "Time up");
        assert_null(strstr(rig_text(&arcade), "Time is up"));
        assert_true(arcade_score(&arcade) > 0);
        assert_int_equal(scores->entries[0].points, arcade_score(&arcade));
        assert_true(replay_is_official(lines_of(arcade_recording(&arcade)), &game));
    }
}

TEST(without_pausing_only_a_lost_pad_or_display_stops_the_game_and_hides_the_board)
{
    begin(MODE_ARCADE, (struct contest){.no_pause = true});
    play();
    rig_type(&arcade, "sb");
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    rig_type(&arcade, "..");
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
    assert_scene("play");
    arcade_interrupt(&arcade);
    assert_scene("pause");
    assert_null(strstr(rig_text(&arcade), "Score"));
    rig_type(&arcade, "c");
    assert_true(rig_await(&arcade, "play", SECONDS(5)));
    arcade_unplug(&arcade, 0);
    assert_scene("pause");
}

TEST(a_game_from_before_the_contest_does_not_count)
{
    for (int earlier_contest = 0; earlier_contest <= 1; earlier_contest++) {
        begin(MODE_CLASSIC, (struct contest){0});
        struct contest contest = scores->contest;
        if (!earlier_contest)
            scores_set_event(scores, false);
        play();
        tour_begin_contest(&arcade, contest);
        assert_true(rig_await(&arcade, "over", SECONDS(60)));
        assert_int_equal(scores_event_games(scores), 0);
    }
}

TEST(a_house_level_that_has_gone_starts_no_other)
{
    begin(MODE_CUSTOM, (struct contest){0});
    custom_levels_add(&arcade.custom_levels, span_of("One"), stage_text(1));
    custom_levels_add(&arcade.custom_levels, span_of("Two"), stage_text(2));
    scores->contest.table.variant = arcade.custom_levels.levels[1].id;
    play();
    assert_string_equal(arcade.match.level_name, "Two");
    arcade_finish(&arcade);
    arcade.custom_levels.count = 1;
    rig_type(&arcade, "cc");
    assert_contains(rig_text(&arcade), "level is missing");
}

TEST(no_button_signs_however_it_is_pressed)
{
    begin(MODE_CLASSIC, (struct contest){0});
    tour_add_game(scores, "A", 500);
    play_to_name();
    for (int i = 0; i < 20; i++)
        rig_type(&arcade, i % 2 ? "c.s" : "ccsb");
    assert_scene("name");
    assert_true(rig_await(&arcade, "contest", SECONDS(31)));
    assert_int_equal(scores->players, 1);
    assert_int_equal(scores_best_of(scores, "A")->games, 1);
}

TEST(the_lowest_score_is_signed_and_told_its_rank_and_who_is_above)
{
    begin(MODE_CLASSIC, (struct contest){0});
    rig_set(&arcade, SETTING_MINIMUM, "5");
    tour_add_game(scores, "ANNA", 500);
    tour_add_game(scores, "ANNE", 100);
    play_to_name();
    tour_spell(&arcade, "ANNABELLE=");
    assert_int_equal(scores_best_of(scores, "ANNABELL")->rank, 3);
    assert_contains(rig_text(&arcade), "Rank 3 of 3");
    assert_contains(rig_text(&arcade), "Your best: 20");
    assert_contains(rig_text(&arcade), "81 more to pass ANNE");
}

TEST(a_returning_player_needs_one_letter_and_a_newcomer_is_told_of_a_taken_name)
{
    begin(MODE_CLASSIC, (struct contest){0});
    tour_add_game(scores, "ANNA", 500);
    play_to_name();
    rig_type(&arcade, "cUc");
    assert_contains(rig_text(&arcade), "Score 20, your best 500");
    play_to_name();
    tour_spell(&arcade, "ANNA=");
    assert_contains(rig_text(&arcade), "This name is taken");
    rig_type(&arcade, "ccc");
    tour_spell(&arcade, "2=");
    assert_int_equal(scores_best_of(scores, "ANNA")->games, 2);
    assert_int_equal(scores_best_of(scores, "ANNA2")->games, 1);
}

TEST(a_typed_name_is_signed_unless_it_is_refused)
{
    begin(MODE_CLASSIC, (struct contest){0});
    play_to_name();
    for (const char *key = "SEXY=CASSIE="; *key; key++)
        if (*key == '=')
            rig_type(&arcade, "c");
        else
            assert_true(arcade_type(&arcade, *key));
    assert_int_equal(scores->players, 1);
    assert_non_null(scores_best_of(scores, "CASSIE"));
}

TEST(tickets_007_and_7_are_one_player)
{
    begin(MODE_CLASSIC, (struct contest){.tickets = true});
    tour_add_game(scores, "70", 5);
    play_to_name();
    tour_spell(&arcade, "007=");
    play_to_name();
    tour_spell(&arcade, "7=");
    assert_int_equal(scores->players, 2);
    assert_int_equal(scores_best_of(scores, "07")->games, 2);
    assert_contains(rig_text(&arcade), "#007");
}

TEST(the_owner_removes_a_game_or_a_player)
{
    begin(MODE_CLASSIC, (struct contest){0});
    for (int points = 10; points <= 30; points += 10)
        tour_add_game(scores, "RUDE", points);
    tour_add_game(scores, "ANNA", 15);
    rig_service(&arcade, "Event > Ranking");
    rig_type(&arcade, "cDcDc");
    assert_int_equal(scores_best_of(scores, "RUDE")->points, 20);
    rig_type(&arcade, "cDDcDc");
    assert_null(scores_best_of(scores, "RUDE"));
    assert_int_equal(scores_best_of(scores, "ANNA")->rank, 1);
}

TEST(the_podium_calls_the_winner_last_and_stays_until_a_button_is_held)
{
    rig_init(&arcade, 1);
    rig_set(&arcade, SETTING_BLANK_AFTER, "5");
    tour_contest_podium(&arcade);
    arcade_show_podium(&arcade);
    rig_wait(&arcade, SECONDS(12));
    assert_contains(rig_text(&arcade), "ANNA");
    assert_null(strstr(rig_text(&arcade), "MAXIMUMW"));
    rig_type(&arcade, "cbsUD");
    rig_wait(&arcade, SECONDS(9 * 60));
    assert_contains(rig_text(&arcade), "MAXIMUMW wins!");
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    rig_type(&arcade, "...");
    assert_scene("title");
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
    rig_service(&arcade, "Event > Show the podium");
    assert_scene("prize_giving");
}

TEST(the_podium_waits_for_a_game_to_end)
{
    begin(MODE_CLASSIC, (struct contest){.seeded = true});
    tour_add_game(scores, "ANNA", 5);
    play();
    arcade.records.podium = scores_podium(scores);
    scores_set_event(scores, false);
    arcade_show_podium(&arcade);
    assert_scene("play");
    assert_true(rig_await(&arcade, "prize_giving", SECONDS(20)));
    assert_int_equal(scores->count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_names_it_and_two_presses_start_its_game),
        cmocka_unit_test(nobody_joins_in_or_continues_and_no_ghost_runs),
        cmocka_unit_test(a_fixed_seed_gives_the_same_game_and_stays_out_of_the_all_time_table),
        cmocka_unit_test(the_time_cap_is_shown_and_ends_the_game_whose_replay_is_official),
        cmocka_unit_test(
            without_pausing_only_a_lost_pad_or_display_stops_the_game_and_hides_the_board),
        cmocka_unit_test(a_game_from_before_the_contest_does_not_count),
        cmocka_unit_test(a_house_level_that_has_gone_starts_no_other),
        cmocka_unit_test(no_button_signs_however_it_is_pressed),
        cmocka_unit_test(the_lowest_score_is_signed_and_told_its_rank_and_who_is_above),
        cmocka_unit_test(
            a_returning_player_needs_one_letter_and_a_newcomer_is_told_of_a_taken_name),
        cmocka_unit_test(a_typed_name_is_signed_unless_it_is_refused),
        cmocka_unit_test(tickets_007_and_7_are_one_player),
        cmocka_unit_test(the_owner_removes_a_game_or_a_player),
        cmocka_unit_test(the_podium_calls_the_winner_last_and_stays_until_a_button_is_held),
        cmocka_unit_test(the_podium_waits_for_a_game_to_end),
    };
    return cmocka_run_group_tests_name("contest", tests, NULL, NULL);
}
