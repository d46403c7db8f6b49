#include "snake/arcade/bench_game.h"

#include "scenes/scene.h"

enum { GAME_SEED = 1, GHOST_SEED = 2 };

static void begin(const struct bench_game *bench_game, struct arcade *arcade, uint32_t seed)
{
    arcade_init(arcade, (struct host){0}, seed);
    setting_assign(&arcade->records.settings.layers[ORIGIN_FLAG], span_of("modes"),
                   span_of("first"), span_of("classic"), 0, NULL);
    arcade_plug(arcade, 0, &(struct controller){.model = "bench"});
    uint32_t best =
        scores_add(&arcade->records.scores, (struct score){.speed = SPEED_NORMAL,
                                                           .points = bench_game->ghost_score,
                                                           .initials = NO_INITIALS});
    arcade_tap(arcade, 0, ACTION_CONFIRM);
    arcade_tap(arcade, 0, ACTION_CONFIRM);
    arcade_give_replay(arcade, best, span_of(bench_game->ghost));
    while (arcade->current.scene != &SCENE_PLAY)
        arcade_tick(arcade);
}

void bench_game_begin(const struct bench_game *bench_game, struct arcade *arcade)
{
    begin(bench_game, arcade, GAME_SEED);
}

void bench_game_tick(const struct bench_game *bench_game, struct arcade *arcade, int tick)
{
    if (bench_game->presses[tick] != ACTION_NONE)
        arcade_tap(arcade, 0, (enum action)bench_game->presses[tick]);
    arcade_tick(arcade);
}

static void record_one(struct bench_game *bench_game, struct arcade *arcade, uint32_t seed)
{
    const struct game *game = &arcade->match.game;
    struct bot_driver *bot_driver = &arcade->match.pilots[0];
    begin(bench_game, arcade, seed);
    bot_driver_init(bot_driver, BOT_RIVAL_HARD, game, 0, seed);
    for (bench_game->ticks = 0;
         bench_game->ticks < BENCH_GAME_TICKS && arcade->current.scene == &SCENE_PLAY;
         bench_game->ticks++) {
        int budget = BOT_TICK_BUDGET;
        enum direction direction = UP;
        bool turns = bot_driver_think(bot_driver, game, &budget, &direction) &&
                     direction != game->snakes[0].heading;
        bench_game->presses[bench_game->ticks] =
            (uint8_t)(turns ? (enum action)direction : ACTION_NONE);
        bench_game_tick(bench_game, arcade, bench_game->ticks);
    }
    arcade_finish(arcade);
}

void bench_game_record(struct bench_game *bench_game, struct arcade *arcade)
{
    const struct recorder *recorder = &arcade->match.recorder;
    struct buffer ghost = BUFFER_OF(bench_game->ghost);
    bench_game->ghost_score = 0;
    record_one(bench_game, arcade, GHOST_SEED);
    buffer_add(&ghost, (struct span){recorder->text, recorder->length});
    bench_game->ghost_score = match_score(&arcade->match);
    record_one(bench_game, arcade, GAME_SEED);
}
