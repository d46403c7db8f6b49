#include "stalling.h"

const char *const FARM_NAMES[FARM_COUNT] = {"circling", "farming berries", "farming enemies",
                                            "farming power-ups", "farming everything"};

/* Berries come several at a time, so it stops short by a few. */
enum { BERRY_MARGIN = 4 };

static bool lacks_apples(const struct game *game)
{
    struct tally tally = game_tally(game);
    return tally.length < game->rules.goal_length || tally.growth < game->rules.goal_growth;
}

static bool is_at_last_item(const struct game *game)
{
    const struct rules *rules = &game->rules;
    struct tally tally = game_tally(game);
    int berries = max_int(rules->goal_berries - tally.berries, 0);
    if (!rules_have_mission(rules))
        return rules->waves - game->wave_fruit <= BERRY_MARGIN;
    return max_int(max_int(rules->goal_length - tally.length, rules->goal_growth - tally.growth),
                   0) +
               max_int(rules->goal_poison - tally.poison, 0) +
               max_int(rules->goal_gates - tally.gates, 0) +
               (berries + BERRY_MARGIN - 1) / BERRY_MARGIN +
               max_int(rules->goal_enemies - tally.enemies, 0) +
               max_int(rules->goal_hits - tally.hits, 0) <=
           1;
}

bool stalling_is_on(const struct stalling *stalling, const struct game *game, int *since)
{
    if (stalling->start == STALL_NEVER)
        return false;
    if (stalling->start == STALL_AT_HALF_MINUTE ? game->ticks < SECONDS(30)
                                                : !is_at_last_item(game)) {
        *since = rules_have_mission(&game->rules) ? *since : -1; /* each wave afresh */
        if (*since < 0)
            return false;
    }
    *since = *since < 0 ? game->ticks : *since;
    return game->ticks - *since < SECONDS(stalling->seconds);
}

static bool would_play_on(const struct game *game, enum square_kind kind)
{
    const struct rules *rules = &game->rules;
    struct tally tally = game_tally(game);
    if (kind == SQUARE_POISON || kind == SQUARE_GATE)
        return kind == SQUARE_POISON ? tally.poison < rules->goal_poison
                                     : tally.gates < rules->goal_gates;
    if (kind == SQUARE_BERRY)
        return tally.berries < rules->goal_berries || tally.length < rules->goal_length;
    return (kind == SQUARE_APPLE || kind == SQUARE_BOX) && lacks_apples(game);
}

static bool is_farmed(enum farm farm, enum square_kind kind)
{
    return farm == FARM_EVERYTHING || (farm == FARM_BERRIES && kind == SQUARE_BERRY) ||
           (farm == FARM_POWER_UPS && square_has(kind, TRAIT_POWER_UP));
}

void stalling_apply(const struct stalling *stalling, struct game *belief, struct solo_style *style)
{
    struct board *board = &belief->board;
    struct rules *rules = &belief->rules;
    for (int i = 0; i < board->rows * board->columns; i++) {
        struct point at = board_point(board, i);
        enum square_kind kind = board_kind(board, at);
        bool is_fruit = square_has(kind, TRAIT_FRUIT) && kind != SQUARE_BONUS;
        bool ends_wave = is_fruit && rules->waves && stalling->start == STALL_AT_LAST_ITEM &&
                         !is_farmed(stalling->farm, kind);
        if (would_play_on(belief, kind) || ends_wave)
            board_put(board, at, SQUARE_FIXED_WALL);
        else if (square_is_open(kind) && kind != SQUARE_POISON && !is_farmed(stalling->farm, kind))
            board_put(board, at, SQUARE_FLOOR);
    }
    for (int i = 0; i < belief->entity_count; i++)
        if (belief->entities[i].state == ENTITY_STUNNED)
            belief->entities[i].state = ENTITY_ACTIVE;
    style->spares_enemies = (stalling->farm != FARM_ENEMIES && stalling->farm != FARM_EVERYTHING) ||
                            game_tally(belief).enemies < rules->goal_enemies;
    rules->goal_length = rules->goal_growth = rules->goal_poison = rules->goal_gates = 0;
    rules->goal_berries = rules->goal_enemies = rules->goal_hits = 0;
}

bool farm_is_possible(enum farm farm, const struct level *level)
{
    const struct rules *rules = &level->rules;
    if (farm == FARM_BERRIES)
        return rules->trails || level->board.count[SQUARE_BERRY] > 0;
    if (farm == FARM_ENEMIES)
        return rules->enemies || level->enemy_count > 0;
    return farm != FARM_POWER_UPS || rules->power_ups;
}
