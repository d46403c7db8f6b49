/* Champion's work for one step: reading the game, searching, and answering in time. */
#include "snake/bot/champion.h"

#include <string.h>

#include "champion_score.h"
#include "champion_search.h"
#include "champion_strike.h"
#include "champion_territory.h"
#include "snake/bot/bot.h"

enum {
    MOST_TICKS = 30, /* it plays no better if a step takes longer than this */
    LEAST_FILL = 4,  /* moves of room, below which the whole search is deep enough */
};

bool champion_init(struct champion *champion, const struct game *game, int player)
{
    champion->player = player;
    champion->step = champion->dashed = champion->apples = 0;
    champion->ate_at = game->steps;
    champion->phase = CHAMPION_IDLE;
    champion->dashes = false;
    memset(champion->search.nodes, 0, sizeof champion->search.nodes);
    memset(champion->search.hints, 0, sizeof champion->search.hints);
    return game->board.rows <= CHAMPION_MAX_SIDE && game->board.columns <= CHAMPION_MAX_SIDE;
}

/* Every living snake may be a Champion. */
static int share_of(const struct game *game, int budget)
{
    int living = 0;
    for (int i = 0; i < game->snake_count; i++)
        living += game->snakes[i].fate == FATE_ALIVE;
    return max_int(budget, BOT_TICK_BUDGET) / max_int(living, 1);
}

/* The spare tick is for what the bots overspend. */
int champion_allowance(const struct game *game, int player)
{
    int ticks = min_int(strike_ticks_until_move(game, &game->snakes[player]),
                        game_period(game) / PROGRESS_PER_TICK) -
                1;
    int share = share_of(game, BOT_TICK_BUDGET);
    return ticks > 0 ? min_int(ticks, MOST_TICKS) * share : share / 2;
}

/* A bit for each snake that has made the extra move of a dash since the last step. */
static int dashed_snakes(const struct game *game)
{
    int dashed = 0;
    for (int i = 0; i < game->snake_count; i++)
        dashed |= game->snakes[i].half_stepped << i;
    return dashed;
}

static int begin_step(struct champion *champion, const struct game *game)
{
    champion->phase = CHAMPION_READING;
    champion->step = game->steps;
    champion->dashed = dashed_snakes(game);
    champion->allowance = champion_allowance(game, champion->player);
    if (champion->apples != game->snakes[champion->player].apples)
        champion->ate_at = game->steps;
    champion->apples = game->snakes[champion->player].apples;
    return model_begin(&champion->model, &champion->search.positions[0], game);
}

static int end_reading(struct champion *champion, const struct game *game)
{
    struct position *root = &champion->search.positions[0];
    int work = model_read_snakes(&champion->model, root, game, champion->player);
    score_set_weights(&champion->model, root, game->steps - champion->ate_at);
    champion->phase = CHAMPION_WEIGHING;
    return work + territory_map_food(&champion->model, root);
}

/* Shut in where the opponent cannot come, it searches its own moves alone, to fill the space. */
static int begin_search(struct champion *champion)
{
    struct position *root = &champion->search.positions[0];
    struct territory territory;
    int work = 0;
    territory_divide(&territory, &champion->model, root, &work);
    root->opponent_rests |= territory.apart && territory.claims[SELF].trapped &&
                            territory.claims[SELF].room > LEAST_FILL;
    search_begin(&champion->search, &champion->model);
    champion->phase = CHAMPION_SEARCHING;
    return work;
}

static int work_on(struct champion *champion, const struct game *game)
{
    if (champion->phase == CHAMPION_SEARCHING)
        return search_advance(&champion->search, &champion->model);
    if (champion->phase == CHAMPION_IDLE)
        return begin_step(champion, game);
    if (champion->model.rows_read < game->board.rows)
        return model_read_row(&champion->model, &champion->search.positions[0], game);
    return champion->phase == CHAMPION_READING ? end_reading(champion, game)
                                               : begin_search(champion);
}

static bool has_decided(const struct champion *champion)
{
    return champion->phase == CHAMPION_SEARCHING &&
           (champion->search.finished || champion->allowance <= 0);
}

bool champion_think(struct champion *champion, const struct game *game, int *budget,
                    enum direction *direction)
{
    const struct snake *snake = &game->snakes[champion->player];
    if (champion->step != game->steps || champion->dashed != dashed_snakes(game))
        champion->phase = CHAMPION_IDLE;
    champion->dashes = strike_with_dash(game, champion->player, direction);
    if (champion->dashes) {
        champion->phase = CHAMPION_IDLE;
        return true;
    }
    for (int share = share_of(game, *budget); share > 0 && *budget > 0 && !has_decided(champion);) {
        int work = work_on(champion, game);
        share -= work;
        *budget -= work;
        champion->allowance -= work;
    }
    bool due = champion->phase == CHAMPION_SEARCHING && strike_ticks_until_move(game, snake) <= 1;
    if (!has_decided(champion) && !due)
        return false;
    champion->phase = CHAMPION_IDLE;
    if (strike_without_dash(game, champion->player, direction))
        return true;
    /* A turn that is pressed where the ground steers would wait in the queue. */
    bool steered = game_forced_direction(game, snake_head(snake), snake->heading) >= 0;
    *direction = steered ? snake->heading : champion->search.best;
    return true;
}
