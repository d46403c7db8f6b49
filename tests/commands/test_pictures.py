"""`--png` of `replay` and `check`: its size, and the settings that it follows."""

import struct
import zlib

from kiosk import TOP, KioskTest

REPLAY = "replay", TOP / "tests/replays/classic.replay", "--at", 600
CHECK = "check", min(TOP.glob("src/game/levels/stages/*.level"))
BLACK = bytes(3)


def size_of(png):
    return struct.unpack(">II", png[16:24])


def predict(kind, left, above, corner):
    """What one of PNG's five filters expects a byte to be."""
    if kind == 4:
        return min((left, above, corner), key=lambda byte: abs(left + above - corner - byte))
    return (0, left, above, (left + above) // 2)[kind]


def pixels_of(png):
    """The rows of a PNG file in 8-bit RGB."""
    packed, at = b"", 8
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        packed += png[at + 8:at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    data, stride = zlib.decompress(packed), 3 * size_of(png)[0]
    rows, above = [], bytes(3 + stride)
    for start in range(0, len(data), 1 + stride):
        row = bytearray(BLACK + data[start + 1:start + 1 + stride])
        for i in range(3, len(row)):
            row[i] = (row[i] + predict(data[start], row[i - 3], above[i], above[i - 3])) % 256
        rows.append([bytes(row[i:i + 3]) for i in range(3, len(row), 3)])
        above = row
    return rows


def turned_clockwise(rows):
    return [list(column) for column in zip(*reversed(rows))]


def share_unlike(first, second):
    """Of the pixels. Smooth edges may be a shade off, which does not count."""
    pairs = list(zip(sum(first, []), sum(second, []), strict=True))
    return sum(max(abs(a - b) for a, b in zip(*pair)) > 48 for pair in pairs) / len(pairs)


class Pictures(KioskTest):
    def picture(self, *arguments):
        self.succeeds(*arguments, "--png", "out.png")
        return (self.folder / "out.png").read_bytes()

    def frame(self, config, size="240x160"):
        return self.picture(*REPLAY, "--size", size, "--config", self.write("a.conf", config))

    def test_the_usual_sizes(self):
        self.assertEqual(size_of(self.picture(*REPLAY)), (1280, 768))
        self.assertEqual(size_of(self.picture(*CHECK)), (1920, 1080))

    def test_a_picture_has_just_the_size_that_was_asked_for(self):
        for command in REPLAY, CHECK:
            for size in (128, 128), (321, 243), (480, 848), (8192, 128), (128, 8192):
                with self.subTest(command=command[0], size=size):
                    png = self.picture(*command, "--size", "{}x{}".format(*size))
                    self.assertEqual(size_of(png), size)
            self.assertEqual(size_of(self.picture(*command, "--size", "320X240")), (320, 240))

    def test_a_bad_size_is_refused_with_what_is_allowed(self):
        for command in REPLAY, CHECK:
            for size in ("", "640", "640x", "x480", "640x480x2", "640,480", "big", "64.5x480",
                         "0x0", "-640x480", "127x480", "640x127", "8193x480", "640x8193",
                         "4294967936x480"):
                with self.subTest(command=command[0], size=size):
                    self.fails(2, "--size must be WIDTHxHEIGHT, from 128x128, .* to 8192x8192; "
                               f"not '{size}'", *command, "--png", "out.png", "--size", size)
            self.fails(2, "--size .* needs --png", *command, "--size", "640x480")
        self.assertFalse((self.folder / "out.png").exists())

    def test_an_empty_config_changes_nothing(self):
        self.assertEqual(self.frame(""), self.picture(*REPLAY, "--size", "240x160"))

    def test_each_display_setting_changes_the_picture_but_not_its_size(self):
        lines = ("", "rotation = 90", "rotation = 180", "rotation = 270", "margin_x = 5",
                 "margin_y = 5", "aspect = 16:9", "scan_lines = on", "high_contrast = on")
        frames = {self.frame(f"[display]\n{line}", "640x480"): line for line in lines}
        self.assertCountEqual(frames.values(), lines)
        self.assertEqual(set(map(size_of, frames)), {(640, 480)})

    def test_a_turned_picture_lies_as_the_display_holds_it(self):
        for turns, upright_size in (1, "160x240"), (2, "240x160"), (3, "160x240"):
            held = pixels_of(self.frame(f"[display]\nrotation = {90 * turns}"))
            expected = pixels_of(self.frame("", upright_size))
            for _ in range(turns):
                expected = turned_clockwise(expected)
            self.assertLess(share_unlike(held, expected), 0.001)
            upside_down = turned_clockwise(turned_clockwise(expected))
            self.assertGreater(share_unlike(held, upside_down), 0.02)

    def test_margins_are_black_around_a_smaller_picture(self):
        rows = pixels_of(self.frame("[display]\nmargin_x = 10\nmargin_y = 5"))
        inner = pixels_of(self.frame("", "192x144"))
        bar = [[BLACK] * 240] * 8
        self.assertTrue(rows == bar + [[BLACK] * 24 + row + [BLACK] * 24 for row in inner] + bar)

    def test_the_language_changes_the_picture(self):
        self.assertTrue(self.frame("[cabinet]\nlanguage = ko") != self.frame(""))

    def test_a_bad_config_is_refused(self):
        for config, message in ((self.write("a.conf", "[display]\nrotation = 45"), "2: .* 270"),
                                (self.write("b.conf", "[cabinet]\nlanguage = xx"), "2: .* ko"),
                                ("missing.conf", "cannot read missing.conf")):
            self.fails(1, message, *REPLAY, "--png", "out.png", "--config", config)
        self.assertFalse((self.folder / "out.png").exists())
