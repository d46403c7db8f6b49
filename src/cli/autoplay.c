#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"
#include "duel.h"
#include "level_file.h"
#include "snake/bot/bot.h"
#include "snake/os/json.h"
#include "snake/os/log.h"

enum { DEFAULT_SIDE = 30, DEFAULT_GAMES = 10, MOST_GAMES = 1000000 };
/* As in a Battlesnake duel. Times are in milliseconds. */
enum { DUEL_SIDE = 11, DEFAULT_TIMEOUT = 1000, MOST_TIMEOUT = 3600000 };
/* A game is given up when so many steps for each square of the board bring no new greatest length.
 * Perfect needs at most two. */
enum { STALL_LIMIT = 10 };
/* By steps, since one game may take a millisecond or a minute. */
enum { PROGRESS_STEPS = 10000 };

static const struct rules RULES = {.length = 2, .spawn = true, .apples = 1};
static const char ODD_NOTE[] = "no cycle covers an odd by odd board: Perfect is sure of every "
                               "square but the last, and a game that misses it counts as lost";

struct autoplay {
    struct level level;
    enum bot_kind kind;
    struct game game;
    struct bot bot;
};

struct results {
    int games, lost, stalled;
    int fewest, most;
    double mean, squares; /* of the steps, and of their deviations: Welford's method */
    double total_length;
};

struct progress {
    bool shown;
    int game, games, lost;
    int steps_to_go; /* until the line is next written */
};

/* Digits alone, without a sign. */
static bool parse_side(struct span text, int *side)
{
    uint32_t digits;
    return span_to_u32(text, &digits) && span_to_int(text, LANES_MIN_SIDE, BOARD_MAX, side);
}

static bool parse_size(const char *text, int *columns, int *rows)
{
    struct span height = span_of(text), width;
    return span_split(&height, 'x', &width) && parse_side(width, columns) &&
           parse_side(height, rows);
}

static void lay_empty_level(struct level *level, int columns, int rows)
{
    level_init(level, &RULES, rows, columns);
    level->starts[level->start_count++] = (struct start){point_at(rows / 2, columns / 2), RIGHT};
}

static bool parse_bot(const struct arguments *arguments, enum bot_kind *kind)
{
    const char *name = flag_text(arguments, "bot");
    char memory[200];
    struct buffer names = BUFFER_OF(memory);
    if (!name)
        return true;
    for (*kind = BOT_PERFECT; *kind < BOT_KINDS; (*kind)++) {
        if (strcmp(name, BOT_NAMES[*kind]) == 0)
            return true;
        buffer_print(&names, "%s%s", names.length ? ", " : "", BOT_NAMES[*kind]);
    }
    usage_error(arguments->command, "there is no bot '%s'; the bots are %s", name, names.at);
    return false;
}

static bool start_game(struct autoplay *autoplay, uint32_t seed)
{
    game_init(&autoplay->game, &autoplay->level, 1, seed);
    if (bot_init(&autoplay->bot, autoplay->kind, &autoplay->game, 0, seed))
        return true;
    if (autoplay->kind == BOT_PERFECT)
        log_error("%s cannot play this level: %s. Change the level, or try --bot %s.",
                  BOT_NAMES[BOT_PERFECT], perfect_init(&autoplay->bot.perfect, &autoplay->game),
                  BOT_NAMES[BOT_RIVAL_HARD]);
    else
        duel_explain_size(autoplay->kind);
    return false;
}

static void progress_step(struct progress *progress, const struct game *game)
{
    if (!progress->shown || progress->steps_to_go-- > 0)
        return;
    progress->steps_to_go = PROGRESS_STEPS;
    fprintf(stderr, "\rgame %d of %d, length %d, %d lost\033[K", progress->game, progress->games,
            game->snakes[0].length, progress->lost);
}

