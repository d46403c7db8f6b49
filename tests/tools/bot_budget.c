/* The cabinet's hardest thinking, a tick at a time, for `make bot-budget` to count. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "snake/game/mode.h"
#include "support/bot_game.h"
#include "support/rig.h"

enum { GAMES = 3, RIVAL_TICKS = 100, CHAMPION_TICKS = 100, FULL_SPEED_AGE = SECONDS(100) };

static struct bot_game bot_game;

/* Callgrind writes its count when this returns, so the compiler must keep it and its name. */
void end_tick(void);

__attribute__((noinline)) void end_tick(void)
{
    __asm__ volatile("");
}

/* The game steps as soon as all have decided, so the bots spend the whole of every budget. */
static void think_flat_out(int ticks)
{
    struct game *game = &bot_game.game;
    int player = 0, budget = BOT_TICK_BUDGET;
    while (ticks > 0 && game->outcome == OUTCOME_PLAYING) {
        enum direction direction;
        if (game->snakes[player].fate == FATE_ALIVE) {
            if (!bot_think(&bot_game.bots[player], game, &budget, &direction)) {
                end_tick();
                ticks--;
                budget = BOT_TICK_BUDGET;
                continue;
            }
            game_press(game, player, direction);
        }
        player = (player + 1) % game->snake_count;
        if (player == 0)
            game_step(game);
    }
    end_tick();
}

static bool fills(const struct level *level)
{
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        bot_game_begin(&bot_game, level, (enum bot_kind[MAX_PLAYERS]){BOT_PERFECT}, 1, seed);
        think_flat_out(INT32_MAX);
        if (bot_game.game.outcome != OUTCOME_WON)
            return false;
    }
    return true;
}

/* On the demo's board, and on the largest that the screen can show. */
static bool run_perfect(void)
{
    struct level classic, largest;
    bot_game_read(&classic, span_of(MODES[MODE_CLASSIC].level), MODE_CLASSIC);
    level_init(&largest, &classic.rules, FIELD_ROWS, FIELD_COLUMNS);
    largest.starts[largest.start_count++] = classic.starts[0];
    return fills(&classic) && fills(&largest);
}

static bool run_rivals(void)
{
    enum bot_kind kinds[] = {BOT_RIVAL_HARD, BOT_RIVAL_HARD, BOT_RIVAL_HARD, BOT_RIVAL_HARD};
    struct level level;
    for (int arena = 0; arena < ARENA_COUNT; arena++) {
        bot_game_read(&level, arena_text(arena), MODE_VERSUS);
        bot_game_begin(&bot_game, &level, kinds, COUNT_OF(kinds), 1);
        think_flat_out(RIVAL_TICKS);
    }
    return true;
}

/* Two, three and four of them in each arena. */
static bool run_champions(void)
{
    enum bot_kind kinds[] = {BOT_CHAMPION, BOT_CHAMPION, BOT_CHAMPION, BOT_CHAMPION};
    struct level level;
    for (int arena = 0; arena < ARENA_COUNT; arena++) {
        bot_game_read(&level, arena_text(arena), MODE_VERSUS);
        for (int players = 2; players <= COUNT_OF(kinds); players++) {
            bot_game_begin(&bot_game, &level, kinds, players, 1);
            think_flat_out(CHAMPION_TICKS);
        }
    }
    return true;
}

static void tick_until(struct arcade *arcade, const char *scene)
{
    while (!rig_in(arcade, scene)) {
        arcade_tick(arcade);
        end_tick();
    }
}

/* Idle cabinets, from the title round to the title. All but the first demo skip their run-up. */
static bool run_demo(void)
{
    static struct arcade arcade;
    for (uint32_t seed = 1; seed <= GAMES; seed++) {
        rig_init(&arcade, seed);
        tick_until(&arcade, "demo");
        if (seed > 1)
            arcade.current.age = FULL_SPEED_AGE;
        tick_until(&arcade, "title");
        if (arcade.playback.game.outcome != OUTCOME_WON)
            return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        bool (*run)(void);
    } CASTS[] = {{"perfect", run_perfect},
                 {"rivals", run_rivals},
                 {"champions", run_champions},
                 {"demo", run_demo}};
    for (int i = 0; i < COUNT_OF(CASTS); i++) {
        if (argc != 2 || strcmp(argv[1], CASTS[i].name) != 0)
            continue;
        if (CASTS[i].run())
            return EXIT_SUCCESS;
        fputs("think: Perfect did not fill the board\n", stderr);
        return EXIT_FAILURE;
    }
    fputs("Usage: think perfect|rivals|champions|demo\n", stderr);
    return EXIT_FAILURE;
}
