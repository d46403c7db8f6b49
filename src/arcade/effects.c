#include "effects.h"

#include "snake/base/cue.h"

enum { LAST_SECONDS = 10, CLOSING_WARNING = 8, ALARM = 24 };
enum { SQUARES_A_TICK = 3, NEAR_HEAD = 4 };

struct reaction {
    enum cue cue; /* CUE_COUNT for silence */
    enum effect_kind effect;
};

static const struct {
    unsigned event;
    struct reaction reaction;
} SNAKE_REACTIONS[] = {
    {EVENT_TURNED, {CUE_TURN, EFFECT_NONE}},
    {EVENT_GREW, {CUE_EAT, EFFECT_POINTS}},
    {EVENT_BONUS, {CUE_BONUS, EFFECT_BONUS}},
    {EVENT_POISONED, {CUE_POISON, EFFECT_POISON}},
    {EVENT_GATE, {CUE_GATE, EFFECT_GATE}},
    {EVENT_KEY, {CUE_KEY, EFFECT_GATE}},
    {EVENT_NEAR_MISS, {CUE_NEAR_MISS, EFFECT_NEAR_MISS}},
    {EVENT_DIED, {CUE_CRASH, EFFECT_CRASH}},
    {EVENT_BERRY, {CUE_BERRY, EFFECT_BERRY}},
    {EVENT_MULTIPLIER, {CUE_MULTIPLIER, EFFECT_MULTIPLIER}},
    {EVENT_DASH, {CUE_DASH, EFFECT_DASH}},
    {EVENT_SPENT, {CUE_POISON, EFFECT_SPENT}},
    {EVENT_BUMPED, {CUE_BUMP, EFFECT_BUMP}},
    {EVENT_STALLED, {CUE_KICK, EFFECT_DASH}},
    {EVENT_KICK, {CUE_KICK, EFFECT_NONE}},
    {EVENT_POWER_UP, {CUE_POWER_UP, EFFECT_POWER_UP}},
    {EVENT_STAR, {CUE_STAR, EFFECT_STAR}},
    {EVENT_SNIPPED, {CUE_POWER_UP, EFFECT_SNIP}},
    {EVENT_CUT, {CUE_BURST, EFFECT_CUT}},
    {EVENT_WON_HEAD_ON, {CUE_BOSS_HIT, EFFECT_HEAD_ON}},
    {EVENT_LAID, {CUE_KICK, EFFECT_NONE}},
    {EVENT_REVIVED, {CUE_EXTRA_LIFE, EFFECT_REVIVAL}},
    {EVENT_RANG, {CUE_STAR, EFFECT_RING}},
};

static const struct reaction BOARD_REACTIONS[BOARD_EVENT_KINDS] = {
    [BOARD_BURST] = {CUE_BURST, EFFECT_BURST},
    [BOARD_STUNNED] = {CUE_BUMP, EFFECT_STUN},
    [BOARD_BOSS_HIT] = {CUE_BOSS_HIT, EFFECT_BOSS_HIT},
    [BOARD_PULLED] = {CUE_COUNT, EFFECT_PULL},
    [BOARD_OPENED] = {CUE_KICK, EFFECT_BOX},
    [BOARD_TRAIL] = {CUE_BONUS, EFFECT_TRAIL},
    [BOARD_WAVE] = {CUE_WAVE, EFFECT_WAVE},
    [BOARD_BELLS] = {CUE_WAVE, EFFECT_BELLS},
};

static int life_of(enum effect_kind kind)
{
    static const int UNUSUAL[EFFECT_KINDS] = {
        [EFFECT_BERRY] = SHORT_LIFE,   [EFFECT_PULL] = SHORT_LIFE,     [EFFECT_CRASH] = CRASH_LIFE,
        [EFFECT_WAVE] = CRASH_LIFE,    [EFFECT_BOSS_HIT] = CRASH_LIFE, [EFFECT_SNIP] = CRASH_LIFE,
        [EFFECT_CUT] = CRASH_LIFE,     [EFFECT_HEAD_ON] = CRASH_LIFE,  [EFFECT_HATCH] = CRASH_LIFE,
        [EFFECT_REVIVAL] = CRASH_LIFE, [EFFECT_RING] = CRASH_LIFE,     [EFFECT_BELLS] = CRASH_LIFE,
    };
    return UNUSUAL[kind] ? UNUSUAL[kind] : EFFECT_LIFE;
}

