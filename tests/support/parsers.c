#include "parsers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "frontend/cabinet/internal.h"
#include "input/profile.h"
#include "rig.h"
#include "snake/control/client.h"
#include "snake/control/screenshot.h"
#include "snake/game/check.h"
#include "snake/game/judge.h"
#include "snake/input/gpio.h"
#include "snake/network/network.h"
#include "snake/store/backup.h"
#include "snake/store/change.h"
#include "snake/store/config.h"
#include "snake/store/record_format.h"

static struct game game;
static struct screen screen;
static struct records records;
static char first[SCORE_CSV_MAX_BYTES], second[SCORE_CSV_MAX_BYTES], third[SCORE_CSV_MAX_BYTES];

static void insist(bool condition, const char *promise)
{
    if (condition)
        return;
    fprintf(stderr, "broken promise: %s\n", promise);
    abort();
}

static bool explained(bool accepted, const struct report *report)
{
    insist(accepted == (report->count == 0), "a refusal has a reason, and nothing else has");
    for (int i = 0; i < min_int(report->count, REPORT_KEPT); i++)
        for (const char *at = report->problems[i].text; *at; at++)
            insist((uint8_t)*at >= ' ' && *at != 0x7f, "a message has no control character");
    return accepted;
}

static bool feed_level(struct span input)
{
    static struct level level, again;
    struct report report = {0}, checked = {0};
    check_level(&level, input, &checked);
    explained(checked.count == 0, &checked);
    bool playable = level_parse(&level, input, &MODES[MODE_STRICT].rules, &report);
    insist(playable == (report_errors(&report) == 0), "only an error makes a level unplayable");
    if (!explained(report.count == 0, &report))
        return false;
    struct buffer text = BUFFER_OF(first);
    level_format(&level, &text);
    insist(level_parse(&again, buffer_span(&text), &(struct rules){0}, &report) &&
               memcmp(&level.rules, &again.rules, sizeof level.rules) == 0 &&
               strcmp(level.name, again.name) == 0,
           "a level reads back as it was written");
    screen_init(&screen, (struct viewport){640, 480, .stretch = SQUARE_PIXELS});
    arcade_draw_level(&level, &screen);
    struct random dice = random_seeded((uint32_t)input.length);
    game_init(&game, &level, MAX_PLAYERS, 1);
    for (int step = 0; step < 60; step++) {
        int turn = random_below(&dice, 6 * MAX_PLAYERS);
        game_press(&game, turn / DIRECTION_COUNT, (enum direction)(turn % DIRECTION_COUNT));
        game_step(&game);
    }
    return true;
}

static bool feed_config(struct span input)
{
    struct report report = {0};
    struct setting_layer layer;
    config_parse(input, &layer, &report);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        struct setting_value again;
        insist(!layer.values[id].set ||
                   (setting_parse(id, span_of(layer.values[id].text), &again) &&
                    again.number == layer.values[id].number),
               "a value that was taken can be stored and read again");
    }
    return explained(report.count == 0, &report);
}

/* As it is, and then as the body of a whole header and checksum, which a fuzzer would never hit
 * upon. */
static bool feed_record(enum record record, struct span input)
{
    struct report raw = {0}, report = {0};
    struct buffer text = BUFFER_OF(first), again = BUFFER_OF(second), unknown = BUFFER_OF(third);
    records_init(&records);
    explained(record_read(record, &records, input, NULL, &raw) == DOCUMENT_VALID, &raw);
    records_init(&records);
    document_begin(&text, record_name(record), 1);
    buffer_add(&text, input);
    buffer_print(&text, "\n");
    document_end(&text);
    if (!explained(record_read(record, &records, buffer_span(&text), &unknown, &report) ==
                       DOCUMENT_VALID,
                   &report))
        return false;
    record_write(record, &records, buffer_span(&unknown), &again);
    records_init(&records);
    insist(record_read(record, &records, buffer_span(&again), NULL, &report) == DOCUMENT_VALID,
           "what we write, we can read");
    return unknown.length == 0;
}

static bool feed_scores(struct span input)
{
    event_read_body(&records.scores, lines_of(input));
    insist(scores_podium(&records.scores).games >= records.scores.players,
           "each player has a game");
    return feed_record(RECORD_SCORES, input);
}

static bool feed_mappings(struct span input)
{
    return feed_record(RECORD_MAPPINGS, input);
}

static bool feed_other_records(struct span input)
{
    bool accepted = false;
    for (enum record record = 0; record < RECORD_COUNT; record++)
        if (record != RECORD_SCORES && record != RECORD_MAPPINGS)
            accepted |= feed_record(record, input);
    return accepted;
}

static bool feed_replay(struct span input)
{
    static struct replay replay;
    struct report report = {0};
    struct lines body = lines_of(input);
    struct span line;
    if (input.length > 0 &&
        input.at[0] == 's') /* a whole file: pass over the header and checksum */
        lines_next(&body, &line);
    return explained(replay_open(&replay, body, &game, &report) &&
                         replay_seek(&replay, &game, SECONDS(60), &report),
                     &report);
}

