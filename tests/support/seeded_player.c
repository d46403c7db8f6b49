#include "seeded_player.h"

#include <string.h>

enum { SEARCH_SQUARES = 700 };

/* xorshift32 */
static int roll(struct seeded_player *player, int count)
{
    player->random ^= player->random << 13;
    player->random ^= player->random >> 17;
    player->random ^= player->random << 5;
    return (int)(player->random % (uint32_t)count);
}

struct seeded_player seeded_player_of(int snake, uint32_t seed)
{
    static const int BLUNDER_ODDS[] = {15, 120, 1000, 100000};
    struct seeded_player player = {
        .snake = snake,
        .random = (seed * 2654435761U + (uint32_t)snake * 40503U) | 1U,
        .planned_step = -1,
        .wanted = "+$k",
    };
    player.blunder_odds = BLUNDER_ODDS[roll(&player, COUNT_OF(BLUNDER_ODDS))];
    return player;
}

static char symbol_at(const struct game *game, struct point at)
{
    return level_symbol(board_kind(&game->board, at));
}

static bool is_among(char symbol, const char *symbols)
{
    return symbol && strchr(symbols, symbol);
}

static bool may_enter(const struct seeded_player *player, const struct game *game, struct point at)
{
    char symbol = symbol_at(game, at);
    return is_among(symbol, ".+$k") || (symbol == '!' && is_among('!', player->wanted));
}

/* A breadth-first search. Without anything wanted in reach, the way to the farthest square. */
static enum direction choose(struct seeded_player *player, const struct game *game)
{
    const struct snake *snake = &game->snakes[player->snake];
    struct {
        struct point at;
        enum direction first;
    } queue[SEARCH_SQUARES + DIRECTION_COUNT] = {{snake_head(snake), snake->heading}};
    bool seen[BOARD_MAX][BOARD_MAX] = {0};
    int count = 1, start = roll(player, DIRECTION_COUNT);
    for (int next = 0; next < count && count < SEARCH_SQUARES; next++) {
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            enum direction direction = direction_turn(UP, start + i);
            enum direction first = next == 0 ? direction : queue[next].first;
            struct move move = game_move_from(game, queue[next].at, direction);
            if (first == direction_opposite(snake->heading) || !may_enter(player, game, move.to) ||
                seen[move.to.row][move.to.column])
                continue;
            if (is_among(move.through_gate ? 'G' : symbol_at(game, move.to), player->wanted))
                return first;
            seen[move.to.row][move.to.column] = true;
            queue[count].at = move.to;
            queue[count++].first = first;
        }
    }
    return count > 1 ? queue[count - 1].first : direction_turn(UP, start);
}

static void plan(struct seeded_player *player, const struct game *game)
{
    static const char *const WANTS[] = {"+$k", "+$k", "+$k", "+$k!", "+$kG", "G", "!", "+k"};
    int ticks = game->rules.pace * TICKS_PER_SECOND / 1000;
    bool dawdles = roll(player, 3) == 0;
    player->planned_step = game->steps;
    player->press_tick = game->ticks + (dawdles ? roll(player, ticks / 2 + 1) : 0);
    if (roll(player, player->blunder_odds) < 8) /* late: in the grace, or after it */
        player->press_tick += ticks / 2 + roll(player, 5);
    if (roll(player, 40) == 0)
        player->wanted = WANTS[roll(player, COUNT_OF(WANTS))];
}

int seeded_player_press(struct seeded_player *player, struct game *game)
{
    const struct snake *snake = &game->snakes[player->snake];
    if (player->planned_step != game->steps)
        plan(player, game);
    if (game->ticks != player->press_tick)
        return 0;
    bool blunders = snake->fate != FATE_ALIVE || roll(player, player->blunder_odds) == 0;
    if (!blunders)
        return game_press(game, player->snake, choose(player, game));
    int taken = 0;
    for (int presses = 1 + roll(player, 6); presses > 0; presses--)
        taken += game_press(game, player->snake, (enum direction)roll(player, DIRECTION_COUNT));
    return taken;
}
