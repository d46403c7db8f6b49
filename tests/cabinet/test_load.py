"""What the daemon costs, in counts: memory, allocations, wake-ups and system calls. Each test
prints its figure, for docs/performance.md."""

import json
import os
import random
import re
import subprocess
import sys
import time
from collections import Counter

from controllers import ENCODER, KEYBOARD, PROFILES, XBOX, hands_on
from display_checks import wait_for_signal
from harness import FOLDER, HERE, SNAKE_GREEN, CabinetTest, cabinet, wait_until, way_to

DAEMON = "$(systemctl show --value -p MainPID snake-kiosk)"
LEVEL = "/etc/snake-kiosk/levels/endless.level"
MOST_RESIDENT_KB = 24 * 1024
DROP_IN = "/run/systemd/system/snake-kiosk.service.d"


def tell(figure):
    print(f"[{figure}] ", end="", file=sys.stderr, flush=True)


def mappings_kb():
    """What is resident, and what of that is the game's own, by file. Not the display's mapping."""
    resident, own = Counter(), Counter()
    for name, rss, anonymous in re.findall(
            r"^[0-9a-f]+-[0-9a-f]+ \S+ \S+ \S+ \d+ *(.*)\n(?:.*\n)*?Rss: +(\d+).*\n"
            r"(?:.*\n)*?Anonymous: +(\d+)", cabinet.sh(f"cat /proc/{DAEMON}/smaps"), re.MULTILINE):
        if not name.startswith(("/dev/fb", "/dev/dri/")):
            resident[os.path.basename(name) or "unnamed"] += int(rss)
            own[os.path.basename(name) or "unnamed"] += int(anonymous)
    return resident, own


def resident_kb():
    return mappings_kb()[0].total()


def wake_ups(seconds):
    """Of all threads, and the seconds that really passed."""
    count = "cat /proc/$pid/task/*/status | awk '/^voluntary/ { n += $2 } END { print n }'"
    start, before, after, end = map(float, cabinet.sh(
        f"pid={DAEMON}; date +%s.%N; {count}; sleep {seconds}; {count}; date +%s.%N").split())
    return after - before, end - start


def system_calls(seconds):
    log = cabinet.sh(f"timeout {seconds} strace -qq -f -o /tmp/calls -p {DAEMON}; cat /tmp/calls")
    return Counter(re.findall(r"^\d+ +(\w+)\(", log, re.MULTILINE))


def count_allocations(test):
    """Without malloc's cache, what was freed would count as in use."""
    subprocess.run(["cc", "-shared", "-fPIC", "-o", FOLDER / "swap/count.so",
                    HERE / "count_allocations.c"], check=True)
    test.addCleanup(cabinet.sh, f"rm -r {DROP_IN}; systemctl daemon-reload")
    cabinet.sh(f"cp /swap/count.so /usr/local/lib; mkdir -p {DROP_IN}; printf '[Service]\\n"
               "Environment=LD_PRELOAD=/usr/local/lib/count.so "
               f"GLIBC_TUNABLES=glibc.malloc.tcache_count=0\\n' >{DROP_IN}/count.conf; "
               "systemctl daemon-reload; systemctl restart snake-kiosk")


def heap_counts():
    """Allocations so far, and bytes in use."""
    return [int(word) for word in cabinet.sh("od -An -tu4 /run/snake-kiosk/allocations").split()]


class LoadTest(CabinetTest):
    def play_without_end(self):
        rows = "\\n".join(["." * 26] * 9 + ["...>" + "." * 22] + ["." * 26] * 10)
        self.addCleanup(cabinet.sh, f"rm {LEVEL}")
        cabinet.sh(f"printf 'edges = wrap\\n[map]\\n{rows}\\n' >{LEVEL}; kill -HUP {DAEMON}")
        cabinet.plug(XBOX)
        cabinet.press_until("pad", "confirm", scene="menu")
        cabinet.choose("pad", "House levels", "confirm")
        cabinet.wait_for(scene="play", saving=False)


