#include "perception.h"

#include <string.h>

/* Steps that a player takes these states to last, as the screen gives no count. */
enum { GUESSED_AIM = 3, GUESSED_ARRIVAL = 3, GUESSED_STUN = 16, GUESSED_FLAME = 24 };

enum { MOST_UNSEEN = 8 /* steps of a rival */ };

static bool is_lit(const struct game *game, struct point at)
{
    int sight = game->rules.sight;
    for (int i = 0; i < game->snake_count && sight; i++) {
        struct point head = snake_head(&game->snakes[i]);
        int dx = at.column - head.column, dy = at.row - head.row;
        if (dx * dx + dy * dy <= sight * (sight + 1))
            return true;
    }
    return !sight;
}

static bool is_bare_or_mine(const struct board *board, struct point at)
{
    return board_ground(board, at) == GROUND_PLAIN || board_ground(board, at) == GROUND_MINE;
}

static struct point around(struct point at, int i)
{
    return point_at(at.row + i / 3 - 1, at.column + i % 3 - 1);
}

static bool shows_hint(const struct board *board, struct point at)
{
    for (int i = 0; i < 9 && board_ground(board, at) == GROUND_PLAIN; i++)
        if (board_ground(board, around(at, i)) == GROUND_MINE)
            return true;
    return false;
}

/* A blank square with hints on at least two in three of the squares around it. */
static bool seems_mined(const struct game *game, struct point at)
{
    const struct board *board = &game->board;
    int hints = 0, blanks = 0;
    if (!board->ground_count[GROUND_MINE] || !is_bare_or_mine(board, at) || shows_hint(board, at))
        return false;
    for (int i = 0; i < 9; i++) {
        struct point beside = around(at, i);
        if (i == 4 || square_is_solid(board_kind(board, beside)) || !is_lit(game, beside) ||
            !is_bare_or_mine(board, beside))
            continue;
        hints += shows_hint(board, beside);
        blanks += !shows_hint(board, beside);
    }
    return hints > 0 && blanks <= hints / 2;
}

/* A vent is shunned from its first glow, and trusted while it is dark. */
static enum ground ground_shown(const struct game *game, struct point at)
{
    enum ground ground = board_ground(&game->board, at);
    if (ground == GROUND_VENT || ground == GROUND_LATE_VENT)
        return ground_vent_state(ground, game->steps + 1) == VENT_QUIET ? GROUND_PLAIN
                                                                        : GROUND_MINE;
    if (ground == GROUND_MINE || ground == GROUND_PLAIN)
        return seems_mined(game, at) ? GROUND_MINE : GROUND_PLAIN;
    return ground;
}

static bool is_item(enum square_kind kind)
{
    return square_is_open(kind) && kind != SQUARE_FLOOR && kind != SQUARE_POISON;
}

/* In the dark every item is the same glimmer, the rim shows, and the rest is remembered. */
static enum square_kind kind_in_dark(const struct game *game, struct point at,
                                     enum square_kind remembered)
{
    enum square_kind kind = board_kind(&game->board, at);
    if (is_item(kind))
        return is_item(remembered) ? remembered : SQUARE_APPLE;
    if (square_is_solid(kind) && game_ring_of(game, at) == 0)
        return kind;
    return is_item(remembered) ? SQUARE_FLOOR : remembered;
}

static bool look_at_square(struct perception *perception, const struct game *game, struct point at,
                           int reaction)
{
    struct sighting *sighting = &perception->squares[at.row][at.column];
    struct board *believed = &perception->belief.board;
    bool lit = is_lit(game, at);
    enum square_kind kind =
        lit ? board_kind(&game->board, at) : kind_in_dark(game, at, sighting->kind);
    enum ground ground = lit ? ground_shown(game, at) : sighting->ground;
    if (kind == SQUARE_SNAKE) { /* what it has eaten is gone at once */
        kind = SQUARE_FLOOR;
        sighting->kind = SQUARE_FLOOR;
        board_put(believed, at, SQUARE_FLOOR);
    }
    if (kind != sighting->kind || ground != sighting->ground)
        *sighting = (struct sighting){(uint8_t)kind, (uint8_t)ground, game->ticks + reaction};
    if (game->ticks < sighting->noticed_at ||
        (board_kind(believed, at) == kind && board_ground(believed, at) == ground))
        return false;
    board_put(believed, at, kind);
    board_put_ground(believed, at, ground);
    return true;
}

