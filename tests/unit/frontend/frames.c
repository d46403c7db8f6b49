/* When the daemon paints, and what. Most of these tests give it each tick by hand. */
#include <poll.h>
#include <sys/eventfd.h>

#include "child_daemon.h"
#include "snake/control/screenshot.h"

static int hand_clock = -1; /* an eventfd that stands in for the frame timer, if there is one */

/* Under the names that the linker's --wrap gives them. */
int open_real_timer(void) __asm__("__real_frame_timer_open");
int open_either_clock(void) __asm__("__wrap_frame_timer_open");

int open_either_clock(void)
{
    return hand_clock < 0 ? open_real_timer() : hand_clock;
}

static int stop_clock(void **state)
{
    close(hand_clock);
    hand_clock = -1;
    return tear_down(state);
}

static bool is_readable(int fd)
{
    return poll(&(struct pollfd){.fd = fd, .events = POLLIN}, 1, 0) > 0;
}

/* The daemon answers only when it has done with what it took. */
static void await_taking(int fd)
{
    assert_soon(!is_readable(fd));
    assert_memory_equal(ask("storage"), "ok\n", 3);
}

/* One frame, which comes so many ticks after the last. */
static void frame(int ticks)
{
    eventfd_write(hand_clock, (eventfd_t)ticks);
    await_taking(hand_clock);
}

static struct device *start_with_hand_clock(enum node node, struct device device)
{
    hand_clock = eventfd(0, EFD_NONBLOCK);
    machine_plug(node, device);
    launch(SERVICE, false);
    assert_soon(is_in("title"));
    return &machine->devices[node];
}

static void sweep_and_await_paint(const struct device *card)
{
    machine_sweep(NODE_CARD0);
    await_taking(machine->flip_events[NODE_CARD0]);
    assert_int_not_equal(card->coming_page, 0);
    assert_false(card->watched);
}

/* In the service menu each move changes the picture, and nothing needs the clock. */
static void change_the_picture(void)
{
    tap(is_in("service") ? ACTION_DOWN : ACTION_SERVICE);
    await_taking(happenings[0]);
    frame(1);
}

/* The title's flip has not ended. */
static struct device *start_with_a_frame_waiting(void)
{
    struct device *card = start_with_hand_clock(NODE_CARD0, (struct device){SMALL});
    assert_int_not_equal(card->coming_page, 0);
    assert_false(card->watched);
    change_the_picture();
    assert_true(card->watched);
    return card;
}

static int sprites_shown(enum sprite sprite)
{
    static struct screenshot shot;
    int count = 0;
    assert_true(screenshot_read(&shot, span_of(ask("screenshot") + strlen("ok\n"))));
    for (int i = 0; i < shot.screen.count; i++) {
        const struct draw_command *command = &shot.screen.commands[i];
        count += command->kind == DRAW_SPRITE && command->sprite == sprite &&
                 !rect_is_empty(command->clip);
    }
    return count;
}

static int ticks_to_the_first_apple(int ticks_a_frame)
{
    int ticks = 0;
    begin_a_game();
    await_taking(happenings[0]);
    for (; !is_in("play") || strstr(ask("status"), "\"score\": 0"); ticks += ticks_a_frame) {
        assert_in_range(ticks, 0, SECONDS(10));
        frame(ticks_a_frame);
    }
    return ticks;
}

TEST(a_frame_with_no_page_is_painted_when_the_flip_ends)
{
    struct device *card = start_with_a_frame_waiting();
    assert_contains(ask("status"), "\"refresh_hz\": 60");
    sweep_and_await_paint(card);
    uint32_t title = machine_picture(NODE_CARD0);
    assert_int_not_equal(title, 0);

    /* No frame waits for this flip, so its event is left for the next tick. */
    machine_sweep(NODE_CARD0);
    assert_true(is_in("service"));
    assert_int_not_equal(machine_picture(NODE_CARD0), title);
    assert_true(is_readable(machine->flip_events[NODE_CARD0]));
    change_the_picture();
    assert_int_not_equal(card->coming_page, 0);
    assert_false(card->watched);
}

TEST(a_monitor_as_fast_as_the_game_does_not_stay_a_frame_late)
{
    struct device *card = start_with_a_frame_waiting();
    for (int frames = 0; card->watched; frames++) {
        assert_in_range(frames, 0, TICKS_PER_SECOND);
        sweep_and_await_paint(card);
        change_the_picture();
    }
    machine_sweep(NODE_CARD0);
    change_the_picture();
    assert_int_not_equal(card->coming_page, 0);
    assert_false(card->watched);
    change_the_picture();
    assert_true(card->watched);
}

TEST(a_waiting_frame_is_forgotten_when_its_card_is_lent_or_lost)
{
    struct device *card = start_with_a_frame_waiting();
    kill(game, machine->console.switching.relsig);
    assert_soon(machine->console.answer == 1);
    assert_false(card->watched);
    kill(game, machine->console.switching.acqsig);
    assert_soon(machine->console.answer == VT_ACKACQ);
    frame(1);
    change_the_picture();
    assert_true(card->watched);
    machine_unplug(NODE_CARD0);
    assert_int_equal(write(news[1], "", 1), 1);
    await_taking(news[0]);
    frame(1);
    assert_contains(ask("status"), "\"display\": null");
    assert_false(card->watched);
}

TEST(late_frames_shed_decoration_and_the_game_keeps_its_speed)
{
    start_with_hand_clock(NODE_FB0, (struct device){SMALL});
    assert_contains(ask("status"), "\"refresh_hz\": null");
    int ticks = ticks_to_the_first_apple(1);
    assert_true(sprites_shown(SPRITE_CRITTER) > 0);
    kill(game, SIGTERM);
    assert_int_equal(exit_status(), 0);

    launch(SERVICE, false);
    assert_soon(is_in("title"));
    assert_in_range(ticks_to_the_first_apple(3), ticks, ticks + 2);
    assert_int_equal(sprites_shown(SPRITE_CRITTER), 0);
    assert_true(sprites_shown(SPRITE_HEAD) > 0);
}

TEST(a_display_that_is_too_small_says_so_and_pauses_the_game)
{
    start(SERVICE);
    begin_a_game();
    machine_plug(NODE_FB0, (struct device){.width = 128, .height = 64, .depth = 16});
    assert_int_equal(write(news[1], "", 1), 1);
    assert_soon(is_in("pause") && machine_picture(NODE_FB0));
    static struct screenshot shot;
    assert_true(screenshot_read(&shot, span_of(ask("screenshot") + strlen("ok\n"))));
    assert_int_equal(shot.screen.count, 1);
    assert_contains(screen_text_of(&shot.screen, shot.screen.commands), "Too small");
}

#define ON_A_MACHINE(test) cmocka_unit_test_setup_teardown(test, set_up, stop_clock)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_MACHINE(a_frame_with_no_page_is_painted_when_the_flip_ends),
        ON_A_MACHINE(a_monitor_as_fast_as_the_game_does_not_stay_a_frame_late),
        ON_A_MACHINE(a_waiting_frame_is_forgotten_when_its_card_is_lent_or_lost),
        ON_A_MACHINE(late_frames_shed_decoration_and_the_game_keeps_its_speed),
        ON_A_MACHINE(a_display_that_is_too_small_says_so_and_pauses_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
