#include "solo_survey.h"

#include <string.h>

/* In instructions, rounded up from callgrind's counts. */
enum { COST_SETUP = 1000, COST_SQUARE = 4, COST_PART = 40, COST_PARTNER = 30000 };
enum { COST_FLAME = 200, COST_ENEMY = 16000, COST_BOSS = 50000 };

enum {
    WORTH_POWER_UP = 48,
    WORTH_STAR = 160,
    WORTH_SOUGHT_STAR = 1 << 16,
    HUNTING_LENGTH = 9, /* enough to cut an enemy off, or to pay for a dash */
    HUNTER_STEPS = 9,   /* for which the course of an enemy that follows a head is guessed */
    FLAME_STEPS = 12,
    LONGEST_CORRIDOR = 40,
    BERTH = 3, /* that it gives another head */
    NEAREST_LURE = 3,
    FARTHEST_LURE = 7,
};

/* What the mission still asks for. */
static struct tally tally_lacking(const struct game *game)
{
    const struct rules *rules = &game->rules;
    struct tally done = game_tally(game);
    int poison = max_int(rules->goal_poison - done.poison, 0);
    int length = rules->goal_length ? rules->goal_length + poison - done.length : 0;
    return (struct tally){.length = max_int(length, 0),
                          .growth = max_int(rules->goal_growth - done.growth, 0),
                          .poison = poison,
                          .gates = max_int(rules->goal_gates - done.gates, 0),
                          .berries = max_int(rules->goal_berries - done.berries, 0),
                          .enemies = max_int(rules->goal_enemies - done.enemies, 0),
                          .hits = max_int(rules->goal_hits - done.hits, 0)};
}

static enum square_kind last_needed(const struct game *game, int player, struct tally lack)
{
    int apples = max_int(lack.length, lack.growth);
    if (apples + lack.poison + lack.gates + lack.berries + lack.enemies + lack.hits != 1 ||
        (lack.length && game->snakes[player].length < game_tally(game).length))
        return SQUARE_FLOOR;
    if (apples || lack.poison)
        return apples ? SQUARE_APPLE : SQUARE_POISON;
    return lack.berries ? SQUARE_BERRY : lack.gates ? SQUARE_GATE : SQUARE_FLOOR;
}

static void set_worths(struct survey *survey, const struct game *game, bool starved)
{
    struct tally lack = tally_lacking(game);
    int length = game->snakes[survey->player].length, *worth = survey->worth;
    bool for_points = !rules_have_mission(&game->rules);
    bool too_short = ((lack.enemies || lack.hits) && length < HUNTING_LENGTH) ||
                     (lack.poison && length <= game->rules.min_length);
    bool grows = for_points || starved || too_short || lack.length || lack.growth;
    memset(survey->worth, 0, sizeof survey->worth);
    worth[SQUARE_APPLE] = worth[SQUARE_KEY] = grows || lack.berries ? WORTH_APPLE : 0;
    worth[SQUARE_BOX] = worth[SQUARE_APPLE] / 2;
    worth[SQUARE_BERRY] = lack.berries ? WORTH_APPLE : grows ? WORTH_BERRY : 0;
    worth[SQUARE_BONUS] = for_points ? 3 * WORTH_APPLE : 0;
    worth[SQUARE_POISON] = lack.poison ? WORTH_APPLE : 0;
    worth[SQUARE_GATE] = lack.gates ? WORTH_APPLE : 0;
    worth[SQUARE_STAR] = WORTH_STAR;
    for (enum square_kind kind = 0; kind < SQUARE_KINDS; kind++)
        if (square_has(kind, TRAIT_POWER_UP))
            worth[kind] = for_points ? WORTH_POWER_UP : WORTH_BERRY;
    survey->hunts = for_points || lack.enemies;
    survey->last = last_needed(game, survey->player, lack);
}

/* What only it can do for its partners. A spirit flies to meet it, so it need not wait there. */
static void mark_errands(struct survey *survey, const struct game *game)
{
    int player = survey->player;
    if (game->bells.left > 0 && player < COUNT_OF(game->bells.at) &&
        !(game->bells.rung & 1U << player))
        survey->squares[survey_index(game, game->bells.at[player])].errand = true;
    for (int i = 0; i < game->snake_count; i++)
        if (rules_are_partners(&game->rules, player, i) && game_is_spirit(game, i) &&
            game->snakes[i].spirit.age >= SPIRIT_WAIT)
            survey->squares[survey_index(game, game->snakes[i].spirit.at)].errand = true;
}

