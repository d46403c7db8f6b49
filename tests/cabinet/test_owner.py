"""The owner runs the cabinet with a pad alone: the service menu, coins, books and power."""

import os
import struct

from display_checks import FREE, FREE_THE_CONSOLE, console_modes, wait_for_signal
from harness import FOLDER, SNAKE_GREEN, STATE, CabinetTest, cabinet, wait_until
from owner import CODE, SWAP, WITH_CODE, XBOX, OwnerTest, counts, screenshot
from test_console import type_command
from test_install import state_of, wait_for_login_prompt


def rows_of(picture):
    size = 3 * picture.width
    return [picture.data[start:start + size] for start in range(0, len(picture.data), size)]


def turned_clockwise(picture):
    """Its bytes after a quarter turn."""
    turned, size = bytearray(len(picture.data)), 3 * picture.height
    for y, row in enumerate(reversed(rows_of(picture))):
        for channel in range(3):
            turned[3 * y + channel::size] = row[channel::3]
    return bytes(turned)


def wait_for_monitor(good):
    return wait_until(cabinet.shot, good)


def play_a_game():
    cabinet.start_game()
    return cabinet.wait_for(scene="over", saving=False)["score"]


class Guards(OwnerTest):
    def test_slow_erasing_and_leaving_need_the_code(self):
        play_a_game()
        cabinet.sh("systemctl restart snake-kiosk")
        self.hold_both_buttons("service")
        for item in ("Scores > Remove all scores", "Power > Exit to login", "Power > Restart",
                     "Power > Power off"):
            self.choose(item)
            self.assertEqual(cabinet.status()["scene"], "service")
            cabinet.press("pad", "back")
        self.wait_for_text("Statistics")
        self.assertEqual(len(cabinet.scores()), 1)

        cabinet.press("pad", "back")
        self.configure(WITH_CODE)
        self.hold_both_buttons("code")
        cabinet.press("pad", *CODE[1:], "confirm")
        cabinet.wait_for_title()
        cabinet.press("keyboard", "service")
        cabinet.wait_for(scene="code")
        cabinet.press("pad", *CODE, "confirm")
        self.choose("Scores > Remove all scores", "down", "confirm")
        wait_until(cabinet.scores, lambda scores: scores == [])


