#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arcade/match_control.h"
#include "arcade/service/menu.h"
#include "snake/screen/transcript.h"

enum { FIRST_BUTTON = 0x130, LONGEST_ROUND = SECONDS(600) };

/* Not every user of the rig is a cmocka test. */
static void require(bool holds, const struct arcade *arcade, const char *fault)
{
    if (holds)
        return;
    fprintf(stderr, "rig: %s, in the scene \"%s\"\n", fault, arcade_scene_name(arcade));
    abort();
}

static void plug(struct arcade *arcade, int id, struct controller controller, const char *port)
{
    snprintf(controller.port, sizeof controller.port, "%s", port);
    arcade_plug(arcade, id, &controller);
}

void rig_plug_pad(struct arcade *arcade, int id, const char *port)
{
    plug(arcade, id, (struct controller){.name = "USB Joystick", .model = "0003:0079:0006"}, port);
}

void rig_plug_keyboard(struct arcade *arcade, int id, const char *port)
{
    plug(arcade, id,
         (struct controller){
             .name = "Keyboard", .model = "0003:046d:c31c", .keys = true, .has_coin = true},
         port);
}

void rig_init(struct arcade *arcade, uint32_t seed)
{
    arcade_init(arcade, (struct host){0}, seed);
    arcade_set_day(arcade, RIG_DAY);
    rig_set(arcade, SETTING_FIRST_MODE, "classic");
    rig_set(arcade, SETTING_MINIMUM, "0");
    rig_plug_pad(arcade, 0, "usb-1");
    arcade->controls.new_pad_ticks = 0;
}

struct press rig_press_of(int id, enum action action, bool down)
{
    int control = (action_is_direction(action) ? CONTROL_STICK : FIRST_BUTTON) + (int)action;
    return (struct press){
        .controller = (uint8_t)id, .down = down, .action = action, .control = (uint16_t)control};
}

struct input rig_send(struct arcade *arcade, int id, enum action action, bool down)
{
    struct press press = rig_press_of(id, action, down);
    return arcade_press(arcade, &press);
}

struct input rig_tap_raw(struct arcade *arcade, struct press press)
{
    press.down = true;
    struct input input = arcade_press(arcade, &press);
    press.down = false;
    arcade_press(arcade, &press);
    return input;
}

struct input rig_tap(struct arcade *arcade, int id, enum action action)
{
    return rig_tap_raw(arcade, rig_press_of(id, action, true));
}

void rig_type(struct arcade *arcade, const char *script)
{
    static const char LETTERS[] = "URDLcbs_oF"; /* in the order of enum action */
    for (; *script; script++) {
        if (*script == '.')
            rig_wait(arcade, SECONDS(1));
        else
            rig_tap(arcade, 0, (enum action)(strchr(LETTERS, *script) - LETTERS));
    }
}

void rig_wait(struct arcade *arcade, int ticks)
{
    while (ticks-- > 0)
        arcade_tick(arcade);
}

bool rig_in(const struct arcade *arcade, const char *scene)
{
    return strcmp(arcade_scene_name(arcade), scene) == 0;
}

bool rig_await(struct arcade *arcade, const char *scene, int limit)
{
    while (!rig_in(arcade, scene) && limit-- > 0)
        arcade_tick(arcade);
    return rig_in(arcade, scene);
}

void rig_choose(struct arcade *arcade, enum mode_id mode)
{
    rig_type(arcade, "c");
    for (int row = 0; row < 2 * MODE_COUNT && arcade->choice.mode != mode; row++)
        rig_type(arcade, "D");
    rig_type(arcade, "c");
}

void rig_pick(struct arcade *arcade, const char *path)
{
    while (path) {
        const char *next = strstr(path, " > ");
        size_t length = next ? (size_t)(next - path) : strlen(path);
        for (int presses = 0; strncmp(menu_row_label(menu_chosen_row(arcade)), path, length) != 0;
             presses++) {
            require(presses < 50 && rig_in(arcade, "service"), arcade, FORMAT("no row %s", path));
            rig_type(arcade, "D");
        }
        rig_type(arcade, "c");
        path = next ? next + strlen(" > ") : NULL;
    }
}

void rig_service(struct arcade *arcade, const char *path)
{
    rig_type(arcade, "F");
    rig_pick(arcade, path);
}

void rig_start(struct arcade *arcade, enum mode_id mode)
{
    rig_choose(arcade, mode);
    for (int presses = 0; presses < 4 && !rig_in(arcade, "countdown"); presses++)
        rig_type(arcade, "c");
    rig_await(arcade, "play", SECONDS(10));
}

void rig_begin(struct arcade *arcade, struct choice choice)
{
    choice.strength = choice.strength ? choice.strength : BOT_RIVAL_NORMAL;
    rig_type(arcade, "c"); /* which gives the pad its seat */
    arcade->choice = choice;
    arcade_start_match(arcade, 0);
}

static int distance_to_apple(const struct board *board, struct point from)
{
    int nearest = 2 * BOARD_MAX;
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            if (board->squares[row][column].kind == SQUARE_APPLE ||
                board->squares[row][column].kind == SQUARE_KEY)
                nearest = min_int(nearest, abs(row - from.row) + abs(column - from.column));
    return nearest;
}

