/* A restore that is killed before each call that changes the disk. */
#include "snake/store/restore.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "snake/store/store.h"
#include "support/check.h"

enum { KILLED = 9 };

static int until_kill;

static void count_call(void)
{
    if (--until_kill == 0)
        _exit(KILLED);
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,readability-identifier-naming): --wrap */
#define WRAP(name, parameters, arguments) \
    int __real_##name parameters;         \
    int __wrap_##name parameters;         \
    int __wrap_##name parameters          \
    {                                     \
        count_call();                     \
        return __real_##name arguments;   \
    }
WRAP(fsync, (int fd), (fd))
WRAP(renameat, (int a, const char *from, int b, const char *to), (a, from, b, to))
WRAP(unlinkat, (int folder, const char *name, int flags), (folder, name, flags))
WRAP(remove, (const char *path), (path))
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,readability-identifier-naming) */

static struct records records;
static struct file_set old, new;

static void put(const char *path, int number)
{
    char text[16];
    size_t size = (size_t)snprintf(text, sizeof text, "%d", number);
    assert_int_equal(file_entry_write(&(struct file_entry){text, text, size}, path), 0);
}

static void make_cabinet(int number, struct file_set *set)
{
    struct store *store;
    assert_int_equal(folder_remove("state") | folder_remove("etc"), 0);
    records_init(&records);
    assert_int_equal(store_open(&store, "state", &records), 0);
    records.credits.credits = records.takings.all_time.coins = number;
    store_save(store, RECORD_AUDITS, &records);
    store_keep_replay(store, (uint32_t)number, span_of("score 1\n"));
    assert_int_equal(store_close(store), 0);
    put("etc/kiosk.conf", number);
    put(number == 1 ? "etc/levels/old" : "etc/levels/new", number);
    file_set_free(set);
    assert_int_equal(restore_read_present(set, "state", "etc/kiosk.conf"), 0);
}

static bool holds(const struct file_set *wanted, const char *folder, const char *config)
{
    struct file_set found = {0};
    assert_int_equal(restore_read_present(&found, folder, config), 0);
    bool same = file_set_equal(&found, wanted);
    file_set_free(&found);
    return same;
}

static bool was_killed_at(int call)
{
    struct path kept;
    int status;
    pid_t child = fork();
    if (child == 0) {
        until_kill = call;
        _exit(restore_apply(&new, "state", "etc/kiosk.conf", &kept) != 0);
    }
    waitpid(child, &status, 0);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) != 1);
    return WEXITSTATUS(status) == KILLED;
}

/* What a command sees is what the game then starts with. */
static int generation_seen(void)
{
    struct store *store;
    records_init(&records);
    assert_int_equal(store_peek("state", &records), 0);
    int seen = records.credits.credits;
    assert_int_equal(records.takings.all_time.coins, seen);
    records_init(&records);
    assert_int_equal(store_open(&store, "state", &records), 0);
    assert_int_equal(store_close(store), 0);
    assert_int_equal(records.credits.credits, seen);
    assert_int_equal(records.takings.all_time.coins, seen);
    return seen;
}

TEST(the_state_is_all_old_or_all_new_and_nothing_is_lost)
{
    char folder[] = "/tmp/snake-restore-XXXXXX";
    int seen[3] = {0};
    struct path kept;
    assert_int_equal(chdir(mkdtemp(folder)), 0);
    make_cabinet(2, &new);
    for (int call = 1, killed = true; killed; call++) {
        make_cabinet(1, &old);
        killed = was_killed_at(call);
        int generation = generation_seen();
        assert_in_range(generation, killed ? 1 : 2, 2);
        seen[generation]++;
        assert_int_equal(holds(&new, "state", "etc/kiosk.conf"), generation == 2);
        assert_true(
            holds(&old, "state", "etc/kiosk.conf") ||
            holds(&old, "state/before-restore-1/state", "state/before-restore-1/" BACKUP_CONFIG));
        assert_int_equal(restore_apply(&new, "state", "etc/kiosk.conf", &kept), 0);
        assert_true(holds(&new, "state", "etc/kiosk.conf"));
    }
    assert_true(seen[1] > 20 && seen[2] > 10);
    assert_int_equal(folder_remove(folder), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_state_is_all_old_or_all_new_and_nothing_is_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
