/* Saves of each record on the simulated SD card, and what a start must find after a cut.
 *
 * A record carries a number that goes up with each save, its generation. A score comes with a
 * replay, and pushes out the score and the replay before it. */
#ifndef SNAKE_TESTS_UNIT_STORE_SAVES_H
#define SNAKE_TESTS_UNIT_STORE_SAVES_H

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "sd_card/sd_card.h"
#include "snake/store/store.h"
#include "store/loader.h"
#include "store/replay_files.h"
#include "support/check.h"
#include "support/journal.h"

#define STATE "/var/snake"
#define NOISE "not what was written"

/* What the SD card holds before the save that is put to the test. */
enum past { PAST_BLANK, PAST_ONE_SAVE, PAST_TWO_SAVES, PAST_DAMAGED, PAST_COUNT };

static struct records records;
static struct disk before, after;
static struct sd_card_history history;
static char memory[STORED_ROOM];

/* The case in hand. */
static enum record record;
static enum past past;
static struct sd_card_faults faults;
static unsigned excused; /* a bit for each generation whose replay may be missing */

static inline int generation(void)
{
    const int generations[RECORD_COUNT] = {
        [RECORD_SCORES] = records.scores.count ? records.scores.entries[0].points : 0,
        [RECORD_SEATS] = records.seats.reservations.count,
        [RECORD_MAPPINGS] = records.mappings.entries[0].controls[ACTION_UP],
        [RECORD_SETTINGS] = records.settings.layers[ORIGIN_MENU].values[SETTING_VOLUME].number,
        [RECORD_COIN_SWITCHES] = records.coin_switches.slots[0].control,
        [RECORD_AUDITS] = records.takings.all_time.coins,
        [RECORD_STARS] = records.stars.stages[0],
    };
    return generations[record];
}

static inline void set_generation(int number)
{
    const struct identity pad = {"0003:0079:0006", "usb-1"};
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    records.scores.count = 0;
    scores_add(&records.scores, (struct score){.points = number, .initials = "AAA"});
    records.seats.reservations.count = number;
    for (int i = 0; i < number; i++)
        records.seats.reservations.entries[i] = (struct reservation){.identity = pad};
    mappings_put(&records.mappings,
                 &(struct mapping){.identity = pad, .controls[ACTION_UP] = (uint16_t)number});
    setting_parse(SETTING_VOLUME, span_of(text),
                  &records.settings.layers[ORIGIN_MENU].values[SETTING_VOLUME]);
    records.credits.credits = records.takings.all_time.coins = number;
    records.coin_switches.slots[0] = (struct coin_switch){pad, (uint16_t)number, 1};
    records.stars.stages[0] = (uint8_t)number;
}

static inline const char *replay_of(int number)
{
    static char text[32];
    snprintf(text, sizeof text, "score %d 1\n", number);
    return text;
}

static inline const char *path_with(const char *suffix)
{
    static char path[64];
    snprintf(path, sizeof path, STATE "/%s%s", record_name(record), suffix);
    return path;
}

static inline struct store *start(void)
{
    struct store *store;
    records_init(&records);
    assert_int_equal(store_open(&store, STATE, &records), 0);
    return store;
}

/* Saves the next generation and stops. Leaves the SD card in `after`; returns what closing gave. */
static inline int save_next(struct store *store)
{
    int next = generation() + 1;
    set_generation(next);
    if (record == RECORD_SCORES)
        store_keep_replay(store, records.scores.last_sequence, span_of(replay_of(next)));
    store_save(store, record, &records);
    int result = store_close(store);
    sd_card_record(NULL);
    sd_card_copy(&after);
    return result;
}

/* Leaves that past in `before`, and returns the generation that a start finds there. */
static inline int live_through(enum past wanted)
{
    past = wanted;
    faults = (struct sd_card_faults){0};
    excused = past == PAST_DAMAGED ? 1U << 1 : 0; /* it went at the second save */
    disk_init(&before);
    sd_card_insert(&before);
    for (int saves = 0; saves < min_int(past, 2); saves++)
        assert_int_equal(save_next(start()), 0);
    sd_card_copy(&before);
    disk_cut(&before, 0);
    if (past == PAST_DAMAGED)
        disk_put(&before, path_with(""), NOISE);
    return past == PAST_DAMAGED ? 1 : (int)past;
}

static inline bool replay_is_there(void)
{
    struct buffer text = BUFFER_OF(memory);
    struct stored_file file = replay_file(records.scores.entries[0].sequence);
    return span_is(stored_file_read(STATE, &file, &text), replay_of(generation()));
}

/* What is wrong with a start on this disk, or NULL. */
static inline const char *fault_of(const struct disk *disk, int oldest, int newest)
{
    sd_card_insert(disk);
    records_init(&records);
    struct loaded loaded = loader_load(STATE, record, &records, BUFFER_OF(memory));
    if (generation() < oldest || generation() > newest)
        return "it is neither the old state nor the new";
    if (loaded.refusal || (loaded.damaged && past != PAST_DAMAGED && !faults.lying))
        return "a file is damaged";
    if (records.scores.count && !(excused >> generation() & 1) && !replay_is_there())
        return "the score has no replay";
    if (past == PAST_DAMAGED && strcmp(disk_text(disk, path_with("")), NOISE) != 0 &&
        strcmp(disk_text(disk, path_with(".damaged-1")), NOISE) != 0)
        return "the damaged file is gone";
    return NULL;
}

static inline void assert_survives_a_cut(const struct disk *disk, int oldest, int newest)
{
    static struct disk left;
    for (int outcome = 0; outcome < disk_outcomes(disk); outcome++) {
        left = *disk;
        disk_cut(&left, outcome);
        const char *fault = fault_of(&left, oldest, newest);
        if (fault)
            fail_msg(
                "%s, past %d, failing call %d, outcome %d: %s (generation %d; %d to %d wanted)",
                record_name(record), past, faults.failing_call, outcome, fault, generation(),
                oldest, newest);
    }
}

static inline void assert_survives_every_cut(const struct sd_card_history *all, int oldest,
                                             int newest)
{
    for (int moment = 0; moment < all->count; moment++)
        assert_survives_a_cut(&all->moments[moment], oldest, newest);
}

/* A start and a save on `disk` with the case's faults. Returns what closing gave. */
static inline int record_a_save(const struct disk *disk, struct sd_card_history *into)
{
    sd_card_insert(disk);
    sd_card_record(into);
    /* A start that finds damage saves too. That save may fail, but only the next is lied to. */
    sd_card_set_faults((struct sd_card_faults){
        .failing_call = faults.failing_call, .for_good = faults.for_good, .spare_main = true});
    struct store *store = start();
    while (store_state(store).saving && !store_state(store).failing)
        usleep(100);
    if (faults.lying)
        sd_card_set_faults(faults);
    return save_next(store);
}

#endif
