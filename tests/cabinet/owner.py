"""What the tests of the owner's side share: the service menu by pad, settings, and PNG files."""

import ctypes
import re
import struct
from pathlib import Path

from harness import FOLDER, STATE, CabinetTest, Picture, cabinet, wait_until

XBOX = "xbox360-wired-045e-028e"
CONFIG = "/etc/snake-kiosk/snake-kiosk.conf"
SWAP = FOLDER / "swap"
CODE = ("up", "up", "down", "left")
WITH_CODE = "[cabinet]\ncode = UUDL"


def text() -> str:
    return "\n".join(cabinet.status().get("text", []))


def counts(record: str) -> dict[str, int]:
    """The counts in a stored file, once it is on disk."""
    cabinet.wait_for(saving=False)
    lines = re.findall(r"^(\w+) (\d+)$", cabinet.sh(f"cat {STATE}/{record}"), re.MULTILINE)
    return {name: int(count) for name, count in lines if name != "checksum"}


def read_png(path: Path) -> Picture:
    """Through libpng's simplified interface, whose png_image is a pointer and then 32-bit words."""
    library, rgb = ctypes.CDLL("libpng16.so.16"), 2
    image = ctypes.create_string_buffer(struct.pack("PI", 0, 1), 128)
    assert library.png_image_begin_read_from_file(image, bytes(path))
    opaque, version, width, height = struct.unpack_from("PIII", image)
    struct.pack_into("PIIII", image, 0, opaque, version, width, height, rgb)
    pixels = ctypes.create_string_buffer(3 * width * height)
    assert library.png_image_finish_read(image, None, pixels, 0, None)
    return Picture(f"P6\n{width} {height}\n255\n".encode() + pixels.raw)


def screenshot() -> Picture:
    cabinet.sh("snake-kiosk screenshot /swap/screenshot.png")
    return read_png(SWAP / "screenshot.png")


class OwnerTest(CabinetTest):
    def setUp(self) -> None:
        super().setUp()
        cabinet.plug(XBOX)

    def configure(self, lines: str) -> None:
        self.addCleanup(cabinet.sh, f"rm {CONFIG}; ! test -e {CONFIG}~ || mv {CONFIG}~ {CONFIG}")
        cabinet.sh(f"mkdir -p $(dirname {CONFIG}); ! test -e {CONFIG} || mv {CONFIG} {CONFIG}~; "
                   f"echo '{lines}' >{CONFIG}; sync; systemctl reload snake-kiosk")

    def hold_both_buttons(self, scene: str) -> None:
        cabinet.press_until("pad", "up", scene="title")
        cabinet.do("emit", "pad", "BTN_SOUTH=1", "BTN_EAST=1")
        cabinet.wait_for(scene=scene)
        cabinet.do("emit", "pad", "BTN_SOUTH=0", "BTN_EAST=0")

    def choose(self, item: str, *then: str) -> None:
        cabinet.choose("pad", item, *then)

    def go_to_setting(self, label: str) -> None:
        self.choose("Settings > All settings")
        cabinet.wait_for(scene="settings")
        cabinet.go_to("pad", label)

    def wait_for_text(self, pattern: str) -> None:
        wait_until(text, lambda shown: re.search(pattern, shown))
