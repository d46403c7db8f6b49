/* How rounds make up a match, in each mode. */
#include "snake/game/mode.h"
#include "support/check.h"
#include "support/rig.h"

static struct arcade arcade;
static struct match *const match = &arcade.match;

static void start(enum mode_id mode, uint32_t seed)
{
    rig_init(&arcade, seed);
    rig_start(&arcade, mode);
    assert_true(rig_in(&arcade, "play"));
}

static void open_join(enum mode_id mode)
{
    rig_init(&arcade, 1);
    rig_plug_pad(&arcade, 1, "usb-2");
    rig_plug_pad(&arcade, 2, "usb-3");
    rig_type(&arcade, "c");
    while (arcade.choice.mode != mode)
        rig_type(&arcade, "D");
    rig_type(&arcade, "c");
    assert_true(rig_in(&arcade, "join"));
}

TEST(a_cleared_stage_pays_its_time_bonus_and_leads_to_the_next)
{
    start(MODE_STAGES, 1);
    rig_win_round(&arcade);
    const struct game *game = &match->game;
    int left = game->rules.par - game->ticks / TICKS_PER_SECOND;
    int score = game->rules.goal_berries * 5 + 100 + 2 * left;
    assert_true(left > 0);
    assert_int_equal(match_score(match), score);
    assert_true(rig_await(&arcade, "play", SECONDS(20)));
    assert_int_equal(match->progress.stage, 1);
    assert_int_equal(match->progress.campaign.lives, LIVES);
    assert_int_equal(match_score(match), score);
}

TEST(the_last_stage_leads_to_the_ending_and_then_to_the_first)
{
    start(MODE_STAGES, 1);
    match->progress.stage = STAGE_COUNT - 1; /* the first stage stands in for the last */
    rig_win_round(&arcade);
    assert_true(rig_in(&arcade, "ending"));
    assert_true(arcade.records.stars.stages[STAGE_COUNT - 1] & STAR_CLEARED);
    assert_int_equal(arcade.records.scores.entries[0].points, match_score(match));
    assert_true(rig_await(&arcade, "scores", SECONDS(120)));
    rig_type(&arcade, ".c");
    assert_int_equal(match->progress.stage, 0);
}

TEST(co_op_shares_its_lives_and_has_no_third_seat)
{
    open_join(MODE_COOP);
    rig_tap(&arcade, 1, ACTION_CONFIRM);
    rig_tap(&arcade, 2, ACTION_CONFIRM);
    rig_type(&arcade, "c");
    assert_int_equal(match->players, 2);
    assert_int_equal(match->seats[1], 1);
    rig_end_round(&arcade, OUTCOME_WON); /* nothing kills on the first stage */
    assert_int_equal(match->progress.campaign.lives, 3);
    assert_true(rig_await(&arcade, "play", SECONDS(20)));
    rig_tap(&arcade, 0, ACTION_UP);
    rig_tap(&arcade, 1, ACTION_DOWN);
    rig_wait_out_round(&arcade);
    assert_int_not_equal(match->game.snakes[0].fate, FATE_ALIVE);
    assert_int_not_equal(match->game.snakes[1].fate, FATE_ALIVE);
    assert_int_equal(match->progress.campaign.lives, 2);
}

TEST(people_join_and_leave_and_computers_fill_up)
{
    open_join(MODE_VERSUS);
    rig_tap(&arcade, 1, ACTION_CONFIRM);
    rig_tap(&arcade, 2, ACTION_CONFIRM);
    rig_tap(&arcade, 1, ACTION_BACK);
    rig_type(&arcade, "RRRRc");
    assert_true(rig_await(&arcade, "play", SECONDS(20)));
    assert_int_equal(match->game.snake_count, 4);
    assert_memory_equal(match->seats, ((int[]){0, 2, NO_SEAT, NO_SEAT}), sizeof match->seats);
    enum action turn = (enum action)direction_turn(match->game.snakes[1].heading, 1);
    rig_tap(&arcade, 1, turn);
    assert_int_equal(match->game.snakes[1].queued, 0);
    rig_tap(&arcade, 2, turn);
    assert_int_equal(match->game.snakes[1].queued, 1);
}

TEST(three_rounds_won_end_a_match)
{
    start(MODE_VERSUS, 1);
    for (int round = 0; round < 3; round++) {
        assert_false(match->progress.finished);
        assert_true(rig_await(&arcade, "play", SECONDS(20)));
        rig_wait_out_round(&arcade);
        assert_int_equal(match->progress.series.wins[1], round + 1);
    }
    assert_true(match->progress.finished);
    assert_int_equal(series_champions(&match->progress.series), 1U << 1);
    assert_int_equal(match_score(match), match_points(match, 0));
}

