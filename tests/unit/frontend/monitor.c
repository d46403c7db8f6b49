/* Displays come, go and change. Counted in frames, the picture is back within a second. */
#include "frontend/cabinet/monitor.h"

#include <errno.h>

#include "machine/machine.h"
#include "support/check.h"
#include "support/journal.h"

#define SMALL .width = 320, .height = 240, .depth = 16
#define LARGE .width = 640, .height = 360, .depth = 32

static struct monitor monitor;
static struct settings settings;
static struct screen screen;

static int set_up(void **state)
{
    journal_clear();
    settings_init(&settings);
    monitor = (struct monitor){.waits = true};
    monitor_configure(&monitor, &settings);
    return machine_set_up(state);
}

static int tear_down(void **state)
{
    monitor_close(&monitor);
    return machine_tear_down(state);
}

static void set(enum setting_id id, enum origin origin, const char *text)
{
    assert_true(setting_parse(id, span_of(text), &settings.layers[origin].values[id]));
    monitor_configure(&monitor, &settings);
}

/* Returns how many of them the player did not see. Each of those pauses a game. */
static int run(int frames)
{
    int unseen = 0;
    while (frames--) {
        if (monitor_prepare(&monitor, &screen)) {
            screen_init(&screen, screen.viewport);
            screen_text(&screen, screen_bounds(&screen), 16, ALIGN_CENTRE, HUE_WHITE, "Snake");
            display_show(monitor.display, &screen);
        } else {
            unseen++;
        }
        machine_sweep(NODE_CARD0);
    }
    return unseen;
}

static void plug(enum node node, struct device device)
{
    machine_plug(node, device);
    monitor_notice(&monitor);
}

static void expect_a_gap_and_then(const char *device, enum node node, int frames)
{
    assert_true(run(frames) > 0);
    assert_non_null(monitor.display);
    assert_string_equal(display_info(monitor.display).device, device);
    assert_int_equal(display_info(monitor.display).width, machine->devices[node].width);
    assert_int_not_equal(machine_picture(node), 0);
    assert_int_equal(run(SECONDS(1)), 0);
    assert_true(monitor_is_settled(&monitor));
}

TEST(a_late_framebuffer_is_waited_for_with_one_line_in_the_log)
{
    assert_int_equal(run(SECONDS(60)), SECONDS(60));
    assert_true(monitor_is_settled(&monitor));
    assert_int_equal(journal_count("\n"), 1);
    plug(NODE_FB0, (struct device){SMALL});
    assert_false(monitor_is_settled(&monitor));
    expect_a_gap_and_then("/dev/fb0", NODE_FB0, 2);
}

TEST(a_replacement_is_found_with_udev_s_word_or_without)
{
    plug(NODE_FB0, (struct device){SMALL});
    run(2);
    plug(NODE_FB0, (struct device){LARGE});
    expect_a_gap_and_then("/dev/fb0", NODE_FB0, 3);
    machine_plug(NODE_FB0, (struct device){SMALL});
    expect_a_gap_and_then("/dev/fb0", NODE_FB0, SECONDS(1));
}

TEST(changed_of_another_display_pauses_nothing)
{
    plug(NODE_FB0, (struct device){SMALL});
    run(2);
    plug(NODE_FB1, (struct device){LARGE});
    assert_int_equal(run(1), 0);
    assert_int_not_equal(machine_picture(NODE_FB0), 0);
}

TEST(a_splash_screen_lets_go_without_a_word)
{
    plug(NODE_FB0, (struct device){SMALL, .busy = true});
    assert_int_equal(run(SECONDS(5)), SECONDS(5));
    machine->devices[NODE_FB0].busy = false;
    expect_a_gap_and_then("/dev/fb0", NODE_FB0, SECONDS(1));
}

