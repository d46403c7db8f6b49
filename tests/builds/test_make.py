"""What make says, and whether the lists that it and the packagers keep agree."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from making import TOP, only_libraries, run

INTERNAL = {"cmocka", "libraries", "terminal-libraries", "picture-libraries", "window-libraries",
            "image-tools", "build/po/snake-kiosk.pot"}


class Make(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def refusal(self, *words, **variables):
        output = run("make", "-s", f"BUILD={self.folder}/build", *words, status=2, **variables)
        self.assertFalse((self.folder / "build").exists(), "it compiled before it looked")
        return output

    def test_missing_libraries_are_named_for_each_distribution(self):
        output = self.refusal(**only_libraries(self.folder, "ncursesw", "zlib"))
        self.assertRegex(output, "apt install libevdev-dev .*libasound2-dev .*libmicrohttpd-dev\n")
        self.assertRegex(output, "dnf install libevdev-devel libinput-devel systemd-devel libpng")
        self.assertRegex(output, "pacman -S libevdev .*alsa-lib cairo .* libmicrohttpd\n")
        self.assertNotIn("zlib1g-dev", output)

    def test_the_terminal_build_asks_only_for_its_own(self):
        output = self.refusal("terminal", **only_libraries(self.folder, "zlib"))
        self.assertIn("apt install libncurses-dev\n", output)

    def test_only_the_window_asks_for_sdl(self):
        nothing = only_libraries(self.folder)
        self.assertRegex(self.refusal("window", **nothing), "apt install .*libsdl2-dev")
        self.assertNotIn("libinput", self.refusal("window", **nothing))
        self.assertNotIn("sdl", self.refusal(**nothing))

    def test_without_pkg_config_every_package_is_named(self):
        named = re.findall("apt install (.*)", self.refusal("PKG_CONFIG=/nowhere/pkg-config"))[0]
        needed = set(run("./install.sh", "--packages").split()) - {"make", "gcc", "libc6-dev"}
        # The fonts are read when the game starts, which names the package of one that is missing.
        self.assertEqual(set(named.split()) | {"fonts-nanum", "fonts-quicksand"}, needed)
        control = (TOP / "debian/control").read_text()
        self.assertEqual(set(re.findall(r"(?m)^ (\S+),$", control)), needed)

    def test_help_lists_ten_targets_and_help_all_every_one(self):
        phony = re.findall(r"(?m)^\.PHONY: (.*)", run("make", "-pn", "help"))[0].split()
        listed = [line.split()[0] for line in run("make", "help-all").splitlines()]
        self.assertEqual(set(listed), set(phony) - INTERNAL)
        first = [line.split()[0] for line in run("make", "help").splitlines()]
        self.assertEqual(len(set(first) & set(listed)), 10)
        self.assertIn("help-all", first)

    def test_compile_commands_has_every_file(self):
        database = self.folder / "commands.json"
        run("make", "compile_commands.json", f"COMPILE_COMMANDS={database}")
        entries = {entry["file"]: entry for entry in json.loads(database.read_text())}
        self.assertEqual(set(entries), {str(path.relative_to(TOP)) for top in ("src", "tests")
                                        for path in (TOP / top).rglob("*.c")})
        entry = entries["tests/support/parsers.c"]
        run("sh", "-c", entry["command"].split(" -MMD ")[0] + " -fsyntax-only " + entry["file"],
            folder=Path(entry["directory"]))