TEST(the_closing_walls_end_every_round_between_computers)
{
    int closed = 0;
    for (uint32_t seed = 0; seed < 3; seed++) {
        struct choice choice = {.mode = MODE_VERSUS,
                                .speed = SPEED_FAST,
                                .rivals = 2 + (int)seed,
                                .strength = BOT_RIVAL_HARD};
        int decided = 0;
        for (match_begin(match, choice, NULL, seed);; match_next_round(match)) {
            while (match->game.outcome == OUTCOME_PLAYING && match->game.steps < 600)
                match_tick(match);
            assert_int_not_equal(match->game.outcome, OUTCOME_PLAYING);
            closed += game_closing(&match->game).rings > 1;
            if (match->progress.finished)
                break;
            decided += match->progress.round_winners != 0;
            assert_true(decided <= (ROUNDS_TO_WIN - 1) * match->players);
        }
        assert_int_equal(count_bits(series_champions(&match->progress.series)), 1);
    }
    assert_true(closed > 0);
}

/* Nobody who is left has a reason to press anything. */
TEST(a_round_does_not_pause_while_only_computers_are_left)
{
    open_join(MODE_VERSUS);
    arcade.choice.speed = SPEED_GENTLE;
    rig_type(&arcade, "RRUc");
    assert_true(rig_await(&arcade, "play", SECONDS(20)));
    while (rig_in(&arcade, "play") && match_has_living_person(match))
        arcade_tick(&arcade);
    int died_at = match->game.ticks;
    arcade.current.idle = SECONDS(59);
    rig_wait_out_round(&arcade);
    assert_true(match->game.ticks > died_at + SECONDS(2));
    assert_string_equal(arcade_scene_name(&arcade), "round");
}

TEST(time_attack_lasts_two_minutes_of_play)
{
    start(MODE_TIME_ATTACK, 1);
    rig_autoplay(&arcade, SECONDS(10), 1);
    rig_type(&arcade, "s.....s");
    assert_true(rig_await(&arcade, "play", SECONDS(10)));
    assert_int_equal(match->game.ticks, SECONDS(10));
    rig_autoplay(&arcade, SECONDS(200), 1);
    assert_int_equal(match->game.outcome, OUTCOME_TIME_UP);
    assert_int_equal(match->game.ticks, SECONDS(120));
    assert_true(match_score(match) > match->game.snakes[0].apples * 15);
    assert_int_equal(arcade.records.scores.entries[0].points, match_score(match));
}

TEST(a_new_record_holds_the_game_for_a_moment_and_loses_no_press)
{
    rig_init(&arcade, 1);
    scores_add(&arcade.records.scores, (struct score){.speed = SPEED_NORMAL, .points = 20});
    rig_start(&arcade, MODE_CLASSIC);
    rig_eat(&arcade, 1);
    int ticks = match->game.ticks;
    rig_wait(&arcade, 1);
    assert_int_equal(match->game.ticks, ticks + 1);

    rig_eat(&arcade, 1);
    ticks = match->game.ticks;
    enum direction turn = direction_turn(match->game.snakes[0].heading, 1);
    rig_tap(&arcade, 0, (enum action)turn);
    rig_wait(&arcade, 2);
    assert_int_equal(match->game.ticks, ticks);
    rig_wait(&arcade, SECONDS(1) / 6);
    assert_true(match->game.ticks > ticks);
    assert_int_equal(snake_intent(&match->game.snakes[0]), turn);
}

TEST(a_computer_partner_is_solo_and_a_rival_is_as_strong_as_was_chosen)
{
    start(MODE_COOP, 1);
    assert_int_equal(match->pilots[1].bot.kind, BOT_SOLO);
    start(MODE_VERSUS, 1);
    assert_int_equal(match->pilots[1].bot.kind, BOT_RIVAL_NORMAL);
}

TEST(the_computer_s_spirits_lay_eggs)
{
    struct choice choice = {MODE_VERSUS, SPEED_FAST, .rivals = 4, .strength = BOT_RIVAL_NORMAL};
    int eggs = 0;
    match_begin(match, choice, NULL, 1);
    for (int round = 0; round < ROUNDS_TO_WIN; round++, match_next_round(match))
        while (match->game.outcome == OUTCOME_PLAYING)
            match_tick(match);
    for (int i = 0; i < MAX_PLAYERS; i++)
        eggs += match->progress.feats.counts[i][FEAT_EGGS];
    assert_true(eggs > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cleared_stage_pays_its_time_bonus_and_leads_to_the_next),
        cmocka_unit_test(the_last_stage_leads_to_the_ending_and_then_to_the_first),
        cmocka_unit_test(co_op_shares_its_lives_and_has_no_third_seat),
        cmocka_unit_test(people_join_and_leave_and_computers_fill_up),
        cmocka_unit_test(three_rounds_won_end_a_match),
        cmocka_unit_test(the_closing_walls_end_every_round_between_computers),
        cmocka_unit_test(a_round_does_not_pause_while_only_computers_are_left),
        cmocka_unit_test(time_attack_lasts_two_minutes_of_play),
        cmocka_unit_test(a_new_record_holds_the_game_for_a_moment_and_loses_no_press),
        cmocka_unit_test(a_computer_partner_is_solo_and_a_rival_is_as_strong_as_was_chosen),
        cmocka_unit_test(the_computer_s_spirits_lay_eggs),
    };
    return cmocka_run_group_tests_name("matches", tests, NULL, NULL);
}
