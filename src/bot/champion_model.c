#include "champion_model.h"

#include <string.h>

/* In instructions, rounded up from callgrind's counts. */
enum { COST_BEGIN = 600, COST_CELL = 380, COST_EXIT = 240, COST_PART = 50, COST_MOVER = 2500 };

enum {
    CLOSING_NOTICE = 8, /* steps before a ring closes at which it is no longer territory */
    SOON = 3,           /* plies within which a bystander's tail is as good as gone */
    ENEMY_MOVES = 3,    /* that are forecast */
    POWER_UP_WORTH = 1, /* in thirds of an apple */
    SCISSORS_WORTH = 9, /* to use them, or to keep them from a shorter snake */
    ANY_WAY = (1 << DIRECTION_COUNT) - 1,
};

static const uint32_t ALWAYS = UINT32_MAX;

/* The plies from `first` to `last`, as bits. */
static uint32_t plies(int first, int last)
{
    if (first > CHAMPION_MAX_PLIES || last < first)
        return 0;
    return ALWAYS << max_int(first, 0) & ALWAYS >> (31 - clamp_int(last, 0, 31));
}

static int cell_at(const struct model *model, struct point at)
{
    return at.row * model->stride + at.column;
}

int model_begin(struct model *model, struct position *root, const struct game *game)
{
    const struct rules *rules = &game->rules;
    model->stride = game->board.columns < NARROW_STRIDE ? NARROW_STRIDE : WIDE_STRIDE;
    model->words = (game->board.rows * model->stride + 63) / 64;
    model->rows_read = model->area = model->bystanders = 0;
    model->tails_follow = rules->tail == TAIL_FOLLOW;
    model->longer_wins = rules->head_on == HEAD_ON_LONGER;
    model->longest_wins = rules->time_limit && rules->time_up == TIME_UP_LONGEST;
    model->has_irregular = false;
    model->open = model->irregular = model->contested = (struct bitboard){0};
    model->cells[NOWHERE] = (struct model_cell){.blocked = ALWAYS};
    memset(model->chilli, 0, sizeof model->chilli);
    memset(root, 0, sizeof *root);
    return COST_BEGIN;
}

/* Whether a head that makes for this square simply arrives there, or hits it. */
static bool is_ordinary(const struct board *board, struct point at)
{
    if (!board_contains(board, at))
        return false;
    struct square square = board_square(board, at);
    return square.kind != SQUARE_GATE && !square_has(square.kind, TRAIT_UNDERPASS) && !square.gap &&
           board->ground[at.row][at.column] == GROUND_PLAIN;
}

static int read_exits(struct model *model, const struct game *game, struct point at)
{
    const int offsets[DIRECTION_COUNT] = {-model->stride, 1, model->stride, -1};
    int index = cell_at(model, at), work = 0;
    struct model_cell *cell = &model->cells[index];
    bool plain = board_ground(&game->board, at) == GROUND_PLAIN;
    int arrow = ground_arrow(board_ground(&game->board, at));
    bool irregular = arrow >= 0;
    cell->ways_out = (uint8_t)(arrow < 0 ? ANY_WAY : 1 << arrow);
    for (enum direction way = UP; way < DIRECTION_COUNT; way++) {
        int forced = plain ? -1 : game_forced_direction(game, at, way);
        cell->choices[way] =
            (uint8_t)(forced < 0 ? ANY_WAY ^ 1 << direction_opposite(way) : 1 << forced);
        cell->exits[way] = (uint16_t)(index + offsets[way]);
        cell->headings[way] = (uint8_t)way;
        if (is_ordinary(&game->board, point_step(at, way)))
            continue;
        struct move move = game_move_from(game, at, way);
        bool blocked = game_is_blocked(game, move);
        cell->exits[way] = (uint16_t)(blocked ? NOWHERE : cell_at(model, move.to));
        cell->headings[way] = (uint8_t)move.heading;
        irregular |= blocked ? !square_is_solid(board_kind(&game->board, point_step(at, way)))
                             : cell->exits[way] != index + offsets[way];
        work += COST_EXIT;
    }
    if (irregular)
        bitboard_add(&model->irregular, index);
    model->has_irregular |= irregular;
    return work;
}