static void play_game(struct game *game, struct bot *bot, struct progress *progress)
{
    int stall_limit = STALL_LIMIT * game->board.rows * game->board.columns;
    int longest = 0, grew_at = 0;
    while (game->outcome == OUTCOME_PLAYING && game->steps - grew_at < stall_limit) {
        int budget = BOT_TICK_BUDGET;
        enum direction direction;
        if (!bot_think(bot, game, &budget, &direction))
            continue;
        progress_step(progress, game);
        game_press(game, 0, direction);
        game_step(game);
        if (game->snakes[0].length > longest) {
            longest = game->snakes[0].length;
            grew_at = game->steps;
        }
    }
}

static void results_add(struct results *results, const struct game *game)
{
    double deviation = game->steps - results->mean;
    results->games++;
    results->lost += game->outcome != OUTCOME_WON;
    results->stalled += game->outcome == OUTCOME_PLAYING;
    results->fewest = min_int(results->fewest, game->steps);
    results->most = max_int(results->most, game->steps);
    results->mean += deviation / results->games;
    results->squares += deviation * (game->steps - results->mean);
    results->total_length += game->snakes[0].length;
}

/* The sample's standard deviation, which one game does not have. */
static double results_spread(const struct results *results)
{
    return results->games > 1 ? sqrt(results->squares / (results->games - 1)) : NAN;
}

static void set_tenths(json_object *object, const char *key, double value)
{
    char text[32];
    snprintf(text, sizeof text, "%.1f", value);
    json_set(object, key, isnan(value) ? NULL : json_object_new_double_s(value, text));
}

static void print_json(const struct results *results, const char *bot, const char *note)
{
    json_object *object = json_object_new_object();
    json_set_text(object, "bot", bot);
    json_set_int(object, "games", results->games);
    json_set_int(object, "lost", results->lost);
    json_set_int(object, "stalled", results->stalled);
    set_tenths(object, "mean_steps", results->mean);
    set_tenths(object, "standard_error", results_spread(results) / sqrt(results->games));
    set_tenths(object, "standard_deviation", results_spread(results));
    json_set_int(object, "min_steps", results->fewest);
    json_set_int(object, "max_steps", results->most);
    set_tenths(object, "mean_length", results->total_length / results->games);
    json_set_text(object, "note", note);
    json_print(object);
}

static void print_text(const struct results *results, const char *bot, const char *note)
{
    printf("bot: %s\ngames: %d\nlost: %d\n", bot, results->games, results->lost);
    if (results->stalled)
        printf("stalled: %d\n", results->stalled);
    printf("mean_steps: %.1f\n", results->mean);
    if (results->games > 1)
        printf("standard_error: %.1f\nstandard_deviation: %.1f\n",
               results_spread(results) / sqrt(results->games), results_spread(results));
    printf("min_steps: %d\nmax_steps: %d\nmean_length: %.1f\n", results->fewest, results->most,
           results->total_length / results->games);
    if (note)
        printf("note: %s\n", note);
}

static bool play_games(struct autoplay *autoplay, int games, uint32_t seed, struct results *results)
{
    struct progress progress = {.shown = isatty(STDERR_FILENO), .games = games};
    *results = (struct results){.fewest = INT32_MAX};
    for (int i = 0; i < games; i++) {
        if (!start_game(autoplay, seed + (uint32_t)i))
            return false;
        progress.game = i + 1;
        progress.lost = results->lost;
        play_game(&autoplay->game, &autoplay->bot, &progress);
        results_add(results, &autoplay->game);
    }
    if (progress.shown)
        fputs("\r\033[K", stderr);
    return true;
}

