/* A cabinet that is left alone. */
#include "support/check.h"
#include "support/rig.h"

static struct arcade arcade;
static struct screen screen;

static void start_with_a_score(void)
{
    rig_init(&arcade, 1);
    scores_add(&arcade.records.scores,
               (struct score){.points = 90, .length = 9, .initials = "ZIG"});
}

/* With a store that has no replays. */
static void tick(void)
{
    arcade_tick(&arcade);
    arcade_give_replay(&arcade, arcade.requests.fetch_replay, span_of(""));
}

static void await(const char *scene)
{
    for (int ticks = 0; !rig_in(&arcade, scene); ticks++) {
        assert_true(ticks < SECONDS(400));
        tick();
    }
}

static void draw(void)
{
    screen_init(&screen, (struct viewport){640, 480, .stretch = SQUARE_PIXELS});
    arcade_draw(&arcade, &screen);
}

TEST(the_cycle_comes_round_and_its_demo_leaves_no_trace)
{
    static struct records before;
    char memory[200];
    struct buffer seen = BUFFER_OF(memory);
    start_with_a_score();
    before = arcade.records;
    arcade.requests.saves = 0;
    do {
        const char *scene = arcade_scene_name(&arcade);
        buffer_print(&seen, "%s ", scene);
        while (rig_in(&arcade, scene))
            tick();
    } while (!rig_in(&arcade, "title") && !seen.overflowed);
    assert_string_equal(
        memory,
        "title how_to_play demo_arcade attract_scores attract_replay demo_boss demo_versus demo ");
    assert_int_equal(arcade.playback.game.outcome, OUTCOME_WON);
    assert_memory_equal(&before, &arcade.records, sizeof before);
    assert_int_equal(arcade.requests.saves, 0);
    assert_int_equal(arcade.requests.keep_replay, 0);
    assert_int_equal(arcade.requests.cues, 0);
    assert_int_equal(arcade_score(&arcade), 0);
}

TEST(any_control_only_returns_to_the_title)
{
    static const char *const SCENES[] = {
        "how_to_play", "demo_arcade", "attract_scores", "attract_replay", "demo_boss",
        "demo_versus", "demo"};
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        static struct arcade showing;
        start_with_a_score();
        assert_true(rig_await(&arcade, SCENES[i], SECONDS(400)));
        showing = arcade;
        for (const char *control = "UDLRcbs"; *control; control++) {
            arcade = showing;
            rig_type(&arcade, (char[]){*control, '\0'});
            assert_true(rig_in(&arcade, "title"));
            rig_type(&arcade, ".c");
            assert_true(rig_in(&arcade, "menu"));
        }
    }
}

TEST(a_dimmed_title_takes_one_press_to_wake)
{
    start_with_a_score();
    rig_set(&arcade, SETTING_DIM_AFTER, "1");
    rig_wait(&arcade, SECONDS(59));
    draw();
    assert_false(screen.lighting.dimmed);
    await("title");
    draw();
    assert_true(screen.lighting.dimmed);
    rig_type(&arcade, "c");
    draw();
    assert_false(screen.lighting.dimmed);
    assert_true(rig_in(&arcade, "title"));
}

TEST(it_goes_black_and_the_waking_press_does_nothing_else)
{
    start_with_a_score();
    rig_set(&arcade, SETTING_BLANK_AFTER, "1");
    rig_wait(&arcade, SECONDS(60) - 1);
    assert_false(arcade_is_asleep(&arcade));
    rig_wait(&arcade, 1);
    assert_true(arcade_is_asleep(&arcade));
    draw();
    assert_int_equal(screen.count, 0);
    rig_send(&arcade, 0, ACTION_CONFIRM, true);
    rig_wait(&arcade, SECONDS(6));
    rig_send(&arcade, 0, ACTION_CONFIRM, false);
    assert_true(rig_in(&arcade, "title"));
}

