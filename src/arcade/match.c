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

static void seat_computer(struct match *match, int player)
{
    enum bot_kind kind =
        match_progression(match) == PROGRESSION_ARENAS ? match->choice.strength : BOT_SOLO;
    match->seats[player] = NO_SEAT;
    bot_driver_init(&match->pilots[player], kind, &match->game, player,
                    random_next(&match->random));
}

static void begin_round(struct match *match, const struct custom_levels *custom_levels)
{
    struct level level;
    uint32_t seed = random_next(&match->random);
    load_level(match, custom_levels, &level);
    memcpy(match->level_name, level.name, sizeof level.name);
    game_init(&match->game, &level, match->players, seed);
    recorder_begin_round(&match->recorder, &level, match->players, seed);
    for (int i = 0; i < match->players; i++)
        if (match->seats[i] == NO_SEAT)
            seat_computer(match, i);
}

/* The bots and the recording's text are left alone, to take no memory until they are used. */
void match_init(struct match *match)
{
    match->choice = (struct choice){0};
    match->contest = (struct contest){0};
    match->event_changes = 0;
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

int choice_line_up(const struct choice *choice, int seats[MAX_PLAYERS])
{
    const struct mode *mode = &MODES[choice->mode];
    int players = clamp_int(count_bits(choice->people) + choice->rivals, mode_fewest_players(mode),
                            mode->most_players);
    unsigned second_team = mode->rules.teams == TEAMS_PAIRS ? choice->second_team : 0;
    for (int i = 0; i < MAX_PLAYERS; i++)
        seats[i] = NO_SEAT;
    for (int seat = 0, seated = 0; seat < MAX_PLAYERS && seated < players; seat++) {
        int place = second_team & 1U << seat ? TEAM_SIZE : 0;
        if (!(choice->people & 1U << seat))
            continue;
        while (seats[place] != NO_SEAT)
            place = (place + 1) % players;
        seats[place] = seat;
        seated++;
    }
    return players;
}

void match_begin(struct match *match, struct choice choice,
                 const struct custom_levels *custom_levels, uint32_t seed)
{
    match_init(match);
    match->choice = choice;
    match->random = random_seeded(seed);
    match->progress.stage = match_progression(match) == PROGRESSION_STAGES ? choice.level : 0;
    match->progress.campaign.lives = LIVES;
    if (match_progression(match) == PROGRESSION_ARENAS)
        shuffle_arenas(match);
    match->players = choice_line_up(&choice, match->seats);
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
        struct series before = match->progress.series, *after = &match->progress.series;
        match->progress.finished = !series_count(after, &match->game);
        match->progress.round_winners = 0;
        for (int i = 0; i < match->players; i++)
            match->progress.round_winners |= (unsigned)(after->wins[i] > before.wins[i]) << i;
    }
}

void match_tick(struct match *match)
{
    struct game *game = &match->game;
    int budget = BOT_TICK_BUDGET;
    if (game->outcome != OUTCOME_PLAYING || match->progress.capped)
        return;
    for (int i = 0; i < match->players; i++) {
        enum direction direction;
        if (match->seats[i] == NO_SEAT &&
            bot_driver_think(&match->pilots[i], game, &budget, &direction)) {
            match_press(match, i, direction);
            if (bot_driver_dashes(&match->pilots[i]))
                recorder_dash(&match->recorder, game, i);
        }
    }
    game_tick(game);
    if (match_progression(match) == PROGRESSION_ARENAS)
        feats_count(&match->progress.feats, game);
    if (game->outcome != OUTCOME_PLAYING)
        match_count_round(match);
    if (match->contest.seconds && match_ticks_left(match) <= 0 && !match->progress.finished)
        match->progress.finished = match->progress.capped = true;
}

void match_next_round(struct match *match)
{
    recorder_end_round(&match->recorder, &match->game);
    for (int i = 0; i < match->game.snake_count; i++)
        match->progress.banked[i] = match_points(match, i);
    match->progress.stage +=
        match_progression(match) == PROGRESSION_STAGES && match->game.outcome == OUTCOME_WON;
    match->progress.round++;
    match->progress.earlier_ticks += match->game.ticks;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        if (match->choice.people & 1U << seat && match_player(match, seat) < 0)
            match->seats[match->players++] = seat;
    begin_round(match, NULL);
}

/* The computer's snake that is the best to have, or -1: a living one, with the most rounds. */
static int best_vacancy(const struct match *match)
{
    int best = -1, best_worth = -1;
    for (int i = 0; i < match->players; i++) {
        int worth = match->progress.series.wins[i] +
                    (match->game.snakes[i].fate == FATE_ALIVE) * ROUNDS_TO_WIN;
        if (match->seats[i] == NO_SEAT && worth > best_worth) {
            best = i;
            best_worth = worth;
        }
    }
    return best;
}

static void note_line_up(struct match *match)
{
    match->choice.rivals = match->players - match_people(match);
    match->choice.second_team = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        match->choice.second_team |= (unsigned)(match_player(match, seat) >= TEAM_SIZE) << seat;
}

void match_join(struct match *match, int seat)
{
    int player = best_vacancy(match);
    match->choice.people |= 1U << seat;
    if (player < 0)
        return;
    match->seats[player] = seat;
    match->progress.inherited |= (unsigned)(match_points(match, player) > 0) << player;
    memset(match->progress.feats.counts[player], 0, sizeof match->progress.feats.counts[player]);
    note_line_up(match);
}

void match_leave(struct match *match, int seat)
{
    match->choice.people &= ~(1U << seat);
    int player = match_player(match, seat);
    if (player >= 0)
        seat_computer(match, player);
    note_line_up(match);
}

int match_points(const struct match *match, int player)
{
    return min_int(match->progress.banked[player] + match->game.snakes[player].score, MAX_SCORE);
}

int match_scorer(const struct match *match)
{
    int best = 0, best_claim = -1;
    for (int i = 0; i < match->players; i++) {
        bool earned = !(match->progress.inherited & 1U << i);
        int claim = match_points(match, i) + earned * (MAX_SCORE + 1);
        if (match->seats[i] != NO_SEAT && claim > best_claim) {
            best = i;
            best_claim = claim;
        }
    }
    return best;
}

static unsigned scorers_of(const struct match *match)
{
    if (match_progression(match) == PROGRESSION_ARENAS)
        return 1U << match_scorer(match);
    return (1U << match->game.snake_count) - 1;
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
    return match->progress.entry && (!match->progress.tiny || match->contest.on) &&
           match->choice.mode != MODE_KIDS;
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

int match_people(const struct match *match)
{
    int people = 0;
    for (int i = 0; i < match->players; i++)
        people += match->seats[i] != NO_SEAT;
    return people;
}

bool match_has_living_person(const struct match *match)
{
    for (int i = 0; i < match->players; i++)
        if (match->seats[i] != NO_SEAT && match->game.snakes[i].fate == FATE_ALIVE)
            return true;
    return false;
}

static bool is_ahead(const struct match *match, int a, int b)
{
    const int *wins = match->progress.series.wins;
    return wins[a] != wins[b] ? wins[a] > wins[b] : match_points(match, a) > match_points(match, b);
}

void match_rank(const struct match *match, int ranking[MAX_PLAYERS])
{
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int place = player;
        for (; place > 0 && is_ahead(match, player, ranking[place - 1]); place--)
            ranking[place] = ranking[place - 1];
        ranking[place] = player;
    }
}
