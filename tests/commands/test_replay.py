"""`replay`, on the games in tests/replays."""

import json
import os
import subprocess
import termios

from kiosk import PROGRAM, TOP, KioskTest, sealed

REPLAYS = TOP / "tests/replays"
CLASSIC = REPLAYS / "classic.replay"


class Replay(KioskTest):
    def refuses(self, text, message):
        self.fails(1, message, "replay", "--verify", self.write("game.replay", text))

    def test_verifies_each_pinned_game(self):
        rows = [line.split() for line in (REPLAYS / "results.txt").read_text().splitlines()[1:]]
        self.assertCountEqual([row[0] for row in rows], [p.stem for p in REPLAYS.glob("*.replay")])
        for name, *figures, _ in rows:
            path = REPLAYS / f"{name}.replay"
            result = json.loads(self.succeeds("replay", path, "--json"))
            self.assertEqual([str(result[key]) for key in ("score", "rounds", "ticks")], figures)
            self.assertIn(f"score {figures[0]} ", self.succeeds("replay", path, "--verify"))

    def test_reads_a_file_that_went_through_windows(self):
        text = "\ufeff" + CLASSIC.read_text().replace("\n", " \r\n\r\n")
        self.assertEqual(self.succeeds("replay", "--json", self.write("game.replay", text)),
                         self.succeeds("replay", "--json", CLASSIC))

    def test_refuses_a_cut_altered_or_newer_file(self):
        text = CLASSIC.read_text()
        self.refuses("", "not a replay")
        self.refuses(text[:len(text) // 2], "cut short")
        self.refuses(text.replace("\nscore ", "\nscore 9"), "altered")
        self.refuses(text.replace("replay 1", "replay 3"), "newer release")

    def test_a_new_checksum_does_not_make_a_false_game_true(self):
        body = "\n".join(CLASSIC.read_text().splitlines()[1:-1])
        for old, new, message in (
            ("\nscore ", "\nscore 9", "do not lead to the result"),
            ("[presses]\n", "[presses]\n0u ", "do not lead to the result"),
            ("[presses]\n", "[presses]\n5z ", "makes no sense"),
            ("pcg32", "dice", "random generator"),
            ("[map]", "wings = on\n[map]", "no rule 'wings'"),
        ):
            self.refuses(sealed("replay", body.replace(old, new)), message)

    def test_verifies_the_example_in_the_manual(self):
        lines = (TOP / "docs/formats.md").read_text().partition("### replays")[2].split("\n")
        body = [line.strip() for line in lines[:lines.index("| Line | Holds |")] if line[:1] == " "]
        path = self.write("game.replay", sealed("replay", *body))
        self.assertIn("score 15 ", self.succeeds("replay", path, "--verify"))

    def test_draws_a_board_that_is_larger_than_the_screen(self):
        rows = [">" + "." * 99] + ["." * 100] * 99
        text = sealed("replay", "mode custom", "speed fast", "random pcg32", "round 1 1",
                      "sight = 5", "[map]", *rows, "[presses]", "end 0 0 0", "score 0 1")
        self.succeeds("replay", self.write("game.replay", text), "--png", "frame.png")

    def frame(self, *flags):
        self.succeeds("replay", CLASSIC, "--png", "frame.png", *flags)
        return (self.folder / "frame.png").read_bytes()

    def test_saves_the_frame_that_was_asked_for(self):
        ticks = json.loads(self.succeeds("replay", CLASSIC, "--json"))["ticks"]
        frames = [self.frame("--at", at) for at in (0, 600, ticks)]
        self.assertEqual(len(set(frames)), 3)
        self.assertEqual(self.frame(), frames[-1])
        self.fails(1, "past the end", "replay", CLASSIC, "--png", "frame.png", "--at", ticks + 1)

    def test_plays_to_its_end_in_a_terminal_and_stores_nothing(self):
        ticks = json.loads(self.succeeds("replay", CLASSIC, "--json"))["ticks"]
        master, terminal = os.openpty()
        self.addCleanup(os.close, master)
        termios.tcsetwinsize(terminal, (24, 80))
        result = subprocess.Popen(
            [PROGRAM, "replay", CLASSIC, "--terminal", "--at", str(ticks - 30), "--config",
             self.config],
            stdin=terminal, stdout=terminal, env={**self.environment, "TERM": "vt100"},
        )
        self.addCleanup(result.kill)
        os.close(terminal)
        output = b""
        with self.assertRaises(OSError):  # once the program has closed its side
            while True:
                output += os.read(master, 65536)
        self.assertEqual(result.wait(), 0)
        self.assertIn(b"speed", output)
        self.assertFalse(self.state.exists())
