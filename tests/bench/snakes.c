/* What length costs: nothing, if the design holds. The snakes here go round in circles. */
#include "bench.h"

enum { STEPS = 200000, FRAMES = 1800, LONG = 100, BURST_EVERY = 12 };

struct circuit {
    int top, left, rows, columns; /* `rows` is even */
};

/* To and fro along the rows, and back up the first column. */
static enum direction way_round(struct circuit circuit, struct point at)
{
    int row = at.row - circuit.top, column = at.column - circuit.left;
    if (column == 0)
        return row == 0 ? RIGHT : UP;
    if (row % 2 == 0)
        return column == circuit.columns - 1 ? DOWN : RIGHT;
    return column == 1 && row != circuit.rows - 1 ? DOWN : LEFT;
}

static void steer(struct game *game, const struct circuit *circuits)
{
    for (int i = 0; i < game->snake_count; i++)
        game_press(game, i, way_round(circuits[i], snake_head(&game->snakes[i])));
}

static void grow(struct game *game, const struct circuit *circuits, int players, int length)
{
    static struct level level;
    struct rules rules = mode_rules(MODE_CLASSIC, SPEED_NORMAL);
    rules.spawn = false;
    rules.pace_gain = 0;
    level_init(&level, &rules, FIELD_ROWS - 2, FIELD_COLUMNS - 2);
    for (; level.start_count < players; level.start_count++)
        level.starts[level.start_count] = (struct start){
            point_at(circuits[level.start_count].top, circuits[level.start_count].left + 2), RIGHT};
    game_init(game, &level, players, 1);
    while (game->snakes[0].length < length) {
        for (int i = 0; i < players; i++) {
            struct point head = snake_head(&game->snakes[i]);
            board_put(&game->board, point_step(head, way_round(circuits[i], head)), SQUARE_APPLE);
        }
        steer(game, circuits);
        game_step(game);
    }
}

static double time_steps(int length)
{
    static const struct circuit WHOLE = {0, 0, FIELD_ROWS - 2, FIELD_COLUMNS - 2};
    static struct game game;
    grow(&game, &WHOLE, 1, length);
    int64_t start = cpu_nanoseconds();
    for (int i = 0; i < STEPS; i++) {
        steer(&game, &WHOLE);
        game_step(&game);
    }
    double nanoseconds = (double)(cpu_nanoseconds() - start);
    require(game.outcome == OUTCOME_PLAYING && game.snakes[0].length == length, "the snake lives");
    return nanoseconds;
}

double measure_long_step(void)
{
    double ratios[RUNS];
    for (int run = 0; run < RUNS; run++)
        ratios[run] = time_steps((FIELD_ROWS - 2) * (FIELD_COLUMNS - 2) - 4) / time_steps(3);
    return median(ratios, RUNS);
}

static const struct circuit QUARTERS[MAX_PLAYERS] = {
    {0, 0, 10, 13}, {0, 13, 10, 13}, {10, 0, 10, 13}, {10, 13, 10, 13}};

/* In the garden, whose butterflies are the largest wildlife. */
static void begin_busiest(void)
{
    bench_game_begin(&bench_game, &arcade);
    arcade.playback.state = PLAYBACK_EMPTY;
    grow(&arcade.match.game, QUARTERS, MAX_PLAYERS, LONG);
}

/* Five bursts a second, with their points: more than four players ever eat. */
static void tick_busiest(int tick)
{
    struct game *game = &arcade.match.game;
    steer(game, QUARTERS);
    game_tick(game);
    effects_tick(&arcade.effects, game);
    if (tick % BURST_EVERY == 0)
        effects_add(&arcade.effects, tick % (5 * BURST_EVERY) ? EFFECT_POINTS : EFFECT_BONUS, game,
                    tick / BURST_EVERY % MAX_PLAYERS);
    require(game->board.count[SQUARE_SNAKE] == MAX_PLAYERS * LONG &&
                game->snakes[3].fate == FATE_ALIVE,
            "the snakes live");
}

const struct workload BUSIEST = {FRAMES, begin_busiest, tick_busiest};
