/* The framebuffer and KMS behind display.h, on simulated devices. */
#include <errno.h>
#include <stdio.h>
#include <unistd.h>
#include <xf86drmMode.h>

#include "machine/machine.h"
#include "snake/display/display.h"
#include "support/check.h"
#include "support/journal.h"

#define SMALL .width = 320, .height = 240

static struct display *display;
static char message[400];

static int open_display(const char *device)
{
    struct buffer why = BUFFER_OF(message);
    display_close(display);
    display = NULL;
    return display_open(&display, device, &(struct view){0}, &why);
}

static int tear_down(void **state)
{
    display_close(display);
    display = NULL;
    return machine_tear_down(state);
}

static size_t show(int number)
{
    static struct screen screen;
    char text[12];
    snprintf(text, sizeof text, "%d", number);
    screen_init(&screen, display_info(display).viewport);
    screen_text(&screen, (struct rect){8 * (number % 20), 8 * (number % 7), 48, 20}, 16, ALIGN_LEFT,
                HUE_WHITE, text);
    return display_show(display, &screen);
}

/* As a fresh framebuffer shows that number. */
static uint32_t picture_of(int number, int depth)
{
    machine_plug(NODE_FB1, (struct device){SMALL, .depth = depth});
    assert_int_equal(open_display("/dev/fb1"), 0);
    show(number);
    assert_int_not_equal(machine_picture(NODE_FB1), 0);
    return machine_picture(NODE_FB1);
}

TEST(a_framebuffer_is_painted_afresh_when_it_is_resumed)
{
    uint32_t picture = picture_of(1, 32);
    assert_int_equal(show(1), 0);
    display_suspend(display);
    assert_int_equal(display_resume(display), 0);
    assert_int_equal(machine_picture(NODE_FB1), 0);
    show(1);
    assert_int_equal(machine_picture(NODE_FB1), picture);
    assert_int_equal(machine->devices[NODE_FB1].flushes, 0);
}

TEST(a_framebuffer_that_changes_without_a_word_is_found_out)
{
    struct device *device = machine_plug(NODE_FB0, (struct device){SMALL, .depth = 32});
    assert_int_equal(open_display("/dev/fb0"), 0);
    assert_int_equal(display_check(display), 0);
    device->depth = 16;
    int frames = 1;
    while (display_check(display) == 0)
        assert_in_range(++frames, 1, TICKS_PER_SECOND / 2);
    assert_int_equal(display_resume(display), -ENODEV);
}

TEST(a_slow_bus_never_holds_up_a_frame)
{
    static const struct {
        enum node node;
        const char *name;
        struct device device;
    } PANELS[] = {
        {NODE_FB0, "/dev/fb0", {SMALL, .depth = 16, .deferred = true}},
        {NODE_CARD0, "kms", {SMALL, .depth = 16, .cannot_flip = true}},
        {NODE_CARD0, "kms", {SMALL, .depth = 16, .most_pages = 1}},
    };
    for (int i = 0; i < COUNT_OF(PANELS); i++) {
        uint32_t last = picture_of(9, 16);
        struct device *panel = machine_plug(PANELS[i].node, PANELS[i].device);
        panel->bus_is_stuck = true;
        assert_int_equal(open_display(PANELS[i].name), 0);
        show(0);
        assert_soon(panel->flushes == 1);
        for (int number = 1; number <= 9; number++)
            assert_true(show(number) > 0);
        panel->bus_is_stuck = false;
        assert_soon(panel->flushes == 2);
        show(9);
        assert_int_equal(open_display("/dev/fb1"), 0);
        assert_int_equal(panel->flushes, 2);
        assert_int_equal(machine_picture(PANELS[i].node), last);
    }
}

TEST(the_page_on_the_glass_is_never_painted)
{
    /* 1 returns to a page that still holds it, as blinking text does. */
    static const int NUMBERS[] = {1, 2, 1, 2, 3, 3, 4, 1, 1, 5};
    uint32_t pictures[6];
    for (int number = 1; number < COUNT_OF(pictures); number++)
        pictures[number] = picture_of(number, 32);
    machine_plug(NODE_CARD0, (struct device){SMALL, .depth = 24});
    assert_int_equal(open_display("/dev/dri/card0"), 0);
    machine_sweep(NODE_CARD0);
    for (int i = 0; i < COUNT_OF(NUMBERS); i++) {
        uint32_t before = machine_picture(NODE_CARD0);
        show(NUMBERS[i]);
        assert_false(display_is_behind(display));
        if (machine->devices[NODE_CARD0].coming_page) {
            assert_int_equal(show(99), 0);
            assert_true(display_is_behind(display));
        }
        assert_int_equal(machine_picture(NODE_CARD0), before);
        machine_sweep(NODE_CARD0);
        assert_int_equal(machine_picture(NODE_CARD0), pictures[NUMBERS[i]]);
    }
    show(5);
    assert_int_equal(machine->devices[NODE_CARD0].coming_page, 0);
}

