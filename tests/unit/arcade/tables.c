/* The daily run, and the tables that days and the owner's levels have to themselves. */
#include "support/check.h"
#include "support/rig.h"
#include "support/state.h"

#define DEN "points = 500\n[map]\n..>..+.\n.......\n"
#define HALL "points = 500\n[map]\n..>...+.\n........\n"

static struct arcade arcade;

static uint64_t daily_start(uint32_t cabinet, int day)
{
    rig_init(&arcade, cabinet);
    arcade_set_day(&arcade, day);
    for (uint32_t earlier = 0; earlier < cabinet; earlier++) {
        rig_start(&arcade, MODE_ARCADE);
        arcade_finish(&arcade);
    }
    rig_start(&arcade, MODE_DAILY);
    assert_int_equal(arcade.match.choice.mode, MODE_DAILY);
    return state_hash(&arcade.match.game);
}

TEST(the_daily_run_is_the_same_on_every_cabinet_and_new_each_day)
{
    uint64_t first = daily_start(1, 20270131);
    assert_int_equal(daily_start(2, 20270131), first);
    assert_int_not_equal(daily_start(1, 20270201), first);
}

static void finish_with(int points)
{
    arcade.match.progress.banked[0] = points;
    arcade_finish(&arcade);
}

/* What the pages of scores show, as the stick goes through them. */
static bool is_on_a_page(const char *text)
{
    bool found = false;
    for (int page = 0; page < 8; page++, rig_type(&arcade, "R"))
        found |= strstr(rig_text(&arcade), text) != NULL;
    return found;
}

TEST(a_run_that_passes_midnight_counts_for_the_day_on_which_it_began)
{
    daily_start(1, 20270131);
    arcade_set_day(&arcade, 20270201);
    finish_with(9000);
    assert_int_equal(arcade.records.scores.entries[0].variant, 20270131);
    rig_start(&arcade, MODE_DAILY);
    assert_int_equal(arcade.match.progress.best, 0);
    finish_with(8000);
    rig_type(&arcade, "cUc");
    assert_true(is_on_a_page("Daily run 2027-02-01 - Normal"));
    assert_false(is_on_a_page("2027-01-31"));
    rig_service(&arcade, "Scores > Remove one");
    assert_true(is_on_a_page("2027-01-31"));
}

static void install(const char *first_name, const char *first, const char *second)
{
    arcade.custom_levels.count = 0;
    custom_levels_add(&arcade.custom_levels, span_of(first_name), span_of(first));
    custom_levels_add(&arcade.custom_levels, span_of("Second"), span_of(second));
}

/* Returns the score to beat. */
static int start_level(const char *presses)
{
    arcade_finish(&arcade);
    arcade.requests.fetch_replay = 0;
    rig_choose(&arcade, MODE_CUSTOM);
    rig_type(&arcade, presses);
    assert_true(rig_in(&arcade, "countdown"));
    return arcade.match.progress.best;
}

TEST(a_level_keeps_its_table_and_ghost_when_it_is_renamed_and_not_when_it_is_edited)
{
    rig_init(&arcade, 1);
    install("Den", DEN, HALL);
    start_level("c");
    finish_with(9000);
    assert_int_equal(start_level("Dc"), 0);
    assert_int_equal(arcade.requests.fetch_replay, 0);
    install("Hall", HALL, "name = Lair\n" DEN);
    assert_int_equal(start_level("Dc"), 9000);
    assert_int_equal(arcade.requests.fetch_replay, 1);
    install("Den", DEN "#......\n", HALL);
    assert_int_equal(start_level("c"), 0);
}

TEST(the_table_that_all_levels_once_shared_is_still_shown)
{
    rig_init(&arcade, 1);
    scores_add(&arcade.records.scores,
               (struct score){
                   .mode = MODE_CUSTOM, .speed = SPEED_NORMAL, .points = 77777, .initials = "OLD"});
    install("Den", DEN, HALL);
    assert_int_equal(start_level("c"), 0);
    finish_with(9000);
    rig_type(&arcade, "cUc");
    assert_true(is_on_a_page("House levels - Normal"));
    assert_true(is_on_a_page("77777"));
    assert_true(is_on_a_page("Den - Normal"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_daily_run_is_the_same_on_every_cabinet_and_new_each_day),
        cmocka_unit_test(a_run_that_passes_midnight_counts_for_the_day_on_which_it_began),
        cmocka_unit_test(
            a_level_keeps_its_table_and_ghost_when_it_is_renamed_and_not_when_it_is_edited),
        cmocka_unit_test(the_table_that_all_levels_once_shared_is_still_shown),
    };
    return cmocka_run_group_tests_name("tables", tests, NULL, NULL);
}
