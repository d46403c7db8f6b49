#include "snake/game/replay.h"

#include <string.h>

static bool fail(struct replay *replay, struct report *report, int line, const char *text)
{
    replay->state = REPLAY_BROKEN;
    return report_add(report, line, 0, "%s", text);
}

/* Takes the next line if it starts with `key`, and gives the rest of it. */
static bool take_line(struct lines *lines, const char *key, struct span *rest)
{
    struct lines ahead = *lines;
    if (!lines_next(&ahead, rest) || !span_is(span_word(rest), key))
        return false;
    *lines = ahead;
    *rest = span_trim(*rest);
    return true;
}

/* Skips to the line that starts with `key`, and gives the lines before it as `section`. */
static bool take_until(struct lines *lines, const char *key, struct lines *section,
                       struct span *rest)
{
    *section = *lines;
    while (!take_line(lines, key, rest))
        if (!lines_next(lines, rest))
            return false;
    section->rest.length = (size_t)(lines->start - section->rest.at);
    return true;
}

int replay_score(const struct replay *replay, const struct game *game)
{
    int score = replay->banked;
    for (int i = 0; i < game->snake_count; i++)
        score += replay->scorers & 1U << i ? game->snakes[i].score : 0;
    return min_int(score, MAX_SCORE);
}

/* A press is the ticks since the last one, a direction or a dash, and the snake if it is not the
 * first. */
static bool read_press(struct replay *replay, struct report *report)
{
    struct span word = span_word(&replay->keys_on_line);
    if (word.length == 0 && lines_next(&replay->keys, &replay->keys_on_line))
        word = span_word(&replay->keys_on_line);
    if (word.length == 0) {
        replay->next.tick = -1;
        return true;
    }
    char last = word.at[word.length - 1];
    replay->next.player = last >= '2' && last <= '4' && word.length > 1 ? last - '1' : 0;
    word.length -= 1 + (replay->next.player > 0);
    replay->next.dash = word.at[word.length] == REPLAY_DASH;
    int direction = replay->next.dash ? UP : direction_of_letter(word.at[word.length]), gap;
    if (direction < 0 || !span_to_int(word, 0, replay->end_tick - replay->next.tick, &gap))
        return fail(replay, report, replay->keys.number,
                    "a press makes no sense, or comes after its round's end");
    replay->next.tick += gap;
    replay->next.direction = (enum direction)direction;
    return true;
}

static bool begin_round(struct replay *replay, struct game *game, struct report *report)
{
    struct lines *lines = &replay->lines, text;
    struct span rest;
    struct level level;
    int players;
    uint32_t seed;
    if (!take_line(lines, "round", &rest) ||
        !span_to_int(span_word(&rest), 1, MAX_PLAYERS, &players) ||
        !span_to_u32(span_word(&rest), &seed))
        return fail(replay, report, lines->number + 1,
                    "expected 'round', its players and its seed");
    if (!take_until(lines, "[presses]", &text, &rest) ||
        !take_until(lines, "end", &replay->keys, &replay->ending))
        return fail(replay, report, text.number, "this round has no end");
    if (!span_to_int(span_word(&replay->ending), 0, REPLAY_MAX_TICKS - replay->ticks,
                     &replay->end_tick))
        return fail(replay, report, lines->number, "a replay lasts at most 12 hours");
    struct report mistakes = {0};
    if (!level_parse(&level, text.rest, &(struct rules){0}, &mistakes))
        return fail(replay, report, text.number + mistakes.problems[0].line,
                    mistakes.problems[0].text);
    game_init(game, &level, players, seed);
    memcpy(replay->level_name, level.name, sizeof level.name);
    replay->level_text = text.rest;
    replay->players = players;
    replay->state = REPLAY_RUNNING;
    replay->round++;
    replay->keys_on_line = span_of("");
    replay->next.tick = 0;
    return read_press(replay, report);
}

static bool read_score(struct replay *replay, struct report *report)
{
    struct lines lines = replay->lines, rounds;
    struct span rest;
    if (!take_until(&lines, "score", &rounds, &rest) ||
        !span_to_int(span_word(&rest), 0, MAX_SCORE, &replay->stated_score))
        return fail(replay, report, lines.number, "the replay has no score");
    for (int snake; span_to_int(span_word(&rest), 1, MAX_PLAYERS, &snake);)
        replay->scorers |= 1U << (snake - 1);
    return true;
}

bool replay_open(struct replay *replay, struct lines body, struct game *game, struct report *report)
{
    struct span mode, speed, random;
    *replay = (struct replay){.lines = body};
    if (!take_line(&replay->lines, "mode", &mode) || !take_line(&replay->lines, "speed", &speed) ||
        !take_line(&replay->lines, "random", &random))
        return fail(replay, report, replay->lines.number + 1,
                    "expected 'mode', 'speed' and 'random'");
    if (!span_is(random, REPLAY_RANDOM))
        return fail(replay, report, replay->lines.number,
                    "this release knows only the random generator " REPLAY_RANDOM);
    span_copy(mode, replay->mode, sizeof replay->mode);
    span_copy(speed, replay->speed, sizeof replay->speed);
    return read_score(replay, report) && begin_round(replay, game, report);
}

static bool ends_as_stated(const struct replay *replay, const struct game *game)
{
    struct span rest = replay->ending;
    int stated;
    bool same = game->ticks == replay->end_tick &&
                span_to_int(span_word(&rest), game->steps, game->steps, &stated);
    for (int i = 0; same && i < game->snake_count; i++)
        same = span_to_int(span_word(&rest), game->snakes[i].score, game->snakes[i].score, &stated);
    return same;
}

static void end_round(struct replay *replay, const struct game *game, struct report *report)
{
    struct span rest;
    bool last = take_line(&replay->lines, "score", &rest);
    replay->state = last ? REPLAY_FINISHED : REPLAY_BETWEEN_ROUNDS;
    if (!ends_as_stated(replay, game) ||
        (last && replay_score(replay, game) != replay->stated_score))
        fail(replay, report, replay->lines.number,
             "the presses do not lead to the result that is written here");
}

static bool press_due(struct replay *replay, struct game *game, struct report *report)
{
    while (replay->next.tick == game->ticks) {
        if (replay->next.dash)
            game_dash(game, replay->next.player);
        else
            game_press(game, replay->next.player, replay->next.direction);
        if (!read_press(replay, report))
            return false;
    }
    return true;
}

enum replay_state replay_tick(struct replay *replay, struct game *game, struct report *report)
{
    if (replay->state == REPLAY_BETWEEN_ROUNDS) {
        replay->banked = replay_score(replay, game);
        begin_round(replay, game, report);
    } else if (replay->state == REPLAY_RUNNING && press_due(replay, game, report)) {
        if (game->ticks < replay->end_tick) {
            game_tick(game);
            replay->ticks++;
        }
        if ((game->ticks == replay->end_tick || game->outcome != OUTCOME_PLAYING) &&
            press_due(replay, game, report))
            end_round(replay, game, report);
    }
    return replay->state;
}

bool replay_seek(struct replay *replay, struct game *game, int ticks, struct report *report)
{
    while (replay->ticks < ticks && replay->state < REPLAY_FINISHED)
        replay_tick(replay, game, report);
    return replay->state != REPLAY_BROKEN;
}
