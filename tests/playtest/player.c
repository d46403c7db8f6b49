#include "player.h"

#include <limits.h>
#include <string.h>

#include "snake/bot/haunt.h"
#include "support/rig.h"

/* Fitted to Classic alone, and not to be changed for any other mode's sake. */
const struct skill SKILLS[SKILL_COUNT] = {
    [CHILD] = {"child", 400, 85, 56, 50, 2, 3, 0, 2},
    [NOVICE] = {"novice", 280, 45, 40, 120, 4, 8, 0, 15},
    [REGULAR] = {"regular", 230, 30, 27, 500, 8, 40, 1, 50},
    [EXPERT] = {"expert", 200, 19, 16, 3500, 10, SOLO_ESCAPE_MOVES, 2, 90},
};

enum {
    SLIP = INT_MAX,
    PLAN_EVERY = 6,  /* moves, if nothing happens */
    READY_TICKS = 4, /* before the end of a pause, at which it plans */
};

static const struct skill *skill_of(const struct player *player)
{
    return &SKILLS[player->profile.skill];
}

/* The sum of twelve uniform numbers is near enough to normal, and the same on every processor. */
static int random_normal(struct random *random, int mean, int deviation)
{
    int sum = 0;
    for (int i = 0; i < 12; i++)
        sum += random_below(random, 1001);
    return mean + (sum - 6000) * deviation / 1000;
}

static int draw_reaction(struct player *player)
{
    const struct skill *skill = skill_of(player);
    int milliseconds = random_normal(&player->random, skill->reaction, skill->reaction_deviation);
    return (milliseconds * TICKS_PER_SECOND + 500) / 1000;
}

static int draw_error(struct player *player)
{
    return random_below(&player->random, skill_of(player)->slip_odds) == 0
               ? SLIP
               : random_normal(&player->random, 0, skill_of(player)->timing_deviation);
}

void player_init(struct player *player, struct profile profile, const struct game *game, int snake,
                 int controller, uint32_t seed)
{
    player->profile = profile;
    player->snake = snake;
    player->controller = controller;
    player->random = random_seeded((seed ^ 0x5eed0000) * MAX_PLAYERS + (uint32_t)snake);
    for (int i = 0; i < ROUTE_MOVES; i++)
        player->errors[i] = draw_error(player);
    player->stalling_since = -1;
    player->moment = solo_moment(game, snake);
    player->plans_at = player->route_length = player->moves_made = player->press_count = 0;
    player->must_plan = true;
    perception_init(&player->perception, game, snake);
    solo_init(&player->planner, snake, seed);
    player->planner.style = (struct solo_style){.dash_turns = skill_of(player)->dash_turns,
                                                .look_past = skill_of(player)->look_past,
                                                .foresight = skill_of(player)->foresight};
}

/* Turns the route into presses, each aimed at the middle of the time in which it would be right.
 * Times are in the units of the game's `progress`, which the gliding head shows. */
static void schedule(struct player *player, const struct game *game)
{
    const struct snake *snake = &game->snakes[player->snake];
    struct way_move from = {.at = snake_head(snake), .heading = (uint8_t)snake->heading};
    int period = game_period(game), half = period / 2;
    int pause = max_int(game->swap_pause, game->interlude) * PROGRESS_PER_TICK;
    bool halfway = game->progress >= half;
    int before = pause - game->progress + (halfway && snake->half_stepped ? half : 0);
    const struct way_move *route = player->planner.way.moves;
    player->press_count = 0;
    for (int i = 0; i < player->route_length; from = route[i++]) {
        bool quick = i < snake->dash && !halfway;
        int due = i == 0 ? pause - game->progress + (quick ? half : period)
                         : before + (quick || halfway ? half : period);
        enum direction way = (enum direction)route[i].pressed;
        int forced = game_forced_direction(&player->perception.belief, from.at, from.heading);
        if (way != from.heading && (forced != (int)way || (i == 0 && snake->stalled))) {
            int error = player->errors[player->press_count];
            int at = (before + due) / 2 + (error == SLIP ? 0 : error * TICKS_PER_SECOND);
            player->presses[player->press_count++] =
                (struct timed_press){game->ticks + at / PROGRESS_PER_TICK, way};
        }
        before = due;
        halfway = quick;
    }
}

