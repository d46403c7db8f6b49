#include "match.h"

#include <string.h>

#include "snake/game/mode.h"
#include "snake/game/remix.h"

static void load_level(const struct match *match, const struct custom_levels *custom_levels,
                       struct level *level)
{
    const struct choice *choice = &match->choice;
    enum progression progression = match_progression(match);
    struct rules rules = mode_rules(choice->mode, choice->speed);
    if (progression == PROGRESSION_REMIX) {
        remix_level(level, choice->twists, &rules);
    } else if (progression == PROGRESSION_CUSTOM && custom_levels &&
               choice->level < custom_levels->count) { /* a reload may have taken it away */
        const struct custom_level *own = &custom_levels->levels[choice->level];
        level_parse(level, own->text, &rules, NULL);
        memcpy(level->name, own->name, sizeof level->name); /* which may be its file's */
    } else {
        mode_level(level, choice->mode, choice->speed,
                   progression == PROGRESSION_STAGES ? match->progress.stage
                                                     : match_arena(match, match->progress.round));
    }
}

static void begin_round(struct match *match, const struct custom_levels *custom_levels)
{
    struct level level;
    uint32_t seed = random_next(&match->random);
    load_level(match, custom_levels, &level);
    memcpy(match->level_name, level.name, sizeof level.name);
    game_init(&match->game, &level, match->players, seed);
    recorder_begin_round(&match->recorder, &level, match->players, seed);
    enum bot_kind kind =
        match_progression(match) == PROGRESSION_ARENAS ? match->choice.strength : BOT_SOLO;
    for (int i = 0; i < match->players; i++)
        if (match->seats[i] == NO_SEAT)
            bot_driver_init(&match->pilots[i], kind, &match->game, i, random_next(&match->random));
}

/* The bots and the recording's text are left alone, to take no memory until they are used. */
void match_init(struct match *match)
{
    match->choice = (struct choice){0};
    match->players = 0;
    memset(match->seats, 0, sizeof match->seats);
    match->progress = (struct match_progress){0};
    match->level_name[0] = '\0';
    memset(&match->game, 0, sizeof match->game);
    recorder_init(&match->recorder);
}

static void shuffle_arenas(struct match *match)
{
    int *arenas = match->progress.arenas;
    for (int i = 0; i < ARENA_COUNT; i++) {
        int other = random_below(&match->random, i + 1);
        arenas[i] = arenas[other];
        arenas[other] = i;
    }
}

void match_begin(struct match *match, struct choice choice,
                 const struct custom_levels *custom_levels, uint32_t seed)
{
    int most = MODES[choice.mode].most_players;
    match_init(match);
    match->choice = choice;
    match->random = random_seeded(seed);
    match->progress.stage = match_progression(match) == PROGRESSION_STAGES ? choice.level : 0;
    match->progress.campaign.lives = LIVES;
    if (match_progression(match) == PROGRESSION_ARENAS)
        shuffle_arenas(match);
    for (int seat = 0; seat < MAX_PLAYERS && match->players < most; seat++)
        if (choice.people & 1U << seat)
            match->seats[match->players++] = seat;
    for (int wanted = clamp_int(match->players + choice.rivals,
                                mode_fewest_players(&MODES[choice.mode]), most);
         match->players < wanted;)
        match->seats[match->players++] = NO_SEAT;
    recorder_begin(&match->recorder, MODES[choice.mode].name, SPEEDS[choice.speed].name);
    begin_round(match, custom_levels);
}

void match_press(struct match *match, int player, enum direction direction)
{
    recorder_press(&match->recorder, &match->game, player, direction);
}

void match_count_round(struct match *match)
{
    match->progress.finished = true;
    if (match_progression(match) == PROGRESSION_STAGES) {
        bool cleared = match->game.outcome == OUTCOME_WON;
        campaign_count(&match->progress.campaign, &match->game);
        match->progress.finished =
            cleared ? match->progress.stage + 1 == STAGE_COUNT : match_is_out_of_lives(match);
    } else if (match_progression(match) == PROGRESSION_ARENAS) {
        match->progress.finished = !series_count(&match->progress.series, &match->game);
    }
}

void match_tick(struct match *match)
{
    struct game *game = &match->game;
    int budget = BOT_TICK_BUDGET;
    if (game->outcome != OUTCOME_PLAYING)
        return;
    for (int i = 0; i < match->players; i++) {
        enum direction direction;
        if (match->seats[i] == NO_SEAT && game->snakes[i].fate == FATE_ALIVE &&
            bot_driver_think(&match->pilots[i], game, &budget, &direction)) {
            match_press(match, i, direction);
            if (bot_driver_dashes(&match->pilots[i]))
                recorder_dash(&match->recorder, game, i);
        }
    }
    game_tick(game);
    if (game->outcome != OUTCOME_PLAYING)
        match_count_round(match);
}

void match_next_round(struct match *match)
{
    recorder_end_round(&match->recorder, &match->game);
    for (int i = 0; i < match->game.snake_count; i++)
        match->progress.banked[i] = match_points(match, i);
    match->progress.stage +=
        match_progression(match) == PROGRESSION_STAGES && match->game.outcome == OUTCOME_WON;
    match->progress.round++;
    begin_round(match, NULL);
}

int match_points(const struct match *match, int player)
{
    return min_int(match->progress.banked[player] + match->game.snakes[player].score, MAX_SCORE);
}

static unsigned scorers_of(const struct match *match)
{
    if (match_progression(match) != PROGRESSION_ARENAS)
        return (1U << match->game.snake_count) - 1;
    int best = 0; /* people come first among the snakes */
    for (int i = 1; i < match->players; i++)
        if (match->seats[i] != NO_SEAT && match_points(match, i) > match_points(match, best))
            best = i;
    return 1U << best;
}

int match_score(const struct match *match)
{
    unsigned scorers = scorers_of(match);
    int score = 0;
    for (int i = 0; i < MAX_PLAYERS; i++)
        score += scorers & 1U << i ? match_points(match, i) : 0;
    return min_int(score, MAX_SCORE);
}

bool match_is_record(const struct match *match)
{
    return !match->progress.tiny && match_score(match) > match->progress.best;
}

bool match_wants_initials(const struct match *match)
{
    return match->progress.entry && !match->progress.tiny && match->choice.mode != MODE_KIDS;
}

void match_end(struct match *match)
{
    match->progress.finished = true;
    recorder_end_round(&match->recorder, &match->game);
    recorder_end(&match->recorder, match_score(match), scorers_of(match));
}

int match_player(const struct match *match, int seat)
{
    for (int i = 0; i < match->players; i++)
        if (seat != NO_SEAT && match->seats[i] == seat)
            return i;
    return -1;
}

bool match_has_living_person(const struct match *match)
{
    for (int i = 0; i < match->players; i++)
        if (match->seats[i] != NO_SEAT && match->game.snakes[i].fate == FATE_ALIVE)
            return true;
    return false;
}

int match_leader(const struct match *match)
{
    int leader = 0;
    for (int i = 1; i < match->players; i++)
        if (match->progress.series.wins[i] != match->progress.series.wins[leader]
                ? match->progress.series.wins[i] > match->progress.series.wins[leader]
                : match_points(match, i) > match_points(match, leader))
            leader = i;
    return leader;
}