/* Most squares are as they were last shown and believed, and this is the quick test for it. */
static bool is_settled(const struct perception *perception, const struct game *game, int row,
                       int column)
{
    const struct sighting *sighting = &perception->squares[row][column];
    const struct board *believed = &perception->belief.board;
    int kind = game->board.squares[row][column].kind, ground = game->board.ground[row][column];
    return sighting->kind == kind && believed->squares[row][column].kind == kind &&
           sighting->ground == ground && believed->ground[row][column] == ground;
}

static void lift_snakes(struct game *belief)
{
    for (int i = 0; i < belief->snake_count; i++)
        for (int part = 0; part < belief->snakes[i].length; part++)
            board_put(&belief->board, snake_part(&belief->snakes[i], part), SQUARE_FLOOR);
}

static bool is_among_first(const struct snake *snake, int parts, struct point at)
{
    for (int part = 0; part < parts; part++)
        if (point_equal(snake_part(snake, part), at))
            return true;
    return false;
}

/* A rival's last steps have not been seen. It is taken to have gone straight on, unless that would
 * have killed it: anybody expects a turn before a wall. */
static void guess_head(struct snake *guess, const struct snake *snake, const struct game *game,
                       int unseen)
{
    struct point squares[MOST_UNSEEN];
    struct move move = {.to = snake_part(snake, unseen)};
    move.heading = board_square(&game->board, move.to).in;
    for (int i = 0; i < unseen; i++) {
        move = game_move_from(game, move.to, move.heading);
        if (!square_is_open(board_kind(&game->board, move.to)) &&
            !is_among_first(snake, unseen, move.to))
            return;
        squares[i] = move.to;
    }
    memcpy(&guess->ring[guess->length - unseen], squares, (size_t)unseen * sizeof *squares);
    guess->heading = move.heading;
}

/* A player knows where the snakes of their own side lie. */
static void lay_snakes(struct perception *perception, const struct game *game, int reaction)
{
    struct game *belief = &perception->belief;
    int period = game_period(game), lag = (reaction * PROGRESS_PER_TICK + period / 2) / period;
    for (int i = 0; i < game->snake_count; i++) {
        struct snake *snake = &belief->snakes[i];
        memcpy(snake, &game->snakes[i], offsetof(struct snake, ring));
        snake->head_slot = max_int(snake->length - 1, 0);
        for (int part = 0; part < snake->length; part++)
            snake->ring[snake->head_slot - part] = snake_part(&game->snakes[i], part);
        int unseen = min_int(min_int(lag, MOST_UNSEEN), snake->length - 1);
        if (unseen > 0 && snake->fate == FATE_ALIVE && !game->rules.mirror &&
            !(game_side_of(game, perception->player) & 1U << i))
            guess_head(snake, &game->snakes[i], game, unseen);
        for (int part = 0; part < snake->length; part++) {
            struct point at = snake_part(snake, part);
            board_put(&belief->board, at, SQUARE_SNAKE);
            belief->board.squares[at.row][at.column] =
                board_square(&game->board, snake_part(&game->snakes[i], part));
        }
    }
}

