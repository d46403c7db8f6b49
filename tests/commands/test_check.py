"""`check` and `modes`."""

import json

from kiosk import TOP, KioskTest

ROOM = "[map]\n..>..+\n......\n"


class Check(KioskTest):
    def test_passes_every_built_in_level(self):
        levels = sorted(TOP.glob("src/game/levels/*/*.level"))
        self.assertEqual(self.succeeds("check", *levels).count(": ok, "), 50)

    def test_goes_on_after_a_bad_file_and_places_each_mistake(self):
        self.write("bad", "aples = 2\n[map]\n..>.x\n")
        self.write("good", ROOM)
        result = self.kiosk("check", "bad", "missing", "good")
        self.assertEqual((result.returncode, result.stdout), (1, "good: ok, 6x2\n"))
        self.assertRegex(result.stderr, "bad:1:1: .*'apples'\n.*bad:3:5: .*\n.*cannot read missing")

    def test_finds_an_impossible_mission(self):
        self.fails(1, ":1:14: the mission cannot be met", "check", "-",
                   stdin="goal_gates = 1\n" + ROOM)

    def test_draws_one_level(self):
        self.write("a", ROOM)
        self.write("b", ROOM.replace("+", "!"))
        self.succeeds("check", "a", "--png", "a.png")
        self.succeeds("check", "b", "--png", "b.png")
        first, second = ((self.folder / name).read_bytes() for name in ("a.png", "b.png"))
        self.assertTrue(first.startswith(b"\x89PNG"))
        self.assertNotEqual(first, second)
        self.fails(2, "one level", "check", "a", "b", "--png", "c.png")

    def test_passes_the_level_in_the_manual(self):
        lines = (TOP / "docs/levels.md").read_text().partition("\n## ")[0].split("\n")
        level = [line for line in lines if line.startswith("    ")]
        self.assertIn("with a mission", self.succeeds("check", "-", stdin="\n".join(level)))


class Modes(KioskTest):
    def test_lists_the_same_as_text_and_as_json(self):
        listed, text = json.loads(self.succeeds("modes", "--json")), self.succeeds("modes")
        self.assertEqual({key: len(rows) for key, rows in listed.items()},
                         {"modes": 13, "stages": 40, "twists": 26})
        for rows in listed.values():
            self.assertEqual(len({row["name"] for row in rows}), len(rows))
            for row in rows:
                self.assertIn(row["name"], text)
        for stage in listed["stages"]:
            self.assertTrue(any(stage["mission"].values()))
