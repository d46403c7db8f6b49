"""A stranger's keyboard gets nowhere, and each of the owner's ways back in works."""

import subprocess
import unittest

from display_checks import (FREE, LOCKED, MAIN_PID, DisplayTest, console_modes, restarts,
                            shown_console, wait_for_text_on_monitor)
from harness import PROGRAM, cabinet, wait_until
from test_install import state_of, wait_for_login_prompt

BOOT = "cat /proc/sys/kernel/random/boot_id"
SYSRQ_SYNCS = "dmesg | grep -c 'sysrq: Emergency Sync' || :"


def allow_console_keys():
    cabinet.sh("snake-kiosk config set cabinet.console_keys on")


class Strangers(DisplayTest):
    def test_the_keys_are_dead_even_between_a_crash_and_the_restart(self):
        self.addCleanup(cabinet.sh, "systemctl stop delay")
        boot, syncs = cabinet.sh(BOOT), cabinet.sh(SYSRQ_SYNCS)
        cabinet.sh("systemd-run -q --collect --no-block -u delay -p Type=oneshot "
                   f"-p Before=snake-kiosk.service sleep infinity && kill -KILL {MAIN_PID}")
        wait_until(lambda: "start waiting" in cabinet.sh("systemctl list-jobs snake-kiosk.service"))
        cabinet.do("key", "ctrl+alt+f3", "alt+right", "alt+sysrq+s", "ctrl+alt+delete")
        self.assertEqual((shown_console(), console_modes()), ("tty1", LOCKED))
        self.assertEqual((cabinet.sh(BOOT), cabinet.sh(SYSRQ_SYNCS)), (boot, syncs))
        self.assertNotEqual(cabinet.sh("systemctl is-system-running", check=False), "stopping")

        cabinet.sh("systemctl stop snake-kiosk")
        wait_until(console_modes, lambda modes: modes == FREE)

        def sysrq_works():
            cabinet.do("key", "alt+sysrq+s")
            return cabinet.sh(SYSRQ_SYNCS) != syncs
        wait_until(sysrq_works)

    def test_the_game_may_open_only_local_sockets(self):
        self.assertEqual(cabinet.sh("systemctl show -P RestrictAddressFamilies snake-kiosk"),
                         "AF_NETLINK AF_UNIX")
        self.assertRegex(cabinet.sh(f"cat /proc/{MAIN_PID}/status"), r"Seccomp:\s+2")

    def test_slow_clients_that_stall_or_send_rubbish_do_not_stop_a_game(self):
        self.addCleanup(cabinet.sh, "systemctl stop pest")
        cabinet.sh("""systemd-run -q --collect -u pest -p Nice=10 python3 -SIc '
import contextlib, itertools, os, socket, time
held = []
for said in itertools.cycle([b"", b"stat", b"inputs\\n", b"screenshot\\n", os.urandom(999),
                             bytes(200000)]):
    held = [*held[-40:], socket.socket(socket.AF_UNIX)]
    with contextlib.suppress(OSError):
        held[-1].connect("/run/snake-kiosk/control")
        held[-1].sendall(said)
        open("/run/pest", "w").close()
    time.sleep(0.1)'""")
        wait_until(lambda: cabinet.sh("rm -v /run/pest 2>/dev/null || :"))
        cabinet.start_game("keyboard")
        cabinet.wait_for(scene="over")  # a stall of a second would have paused it
        self.assertEqual(restarts(), 0)


class Hardening(unittest.TestCase):
    def test_the_program_is_built_with_the_usual_flags(self):
        elf = subprocess.check_output(["readelf", "-W", "-ld", "--dyn-syms", PROGRAM], text=True)
        for mark in ("Flags:.* PIE", "GNU_RELRO", "BIND_NOW", r"GNU_STACK.* RW +0x",
                     "__stack_chk_fail", "printf_chk"):
            self.assertRegex(elf, mark)


class WaysBackIn(DisplayTest):
    def test_slow_the_owner_allows_console_keys(self):
        self.addCleanup(cabinet.sh, "chvt 1; systemctl stop getty@tty2")
        allow_console_keys()
        self.start_gentle_game()
        cabinet.do("key", "ctrl+alt+f2")
        wait_until(lambda: cabinet.sh("cat /dev/vcs2", check=False), lambda text: "login:" in text)
        wait_for_text_on_monitor()
        cabinet.do("key", *"owner")
        wait_until(lambda: cabinet.sh("cat /dev/vcs2"), lambda text: "login: owner" in text)
        cabinet.do("key", "ctrl+alt+f1")
        self.expect_the_paused_game()

    def test_a_reload_leaves_the_console_alone_and_a_stop_returns_it(self):
        cabinet.sh("systemctl reload snake-kiosk")
        self.assertEqual(console_modes(), LOCKED)
        cabinet.sh("systemctl stop snake-kiosk")
        wait_for_login_prompt()
        wait_for_text_on_monitor()
        cabinet.do("key", *"owner")
        wait_until(lambda: cabinet.sh("cat /dev/vcs1"), lambda text: "login: owner" in text)

    def test_slow_nothing_is_typed_at_the_login_prompt_after_a_stop(self):
        for _ in range(3):
            cabinet.sh("systemctl start snake-kiosk && systemctl stop snake-kiosk")
            wait_for_login_prompt()
            wait_until(lambda: state_of("snake-kiosk-console") == "inactive")
            cabinet.do("key", "x")
            screen = wait_until(lambda: cabinet.sh("cat /dev/vcs1"), lambda text: "x" in text[-1:])
            self.assertRegex(screen, r"^Debian[^:]+cabinet login: x$")

    def test_slow_the_owner_allows_ctrl_alt_del(self):
        first = cabinet.sh(BOOT)
        allow_console_keys()
        cabinet.do("key", "ctrl+alt+delete")
        wait_until(lambda: cabinet.sh(BOOT, check=False) != first)
        cabinet.wait_for_title()
        self.assertNotEqual(cabinet.sh(BOOT), first)
