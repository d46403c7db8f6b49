#include "spirit.h"

#include "bump.h"

bool game_is_spirit(const struct game *game, int player)
{
    return game->rules.spirits && player < game->snake_count &&
           game->snakes[player].fate != FATE_ALIVE;
}

bool game_can_lay(const struct game *game, int player)
{
    if (!game_is_spirit(game, player) || game->outcome != OUTCOME_PLAYING ||
        game->rules.teams == TEAMS_TOGETHER || game->snakes[player].wants_dash)
        return false;
    const struct spirit *spirit = &game->snakes[player].spirit;
    return board_is_bare(&game->board, spirit->at) &&
           (spirit->egg == EGG_NONE ||
            (spirit->egg == EGG_LAID && spirit->egg_left <= EGG_STEPS - EGG_KEPT));
}

bool spirit_turn(struct spirit *spirit, enum direction direction)
{
    bool turns = direction != spirit->heading;
    spirit->heading = direction;
    return turns;
}

static void remove_egg(struct game *game, struct spirit *spirit)
{
    if (spirit->egg == EGG_LAID)
        board_put(&game->board, spirit->egg_at, SQUARE_FLOOR);
    spirit->egg = EGG_NONE;
}

void spirit_lay(struct game *game, int player)
{
    struct snake *snake = &game->snakes[player];
    remove_egg(game, &snake->spirit);
    snake->spirit.egg = EGG_FALLING;
    snake->spirit.egg_at = snake->spirit.at;
    snake->spirit.egg_left = EGG_FALL_STEPS;
    snake->events |= EVENT_LAID;
}

/* An egg that would land in a head's face is lost. */
static void age_egg(struct game *game, int player)
{
    struct spirit *spirit = &game->snakes[player].spirit;
    struct point at = spirit->egg_at;
    if (spirit->egg == EGG_NONE || --spirit->egg_left > 0)
        return;
    if (spirit->egg == EGG_LAID || !board_is_bare(&game->board, at) ||
        game_distance_to_heads(game, at) < EGG_ROOM) {
        remove_egg(game, spirit);
        return;
    }
    board_put(&game->board, at, SQUARE_EGG);
    game->board.squares[at.row][at.column].owner = (unsigned)player & 3U;
    spirit->egg = EGG_LAID;
    spirit->egg_left = EGG_STEPS;
}

/* It starts as a head, facing the most room, and grows to its first length as it moves off. */
static void revive(struct game *game, int player, struct point at)
{
    struct snake *snake = &game->snakes[player];
    remove_egg(game, &snake->spirit);
    while (snake->length > 0)
        snake_pop_tail(snake, &game->board);
    snake->fate = FATE_ALIVE;
    snake->heading = snake->spirit.heading;
    snake_push_head(snake, &game->board, player, at);
    for (enum direction way = UP; way < DIRECTION_COUNT; way++)
        if (bump_room_towards(game, snake, way) > bump_room_towards(game, snake, snake->heading))
            snake->heading = way;
    game->board.squares[at.row][at.column].in = snake->heading & 3;
    snake->left.kind = SQUARE_FLOOR;
    snake->growing = max_int(game->rules.length, game->rules.min_length) - 1;
    snake->stalled = snake->held = 0;
    snake->wants_dash = false;
    snake->safe = REVIVED_SAFE;
    snake->events |= EVENT_REVIVED;
}

static bool has_caught_rival(const struct game *game, const struct spirit *spirit)
{
    for (const struct snake *snake = game->snakes; snake < game->snakes + game->snake_count;
         snake++)
        if (spirit->egg == EGG_LAID && snake->events & EVENT_DIED && snake->fate == FATE_WALL &&
            point_equal(snake->hit, spirit->egg_at))
            return true;
    return false;
}

/* The partner that is near enough to revive it, or -1. */
static int find_helper(const struct game *game, int player)
{
    const struct spirit *spirit = &game->snakes[player].spirit;
    if (spirit->age < SPIRIT_WAIT || !board_is_bare(&game->board, spirit->at))
        return -1;
    for (int i = 0; i < game->snake_count; i++)
        if (rules_are_partners(&game->rules, player, i) && game->snakes[i].fate == FATE_ALIVE &&
            point_distance(spirit->at, snake_head(&game->snakes[i])) <= REVIVE_REACH)
            return i;
    return -1;
}

/* It bounces off the board's edge, so that one that nobody steers stays within reach. */
static void fly(const struct game *game, struct spirit *spirit)
{
    bool wrap = game->rules.edges == EDGES_WRAP;
    struct point to = board_neighbour(&game->board, spirit->at, spirit->heading, wrap);
    spirit->from = spirit->at;
    spirit->age = add_capped(spirit->age, 1);
    if (board_contains(&game->board, to))
        spirit->at = to;
    else
        spirit->heading = direction_opposite(spirit->heading);
}

void spirits_step(struct game *game)
{
    for (int i = 0; i < game->snake_count; i++) {
        struct snake *snake = &game->snakes[i];
        if (!game_is_spirit(game, i) || snake->events & EVENT_DIED)
            continue;
        if (has_caught_rival(game, &snake->spirit)) {
            revive(game, i, snake->spirit.egg_at);
            continue;
        }
        age_egg(game, i);
        fly(game, &snake->spirit);
        int helper = find_helper(game, i);
        if (helper >= 0) {
            game->snakes[helper].revivals++;
            revive(game, i, snake->spirit.at);
        }
    }
}
