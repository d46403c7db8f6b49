"""What the tests of controllers share: a quick line to the agent, and `snake-kiosk inputs`."""

import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from harness import FOLDER, HERE, TIMEOUT, CabinetTest, Json, cabinet, tool, wait_until

PROFILES: dict[str, Json] = {path.stem: json.loads(path.read_text())
                             for path in sorted((HERE.parent / "pads").glob("*.json"))}
XBOX = "xbox360-wired-045e-028e"
ENCODER = "dragonrise-0079-0006-encoder"
KEYBOARD = "usb-keyboard-046d-c31c"
LOG = "inputs.log"


class Hands:
    """Works the controllers over one connection, and reads what `inputs` prints for each move."""

    def __init__(self, ask: Callable[[str, Json], Json]) -> None:
        self.ask = ask
        self.listing: list[str] = []
        self.lines_read = 0

    def call(self, verb: str, **args: Any) -> str:
        reply = self.ask(verb, args)
        if reply is None or reply.get("status"):
            raise AssertionError(f"{verb} {str(args)[:200]} gave {reply}")
        return str(reply.get("output", "")).strip()

    def sh(self, command: str) -> str:
        return self.call("shell", command=command, timeout=5 * TIMEOUT)

    def status(self) -> Json:
        return dict(json.loads(self.sh("snake-kiosk status --json")))

    def unread(self) -> list[str]:
        return (FOLDER / "swap" / LOG).read_text().split("\n")[self.lines_read:-1]

    def line(self) -> str:
        deadline = time.monotonic() + TIMEOUT
        while not (lines := self.unread()):
            if time.monotonic() > deadline:
                raise AssertionError("`inputs` printed no further line")
            time.sleep(0.005)
        self.lines_read += 1
        return lines[0]

    def expect(self, pattern: str) -> re.Match[str]:
        """The very next line must match, so a stray one fails the test."""
        line = self.line()
        if not (match := re.fullmatch(pattern, line)):
            raise AssertionError(f"`inputs` printed {line!r}, not {pattern!r}")
        return match

    def connect(self, profile: Json, label: str, port: str = "usb-1.1/input0") -> str:
        """Returns the node's path."""
        path = self.call("plug", label=label, profile=profile, port=port)
        cabinet.plugged.add(label)
        return path

    def disconnect(self, label: str) -> None:
        self.call("unplug", label=label)
        cabinet.plugged.remove(label)

    def plug(self, profile: str, label: str = "pad", port: str = "usb-1.1/input0") -> str:
        """Returns the name under which the controller was added."""
        self.connect(PROFILES[profile], label, port)
        return self.expect(r'added "(.+)": .+')[1]

    def pull(self, label: str = "pad") -> None:
        self.disconnect(label)
        self.expect(r'removed ".+"')

    def hold(self, label: str, control: str) -> str:
        self.call("hold", label=label, control=control)
        return self.expect(r"(p\d \w+) pressed .+")[1]

    def release(self, label: str, control: str) -> str:
        self.call("release", label=label, control=control)
        return self.expect(r"(p\d \w+) released .+")[1]

    def tap(self, label: str, control: str) -> str:
        """Returns the seat and the action, as in "p1 up"."""
        pressed, released = self.hold(label, control), self.release(label, control)
        if pressed != released:
            raise AssertionError(f"{control} pressed {pressed}, but released {released}")
        return pressed


@contextmanager
def hands_on() -> Iterator[Hands]:
    """Starts `inputs`. Inside the block the verbs of `cabinet` would wait for ever."""
    with tool.connect("agent", 6 * TIMEOUT) as link:
        hands = Hands(partial(tool.ask, link))
        watcher = hands.sh(f": >/swap/{LOG}; snake-kiosk inputs >>/swap/{LOG} & echo $!")
        try:
            hands.listing = [hands.line(), *hands.unread()]  # it comes in one write
            hands.lines_read = len(hands.listing)
            yield hands
        finally:
            hands.sh(f"kill {watcher} || true")


class ControllerTest(CabinetTest):
    def wait_for(self, hands: Hands, **fields: object) -> Json:
        return wait_until(hands.status, lambda status: fields.items() <= status.items())

    def reach(self, hands: Hands, scene: str, label: str, control: str) -> None:
        """Taps until the scene shows, since the first tap may only end an attract scene."""
        def attempt() -> str:
            hands.tap(label, control)
            return str(hands.status()["scene"])
        wait_until(attempt, lambda shown: shown == scene)
