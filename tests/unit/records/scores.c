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
        struct table table = scores_table(&scores, score_table_id(score));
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

static struct scores kept, others;

static uint32_t play(struct scores *scores, enum mode_id mode, uint64_t variant, int points)
{
    return scores_add(scores, (struct score){.mode = mode,
                                             .variant = variant,
                                             .points = points,
                                             .initials = "AAA",
                                             .in_event = scores->event});
}

static int games_in(enum mode_id mode, uint64_t variant)
{
    return scores_table(&kept, (struct table_id){mode, SPEED_GENTLE, variant}).count;
}

TEST(only_the_latest_days_are_kept_however_good_the_old_ones_were)
{
    scores_init(&kept);
    play(&kept, MODE_CUSTOM, 0, 1);
    play(&kept, MODE_CUSTOM, 77, 1);
    play(&kept, MODE_DAILY, 99991231, 5000); /* by a clock that was wrong */
    for (int day = 1; day <= 400; day++)
        for (int game = 0; game < 12; game++)
            play(&kept, MODE_DAILY, (uint64_t)day, 1000 - day + game);
    assert_int_equal(kept.count, 2 + MAX_DAY_TABLES * TABLE_SIZE);
    assert_int_equal(games_in(MODE_DAILY, 400), TABLE_SIZE);
    assert_int_equal(games_in(MODE_DAILY, 400 - MAX_DAY_TABLES + 1), TABLE_SIZE);
    assert_int_equal(games_in(MODE_CUSTOM, 77), 1);
}

TEST(the_level_whose_table_has_rested_longest_gives_way_but_not_to_an_import)
{
    scores_init(&kept);
    play(&kept, MODE_CUSTOM, 0, 1);
    for (int level = 1; level <= MAX_LEVEL_TABLES; level++)
        play(&kept, MODE_CUSTOM, (uint64_t)level, 1000 - level);
    play(&kept, MODE_CUSTOM, 1, 5);
    scores_init(&others);
    play(&others, MODE_CUSTOM, 5000, 5);
    play(&others, MODE_CUSTOM, 3, 5);
    assert_int_equal(scores_merge(&kept, &others).added, 1);
    assert_int_equal(games_in(MODE_CUSTOM, 2), 1);
    assert_int_not_equal(play(&kept, MODE_CUSTOM, 5000, 5), 0);
    assert_int_equal(games_in(MODE_CUSTOM, 2), 0);
    assert_int_equal(games_in(MODE_CUSTOM, 1), 2);
    assert_int_equal(games_in(MODE_CUSTOM, 0), 1);
}

TEST(an_event_keeps_its_games_of_days_that_are_gone)
{
    scores_init(&kept);
    scores_set_event(&kept, true);
    for (int day = 1; day <= 100; day++)
        play(&kept, MODE_DAILY, (uint64_t)day, 50);
    assert_int_equal(scores_event_games(&kept), 100);
    scores_set_event(&kept, false);
    assert_int_equal(kept.count, MAX_DAY_TABLES);
}

static struct score score_in_table(int table)
{
    int group = table / SPEED_COUNT - MODE_COUNT;
    struct score score = {.speed = (enum speed_id)(table % SPEED_COUNT)};
    score.mode = group < 0                              ? (enum mode_id)(table / SPEED_COUNT)
                 : group < MAX_DAY_TABLES / SPEED_COUNT ? MODE_DAILY
                                                        : MODE_CUSTOM;
    score.variant = group < 0 ? 0 : (uint64_t)group + 1;
    return score;
}

TEST(an_endless_event_stays_bounded)
{
    static uint32_t top[2 * MAX_TOP_SCORES];
    scores_init(&kept);
    for (int i = 0; i < MAX_SCORES + 500; i++) {
        struct score score = score_in_table(i % MAX_TABLES);
        score.points = MAX_SCORES + 500 - i;
        score.in_event = i >= MAX_TOP_SCORES;
        scores_insert(&kept, score);
    }
    scores_prune(&kept);
    assert_int_equal(kept.count, MAX_SCORES);
    assert_int_equal(scores_list_top(&kept, top), COUNT_OF(top));
}

TEST(a_variant_reads_back_and_nothing_like_it_does)
{
    static const char *const WRONG[] = {
        "day-2027-13-01", "day-2027-1-31",          "2027-01-31",
        "level-",         "level-00000000000000g1", "level-0000000000000000",
        "level-1",        "level-10000000000000001"};
    uint64_t variant;
    assert_string_equal(variant_name(MODE_DAILY, 20270131).text, "day-2027-01-31");
    assert_true(variant_parse(span_of("Day-2027-01-31"), MODE_DAILY, &variant));
    assert_int_equal(variant, 20270131);
    assert_true(variant_parse(span_of("level-F0123456789abcde"), MODE_CUSTOM, &variant));
    assert_int_equal(variant, 0xf0123456789abcde);
    assert_false(variant_parse(span_of("day-2027-01-31"), MODE_CUSTOM, &variant));
    assert_false(variant_parse(span_of("day-2027-01-31"), MODE_CLASSIC, &variant));
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        assert_false(variant_parse(span_of(WRONG[i]), MODE_DAILY, &variant));
        assert_false(variant_parse(span_of(WRONG[i]), MODE_CUSTOM, &variant));
    }
}

/* Should it change, every owner's levels would lose their tables. */
TEST(a_levels_id_is_pinned_and_follows_its_content_alone)
{
    uint64_t id = level_id(span_of("[map]\n..>..+\n......\n"));
    assert_int_equal(id, 0x136d15956cdcb6ed);
    assert_int_equal(level_id(span_of("name = Den # new\r\n[map]\r\n..>..+\r\n......")), id);
    assert_int_not_equal(level_id(span_of("[map]\n..>..+\n.....#\n")), id);
    assert_int_not_equal(level_id(span_of("spawn = off\n[map]\n..>..+\n......\n")), id);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_table_holds_its_ten_best_and_the_earlier_of_a_tie_first),
        cmocka_unit_test(initials_are_made_capital_and_padded),
        cmocka_unit_test(every_default_is_allowed),
        cmocka_unit_test(the_highest_layer_is_in_force),
        cmocka_unit_test(only_the_latest_days_are_kept_however_good_the_old_ones_were),
        cmocka_unit_test(the_level_whose_table_has_rested_longest_gives_way_but_not_to_an_import),
        cmocka_unit_test(an_event_keeps_its_games_of_days_that_are_gone),
        cmocka_unit_test(an_endless_event_stays_bounded),
        cmocka_unit_test(a_variant_reads_back_and_nothing_like_it_does),
        cmocka_unit_test(a_levels_id_is_pinned_and_follows_its_content_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