class Memory(LoadTest):
    hardware = ("--size", "1920x1080")

    def play(self, mode, *presses):
        cabinet.plug(XBOX)
        cabinet.press_until("pad", "confirm", scene="menu")
        cabinet.choose("pad", mode, *presses)
        status = cabinet.wait_for(scene="play")
        self.assertEqual((status["display"]["width"], status["display"]["height"]), (1920, 1080))
        cabinet.sh("sleep 1")
        return "\n".join(status["text"])

    def expect_it_to_fit(self):
        resident, own = mappings_kb()
        tell(f"{resident.total()} kB resident, {own.total()} kB its own; the largest: " +
             ", ".join(f"{name} {size}" for name, size in resident.most_common(12)))
        self.assertTrue(1000 < resident.total() <= MOST_RESIDENT_KB, resident.total())

    def test_versus_with_four_snakes(self):
        shown = self.play("Versus", "right", "right", "confirm")
        self.assertRegex(shown, "(?s)P1.*Blue.*Yellow.*Pink")
        self.expect_it_to_fit()

    def test_slow_with_the_cache_full(self):
        """The menu gets the world of each mode ready on which the cursor rests."""
        cabinet.plug(XBOX)
        cabinet.press_until("pad", "confirm", scene="menu")
        while way_to("High scores", cabinet.status()["text"]):
            cabinet.press("pad", "down")
            cabinet.sh("sleep 2")
        cabinet.choose("pad", "Versus", "right", "right", "confirm")
        cabinet.wait_for(scene="play")
        self.expect_it_to_fit()

    def test_arcade(self):
        self.assertIn("dash", self.play("Arcade").lower())
        self.expect_it_to_fit()

    def test_slow_a_boss(self):
        """Attract mode shows one, after the art of the title and of a run of Arcade."""
        for scene in "demo_arcade", "demo_boss":
            cabinet.wait_for(scene=scene)
        cabinet.sh("sleep 5")
        self.expect_it_to_fit()

    def test_slow_classic(self):
        self.play("Classic")
        self.expect_it_to_fit()

    def test_slow_nothing_grows_in_play(self):
        def own_after_some_turns():
            cabinet.press("pad", *["up", "right"] * 25)
            return mappings_kb()[1].total()

        self.play_without_end()
        before, after = own_after_some_turns(), own_after_some_turns()
        tell(f"{before} to {after} kB its own")
        self.assertLessEqual(after, before)
        cabinet.wait_for(scene="play")


class InPlay(LoadTest):
    def test_slow_nothing_is_allocated(self):
        def allocations():
            return heap_counts()[0]
        count_allocations(self)
        self.play_without_end()
        before = wait_until(allocations, lambda count: count == allocations())
        cabinet.press("pad", *["up", "right"] * 10)
        cabinet.sh("sleep 2")
        self.assertEqual(allocations(), before)
        cabinet.wait_for(scene="play")
        self.assertGreater(allocations(), before, "the count must see what `status` allocates")

    def test_wake_ups_and_system_calls_without_sound(self):
        cabinet.sh("snake-kiosk config set sound.volume 0")
        self.play_without_end()
        count, seconds = wake_ups(4)
        calls = system_calls(3)
        frames = calls["epoll_wait"] + calls["epoll_pwait2"]
        tell(f"{count / seconds:.1f} wake-ups a second; in {frames} frames {dict(calls)}")
        self.assertTrue(0 < count <= 61 * seconds, (count, seconds))
        self.assertLess(calls.total(), 4.5 * frames)
        cabinet.wait_for(scene="play")