static enum direction greedy_turn(const struct game *game)
{
    const struct snake *snake = &game->snakes[0];
    enum direction best = snake->heading;
    int best_distance = INT32_MAX;
    for (int quarters = 0; quarters < DIRECTION_COUNT; quarters++) {
        enum direction direction = direction_turn(snake->heading, quarters);
        struct point to = game_move_from(game, snake_head(snake), direction).to;
        enum square_kind kind = board_kind(&game->board, to);
        if (square_is_open(kind) && kind != SQUARE_POISON &&
            distance_to_apple(&game->board, to) < best_distance) {
            best_distance = distance_to_apple(&game->board, to);
            best = direction;
        }
    }
    return best;
}

void rig_eat(struct arcade *arcade, int apples)
{
    const struct game *game = &arcade->match.game;
    int target = game->snakes[0].apples + apples, ticks = 0;
    for (int decided = -1; rig_in(arcade, "play") && game->snakes[0].apples < target;
         arcade_tick(arcade)) {
        require(ticks++ < LONGEST_ROUND, arcade, "the snake does not get its apples");
        if (decided != game->steps)
            rig_tap(arcade, 0, (enum action)greedy_turn(game));
        decided = game->steps;
    }
}

void rig_autoplay(struct arcade *arcade, int ticks, uint32_t seed)
{
    static struct bot_driver bot_driver;
    bot_driver.decided_step = -1;
    bot_init(&bot_driver.bot, BOT_RIVAL_HARD, &arcade->match.game, 0, seed);
    for (; ticks > 0 && rig_in(arcade, "play"); ticks--) {
        int budget = BOT_TICK_BUDGET;
        enum direction direction;
        if (arcade->match.game.snakes[0].fate == FATE_ALIVE &&
            bot_driver_think(&bot_driver, &arcade->match.game, &budget, &direction))
            rig_tap(arcade, 0, (enum action)direction);
        arcade_tick(arcade);
    }
}

void rig_solo_press(struct arcade *arcade, struct bot_driver *driver)
{
    const struct game *game = &arcade->match.game;
    int budget = BOT_TICK_BUDGET;
    enum direction direction;
    if (driver->bot.kind != BOT_SOLO || game->ticks == 0)
        bot_driver_init(driver, BOT_SOLO, game, 0, 1);
    if (!rig_in(arcade, "play") || !bot_driver_think(driver, game, &budget, &direction))
        return;
    rig_tap(arcade, 0, (enum action)direction);
    if (bot_driver_dashes(driver))
        rig_tap(arcade, 0, ACTION_CONFIRM);
}

void rig_solo_play(struct arcade *arcade, struct bot_driver *driver, int ticks)
{
    for (; ticks > 0 && rig_in(arcade, "play"); ticks--) {
        rig_solo_press(arcade, driver);
        arcade_tick(arcade);
    }
}

static void await_play(struct arcade *arcade)
{
    require(rig_await(arcade, "play", SECONDS(20)), arcade, "no round begins");
}

void rig_win_round(struct arcade *arcade)
{
    static struct bot_driver solo;
    await_play(arcade);
    bot_driver_init(&solo, BOT_SOLO, &arcade->match.game, 0, 1);
    rig_solo_play(arcade, &solo, LONGEST_ROUND);
    require(arcade->match.game.outcome == OUTCOME_WON, arcade, "Solo has not won");
}

void rig_wait_out_round(struct arcade *arcade)
{
    for (int ticks = 0; rig_in(arcade, "play"); arcade_tick(arcade))
        require(ticks++ < LONGEST_ROUND, arcade, "the round does not end");
}

void rig_play_out_match(struct arcade *arcade)
{
    while (!arcade->match.progress.finished) {
        await_play(arcade);
        rig_wait_out_round(arcade);
    }
}

void rig_end_round(struct arcade *arcade, enum outcome outcome)
{
    await_play(arcade);
    arcade->match.game.outcome = outcome;
    if (outcome == OUTCOME_LOST)
        arcade->match.game.snakes[0].fate = FATE_WALL;
    match_count_round(&arcade->match);
    rig_wait_out_round(arcade);
}

void rig_set(struct arcade *arcade, enum setting_id id, const char *text)
{
    if (!setting_parse(id, span_of(text),
                       &arcade->records.settings.layers[ORIGIN_CONFIG].values[id]))
        abort();
}

const char *rig_text_in(const struct arcade *arcade, int columns, int rows)
{
    static char memory[TRANSCRIPT_SIZE];
    static struct screen screen;
    struct buffer text = BUFFER_OF(memory);
    screen_init(&screen, viewport_of_characters(columns, rows));
    arcade_draw(arcade, &screen);
    transcript_write(&screen, &text);
    return memory;
}

const char *rig_text(const struct arcade *arcade)
{
    return rig_text_in(arcade, 80, 24);
}

const char *rig_initials(const struct arcade *arcade)
{
    static char letters[INITIALS + 1];
    const char *text = rig_text(arcade), *row = strstr(text, " OK ");
    while (row && row > text && row[-1] != '\n')
        row--;
    struct span rest = span_of(row ? row : "");
    span_word(&rest); /* the frame */
    for (int i = 0; i < INITIALS; i++)
        letters[i] = *span_word(&rest).at;
    return letters;
}
