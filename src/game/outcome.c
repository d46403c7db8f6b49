#include "outcome.h"

static bool is_full(const struct board *board)
{
    for (enum square_kind kind = 0; kind < SQUARE_KINDS; kind++)
        if (square_is_open(kind) && board->count[kind] > 0)
            return false;
    return board->count[SQUARE_LOCK] == 0;
}

static bool is_accomplished(const struct game *game)
{
    const struct rules *rules = &game->rules;
    struct tally tally = game_tally(game);
    return rules_have_mission(rules) && tally.length >= rules->goal_length &&
           tally.growth >= rules->goal_growth && tally.poison >= rules->goal_poison &&
           tally.gates >= rules->goal_gates && tally.berries >= rules->goal_berries &&
           tally.enemies >= rules->goal_enemies && tally.hits >= rules->goal_hits;
}

static unsigned living(const struct game *game)
{
    unsigned alive = 0;
    for (int i = 0; i < game->snake_count; i++)
        alive |= (unsigned)(game->snakes[i].fate == FATE_ALIVE) << i;
    return alive;
}

unsigned game_side_of(const struct game *game, int player)
{
    unsigned side = 1U << player;
    for (int i = 0; i < game->snake_count; i++)
        side |= (unsigned)rules_are_partners(&game->rules, player, i) << i;
    return side;
}

/* The living and their partners. */
static unsigned standing(const struct game *game)
{
    unsigned sides = 0;
    for (int i = 0; i < game->snake_count; i++)
        sides |= game->snakes[i].fate == FATE_ALIVE ? game_side_of(game, i) : 0;
    return sides;
}

static bool is_one_side(const struct game *game, unsigned snakes)
{
    for (int i = 0; i < game->snake_count; i++)
        if (game_side_of(game, i) == snakes)
            return true;
    return false;
}

static enum outcome outcome_of(const struct game *game)
{
    unsigned alive = living(game), all = (1U << game->snake_count) - 1;
    if (alive == 0 || (game->rules.ending == ENDING_FIRST_DEATH && alive != all))
        return OUTCOME_LOST;
    if (game->rules.ending == ENDING_LAST_STANDING && standing(game) != all &&
        is_one_side(game, standing(game)))
        return OUTCOME_WON;
    return is_full(&game->board) || is_accomplished(game) ? OUTCOME_WON : OUTCOME_PLAYING;
}

static void reward(struct game *game, unsigned winners)
{
    const struct rules *rules = &game->rules;
    int points = rules->win_points + game_seconds_until(game, rules->par) * rules->par_points;
    game->winners = winners;
    for (int i = 0; i < game->snake_count; i++)
        if (winners & 1U << i)
            game->snakes[i].score = min_int(game->snakes[i].score + points, MAX_SCORE);
}

bool outcome_settle(struct game *game)
{
    game->outcome = outcome_of(game);
    if (game->outcome == OUTCOME_WON)
        reward(game, standing(game));
    return game->outcome == OUTCOME_PLAYING;
}

unsigned game_longest_side(const struct game *game)
{
    unsigned longest = 0, alive = living(game);
    int most = 0;
    for (int i = 0; i < game->snake_count; i++) {
        unsigned side = game_side_of(game, i);
        int length = 0;
        for (int member = 0; member < game->snake_count; member++)
            length += side & alive & 1U << member ? game->snakes[member].length : 0;
        if (length > most)
            longest = side;
        else if (length == most && side != longest)
            longest = 0;
        most = max_int(most, length);
    }
    return longest;
}

bool outcome_settle_time_up(struct game *game)
{
    if (game->rules.time_up == TIME_UP_ENDS) {
        game->outcome = OUTCOME_TIME_UP;
    } else if (game_longest_side(game)) {
        game->outcome = OUTCOME_WON;
        reward(game, game_longest_side(game));
    }
    return game->outcome == OUTCOME_PLAYING;
}

int game_survivor(const struct game *game)
{
    int survivor = -1, alive = 0;
    for (int i = 0; i < game->snake_count; i++) {
        if (game->snakes[i].fate == FATE_ALIVE) {
            survivor = i;
            alive++;
        }
    }
    return alive == 1 ? survivor : -1;
}
