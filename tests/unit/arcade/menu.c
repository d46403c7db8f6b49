/* Which modes the menu offers, and in what order. */
#include "arcade/offer.h"
#include "support/check.h"
#include "support/rig.h"

static struct arcade arcade;

/* As it is installed: no setting is changed, and the date is not known. */
static void start(void)
{
    arcade_init(&arcade, (struct host){0}, 1);
    rig_plug_pad(&arcade, 0, "usb-1");
}

/* The modes that the stick passes, from the top of the menu. */
static const char *walk_the_menu(void)
{
    static char memory[200];
    struct buffer names = BUFFER_OF(memory);
    arcade_finish(&arcade);
    rig_type(&arcade, "c");
    for (int i = 0; i < offer_of(&arcade).count; i++, rig_type(&arcade, "D")) {
        assert_contains(rig_text(&arcade), MODES[arcade.choice.mode].label);
        buffer_print(&names, "%s ", MODES[arcade.choice.mode].name);
    }
    rig_type(&arcade, "c");
    assert_true(rig_in(&arcade, "scores"));
    return memory;
}

TEST(arcade_is_two_presses_from_the_title_whatever_was_played_last)
{
    start();
    rig_start(&arcade, MODE_VERSUS);
    arcade_finish(&arcade);
    rig_type(&arcade, "cc");
    assert_true(rig_await(&arcade, "play", SECONDS(5)));
    assert_int_equal(arcade.match.choice.mode, MODE_ARCADE);
    assert_int_equal(arcade.match.game.snake_count, 1);
}

TEST(the_daily_run_is_offered_once_the_date_is_known)
{
    start();
    assert_string_equal(
        walk_the_menu(),
        "arcade stages classic versus kids arcade-duo co-op teams time-attack remix strict ");
    arcade_set_day(&arcade, RIG_DAY);
    assert_string_equal(
        walk_the_menu(),
        "arcade stages classic versus kids daily arcade-duo co-op teams time-attack remix strict ");
}

TEST(any_mode_can_be_put_first_by_its_name)
{
    for (enum mode_id mode = 0; mode < MODE_COUNT; mode++) {
        start();
        arcade_set_day(&arcade, RIG_DAY);
        arcade.custom_levels.count = 1;
        rig_set(&arcade, SETTING_FIRST_MODE, MODES[mode].name);
        rig_type(&arcade, "c");
        assert_int_equal(arcade.choice.mode, mode);
        assert_int_equal(offer_of(&arcade).count, MODE_COUNT);
    }
}

TEST(a_mode_that_is_off_is_not_offered_even_as_the_first)
{
    start();
    rig_set(&arcade, SETTING_FIRST_MODE, "classic");
    rig_set(&arcade, SETTING_OFFER_CLASSIC, "off");
    rig_set(&arcade, SETTING_OFFER_VERSUS, "no");
    assert_string_equal(walk_the_menu(),
                        "arcade stages kids arcade-duo co-op teams time-attack remix strict ");
}

TEST(with_every_mode_off_there_is_classic)
{
    start();
    for (enum setting_id id = SETTING_OFFER_CLASSIC; id <= SETTING_OFFER_ARCADE_DUO; id++)
        rig_set(&arcade, id, "off");
    assert_string_equal(walk_the_menu(), "classic ");
}

TEST(the_title_shows_the_best_score_of_the_first_mode)
{
    start();
    scores_add(&arcade.records.scores,
               (struct score){
                   .mode = MODE_ARCADE, .speed = SPEED_NORMAL, .points = 4200, .initials = "ARC"});
    scores_add(&arcade.records.scores,
               (struct score){.speed = SPEED_NORMAL, .points = 300, .initials = "OLD"});
    assert_contains(rig_text(&arcade), "Best 4200 ARC");
    rig_set(&arcade, SETTING_FIRST_MODE, "classic");
    assert_contains(rig_text(&arcade), "Best 300 OLD");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arcade_is_two_presses_from_the_title_whatever_was_played_last),
        cmocka_unit_test(the_daily_run_is_offered_once_the_date_is_known),
        cmocka_unit_test(any_mode_can_be_put_first_by_its_name),
        cmocka_unit_test(a_mode_that_is_off_is_not_offered_even_as_the_first),
        cmocka_unit_test(with_every_mode_off_there_is_classic),
        cmocka_unit_test(the_title_shows_the_best_score_of_the_first_mode),
    };
    return cmocka_run_group_tests_name("menu", tests, NULL, NULL);
}