void survey_begin(struct survey *survey, const struct game *game, const struct solo_style *style,
                  bool starved, int *budget)
{
    int squares = game->board.rows * game->board.columns;
    *budget -= COST_SETUP + COST_SQUARE * squares;
    memset(survey->squares, 0, (size_t)squares * sizeof *survey->squares);
    survey->snakes_done = survey->entities_done = 0;
    survey->courtesy = game->snake_count > 1 ? INT32_MAX : 0;
    survey->closing = game_closing(game);
    set_worths(survey, game, starved);
    mark_errands(survey, game);
    survey->hunts &= !style->spares_enemies;
    survey->holds_back = style->seeks_star && !starved && game->board.count[SQUARE_STAR] > 0;
    if (survey->holds_back)
        survey->worth[SQUARE_STAR] = WORTH_SOUGHT_STAR;
}

static struct survey_square *square_at(struct survey *survey, const struct game *game,
                                       struct point at)
{
    return &survey->squares[survey_index(game, at)];
}

/* Fills `moves` with those that a head can make, and returns how many they are. */
static int open_moves(const struct game *game, struct move from, struct move *moves)
{
    int count = 0, forced = game_forced_direction(game, from.to, from.heading);
    for (int quarters = -1; quarters <= 1; quarters++) {
        enum direction way = direction_turn(from.heading, quarters);
        moves[count] = game_move_from(game, from.to, way);
        count += (forced < 0 || forced == (int)way) && !game_is_blocked(game, moves[count]) &&
                 square_is_open(board_kind(&game->board, moves[count].to));
    }
    return count;
}

static void mark_surroundings(struct survey *survey, const struct game *game,
                              const struct snake *snake)
{
    struct point head = snake_head(snake);
    for (int row = head.row - BERTH; row <= head.row + BERTH; row++) {
        for (int column = head.column - BERTH; column <= head.column + BERTH; column++) {
            struct point at = point_at(row, column);
            if (!board_contains(&game->board, at) || point_distance(at, head) > BERTH)
                continue;
            square_at(survey, game, at)->uneasy = true;
            square_at(survey, game, at)->claimed |= snake->dash && point_distance(at, head) <= 2;
        }
    }
}

/* Heads that touch at a corner share two squares. Each keeps off one, at any risk. */
static void give_way(struct survey *survey, const struct game *game, int other)
{
    struct point own = snake_head(&game->snakes[survey->player]);
    struct point head = snake_head(&game->snakes[other]);
    if (point_distance(own, head) != 2 || own.row == head.row || own.column == head.column)
        return;
    struct point shared[2] = {{own.row, head.column}, {head.row, own.column}};
    bool first_is_upper = own.row < head.row;
    if (square_is_open(board_kind(&game->board, shared[0])) &&
        square_is_open(board_kind(&game->board, shared[1])))
        square_at(survey, game, shared[first_is_upper == (survey->player < other)])->opens = 2;
}

/* Another head is left every square that it has no choice but to take, and its choice after. One
 * that would lose a head-on meeting is given no wider berth than that. */
static void mark_other_head(struct survey *survey, const struct game *game, int other)
{
    const struct snake *snake = &game->snakes[other];
    struct move moves[3] = {{snake_head(snake), snake->heading, false}};
    for (int step = 1, count = 1; count == 1 && step <= LONGEST_CORRIDOR; step++) {
        count = open_moves(game, moves[0], moves);
        for (int i = 0; i < count; i++)
            square_at(survey, game, moves[i].to)->claimed =
                (uint8_t)min_int(step + (count == 1 ? snake->length : 2), UINT8_MAX);
    }
    if (game->rules.head_on != HEAD_ON_LONGER || snake->dash || snake->power == SQUARE_CHILLI ||
        snake->length >= game->snakes[survey->player].length)
        mark_surroundings(survey, game, snake);
    give_way(survey, game, other);
}

static void mark_snake(struct survey *survey, const struct game *game, int player, int *budget)
{
    const struct snake *snake = &game->snakes[player];
    bool own = player == survey->player, alive = snake->fate == FATE_ALIVE;
    *budget -= COST_PART * snake->length + (own ? 0 : COST_PARTNER);
    for (int i = 0; i < snake->length; i++) {
        struct survey_square *square = square_at(survey, game, snake_part(snake, i));
        int opens = snake->length - i + 1 + snake->growing + !own; /* another may be eating */
        square->opens = (uint16_t)(alive ? opens : UINT16_MAX);
        square->own = own;
    }
    if (alive && !own)
        mark_other_head(survey, game, player);
}

