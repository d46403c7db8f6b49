#include "duel.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "battlesnake.h"
#include "coprocess.h"
#include "snake/os/log.h"

enum { SEATS = 2, DRAW_STEPS = 2000, QUOTED_BYTES = 60 };
/* In milliseconds: added to the time for a program's first answer, and given to it to exit. */
enum { START_TIME = 4000, EXIT_TIME = 500 };
/* The bot thinks as it would on a cabinet if a step took as long as a turn of Battlesnake. */
enum { BOT_TIME = 500 };

struct duel {
    const struct duel_options *options;
    struct battlesnake_game about;
    struct game game;
    struct bot bot;
    struct coprocess program;
    bool has_answered; /* since it was started */
    int won, lost, drawn, forfeited;
    int64_t steps;
};

const struct rules DUEL_RULES = {
    .length = 3, .tail = TAIL_FOLLOW, .head_on = HEAD_ON_LONGER, .spawn = true, .apples = 2};

void duel_explain_size(enum bot_kind kind)
{
    log_error("%s cannot play on a board of more than %dx%d. Try --bot %s.", BOT_NAMES[kind],
              CHAMPION_MAX_SIDE, CHAMPION_MAX_SIDE, BOT_NAMES[BOT_RIVAL_HARD]);
}

void duel_lay_level(struct level *level, int columns, int rows)
{
    int row = rows / 4, column = DUEL_RULES.length - 1;
    level_init(level, &DUEL_RULES, rows, columns);
    level->starts[0] = (struct start){point_at(row, column), RIGHT};
    level->starts[1] = (struct start){point_at(rows - 1 - row, columns - 1 - column), LEFT};
    level->start_count = SEATS;
}

static void describe_exit(struct buffer *cause, int status)
{
    if (WIFEXITED(status))
        buffer_print(cause, "exited with status %d instead of answering", WEXITSTATUS(status));
    else if (WTERMSIG(status) == SIGKILL)
        buffer_print(cause, "closed its output, or was killed, instead of answering");
    else
        buffer_print(cause, "died of signal %d instead of answering", WTERMSIG(status));
}

/* The program is ended, since its next line might be the answer to an old request. */
static void forfeit(struct duel *duel, int error, struct span answer, int milliseconds)
{
    char memory[300];
    struct buffer cause = BUFFER_OF(memory);
    if (error == -EPIPE)
        describe_exit(&cause, coprocess_close(&duel->program, EXIT_TIME));
    else if (error == -ETIMEDOUT)
        buffer_print(&cause,
                     "was late: no answer came within %d ms. End each answer with a newline and "
                     "flush it, or raise --timeout",
                     milliseconds);
    else if (error == -ENOBUFS)
        buffer_print(&cause, "did not read its input within %d ms. Read a line for each answer",
                     milliseconds);
    else if (error == -EMSGSIZE)
        buffer_print(&cause, "gave a malformed answer: a line of %d bytes or more",
                     COPROCESS_LINE_MAX);
    else
        buffer_print(&cause, "gave a malformed answer, '%.*s'. Write a line such as %s",
                     min_int((int)answer.length, QUOTED_BYTES), answer.at, "{\"move\":\"up\"}");
    log_error("the program loses game %d at turn %d, as it %s.", duel->about.number,
              duel->game.steps, cause.at);
    coprocess_close(&duel->program, 0);
    duel->forfeited++;
}

/* False if the program has forfeited the game. */
static bool ask_program(struct duel *duel, enum direction *direction)
{
    int milliseconds = duel->options->timeout + (duel->has_answered ? 0 : START_TIME);
    struct span answer = span_of("");
    json_object *request = battlesnake_request(&duel->about, &duel->game);
    int result = coprocess_ask(&duel->program, json_text(request), milliseconds, &answer);
    json_object_put(request);
    duel->has_answered = result == 0 && battlesnake_parse_move(answer, direction);
    if (duel->has_answered)
        return true;
    forfeit(duel, result, answer, milliseconds);
    return false;
}