static void read_item(struct model_cell *cell, const struct game *game, enum square_kind kind)
{
    cell->growth = kind == SQUARE_APPLE ? THIRDS : kind == SQUARE_BERRY;
    cell->worth = cell->growth;
    if (kind == SQUARE_POISON)
        cell->threat = 1;
    else if (kind == SQUARE_SCISSORS)
        cell->worth = SCISSORS_WORTH;
    else if (square_has(kind, TRAIT_POWER_UP) || kind == SQUARE_BOX || kind == SQUARE_KEY)
        cell->worth = POWER_UP_WORTH;
    else if (kind == SQUARE_BONUS && game->snake_count == 1)
        cell->worth = THIRDS;
}

/* False if the ground is about to be lost for good. */
static bool read_ground(struct model_cell *cell, const struct game *game, enum ground ground)
{
    if (ground == GROUND_MINE)
        cell->blocked = ALWAYS;
    if (ground == GROUND_RISING_WALL || ground == GROUND_RISING_STATUE) {
        cell->blocked = plies(2, CHAMPION_MAX_PLIES);
        cell->threat = 1;
    }
    if (ground != GROUND_VENT && ground != GROUND_LATE_VENT)
        return !cell->blocked;
    for (int ply = 1; ply <= CHAMPION_MAX_PLIES; ply++)
        if (ground_vent_state(ground, add_capped(game->steps, ply)) == VENT_ERUPTING)
            cell->blocked |= plies(ply, ply);
    return !(cell->blocked & plies(1, CLOSING_NOTICE));
}

static int read_cell(struct model *model, struct position *root, const struct game *game,
                     struct point at, struct closing closing)
{
    int index = cell_at(model, at);
    struct model_cell *cell = &model->cells[index];
    enum square_kind kind = board_square(&game->board, at).kind;
    enum ground ground = board_ground(&game->board, at);
    *cell = (struct model_cell){.blocked = square_is_solid(kind) ? ALWAYS : 0};
    if (cell->blocked)
        return COST_CELL;
    bool open = ground == GROUND_PLAIN || read_ground(cell, game, ground);
    if (game->rules.close_after) {
        int ring = game_ring_of(game, at);
        bool closed = ring < closing.rings && game->steps >= game->rules.close_after;
        if (closed || (ring <= closing.rings && closing.steps_until > 0)) {
            int last = closed ? 0 : closing.steps_until;
            cell->blocked |= plies(last + 1, CHAMPION_MAX_PLIES);
            open &= last > CLOSING_NOTICE;
        }
    }
    if (kind != SQUARE_FLOOR)
        read_item(cell, game, kind);
    if (cell->worth)
        bitboard_add(&root->food, index);
    if (open)
        bitboard_add(&model->open, index);
    model->area += open;
    return COST_CELL + read_exits(model, game, at) + (ground == GROUND_PLAIN ? 0 : COST_MOVER);
}

int model_read_row(struct model *model, struct position *root, const struct game *game)
{
    struct closing closing = game_closing(game);
    int work = COST_CELL, row = model->rows_read++;
    for (int column = 0; column < game->board.columns; column++)
        work += read_cell(model, root, game, point_at(row, column), closing);
    return work;
}

static void threaten(struct model *model, int index, int ply)
{
    struct model_cell *cell = &model->cells[index];
    if (!cell->threat || ply < cell->threat)
        cell->threat = (uint8_t)ply;
}

/* Marks where a head may be after its next two moves, which a dash makes in one step. */
static void watch_head(struct model *model, const struct snake *snake, bool is_bystander)
{
    const struct model_cell *head = &model->cells[cell_at(model, snake_head(snake))];
    for (int way = 0; way < DIRECTION_COUNT; way++) {
        const struct model_cell *next = &model->cells[head->exits[way]];
        if (!(head->choices[snake->heading] >> way & 1) || next->blocked == ALWAYS)
            continue;
        threaten(model, head->exits[way], 1);
        if (is_bystander)
            bitboard_add(&model->contested, head->exits[way]);
        for (int on = 0; on < DIRECTION_COUNT; on++)
            if (next->choices[head->headings[way]] >> on & 1)
                threaten(model, next->exits[on], snake->dash && !snake->half_stepped ? 1 : 2);
    }
}

