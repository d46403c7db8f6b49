/* A recording against the game that it came from; watching one; and the ghost. */
#include "snake/game/mode.h"
#include "support/check.h"
#include "support/rig.h"
#include "support/state.h"

static struct arcade arcade;
static struct match *const match = &arcade.match;
static char kept_text[REPLAY_MAX_BYTES];
static struct span kept;

static void keep_recording(void)
{
    struct span recording = arcade_recording(&arcade);
    kept = (struct span){memcpy(kept_text, recording.at, recording.length), recording.length};
}

/* Plays well for a while, fumbles, pauses, and at last gives up wherever it is. */
static void play_at_random(struct random *dice)
{
    for (int turns = 1 + random_below(dice, 14); turns > 0 && !match->progress.finished; turns--) {
        rig_await(&arcade, "play", random_below(dice, SECONDS(12)));
        rig_autoplay(&arcade, random_below(dice, SECONDS(6)), random_next(dice));
        if (match->progress.finished)
            break;
        for (int fumbles = random_below(dice, 12) - 7; fumbles > 0; fumbles--)
            rig_tap(&arcade, random_below(dice, 2),
                    (enum action)random_below(dice, DIRECTION_COUNT));
        if (rig_in(&arcade, "play") && random_below(dice, 4) == 0)
            rig_type(&arcade, "s.s");
    }
    if (rig_in(&arcade, "play") && random_below(dice, 2))
        rig_type(&arcade, "sDc");
    arcade_finish(&arcade);
}

static void start_at_random(enum mode_id mode, struct random *dice)
{
    rig_init(&arcade, random_next(dice));
    rig_plug_pad(&arcade, 1, "usb-2");
    custom_levels_add(&arcade.custom_levels, span_of("\"end\" ; score = 1"),
                      stage_text(random_below(dice, STAGE_COUNT)));
    arcade.choice.speed = (enum speed_id)random_below(dice, SPEED_COUNT);
    rig_type(&arcade, "c");
    while (arcade.choice.mode != mode)
        rig_type(&arcade, "D");
    rig_type(&arcade, "c");
    if (rig_in(&arcade, "join")) {
        rig_tap(&arcade, 1, random_below(dice, 2) ? ACTION_CONFIRM : ACTION_BACK);
        rig_type(&arcade, &"RR"[random_below(dice, 3)]);
    }
    rig_type(&arcade, rig_in(&arcade, "countdown") ? "" : "c");
    assert_true(rig_in(&arcade, "countdown"));
}

TEST(a_replay_ends_as_its_game_did_in_every_mode)
{
    static struct game game;
    struct random dice = random_seeded(1);
    int later_rounds = 0;
    for (int i = 0; i < 12 * MODE_COUNT; i++) {
        struct replay replay;
        struct report report = {0};
        start_at_random((enum mode_id)(i % MODE_COUNT), &dice);
        play_at_random(&dice);
        if (!replay_open(&replay, lines_of(arcade_recording(&arcade)), &game, &report) ||
            !replay_seek(&replay, &game, INT32_MAX, &report))
            fail_msg("line %d: %s\n%s", report.problems[0].line, report.problems[0].text,
                     match->recorder.text);
        assert_int_equal(replay.state, REPLAY_FINISHED);
        assert_int_equal(state_hash(&game), state_hash(&match->game));
        assert_int_equal(replay_score(&replay, &game), match_score(match));
        assert_int_equal(replay.round, match->progress.round + 1);
        assert_string_equal(replay.level_name, match->level_name);
        later_rounds += match->progress.round;
    }
    assert_true(later_rounds > 10);
}

