/* Coins, credits, the audits, and events. */
#include "support/check.h"
#include "support/rig.h"
#include "support/tour.h"

static struct arcade arcade;

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

static void start(const char *coins_per_credit)
{
    rig_init(&arcade, 1);
    rig_set(&arcade, SETTING_COINS, coins_per_credit);
}

static void play_to_initials(void)
{
    rig_start(&arcade, MODE_CLASSIC);
    assert_true(rig_await(&arcade, "initials", SECONDS(60)));
    rig_type(&arcade, ".");
}

TEST(a_game_costs_a_credit)
{
    start("2");
    assert_contains(rig_text(&arcade), "Insert coin");
    rig_type(&arcade, "occ");
    assert_scene("menu");
    rig_type(&arcade, "o");
    assert_contains(rig_text(&arcade), "Credits 1");
    arcade.requests.saves = 0;
    rig_type(&arcade, "c");
    assert_scene("countdown");
    assert_int_equal(arcade.records.credits.credits, 0);
    assert_true(arcade.requests.saves & 1U << RECORD_AUDITS);
}

TEST(a_coin_keeps_the_title_from_giving_way)
{
    start("1");
    rig_wait(&arcade, SECONDS(29));
    rig_type(&arcade, "o..c");
    assert_scene("menu");
}

TEST(each_person_pays_and_the_computer_does_not)
{
    start("1");
    rig_plug_pad(&arcade, 1, "usb-2");
    rig_type(&arcade, "ocDDDc");
    rig_tap(&arcade, 1, ACTION_CONFIRM);
    rig_type(&arcade, "RRc");
    assert_scene("join");
    assert_int_equal(arcade.records.credits.credits, 1);
    rig_type(&arcade, "oc");
    assert_int_equal(arcade.match.players, 4);
    assert_int_equal(arcade.records.credits.credits, 0);
}

TEST(a_coin_counts_in_every_scene_and_from_any_device)
{
    for (const struct stop *stop = TOUR; stop->name; stop++) {
        tour_visit(&arcade, stop);
        if (rig_in(&arcade, "coin_switch"))
            continue; /* the owner's coin, which only shows where the switch is */
        rig_set(&arcade, SETTING_COINS, "1");
        arcade.records.coin_switches = (struct coin_switches){0};
        arcade.records.credits = (struct credits){0};
        rig_plug_keyboard(&arcade, 5, "usb-9");
        rig_tap(&arcade, 5, ACTION_COIN);
        assert_int_equal(arcade.records.credits.credits, 1);
        assert_contains(rig_text(&arcade), "Credits 1");
    }
}

TEST(a_coin_counts_asleep)
{
    start("1");
    rig_set(&arcade, SETTING_BLANK_AFTER, "1");
    assert_true(rig_await(&arcade, "sleep", SECONDS(61)));
    rig_type(&arcade, "o");
    assert_scene("title");
    assert_int_equal(arcade.records.credits.credits, 1);
}

TEST(select_is_the_coin_switch_only_where_there_is_none)
{
    start("1");
    rig_plug_keyboard(&arcade, 1, "usb-2");
    assert_int_equal(rig_tap(&arcade, 0, ACTION_SELECT).action, ACTION_COIN);
    assert_int_equal(rig_tap(&arcade, 1, ACTION_SELECT).action, ACTION_SELECT);
    assert_int_equal(arcade.records.credits.credits, 1);
    start("0");
    assert_int_equal(rig_tap(&arcade, 0, ACTION_SELECT).action, ACTION_SELECT);
}

TEST(the_audits_count_it_all)
{
    const struct audits *audits = &arcade.records.audits;
    start("1");
    arcade_count_boot(&arcade);
    arcade_count_boot(&arcade);
    arcade_count_stop(&arcade);
    arcade_count_boot(&arcade);
    rig_type(&arcade, "o");
    rig_tap(&arcade, 0, ACTION_CREDIT);
    play_to_initials();
    assert_int_equal(audits->boots, 3);
    assert_int_equal(audits->unclean_stops, 1);
    assert_int_equal(arcade.records.takings.all_time.coins, 1);
    assert_int_equal(audits->service_credits, 1);
    assert_int_equal(audits->plays[MODE_CLASSIC], 1);
    assert_int_equal(audits->seconds, arcade.match.game.ticks / TICKS_PER_SECOND);
    assert_int_equal(audits->durations[0], 1);
}

TEST(in_an_event_every_player_has_a_rank)
{
    struct scores *scores = &arcade.records.scores;
    start("0");
    scores_add(scores, (struct score){.speed = SPEED_NORMAL, .points = 9000, .initials = "OLD"});
    scores_set_event(scores, true);
    for (int i = 0; i < 40; i++)
        scores_add(scores, (struct score){.speed = SPEED_NORMAL,
                                          .points = i < 35 ? 500 + i : 1,
                                          .initials = "NEW",
                                          .in_event = true});
    play_to_initials();
    assert_contains(rig_text(&arcade), "Rank 36 of 41");
    assert_int_equal(scores_event_table(scores, (struct table_id){MODE_CLASSIC, SPEED_NORMAL, 0})
                         .entries[0]
                         ->points,
                     534);
    assert_int_equal(
        scores_table(scores, (struct table_id){MODE_CLASSIC, SPEED_NORMAL, 0}).entries[0]->points,
        9000);
    scores_set_event(scores, true);
    assert_int_equal(
        scores_event_table(scores, (struct table_id){MODE_CLASSIC, SPEED_NORMAL, 0}).count, 0);
    assert_int_equal(scores->count, TABLE_SIZE);
}

TEST(refused_initials_never_reach_the_table)
{
    start("0");
    rig_set(&arcade, SETTING_REFUSED, "zzz,aaa baa");
    play_to_initials();
    rig_type(&arcade, "cccc");
    assert_contains(rig_text(&arcade), "pick other initials");
    rig_type(&arcade, "U");
    assert_true(rig_await(&arcade, "scores", SECONDS(60)));
    assert_string_equal(arcade.records.scores.entries[0].initials, NO_INITIALS);
}

TEST(endless_mashing_signs_nothing)
{
    start("0");
    rig_start(&arcade, MODE_CLASSIC);
    for (int tick = 0; tick < SECONDS(20); tick += 10) {
        rig_type(&arcade, "c");
        rig_wait(&arcade, 10);
    }
    assert_scene("initials");
    rig_type(&arcade, "U");
    assert_string_equal(rig_initials(&arcade), "BAA");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_costs_a_credit),
        cmocka_unit_test(a_coin_keeps_the_title_from_giving_way),
        cmocka_unit_test(each_person_pays_and_the_computer_does_not),
        cmocka_unit_test(a_coin_counts_in_every_scene_and_from_any_device),
        cmocka_unit_test(a_coin_counts_asleep),
        cmocka_unit_test(select_is_the_coin_switch_only_where_there_is_none),
        cmocka_unit_test(the_audits_count_it_all),
        cmocka_unit_test(in_an_event_every_player_has_a_rank),
        cmocka_unit_test(refused_initials_never_reach_the_table),
        cmocka_unit_test(endless_mashing_signs_nothing),
    };
    return cmocka_run_group_tests_name("coins", tests, NULL, NULL);
}