TEST(there_is_something_to_wait_for_only_while_a_frame_has_no_page)
{
    picture_of(1, 32);
    assert_int_equal(display_page_fd(display), -1);
    struct device *card = machine_plug(NODE_CARD0, (struct device){SMALL});
    assert_int_equal(open_display("kms"), 0);
    machine_sweep(NODE_CARD0);
    assert_true(show(1) > 0);
    assert_int_equal(display_page_fd(display), -1);
    assert_int_equal(show(2), 0);
    assert_ptr_equal(machine_device(display_page_fd(display)), card);
    machine_sweep(NODE_CARD0);
    assert_true(show(2) > 0);
    assert_int_equal(display_page_fd(display), -1);
}

#define MODE(w, h, rate, ...)                                  \
    {                                                          \
        .width = (w), .height = (h), .hz = (rate), __VA_ARGS__ \
    }
#define FAVOURITE .type = DRM_MODE_TYPE_PREFERRED
#define CHOSEN .type = DRM_MODE_TYPE_USERDEF
#define INTERLACED .flags = DRM_MODE_FLAG_INTERLACE

TEST(a_slow_favourite_gives_way_to_a_smooth_mode_of_its_shape)
{
    static const struct {
        struct offered_mode taken, offered[MAX_OFFERED_MODES];
    } CASES[] = {
        /* A 4K television on a Pi 4. */
        {MODE(1920, 1080, 60),
         {MODE(3840, 2160, 30, FAVOURITE), MODE(4096, 2160, 24), MODE(1280, 720, 60),
          MODE(1920, 1080, 120), MODE(1920, 1080, 50), MODE(1920, 1080, 60), MODE(1920, 1080, 30)}},
        {MODE(1280, 720, 50),
         {MODE(3840, 2160, 30, FAVOURITE), MODE(1920, 1200, 60), MODE(1920, 1080, 60, INTERLACED),
          MODE(1920, 1080, 49), MODE(1280, 720, 50)}},
        {MODE(1360, 768, 60),
         {MODE(1920, 1080, 24, FAVOURITE), MODE(3840, 2160, 60), MODE(1360, 768, 60)}},
        {MODE(1920, 1080, 60), {MODE(3840, 2160, 30), MODE(1920, 1080, 60)}},
        /* These keep their mode. */
        {MODE(3840, 2160, 30), {MODE(1024, 768, 60), MODE(3840, 2160, 30, FAVOURITE)}},
        {MODE(1280, 720, 50), {MODE(1280, 720, 60), MODE(1280, 720, 50, FAVOURITE)}},
        {MODE(720, 576, 50), {MODE(720, 576, 50, FAVOURITE, INTERLACED), MODE(360, 288, 50)}},
        {MODE(320, 240, 0), {MODE(320, 240, 0, FAVOURITE), MODE(640, 480, 60)}},
        {MODE(1280, 720, 24), {MODE(1920, 1080, 60, FAVOURITE), MODE(1280, 720, 24, CHOSEN)}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        struct offered_mode taken = CASES[i].taken;
        struct device *card =
            machine_plug(NODE_CARD0, (struct device){.width = taken.width, .height = taken.height});
        memcpy(card->modes, CASES[i].offered, sizeof card->modes);
        assert_int_equal(open_display("kms"), 0);
        struct display_info info = display_info(display);
        assert_int_equal(info.width, taken.width);
        assert_int_equal(info.height, taken.height);
        assert_int_equal(info.refresh_hz, taken.hz);
        assert_int_equal(display_resume(display), 0);
    }
}

TEST(a_display_with_room_only_for_an_apology_is_opened_and_logged)
{
    static const int SIZES[][3] = {{64, 32, 1}, {127, 128, 1}, {128, 127, 1}, {128, 128, 0}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        journal_clear();
        machine_plug(NODE_FB0,
                     (struct device){.width = SIZES[i][0], .height = SIZES[i][1], .depth = 16});
        assert_int_equal(open_display("/dev/fb0"), 0);
        assert_int_equal(journal_count("128x128 or more"), SIZES[i][2]);
    }
}

TEST(a_flip_that_never_ends_is_given_up)
{
    machine_plug(NODE_CARD0, (struct device){SMALL});
    assert_int_equal(open_display("kms"), 0);
    for (int frame = 0; display_check(display) == 0; frame++) {
        assert_in_range(frame, 0, TICKS_PER_SECOND);
        show(frame);
    }
    assert_int_equal(display_check(display), -ETIMEDOUT);
}

TEST(a_card_is_lent_and_taken_back_unless_its_monitor_changed)
{
    struct device *card = machine_plug(NODE_CARD0, (struct device){SMALL});
    assert_int_equal(open_display("kms"), 0);
    display_suspend(display);
    assert_true(card->dropped_master);
    card->busy = true;
    assert_int_equal(display_resume(display), -EBUSY);
    card->busy = false;
    assert_int_equal(display_resume(display), 0);
    assert_true(card->lit);
    card->width = 640;
    assert_int_equal(display_resume(display), -ENODEV);
}

TEST(the_card_with_a_monitor_is_found)
{
    assert_int_equal(open_display("kms"), -ENOENT);
    machine_plug(NODE_CARD0, (struct device){.renders_only = true});
    machine_plug(NODE_CARD1, (struct device){0});
    assert_int_equal(open_display("kms"), -ENOENT);
    assert_contains(message, "no such card with a monitor");
    assert_int_equal(open_display("/dev/dri/card0"), -ENOTTY);
    assert_contains(message, "Name kms");

    machine_plug(NODE_CARD1, (struct device){SMALL, .depth = 16, .cannot_sense = true});
    assert_int_equal(open_display("kms"), 0);
    struct display_info info = display_info(display);
    assert_string_equal(info.device, "/dev/dri/card1");
    assert_int_equal(info.width, 320);
    assert_int_equal(info.bits_per_pixel, 16);
}

TEST(each_refusal_names_its_cure)
{
    static const struct {
        struct device device;
        int error;
        const char *cure;
    } CASES[] = {
        {{SMALL, .depth = 16, .forbidden = true}, -EACCES, "group 'video'"},
        {{SMALL, .depth = 16, .busy = true}, -EBUSY, "stop display-manager"},
        {{.width = 64, .height = 31, .depth = 16}, -ERANGE, "128x128 or more"},
        {{.width = 63, .height = 32, .depth = 16}, -ERANGE, "128x128 or more"},
    };
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        machine_plug(i % 2 ? NODE_CARD0 : NODE_FB0, CASES[i / 2].device);
        assert_int_equal(open_display(i % 2 ? "kms" : "/dev/fb0"), CASES[i / 2].error);
        assert_contains(message, CASES[i / 2].cure);
    }
    picture_of(1, 16);
    struct display *second;
    struct buffer why = BUFFER_OF(message);
    assert_int_equal(display_open(&second, "/dev/fb1", &(struct view){0}, &why), -EALREADY);
    assert_contains(message, "another snake-kiosk");
}

