/* The state folder from one start to the next. */
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "snake/os/file.h"
#include "snake/store/store.h"
#include "support/check.h"

#define STATE "not/yet/there"

static struct records records;

static int enter_scratch(void **state)
{
    *state = strdup("/tmp/snake-store-XXXXXX");
    return mkdtemp(*state) ? chdir(*state) : -1;
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static int remove_scratch(void **state)
{
    int result = chdir("/") | nftw(*state, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

static void put_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void assert_file(const char *path, const char *expected)
{
    char memory[256];
    struct buffer text = BUFFER_OF(memory);
    assert_int_equal(file_read_at(AT_FDCWD, path, &text), 0);
    assert_string_equal(memory, expected);
}

/* Starts, adds a score and stops. Returns what closing gave. */
static int play(int points)
{
    struct store *store;
    records_init(&records);
    assert_int_equal(store_open(&store, STATE, &records), 0);
    scores_add(&records.scores, (struct score){.points = points, .initials = "AAA"});
    store_save(store, RECORD_SCORES, &records);
    return store_close(store);
}

static unsigned peek(void)
{
    records_init(&records);
    return store_peek(STATE, &records);
}

TEST(scores_gather_over_restarts_and_a_peek_makes_nothing)
{
    assert_int_equal(peek(), 0);
    assert_int_equal(access("not", F_OK), -1);
    assert_int_equal(play(10), 0);
    assert_int_equal(play(20), 0);
    assert_int_equal(peek(), 0);
    assert_int_equal(records.scores.count, 2);
    assert_int_equal(records.scores.entries[0].points, 20);
}

TEST(a_damaged_file_is_quarantine_and_the_copy_before_it_is_used)
{
    play(10);
    play(20);
    put_file(STATE "/scores", "noise");
    assert_int_equal(play(30), 0);
    assert_file(STATE "/scores.damaged-1", "noise");
    assert_int_equal(peek(), 0);
    assert_int_equal(records.scores.count, 2);
    assert_int_equal(records.scores.entries[1].points, 10);
}

TEST(a_newer_releases_file_is_never_replaced)
{
    play(10);
    put_file(STATE "/scores", "snake-kiosk scores 99\n");
    assert_int_equal(peek(), 1U << RECORD_SCORES);
    assert_int_equal(play(20), -EPERM);
    assert_file(STATE "/scores", "snake-kiosk scores 99\n");
}

TEST(one_game_at_a_time_has_the_folder)
{
    struct store *first, *second;
    records_init(&records);
    assert_int_equal(store_open(&first, STATE, &records), 0);
    assert_int_equal(store_open(&second, STATE, &records), -EBUSY);
    assert_int_equal(peek(), 0);
    assert_int_equal(store_close(first), 0);
    assert_int_equal(play(10), 0);
}

TEST(a_folder_that_cannot_be_made_fails_the_save_and_not_the_start)
{
    put_file("not", "a file");
    assert_int_equal(play(10), -ENOTDIR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(scores_gather_over_restarts_and_a_peek_makes_nothing,
                                        enter_scratch, remove_scratch),
        cmocka_unit_test_setup_teardown(a_damaged_file_is_quarantine_and_the_copy_before_it_is_used,
                                        enter_scratch, remove_scratch),
        cmocka_unit_test_setup_teardown(a_newer_releases_file_is_never_replaced, enter_scratch,
                                        remove_scratch),
        cmocka_unit_test_setup_teardown(one_game_at_a_time_has_the_folder, enter_scratch,
                                        remove_scratch),
        cmocka_unit_test_setup_teardown(
            a_folder_that_cannot_be_made_fails_the_save_and_not_the_start, enter_scratch,
            remove_scratch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
