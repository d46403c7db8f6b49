#include "snake/game/mode.h"
#include "support/bot_game.h"
#include "support/check.h"

static struct solo_game solo_game;
static struct game *const game = &solo_game.game;
static struct level level;

static bool wins_within(int players, uint32_t tries)
{
    for (uint32_t seed = 1; seed <= tries; seed++) {
        solo_game_begin(&solo_game, &level, players, seed);
        solo_game_finish(&solo_game);
        if (game->outcome == OUTCOME_WON)
            return true;
    }
    return false;
}

TEST(it_wins_every_stage_with_its_first_lives)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        mode_level(&level, MODE_STAGES, SPEED_NORMAL, stage);
        if (!wins_within(1, LIVES))
            fail_msg("it lost every life on stage %d", stage + 1);
    }
}

TEST(a_pair_wins_every_stage)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        mode_level(&level, MODE_COOP, SPEED_NORMAL, stage);
        if (!wins_within(2, 20))
            fail_msg("the pair never won stage %d", stage + 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_every_stage_with_its_first_lives),
        cmocka_unit_test(a_pair_wins_every_stage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