/* The checksum is not in the way here, as it is not for somebody who computes a new one. */
TEST(a_body_with_a_changed_byte_is_refused_or_still_true)
{
    static struct game game;
    struct random dice = random_seeded(2);
    int refused = 0;
    start_at_random(MODE_STRICT, &dice);
    play_at_random(&dice);
    for (int i = 0; i < 1000; i++) {
        struct replay replay;
        struct report report = {0};
        keep_recording();
        kept_text[random_below(&dice, (int)kept.length)] =
            "09 \nur4-=#>\xff"[random_below(&dice, 13)];
        if (replay_open(&replay, lines_of(kept), &game, &report) &&
            replay_seek(&replay, &game, INT32_MAX, &report))
            assert_int_equal(replay_score(&replay, &game), match_score(match));
        else
            refused += report.count;
    }
    assert_in_range(refused, 300, 1000);
}

static void set_a_record(enum mode_id mode)
{
    rig_init(&arcade, 3);
    rig_start(&arcade, mode);
    rig_autoplay(&arcade, SECONDS(20), 1);
    arcade_finish(&arcade);
    assert_int_equal(arcade.requests.keep_replay, 1);
    keep_recording();
}

static void answer_fetch(struct span body)
{
    assert_int_equal(arcade.requests.fetch_replay, 1);
    arcade.requests.fetch_replay = 0;
    arcade_give_replay(&arcade, 1, body);
}

TEST(an_entry_can_be_watched_paused_and_hurried)
{
    set_a_record(MODE_CLASSIC);
    rig_type(&arcade, "cUc.Uc");
    answer_fetch(kept);
    rig_type(&arcade, ".");
    assert_int_equal(arcade.playback.replay.ticks, 60);
    rig_type(&arcade, "c.cRR.LLL.");
    assert_int_equal(arcade.playback.replay.ticks, 60 + 240 + 30);
    assert_true(rig_await(&arcade, "scores", SECONDS(60)));
    assert_int_equal(state_hash(&arcade.playback.game), state_hash(&match->game));
    assert_int_equal(arcade.records.scores.count, 1);
}

TEST(a_missing_replay_is_explained)
{
    set_a_record(MODE_CLASSIC);
    rig_type(&arcade, "cUc.Uc");
    answer_fetch(span_of(""));
    assert_contains(rig_text(&arcade), "This game has no replay");
    assert_true(rig_await(&arcade, "scores", SECONDS(5)));
}

static void assert_pace_shown(int lead)
{
    static const struct viewport VIEWPORTS[] = {{1920, 1080, .stretch = SQUARE_PIXELS},
                                                {800, 480, .stretch = SQUARE_PIXELS},
                                                {320, 240, .stretch = SQUARE_PIXELS},
                                                {1080, 1920, .stretch = SQUARE_PIXELS},
                                                {80, 23, 2 * SQUARE_PIXELS, .characters = true},
                                                {96, 27, 2 * SQUARE_PIXELS, .characters = true}};
    static struct screen screen;
    struct phrase wanted = phrase_of("%+d", lead);
    for (int i = 0; i < COUNT_OF(VIEWPORTS); i++) {
        int found = 0;
        screen_init(&screen, VIEWPORTS[i]);
        arcade_draw(&arcade, &screen);
        for (const struct draw_command *command = screen.commands;
             command < screen.commands + screen.count; command++)
            found += command->kind == DRAW_TEXT &&
                     strcmp(screen_text_of(&screen, command), wanted.text) == 0 &&
                     command->colour / SHADE_COUNT == (lead < 0 ? HUE_RED : HUE_GREEN);
        assert_true(found > 0);
    }
}

/* The best game's score, so many ticks into its match. */
static int best_score_at(int ticks)
{
    static struct game game;
    struct replay replay;
    assert_true(replay_open(&replay, lines_of(kept), &game, NULL) &&
                replay_seek(&replay, &game, ticks, NULL));
    return replay_score(&replay, &game);
}

