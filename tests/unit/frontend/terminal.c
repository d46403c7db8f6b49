/* The terminal, on a pseudo-terminal that stands in for stdin and stdout while a test runs. */
#include "frontend/terminal/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/check.h"

static int far_end, real_input, real_output;
static struct terminal *terminal;
static struct screen screen;
static char text[1 << 16];

static void resize(unsigned short width, unsigned short height)
{
    struct winsize size = {.ws_col = width, .ws_row = height};
    assert_int_equal(ioctl(far_end, TIOCSWINSZ, &size), 0);
}

static int plug_in(void **state __attribute__((unused)))
{
    int near_end;
    if (openpty(&far_end, &near_end, NULL, NULL, NULL) < 0)
        return -1;
    resize(80, 23);
    fflush(stdout);
    real_input = dup(STDIN_FILENO);
    real_output = dup(STDOUT_FILENO);
    dup2(near_end, STDIN_FILENO);
    dup2(near_end, STDOUT_FILENO);
    terminal = NULL;
    unsetenv("NO_COLOR");
    setenv("LC_ALL", "C", 1);
    screen_init(&screen, viewport_of_characters(80, 23));
    return close(near_end);
}

static int unplug(void **state __attribute__((unused)))
{
    terminal_close(terminal);
    dup2(real_input, STDIN_FILENO);
    dup2(real_output, STDOUT_FILENO);
    close(real_input);
    close(real_output);
    close(far_end);
    return 0;
}

static int open_as(const char *type)
{
    struct buffer why = BUFFER_OF(text);
    setenv("TERM", type, 1);
    return terminal_open(&terminal, &why);
}

/* Shows the screen and returns what that sent. A mark tells where it ends. */
static const char *show(void)
{
    terminal_show(terminal, &screen);
    assert_int_equal(write(STDOUT_FILENO, "\1", 1), 1);
    size_t length = 0;
    do {
        ssize_t got = read(far_end, text + length, sizeof text - length);
        assert_true(got > 0);
        length += (size_t)got;
    } while (text[length - 1] != '\1');
    text[length - 1] = '\0';
    return text;
}

static void write_centred(const char *words)
{
    screen_text(&screen, (struct rect){0, 3, 80, 1}, 1, ALIGN_CENTRE, HUE_RED, words);
}

/* Types, and expects the last of it to be the only key that counts. */
static struct terminal_key type(const char *keys)
{
    struct terminal_key key, more;
    assert_int_equal(write(far_end, keys, strlen(keys)), strlen(keys));
    assert_int_equal(poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, -1), 1);
    assert_true(terminal_read(terminal, &key));
    assert_false(terminal_read(terminal, &more));
    return key;
}

TEST(keys_become_actions)
{
    static const struct {
        const char *keys;
        enum action action;
        int key_set;
    } CASES[] = {
        {"\033OA", ACTION_UP, 0},      {"\033[D", ACTION_LEFT, 0},     {"j", ACTION_DOWN, 0},
        {"D", ACTION_RIGHT, 1},        {"\r", ACTION_CONFIRM, 0},      {"\t", ACTION_CONFIRM, 1},
        {"\033", ACTION_BACK, 0},      {"\177", ACTION_BACK, 0},       {"!p", ACTION_START, 0},
        {"\033OQ", ACTION_SERVICE, 0}, {"\033[1;9Q5", ACTION_COIN, 0},
    };
    assert_int_equal(open_as("xterm"), 0);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct terminal_key key = type(CASES[i].keys);
        assert_int_equal(key.action, CASES[i].action);
        assert_int_equal(key.key_set, CASES[i].key_set);
        assert_false(key.quit);
    }
    assert_true(type("q").quit);
    assert_int_equal(type("z").letter, 'Z');
}

TEST(a_terminal_that_is_gone_quits_once)
{
    struct terminal_key key;
    assert_int_equal(open_as("xterm"), 0);
    close(far_end);
    far_end = -1;
    assert_true(terminal_read(terminal, &key) && key.quit);
    assert_false(terminal_read(terminal, &key));
}

TEST(a_still_screen_sends_nothing)
{
    assert_int_equal(open_as("xterm-256color"), 0);
    write_centred("Snake");
    assert_contains(show(), "Snake");
    assert_contains(text, "\033[38;5;");
    assert_string_equal(show(), "");
}

TEST(the_size_is_followed)
{
    struct viewport viewport;
    assert_int_equal(open_as("vt100"), 0);
    write_centred("Snake");
    assert_true(terminal_viewport(&viewport) && viewport.characters);
    assert_true(viewport.width == 80 && viewport.height == 23);
    resize(79, 23);
    assert_false(terminal_viewport(&viewport));
    assert_contains(show(), "too small: 79x23");
    resize(200, 60);
    assert_true(terminal_viewport(&viewport) && viewport.width == 96 && viewport.height == 27);
    assert_contains(show(), "Snake");
}

TEST(without_colour_the_chosen_line_is_in_reverse)
{
    setenv("NO_COLOR", "1", 1);
    assert_int_equal(open_as("xterm-256color"), 0);
    screen_rectangle(&screen, (struct rect){0, 0, 20, 10}, 0, COLOUR(HUE_BLUE, SHADE_MID))
        ->outlined = true;
    assert_null(strstr(show(), "7m"));
    assert_null(strstr(text, "\033[38;5;"));
    screen_rectangle(&screen, (struct rect){2, 1, 16, 1}, 0, COLOUR_CHOSEN);
    assert_contains(show(), "7m");
}

TEST(utf8_shows_text_as_it_is_written)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    assert_int_equal(open_as("vt100"), 0);
    write_centred("뱀뱀!Cafe\u0301×2");
    assert_contains(show(), "뱀뱀!Cafe\u0301×2");
}

TEST(without_utf8_each_column_gets_the_nearest_ascii)
{
    assert_int_equal(open_as("vt100"), 0);
    write_centred("뱀!Cafe\u0301×2,Łódź–l’été");
    assert_contains(show(), "?"
                            "?!Cafex2,Lodz-l'ete");
}

TEST(the_linux_console_gets_letters_but_no_shapes)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    assert_int_equal(open_as("linux"), 0);
    write_centred("Café");
    screen_sprite(&screen, (struct rect){0, 0, 2, 1}, SPRITE_WALL, 0, HUE_RED);
    assert_contains(show(), "Café");
    assert_contains(text, "##");
}

TEST(an_unusable_terminal_is_explained)
{
    assert_int_equal(open_as("no-such-type"), -ENOENT);
    assert_contains(text, "TERM='no-such-type'");
    assert_int_equal(open_as("dumb"), -ENOTSUP);
    assert_contains(text, "cannot move the cursor");
    close(STDIN_FILENO);
    assert_int_equal(open("/dev/null", O_RDONLY), STDIN_FILENO);
    assert_int_equal(open_as("xterm"), -ENOTTY);
    assert_contains(text, "the input is not a terminal");
}

#define PLUGGED_IN(test) cmocka_unit_test_setup_teardown(test, plug_in, unplug)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLUGGED_IN(keys_become_actions),
        PLUGGED_IN(a_terminal_that_is_gone_quits_once),
        PLUGGED_IN(a_still_screen_sends_nothing),
        PLUGGED_IN(the_size_is_followed),
        PLUGGED_IN(without_colour_the_chosen_line_is_in_reverse),
        PLUGGED_IN(utf8_shows_text_as_it_is_written),
        PLUGGED_IN(without_utf8_each_column_gets_the_nearest_ascii),
        PLUGGED_IN(the_linux_console_gets_letters_but_no_shapes),
        PLUGGED_IN(an_unusable_terminal_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