static bool still_shows(const struct screen *earlier, int command)
{
    for (int i = 0; i < screen.count; i++)
        if (screen_commands_equal(earlier, command, &screen, i))
            return true;
    return false;
}

TEST(nothing_but_the_backdrop_stays_put_for_a_whole_cycle)
{
    static struct screen first;
    bool changed[MAX_DRAW_COMMANDS] = {false};
    start_with_a_score();
    draw();
    first = screen;
    assert_true(first.count > BACKDROP_BANDS);
    for (int ticks = 1; ticks < SECONDS(90); ticks++) {
        tick();
        if (ticks % SECONDS(1) != 0)
            continue;
        draw();
        for (int i = 0; i < first.count; i++)
            changed[i] |= !still_shows(&first, i);
    }
    for (int i = 0; i < first.count; i++)
        assert_true(changed[i] || (first.commands[i].kind == DRAW_PATTERN &&
                                   first.commands[i].sprite == SPRITE_BACKDROP));
}

TEST(computers_play_arcade_a_boss_and_versus_for_twenty_seconds_or_so)
{
    static const struct {
        const char *scene;
        enum mode_id mode;
        int players;
    } SHOWN[] = {{"demo_arcade", MODE_ARCADE, 1},
                 {"demo_boss", MODE_STAGES, 1},
                 {"demo_versus", MODE_VERSUS, 4}};
    start_with_a_score();
    for (int i = 0; i < COUNT_OF(SHOWN); i++) {
        int ticks = 0, best = 0;
        for (await(SHOWN[i].scene); rig_in(&arcade, SHOWN[i].scene); tick(), ticks++) {
            assert_int_equal(arcade.match.choice.mode, SHOWN[i].mode);
            assert_int_equal(arcade.match.players, SHOWN[i].players);
            if (SHOWN[i].mode == MODE_STAGES)
                assert_int_equal(arcade.match.progress.stage % STAGES_PER_WORLD,
                                 STAGES_PER_WORLD - 1);
            best = max_int(best, match_score(&arcade.match));
        }
        assert_in_range(ticks, SECONDS(18), SECONDS(25));
        assert_true(best > 0);
    }
}

static void assert_never_shown(const char *scene)
{
    for (await("how_to_play"); !rig_in(&arcade, "demo"); tick())
        assert_false(rig_in(&arcade, scene));
}

TEST(an_empty_table_is_never_shown_and_nor_is_a_mode_that_is_off)
{
    rig_init(&arcade, 1);
    assert_never_shown("attract_scores");
    rig_init(&arcade, 1);
    scores_add(&arcade.records.scores,
               (struct score){.mode = MODE_DAILY, .variant = RIG_DAY - 1, .points = 900});
    scores_add(&arcade.records.scores, (struct score){.mode = MODE_KIDS, .points = 900});
    assert_never_shown("attract_scores");
    start_with_a_score();
    await("attract_scores");
    arcade.records.scores.count = 0;
    tick();
    assert_false(rig_in(&arcade, "attract_scores"));
    start_with_a_score();
    rig_set(&arcade, SETTING_OFFER_VERSUS, "off");
    assert_never_shown("demo_versus");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cycle_comes_round_and_its_demo_leaves_no_trace),
        cmocka_unit_test(any_control_only_returns_to_the_title),
        cmocka_unit_test(a_dimmed_title_takes_one_press_to_wake),
        cmocka_unit_test(it_goes_black_and_the_waking_press_does_nothing_else),
        cmocka_unit_test(nothing_but_the_backdrop_stays_put_for_a_whole_cycle),
        cmocka_unit_test(computers_play_arcade_a_boss_and_versus_for_twenty_seconds_or_so),
        cmocka_unit_test(an_empty_table_is_never_shown_and_nor_is_a_mode_that_is_off),
    };
    return cmocka_run_group_tests_name("attract", tests, NULL, NULL);
}