class Display(OwnerTest):
    def test_slow_rotation_is_undone_unless_kept_and_a_screenshot_is_the_monitor_upright(self):
        self.hold_both_buttons("service")
        self.go_to_setting("Rotation")
        self.wait_for_text("Degrees")
        plain = screenshot()
        wait_for_monitor(lambda shown: shown.data == plain.data)

        cabinet.press("pad", "right")
        cabinet.wait_for(scene="keep")
        cabinet.wait_for(scene="settings")
        wait_for_monitor(lambda shown: shown.data == plain.data)

        cabinet.press("pad", "right", "down", "confirm")
        self.wait_for_text(r"Rotation +90")
        upright = screenshot()
        self.assertEqual((upright.width, upright.height), (plain.height, plain.width))
        turned = turned_clockwise(upright)
        wait_for_monitor(lambda shown: shown.data == turned)
        cabinet.wait_for(saving=False)
        self.assertIn('rotation "90"', cabinet.sh(f"cat {STATE}/settings"))

    def test_slow_margins_and_scan_lines(self):
        def lit_rows(picture):
            return [y for y, row in enumerate(rows_of(picture)) if any(row)]

        def has_margins(picture):
            edge, rows = picture.width * 6 // 100, lit_rows(picture)
            return (rows and rows[0] >= picture.height * 5 // 100 and
                    rows[-1] < picture.height - picture.height * 5 // 100 and
                    not any(any(row[:3 * edge] + row[-3 * edge:]) for row in rows_of(picture)))

        self.hold_both_buttons("service")
        self.choose("Screen and sound > Test pattern and overscan")
        cabinet.wait_for(scene="test_card")
        self.assertFalse(has_margins(cabinet.shot()))
        cabinet.press("pad", *["right"] * 6, *["down"] * 5, "confirm", "down", "confirm", "back")
        self.go_to_setting("Scan lines")
        self.wait_for_text(r"Scan lines +off")
        before = rows_of(wait_for_monitor(has_margins))

        def is_lined(picture):
            halved = [new == bytes(level // 2 for level in old)
                      for old, new in zip(before, rows_of(picture)) if any(old)]
            return len(halved) / 5 < sum(halved) < len(halved) * 3 / 5

        cabinet.press("pad", "right")
        wait_for_monitor(is_lined)


class Coins(OwnerTest):
    def test_select_is_the_coin_switch_and_a_short_pulse_counts(self):
        self.configure("[coins]\nper_credit = 2")
        self.wait_for_text("Credits 0")
        cabinet.do("press", "--gap", "0.04", "pad", *["select"] * 5)  # 20 ms down, 20 ms up
        self.wait_for_text(r"Credits 2 \+ 1/2")
        cabinet.start_game()
        books = wait_until(lambda: counts("books"), lambda books: books["credits"] == 1)
        self.assertEqual((books["coins"], books["towards_credit"]), (5, 1))

    def test_slow_the_books_tell_a_crash_from_a_stop(self):
        cabinet.sh("systemctl restart snake-kiosk")
        self.assertEqual(counts("books")["unclean_stops"], 0)
        cabinet.sh("systemctl kill -s KILL snake-kiosk")
        books = wait_until(lambda: counts("books"), lambda books: books["boots"] == 3)
        self.assertEqual(books["unclean_stops"], 1)


class Doctor(CabinetTest):
    def test_slow_a_healthy_cabinet_and_a_broken_one(self):
        cabinet.start_game("keyboard")
        self.assertNotIn("FAULT", cabinet.sh("snake-kiosk doctor"))
        self.assertGreaterEqual(cabinet.wait_for(scene="over")["score"], 15)  # it never paused

        self.addCleanup(cabinet.sh, f"systemctl stop snake-kiosk; umount {STATE} /mnt; "
                        "ln -s /usr/local/lib/systemd/system/snake-kiosk.service "
                        "/etc/systemd/system/multi-user.target.wants/")
        cabinet.sh("rm /etc/systemd/system/multi-user.target.wants/snake-kiosk.service && "
                   "mount -t tmpfs -o size=1M none /mnt && mkdir /mnt/low /mnt/up /mnt/work && "
                   "mount -t overlay -o lowerdir=/mnt/low,upperdir=/mnt/up,workdir=/mnt/work "
                   f"none {STATE} && systemctl restart snake-kiosk")
        self.assertRegex(cabinet.sh("! snake-kiosk doctor"),
                         "(?s)FAULT[^\n]*overlay.*FAULT[^\n]*full.*FAULT[^\n]*disabled.*3 things")
        journal = "journalctl _SYSTEMD_INVOCATION_ID=$(systemctl show -P InvocationID snake-kiosk)"
        self.assertEqual(wait_until(lambda: cabinet.sh(journal).count("on an overlay")), 1)


class ByHand(OwnerTest):
    """As RetroPie starts a game: an ordinary user's shell on its own console, with /dev/tty."""

    def open_shell(self):
        self.addCleanup(cabinet.sh, "systemctl stop shell listener", check=False)
        cabinet.sh(f"{FREE_THE_CONSOLE}; rm -rf /tmp/typed /tmp/home; "
                   "install -d -o nobody /tmp/home; mkfifo -m 666 /tmp/home/order; "
                   "echo 'eval \"$(</tmp/home/order)\" </dev/tty &>/tmp/home/log; "
                   "echo $? >/tmp/home/exit' >/tmp/home/start; "
                   "systemd-run -q --collect -u shell -p User=nobody -E HOME=/tmp/home "
                   "-p 'SupplementaryGroups=video input audio' -p TTYPath=/dev/tty1 "
                   "-p StandardInput=tty-force -p WorkingDirectory=/tmp -p KillSignal=SIGHUP "
                   "-p Type=exec bash --rcfile /tmp/home/start")

    def launch(self, arguments, scene):
        cabinet.sh(f"echo 'snake-kiosk {arguments}' >/tmp/home/order")
        self.wait_for_scene(scene)

    def wait_for_scene(self, scene):
        ask = "runuser -u nobody snake-kiosk status; cat /tmp/home/log"
        wait_until(lambda: cabinet.sh(ask), lambda status: f"scene: {scene}\n" in status)

    def expect_the_console_back(self):
        self.assertEqual(wait_until(lambda: cabinet.sh("cat /tmp/home/exit 2>/dev/null || :")), "0")
        self.assertEqual(console_modes(), FREE)
        type_command()
        wait_until(lambda: cabinet.sh("find /tmp -maxdepth 1 -name typed"))

    def test_slow_the_launcher_gets_everything_back_with_no_key_stuck(self):
        def heard():
            events = struct.iter_unpack("llHHi", (SWAP / "heard").read_bytes())
            return [(code, value) for _, _, kind, code, value in events if kind == 1]

        cabinet.plug("ipac2-d209-0420-keyboard", "keys")
        pad, = (d["path"] for d in cabinet.status()["devices"] if "X-Box" in d["name"])
        self.open_shell()
        cabinet.sh(": >/swap/heard; systemd-run -q --collect -u listener -p Type=exec "
                   f"-p StandardInput=file:{pad} -p StandardOutput=append:/swap/heard cat")
        for label in "pad", "keys":  # the encoder's confirm is Ctrl
            cabinet.do("hold", label, "confirm")
        self.launch("run --exit-to-launcher", "title")
        for label in "pad", "keys":
            cabinet.do("release", label, "confirm")
        wait_for_monitor(lambda shown: shown.count(SNAKE_GREEN) > 1000)
        cabinet.press("pad", "confirm")
        self.wait_for_scene("menu")
        cabinet.do("hold", "pad", "select")
        cabinet.press("pad", "start")
        cabinet.do("release", "pad", "select")
        self.expect_the_console_back()
        cabinet.press("pad", "back")
        south, east = 0x130, 0x131
        self.assertEqual(wait_until(heard, lambda events: (east, 0) in events),
                         [(south, 1), (south, 0), (east, 1), (east, 0)])

    def test_slow_a_replay_on_the_screen(self):
        play_a_game()
        self.open_shell()
        self.launch(f"replay {STATE}/replays/1.replay --screen", "replay")
        wait_for_monitor(lambda shown: shown.count(SNAKE_GREEN) > 100)
        cabinet.press("pad", "down")
        self.expect_the_console_back()


class SlowPower(OwnerTest):
    def ask_for(self, item):
        self.configure(WITH_CODE)
        self.hold_both_buttons("code")
        cabinet.press("pad", *CODE, "confirm")
        self.choose(f"Power > {item}", "down")
        cabinet.wait_for(scene="question")
        cabinet.do("hold", "pad", "confirm", check=False)  # the machine may go before it answers

    def expect_a_clean_second_boot(self):
        books = counts("books")
        self.assertEqual((books["boots"], books["unclean_stops"]), (2, 0))

    def test_exit_to_login(self):
        self.ask_for("Exit to login")
        wait_for_login_prompt()
        self.assertEqual(state_of("snake-kiosk"), "inactive")
        self.assertEqual(console_modes(), FREE)
        cabinet.sh("systemctl start snake-kiosk")
        self.expect_a_clean_second_boot()
        self.assertEqual(state_of("snake-kiosk-power.path"), "active")

    def test_restart(self):
        def boot_id():
            return cabinet.sh("cat /proc/sys/kernel/random/boot_id", check=False)

        first = boot_id()
        self.ask_for("Restart")
        cabinet.plugged.clear()
        wait_until(lambda: boot_id() != first)
        self.expect_a_clean_second_boot()
        self.assertNotEqual(boot_id(), first)

    def test_power_off(self):
        emulator = (FOLDER / "pid").read_text().strip()
        self.ask_for("Power off")
        wait_until(lambda: not os.path.exists(f"/proc/{emulator}/fd/0"))
        cabinet.power_cycle()
        self.expect_a_clean_second_boot()


class SlowSleep(OwnerTest):
    def test_a_coin_counts_while_asleep_and_outlives_a_power_cut(self):
        def brightest(picture):
            return max(picture.data)

        self.configure("[coins]\nper_credit = 1\n[attract]\ndim_after = 1\nblank_after = 2\n"
                       "standby = off")
        wait_for_monitor(lambda shown: brightest(shown) > 200)
        cabinet.sh("sleep 50")
        wait_for_monitor(lambda shown: 0 < brightest(shown) < 100)
        cabinet.sh("sleep 50")
        cabinet.wait_for(scene="sleep")
        wait_for_monitor(lambda shown: brightest(shown) == 0)
        cabinet.sh("snake-kiosk config set attract.standby on")
        wait_for_signal(False)
        cabinet.do("press", "--gap", "0.04", "pad", "select")
        self.wait_for_text("Credits 1")
        wait_for_monitor(lambda shown: brightest(shown) > 200)
        cabinet.wait_for_title(saving=False)

        cabinet.power_cycle()
        self.wait_for_text("Credits 1")
        self.assertEqual(counts("books")["unclean_stops"], 1)
        cabinet.plug(XBOX)
        cabinet.start_game()
        cabinet.wait_for(scene="play")
