/* Plays random mixes of twists and of all rules, looks the game over after every move, and plays
 * it again from its replay. */
#include "fixture.h"
#include "snake/game/check.h"
#include "snake/game/mode.h"
#include "snake/game/remix.h"
#include "snake/game/replay.h"
#include "support/state.h"

enum { MOST_STEPS = 1200 };

static struct random dice;
static struct recorder recorder;
static unsigned events_seen, board_events_seen;

static int distance_to_food(struct point from)
{
    int nearest = BOARD_MAX;
    for (const struct item *item = game.items; item < game.items + game.item_count; item++)
        if (item->kind != SQUARE_POISON && item->kind != SQUARE_LOCK)
            nearest = min_int(nearest, point_distance(from, item->at));
    return nearest;
}

/* Mostly towards food, fond of gates, and seldom into a wall. */
static void steer(int player)
{
    int best = INT32_MAX;
    enum direction chosen = UP;
    for (enum direction direction = UP; direction < DIRECTION_COUNT; direction++) {
        struct move move = game_move_from(&game, snake_head(&game.snakes[player]), direction);
        int cost = distance_to_food(move.to) + random_below(&dice, 4) - 20 * move.through_gate +
                   1000 * !square_is_open(board_kind(&game.board, move.to));
        if (cost < best) {
            best = cost;
            chosen = direction;
        }
    }
    if (random_below(&dice, 60) == 0)
        chosen = random_below(&dice, DIRECTION_COUNT);
    recorder_press(&recorder, &game, player, chosen);
}

/* Until the next step. False at the first flaw. */
static bool tick_to_step(void)
{
    for (int steps = game.steps, ticks = 0;
         game.steps == steps && game.outcome == OUTCOME_PLAYING;) {
        assert_true(ticks++ < SECONDS(4));
        if (random_below(&dice, 20) == 0)
            recorder_dash(&recorder, &game, random_below(&dice, MAX_PLAYERS));
        game_tick(&game);
        unsigned events = 0;
        for (int i = 0; i < game.snake_count; i++)
            events |= game.snakes[i].events;
        for (int i = 0; i < game.event_count; i++)
            board_events_seen |= 1U << game.events[i].kind;
        events_seen |= events;
        if ((events || game.steps != steps) && state_flaw(&game))
            return false;
    }
    return true;
}

static void assert_replays_alike(void)
{
    static struct game again;
    struct replay replay;
    recorder_end_round(&recorder, &game);
    recorder_end(&recorder, game.snakes[0].score, 1);
    assert_true(replay_open(&replay, lines_of((struct span){recorder.text, recorder.length}),
                            &again, NULL));
    assert_true(replay_seek(&replay, &again, INT32_MAX, NULL));
    assert_int_equal(state_hash(&again), state_hash(&game));
}

static void play_out(const struct level *level, int players, uint32_t seed)
{
    game_init(&game, level, players, seed);
    recorder_begin(&recorder, "custom", "fast");
    recorder_begin_round(&recorder, level, players, seed);
    for (bool sound = !state_flaw(&game);
         sound && game.outcome == OUTCOME_PLAYING && game.steps < MOST_STEPS;
         sound = tick_to_step())
        for (int i = 0; i < game.snake_count; i++)
            steer(i);
    if (state_flaw(&game)) {
        char memory[2000];
        struct buffer text = BUFFER_OF(memory);
        level_format(level, &text);
        fail_msg("seed %u, step %d: %s\n%s%s", seed, game.steps, state_flaw(&game), memory,
                 picture());
    }
    assert_replays_alike();
}

static void assert_everything_happened(unsigned more)
{
    unsigned wanted =
        EVENT_GREW | EVENT_POISONED | EVENT_GATE | EVENT_DIED | EVENT_BONUS | EVENT_KEY | more;
    assert_int_equal(events_seen & wanted, wanted);
    events_seen = board_events_seen = 0;
}

TEST(any_mix_of_twists_keeps_the_invariants)
{
    struct rules rules = mode_rules(MODE_REMIX, SPEED_FAST);
    struct level level;
    dice = random_seeded(1);
    for (uint32_t seed = 0; seed < 200; seed++) {
        remix_level(&level,
                    seed == 0  ? ~0U
                    : seed % 2 ? remix_surprise(&dice)
                               : random_next(&dice),
                    &rules);
        play_out(&level, 1, seed);
    }
    assert_everything_happened(EVENT_DASH | EVENT_KICK | EVENT_POWER_UP | EVENT_BUMPED);
}

struct number {
    const char *key;
    int low, high;
};

static void write_some(struct buffer *text, const char *const *choices, int choice_count,
                       const struct number *numbers, int number_count)
{
    for (int i = 0; i < choice_count; i++)
        if (random_below(&dice, 3) == 0)
            buffer_print(text, "%s\n", choices[i]);
    for (int i = 0; i < number_count; i++)
        if (random_below(&dice, 2))
            buffer_print(text, "%s = %d\n", numbers[i].key,
                         numbers[i].low +
                             random_below(&dice, numbers[i].high - numbers[i].low + 1));
}

