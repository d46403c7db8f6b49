#include "bot_game.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "snake/game/mode.h"

void bot_game_read(struct level *level, struct span text, enum mode_id mode)
{
    struct rules rules = mode_rules(mode, SPEED_NORMAL);
    struct report report = {0};
    if (level_parse(level, text, &rules, &report))
        return;
    fprintf(stderr, "%s, line %d: %s\n", level->name, report.problems[0].line,
            report.problems[0].text);
    abort();
}

void bot_game_begin(struct bot_game *bot_game, const struct level *level,
                    const enum bot_kind *kinds, int players, uint32_t seed)
{
    game_init(&bot_game->game, level, players, seed);
    bot_game->period_sum = bot_game->most_work = 0;
    for (int i = 0; i < min_int(players, MAX_PLAYERS); i++)
        if (!bot_init(&bot_game->bots[i], kinds[i], &bot_game->game, i, seed))
            abort();
}

void bot_game_step(struct bot_game *bot_game)
{
    struct game *game = &bot_game->game;
    for (int i = 0; i < game->snake_count; i++) {
        int budget = INT_MAX;
        enum direction direction;
        if (game->snakes[i].fate == FATE_ALIVE &&
            bot_think(&bot_game->bots[i], game, &budget, &direction))
            game_press(game, i, direction);
        bot_game->most_work = max_int(bot_game->most_work, INT_MAX - budget);
    }
    bot_game->period_sum += game_period(game);
    game_step(game);
}

void bot_game_finish(struct bot_game *bot_game)
{
    while (bot_game->game.outcome == OUTCOME_PLAYING && bot_game->game.steps < BOT_GAME_MAX_STEPS)
        bot_game_step(bot_game);
}

int bot_game_duels(enum bot_kind kind, enum bot_kind other, int seeds)
{
    static struct bot_game bot_game;
    struct level level;
    int wins = 0;
    for (int arena = 0; arena < ARENA_COUNT; arena++) {
        bot_game_read(&level, arena_text(arena), MODE_VERSUS);
        for (int seed = 1; seed <= seeds; seed++) {
            int seat = seed % 2;
            enum bot_kind kinds[2] = {other, other};
            kinds[seat] = kind;
            bot_game_begin(&bot_game, &level, kinds, 2, (uint32_t)seed);
            bot_game_finish(&bot_game);
            wins += bot_game.game.outcome == OUTCOME_WON &&
                    bot_game.game.snakes[seat].fate == FATE_ALIVE;
        }
    }
    return wins;
}

void solo_game_begin(struct solo_game *solo_game, const struct level *level, int players,
                     uint32_t seed)
{
    solo_game_begin_as(solo_game, level, (enum bot_kind[]){BOT_SOLO, BOT_SOLO, BOT_SOLO, BOT_SOLO},
                       players, seed);
}

void solo_game_begin_as(struct solo_game *solo_game, const struct level *level,
                        const enum bot_kind *kinds, int players, uint32_t seed)
{
    game_init(&solo_game->game, level, players, seed);
    solo_game->players = players;
    solo_game->dashes = 0;
    for (int i = 0; i < players; i++)
        if (!bot_driver_init(&solo_game->drivers[i], kinds[i], &solo_game->game, i, seed))
            abort();
}

void solo_game_tick(struct solo_game *solo_game)
{
    struct game *game = &solo_game->game;
    int budget = BOT_TICK_BUDGET;
    for (int i = 0; i < solo_game->players; i++) {
        enum direction direction;
        if (!bot_driver_think(&solo_game->drivers[i], game, &budget, &direction))
            continue;
        game_press(game, i, direction);
        if (bot_driver_dashes(&solo_game->drivers[i]))
            solo_game->dashes += game_dash(game, i);
    }
    game_tick(game);
}

void solo_game_finish(struct solo_game *solo_game)
{
    while (solo_game->game.outcome == OUTCOME_PLAYING && solo_game->game.steps < BOT_GAME_MAX_STEPS)
        solo_game_tick(solo_game);
}