/* Its place, its heading and its stride show; its timers and its home do not. */
static struct entity entity_shown(const struct entity *entity)
{
    struct entity shown = {.kind = entity->kind,
                           .state = entity->state,
                           .boss = entity->boss,
                           .heading = entity->heading,
                           .at = entity->at,
                           .next = entity->next};
    bool walks = !point_equal(entity->at, entity->next);
    shown.wait = entity->kind == ENTITY_FLAME       ? GUESSED_FLAME
                 : entity->state == ENTITY_AIMING   ? GUESSED_AIM
                 : entity->state == ENTITY_ARRIVING ? GUESSED_ARRIVAL
                 : entity->state == ENTITY_STUNNED  ? GUESSED_STUN
                 : walks                            ? entity->wait
                                                    : 1;
    return shown;
}

static void take_glance(struct perception *perception, const struct game *game)
{
    struct glance *glance = &perception->glances[perception->glance_count++ % GLANCES];
    glance->tick = game->ticks;
    glance->step = game->steps;
    glance->count = 0;
    for (const struct entity *entity = game->entities; entity < game->entities + game->entity_count;
         entity++)
        if (entity->state >= ENTITY_ARRIVING && is_lit(game, entity->at))
            glance->entities[glance->count++] = entity_shown(entity);
}

/* It is taken to have gone straight on, or back from a wall. */
static void extrapolate(const struct game *belief, struct entity *entity, int steps)
{
    bool walks = !point_equal(entity->at, entity->next);
    for (int i = 0; i < steps && walks && !game_has_power(belief, SQUARE_SNOWFLAKE); i++) {
        if (--entity->wait > 0)
            continue;
        entity->at = entity->next;
        entity->wait = entity_period(belief, entity);
        if (entity_fits(belief, entity, entity_ahead(belief, entity, entity->at)))
            entity->next = entity_ahead(belief, entity, entity->at);
        else
            enemy_plan(belief, entity);
    }
}

static void recall_entities(struct perception *perception, int reaction)
{
    struct game *belief = &perception->belief;
    int seen = perception->glance_count - 1;
    while (seen > max_int(perception->glance_count - GLANCES, 0) &&
           perception->glances[seen % GLANCES].tick > belief->ticks - reaction)
        seen--;
    const struct glance *glance = &perception->glances[seen % GLANCES];
    belief->entity_count = glance->count;
    for (int i = 0; i < glance->count; i++) {
        belief->entities[i] = glance->entities[i];
        extrapolate(belief, &belief->entities[i], belief->steps - glance->step);
    }
}

bool perception_look(struct perception *perception, const struct game *game, int reaction)
{
    struct game *belief = &perception->belief;
    bool news = false, plain_to_see = !game->rules.sight && !game->board.ground_count[GROUND_MINE];
    lift_snakes(belief);
    for (int row = 0; row < game->board.rows; row++)
        for (int column = 0; column < game->board.columns; column++)
            if (!plain_to_see || !is_settled(perception, game, row, column))
                news |= look_at_square(perception, game, point_at(row, column), reaction);
    belief->snake_count = game->snake_count;
    lay_snakes(perception, game, reaction);
    belief->bells = game->bells;
    if ((BELL_STEPS - game->bells.left) * game_period(game) < reaction * PROGRESS_PER_TICK)
        belief->bells.left = 0;
    belief->rules = game->rules;
    belief->ticks = game->ticks;
    belief->steps = game->steps;
    for (int i = 0; i < 2; i++) /* a gate leads to the other once both have been seen */
        belief->gates[i] = game->gates[i];
    for (int i = 0; i < 2 && belief->board.count[SQUARE_GATE] > 0; i++)
        if (board_kind(&belief->board, game->gates[i]) != SQUARE_GATE)
            belief->gates[!i] = belief->gates[i] = point_at(-2, -2);
    take_glance(perception, game);
    recall_entities(perception, reaction);
    return news;
}

void perception_init(struct perception *perception, const struct game *game, int player)
{
    perception->player = player;
    memset(&perception->belief, 0, sizeof perception->belief);
    memset(perception->squares, 0, sizeof perception->squares);
    perception->glance_count = 0;
    board_init(&perception->belief.board, game->board.rows, game->board.columns);
    perception_look(perception, game, 0);
}
