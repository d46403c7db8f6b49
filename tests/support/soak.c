#include "soak.h"

#include <string.h>

#include "rig.h"

enum { PADS = 6, CHECK_EVERY = 61 };

#define REQUIRE(condition)     \
    do {                       \
        if (!(condition))      \
            return #condition; \
    } while (0)

static struct arcade arcade;
static struct random dice;
static bool down[PADS][ACTION_NONE];
static struct {
    uint32_t sequence;
    size_t length;
    char text[REPLAY_MAX_BYTES];
} kept; /* the SD card, which has room for the last replay */

static bool one_in(int chances)
{
    return random_below(&dice, chances) == 0;
}

static const char *check_game(const struct game *game)
{
    int count[SQUARE_KINDS] = {0}, lengths = 0;
    for (int row = 0; row < game->board.rows; row++)
        for (int column = 0; column < game->board.columns; column++)
            count[game->board.squares[row][column].kind]++;
    REQUIRE(memcmp(count, game->board.count, sizeof count) == 0);
    for (int i = 0; i < game->snake_count; i++) {
        const struct snake *snake = &game->snakes[i];
        lengths += snake->length;
        for (int n = 0; n < snake->length; n++)
            REQUIRE(board_kind(&game->board, snake_part(snake, n)) == SQUARE_SNAKE);
    }
    REQUIRE(lengths == count[SQUARE_SNAKE]);
    return NULL;
}

static const char *check_records(const struct records *records)
{
    const struct scores *scores = &records->scores;
    REQUIRE(scores->count <= MAX_SCORES);
    for (int i = 0; i < scores->count; i++) {
        REQUIRE(scores->entries[i].sequence != 0);
        REQUIRE(i == 0 || scores->entries[i - 1].points >= scores->entries[i].points);
    }
    REQUIRE(records->credits.credits >= 0 && records->credits.credits <= MAX_CREDITS);
    REQUIRE(records->takings.all_time.coins > 0 && records->audits.seconds > 0);
    for (const struct seat *seat = records->seats.seats; seat < records->seats.seats + MAX_PLAYERS;
         seat++) {
        REQUIRE(seat->controller == NO_CONTROLLER ||
                records->seats.plugged[seat->controller].present);
        for (const struct seat *other = records->seats.seats; other < seat; other++)
            REQUIRE(seat->keys || seat->controller == NO_CONTROLLER ||
                    seat->controller != other->controller);
    }
    return NULL;
}

static const char *check_all(void)
{
    static struct screen screen;
    int width = 100 + random_below(&dice, 2000), height = 100 + random_below(&dice, 2000);
    screen_init(&screen,
                (struct viewport){width, height, .stretch = 100 + random_below(&dice, 500)});
    arcade_draw(&arcade, &screen);
    REQUIRE(screen.count < MAX_DRAW_COMMANDS);
    for (int i = 0; i < screen.count; i++)
        REQUIRE(screen.commands[i].sprite < SPRITE_COUNT &&
                screen.commands[i].colour < COLOUR_COUNT);
    REQUIRE(!rig_in(&arcade, "play") || seats_missing(&arcade.records.seats) == NO_SEAT);
    /* However it was left, a quarter of an hour later it is inviting the next player. */
    REQUIRE(arcade.controls.unattended < SECONDS(900) ||
            (!arcade.match.choice.people || arcade.match.progress.finished));
    const char *broken = check_game(&arcade.match.game);
    return broken ? broken : check_records(&arcade.records);
}

static const char *serve_requests(struct soak *soak)
{
    static struct replay replay;
    static struct game game;
    struct requests requests = arcade.requests;
    arcade.requests = (struct requests){0};
    soak->games += requests.saves & 1U << RECORD_AUDITS && rig_in(&arcade, "over");
    if (requests.fetch_replay)
        arcade_give_replay(
            &arcade, requests.fetch_replay,
            (struct span){kept.text, requests.fetch_replay == kept.sequence ? kept.length : 0});
    if (!requests.keep_replay)
        return NULL;
    kept.sequence = requests.keep_replay;
    kept.length = arcade.match.recorder.length;
    memcpy(kept.text, arcade.match.recorder.text, kept.length);
    soak->replays_checked++;
    REQUIRE(replay_open(&replay, lines_of((struct span){kept.text, kept.length}), &game, NULL));
    REQUIRE(replay_seek(&replay, &game, INT32_MAX, NULL));
    REQUIRE(replay_score(&replay, &game) == match_score(&arcade.match));
    return NULL;
}