static int ticks_left(const struct effect *effect)
{
    return effect->kind == EFFECT_NONE ? 0 : life_of(effect->kind) - effect->age;
}

/* A trail's second would be written over those of the wave that it ends. */
static void hush_trails(struct effects *effects)
{
    bool wave = false;
    for (int i = 0; i < MAX_EFFECTS; i++)
        wave |= effects->list[i].kind == EFFECT_WAVE;
    for (int i = 0; i < MAX_EFFECTS && wave; i++)
        if (effects->list[i].kind == EFFECT_TRAIL)
            effects->list[i].kind = EFFECT_NONE;
}

static void add(struct effects *effects, struct effect effect)
{
    static const int FREEZES[EFFECT_KINDS] = {
        [EFFECT_BONUS] = 4,   [EFFECT_RECORD] = 6, [EFFECT_CRASH] = 8,     [EFFECT_BUMP] = 12,
        [EFFECT_BURST] = 3,   [EFFECT_STUN] = 6,   [EFFECT_BOSS_HIT] = 12, [EFFECT_CUT] = 6,
        [EFFECT_REVIVAL] = 8, [EFFECT_BELLS] = 6};
    struct effect *slot = effects->list;
    for (struct effect *other = slot + 1; other < effects->list + MAX_EFFECTS; other++)
        if (ticks_left(other) < ticks_left(slot))
            slot = other;
    *slot = effect;
    hush_trails(effects);
    effects->freeze = max_int(effects->freeze, FREEZES[effect.kind]);
    if (effect.kind == EFFECT_BUMP && effect.value < 0)
        effects->alarm = ALARM;
}

/* A rival has just died where it came back. */
static bool has_hatched(const struct game *game, const struct snake *snake)
{
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].events & EVENT_DIED &&
            point_equal(game->snakes[i].hit, snake_head(snake)))
            return true;
    return false;
}

void effects_add(struct effects *effects, enum effect_kind kind, const struct game *game,
                 int player)
{
    const struct snake *snake = &game->snakes[player];
    bool shield = snake->power_left < POWER_STEPS;
    int value = kind == EFFECT_MULTIPLIER ? 1 + snake->streak
                : kind == EFFECT_BUMP     ? -snake->lost_seconds
                : kind == EFFECT_POWER_UP ? (int)(shield ? SQUARE_SHIELD : snake->power)
                                          : snake->last_points;
    struct point at = kind == EFFECT_CUT ? snake_tail(snake) : snake_head(snake);
    if (kind == EFFECT_RING && game->bells.left == 0) /* the second, whose reward says it all */
        return;
    if (kind == EFFECT_REVIVAL && has_hatched(game, snake))
        kind = EFFECT_HATCH;
    add(effects, (struct effect){kind, at, snake->heading, player, 0, value});
}

static bool needs_warning(const struct game *game, bool stepped)
{
    int left = game_ticks_left(game);
    if (game->rules.time_limit && left == 0 && game->outcome == OUTCOME_PLAYING) /* overtime */
        return game->ticks % TICKS_PER_SECOND == 0;
    if (game->rules.time_limit && left % TICKS_PER_SECOND == 0 && left <= SECONDS(LAST_SECONDS))
        return !game->interlude && !game_has_power(game, SQUARE_SNOWFLAKE);
    return stepped && game_closing(game).steps_until == CLOSING_WARNING;
}

static unsigned cue_bit(struct reaction reaction)
{
    return reaction.cue == CUE_COUNT ? 0 : 1U << reaction.cue;
}

