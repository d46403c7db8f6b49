/* Taking the console and giving it back, on a simulated one. */
#include "snake/display/console.h"

#include <errno.h>
#include <linux/kd.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "machine/machine.h"
#include "support/check.h"

static struct console *console;
static char message[300];

static int take(struct console **taken)
{
    struct buffer why = BUFFER_OF(message);
    return console_open(taken, &why);
}

static bool is_locked(void)
{
    return machine->console.mode == KD_GRAPHICS && machine->console.keyboard == K_OFF &&
           machine->console.switching.mode == VT_PROCESS;
}

static bool is_free(int keyboard)
{
    return machine->console.mode == KD_TEXT && machine->console.keyboard == keyboard &&
           machine->console.switching.mode == VT_AUTO;
}

TEST(it_is_given_back_as_it_was_and_no_process_is_left)
{
    assert_int_equal(take(&console), 0);
    assert_true(is_locked());
    console_close(console);
    assert_true(is_free(K_XLATE));
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1);
}

TEST(a_keyboard_that_was_left_dead_is_revived)
{
    machine->console.keyboard = K_OFF;
    assert_int_equal(take(&console), 0);
    console_close(console);
    assert_true(is_free(K_UNICODE));
}

TEST(the_restorer_gives_it_back_after_sigkill_to_the_whole_group)
{
    pid_t game = fork();
    if (game == 0) {
        setpgid(0, 0);
        if (take(&console) == 0 && is_locked())
            kill(0, SIGKILL);
        _exit(1);
    }
    int status;
    assert_int_equal(waitpid(game, &status, 0), game);
    assert_true(WIFSIGNALED(status));
    assert_soon(is_free(K_XLATE));
}

TEST(each_refusal_names_its_cure)
{
    struct console *second;
    assert_int_equal(take(&console), 0);
    assert_int_equal(take(&second), -EBUSY);
    assert_contains(message, "another game has it");
    assert_true(is_locked());
    console_close(console);

    machine->devices[NODE_TTY].forbidden = true;
    assert_int_equal(take(&second), -EACCES);
    assert_contains(message, "use sudo");
    machine->devices[NODE_TTY].forbidden = false;
    machine_unplug(NODE_TTY);
    assert_int_equal(take(&second), -ENOENT);
    assert_contains(message, "snake-kiosk play");
}

#define ON_A_MACHINE(test) cmocka_unit_test_setup_teardown(test, machine_set_up, machine_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_MACHINE(it_is_given_back_as_it_was_and_no_process_is_left),
        ON_A_MACHINE(a_keyboard_that_was_left_dead_is_revived),
        ON_A_MACHINE(the_restorer_gives_it_back_after_sigkill_to_the_whole_group),
        ON_A_MACHINE(each_refusal_names_its_cure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
