#include "snake/game/official.h"

#include <string.h>

#include "release.h"
#include "snake/game/campaign.h"
#include "snake/game/remix.h"
#include "snake/game/replay.h"

/* A twist is known by its first rule: it is on if setting that changes nothing. */
static bool has_twist(const struct rules *rules, const char *twist)
{
    char first[40];
    struct span rest = span_of(twist), line;
    struct rules with = *rules;
    span_split(&rest, '\n', &line);
    span_copy(line, first, sizeof first);
    rules_apply(&with, first);
    return memcmp(&with, rules, sizeof with) == 0;
}

static bool is_current(const struct level *level, enum mode_id mode, enum speed_id speed,
                       int number)
{
    struct level current;
    struct rules rules = mode_rules(mode, speed);
    unsigned twists = 0;
    for (int i = 0; i < TWIST_COUNT; i++)
        twists |= (unsigned)has_twist(&level->rules, TWISTS[i].rules) << i;
    if (MODES[mode].progression == PROGRESSION_REMIX)
        remix_level(&current, twists, &rules);
    else
        mode_level(&current, mode, speed, number);
    return level_hash(&current) == level_hash(level);
}

/* Remix has too many mixes to list, so it is listed without its twists. */
static bool strip_twists(const struct release *release, struct level *level, enum speed_id speed)
{
    struct rules mix = {0};
    int count = 0;
    rules_complete(&mix);
    rules_apply(&mix, release->remix_rules[speed]);
    for (const char *const *twist = release->twists; *twist; twist++) {
        if (has_twist(&level->rules, *twist)) {
            rules_apply(&mix, *twist);
            count++;
        }
    }
    mix.points += mix.points / 5 * count;
    mix.world = count % WORLD_COUNT;
    bool same = memcmp(&mix, &level->rules, sizeof mix) == 0;
    level->rules =
        (struct rules){.edges = mix.edges, .mirror = mix.mirror}; /* these pick the map */
    rules_complete(&level->rules);
    return same;
}

static bool is_in_release(const struct release *release, struct level level, enum mode_id mode,
                          enum speed_id speed, int number)
{
    if (mode == MODE_REMIX && !strip_twists(release, &level, speed))
        return false;
    uint64_t hash = level_hash(&level);
    for (int i = 0; i < release->level_count; i++) {
        const struct released_level *row = &release->levels[i];
        if (row->mode == mode && row->number == number && row->hashes[speed] == hash)
            return true;
    }
    return false;
}

/* `release` is NULL for this one. */
static bool is_level(const struct release *release, const struct replay *replay, int number)
{
    enum mode_id mode = (enum mode_id)mode_named(span_of(replay->mode));
    enum speed_id speed = (enum speed_id)speed_named(span_of(replay->speed));
    struct level level;
    level_parse(&level, replay->level_text, &(struct rules){0}, NULL);
    if (release)
        return is_in_release(release, level, mode, speed, number);
    return number < STAGE_COUNT && is_current(&level, mode, speed, number);
}

static void play_round(struct replay *replay, struct game *game)
{
    while (replay->state == REPLAY_RUNNING)
        replay_tick(replay, game, NULL);
}

/* The first that the round is played on, or `count`. */
static int find_level(const struct release *release, const struct replay *replay, int count)
{
    int number = 0;
    while (number < count && !is_level(release, replay, number))
        number++;
    return number;
}

/* People may join between rounds. Release 1.0.0 let nobody, played its five arenas in order, and
 * stopped after the last. */
static bool follows_in_arenas(const struct release *release, struct replay replay,
                              struct game *game)
{
    enum { RELEASED_ARENAS = 5 };
    struct series series = {0};
    unsigned played = 0;
    for (int round = 0, players = replay.players;; round++) {
        int arena = release ? round : find_level(NULL, &replay, ARENA_COUNT);
        played = round % ARENA_COUNT ? played : 0;
        if (arena >= (release ? RELEASED_ARENAS : ARENA_COUNT) || played & 1U << arena ||
            replay.players < players || (release && replay.players > players) ||
            !is_level(release, &replay, arena))
            return false;
        players = replay.players;
        played |= 1U << arena;
        play_round(&replay, game);
        if (replay.state != REPLAY_BETWEEN_ROUNDS)
            return replay.state == REPLAY_FINISHED;
        if (game->outcome == OUTCOME_PLAYING || !series_count(&series, game))
            return false;
        replay_tick(&replay, game, NULL);
    }
}

/* Rounds must follow as in a match, or an easy one could be played over and over. */
static bool follows(const struct release *release, struct replay replay, const struct mode *mode,
                    struct game *game)
{
    struct campaign campaign = {.lives = LIVES};
    bool stages = mode->progression == PROGRESSION_STAGES;
    /* A continue starts at a later stage. */
    int number = stages ? find_level(release, &replay, STAGE_COUNT) : 0, players = replay.players;
    while (replay.players == players && is_level(release, &replay, number)) {
        play_round(&replay, game);
        if (replay.state != REPLAY_BETWEEN_ROUNDS)
            return replay.state == REPLAY_FINISHED;
        number += game->outcome == OUTCOME_WON;
        if (release) /* which gave no extra lives */
            campaign.lives -= game->outcome != OUTCOME_WON;
        else
            campaign_count(&campaign, game);
        if (!stages || campaign.lives <= 0 || game->outcome == OUTCOME_PLAYING)
            return false;
        replay_tick(&replay, game, NULL);
    }
    return false;
}

static bool is_from(const struct release *release, struct lines body, struct game *game)
{
    struct replay replay;
    if (!replay_open(&replay, body, game, NULL))
        return false;
    int id = mode_named(span_of(replay.mode));
    if (id < 0 || speed_named(span_of(replay.speed)) < 0)
        return false;
    const struct mode *mode = &MODES[id];
    if (mode->progression == PROGRESSION_CUSTOM || replay.players > mode->most_players ||
        replay.players < mode_fewest_players(mode))
        return false;
    if (mode->progression == PROGRESSION_ARENAS)
        return count_bits(replay.scorers) == 1 && follows_in_arenas(release, replay, game);
    return follows(release, replay, mode, game);
}

bool replay_is_official(struct lines body, struct game *game)
{
    return is_from(NULL, body, game) || is_from(&RELEASE_1_0_0, body, game);
}
