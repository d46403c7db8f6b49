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
    assert_string_equal(memory, "title how_to_play attract_scores attract_replay demo ");
    assert_int_equal(arcade.playback.game.outcome, OUTCOME_WON);
    assert_memory_equal(&before, &arcade.records, sizeof before);
    assert_int_equal(arcade.requests.saves, 0);
    assert_int_equal(arcade.requests.keep_replay, 0);
}

TEST(any_control_only_returns_to_the_title)
{
    static const char *const SCENES[] = {"how_to_play", "attract_scores", "attract_replay", "demo"};
    for (int i = 0; i < COUNT_OF(SCENES); i++) {
        for (const char *control = "UDLRcbs"; *control; control++) {
            start_with_a_score();
            assert_true(rig_await(&arcade, SCENES[i], SECONDS(400)));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cycle_comes_round_and_its_demo_leaves_no_trace),
        cmocka_unit_test(any_control_only_returns_to_the_title),
        cmocka_unit_test(a_dimmed_title_takes_one_press_to_wake),
        cmocka_unit_test(it_goes_black_and_the_waking_press_does_nothing_else),
        cmocka_unit_test(nothing_but_the_backdrop_stays_put_for_a_whole_cycle),
    };
    return cmocka_run_group_tests_name("attract", tests, NULL, NULL);
}