static void plan(struct player *player, struct arcade *arcade, const struct game *game)
{
    struct solo *planner = &player->planner;
    const struct game *belief = &player->perception.belief;
    int budget = INT_MAX;
    enum direction first;
    planner->style.may_dash = player->profile.dashing == DASH_WELL && !game->interlude &&
                              random_below(&player->random, 100) < skill_of(player)->dash_percent;
    planner->style.spares_enemies = false;
    if (stalling_is_on(&player->profile.stalling, game, &player->stalling_since)) {
        player->wish = *belief;
        stalling_apply(&player->profile.stalling, &player->wish, &planner->style);
        belief = &player->wish;
    }
    solo_think(planner, belief, &budget, &first);
    player->route_length = min_int(planner->way.length, ROUTE_MOVES);
    player->moves_made = 0;
    player->must_plan = planner->dashes; /* again, once the dash has begun */
    if (planner->dashes)
        rig_tap(arcade, player->controller, ACTION_CONFIRM);
    schedule(player, game);
}

/* The snake has had its chance to move. */
static void follow(struct player *player, const struct game *game)
{
    const struct snake *snake = &game->snakes[player->snake];
    int reaction = draw_reaction(player), made = player->moves_made++;
    player->must_plan |= perception_look(&player->perception, game, reaction);
    if (made < player->route_length &&
        !point_equal(snake_head(snake), player->planner.way.moves[made].at)) {
        player->plans_at = game->ticks + reaction;
        player->route_length = 0;
    }
    player->must_plan |= player->moves_made >= min_int(player->route_length - 2, PLAN_EVERY) ||
                         player->perception.belief.entity_count > 0 || game->rules.dash ||
                         snake->events & EVENT_GREW;
}

static void press_due(struct player *player, struct arcade *arcade, const struct game *game)
{
    while (player->press_count > 0 && player->presses[0].tick <= game->ticks) {
        if (player->errors[0] != SLIP)
            rig_tap(arcade, player->controller, (enum action)player->presses[0].direction);
        memmove(player->presses, player->presses + 1,
                (size_t)--player->press_count * sizeof *player->presses);
        memmove(player->errors, player->errors + 1, sizeof player->errors - sizeof *player->errors);
        player->errors[ROUTE_MOVES - 1] = draw_error(player);
    }
}

/* A spirit cannot crash, so it is steered by eye, once in each reaction time. */
static void steer_spirit(struct player *player, struct arcade *arcade, const struct game *game)
{
    player->press_count = player->route_length = 0;
    player->must_plan = true;
    if (game->snakes[player->snake].events & EVENT_DIED)
        player->plans_at = game->ticks + draw_reaction(player);
    if (game->ticks < player->plans_at)
        return;
    int reaction = draw_reaction(player);
    player->plans_at = game->ticks + reaction;
    perception_look(&player->perception, game, reaction);
    struct haunt haunt = haunt_decide(&player->perception.belief, player->snake);
    rig_tap(arcade, player->controller, (enum action)haunt.direction);
    if (haunt.lays)
        rig_tap(arcade, player->controller, ACTION_CONFIRM);
}

void player_act(struct player *player, struct arcade *arcade, const struct game *game)
{
    const struct snake *snake = &game->snakes[player->snake];
    int pause = max_int(game->swap_pause, game->interlude);
    if (game_is_spirit(game, player->snake))
        steer_spirit(player, arcade, game);
    if (snake->fate != FATE_ALIVE)
        return;
    if (snake->events & EVENT_REVIVED)
        player->plans_at = game->ticks + draw_reaction(player);
    if (player->moment != solo_moment(game, player->snake)) {
        player->moment = solo_moment(game, player->snake);
        follow(player, game);
    }
    if (pause > READY_TICKS) {
        player->press_count = player->route_length = 0;
        player->must_plan = true;
        return;
    }
    player->must_plan |= (snake->events & EVENT_DASH) != 0;
    if (player->must_plan && game->ticks >= player->plans_at && !snake->queued &&
        !snake->wants_dash) {
        if (pause || snake->events & EVENT_DASH || player->route_length == 0)
            perception_look(&player->perception, game, draw_reaction(player));
        plan(player, arcade, game);
    }
    if (player->profile.dashing == DASH_ALWAYS && game_can_dash(game, player->snake))
        rig_tap(arcade, player->controller, ACTION_CONFIRM);
    press_due(player, arcade, game);
}