static bool play_step(struct duel *duel)
{
    struct game *game = &duel->game;
    const struct snake *guest = &game->snakes[duel->about.player];
    enum direction theirs, ours;
    if (!ask_program(duel, &theirs))
        return false;
    for (int budget = BOT_TICK_BUDGET; !bot_think(&duel->bot, game, &budget, &ours);)
        budget = BOT_TICK_BUDGET;
    game_press(game, duel->bot.player, ours);
    /* An answer is for this step alone, and must not wait in the queue while the ground steers. */
    if (game_forced_direction(game, snake_head(guest), guest->heading) < 0)
        game_press(game, duel->about.player, theirs);
    game_step(game);
    return true;
}

static void play_game(struct duel *duel)
{
    const struct game *game = &duel->game;
    bool answers = true;
    while (answers && game->outcome == OUTCOME_PLAYING && game->steps < DRAW_STEPS)
        answers = play_step(duel);
    int winner = answers ? game_survivor(game) : duel->bot.player;
    duel->won += winner == duel->bot.player;
    duel->lost += winner == duel->about.player;
    duel->drawn += winner < 0;
    duel->steps += game->steps;
}

static bool start_game(struct duel *duel, const struct level *level, int index)
{
    const struct duel_options *options = duel->options;
    uint32_t seed = options->seed + (uint32_t)index;
    int seat = index % SEATS;
    duel->about = (struct battlesnake_game){
        .number = index + 1, .timeout = options->timeout, .player = 1 - seat};
    duel->about.names[seat] = BOT_NAMES[options->kind];
    duel->about.names[1 - seat] = "guest";
    game_init(&duel->game, level, SEATS, seed);
    if (!bot_init(&duel->bot, options->kind, &duel->game, seat, seed)) {
        duel_explain_size(options->kind);
        return false;
    }
    int result = duel->program.pid ? 0 : coprocess_open(&duel->program, options->command);
    if (result < 0)
        log_error("cannot start the shell for --against: %s.", strerror(-result));
    return result == 0;
}

static void print_results(const struct duel *duel)
{
    const struct duel_options *options = duel->options;
    char mean[32];
    double mean_steps = (double)duel->steps / options->games;
    snprintf(mean, sizeof mean, "%.1f", mean_steps);
    json_object *object = json_object_new_object();
    json_set_text(object, "bot", BOT_NAMES[options->kind]);
    json_set_int(object, "games", options->games);
    json_set_int(object, "won", duel->won);
    json_set_int(object, "lost", duel->lost);
    json_set_int(object, "drawn", duel->drawn);
    json_set_int(object, "forfeited", duel->forfeited);
    json_set(object, "mean_steps", json_object_new_double_s(mean_steps, mean));
    if (options->json) {
        json_print(object);
        return;
    }
    json_object_object_foreach(object, key, value)
        printf("%s: %s\n", key, json_object_get_string(value));
    json_object_put(object);
}

int duel_run(const struct duel_options *options, struct level *level)
{
    static struct duel duel;
    bool started = true, shows_progress = isatty(STDERR_FILENO);
    if (level->start_count < SEATS) {
        log_error("this level has one snake, and --against needs two. Add a second start.");
        return EXIT_FAILURE;
    }
    level->rules.ending = ENDING_LAST_STANDING;
    level->rules.reverse = REVERSE_FATAL;
    level->rules.mirror = false;
    level->rules.pace = BOT_TIME;
    level->rules.pace_gain = 0;
    duel.options = options;
    for (int i = 0; i < options->games && (started = start_game(&duel, level, i)); i++) {
        if (shows_progress)
            fprintf(stderr, "game %d of %d: %d won, %d lost\033[K\r", i + 1, options->games,
                    duel.won, duel.lost);
        play_game(&duel);
    }
    if (shows_progress)
        fputs("\033[K", stderr);
    coprocess_close(&duel.program, EXIT_TIME);
    if (started)
        print_results(&duel);
    return started ? EXIT_SUCCESS : EXIT_FAILURE;
}
