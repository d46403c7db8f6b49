#include "state.h"

#include <string.h>

#include "game/move.h"

static uint32_t mix(uint32_t hash, int value)
{
    return (hash ^ (uint32_t)value) * 16777619U;
}

static uint32_t mix_snake(uint32_t hash, const struct snake *snake)
{
    const int values[] = {snake->length, (int)snake->heading, (int)snake->fate, snake->score,
                          snake->apples, snake->poisons,      snake->gates,     snake->streak};
    for (int i = 0; i < COUNT_OF(values); i++)
        hash = mix(hash, values[i]);
    for (int i = 0; i < snake->length; i++)
        hash = mix(mix(hash, snake_part(snake, i).row), snake_part(snake, i).column);
    return hash;
}

uint32_t state_hash(const struct game *game)
{
    struct random random = game->random;
    uint32_t hash = random_next(&random);
    hash = mix(mix(mix(mix(hash, game->ticks), game->steps), game->progress), (int)game->outcome);
    for (int row = 0; row < game->board.rows; row++)
        for (int column = 0; column < game->board.columns; column++)
            hash = mix(hash, level_symbol(game->board.squares[row][column].kind));
    for (int i = 0; i < game->snake_count; i++)
        hash = mix_snake(hash, &game->snakes[i]);
    /* What the first release did not have adds nothing to a game that does not have it either. */
    for (int i = 0; i < game->board.rows * game->board.columns; i++)
        if (board_ground(&game->board, board_point(&game->board, i)) != GROUND_PLAIN)
            hash = mix(mix(hash, i), (int)board_ground(&game->board, board_point(&game->board, i)));
    for (const struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++)
        hash = mix(mix(mix(hash, entity->at.row), entity->at.column), entity->wait);
    if (game->extra_ticks || game->wave)
        hash = mix(mix(hash, game->extra_ticks), game->wave);
    return hash;
}

static bool counts_match(const struct board *board)
{
    int count[SQUARE_KINDS] = {0}, ground_count[GROUND_KINDS] = {0};
    for (int row = 0; row < board->rows; row++) {
        int before = count[SQUARE_FLOOR];
        for (int column = 0; column < board->columns; column++) {
            count[board->squares[row][column].kind]++;
            ground_count[board->ground[row][column]]++;
        }
        if (count[SQUARE_FLOOR] - before != board->floor_in_row[row])
            return false;
    }
    return memcmp(count, board->count, sizeof count) == 0 &&
           memcmp(ground_count, board->ground_count, sizeof ground_count) == 0;
}

/* Whether a head can pass beneath something in this game. */
static bool has_tunnels(const struct game *game)
{
    const struct rules *rules = &game->rules;
    return rules->gaps || rules->teams || game->board.count[SQUARE_BRIDGE] > 0 ||
           rules->power_ups == POWER_UPS_DRILL || rules->power_ups == POWER_UPS_ALL;
}

/* Whether `wanted` lies next to `from` that way, or beyond a tunnel. */
static bool leads_to(const struct game *game, struct point from, enum direction direction,
                     struct point wanted)
{
    for (int left = has_tunnels(game) ? 1 + LONGEST_TUNNEL : 1; left > 0; left--) {
        from = board_neighbour(&game->board, from, direction, game->rules.edges == EDGES_WRAP);
        if (point_equal(from, wanted))
            return true;
        if (!board_contains(&game->board, from))
            break;
    }
    return false;
}

static bool are_joined(const struct game *game, struct point from, struct point to)
{
    enum direction out = board_square(&game->board, from).out;
    enum direction back = direction_opposite(board_square(&game->board, to).in);
    for (int i = 0; i < game->board.count[SQUARE_GATE]; i++)
        for (int j = 0; j < 2; j++)
            if (leads_to(game, from, out, game->gates[i]) &&
                leads_to(game, to, back, game->gates[j]))
                return true;
    return leads_to(game, from, out, to);
}

static const char *flaw_of_bodies(const struct game *game)
{
    int squares = 0;
    for (int i = 0; i < game->snake_count; i++) {
        const struct snake *snake = &game->snakes[i];
        squares += snake->length;
        for (int n = 0; n < snake->length; n++) {
            struct point at = snake_part(snake, n);
            if (board_kind(&game->board, at) != SQUARE_SNAKE ||
                board_square(&game->board, at).owner != i)
                return "a snake is not on the board";
            /* The gates do not wait for the dead. */
            if (n > 0 && (snake->fate == FATE_ALIVE || !snake->gates) &&
                !are_joined(game, at, snake_part(snake, n - 1)))
                return "a body is in pieces";
        }
    }
    return squares == game->board.count[SQUARE_SNAKE] ? NULL : "the board has a piece of no snake";
}

