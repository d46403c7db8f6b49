"""The game is killed, frozen and started twice, and the clock jumps."""

from display_checks import (FREE, FREE_THE_CONSOLE, LOCKED, MAIN_PID, DisplayTest, console_modes,
                            restarts, wait_for_game_on_monitor, wait_for_text_on_monitor)
from harness import cabinet, wait_until
from test_console import type_command
from test_install import wait_for_login_prompt


class Hangs(DisplayTest):
    def expect_a_fresh_title(self):
        wait_until(restarts)
        cabinet.wait_for_title()
        wait_for_game_on_monitor()
        self.assertEqual(console_modes(), LOCKED)

    def test_the_watchdog_ends_a_frozen_game(self):
        cabinet.sh(f"kill -STOP {MAIN_PID}")
        self.expect_a_fresh_title()

    def test_slow_restarts_have_no_limit(self):
        self.assertEqual(cabinet.sh("systemctl show -P StartLimitIntervalUSec snake-kiosk"), "0")
        program = "/usr/local/bin/snake-kiosk"
        self.addCleanup(cabinet.sh, f"chmod +x {program}")
        cabinet.sh(f"chmod -x {program} && kill -KILL {MAIN_PID}")
        for failures in range(1, 7):  # systemd's own limit is five
            wait_until(restarts, failures.__le__)
        cabinet.sh(f"chmod +x {program}")
        self.expect_a_fresh_title()

    def test_slow_a_stop_that_ends_in_sigkill_returns_the_login_prompt(self):
        # It dies as it removes its socket, which is before it gives the console back.
        cabinet.sh(f"game={MAIN_PID}; strace -qq -o /dev/null -e trace=unlink,unlinkat "
                   "-e inject=unlink,unlinkat:signal=KILL -p $game & "
                   "until ! grep -q 'TracerPid:.0' /proc/$game/status; do sleep 0.1; done; "
                   "systemctl stop snake-kiosk")
        self.assertEqual(cabinet.sh("systemctl show -P Result snake-kiosk"), "signal")
        wait_for_login_prompt()
        wait_for_text_on_monitor()
        self.assertEqual(console_modes(), FREE)

    def test_a_stall_pauses_and_a_jump_of_the_clock_does_nothing(self):
        self.start_gentle_game()
        cabinet.wait_for(scene="play")  # a countdown goes on after a stall
        cabinet.sh(f"game={MAIN_PID}; kill -STOP $game; sleep 1.5; kill -CONT $game")
        cabinet.wait_for(scene="pause")
        cabinet.press("keyboard", "confirm")
        # Back and then forth, which sets off none of the system's daily jobs.
        scenes = cabinet.sh("for jump in -1year +1year; do date -s $jump >/dev/null; sleep 0.1; "
                            "snake-kiosk status | head -n 1; done")
        self.assertRegex(scenes, r"^(scene: (countdown|play)\n?){2}$")
        wait_until(cabinet.scores)
        self.assertEqual(restarts(), 0)

    def test_slow_a_second_instance_refuses_and_disturbs_nothing(self):
        member = "setpriv --reuid nobody --regid video --groups input env HOME=/tmp"
        for start in "snake-kiosk run", "snake-kiosk run --state /tmp/second", \
                f"{member} snake-kiosk run --state /tmp/third":
            with self.subTest(start):
                self.assertRegex(cabinet.sh(f"timeout 20 {start}; echo $?"),
                                 "^snake-kiosk: another snake-kiosk is already running.*Stop.*\n1$")
        cabinet.press_until("keyboard", "confirm", scene="menu")
        self.assertEqual((console_modes(), restarts()), (LOCKED, 0))


class KilledByHand(DisplayTest):
    """The restorer process gives the console back."""

    def start(self, properties, command):
        self.addCleanup(cabinet.sh, "systemctl stop shell", check=False)
        cabinet.sh(f"{FREE_THE_CONSOLE} && rm -rf /tmp/typed /tmp/hand && "
                   f"echo '{command}' >/tmp/start && systemd-run -q --collect -u shell "
                   f"{properties} -p TTYPath=/dev/tty1 -p StandardInput=tty-force "
                   "-p WorkingDirectory=/tmp -p KillSignal=SIGHUP bash --rcfile /tmp/start")
        wait_until(console_modes, lambda modes: modes == LOCKED)
        wait_for_game_on_monitor()

    def kill_and_type(self):
        held = cabinet.sh("cd /proc/$(pgrep -x vt-restorer) && cat maps && readlink fd/*")
        self.assertIn("/dev/tty", held)
        self.assertNotRegex(held, "/dev/(fb|dri|input)|socket|/tmp/hand")
        cabinet.sh("kill -KILL $(ps -o ppid= -C vt-restorer)")
        wait_until(console_modes, lambda modes: modes == FREE)
        wait_for_text_on_monitor()
        type_command()
        wait_until(lambda: cabinet.sh("find /tmp -maxdepth 1 -name typed"))
        wait_until(lambda: not cabinet.sh("pgrep -x vt-restorer", check=False))

    def test_by_a_user_on_the_console(self):
        self.start("-p User=nobody -p 'SupplementaryGroups=video input'",
                   "snake-kiosk run --state /tmp/hand")
        self.kill_and_type()

    def test_slow_by_root_from_elsewhere_on_kms(self):
        self.start("", "setsid snake-kiosk run --state /tmp/hand --device kms </dev/null &")
        self.kill_and_type()
