"""What the cabinet tests share. A boot is slow, so the game is installed once, and one machine
stays up for as long as the tests ask for the same hardware."""

import atexit
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from collections import Counter
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

Json = dict[str, Any]
T = TypeVar("T")
HERE = Path(__file__).resolve().parent
TOP = HERE.parent.parent
PROGRAM = Path(os.environ.get("SNAKE_KIOSK", TOP / "build/snake-kiosk"))
NAME = os.environ.setdefault("CABINET_NAME", "tests")
tool = ModuleType("tool")
tool.__file__ = str(HERE / "cabinet")
SourceFileLoader("tool", tool.__file__).exec_module(tool)
ARM: bool = tool.ARM
FOLDER: Path = tool.STATE
SOURCE = "/root/snake"
STATE = "/var/lib/snake-kiosk"
TIMEOUT = 60  # seconds until a wait fails; no test depends on how long anything takes
SNAKE_GREEN, APPLE_RED = 0x86e03c, 0xf43848
GARDEN_FLOOR = (0x1f8f86, 0x23998e)
ATTRACT_SCENES = ("how_to_play", "demo", "attract_")
HALF_A_PAGE = 7  # rows of a menu
KEYS = {"confirm": "ctrl", "back": "alt", "start": "1", "coin": "5", "service": "f2"}


class Picture:
    """What the monitor showed. Colours are 0xRRGGBB, and match as closely as RGB565 can."""

    def __init__(self, ppm: bytes) -> None:
        _, size, _, self.data = ppm.split(b"\n", 3)
        self.width, self.height = map(int, size.split())

    def pixel(self, x: int, y: int) -> int:
        start = 3 * (y * self.width + x)
        return int.from_bytes(self.data[start:start + 3], "big")

    def colours(self) -> Counter[int]:
        counts = Counter(zip(self.data[0::3], self.data[1::3], self.data[2::3]))
        return Counter({int.from_bytes(rgb, "big"): n for rgb, n in counts.items()})

    def count(self, *colours: int) -> int:
        return sum(n for other, n in self.colours().items()
                   if any(alike(colour, other) for colour in colours))

    def find(self, colour: int) -> list[tuple[int, int]]:
        """The (x, y) of each pixel of this colour, in every second row and column."""
        matching = {other for other in self.colours() if alike(colour, other)}
        return [(x, y) for y in range(0, self.height, 2) for x in range(0, self.width, 2)
                if self.pixel(x, y) in matching]


def alike(one: int, other: int) -> bool:
    return all(abs((one >> bit & 255) - (other >> bit & 255)) <= 8 for bit in (0, 8, 16))


