/* How a match in the arenas ends: its last round, the slow replay, the awards and the rematch. */
#include "support/check.h"
#include "support/rig.h"

#define assert_scene(name) assert_string_equal(arcade_scene_name(&arcade), name)

static struct arcade arcade;
static struct match *const match = &arcade.match;

static void play_out(enum mode_id mode)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, mode);
    rig_play_out_match(&arcade);
    rig_type(&arcade, "..");
}

/* Ends a round with these snakes alive, and those as its winners. */
static void decide(unsigned alive, unsigned winners)
{
    assert_true(rig_await(&arcade, "play", SECONDS(20)));
    for (int i = 0; i < match->players; i++) {
        match->game.snakes[i].fate = alive & 1U << i ? FATE_ALIVE : FATE_WALL;
        match->game.snakes[i].length -= !(winners & 1U << i);
    }
    match->game.winners = winners;
    match->game.outcome = winners ? OUTCOME_WON : OUTCOME_LOST;
    match_count_round(match);
    rig_type(&arcade, "..");
    assert_scene("round");
}

TEST(the_last_round_is_announced_and_its_end_is_played_again_slowly)
{
    const struct game *again = &arcade.playback.game;
    play_out(MODE_VERSUS);
    assert_scene("round");
    assert_contains(rig_text(&arcade), "Yellow wins!");
    assert_contains(rig_text(&arcade), "That takes the match");
    assert_true(rig_await(&arcade, "slow_motion", SECONDS(3)));
    int from = again->ticks;
    assert_in_range(match->game.ticks - from, 1, SECONDS(2));
    rig_wait(&arcade, 30);
    assert_int_equal(again->ticks, from + 10);
    assert_true(rig_await(&arcade, "over", SECONDS(6)));
    assert_int_equal(arcade.playback.replay.state, REPLAY_FINISHED);
    assert_int_equal(again->winners, match->game.winners);
    assert_contains(rig_text(&arcade), "Yellow wins!");
}

TEST(a_button_skips_the_replay_and_mashing_starts_no_rematch)
{
    play_out(MODE_VERSUS);
    rig_type(&arcade, "c.");
    assert_scene("slow_motion");
    for (int presses = 0; presses < 20; presses++) {
        rig_type(&arcade, "c");
        rig_wait(&arcade, 10);
        assert_scene("over");
    }
}

TEST(a_round_says_who_won_and_why)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, MODE_TEAMS);
    decide(0x2, 0x3);
    assert_contains(rig_text(&arcade), "The Suns win!");
    assert_contains(rig_text(&arcade), "Last team standing");
    decide(0xf, 0xc);
    assert_contains(rig_text(&arcade), "The Moons win!");
    assert_contains(rig_text(&arcade), "Longest at the bell");
}

TEST(five_draws_in_a_row_leave_no_champion)
{
    rig_init(&arcade, 1);
    rig_start(&arcade, MODE_VERSUS);
    for (int round = 0; round < MOST_DRAWS; round++)
        decide(0, 0);
    rig_type(&arcade, "c");
    assert_scene("over");
    assert_contains(rig_text(&arcade), "No champion");
}

TEST(a_rematch_is_one_press_and_a_credit_for_each_who_played)
{
    for (int credits = 0; credits <= 3; credits++) {
        rig_init(&arcade, 1);
        rig_plug_pad(&arcade, 1, "usb-2");
        rig_start(&arcade, MODE_VERSUS);
        rig_tap(&arcade, 1, ACTION_CONFIRM);
        match->progress.banked[0] = 900; /* which could be signed */
        for (int round = 0; round < ROUNDS_TO_WIN; round++)
            decide(1, 1);
        rig_set(&arcade, SETTING_COINS, "1");
        arcade.records.credits.credits = credits;
        assert_true(rig_await(&arcade, "over", SECONDS(20)));
        rig_type(&arcade, "..");
        assert_contains(rig_text(&arcade), credits < 2 ? " of 2" : "for a rematch");
        rig_tap(&arcade, 1, ACTION_CONFIRM);
        assert_scene(credits < 2 ? "over" : "countdown");
        assert_int_equal(arcade.records.credits.credits, credits < 2 ? credits : credits - 2);
        assert_int_equal(match_people(match), 2);
        rig_type(&arcade, ".U");
        assert_scene(credits < 2 ? "initials" : "countdown");
    }
}

TEST(the_feats_are_those_of_the_game)
{
    struct choice choice = {MODE_VERSUS, SPEED_FAST, .rivals = 4, .strength = BOT_RIVAL_EASY};
    int apples[MAX_PLAYERS] = {0}, kills[MAX_PLAYERS] = {0};
    match_begin(match, choice, NULL, 3);
    for (int round = 0; round < ROUNDS_TO_WIN; round++, match_next_round(match)) {
        while (match->game.outcome == OUTCOME_PLAYING)
            match_tick(match);
        for (int i = 0; i < MAX_PLAYERS; i++) {
            apples[i] += match->game.snakes[i].apples;
            kills[i] += match->game.snakes[i].kills;
        }
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_true(apples[i] > 0);
        assert_int_equal(match->progress.feats.counts[i][FEAT_APPLES], apples[i]);
        assert_int_equal(match->progress.feats.counts[i][FEAT_KILLS], kills[i]);
    }
}

TEST(each_player_gets_a_different_award_even_when_one_leads_in_all)
{
    struct feats feats = {0};
    enum feat awards[MAX_PLAYERS];
    for (int feat = 0; feat < FEAT_COUNT; feat++)
        feats.counts[2][feat] = 10;
    feats.counts[0][FEAT_KILLS] = 9;
    feats.counts[0][FEAT_EGGS] = 2;
    feats.counts[1][FEAT_EGGS] = feats.counts[1][FEAT_TURNS] = 1;
    feats.counts[3][FEAT_CRASHES] = 12;
    feats_award(&feats, MAX_PLAYERS, awards);
    assert_memory_equal(awards, ((enum feat[]){FEAT_EGGS, FEAT_TURNS, FEAT_KILLS, FEAT_CRASHES}),
                        sizeof awards);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_round_is_announced_and_its_end_is_played_again_slowly),
        cmocka_unit_test(a_button_skips_the_replay_and_mashing_starts_no_rematch),
        cmocka_unit_test(a_round_says_who_won_and_why),
        cmocka_unit_test(five_draws_in_a_row_leave_no_champion),
        cmocka_unit_test(a_rematch_is_one_press_and_a_credit_for_each_who_played),
        cmocka_unit_test(the_feats_are_those_of_the_game),
        cmocka_unit_test(each_player_gets_a_different_award_even_when_one_leads_in_all),
    };
    return cmocka_run_group_tests_name("podium", tests, NULL, NULL);
}
