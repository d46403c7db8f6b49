/* Which replays are official. */
#include "snake/game/official.h"

#include <stdio.h>

#include "snake/game/mode.h"
#include "snake/game/recorder.h"
#include "snake/game/remix.h"
#include "support/check.h"

static struct recorder recorder;
static struct game game;
static struct level level;
static int score;

static void begin(enum mode_id mode, enum speed_id speed)
{
    recorder_begin(&recorder, MODES[mode].name, SPEEDS[speed].name);
    score = 0;
}

/* Nobody steers, so it is lost or cut short. */
static void play_round(int players, int ticks)
{
    game_init(&game, &level, players, 1);
    recorder_begin_round(&recorder, &level, players, 1);
    while (game.outcome == OUTCOME_PLAYING && game.ticks < ticks)
        game_tick(&game);
    recorder_end_round(&recorder, &game);
    score += game.snakes[0].score;
}

static bool is_official(void)
{
    recorder_end(&recorder, score, 1);
    return replay_is_official(lines_of((struct span){recorder.text, recorder.length}), &game);
}

static bool is_official_alone(enum mode_id mode, enum speed_id speed)
{
    begin(mode, speed);
    play_round(mode_fewest_players(&MODES[mode]), 2);
    return is_official();
}

static void append(struct buffer *text, const char *folder, const char *name, const char *suffix)
{
    char path[100];
    snprintf(path, sizeof path, "tests/digest/%s/%s%s", folder, name, suffix);
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    text->length += fread(text->at + text->length, 1, text->size - text->length, file);
    fclose(file);
}

TEST(every_mode_is_official_until_a_rule_or_a_square_is_changed)
{
    struct random dice = random_seeded(2);
    for (int i = 0; i < 20 * MODE_COUNT; i++) {
        enum mode_id mode = i % MODE_COUNT;
        enum speed_id speed = random_below(&dice, SPEED_COUNT);
        struct rules rules = mode_rules(mode, speed);
        mode_level(&level, mode, speed, random_below(&dice, STAGE_COUNT));
        if (mode == MODE_REMIX)
            remix_level(&level, (unsigned)random_below(&dice, 1 << TWIST_COUNT), &rules);
        assert_int_equal(is_official_alone(mode, speed), mode != MODE_CUSTOM);
        assert_false(is_official_alone(mode, (speed + 1) % SPEED_COUNT));
        level.rules.grace++;
        assert_false(is_official_alone(mode, speed));
        level.rules.grace--;
        board_put(&level.board, point_at(0, 0), SQUARE_APPLE);
        assert_false(is_official_alone(mode, speed));
    }
}

/* Stages have changed since, so this passes only by the table of that release. */
TEST(a_stage_of_the_first_release_is_official)
{
    for (enum speed_id speed = 0; speed < SPEED_COUNT; speed++) {
        char memory[2000];
        struct buffer text = BUFFER_OF(memory);
        buffer_print(&text, "world = neon\n");
        append(&text, "modes", "co-op", ".rules");
        append(&text, "speeds", SPEEDS[speed].name, ".rules");
        append(&text, "levels/stages", "5-8-ouroboros", ".level");
        assert_true(level_parse(&level, buffer_span(&text), &(struct rules){0}, NULL));
        assert_true(is_official_alone(MODE_COOP, speed));
        assert_false(is_official_alone(MODE_STAGES, speed));
    }
}

TEST(rounds_must_follow_as_in_a_match)
{
    for (int rounds = 1; rounds <= LIVES + 1; rounds++) {
        static const enum mode_id KINDS[] = {MODE_CLASSIC, MODE_STAGES};
        for (int i = 0; i < COUNT_OF(KINDS); i++) {
            mode_level(&level, KINDS[i], SPEED_FAST, 1);
            begin(KINDS[i], SPEED_FAST);
            for (int round = 0; round < rounds; round++)
                play_round(1, SECONDS(60));
            assert_int_equal(is_official(), rounds <= (KINDS[i] == MODE_STAGES ? LIVES : 1));
        }
    }
}

static bool is_official_in_arenas(int first, int second)
{
    begin(MODE_VERSUS, SPEED_FAST);
    mode_level(&level, MODE_VERSUS, SPEED_FAST, first);
    play_round(2, SECONDS(600));
    mode_level(&level, MODE_VERSUS, SPEED_FAST, second);
    play_round(2, 2);
    return is_official();
}

TEST(arenas_come_in_any_order_but_not_twice)
{
    assert_true(is_official_in_arenas(3, 1));
    assert_false(is_official_in_arenas(3, 3));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_is_official_until_a_rule_or_a_square_is_changed),
        cmocka_unit_test(a_stage_of_the_first_release_is_official),
        cmocka_unit_test(rounds_must_follow_as_in_a_match),
        cmocka_unit_test(arenas_come_in_any_order_but_not_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