TEST(a_node_that_udev_has_yet_to_see_is_no_error)
{
    machine_plug(NODE_FB0, (struct device){SMALL, .forbidden = true});
    run(SECONDS(2));
    assert_int_equal(journal_count("\n"), 0);
    run(SECONDS(20));
    assert_int_equal(journal_count("permission denied"), 1);
    machine->devices[NODE_FB0].forbidden = false;
    expect_a_gap_and_then("/dev/fb0", NODE_FB0, SECONDS(1));
}

TEST(kms_stands_in_until_there_is_a_framebuffer)
{
    plug(NODE_CARD0, (struct device){LARGE});
    assert_int_equal(run(SECONDS(1) / 2), SECONDS(1) / 2);
    expect_a_gap_and_then("/dev/dri/card0", NODE_CARD0, SECONDS(1));
    plug(NODE_FB0, (struct device){SMALL});
    expect_a_gap_and_then("/dev/fb0", NODE_FB0, 3);
}

TEST(a_card_follows_its_monitor)
{
    set(SETTING_DEVICE, ORIGIN_CONFIG, "kms");
    plug(NODE_CARD0, (struct device){LARGE});
    run(3);
    machine->devices[NODE_CARD0].width = 0;
    monitor_notice(&monitor);
    assert_int_equal(run(SECONDS(5)), SECONDS(5));
    machine->devices[NODE_CARD0].width = 480;
    monitor_notice(&monitor);
    expect_a_gap_and_then("/dev/dri/card0", NODE_CARD0, 3);
}

TEST(the_default_stands_in_but_not_for_a_device_on_trial)
{
    plug(NODE_FB0, (struct device){LARGE});
    set(SETTING_DEVICE, ORIGIN_CONFIG, "/dev/fb1");
    expect_a_gap_and_then("/dev/fb0", NODE_FB0, 2);
    assert_int_equal(journal_count("using /dev/fb0 in place of /dev/fb1"), 1);
    plug(NODE_FB1, (struct device){SMALL});
    expect_a_gap_and_then("/dev/fb1", NODE_FB1, 3);
    set(SETTING_DEVICE, ORIGIN_TRIAL, "kms");
    assert_int_equal(monitor_connect(&monitor), -ENOENT);
}

TEST(nothing_is_painted_on_another_console)
{
    plug(NODE_FB0, (struct device){SMALL});
    run(2);
    monitor_set_away(&monitor, true);
    plug(NODE_FB0, (struct device){LARGE});
    assert_int_equal(run(SECONDS(5)), SECONDS(5));
    assert_false(machine->devices[NODE_FB0].lit);
    monitor_set_away(&monitor, false);
    expect_a_gap_and_then("/dev/fb0", NODE_FB0, 2);
}

TEST(a_view_that_does_not_fit_keeps_the_picture)
{
    plug(NODE_FB0, (struct device){.width = 320, .height = 32, .depth = 16});
    run(2);
    uint32_t picture = machine_picture(NODE_FB0);
    set(SETTING_MARGIN_Y, ORIGIN_MENU, "15");
    assert_int_equal(run(2), 0);
    assert_int_equal(journal_count("cannot change the picture"), 1);
    assert_int_equal(machine_picture(NODE_FB0), picture);
}

TEST(a_monitor_that_comes_later_takes_over_from_a_few_leds)
{
    plug(NODE_FB0, (struct device){.width = 8, .height = 8, .depth = 16});
    assert_int_equal(run(SECONDS(2)), SECONDS(2));
    assert_int_equal(journal_count("connect a monitor"), 1);
    plug(NODE_CARD0, (struct device){LARGE});
    run(SECONDS(2));
    assert_int_equal(run(SECONDS(1)), 0);
    assert_string_equal(display_info(monitor.display).device, "/dev/dri/card0");
}

