#include "spawn.h"

#include "entities.h"
#include "gates.h"

enum {
    /* Poison stays away from the last few free squares, or no board with poison could be filled. */
    ROOM_FOR_POISON = 8,
    TRIES = 12,
    HEAD_ROOM = 4,
    BONUS_LIFE = 36,
};

static struct point random_floor(struct game *game)
{
    struct point at;
    int tries = 0;
    do
        at = board_nth_floor(&game->board,
                             random_below(&game->random, game->board.count[SQUARE_FLOOR]));
    while (board_ground(&game->board, at) != GROUND_PLAIN && ++tries < 4 * TRIES);
    return at;
}

bool spawn_is_open_space(const struct game *game, struct point at)
{
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].length > 0 &&
            point_distance(at, snake_head(&game->snakes[i])) < HEAD_ROOM)
            return false;
    for (int row = at.row - 1; row <= at.row + 1; row++)
        for (int column = at.column - 1; column <= at.column + 1; column++)
            if (square_is_solid(board_kind(&game->board, point_at(row, column))) ||
                board_ground(&game->board, point_at(row, column)) != GROUND_PLAIN)
                return false;
    return true;
}

bool spawn_find_open_space(struct game *game, struct point *at)
{
    for (int i = 0; i < TRIES && game->board.count[SQUARE_FLOOR] > ROOM_FOR_POISON; i++) {
        *at = random_floor(game);
        if (spawn_is_open_space(game, *at))
            return true;
    }
    return false;
}

bool spawn_item_at(struct game *game, struct point at, enum square_kind kind, int life)
{
    if (game->item_count == MAX_ITEMS)
        return false;
    board_put(&game->board, at, kind);
    game->items[game->item_count++] = (struct item){at, kind, life};
    return true;
}

static bool add_item(struct game *game, enum square_kind kind)
{
    int life = kind == SQUARE_BONUS ? BONUS_LIFE : game->rules.item_life;
    if (game->board.count[SQUARE_FLOOR] <= (kind == SQUARE_POISON ? ROOM_FOR_POISON : 0))
        return false;
    struct point at = random_floor(game);
    if (life > 0) /* up to a quarter more, so that items do not all move at once */
        life += random_below(&game->random, life / 4 + 1);
    return spawn_item_at(game, at, kind, life);
}

/* Beside the item that was added last. */
static void add_poison_twin(struct game *game)
{
    struct point apple = game->items[game->item_count - 1].at;
    int first = random_below(&game->random, DIRECTION_COUNT);
    for (int i = 0; i < DIRECTION_COUNT && game->board.count[SQUARE_FLOOR] > ROOM_FOR_POISON; i++) {
        struct point at = point_step(apple, direction_turn(UP, first + i));
        if (board_kind(&game->board, at) == SQUARE_FLOOR) {
            spawn_item_at(game, at, SQUARE_POISON, 0);
            return;
        }
    }
}

void spawn_forget_eaten(struct game *game)
{
    int kept = 0;
    for (int i = 0; i < game->item_count; i++)
        if (board_kind(&game->board, game->items[i].at) == game->items[i].kind)
            game->items[kept++] = game->items[i];
    game->item_count = kept;
}

static void age_items(struct game *game)
{
    struct item expired[MAX_ITEMS];
    int kept = 0, expired_count = 0;
    spawn_forget_eaten(game);
    for (int i = 0; i < game->item_count; i++) {
        struct item item = game->items[i];
        if (item.life > 0 && --item.life == 0)
            expired[expired_count++] = item;
        else
            game->items[kept++] = item;
    }
    game->item_count = kept;
    /* The new square is chosen while the old one is still taken, so the item does move. */
    for (int i = 0; i < expired_count; i++) {
        bool goes = expired[i].kind == SQUARE_BONUS || square_has(expired[i].kind, TRAIT_POWER_UP);
        bool moved = !goes && add_item(game, expired[i].kind);
        if (moved && expired[i].kind == SQUARE_APPLE && game->rules.poison_twins)
            add_poison_twin(game);
        board_put(&game->board, expired[i].at, SQUARE_FLOOR);
    }
}

static int count_power_ups(const struct board *board)
{
    int count = 0;
    for (enum square_kind kind = 0; kind < SQUARE_KINDS; kind++)
        count += square_has(kind, TRAIT_POWER_UP) ? board->count[kind] : 0;
    return count;
}

static void add_power_up(struct game *game)
{
    const struct rules *rules = &game->rules;
    struct point at;
    if (!rules->power_ups || !rules->power_up_every || game->steps % rules->power_up_every != 0 ||
        count_power_ups(&game->board) == MOST_POWER_UPS || !spawn_find_open_space(game, &at))
        return;
    int which = rules->power_ups;
    if (which == POWER_UPS_ALL) {
        which =
            POWER_UPS_SHIELD + random_below(&game->random, POWER_UPS_SCISSORS - POWER_UPS_SHIELD);
        which = rules_offer(rules, which) ? which : POWER_UPS_SCISSORS;
    }
    spawn_item_at(game, at, (enum square_kind)(SQUARE_SHIELD + which - POWER_UPS_SHIELD),
                  POWER_UP_LIFE);
}

void spawn_age(struct game *game)
{
    age_items(game);
    gates_age(game);
    add_power_up(game);
    spawn_bonuses(game);
}

void spawn_bonuses(struct game *game)
{
    for (const struct snake *snake = game->snakes; snake < game->snakes + game->snake_count;
         snake++)
        if (snake->events & EVENT_GREW && game->rules.spawn && game->rules.bonus_every &&
            snake->apples % game->rules.bonus_every == 0)
            add_item(game, SQUARE_BONUS);
}

static bool add_apple(struct game *game)
{
    struct point at;
    bool locked = game->rules.locks && spawn_find_open_space(game, &at) &&
                  spawn_item_at(game, at, SQUARE_LOCK, 0);
    bool boxed = !locked && game->rules.boxes && spawn_find_open_space(game, &at) &&
                 spawn_item_at(game, at, SQUARE_BOX, 0);
    if (!locked && !boxed && !add_item(game, SQUARE_APPLE))
        return false;
    if (game->rules.poison_twins)
        add_poison_twin(game);
    return true;
}

void spawn_replenish(struct game *game)
{
    const struct rules *rules = &game->rules;
    const int *count = game->board.count;
    if (!rules->spawn)
        return;
    int wanted = rules->apples - entities_count(game, ENTITY_BOX);
    while (count[SQUARE_APPLE] + count[SQUARE_LOCK] + count[SQUARE_BOX] < wanted && add_apple(game))
        continue;
    if (count[SQUARE_LOCK] > 0 && count[SQUARE_KEY] == 0 && !add_item(game, SQUARE_KEY))
        spawn_unlock(game);
    while (count[SQUARE_POISON] < rules->poisons &&
           count[SQUARE_APPLE] + count[SQUARE_POISON] < rules->apples + rules->poisons &&
           add_item(game, SQUARE_POISON))
        continue;
    gates_replenish(game);
}

void spawn_unlock(struct game *game)
{
    for (struct item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind == SQUARE_LOCK) {
            *item = (struct item){item->at, SQUARE_APPLE, game->rules.item_life};
            board_put(&game->board, item->at, SQUARE_APPLE);
        }
    }
}