def wait_until(read: Callable[[], T], good: Callable[[T], object] = bool) -> T:
    deadline = time.monotonic() + TIMEOUT
    while not good(value := read()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain; last saw {value!r}")
        time.sleep(0.1)
    return value


def way_to(row: str, text: list[str]) -> list[str]:
    """The presses that take a menu's cursor to a row, or some way on if it is out of sight."""
    cursors = [(y, found.end()) for y, line in enumerate(text)
               if (found := re.match(r" *\| +> ", line))]
    if not cursors:
        raise AssertionError("\n".join([f"no menu shows, and so no '{row}':", *text]))
    start, column = cursors[0]
    for y, line in enumerate(text):
        if re.match(rf"(\S. )?{re.escape(row)}  ", line[column:]):  # perhaps after an icon
            return ["down"] * (y - start) + ["up"] * (start - y)
    return ["down"] * HALF_A_PAGE


def walk_to(row: str, status: Callable[[], Json], press: Callable[[list[str]], object]) -> None:
    def arrived() -> bool:
        if way := way_to(row, status()["text"]):
            press(way)
        return not way
    try:
        wait_until(arrived)
    except AssertionError as error:
        raise AssertionError(f"the cursor never came to '{row}'") from error


class Cabinet:
    def __init__(self) -> None:
        self.hardware: tuple[str, ...] | None = None  # None unless the next test may use it
        self.installed: Path | None = None
        self.install_output = ""
        self.plugged: set[str] = set()

    def do(self, *words: str, check: bool = True) -> str:
        """Any verb of ./cabinet."""
        done = subprocess.run([sys.executable, HERE / "cabinet", *words], text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        if check and done.returncode:
            raise AssertionError(f"{words} ended with {done.returncode}:\n{done.stdout}")
        return done.stdout.strip()

    def sh(self, command: str, check: bool = True) -> str:
        """As do("sh"), without the cost of a new Python, since waits call it over and over."""
        try:
            reply = tool.request("shell", 5 * TIMEOUT, command=command, timeout=5 * TIMEOUT)
        except (SystemExit, OSError) as error:
            reply = {"status": 1, "error": error}
        said = f"{reply.get('output', '')}{reply.get('error', '')}"
        if check and reply["status"]:
            raise AssertionError(f"{command!r} ended with {reply['status']}:\n{said}")
        return said.replace("\r\n", "\n").strip()

    def boot(self, *options: str) -> None:
        """Pulls the plug and switches on again, with the options of `cabinet up`."""
        self.do("cut")
        self.hardware = None
        self.plugged.clear()
        self.do("up", *options)

    def power_cycle(self) -> None:
        hardware = self.hardware
        self.boot(*hardware or ())
        self.hardware = hardware

    def push_source(self) -> None:
        """With the host's objects, since compiling inside is slow."""
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(TOP, folder, dirs_exist_ok=True,
                            ignore=shutil.ignore_patterns(".*", "build", "tests"))
            for part in "src", "levels", "po":
                shutil.copytree(PROGRAM.parent / part, Path(folder, "build", part))
            for built in [*PROGRAM.parent.glob("*.a"), PROGRAM, Path(f"{PROGRAM}-leaderboard")]:
                shutil.copy2(built, Path(folder, "build"))
            self.do("push", folder, SOURCE)

    def add_packages(self, *names: str) -> None:
        self.spoil()
        self.do("fetch", "/root/debs", *names)
        self.sh("find /root/debs -name '*.deb' -exec dpkg --force-unsafe-io -i {} + && "
                "rm -r /root/debs")

    def install(self) -> Path:
        """Runs install.sh on a new machine, and keeps the disk as a power cut would leave it."""
        self.boot("--fresh")
        self.push_source()
        self.install_output = self.sh(f"{SOURCE}/install.sh")
        emulator = int((FOLDER / "pid").read_text())
        os.kill(emulator, signal.SIGSTOP)
        try:
            shutil.copy(FOLDER / "disk.qcow2", FOLDER / "installed.qcow2")
        finally:
            os.kill(emulator, signal.SIGCONT)
        self.hardware = ()
        return FOLDER / "installed.qcow2"

    def prepare(self, hardware: tuple[str, ...]) -> None:
        """Leaves the service just started, with nothing saved and no controller plugged in."""
        self.installed = self.installed or self.install()
        if self.hardware != hardware:
            self.boot("--disk", str(self.installed), *hardware)
            self.hardware = hardware
            return
        for label in sorted(self.plugged):
            self.unplug(label)
        self.sh(f"systemctl stop snake-kiosk && find {STATE} -mindepth 1 -delete && "
                "rm -f /boot/snake-kiosk.* /boot/firmware/snake-kiosk.* && "
                "systemctl start snake-kiosk")

    def put_classic_first(self) -> None:
        """Left alone, its snake eats one apple and hits the wall: a short game with a score."""
        self.sh("snake-kiosk config set modes.first classic && "
                "snake-kiosk config set scores.minimum 0")

    def spoil(self) -> None:
        """Says that this test changes more than prepare() undoes. It costs the next one a boot."""
        self.hardware = None

    def status(self) -> Json:
        """Empty while the daemon does not answer."""
        return dict(json.loads(self.sh("snake-kiosk status --json 2>/dev/null || echo {}")))

    def scores(self) -> list[Json]:
        return list(json.loads(self.sh("snake-kiosk scores --json"))["scores"])

    def wait_for(self, **fields: object) -> Json:
        return wait_until(self.status, lambda status: fields.items() <= status.items())

    def wait_for_title(self, **fields: object) -> Json:
        """A slow boot outlasts the title. A direction ends attract mode, and takes no seat."""
        def look() -> Json:
            status = self.status()
            if status.get("scene", "").startswith(ATTRACT_SCENES):
                self.press("keyboard", "up")
            return status
        fields["scene"] = "title"
        return wait_until(look, lambda status: fields.items() <= status.items())

    def plug(self, profile: str, label: str = "pad", *options: str) -> None:
        """Returns once the daemon lists the device."""
        path = self.do("plug", profile, label, *options)
        self.plugged.add(label)
        wait_until(lambda: path in [device["path"] for device in self.status().get("devices", [])])

    def unplug(self, label: str = "pad") -> None:
        self.do("unplug", label)
        self.plugged.remove(label)

    def press(self, label: str, *actions: str) -> None:
        """The label "keyboard" is the USB keyboard, with player 1's keys."""
        if label == "keyboard":
            self.do("key", *(KEYS.get(action, action) for action in actions))
        else:
            self.do("press", label, *actions)

    def press_until(self, label: str, action: str, **fields: object) -> Json:
        """For scenes that ignore buttons at first, and for turns in a game that is starting."""
        def attempt() -> Json:
            self.press(label, action)
            return self.status()
        return wait_until(attempt, lambda status: fields.items() <= status.items())

    def go_to(self, label: str, row: str) -> None:
        """Moves the cursor of the menu that shows to the row with this text."""
        walk_to(row, self.status, lambda way: self.press(label, *way))

    def choose(self, label: str, row: str, *then: str) -> None:
        """`row` may be a path through the service menu, such as "Power > Restart"."""
        for step in row.split(" > "):
            self.go_to(label, step)
            self.press(label, "confirm")
        if then:
            self.press(label, *then)

    def start_game(self, label: str = "pad") -> None:
        """From the title; returns as the countdown begins."""
        self.wait_for_title()
        self.press(label, "confirm")
        self.wait_for(scene="menu")
        self.press(label, "confirm")

    def shot(self) -> Picture:
        self.do("shot", str(FOLDER / "shot.ppm"))
        return Picture((FOLDER / "shot.ppm").read_bytes())


cabinet = Cabinet()
atexit.register(cabinet.do, "cut")


class CabinetTest(unittest.TestCase):
    """Each test starts on an installed cabinet that has no scores and shows the title. Two presses
    start Classic."""

    hardware: tuple[str, ...] = ()  # options of `cabinet up`

    def setUp(self) -> None:
        try:
            cabinet.prepare(self.hardware)
            cabinet.wait_for_title()
            cabinet.put_classic_first()
        except AssertionError:
            cabinet.spoil()
            raise
