"""Fingers on the simulated touch screens of ../touch-screens."""

import json

from controllers import Hands
from harness import HERE, Json

OFFICIAL = "raspberry-pi-7-inch-ft5406"
RESISTIVE = "ads7846-resistive"
Spot = tuple[float, float]  # from 0 to 1, across and down the unturned panel


class Panel:
    """Plugs one in, and sends what its driver would."""

    def __init__(self, hands: Hands, name: str) -> None:
        self.hands, self.label = hands, name
        self.profile: Json = json.loads((HERE.parent / f"touch-screens/{name}.json").read_text())
        self.multi_touch = "ABS_MT_SLOT" in self.profile["abs"]
        self.down: set[int] = set()
        self.contacts = 0
        hands.connect(self.profile, name)
        self.added = hands.expect("added .+")[0]

    def position(self, spot: Spot) -> str:
        prefix = "ABS_MT_POSITION_" if self.multi_touch else "ABS_"
        return " ".join(f"{prefix}{axis}={round(part * self.profile['abs'][prefix + axis]['max'])}"
                        for axis, part in zip("XY", spot))

    def frame(self, finger: int, spot: Spot | None) -> str:
        """Lands or moves the finger, or with no spot lifts it."""
        events = [f"ABS_MT_SLOT={finger}"] if self.multi_touch else []
        if self.multi_touch and not (spot and finger in self.down):
            self.contacts += 1
            events.append(f"ABS_MT_TRACKING_ID={self.contacts if spot else -1}")
        if not self.multi_touch:
            events.append(f"ABS_PRESSURE={200 if spot else 0}")
        if spot:
            events.append(self.position(spot))
        self.down = self.down | {finger} if spot else self.down - {finger}
        return " ".join([*events, f"BTN_TOUCH={int(bool(self.down))}"])

    def touch(self, *spots: Spot | None, finger: int = 0) -> None:
        """All in one request, so that a slow machine cannot make a long press of a tap."""
        frames = ", ".join(self.frame(finger, spot) for spot in spots)
        self.hands.call("emit", label=self.label, frame=frames)

    def expect(self, *actions: str) -> None:
        """Each is pressed and released, and nothing else."""
        for action in actions:
            self.hands.expect(f"p1 {action} pressed .+")
            self.hands.expect(f"p1 {action} released .+")

    def tap(self, spot: Spot, finger: int = 0) -> None:
        self.touch(spot, None, finger=finger)
        self.expect("confirm")

    def hold(self) -> None:
        self.touch((0.5, 0.5))
        self.hands.expect("p1 back pressed .+")

    def lift(self, action: str) -> None:
        self.touch(None)
        self.hands.expect(f"p1 {action} released .+")
