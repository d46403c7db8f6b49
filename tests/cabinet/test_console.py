"""The service keeps the console and its socket to itself, and gives the console back."""

import re

from display_checks import FREE, FREE_THE_CONSOLE, LOCKED, SNAKE_GREEN, console_modes
from harness import CabinetTest, cabinet, wait_until


def start_shell_on_console():
    cabinet.sh("rm -f /tmp/typed; systemd-run -q --collect -u shell -p TTYPath=/dev/tty1 "
               "-p StandardInput=tty-force -p WorkingDirectory=/tmp -p KillSignal=SIGHUP "
               "-p Type=exec bash --norc")


def type_command():
    cabinet.do("key", "ret", "shift+dot", *"typed", "ret")


class Console(CabinetTest):
    def test_no_key_switches_consoles_or_reboots(self):
        boot = cabinet.sh("cat /proc/sys/kernel/random/boot_id")
        cabinet.do("key", "ctrl+alt+f3", "alt+right", "ctrl+alt+delete", "ctrl+c")
        self.assertEqual(cabinet.sh("cat /sys/class/tty/tty0/active"), "tty1")
        self.assertEqual(cabinet.sh("cat /proc/sys/kernel/random/boot_id"), boot)
        self.assertNotEqual(cabinet.sh("systemctl is-system-running", check=False), "stopping")
        self.assertEqual(cabinet.sh("systemctl show -P NRestarts snake-kiosk"), "0")
        self.assertEqual(console_modes(), LOCKED)

    def test_keys_reach_a_shell_only_once_a_signal_has_ended_the_game(self):
        # Without the unit, whose reset of the console would cover for the program.
        cabinet.sh(FREE_THE_CONSOLE)
        self.addCleanup(cabinet.sh, "systemctl stop shell game", check=False)
        for name in "TERM", "INT":
            with self.subTest(signal=name):
                start_shell_on_console()
                cabinet.sh(": >/tmp/exit")
                cabinet.sh("systemd-run -q -u game bash -c "
                           "'snake-kiosk run --state /tmp/state; echo $? >/tmp/exit'")
                wait_until(cabinet.shot, lambda picture: picture.count(SNAKE_GREEN) > 1000)
                self.assertEqual(console_modes(), LOCKED)
                type_command()
                cabinet.sh(f"kill -{name} $(pgrep -P $(systemctl show -P MainPID game))")
                self.assertEqual(wait_until(lambda: cabinet.sh("cat /tmp/exit")), "0")
                self.assertEqual(console_modes(), FREE)
                cabinet.sh("test ! -e /tmp/typed")
                type_command()
                wait_until(lambda: cabinet.sh("find /tmp -maxdepth 1 -name typed"))
                cabinet.sh("systemctl stop shell")


class Service(CabinetTest):
    def test_it_is_unprivileged_and_hardened(self):
        process = "/proc/$(systemctl show -P MainPID snake-kiosk)"
        self.assertEqual(cabinet.sh(f"stat -c %U {process}"), "snake-kiosk")
        self.assertRegex(cabinet.sh(f"cat {process}/status"), r"CapBnd:\s+0+\n")
        rating = cabinet.sh("systemd-analyze security snake-kiosk | tail -n 1")
        self.assertLessEqual(float(re.search(r"\d+\.\d", rating)[0]), 1.5)

    def test_it_comes_back_after_being_killed(self):
        cabinet.sh("systemctl kill -s KILL snake-kiosk")
        wait_until(lambda: cabinet.sh("systemctl show -P NRestarts snake-kiosk") == "1")
        cabinet.wait_for_title()

    def test_only_root_and_its_user_may_ask_for_the_status(self):
        self.assertIn("title", cabinet.sh("snake-kiosk status"))
        self.assertIn("title", cabinet.sh("runuser -u snake-kiosk snake-kiosk status"))
        self.assertEqual(cabinet.sh("find /run/snake-kiosk -type s -printf '%u %m'"),
                         "snake-kiosk 600")
        refusal = cabinet.sh("! runuser -u nobody snake-kiosk status")
        self.assertRegex(refusal, "sudo|root")

    def test_any_user_finds_the_scores_without_flags(self):
        cabinet.start_game("keyboard")
        score = cabinet.wait_for(scene="over", saving=False)["score"]
        self.assertIn(str(score), cabinet.sh("runuser -u nobody snake-kiosk scores"))
