"""The program that `make window` builds. tests/unit/frontend/window.c plays its game."""

import re
import tempfile
import unittest
from pathlib import Path

from making import BUILD, VERSION, run

WINDOW = BUILD / "snake-kiosk-window"


def needed(program):
    return set(re.findall(r"NEEDED.*\[lib(\w+)", run("readelf", "--dynamic", program)))


class WindowBuild(unittest.TestCase):
    def test_it_says_what_it_is(self):
        self.assertEqual(run(WINDOW, "--version"), f"snake-kiosk-window {VERSION}\n")
        usage = run(WINDOW, "--help")
        self.assertIn("Usage: snake-kiosk-window [OPTION...]\n", usage)
        self.assertEqual(set(re.findall(r"(?m)^  --(\w+)", usage)),
                         {"state", "config", "fullscreen", "size", "version", "help"})

    def test_wrong_usage_is_explained(self):
        for words, part in ((["--size", "127x480"], "from 128x128"), (["--size"], "needs a value"),
                            (["--large"], "no option '--large'"), (["play"], "not take 'play'")):
            with self.subTest(words=words):
                output = run(WINDOW, *words, status=2)
                self.assertIn(part, output)
                self.assertIn("See 'snake-kiosk-window --help'.", output)

    def test_without_a_display_it_fails_and_says_so(self):
        with tempfile.TemporaryDirectory() as folder:
            config = Path(folder, "kiosk.conf")
            config.touch()
            output = run("timeout", "60", "env", "-i", f"XDG_RUNTIME_DIR={folder}", WINDOW,
                         "--state", f"{folder}/state", "--config", config, status=1)
        self.assertRegex(output, "cannot open a window: there is no display.*'snake-kiosk play'")

    def test_it_links_sdl_and_nothing_of_the_cabinet(self):
        self.assertEqual(needed(WINDOW) - {"m"},
                         {"SDL2", "c", "cairo", "freetype", "pixman", "png16", "z"})

    def test_the_cabinet_does_not_link_sdl(self):
        libraries = needed(BUILD / "snake-kiosk")
        self.assertIn("input", libraries)
        self.assertNotIn("SDL2", libraries)