/* Displays from owners' reports, with their shape where the game can be played. */
TEST(each_real_panel_is_drawn_in_its_shape_or_refused_with_a_cure)
{
    static const struct {
        int width, height, depth, across, down;
        const char *cure;
    } PANELS[] = {
        {720, 240, 16, 4, 3, NULL},
        {720, 288, 16, 4, 3, NULL},
        {480, 240, 32, 4, 3, NULL},
        {1600, 240, 32, 4, 3, NULL},
        {320, 240, 32, 4, 3, NULL},
        {480, 320, 16, 3, 2, NULL},
        {480, 272, 16, 30, 17, NULL},
        {400, 240, 16, 5, 3, NULL},
        {240, 240, 16, 1, 1, NULL},
        {720, 720, 32, 1, 1, NULL},
        {800, 480, 24, 5, 3, NULL},
        {160, 128, 16, 5, 4, NULL},
        {128, 128, 16, 1, 1, NULL},
        {128, 64, 1, 0, 0, "connect a monitor"},
        {256, 128, 1, 0, 0, "connect a monitor"},
        {640, 480, 8, 0, 0, "fbset -fb /dev/fb0 -depth 16"},
        {8, 8, 16, 0, 0, "connect a monitor"},
    };
    for (int i = 0; i < COUNT_OF(PANELS); i++) {
        struct display *panel = NULL;
        struct buffer why = BUFFER_OF(message);
        machine_plug(NODE_FB0, (struct device){.width = PANELS[i].width,
                                               .height = PANELS[i].height,
                                               .depth = PANELS[i].depth});
        int result = display_open(&panel, "/dev/fb0", &(struct view){.guess_aspect = true}, &why);
        assert_int_equal(result < 0, PANELS[i].cure != NULL);
        if (result < 0) {
            assert_contains(message, PANELS[i].cure);
            continue;
        }
        struct viewport viewport = display_info(panel).viewport;
        assert_int_equal(viewport.width * SQUARE_PIXELS * PANELS[i].down,
                         viewport.stretch * viewport.height * PANELS[i].across);
        display_close(panel);
    }
}

#define ON_A_MACHINE(test) cmocka_unit_test_setup_teardown(test, machine_set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_MACHINE(a_framebuffer_is_painted_afresh_when_it_is_resumed),
        ON_A_MACHINE(a_framebuffer_that_changes_without_a_word_is_found_out),
        ON_A_MACHINE(a_slow_bus_never_holds_up_a_frame),
        ON_A_MACHINE(the_page_on_the_glass_is_never_painted),
        ON_A_MACHINE(there_is_something_to_wait_for_only_while_a_frame_has_no_page),
        ON_A_MACHINE(a_slow_favourite_gives_way_to_a_smooth_mode_of_its_shape),
        ON_A_MACHINE(a_display_with_room_only_for_an_apology_is_opened_and_logged),
        ON_A_MACHINE(a_flip_that_never_ends_is_given_up),
        ON_A_MACHINE(a_card_is_lent_and_taken_back_unless_its_monitor_changed),
        ON_A_MACHINE(the_card_with_a_monitor_is_found),
        ON_A_MACHINE(each_refusal_names_its_cure),
        ON_A_MACHINE(each_real_panel_is_drawn_in_its_shape_or_refused_with_a_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
