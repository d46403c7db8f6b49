#include "twist.h"

#include "ground.h"
#include "spawn.h"

enum {
    FLEE_WITHIN = 5,
    FLEE_EVERY = 2,
    SWAP_PAUSE = 30, /* ticks, for the player to find the new head */
};

static bool happened(const struct game *game, unsigned event)
{
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].events & event)
            return true;
    return false;
}

static void twist_bricks(struct game *game)
{
    struct point at;
    if (happened(game, EVENT_GREW) && spawn_find_open_space(game, &at))
        board_put(&game->board, at, SQUARE_WALL);
}

/* Not across edges that wrap, since fruit does not flee across them. */
static int distance_to_heads(const struct game *game, struct point at)
{
    int nearest = 2 * BOARD_MAX;
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].fate == FATE_ALIVE)
            nearest = min_int(nearest, point_distance(at, snake_head(&game->snakes[i])));
    return nearest;
}

/* At half a snake's speed, and frozen with fear when a head is beside it, so it can be caught. */
static void twist_flee(struct game *game)
{
    for (struct item *item = game->items;
         game->steps % FLEE_EVERY == 0 && item < game->items + game->item_count; item++) {
        int danger = distance_to_heads(game, item->at);
        if (item->kind != SQUARE_APPLE || danger > FLEE_WITHIN || danger <= 2)
            continue;
        int first = random_below(&game->random, DIRECTION_COUNT);
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            struct point to = point_step(item->at, direction_turn(UP, first + i));
            if (board_is_bare(&game->board, to) && distance_to_heads(game, to) > danger) {
                board_put(&game->board, item->at, SQUARE_FLOOR);
                board_put(&game->board, to, SQUARE_APPLE);
                if (game->rules.poison_twins) /* its twin follows in its tracks */
                    spawn_item_at(game, item->at, SQUARE_POISON, 0);
                item->at = to;
                break;
            }
        }
    }
}

/* A twin goes when its apple has gone. */
static void twist_poison_twins(struct game *game)
{
    int kept = 0;
    for (int i = 0; i < game->item_count; i++) {
        struct item item = game->items[i];
        bool paired =
            item.kind != SQUARE_POISON || game->board.count[SQUARE_POISON] <= game->rules.poisons;
        for (enum direction side = UP; side < DIRECTION_COUNT; side++) {
            enum square_kind beside = board_kind(&game->board, point_step(item.at, side));
            paired |= beside == SQUARE_APPLE || beside == SQUARE_LOCK || beside == SQUARE_BOX;
        }
        if (paired)
            game->items[kept++] = item;
        else
            board_put(&game->board, item.at, SQUARE_FLOOR);
    }
    game->item_count = kept;
}

static void twist_shed(struct game *game)
{
    for (struct snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++) {
        if (!(snake->events & EVENT_GREW) || snake->apples % SHED_EVERY != 0)
            continue;
        for (int i = 0; i < SHED_SQUARES &&
                        snake->length > max_int(game->rules.length, game->rules.min_length);
             i++) {
            snake_pop_tail(snake, &game->board);
            board_put(&game->board, snake->left_at, SQUARE_SKIN);
        }
        snake->left.kind = SQUARE_FLOOR;
    }
}

/* All at once, so that a mirrored twin stays in step. */
static void twist_swap(struct game *game)
{
    if (!happened(game, EVENT_GREW))
        return;
    for (struct snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++)
        if (snake->fate == FATE_ALIVE)
            snake_reverse(snake, &game->board);
    game->swap_pause = SWAP_PAUSE;
}

static void twist_locks(struct game *game)
{
    if (happened(game, EVENT_KEY))
        spawn_unlock(game);
}

static void twist_clear_dead(struct game *game)
{
    for (struct snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++)
        for (int i = 0; i < 2 && snake->fate != FATE_ALIVE && !snake->events && snake->length > 0;
             i++)
            snake_pop_tail(snake, &game->board);
}

enum { CLOSE_EVERY = 24, INNERMOST = 2 /* rows that stay open */ };

int game_ring_of(const struct game *game, struct point at)
{
    return min_int(min_int(at.row, game->board.rows - 1 - at.row),
                   min_int(at.column, game->board.columns - 1 - at.column));
}

struct closing game_closing(const struct game *game)
{
    int since = game->steps - game->rules.close_after;
    int most = (min_int(game->board.rows, game->board.columns) - INNERMOST) / 2;
    if (game->rules.close_after == 0)
        return (struct closing){0};
    int rings = since < 0 ? 1 : 2 + since / CLOSE_EVERY;
    if (rings >= most)
        return (struct closing){max_int(most, 0), 0};
    return (struct closing){rings, since < 0 ? -since : CLOSE_EVERY - since % CLOSE_EVERY};
}

/* A square that a snake lies on closes once the snake has left it. */
static void closing_advance(struct game *game)
{
    int rings = game_closing(game).rings;
    if (game->rules.close_after == 0 || game->steps < game->rules.close_after)
        return;
    for (int row = 0; row < game->board.rows; row++) {
        for (int column = 0; column < game->board.columns; column++) {
            struct point at = point_at(row, column);
            enum square_kind kind = board_kind(&game->board, at);
            if ((square_is_open(kind) || kind == SQUARE_LOCK) && game_ring_of(game, at) < rings)
                board_put(&game->board, at, SQUARE_FIXED_WALL);
        }
    }
    spawn_forget_eaten(game);
}

/* Stored games depend on this order, so new ones go last. */
static void apply(struct game *game, bool whole_step)
{
    const struct rules *rules = &game->rules;
    if (rules->locks)
        twist_locks(game);
    if (rules->flee && whole_step)
        twist_flee(game);
    if (rules->poison_twins)
        twist_poison_twins(game);
    if (rules->shed)
        twist_shed(game);
    if (rules->swap)
        twist_swap(game);
    if (rules->bricks)
        twist_bricks(game);
    if (happened(game, EVENT_GREW))
        ground_after_apple(game);
}

void twists_after_dash_move(struct game *game)
{
    apply(game, false);
}

void twists_after_step(struct game *game)
{
    apply(game, true);
    if (game->rules.clear_dead)
        twist_clear_dead(game);
    closing_advance(game);
    ground_after_step(game);
}