static int run_duel(const struct arguments *arguments, struct autoplay *autoplay, int games,
                    uint32_t seed)
{
    struct duel_options options = {.kind = autoplay->kind,
                                   .command = flag_text(arguments, "against"),
                                   .timeout = DEFAULT_TIMEOUT,
                                   .games = games,
                                   .seed = seed,
                                   .json = flag_text(arguments, "json") != NULL};
    const char *path = flag_text(arguments, "level");
    if (options.command[strspn(options.command, " \t\n")] == '\0')
        return usage_error(arguments->command, "--against needs a command, such as './my-bot'");
    if (options.kind == BOT_PERFECT)
        return usage_error(arguments->command, "%s only plays alone; try --bot %s",
                           BOT_NAMES[BOT_PERFECT], BOT_NAMES[BOT_CHAMPION]);
    if (!flag_int(arguments, "timeout", 1, MOST_TIMEOUT, &options.timeout))
        return EXIT_USAGE;
    if (path && !level_file_load(&autoplay->level, path, &DUEL_RULES))
        return EXIT_FAILURE;
    return duel_run(&options, &autoplay->level);
}

static int run(const struct arguments *arguments)
{
    static struct autoplay autoplay;
    const char *size = flag_text(arguments, "size"), *path = flag_text(arguments, "level");
    bool is_duel = flag_text(arguments, "against") != NULL;
    int columns = is_duel ? DUEL_SIDE : DEFAULT_SIDE, rows = columns, games = DEFAULT_GAMES;
    uint32_t seed = 1;
    autoplay.kind = is_duel ? BOT_CHAMPION : BOT_PERFECT;
    if (!is_duel && flag_text(arguments, "timeout"))
        return usage_error(arguments->command, "--timeout needs --against");
    if (size && path)
        return usage_error(arguments->command, "give --size or --level, not both");
    if (size && !parse_size(size, &columns, &rows))
        return usage_error(arguments->command,
                           "--size must be WIDTHxHEIGHT, from 4x4 to 100x100, not '%s'", size);
    if (!parse_bot(arguments, &autoplay.kind) || !flag_seed(arguments, &seed) ||
        !flag_int(arguments, "games", 1, MOST_GAMES, &games))
        return EXIT_USAGE;
    if (is_duel && !path)
        duel_lay_level(&autoplay.level, columns, rows);
    if (is_duel)
        return run_duel(arguments, &autoplay, games, seed);

    struct results results;
    if (!path)
        lay_empty_level(&autoplay.level, columns, rows);
    else if (!level_file_load(&autoplay.level, path, &RULES))
        return EXIT_FAILURE;
    if (!play_games(&autoplay, games, seed, &results))
        return EXIT_FAILURE;
    bool odd =
        autoplay.kind == BOT_PERFECT && !perfect_is_sure(&autoplay.bot.perfect, &autoplay.game);
    if (flag_text(arguments, "json"))
        print_json(&results, BOT_NAMES[autoplay.kind], odd ? ODD_NOTE : NULL);
    else
        print_text(&results, BOT_NAMES[autoplay.kind], odd ? ODD_NOTE : NULL);
    return EXIT_SUCCESS;
}

const struct command COMMAND_AUTOPLAY = {
    .name = "autoplay",
    .is_tool = true,
    .summary = "Let a computer player play without a screen, and count its steps",
    .details = "The snake starts at length 2, with one apple at a time on a random free square,\n"
               "unless the level says otherwise. A game in which it stops growing is given up\n"
               "and counts as lost. The figures cover all games, won or lost.\n"
               "\n"
               "With --against, the bot (champion) plays two-snake games (on 11x11) against a\n"
               "program, changing seats each game. For each step the program reads a line of\n"
               "JSON, shaped as Battlesnake's move request, and writes a line such as\n"
               "{\"move\":\"up\"}. A late, malformed or missing answer loses it that game. Games\n"
               "won and lost are the bot's.",
    .flags =
        {
            {"bot", "NAME", "perfect, solo, champion, rival, rival-normal or rival-easy (perfect)"},
            {"size", "WxH", "an empty board, from 4x4 to 100x100 (30x30)"},
            {"level", "FILE", "a level to play instead"},
            {"games", "N", "how many to play (10)"},
            {"seed", "N", "of the first game; each next game takes the next (1)"},
            {"against", "COMMAND", "a program to play against, run by the shell"},
            {"timeout", "MS", "the time that it has for each answer (1000)"},
            FLAG_JSON,
        },
    .run = run,
};