TEST(the_pace_catches_up_keeps_step_and_outlasts_the_best_game)
{
    set_a_record(MODE_CLASSIC);
    int best = match_score(match);
    rig_start(&arcade, MODE_CLASSIC);
    rig_autoplay(&arcade, 60, 2);
    answer_fetch(kept);
    rig_autoplay(&arcade, 120, 2);
    assert_int_equal(arcade.playback.replay.ticks, 180);
    match->progress.banked[0] = -match_score(match);
    assert_true(best_score_at(180) > 0);
    assert_pace_shown(-best_score_at(180));
    match->progress.banked[0] = 1000;
    rig_autoplay(&arcade, SECONDS(20), 2);
    assert_true(rig_in(&arcade, "play"));
    assert_pace_shown(match_score(match) - best);
}

TEST(the_pace_is_kept_over_the_whole_match)
{
    rig_init(&arcade, 3);
    rig_start(&arcade, MODE_STAGES);
    for (int round = 0; round < 3 && rig_await(&arcade, "play", SECONDS(20)); round++)
        rig_autoplay(&arcade, SECONDS(60), 1);
    arcade_finish(&arcade);
    keep_recording();
    rig_start(&arcade, MODE_STAGES);
    answer_fetch(kept);
    int ticks = 0;
    for (int round = 0; round < 2; round++) {
        assert_true(rig_await(&arcade, "play", SECONDS(20)));
        rig_autoplay(&arcade, SECONDS(60), 2);
        ticks += match->game.ticks;
    }
    assert_true(arcade.playback.replay.round > 1);
    assert_pace_shown(match_score(match) - best_score_at(ticks));
}

static int faint_squares(enum mode_id mode)
{
    static struct screen screen;
    int count = 0;
    set_a_record(mode);
    rig_start(&arcade, mode);
    answer_fetch(kept);
    rig_type(&arcade, "U.");
    screen_init(&screen, (struct viewport){640, 480, .stretch = SQUARE_PIXELS});
    arcade_draw(&arcade, &screen);
    for (int i = 0; i < screen.count; i++)
        count +=
            screen.commands[i].kind == DRAW_SPRITE && screen.commands[i].sprite == SPRITE_GHOST;
    return count;
}

TEST(the_faint_snake_runs_only_on_the_same_seed)
{
    assert_true(faint_squares(MODE_DAILY) > 0);
    assert_int_equal(faint_squares(MODE_ARCADE), 0);
}

TEST(the_ghost_can_be_turned_off)
{
    set_a_record(MODE_CLASSIC);
    rig_set(&arcade, SETTING_GHOST, "off");
    rig_start(&arcade, MODE_CLASSIC);
    assert_int_equal(arcade.requests.fetch_replay, 0);
    assert_null(strstr(rig_text(&arcade), "Pace"));
}

TEST(attract_mode_shows_the_best_replay)
{
    set_a_record(MODE_TIME_ATTACK);
    uint64_t last_state = state_hash(&match->game);
    assert_true(rig_await(&arcade, "attract_replay", SECONDS(120)));
    answer_fetch(kept);
    for (int ticks = 0; arcade.playback.replay.state == REPLAY_RUNNING; ticks++) {
        assert_true(ticks < SECONDS(20));
        arcade_tick(&arcade);
    }
    assert_int_equal(state_hash(&arcade.playback.game), last_state);
    assert_true(rig_await(&arcade, "demo_boss", SECONDS(3)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_ends_as_its_game_did_in_every_mode),
        cmocka_unit_test(a_body_with_a_changed_byte_is_refused_or_still_true),
        cmocka_unit_test(an_entry_can_be_watched_paused_and_hurried),
        cmocka_unit_test(a_missing_replay_is_explained),
        cmocka_unit_test(the_pace_catches_up_keeps_step_and_outlasts_the_best_game),
        cmocka_unit_test(the_pace_is_kept_over_the_whole_match),
        cmocka_unit_test(the_faint_snake_runs_only_on_the_same_seed),
        cmocka_unit_test(the_ghost_can_be_turned_off),
        cmocka_unit_test(attract_mode_shows_the_best_replay),
    };
    return cmocka_run_group_tests_name("replays", tests, NULL, NULL);
}