static bool feed_csv(struct span input)
{
    static struct score_csv score_csv, again;
    struct report report = {0};
    if (!explained(score_csv_parse(input, &score_csv, &report), &report))
        return false;
    struct buffer text = BUFFER_OF(first);
    score_csv_write(&score_csv.best, &text);
    insist(score_csv_parse(buffer_span(&text), &again, &report) &&
               again.best.count == score_csv.best.count,
           "an export imports whole");
    return true;
}

static bool feed_judge(struct span input)
{
    struct report report = {0};
    return explained(judge_solve(&game, input, &report) > 0, &report);
}

static bool feed_controllers(struct span input)
{
    static const struct capabilities PAD = {
        .bus = BUS_USB,
        .vendor = 0x1234,
        .product = 0x5678,
        .keys = {[BTN_TRIGGER] = true, [BTN_THUMB] = true},
        .axes =
            {[ABS_X] = {0, 255}, [ABS_Y] = {0, 255}, [ABS_HAT0X] = {-1, 1}, [ABS_HAT0Y] = {-1, 1}},
    };
    struct report report = {0};
    struct database database = {0};
    database_parse(&database, input, &report);
    struct profile profile = profile_of(&PAD, &database);
    database_close(&database);
    for (int i = 0; i < MAX_BINDINGS && profile.bindings[i].code; i++) {
        int code = profile.bindings[i].code;
        insist(code < CONTROL_AXIS ? PAD.keys[code]
                                   : axis_exists(&PAD.axes[(code - CONTROL_AXIS) / 2]),
               "a line binds only controls that the pad has");
    }
    return explained(report.count == 0, &report);
}

static bool feed_pins(struct span input)
{
    struct report report = {0};
    struct pin_list list;
    unsigned used = 0;
    pin_list_parse(&list, input, &report);
    for (const struct pin *pin = list.pins; pin < list.pins + list.count; pin++) {
        insist(pin->number >= 0 && pin->number < HEADER_PINS && !(used & 1U << pin->number),
               "a pin is on the header, and is used once");
        used |= 1U << pin->number;
    }
    return explained(report.count == 0, &report);
}

static bool feed_wifi(struct span input)
{
    static struct network network;
    struct report report = {0};
    struct buffer config = BUFFER_OF(network.wpa_supplicant);
    int lines = 0;
    wifi_convert(input, &config, &report);
    for (size_t i = 0; i < config.length; i++)
        lines += config.at[i] == '\n';
    insist(!config.overflowed && (config.length == 0 || report.count == 0),
           "a network is written whole or not at all");
    insist(config.length == 0 || lines == 5 + (config.at[0] == 'c'), "no text adds a line");
    return explained(report.count == 0, &report);
}

static bool feed_ssh_keys(struct span input)
{
    struct report report = {0}, of_ours = {0};
    struct buffer keys = BUFFER_OF(first), again = BUFFER_OF(second);
    ssh_keys_convert(input, &keys, &report);
    ssh_keys_convert(buffer_span(&keys), &again, &of_ours);
    insist(of_ours.count == 0 && strcmp(keys.at, again.at) == 0, "only whole keys are written");
    return explained(report.count == 0, &report);
}

/* Nothing can be made below /dev/null, so whatever is saved there stays in memory. */
static struct store *scratch_store(void)
{
    static struct store *store;
    if (!store)
        insist(store_open(&store, "/dev/null/state", &records) == 0, "a store always opens");
    return store;
}

static bool feed_backup(struct span input)
{
    struct report report = {0};
    struct file_set set = {0};
    int fd = memfd_create("backup", 0);
    insist(pwrite(fd, input.at, input.length, 0) == (ssize_t)input.length, "memory is writable");
    bool accepted = explained(backup_read(&set, fd, &report), &report);
    file_set_free(&set);
    return accepted;
}

/* Both ends of the socket: a request, the change inside one, and the one reply that is parsed. */
static bool feed_control(struct span input)
{
    static struct arcade arcade;
    static struct session session;
    static struct daemon daemon;
    static struct screenshot screenshot;
    struct buffer reply = buffer_over(first, CONTROL_MAX_BYTES), said = BUFFER_OF(second);
    session = (struct session){.arcade = &arcade, .records = &arcade.records};
    rig_init(&arcade, 1);
    session.state = (struct path){"/"};
    daemon = (struct daemon){.session = &session, .arcade = &arcade, .frame_timer = -1};
    screen_init(&daemon.screen, (struct viewport){640, 480, .stretch = SQUARE_PIXELS});
    daemon_answer(&daemon, input, &reply);
    bool accepted = strncmp(reply.at, "ok\n", 3) == 0;
    insist(!reply.overflowed && (accepted || strncmp(reply.at, "error ", 6) == 0),
           "every request gets an answer");
    accepted |= change_apply(input, scratch_store(), &arcade.records, &said);
    arcade_draw(&arcade, &daemon.screen);
    return screenshot_read(&screenshot, input) || accepted;
}

const struct parser PARSERS[] = {
    {"level", feed_level},       {"config", feed_config},           {"scores", feed_scores},
    {"mappings", feed_mappings}, {"records", feed_other_records},   {"replay", feed_replay},
    {"csv", feed_csv},           {"backup", feed_backup},           {"judge", feed_judge},
    {"control", feed_control},   {"controllers", feed_controllers}, {"pins", feed_pins},
    {"wifi", feed_wifi},         {"ssh-keys", feed_ssh_keys},       {0},
};
