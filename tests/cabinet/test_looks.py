"""The owner's logo and language, as the service shows them from inside its sandbox."""

import struct
import zlib

from display_checks import THIS_START, restarts, wait_for_game_on_monitor
from harness import CabinetTest, cabinet, wait_until
from owner import SWAP, OwnerTest, screenshot

LOGO = "/etc/snake-kiosk/logo.png"
LOGO_COLOUR = 0xff00ff  # which the game's own art does not have


def plain_png(width, height, colour):
    def chunk(kind, body):
        return struct.pack(f">I4s{len(body)}sI", len(body), kind, body, zlib.crc32(kind + body))

    rows = (b"\0" + colour.to_bytes(3, "big") * width) * height
    header = struct.pack(">II5B", width, height, 8, 2, 0, 0, 0)
    return b"".join([b"\x89PNG\r\n\x1a\n", chunk(b"IHDR", header),
                     chunk(b"IDAT", zlib.compress(rows)), chunk(b"IEND", b"")])


def on_the_title(take):
    """A press keeps the attract mode away."""
    cabinet.press_until("keyboard", "up", scene="title")
    return take()


class Logo(CabinetTest):
    def put(self, png, then="reload"):
        self.addCleanup(cabinet.sh, f"rm -f {LOGO}")
        (SWAP / "logo.png").write_bytes(png)
        cabinet.sh(f"install -m 644 /swap/logo.png {LOGO} && systemctl {then} snake-kiosk")

    def wait_for_logo(self, good):
        for take in cabinet.shot, screenshot:
            wait_until(lambda: on_the_title(take).count(LOGO_COLOUR), good)

    def test_slow_it_is_on_the_monitor_and_in_a_screenshot_until_it_is_removed(self):
        self.wait_for_logo(lambda pixels: pixels == 0)
        self.put(plain_png(400, 100, LOGO_COLOUR))
        self.wait_for_logo(lambda pixels: pixels > 10000)
        self.assertNotIn("left out", cabinet.sh(THIS_START))
        cabinet.sh(f"rm {LOGO} && systemctl reload snake-kiosk")
        self.wait_for_logo(lambda pixels: pixels == 0)

    def test_slow_a_broken_one_is_logged_and_left_out(self):
        whole = plain_png(400, 100, LOGO_COLOUR)
        self.put(whole, then="restart")
        self.wait_for_logo(lambda pixels: pixels > 10000)
        self.put(whole[:len(whole) // 2])
        complaints = wait_until(lambda: cabinet.sh(THIS_START).count(f"{LOGO} is left out"))
        self.assertEqual(complaints, 1)
        self.wait_for_logo(lambda pixels: pixels == 0)
        wait_for_game_on_monitor()
        self.assertEqual(restarts(), 0)


class Language(OwnerTest):
    def test_korean_is_on_the_monitor_as_it_is_outside_the_sandbox(self):
        # A screenshot is painted by the command, with the fonts that root can read.
        def shown(name):
            self.wait_for_text(name)
            meant = screenshot().data
            wait_until(lambda: cabinet.shot().data == meant)
            return meant

        self.hold_both_buttons("service")
        self.go_to_setting("Language")
        english = shown("English")
        cabinet.sh("snake-kiosk config set cabinet.language ko")
        korean = shown("한 ?국 ?어")
        self.assertTrue(korean != english)

        # Letters that no font had would all look the same.
        cabinet.sh("snake-kiosk config set cabinet.name 뱀")
        snake = shown("뱀")
        cabinet.sh("snake-kiosk config set cabinet.name 용")
        self.assertTrue(shown("용") != snake)