TEST(a_framebuffer_is_painted_only_where_its_monitor_shows_it)
{
    struct device *card = machine_plug(NODE_CARD0, (struct device){LARGE, .has_fb0 = true});
    plug(NODE_FB0, (struct device){LARGE});
    run(2);
    const struct {
        int width, height, painted_width, painted_height;
    } monitors[] = {{320, 240, 320, 240}, {480, 480, 480, 360}, {0, 0, 640, 360}};
    for (int i = 0; i < COUNT_OF(monitors); i++) {
        card->width = monitors[i].width;
        card->height = monitors[i].height;
        monitor_notice(&monitor);
        assert_int_equal(run(3), 2);
        assert_int_equal(display_info(monitor.display).width, monitors[i].painted_width);
        assert_int_equal(display_info(monitor.display).height, monitors[i].painted_height);
    }
}

static void expect_standby_and_back(enum node node)
{
    run(3);
    uint32_t picture = machine_picture(node);
    monitor_set_standby(&monitor, true);
    monitor_notice(&monitor);
    run(1);
    monitor_set_standby(&monitor, true);
    assert_false(machine->devices[node].lit);
    assert_true(monitor_is_settled(&monitor));
    monitor_set_standby(&monitor, false);
    assert_false(monitor_is_settled(&monitor));
    assert_int_equal(run(2), 0);
    assert_int_not_equal(picture, 0);
    assert_int_equal(machine_picture(node), picture);
}

TEST(standby_stops_the_signal_of_either_back_end)
{
    plug(NODE_FB0, (struct device){SMALL});
    expect_standby_and_back(NODE_FB0);
    plug(NODE_CARD0, (struct device){LARGE});
    set(SETTING_DEVICE, ORIGIN_CONFIG, "kms");
    expect_standby_and_back(NODE_CARD0);
}

TEST(a_monitor_that_keeps_waking_itself_is_left_on)
{
    plug(NODE_FB0, (struct device){SMALL});
    run(2);
    int power_downs = 0;
    for (int i = 0; i < 10; i++) {
        monitor_set_standby(&monitor, true);
        assert_true(monitor_is_settled(&monitor));
        power_downs += !machine->devices[NODE_FB0].lit;
        machine->devices[NODE_FB0].lit = true;
        monitor_notice(&monitor);
        run(1);
    }
    assert_int_equal(power_downs, 3);
}

TEST(nobody_else_is_given_a_display_in_standby)
{
    plug(NODE_FB0, (struct device){SMALL});
    run(2);
    monitor_set_standby(&monitor, true);
    monitor_set_away(&monitor, true);
    monitor_set_standby(&monitor, true);
    assert_true(machine->devices[NODE_FB0].lit);
    monitor_set_away(&monitor, false);
    monitor_set_standby(&monitor, true);
    assert_false(machine->devices[NODE_FB0].lit);
    monitor_close(&monitor);
    assert_true(machine->devices[NODE_FB0].lit);
}

#define ON_A_MACHINE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_MACHINE(a_late_framebuffer_is_waited_for_with_one_line_in_the_log),
        ON_A_MACHINE(a_replacement_is_found_with_udev_s_word_or_without),
        ON_A_MACHINE(changed_of_another_display_pauses_nothing),
        ON_A_MACHINE(a_splash_screen_lets_go_without_a_word),
        ON_A_MACHINE(a_node_that_udev_has_yet_to_see_is_no_error),
        ON_A_MACHINE(kms_stands_in_until_there_is_a_framebuffer),
        ON_A_MACHINE(a_card_follows_its_monitor),
        ON_A_MACHINE(a_monitor_that_comes_later_takes_over_from_a_few_leds),
        ON_A_MACHINE(the_default_stands_in_but_not_for_a_device_on_trial),
        ON_A_MACHINE(nothing_is_painted_on_another_console),
        ON_A_MACHINE(a_view_that_does_not_fit_keeps_the_picture),
        ON_A_MACHINE(a_framebuffer_is_painted_only_where_its_monitor_shows_it),
        ON_A_MACHINE(standby_stops_the_signal_of_either_back_end),
        ON_A_MACHINE(a_monitor_that_keeps_waking_itself_is_left_on),
        ON_A_MACHINE(nobody_else_is_given_a_display_in_standby),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