/* A snake that the search does not move is a wall that recedes from its tail, if it lives. */
static void read_bystander(struct model *model, const struct snake *snake, bool is_partner)
{
    bool alive = snake->fate == FATE_ALIVE;
    for (int i = 0; i < snake->length; i++) {
        int index = cell_at(model, snake_part(snake, i));
        int last = alive ? snake->length - i + snake->growing : CHAMPION_MAX_PLIES;
        model->cells[index].blocked |= plies(0, last);
        if (last > SOON)
            bitboard_remove(&model->open, index);
    }
    if (alive && !is_partner) {
        model->bystanders++;
        watch_head(model, snake, true);
    }
    if (snake->spirit.egg == EGG_FALLING)
        model->cells[cell_at(model, snake->spirit.egg_at)].blocked |=
            plies(snake->spirit.egg_left + 1, CHAMPION_MAX_PLIES);
}

static void read_side(struct model *model, struct position *root, int side,
                      const struct snake *snake)
{
    root->snakes[side] = (struct position_snake){.head = snake->length - 1,
                                                 .length = snake->length,
                                                 .growing = snake->growing,
                                                 .thirds = snake->berries % THIRDS,
                                                 .heading = snake->heading};
    model->chilli[side] = snake->power == SQUARE_CHILLI ? snake->power_left - (side == SELF) : 0;
    for (int i = 0; i < snake->length; i++) {
        int index = cell_at(model, snake_part(snake, i));
        model->bodies[side][snake->length - 1 - i] = (uint16_t)index;
        bitboard_add(&root->occupied, index);
    }
    if (side == OPPONENT && snake->dash)
        watch_head(model, snake, false);
}

/* The squares beside an enemy are in doubt, since it may turn. */
static int block_entity(struct model *model, const struct game *game, const struct entity *entity,
                        struct point at, int first, int last)
{
    int reach = entity->boss + entity_is_enemy(entity);
    for (int row = at.row - reach; row <= at.row + reach; row++) {
        for (int column = at.column - reach; column <= at.column + reach; column++) {
            struct point square = point_at(row, column);
            if (!board_contains(&game->board, square))
                continue;
            if (entity_covers(entity, at, square))
                model->cells[cell_at(model, square)].blocked |= plies(first, last);
            else if (first <= 1)
                threaten(model, cell_at(model, square), SOON);
        }
    }
    return COST_MOVER * (1 + reach * reach) / 5;
}

static int read_entity(struct model *model, const struct game *game, const struct entity *entity)
{
    if (entity->state < ENTITY_ARRIVING || entity->kind == ENTITY_BOX)
        return COST_PART;
    int ply = max_int(entity->wait, 1);
    int work = block_entity(model, game, entity, entity->at, 1, ply);
    if (!entity_is_enemy(entity))
        return work;
    int period = entity_period(game, entity);
    struct point at = entity->next;
    for (int i = 0; i < ENEMY_MOVES && entity_fits(game, entity, at); i++, ply += period) {
        work += block_entity(model, game, entity, at, ply, ply + period);
        at = entity_ahead(game, entity, at);
    }
    return work;
}

static int distance_between(const struct game *game, struct point a, struct point b)
{
    int down = max_int(a.row - b.row, b.row - a.row), across = point_distance(a, b) - down;
    if (game->rules.edges != EDGES_WRAP)
        return down + across;
    return min_int(down, game->board.rows - down) + min_int(across, game->board.columns - across);
}

/* The living opponent whose head is nearest, or -1. */
static int nearest_opponent(const struct game *game, int player)
{
    int nearest = -1, least = INT32_MAX;
    for (int i = 0; i < game->snake_count; i++) {
        if (game_side_of(game, player) >> i & 1 || game->snakes[i].fate != FATE_ALIVE)
            continue;
        int distance =
            distance_between(game, snake_head(&game->snakes[i]), snake_head(&game->snakes[player]));
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int model_read_snakes(struct model *model, struct position *root, const struct game *game,
                      int player)
{
    int opponent = nearest_opponent(game, player), work = 0;
    root->opponent_rests = opponent < 0;
    root->snakes[OPPONENT].tail = 1; /* past its head, so there is no body unless one is read */
    model->bodies[OPPONENT][0] = NOWHERE;
    for (int i = 0; i < game->snake_count; i++) {
        if (i == player || i == opponent)
            read_side(model, root, i == player ? SELF : OPPONENT, &game->snakes[i]);
        else
            read_bystander(model, &game->snakes[i], rules_are_partners(&game->rules, player, i));
        work += COST_MOVER + COST_PART * game->snakes[i].length;
    }
    for (int i = 0; i < game->entity_count; i++)
        work += read_entity(model, game, &game->entities[i]);
    return work;
}
