#include "snake/os/log.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "snake/os/file.h"
#include "support/check.h"

static int real_stderr;

static void start_capture(void)
{
    int capture = memfd_create("stderr", 0);
    real_stderr = dup(STDERR_FILENO);
    assert_int_equal(dup2(capture, STDERR_FILENO), STDERR_FILENO);
    close(capture);
    unsetenv("JOURNAL_STREAM");
}

static const char *end_capture(void)
{
    static char memory[4096];
    struct buffer text = BUFFER_OF(memory);
    lseek(STDERR_FILENO, 0, SEEK_SET);
    file_read_fd(STDERR_FILENO, &text);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    return memory;
}

TEST(a_message_is_one_harmless_line)
{
    start_capture();
    log_error("pad %s", "\x1b[2J\nx");
    assert_string_equal(end_capture(), "snake-kiosk: pad ?[2J?x\n");
}

TEST(the_journal_gets_priorities)
{
    start_capture();
    setenv("JOURNAL_STREAM", "1:2", true);
    setenv("NOTIFY_SOCKET", "unused", true);
    log_error("bad");
    log_info("fine");
    assert_string_equal(end_capture(), "<3>bad\n<6>fine\n");
}

TEST(a_report_gives_each_place_and_counts_the_rest)
{
    struct report report = {0};
    report_add(&report, 3, 4, "a");
    report_add(&report, 3, 0, "b");
    while (report.count < REPORT_KEPT + 2)
        report_add(&report, 0, 0, "c");
    start_capture();
    log_report("f", &report);
    const char *text = end_capture();
    assert_contains(text, "f:3:4: a\nsnake-kiosk: f: line 3: b\nsnake-kiosk: f: c\n");
    assert_contains(text, "f: and 2 more\n");
}

TEST(a_named_file_says_why_it_cannot_be_read)
{
    char memory[2048];
    struct buffer out = BUFFER_OF(memory);
    start_capture();
    file_read_named("no/such", "a level", &out);
    file_read_named("/dev/zero", "a level", &out);
    const char *text = end_capture();
    assert_contains(text, "cannot read no/such: No such file");
    assert_contains(text, "/dev/zero is too large: a level is at most 2 KiB");
}

TEST(a_cabinet_says_an_error_once_until_there_is_news)
{
    struct report report = {0};
    for (int line = 3; line < 6; line++)
        report_add(&report, line, 1, "c");
    start_capture();
    log_set_say_once(true);
    for (int i = 0; i < 1000; i++)
        log_error("%s", i % 2 ? "b" : "a");
    log_info("fine");
    log_error("a");
    log_report("f", &report);
    log_set_say_once(false);
    assert_string_equal(end_capture(), "snake-kiosk: a\nsnake-kiosk: b\nsnake-kiosk: fine\n"
                                       "snake-kiosk: a\nsnake-kiosk: f: line 3: c (3 times)\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_is_one_harmless_line),
        cmocka_unit_test(the_journal_gets_priorities),
        cmocka_unit_test(a_report_gives_each_place_and_counts_the_rest),
        cmocka_unit_test(a_named_file_says_why_it_cannot_be_read),
        cmocka_unit_test(a_cabinet_says_an_error_once_until_there_is_news),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