static void write_rules(struct buffer *text)
{
    static const char *const CHOICES[] = {"tail = follow",
                                          "reverse = fatal",
                                          "edges = wrap",
                                          "ending = first_death",
                                          "ending = last_standing",
                                          "clear_dead = on",
                                          "bricks = on",
                                          "flee = on",
                                          "portals = on",
                                          "poison_twins = on",
                                          "swap = on",
                                          "locks = on",
                                          "mirror = on",
                                          "shed = on"};
    static const struct number NUMBERS[] = {
        {"length", 1, 3},       {"min_length", 1, 2},    {"apples", 0, 12},
        {"poisons", 0, 12},     {"item_life", 1, 20},    {"gate_life", 1, 9},
        {"gate_life", 1, 40},   {"points", 0, 1000},     {"grace", 0, 30},
        {"pace", 34, 200},      {"pace_gain", 0, 50},    {"pace_span", 1, 9},
        {"goal_length", 5, 90}, {"time_limit", 1, 60},   {"combo", 1, 30},
        {"bonus_every", 1, 3},  {"close_after", 1, 200}, {"par_points", 0, 1000}};
    write_some(text, CHOICES, COUNT_OF(CHOICES), NUMBERS, COUNT_OF(NUMBERS));
}

static void write_arcade_rules(struct buffer *text)
{
    static const char *const CHOICES[] = {
        "dash = on",          "dash = on",         "walls = stall",   "crash = bump",
        "crash = bump",       "mazes = on",        "boxes = on",      "magnet = on",
        "gaps = on",          "statues = on",      "arrows = on",     "bridges = on",
        "mines = on",         "ice = on",          "vents = on",      "spawn = off",
        "power_ups = shield", "power_ups = drill", "power_ups = all", "scoring = mission",
        "world = desert",     "world = glacier",   "world = volcano", "world = neon"};
    static const struct number NUMBERS[] = {
        {"max_length", 1, 20},   {"crash_seconds", 0, 60}, {"chain", 1, 5},
        {"trails", 1, 4},        {"waves", 1, 9},          {"enemies", 1, 8},
        {"respawn", 1, 20},      {"power_up_every", 1, 9}, {"goal_berries", 1, 90},
        {"goal_enemies", 1, 30}, {"goal_hits", 1, 9}};
    buffer_print(text, "format = 2\n");
    write_some(text, CHOICES, COUNT_OF(CHOICES), NUMBERS, COUNT_OF(NUMBERS));
}

static void write_team_rules(struct buffer *text)
{
    static const char *const CHOICES[] = {
        "head_on = longer", "head_on = longer",  "teams = together",
        "teams = pairs",    "time_up = longest", "dead_fruit = on",
        "spirits = on",     "spirits = on",      "power_ups = scissors"};
    static const struct number NUMBERS[] = {{"bells", 1, 20}};
    write_some(text, CHOICES, COUNT_OF(CHOICES), NUMBERS, COUNT_OF(NUMBERS));
}

static void write_map(struct buffer *text, const char *symbols)
{
    int rows = 1 + random_below(&dice, 16), columns = 4 + random_below(&dice, 16);
    int squares = rows * columns;
    char map[20 * 20];
    for (int i = 0; i < squares; i++)
        map[i] = random_below(&dice, 10) ? '.' : symbols[random_below(&dice, (int)strlen(symbols))];
    for (int gates = random_below(&dice, 4) ? 0 : 2; gates > 0; gates--)
        map[random_below(&dice, squares)] = 'G';
    for (int heads = 1 + random_below(&dice, MAX_PLAYERS); heads > 0; heads--)
        map[random_below(&dice, squares)] = "^>v<"[random_below(&dice, 4)];
    buffer_print(text, "[map]\n");
    for (int row = 0; row < rows; row++)
        buffer_print(text, "%.*s\n", columns, &map[row * columns]);
}

static void play_levels(uint32_t count, bool arcade)
{
    struct rules rules = mode_rules(MODE_CUSTOM, SPEED_FAST);
    for (uint32_t played = 0; played < count;) {
        char memory[2000];
        struct buffer text = BUFFER_OF(memory);
        struct report report = {0};
        struct level level;
        write_rules(&text);
        if (arcade) {
            write_arcade_rules(&text);
            write_team_rules(&text);
        }
        write_map(&text, arcade ? "####@++!::*xx==~~8624oOmbspfdBSPFD" : "##@+!");
        if (!level_parse(&level, buffer_span(&text), &rules, &report))
            continue;
        play_out(&level, MAX_PLAYERS, played++);
        check_level(&level, buffer_span(&text), &report);
        for (int i = 0; i < min_int(report.count, REPORT_KEPT); i++)
            assert_true(report.problems[i].line > 0 && report.problems[i].column > 0);
    }
}

TEST(any_level_that_reads_keeps_the_invariants)
{
    dice = random_seeded(2);
    play_levels(3000, false);
    assert_everything_happened(0);
}

TEST(so_does_any_level_with_enemies_waves_and_teams)
{
    dice = random_seeded(3);
    play_levels(1000, true);
    assert_int_equal(board_events_seen, (1U << BOARD_EVENT_KINDS) - 1);
    assert_everything_happened(EVENT_BERRY | EVENT_MULTIPLIER | EVENT_DASH | EVENT_BUMPED |
                               EVENT_STALLED | EVENT_KICK | EVENT_POWER_UP | EVENT_STAR |
                               EVENT_WON_HEAD_ON | EVENT_CUT | EVENT_LAID | EVENT_REVIVED |
                               EVENT_RANG);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mix_of_twists_keeps_the_invariants),
        cmocka_unit_test(any_level_that_reads_keeps_the_invariants),
        cmocka_unit_test(so_does_any_level_with_enemies_waves_and_teams),
    };
    return cmocka_run_group_tests_name("mixes", tests, NULL, NULL);
}
