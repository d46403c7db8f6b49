#include "match_control.h"

#include "coins.h"
#include "offer.h"
#include "scenes/scene.h"
#include "snake/game/mode.h"
#include "view/score_browser.h"

/* A ghost that came late off a slow SD card hurries until it is level. */
enum { GHOST_CATCH_UP = 8 };

enum { FINISH_TICKS = 72 /* of a match, that are shown again */ };

/* Versus has its race on the board, and Kids has none. In a contest it would help only those who
 * come later. */
static void fetch_ghost(struct arcade *arcade, const struct table *table)
{
    const struct match *match = &arcade->match;
    arcade->playback.state = PLAYBACK_EMPTY;
    if (table->count > 0 && match_progression(match) != PROGRESSION_ARENAS &&
        match->choice.mode != MODE_KIDS && !match->contest.on &&
        arcade_setting(arcade, SETTING_GHOST))
        arcade_fetch_replay(arcade, table->entries[0]);
}

static unsigned still_plugged_in(const struct arcade *arcade, unsigned people)
{
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (arcade->records.seats.seats[i].controller == NO_CONTROLLER)
            people &= ~(1U << i);
    return people;
}

/* Those who joined, if `seat` is among them. */
static unsigned people_of(const struct arcade *arcade, int seat)
{
    unsigned people = still_plugged_in(arcade, arcade->choice.people);
    return MODES[arcade->choice.mode].most_players > 1 && people & 1U << seat ? people : 1U << seat;
}

int arcade_price(const struct arcade *arcade)
{
    int people = count_bits(still_plugged_in(arcade, arcade->choice.people));
    return coins_are_needed(arcade) ? max_int(people, 1) : 0;
}

static void begin(struct arcade *arcade, int level, struct contest contest)
{
    const struct scores *scores = &arcade->records.scores;
    struct choice choice = arcade->choice;
    choice.level = level;
    choice.variant = offer_table_id(arcade, choice.mode, choice.speed, level).variant;
    struct table table =
        (contest.on ? scores_event_table : scores_table)(scores, choice_table_id(&choice));
    uint32_t seed = contest.seeded              ? contest.seed
                    : choice.mode == MODE_DAILY ? (uint32_t)choice.variant
                                                : random_next(&arcade->random);
    match_begin(&arcade->match, choice, &arcade->custom_levels, seed);
    arcade->match.contest = contest;
    arcade->match.event_changes = scores->event_changes;
    arcade->match.progress.best = table_best(&table);
    for (int i = 0; i < MAX_PLAYERS; i++)
        arcade->records.seats.seats[i].playing = match_player(&arcade->match, i) >= 0;
    fetch_ghost(arcade, &table);
    flow_send(arcade, FLOW_PLAY);
}

/* Returns the level to start at, or -1 if it is a house level that has been changed or removed. */
static int choose_contest(struct arcade *arcade, struct table_id table)
{
    int level = table.mode == MODE_CUSTOM ? arcade->custom_levels.count - 1 : 0;
    while (table.mode == MODE_CUSTOM && level >= 0 &&
           arcade->custom_levels.levels[level].id != table.variant)
        level--;
    arcade->choice.mode = table.mode;
    arcade->choice.speed = table.speed;
    arcade->choice.level = max_int(level, 0);
    return level;
}

static void start_at(struct arcade *arcade, int seat, int level)
{
    const struct contest *contest = &arcade->records.scores.contest;
    if (contest->on)
        level = choose_contest(arcade, contest->table);
    arcade->choice.people = people_of(arcade, seat);
    if (level < 0)
        arcade_refuse(arcade, N_("The contest's level is missing"));
    else if (coins_charge(arcade, count_bits(arcade->choice.people)))
        begin(arcade, level, *contest);
}

bool arcade_start_with_guest(struct arcade *arcade, enum mode_id mode, int guest)
{
    if (!coins_charge(arcade, 1))
        return false;
    arcade->choice.mode = mode;
    arcade->choice.people = arcade->match.choice.people | 1U << guest;
    arcade->choice.rivals = 0;
    begin(arcade, arcade->match.progress.stage, (struct contest){0});
    return true;
}

void arcade_start_match(struct arcade *arcade, int seat)
{
    start_at(arcade, seat, arcade->choice.level);
}

void arcade_continue_match(struct arcade *arcade, int seat)
{
    start_at(arcade, seat, arcade->match.progress.stage);
}

void arcade_keep_stars(struct arcade *arcade)
{
    const struct match *match = &arcade->match;
    if (match_progression(match) == PROGRESSION_STAGES &&
        stars_add(&arcade->records.stars, match->progress.stage, stage_stars(&match->game)))
        arcade_save(arcade, RECORD_STARS);
}

