/* The table of kinds. */
#include "snake/bot/bot.h"

#include "snake/bot/haunt.h"

struct kind {
    bool (*init)(struct bot *bot, const struct game *game, uint32_t seed);
    bool (*think)(struct bot *bot, const struct game *game, int *budget, enum direction *direction);
};

static bool init_perfect(struct bot *bot, const struct game *game, uint32_t seed)
{
    (void)seed;
    return bot->player == 0 && perfect_init(&bot->perfect, game) == NULL;
}

static bool think_perfect(struct bot *bot, const struct game *game, int *budget,
                          enum direction *direction)
{
    return perfect_think(&bot->perfect, game, budget, direction);
}

static bool init_rival(struct bot *bot, const struct game *game, uint32_t seed)
{
    if (bot->player < 0 || bot->player >= game->snake_count)
        return false;
    rival_init(&bot->rival, (enum rival_strength)(bot->kind - BOT_RIVAL_EASY), bot->player, seed);
    return true;
}

static bool think_rival(struct bot *bot, const struct game *game, int *budget,
                        enum direction *direction)
{
    return rival_think(&bot->rival, game, budget, direction);
}

static bool init_champion(struct bot *bot, const struct game *game, uint32_t seed)
{
    (void)seed;
    return bot->player >= 0 && bot->player < game->snake_count &&
           champion_init(&bot->champion, game, bot->player);
}

static bool think_champion(struct bot *bot, const struct game *game, int *budget,
                           enum direction *direction)
{
    return champion_think(&bot->champion, game, budget, direction);
}

static bool init_solo(struct bot *bot, const struct game *game, uint32_t seed)
{
    solo_init(&bot->solo, bot->player, seed);
    return bot->player >= 0 && bot->player < game->snake_count;
}

static bool think_solo(struct bot *bot, const struct game *game, int *budget,
                       enum direction *direction)
{
    return solo_think(&bot->solo, game, budget, direction);
}

static const struct kind KINDS[BOT_KINDS] = {
    [BOT_PERFECT] = {init_perfect, think_perfect},    [BOT_RIVAL_EASY] = {init_rival, think_rival},
    [BOT_RIVAL_NORMAL] = {init_rival, think_rival},   [BOT_RIVAL_HARD] = {init_rival, think_rival},
    [BOT_CHAMPION] = {init_champion, think_champion}, [BOT_SOLO] = {init_solo, think_solo},
};

const char *const BOT_NAMES[BOT_KINDS + 1] = {
    [BOT_PERFECT] = "perfect",           [BOT_RIVAL_EASY] = "rival-easy",
    [BOT_RIVAL_NORMAL] = "rival-normal", [BOT_RIVAL_HARD] = "rival",
    [BOT_CHAMPION] = "champion",         [BOT_SOLO] = "solo",
};

bool bot_init(struct bot *bot, enum bot_kind kind, const struct game *game, int player,
              uint32_t seed)
{
    bot->kind = kind;
    bot->player = player;
    return KINDS[kind].init(bot, game, seed);
}

bool bot_think(struct bot *bot, const struct game *game, int *budget, enum direction *direction)
{
    return KINDS[bot->kind].think(bot, game, budget, direction);
}

bool bot_driver_init(struct bot_driver *bot_driver, enum bot_kind kind, const struct game *game,
                     int player, uint32_t seed)
{
    bot_driver->decided_step = -1;
    bot_driver->decided_halfway = bot_driver->dashes = false;
    if (!bot_init(&bot_driver->bot, kind, game, player, seed))
        return false;
    if (kind == BOT_SOLO)
        bot_driver->bot.solo.style.may_dash = true;
    return true;
}

static bool steer_snake(struct bot_driver *bot_driver, const struct game *game, int *budget,
                        enum direction *direction)
{
    struct bot *bot = &bot_driver->bot;
    bool is_rival = bot->kind >= BOT_RIVAL_EASY && bot->kind <= BOT_RIVAL_HARD;
    if (!bot_think(bot, game, budget, direction))
        return false;
    bot_driver->dashes = is_rival                    ? bot->rival.dashes
                         : bot->kind == BOT_CHAMPION ? bot->champion.dashes
                                                     : bot->kind == BOT_SOLO && bot->solo.dashes;
    return true;
}

static bool steer_spirit(struct bot_driver *bot_driver, const struct game *game, int *budget,
                         enum direction *direction)
{
    if (*budget <= 0 || !game_is_spirit(game, bot_driver->bot.player))
        return false;
    struct haunt haunt = haunt_decide(game, bot_driver->bot.player);
    *budget -= HAUNT_COST;
    *direction = haunt.direction;
    bot_driver->dashes = haunt.lays;
    return true;
}

bool bot_driver_think(struct bot_driver *bot_driver, const struct game *game, int *budget,
                      enum direction *direction)
{
    const struct snake *snake = &game->snakes[bot_driver->bot.player];
    bool halfway = snake->half_stepped;
    if ((bot_driver->decided_step == game->steps && bot_driver->decided_halfway == halfway) ||
        !(snake->fate == FATE_ALIVE ? steer_snake : steer_spirit)(bot_driver, game, budget,
                                                                  direction))
        return false;
    bot_driver->decided_step = game->steps;
    bot_driver->decided_halfway = halfway;
    return true;
}

bool bot_driver_dashes(const struct bot_driver *bot_driver)
{
    return bot_driver->dashes;
}
