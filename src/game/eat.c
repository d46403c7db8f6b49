#include "eat.h"

#include "box.h"
#include "step.h"

enum square_kind eat_what_is_at(const struct game *game, struct move move)
{
    enum square_kind kind = board_kind(&game->board, move.to);
    if (!square_has(kind, TRAIT_PUSHED))
        return kind;
    struct point beyond =
        board_neighbour(&game->board, move.to, move.heading, game->rules.edges == EDGES_WRAP);
    return board_kind(&game->board, beyond) == SQUARE_FLOOR && game->entity_count < MAX_ENTITIES
               ? kind
               : SQUARE_APPLE;
}

int eat_earn(const struct game *game, struct snake *snake, int points, int count, int goal)
{
    const struct rules *rules = &game->rules;
    if (rules_score_only_mission(rules) && count > goal)
        points = 0;
    snake->last_points = points * (1 + snake->streak);
    snake->score = min_int(snake->score + snake->last_points, MAX_SCORE);
    return snake->last_points;
}

/* Where there are chains, fruit scores double in a dash. */
static int apple_points(const struct game *game, const struct snake *snake)
{
    return game->rules.points * (game->rules.chain && snake->dash ? 2 : 1);
}

static void earn_apples(const struct game *game, struct snake *snake, int apples)
{
    eat_earn(game, snake, apples * apple_points(game, snake), game_tally(game).growth,
             rules_apples_needed(&game->rules));
}

static void extend_streak(const struct rules *rules, struct snake *snake)
{
    if (!rules->chain) {
        snake->streak = snake->streak_left > 0 ? min_int(snake->streak + 1, MAX_MULTIPLIER - 1) : 0;
    } else if (snake->streak + 1 < MAX_CHAIN_MULTIPLIER && ++snake->chain >= rules->chain) {
        snake->chain = 0;
        snake->streak++;
        snake->events |= EVENT_MULTIPLIER;
    }
    snake->streak_left = rules->combo;
}

/* A chain that lapses loses one rise at a time. */
static void age_streak(const struct rules *rules, struct snake *snake)
{
    if (snake->streak_left == 0 || --snake->streak_left > 0)
        return;
    snake->chain = 0;
    snake->streak = rules->chain ? max_int(snake->streak - 1, 0) : 0;
    snake->streak_left = snake->streak > 0 ? rules->combo : 0;
}

static void eat_fruit(struct game *game, struct snake *snake, enum square_kind kind)
{
    const struct rules *rules = &game->rules;
    if (kind == SQUARE_BONUS) {
        snake->events |= EVENT_BONUS;
        earn_apples(game, snake, BONUS_WORTH);
        return;
    }
    game->wave_fruit += rules->waves > 0;
    extend_streak(rules, snake);
    if (kind == SQUARE_APPLE) {
        snake->apples++;
        snake->events |= EVENT_GREW;
        earn_apples(game, snake, 1);
        return;
    }
    snake->growing += ++snake->berries % BERRIES_AN_APPLE == 0;
    snake->events |= EVENT_BERRY;
    eat_earn(game, snake, apple_points(game, snake) / BERRIES_AN_APPLE, game_tally(game).berries,
             rules->goal_berries);
}

static void pull_fruit(struct game *game, int player)
{
    struct snake *snake = &game->snakes[player];
    struct point head = snake_head(snake);
    for (int row = head.row - MAGNET_REACH; row <= head.row + MAGNET_REACH; row++) {
        for (int column = head.column - MAGNET_REACH; column <= head.column + MAGNET_REACH;
             column++) {
            struct point at = point_at(row, column);
            enum square_kind kind = board_kind(&game->board, at);
            if (!square_has(kind, TRAIT_FRUIT) || point_distance(at, head) > MAGNET_REACH + 1)
                continue;
            board_put(&game->board, at, SQUARE_FLOOR);
            snake->growing += kind == SQUARE_APPLE;
            eat_fruit(game, snake, kind);
            game_add_event(game, (struct board_event){BOARD_PULLED, at, player, (int)kind});
        }
    }
}

static void take_power_up(struct snake *snake, enum square_kind kind)
{
    snake->events |= kind == SQUARE_SCISSORS ? EVENT_SNIPPED : EVENT_POWER_UP;
    if (kind == SQUARE_SHIELD) {
        snake->shield = true;
    } else if (kind != SQUARE_SCISSORS) {
        snake->power = kind;
        snake->power_left = POWER_STEPS;
    }
}

void eat(struct game *game, int player, enum square_kind found)
{
    struct snake *snake = &game->snakes[player];
    struct point at = snake_head(snake);
    game->board.squares[at.row][at.column].fed = found == SQUARE_APPLE;
    if (found != SQUARE_APPLE && found != SQUARE_BERRY)
        age_streak(&game->rules, snake);
    if (square_has(found, TRAIT_FRUIT)) {
        eat_fruit(game, snake, found);
    } else if (square_has(found, TRAIT_POWER_UP)) {
        take_power_up(snake, found);
    } else if (square_has(found, TRAIT_PUSHED)) {
        box_kick(game, player);
        snake->events |= EVENT_KICK;
    } else if (found == SQUARE_POISON) {
        snake_pop_tail(snake, &game->board);
        snake->poisons++;
        snake->events |= EVENT_POISONED;
    } else if (found == SQUARE_STAR) {
        snake->stars++;
        snake->events |= EVENT_STAR;
    } else if (found == SQUARE_KEY) {
        snake->events |= EVENT_KEY;
    }
    if (snake->length > 0 && (game->rules.magnet || snake->power == SQUARE_MAGNET))
        pull_fruit(game, player);
}