/* It stands at `at` in the steps of `during`, and comes there in those of `coming`. */
static void mark_enemy(struct survey *survey, const struct game *game, const struct entity *enemy,
                       uint32_t during, uint32_t coming)
{
    bool wanted = enemy->boss || survey->hunts;
    for (int i = 0; i < (enemy->boss ? 9 : 1); i++) {
        struct point at =
            point_at(enemy->at.row + (i / 3 + 1) % 3 - 1, enemy->at.column + (i + 1) % 3 - 1);
        if (!board_contains(&game->board, at))
            continue;
        struct survey_square *square = square_at(survey, game, at);
        if (enemy->state == ENTITY_STUNNED)
            square->stunned |= during;
        else if (enemy->boss)
            square->boss |= during;
        else
            square->enemy |= during;
        square->crossed |= wanted ? coming : 0;
    }
}

static void mark_lures(struct survey *survey, const struct game *game, const struct entity *enemy)
{
    for (enum direction way = UP; way < DIRECTION_COUNT; way++) {
        struct point at = point_step(enemy->at, way);
        for (int far = 1; far <= FARTHEST_LURE && entity_fits(game, enemy, at); far++) {
            square_at(survey, game, at)->lure |= far >= NEAREST_LURE + enemy->boss;
            at = point_step(at, way);
        }
    }
}

/* Plays its habit forward over the board as it is now. */
static void mark_course(struct survey *survey, const struct game *game, struct entity enemy,
                        int frozen)
{
    bool hunter = enemy.kind == ENTITY_DRONE;
    bool wary = !enemy.boss && (hunter || enemy.kind == ENTITY_SALAMANDER);
    int last = hunter ? frozen + HUNTER_STEPS : SURVEY_STEPS - 1;
    uint32_t coming = 0;
    for (int since = 0, moves = 0; since <= last; moves++) {
        int until = max_int(since, frozen) + max_int(enemy.wait, 1);
        if (enemy.state != ENTITY_ARRIVING)
            mark_enemy(survey, game, &enemy, survey_span(since, until), coming);
        if (enemy.state == ENTITY_ARRIVING || enemy.state == ENTITY_STUNNED)
            enemy.state = ENTITY_ACTIVE;
        if (enemy.kind == ENTITY_SCORPION && enemy.state == ENTITY_ACTIVE) {
            mark_enemy(survey, game, &enemy, survey_span(until, last), 0);
            if (moves == 0 && (enemy.boss || survey->hunts))
                mark_lures(survey, game, &enemy);
            return;
        }
        if (enemy.kind == ENTITY_SALAMANDER)
            square_at(survey, game, enemy.at)->flame |=
                survey_span(until, until + FLAME_STEPS * (enemy.boss ? 3 : 1));
        bool goes = !point_equal(enemy.next, enemy.at);
        coming = goes && (!wary || moves == 0) ? survey_span(until, until) : 0;
        enemy.at = enemy.next;
        since = until;
        enemy_plan(game, &enemy);
    }
}

static void mark_entity(struct survey *survey, const struct game *game, const struct entity *entity,
                        int *budget)
{
    int frozen = 0;
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].power == SQUARE_SNOWFLAKE)
            frozen = max_int(frozen, game->snakes[i].power_left - 1);
    *budget -= COST_FLAME;
    if (entity->kind == ENTITY_FLAME) {
        square_at(survey, game, entity->at)->flame |= survey_span(0, frozen + entity->wait);
    } else if (entity_is_enemy(entity) && entity->state >= ENTITY_ARRIVING) {
        *budget -= entity->boss ? COST_BOSS : COST_ENEMY;
        mark_course(survey, game, *entity, frozen);
    }
}

bool survey_continue(struct survey *survey, const struct game *game, int *budget)
{
    while (survey->snakes_done < game->snake_count) {
        if (*budget <= 0)
            return false;
        mark_snake(survey, game, survey->snakes_done++, budget);
    }
    while (survey->entities_done < game->entity_count) {
        if (*budget <= 0)
            return false;
        mark_entity(survey, game, &game->entities[survey->entities_done++], budget);
    }
    return true;
}