void arcade_next_round(struct arcade *arcade)
{
    match_next_round(&arcade->match);
    flow_send(arcade, FLOW_PLAY);
}

void arcade_tick_ghost(struct arcade *arcade)
{
    struct playback *playback = &arcade->playback;
    const struct replay *replay = &playback->replay;
    int ticks = arcade->match.recorder.ticks + arcade->match.game.ticks;
    for (int i = 0; i < GHOST_CATCH_UP && playback->state == PLAYBACK_READY &&
                    replay->state != REPLAY_FINISHED && replay->ticks < ticks;
         i++)
        if (replay_tick(&playback->replay, &playback->game, NULL) == REPLAY_BROKEN)
            playback->state = PLAYBACK_EMPTY;
}

/* A win counts however few its points, since an owner's level may not have many. */
static bool is_tiny(const struct arcade *arcade)
{
    const struct match *match = &arcade->match;
    bool chains = match->choice.mode == MODE_ARCADE || match->choice.mode == MODE_DAILY ||
                  match->choice.mode == MODE_ARCADE_DUO;
    bool won = match->game.outcome == OUTCOME_WON && match_progression(match) != PROGRESSION_ARENAS;
    int apples = won ? 0 : arcade_setting(arcade, SETTING_MINIMUM) * (chains ? 2 : 1);
    return match_score(match) < max_int(apples * match->game.rules.points, 1);
}

bool arcade_match_counts(const struct arcade *arcade)
{
    const struct scores *scores = &arcade->records.scores;
    const struct match *match = &arcade->match;
    if (!scores->contest.on && !match->contest.on)
        return scores->event;
    return match->contest.on && match->event_changes == scores->event_changes;
}

void arcade_end_match(struct arcade *arcade)
{
    struct match *match = &arcade->match;
    struct score score = {
        .mode = match->choice.mode,
        .speed = match->choice.speed,
        .variant = match->choice.variant,
        .points = match_score(match),
        .length = game_tally(&match->game).length,
        .initials = NO_INITIALS,
        .in_event = arcade_match_counts(arcade),
        .apart = contest_is_apart(&match->contest),
    };
    /* Points that the computer won are nobody's. */
    bool earned = match_progression(match) != PROGRESSION_ARENAS ||
                  !(match->progress.inherited & 1U << match_scorer(match));
    match_end(match);
    coins_refund(arcade, count_bits(match->choice.people) - match_people(match));
    arcade->last_score = score.points;
    match->progress.tiny = is_tiny(arcade) || !earned;
    arcade_keep_stars(arcade);
    audits_add_play(&arcade->records.audits, score.mode, match->recorder.ticks / TICKS_PER_SECOND);
    arcade_save(arcade, RECORD_AUDITS);
    if (!match->progress.tiny || (score.in_event && earned))
        match->progress.entry = scores_add(&arcade->records.scores, score);
    if (match->progress.entry)
        arcade_save(arcade, RECORD_SCORES);
    if (!match->recorder.overflowed)
        arcade->requests.keep_replay = match->progress.entry;
}

void arcade_seek_finish(struct arcade *arcade, int ticks)
{
    const struct match *match = &arcade->match;
    struct playback *playback = &arcade->playback;
    int goal = match->recorder.ticks - min_int(FINISH_TICKS, match->game.ticks - 1);
    if (playback->state != PLAYBACK_READY)
        return;
    if (!replay_seek(&playback->replay, &playback->game,
                     min_int(playback->replay.ticks + ticks, goal), NULL))
        playback->state = PLAYBACK_EMPTY;
}

void arcade_leave_match(struct arcade *arcade)
{
    browser_open(arcade, choice_table_id(&arcade->match.choice), true);
    flow_send(arcade, FLOW_DONE);
}

void arcade_fetch_replay(struct arcade *arcade, const struct score *score)
{
    struct playback *playback = &arcade->playback;
    playback->state = PLAYBACK_LOADING;
    playback->score = *score;
    arcade->requests.fetch_replay = score->sequence;
}

void arcade_give_replay(struct arcade *arcade, uint32_t sequence, struct span body)
{
    struct playback *playback = &arcade->playback;
    if (playback->state != PLAYBACK_LOADING || playback->score.sequence != sequence)
        return;
    /* After the scores fell back to an older copy, the file may be another game's. */
    if (!playback_load(playback, body) || playback->replay.stated_score != playback->score.points)
        playback->state = PLAYBACK_EMPTY;
}

bool arcade_watch(struct arcade *arcade, struct span body, int ticks)
{
    struct playback *playback = &arcade->playback;
    flow_send(arcade, FLOW_WATCH);
    return playback_load(playback, body) &&
           replay_seek(&playback->replay, &playback->game, ticks, NULL);
}
