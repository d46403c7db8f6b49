/* The date, and the signs that a clock was set. */
#include "snake/os/calendar.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/check.h"

enum { NOW = 1801438200 }; /* 2027-01-31 23:30 UTC */

static int day_in(const char *zone, time_t now)
{
    setenv("TZ", zone, 1);
    tzset();
    return calendar_day(now);
}

TEST(the_day_is_the_local_one)
{
    assert_int_equal(day_in("UTC0", NOW), 20270131);
    assert_int_equal(day_in("KST-9", NOW), 20270201);
    assert_int_equal(day_in("UTC0", 3600), 0);
}

static void put(const char *path, long long number)
{
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[80];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, 0700);
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "%lld\n", number);
    fclose(file);
}

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

TEST(a_clock_is_trusted_after_a_time_server_or_beside_an_rtc_that_agrees)
{
    const char *rtc = "sys/class/rtc/rtc0/since_epoch";
    char root[] = "/tmp/snake-calendar-XXXXXX";
    assert_non_null(mkdtemp(root));
    assert_int_equal(chdir(root), 0);
    assert_false(calendar_is_trusted(root, NOW));
    put(rtc, NOW + 2);
    assert_true(calendar_is_trusted(root, NOW));
    put(rtc, 45); /* it has no battery */
    assert_false(calendar_is_trusted(root, NOW));
    put("run/systemd/timesync/synchronized", 0);
    assert_true(calendar_is_trusted(root, NOW));
    assert_int_equal(nftw(root, remove_one, 8, FTW_DEPTH | FTW_PHYS), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_day_is_the_local_one),
        cmocka_unit_test(a_clock_is_trusted_after_a_time_server_or_beside_an_rtc_that_agrees),
    };
    return cmocka_run_group_tests_name("calendar", tests, NULL, NULL);
}