static void toggle(int id, enum action action)
{
    struct press press = rig_press_of(id, action, down[id][action] = !down[id][action]);
    press.key_set =
        (uint8_t)(arcade.records.seats.plugged[id].controller.keys ? id % MAX_PLAYERS : 0);
    arcade_press(&arcade, &press);
}

static void replug(int id)
{
    const char port[] = {'u', (char)('0' + random_below(&dice, 8)), '\0'};
    if (!arcade.records.seats.plugged[id].present) {
        (id % 3 == 2 ? rig_plug_keyboard : rig_plug_pad)(&arcade, id, port);
        return;
    }
    for (enum action action = 0; action < ACTION_NONE; action++)
        if (down[id][action])
            toggle(id, action);
    arcade_unplug(&arcade, id);
}

static void meddle(void)
{
    int id = one_in(6) ? random_below(&dice, PADS) : 0;
    if (one_in(600) || (id == 0 && !arcade.records.seats.plugged[0].present && one_in(10)))
        replug(id);
    if (!arcade.records.seats.plugged[id].present)
        return;
    enum action action = (enum action)random_below(&dice, DIRECTION_COUNT);
    if (one_in(rig_in(&arcade, "play") ? 40 : 4))
        action = one_in(4)
                     ? (enum action)random_below(&dice, one_in(5) ? ACTION_NONE : ACTION_SERVICE)
                     : ACTION_CONFIRM;
    toggle(id, action);
    if (down[id][action] && !one_in(200))
        toggle(id, action);
}

static void start(uint32_t seed)
{
    rig_init(&arcade, seed);
    dice = random_seeded(~seed);
    memset(down, 0, sizeof down);
    kept.sequence = 0;
    arcade.host.can_power = true;
    custom_levels_add(&arcade.custom_levels, span_of("Tiny"), span_of("[map]\n..>..\n.....\n"));
    arcade.records.scores.last_sequence = UINT32_MAX - 5;
    arcade.records.seats.clock = UINT32_MAX - 50;
    arcade.records.takings.all_time.coins = INT32_MAX - 2;
    arcade.records.audits = (struct audits){.seconds = INT32_MAX - 20, .plays = {INT32_MAX - 2}};
    arcade.records.credits.credits = MAX_CREDITS - 1;
    arcade.current.age = arcade.controls.unattended = arcade.controls.since_button = INT32_MAX - 10;
}

static void note_scene(struct soak *soak)
{
    const char *name = arcade_scene_name(&arcade);
    for (int i = 0; i < soak->scene_count; i++)
        if (soak->scenes[i] == name)
            return;
    soak->scenes[soak->scene_count++] = name;
}

static int spell_length(int pace)
{
    if (pace)
        return random_below(&dice, SECONDS(600));
    return random_below(&dice, one_in(20) ? SECONDS(3600) : SECONDS(60));
}

/* The owner now and then undoes what the crowd has made of the settings and pads. */
static void tidy_up(void)
{
    settings_init(&arcade.records.settings);
    rig_set(&arcade, SETTING_MINIMUM, "1");
    rig_set(&arcade, SETTING_BLANK_AFTER, "3");
    arcade.records.mappings.count = 0;
}

struct soak soak_run(uint32_t seed, int64_t ticks)
{
    struct soak soak = {0};
    int spell = SECONDS(1), pace = 0; /* ticks between presses; 0 while nobody is there */
    start(seed);
    for (; soak.ticks < ticks && !soak.broken; soak.ticks++) {
        if (spell-- == 0) {
            pace = pace && one_in(2) ? 0 : 2 + random_below(&dice, 30);
            spell = spell_length(pace);
            if (one_in(2))
                tidy_up();
        }
        if (pace && one_in(pace))
            meddle();
        soak.broken = serve_requests(&soak);
        arcade_tick(&arcade);
        soak.broken = soak.broken ? soak.broken : serve_requests(&soak);
        if (!soak.broken && soak.ticks % CHECK_EVERY == 0) {
            soak.broken = check_all();
            note_scene(&soak);
        }
    }
    return soak;
}
