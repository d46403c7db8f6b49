/* A start and a save in which one allocation fails, for each allocation in turn. */
#include <glob.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "snake/store/file_set.h"
#include "snake/store/store.h"
#include "support/check.h"
#include "support/journal.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,readability-identifier-naming): --wrap */
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);

static atomic_int until_failure;

void *__wrap_malloc(size_t size)
{
    return --until_failure == 0 ? NULL : __real_malloc(size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,readability-identifier-naming) */

static struct records records;

static void play(void)
{
    struct store *store;
    records_init(&records);
    assert_int_equal(store_open(&store, "state", &records), 0);
    scores_add(&records.scores, (struct score){.points = 10, .initials = "AAA"});
    store_save(store, RECORD_SCORES, &records);
    store_close(store);
}

TEST(no_sound_file_is_marked_as_damaged)
{
    char folder[] = "/tmp/snake-memory-XXXXXX";
    int failures = 0;
    assert_int_equal(chdir(mkdtemp(folder)), 0);
    for (bool failed = true; failed; failures++) {
        glob_t damaged;
        play();
        play();
        journal_clear();
        until_failure = failures + 1;
        play();
        failed = atomic_exchange(&until_failure, 0) <= 0;
        assert_int_equal(glob("state/*damaged*", 0, NULL, &damaged), GLOB_NOMATCH);
        assert_int_equal(journal_count("damaged"), 0);
        records_init(&records);
        assert_int_equal(store_peek("state", &records), 0);
        assert_in_range(records.scores.count, 2, 3);
        assert_int_equal(folder_remove("state"), 0);
    }
    assert_true(failures > 4);
    assert_int_equal(folder_remove(folder), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_sound_file_is_marked_as_damaged)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
