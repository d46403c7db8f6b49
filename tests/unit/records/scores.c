/* The score tables and the table of settings. */
#include "snake/game/random.h"
#include "snake/records/records.h"
#include "support/check.h"

TEST(each_table_holds_its_ten_best_and_the_earlier_of_a_tie_first)
{
    enum { GAMES = 2000 };
    static struct score played[GAMES];
    static struct scores scores;
    struct random random = random_seeded(3);
    for (int i = 0; i < GAMES; i++) {
        struct score *score = &played[i];
        score->mode = (enum mode_id)(random_next(&random) % MODE_COUNT);
        score->speed = (enum speed_id)(random_next(&random) % SPEED_COUNT);
        score->points = 1 + (int)(random_next(&random) % 50);
        int rank = 1;
        for (const struct score *old = played; old < score; old++)
            rank += old->mode == score->mode && old->speed == score->speed &&
                    old->points >= score->points;
        uint32_t sequence = scores_add(&scores, *score);
        struct table table = scores_table(&scores, score->mode, score->speed);
        assert_int_equal(sequence != 0, rank <= TABLE_SIZE);
        assert_int_equal(table_rank(&table, sequence), rank <= TABLE_SIZE ? rank : 0);
    }
}

TEST(initials_are_made_capital_and_padded)
{
    char initials[INITIALS + 1];
    assert_true(initials_parse(span_of("j7"), initials));
    assert_string_equal(initials, "J7-");
    assert_false(initials_parse(span_of(""), initials));
    assert_false(initials_parse(span_of("ABCD"), initials));
    assert_false(initials_parse(span_of("A!"), initials));
    assert_false(initials_parse((struct span){"A\0B", 3}, initials));
}

TEST(every_default_is_allowed)
{
    static struct settings settings;
    settings_init(&settings);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++)
        assert_true(settings.layers[ORIGIN_DEFAULT].values[id].set);
}

TEST(the_highest_layer_is_in_force)
{
    static struct settings settings;
    static const char *const VALUES[ORIGIN_COUNT] = {"", "30", "40 %", "55", "60"};
    static const int NUMBERS[ORIGIN_COUNT] = {0, 30, 40, 55, 60};
    settings_init(&settings);
    for (enum origin origin = ORIGIN_CONFIG; origin < ORIGIN_COUNT; origin++) {
        struct setting_value *value = &settings.layers[origin].values[SETTING_DEAD_ZONE];
        assert_true(setting_parse(SETTING_DEAD_ZONE, span_of(VALUES[origin]), value));
        assert_false(setting_parse(SETTING_DEAD_ZONE, span_of("91"), value));
        assert_int_equal(settings_origin(&settings, SETTING_DEAD_ZONE), origin);
        assert_int_equal(settings_input(&settings).dead_zone, NUMBERS[origin]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_table_holds_its_ten_best_and_the_earlier_of_a_tie_first),
        cmocka_unit_test(initials_are_made_capital_and_padded),
        cmocka_unit_test(every_default_is_allowed),
        cmocka_unit_test(the_highest_layer_is_in_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