static const char *flaw_of_items(const struct game *game)
{
    const int *count = game->board.count;
    int listed[SQUARE_KINDS] = {0};
    for (int i = 0; i < game->item_count; i++) {
        listed[game->items[i].kind]++;
        if (board_kind(&game->board, game->items[i].at) != game->items[i].kind)
            return "a listed item is not on the board";
        for (int other = 0; other < i; other++)
            if (point_equal(game->items[i].at, game->items[other].at))
                return "an item is listed twice";
    }
    if (listed[SQUARE_KEY] != count[SQUARE_KEY] || listed[SQUARE_LOCK] != count[SQUARE_LOCK] ||
        listed[SQUARE_BONUS] != count[SQUARE_BONUS])
        return "an item on the board is not listed";
    if (count[SQUARE_LOCK] > 0 && count[SQUARE_KEY] != 1)
        return "the locks have no one key";
    int apples = count[SQUARE_APPLE] + count[SQUARE_LOCK] + count[SQUARE_BOX];
    for (int i = 0; i < game->entity_count; i++)
        apples += game->entities[i].kind == ENTITY_BOX;
    int room = count[SQUARE_FLOOR];
    for (int i = 0; i < game->snake_count; i++) /* a dash frees squares between two steps */
        room -= game->snakes[i].dash == DASH_MOVES ? DASH_COST : 0;
    if (game->rules.spawn && game->rules.apples && room > 0 && apples == 0)
        return "there is no apple";
    return NULL;
}

static const char *flaw_of_snake(const struct game *game, const struct snake *snake)
{
    const struct rules *rules = &game->rules;
    if (snake->fate == FATE_ALIVE && snake->length == 0)
        return "a living snake has no body";
    if (rules->max_length && snake->length > max_int(rules->max_length, rules->length))
        return "a snake is too long";
    if (snake->dash < 0 || snake->dash > DASH_MOVES || (snake->dash && snake->fate != FATE_ALIVE))
        return "a dash is out of range";
    if (snake->streak < 0 ||
        snake->streak >= (rules->chain ? MAX_CHAIN_MULTIPLIER : MAX_MULTIPLIER))
        return "a multiplier is out of range";
    if (snake->score < 0 || snake->score > MAX_SCORE)
        return "a score is out of range";
    if (snake->power != SQUARE_FLOOR && snake->power_left <= 0)
        return "a power-up has no end";
    return NULL;
}

static const char *flaw_of_entities(const struct game *game)
{
    if (game->entity_count > MAX_ENTITIES)
        return "there are too many entities";
    for (const struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++) {
        if (!board_contains(&game->board, entity->at) ||
            !board_contains(&game->board, entity->next))
            return "an entity is off the board";
        if (entity->wait < 0 || (entity->state == ENTITY_STUNNED && !entity->boss))
            return "an entity is in a state that it cannot have";
    }
    return NULL;
}

static const char *flaw_of_trails(const struct game *game)
{
    int fruit = 0;
    for (const struct trail *trail = game->trails; trail < game->trails + MAX_TRAILS; trail++) {
        for (int i = 0; i < trail->length; i++) {
            if (!board_contains(&game->board, trail->squares[i]) ||
                (i > 0 && point_distance(trail->squares[i - 1], trail->squares[i]) != 1))
                return "a trail is in pieces";
            fruit += !(trail->eaten & 1U << i) &&
                     board_kind(&game->board, trail->squares[i]) == SQUARE_BERRY;
        }
    }
    return fruit > game->board.count[SQUARE_BERRY] ? "two trails share a berry" : NULL;
}

const char *state_flaw(const struct game *game)
{
    int gates = game->board.count[SQUARE_GATE];
    if (!counts_match(&game->board))
        return "the counts do not match the board";
    if (gates != 0 && (gates != 2 || board_kind(&game->board, game->gates[0]) != SQUARE_GATE ||
                       board_kind(&game->board, game->gates[1]) != SQUARE_GATE))
        return "the gates are not a pair";
    const char *flaw = flaw_of_bodies(game);
    for (int i = 0; i < game->snake_count && !flaw; i++)
        flaw = flaw_of_snake(game, &game->snakes[i]);
    flaw = flaw ? flaw : flaw_of_entities(game);
    flaw = flaw ? flaw : flaw_of_trails(game);
    /* The last step leaves the items as they were. */
    return flaw || game->outcome != OUTCOME_PLAYING ? flaw : flaw_of_items(game);
}