class Starting(CabinetTest):
    def test_the_title_shows_before_any_controller_or_sound_card_is_opened(self):
        self.addCleanup(cabinet.sh, "kill -KILL $(cat /tmp/pid); rm -r /tmp/state")
        cabinet.sh("systemctl stop snake-kiosk; mkdir /tmp/state; "
                   "strace -D -f -o /tmp/opens $(printf ' -P %s' /dev/input/event* /dev/snd/*C0*) "
                   "-e trace=openat -e inject=openat:signal=STOP "
                   "snake-kiosk run --state /tmp/state >/dev/null 2>&1 & echo $! >/tmp/pid")
        wait_until(lambda: cabinet.sh("cat /tmp/opens", check=False),
                   lambda log: "stopped by SIGSTOP" in log)
        self.assertEqual(cabinet.sh("grep -c openat /tmp/opens"), "1")
        wait_until(cabinet.shot, lambda picture: picture.count(SNAKE_GREEN) > 1000)

    def test_slow_the_unit_waits_for_no_network(self):
        targets = "network-pre.target network.target network-online.target"
        self.addCleanup(cabinet.sh, "systemctl stop no-network")
        cabinet.sh(f"systemd-run --no-block -u no-network -p Type=oneshot -p 'Wants={targets}' "
                   f"-p 'Before={targets}' sleep infinity; "
                   "timeout 100 systemctl restart snake-kiosk")
        self.assertRegex(cabinet.sh("systemctl list-jobs"), r"network.target +start +waiting")
        self.assertNotIn("network", cabinet.sh("systemctl list-dependencies --all snake-kiosk"))

    def test_slow_bench_times_the_real_display_and_gives_it_back(self):
        self.assertIn("systemctl stop", cabinet.sh("! snake-kiosk bench"))
        cabinet.sh("systemctl stop snake-kiosk")
        times = json.loads(cabinet.sh("snake-kiosk bench --seconds 1 --json"))
        display, play, repaint = times["display"], times["play"], times["repaint"]
        self.assertEqual(repaint["mean_bytes"], display["width"] * display["height"] * 4)
        self.assertEqual(play["frames"], 60)
        self.assertTrue(0 < play["mean_bytes"] < repaint["mean_bytes"] / 50)
        wait_until(cabinet.shot, lambda picture: picture.count(SNAKE_GREEN) == 0)


class SlowAsleep(CabinetTest):
    def test_only_the_watchdog_wakes_it(self):
        cabinet.plug(XBOX)
        cabinet.sh("snake-kiosk config set attract.blank_after 1; sleep 60")
        cabinet.wait_for(scene="sleep")
        wait_for_signal(False)
        cabinet.sh("sleep 3")
        count, seconds = wake_ups(30)
        tell(f"{count:.0f} wake-ups in {seconds:.0f} s")
        self.assertLessEqual(count, seconds / 5 + 1)  # it is fed after half of 10 s at the soonest


class SlowSoak(CabinetTest):
    def holdings(self):
        """The heap's size is only a high-water mark, so this takes the bytes in use."""
        cabinet.wait_for(saving=False)
        process = cabinet.sh(f"pid={DAEMON}; sleep 3; echo $pid; ls /proc/$pid/fd | wc -l")
        return [*map(int, process.split()), heap_counts()[1]]

    def crowd(self, dice, minutes):
        """Returns how many controllers came and went."""
        end, visits = time.monotonic() + 60 * minutes, 0
        with hands_on() as hands:
            while time.monotonic() < end:
                names = dice.sample([XBOX, ENCODER, KEYBOARD], dice.randint(1, 3))
                for name in names:
                    hands.connect(PROFILES[name], name, f"usb-{name}/input0")
                for _ in range(dice.randint(0, 40)):
                    control = dice.choice(["up", "down", "left", "right", "confirm", "confirm"])
                    hands.call("press", label=dice.choice(names), controls=[control], gap=0.06)
                for name in names:
                    hands.disconnect(name)
                visits += len(names)
        return visits

    def test_nothing_grows_while_pads_come_and_go(self):
        dice = random.Random(7)
        count_allocations(self)
        self.crowd(dice, 1)
        pid, descriptors, heap = self.holdings()
        resident = resident_kb()
        visits = self.crowd(dice, float(os.environ.get("SOAK_MINUTES", 15)))
        after = self.holdings()
        plays = json.loads(cabinet.sh("snake-kiosk books --json"))["total_plays"]
        tell(f"{visits} controllers, {plays} games; descriptors {descriptors} to {after[1]}, "
             f"heap {heap} to {after[2]} bytes, resident {resident} to {resident_kb()} kB")
        self.assertGreater(plays, 0)
        self.assertEqual(after[:2], [pid, descriptors])
        self.assertLess(after[2] - heap, 16 * visits, "the smallest block has 32 bytes")
