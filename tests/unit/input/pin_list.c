#include <stdio.h>

#include "input/keymap.h"
#include "snake/input/gpio.h"
#include "support/check.h"

static struct pin_list list;
static struct report report;

static void parse(const char *text)
{
    report = (struct report){0};
    pin_list_parse(&list, span_of(text), &report);
}

static void assert_pins_mean_their_buttons(enum key_layout layout)
{
    struct capabilities device = {.bus = BUS_HOST, .name = GPIO_CONTROLLER};
    struct profile profile = profile_of(&device, NULL);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        char text[300];
        snprintf(text, sizeof text,
                 "[Player %d]\nup=0\ndown=1\nleft=2\nright=3\nconfirm=4\nback=5\nstart=6\ncoin=7\n"
                 "service=8\ncredit=27\n",
                 player + 1);
        parse(text);
        assert_int_equal(list.count, 10);
        for (const struct pin *pin = list.pins; pin < list.pins + list.count; pin++) {
            struct meaning meaning = keymap_look_up(&profile, layout, pin->key);
            assert_string_equal(ACTION_NAMES[meaning.action], pin->button);
            assert_int_equal(meaning.key_set, pin->number < 8 ? player : 0);
        }
    }
}

TEST(each_button_presses_the_key_that_means_it_for_that_player)
{
    assert_pins_mean_their_buttons(LAYOUT_MAME);
}

TEST(a_keyboard_layout_takes_no_player_s_pins)
{
    assert_pins_mean_their_buttons(LAYOUT_WASD);
    assert_pins_mean_their_buttons(LAYOUT_HJKL);
}

TEST(a_pin_may_be_spelled_as_a_pinout_does_and_may_be_active_high)
{
    parse("\xef\xbb\xbfUP = GPIO17 # red wire\r\ndown: gpio 4\r\ncoin = “27 High”\r\n");
    assert_int_equal(report.count, 0);
    assert_int_equal(list.count, 3);
    assert_true(list.pins[0].number == 17 && !list.pins[0].high && list.pins[0].player == 0);
    assert_true(list.pins[1].number == 4 && !list.pins[1].high);
    assert_true(list.pins[2].number == 27 && list.pins[2].high);
}

TEST(a_mistake_names_its_line_and_costs_no_other_button)
{
    static const char *const CASES[][2] = {
        {"jump = 6", "no button 'jump'; use up, down"},
        {"down = 5", "GPIO 5 is used in line 1"},
        {"up = 6", "has a pin in line 1"},
        {"down = 28", "no GPIO 28"},
        {"down = -1", "expected one GPIO number"},
        {"down = pin 11", "expected one GPIO number"},
        {"down = 6 7", "expected one GPIO number"},
        {"down =", "expected one GPIO number"},
        {"down 6", "such as 'up = 17'"},
        {"[player 5]\ndown = 6\n[player1]", "[player 1] to [player 4]"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[100];
        snprintf(text, sizeof text, "up = 5\n%s\nleft = 13\n", CASES[i][0]);
        parse(text);
        assert_int_equal(report.count, 1);
        assert_int_equal(report.problems[0].line, 2);
        assert_contains(report.problems[0].text, CASES[i][1]);
        assert_int_equal(list.count, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_button_presses_the_key_that_means_it_for_that_player),
        cmocka_unit_test(a_keyboard_layout_takes_no_player_s_pins),
        cmocka_unit_test(a_pin_may_be_spelled_as_a_pinout_does_and_may_be_active_high),
        cmocka_unit_test(a_mistake_names_its_line_and_costs_no_other_button),
    };
    return cmocka_run_group_tests_name("pin list", tests, NULL, NULL);
}