static unsigned react_to_snake(struct effects *effects, const struct game *game, int player)
{
    unsigned cues = 0, events = game->snakes[player].events;
    for (int i = 0; events && i < COUNT_OF(SNAKE_REACTIONS); i++) {
        struct reaction reaction = SNAKE_REACTIONS[i].reaction;
        if (!(events & SNAKE_REACTIONS[i].event))
            continue;
        cues |= cue_bit(reaction);
        if (reaction.effect != EFFECT_NONE)
            effects_add(effects, reaction.effect, game, player);
    }
    return cues;
}

static bool may_lag(enum square_kind kind)
{
    return kind == SQUARE_FLOOR || kind == SQUARE_WALL ||
           square_has(kind, TRAIT_FRUIT | TRAIT_PUSHED);
}

/* Returns what the square counts for among the few that may change in a tick; ice reshapes its
 * neighbours too. Near a head, only new fruit and ground that has turned plain may wait. */
static int follow_square(struct effects *effects, const struct game *game, struct point at,
                         bool may_change)
{
    struct board *maze = &effects->maze;
    enum square_kind was = board_kind(maze, at), kind = board_kind(&game->board, at);
    enum ground old = board_ground(maze, at), ground = board_ground(&game->board, at);
    bool far = game_distance_to_heads(game, at) > NEAR_HEAD;
    bool is_new_fruit = was == SQUARE_FLOOR && square_has(kind, TRAIT_FRUIT);
    bool kind_may_wait = was != kind && may_lag(was) && may_lag(kind) && (far || is_new_fruit);
    bool ground_may_wait = old != ground && (far || ground == GROUND_PLAIN);
    if (may_change || !kind_may_wait)
        board_put(maze, at, kind);
    if (may_change || !ground_may_wait)
        board_put_ground(maze, at, ground);
    if (!kind_may_wait && !ground_may_wait)
        return 0;
    effects->maze_lags |= !may_change;
    return 1 + (old == GROUND_ICE || ground == GROUND_ICE);
}

/* A new maze is too much to paint at once, so away from the heads it spreads from the top. */
static void follow_maze(struct effects *effects, const struct game *game)
{
    const struct board *board = &game->board;
    struct board *maze = &effects->maze;
    int changed = effects->fresh ? SQUARES_A_TICK : 0;
    effects->maze_lags = false;
    if (!game->rules.mazes)
        return;
    if (maze->rows != board->rows || maze->columns != board->columns ||
        game->interlude == INTERLUDE)
        *maze = *board;
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            if (maze->squares[row][column].kind != board->squares[row][column].kind ||
                maze->ground[row][column] != board->ground[row][column])
                changed +=
                    follow_square(effects, game, point_at(row, column), changed < SQUARES_A_TICK);
}

unsigned effects_tick(struct effects *effects, const struct game *game)
{
    unsigned cues = 0, events = 0;
    int rings = game_closing(game).rings;
    effects->ring_age = rings == effects->rings + 1 ? 0 : add_capped(effects->ring_age, 1);
    effects->rings = rings;
    effects->alarm -= effects->alarm > 0;
    for (struct effect *effect = effects->list; effect < effects->list + MAX_EFFECTS; effect++)
        if (effect->kind != EFFECT_NONE && ++effect->age == life_of(effect->kind))
            effect->kind = EFFECT_NONE;
    for (int i = 0; i < game->snake_count; i++) {
        events |= game->snakes[i].events;
        cues |= react_to_snake(effects, game, i);
    }
    for (const struct board_event *event = game->events; event < game->events + game->event_count;
         event++) {
        cues |= cue_bit(BOARD_REACTIONS[event->kind]);
        add(effects,
            (struct effect){BOARD_REACTIONS[event->kind].effect, event->at,
                            game->snakes[event->player].heading, event->player, 0, event->value});
    }
    effects->fresh = events & EVENT_MOVED;
    follow_maze(effects, game);
    return cues | (needs_warning(game, events != 0) ? 1U << CUE_WARNING : 0);
}
