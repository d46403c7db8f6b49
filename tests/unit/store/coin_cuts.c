/* A coin is in both the credits and the audits, or in neither. No game is played here and a coin
 * buys a credit, so the two counts must always be equal. */
#include "sd_card/sd_card.h"
#include "snake/store/document.h"
#include "snake/store/store.h"
#include "support/check.h"
#include "support/journal.h"
#include "support/rig.h"

#define STATE "/var/snake"

static const char *const FILES[] = {STATE "/books", STATE "/credits"};

static struct arcade arcade;
static struct records found;
static struct disk before;
static struct sd_card_history history;

static void put_sealed(const char *path, const char *kind, const char *body)
{
    char memory[200];
    struct buffer text = BUFFER_OF(memory);
    document_begin(&text, kind, 1);
    buffer_print(&text, "%s", body);
    document_end(&text);
    disk_put(&before, path, memory);
}

static void insert_new_card(void)
{
    disk_init(&before);
    sd_card_insert(&before);
    store_make_folder(STATE);
    sd_card_copy(&before);
    disk_sync(&before, disk_find(&before, DISK_ROOT, "/var"));
}

/* Starts on `before`, takes one coin and stops. Leaves the result in `before`. */
static void take_a_coin(struct sd_card_faults faults)
{
    struct store *store;
    sd_card_insert(&before);
    rig_init(&arcade, 1);
    assert_int_equal(store_open(&store, STATE, &arcade.records), 0);
    rig_set(&arcade, SETTING_COINS, "1");
    sd_card_record(&history);
    sd_card_set_faults(faults);
    rig_type(&arcade, "o");
    unsigned saves = arcade_take_requests(&arcade).saves;
    for (enum record record = 0; record < RECORD_COUNT; record++)
        if (saves & 1U << record)
            store_save(store, record, &arcade.records);
    int result = store_close(store);
    assert_true(result == 0 || faults.for_good);
    sd_card_record(NULL);
    sd_card_copy(&before);
}

/* What a start, or a restore of a copy of these files, would find. */
static int coins_on(const struct disk *disk)
{
    sd_card_insert(disk);
    records_init(&found);
    store_peek(STATE, &found);
    assert_int_equal(found.credits.credits, found.takings.all_time.coins);
    return found.credits.credits;
}

static void assert_every_cut_has(int least, int most)
{
    static struct disk left;
    assert_true(history.count > 0);
    for (int moment = 0; moment < history.count; moment++) {
        assert_in_range(coins_on(&history.moments[moment]), least, most);
        for (int outcome = 0; outcome < disk_outcomes(&history.moments[moment]); outcome++) {
            left = history.moments[moment];
            disk_cut(&left, outcome);
            assert_in_range(coins_on(&left), least, most);
        }
    }
}

TEST(after_a_cut_and_in_a_copy_made_at_any_moment)
{
    insert_new_card();
    for (int coins = 0; coins < 3; coins++) {
        take_a_coin((struct sd_card_faults){0});
        assert_every_cut_has(coins, coins + 1);
        assert_int_equal(coins_on(&before), coins + 1);
    }
}

TEST(on_a_card_that_dies_at_any_call)
{
    bool reached = true;
    for (int call = 1; reached; call++) {
        insert_new_card();
        take_a_coin((struct sd_card_faults){0});
        take_a_coin(
            (struct sd_card_faults){.failing_call = call, .for_good = true, .spare_main = true});
        reached = sd_card_counts().calls - sd_card_counts().calls_from_main >= call;
        assert_every_cut_has(1, 2);
    }
}

TEST(when_a_damaged_file_gives_way_to_its_previous_copy)
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        insert_new_card();
        take_a_coin((struct sd_card_faults){0});
        take_a_coin((struct sd_card_faults){0});
        disk_put(&before, FILES[i], "noise");
        assert_in_range(coins_on(&before), 1, 2);
    }
}

/* 1.0.0 kept the credits in a file of their own, which is out of date after the first save. */
TEST(through_the_first_saves_after_an_upgrade)
{
    insert_new_card();
    put_sealed(STATE "/books", "books", "coins 5\n");
    put_sealed(STATE "/credits", "credits", "credits 5\n");
    for (int coins = 5; coins < 8; coins++) {
        take_a_coin((struct sd_card_faults){0});
        assert_every_cut_has(coins, coins + 1);
        static struct disk damaged;
        damaged = before;
        disk_put(&damaged, STATE "/books", "noise");
        assert_int_equal(coins_on(&damaged), coins);
        disk_put(&damaged, STATE "/books.previous", "noise");
        assert_int_equal(coins_on(&damaged), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_cut_and_in_a_copy_made_at_any_moment),
        cmocka_unit_test(on_a_card_that_dies_at_any_call),
        cmocka_unit_test(when_a_damaged_file_gives_way_to_its_previous_copy),
        cmocka_unit_test(through_the_first_saves_after_an_upgrade),
    };
    journal_clear();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
