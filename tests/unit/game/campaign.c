/* Stars and lives. */
#include "snake/game/campaign.h"

#include "fixture.h"

#define STAGE "goal_growth = 1\nstar_time = 1\n" MAP_2 ">*+.\n..+.\n"

static void win(const char *moves, int ticks)
{
    start(STAGE);
    game.ticks = ticks;
    play(moves);
    assert_int_equal(game.outcome, OUTCOME_WON);
}

TEST(a_win_a_quick_win_and_the_star_each_give_one)
{
    win("DRX", SECONDS(1) + 1);
    assert_int_equal(stage_stars(&game), STAR_CLEARED);
    win("DRX", SECONDS(1));
    assert_int_equal(stage_stars(&game), STAR_CLEARED | STAR_QUICK);
    win("XX", SECONDS(2));
    assert_int_equal(stage_stars(&game), STAR_CLEARED | STAR_FOUND);
}

TEST(a_loss_gives_none_and_takes_a_life)
{
    struct campaign campaign = {.lives = 3, .stars = STARS_A_LIFE - 1};
    start("goal_hits = 1\n" STAGE);
    play("XU");
    campaign_count(&campaign, &game);
    assert_int_equal(campaign.stars, STARS_A_LIFE - 1);
    assert_int_equal(campaign.lives, 2);
    assert_int_equal(campaign.lives_gained, 0);
}

TEST(enough_stars_give_a_life_and_so_does_a_boss)
{
    struct campaign campaign = {.lives = 1, .stars = STARS_A_LIFE - 2};
    win("DRX", SECONDS(2));
    campaign_count(&campaign, &game);
    assert_int_equal(campaign.lives, 1);
    campaign_count(&campaign, &game);
    assert_int_equal(campaign.lives, 2);
    game.rules.goal_hits = 1;
    campaign_count(&campaign, &game);
    assert_int_equal(campaign.lives, 3);
    assert_int_equal(campaign.lives_gained, 1);
}

TEST(lives_have_a_limit)
{
    struct campaign campaign = {.lives = MAX_LIVES - 1, .stars = STARS_A_LIFE - 1};
    win("XX", 1);
    game.rules.goal_hits = 1;
    campaign_count(&campaign, &game);
    assert_int_equal(campaign.lives, MAX_LIVES);
    assert_int_equal(campaign.lives_gained, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_a_quick_win_and_the_star_each_give_one),
        cmocka_unit_test(a_loss_gives_none_and_takes_a_life),
        cmocka_unit_test(enough_stars_give_a_life_and_so_does_a_boss),
        cmocka_unit_test(lives_have_a_limit),
    };
    return cmocka_run_group_tests_name("campaign", tests, NULL, NULL);
}
