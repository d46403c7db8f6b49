"""The checklist of docs/bar.md, with a stick alone once there is a code."""

import json

from harness import cabinet
from owner import CODE, WITH_CODE, OwnerTest

ENCODER = "dragonrise-0079-0006-encoder"
SLOT, TWIN = ("--port", "usb-1.2/input0"), ("--port", "usb-1.3/input0")


def pulse(label, times):
    cabinet.do("press", "--gap", "0.04", label, *["start"] * times)  # 20 ms down, 20 ms up


def books():
    cabinet.wait_for(saving=False)
    return json.loads(cabinet.sh("snake-kiosk books --json"))


class SlowBar(OwnerTest):
    def open_coins(self):
        self.hold_both_buttons("code")
        cabinet.press("pad", *CODE, "confirm")
        self.choose("Coins")

    def test_slow_coins_count_only_from_the_chosen_switch_and_are_collected(self):
        self.configure(WITH_CODE)
        cabinet.plug(ENCODER, "slot", *SLOT)
        cabinet.plug(ENCODER, "twin", *TWIN)
        self.open_coins()
        self.choose("Coins per credit")
        self.choose("Currency")
        self.choose("Coin switch")
        self.wait_for_text("Put a coin in")
        pulse("slot", 1)
        self.wait_for_text("Counts as €1")
        cabinet.press("pad", "down", "confirm", "back", "back")
        self.wait_for_text("1 game: €1")

        pulse("twin", 1)
        cabinet.press("pad", "back", "select", "back")
        cabinet.do("key", "5", "9")
        pulse("slot", 3)
        self.wait_for_text("Credits 3")
        self.assertIn("coins: switch 1 is at usb-1.2", cabinet.sh("snake-kiosk doctor; true"))

        cabinet.unplug("slot")
        self.assertIn("switch 1 is not plugged in", cabinet.sh("snake-kiosk doctor; true"))
        cabinet.sh("systemctl restart snake-kiosk")
        cabinet.wait_for_title()
        self.wait_for_text("Coin switch not plugged in")
        cabinet.plug(ENCODER, "slot", *SLOT)
        pulse("slot", 1)
        self.wait_for_text("Credits 4")

        self.open_coins()
        self.choose("Collect", "down", "confirm")
        cabinet.wait_for(scene="takings")
        self.assertEqual(books()["takings"]["collections"][0]["money"],
                         [{"currency": "€", "amount": 4, "coins": 4}])
        self.assertEqual(books()["service_credits"], 0)
