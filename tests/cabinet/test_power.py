"""Power cuts around the saves of a cabinet that takes coins, is played and has a setting changed.

$CUTS says how many the long test makes. One in 50 kills the machine and boots it again; the others
are copies of the disk (power_cuts.py). What was saved is what the cabinet had when it last said so.
"""

import json
import os
import random
import re
import subprocess
import tempfile
import zlib
from collections import Counter
from pathlib import Path

import power_cuts
from harness import PROGRAM, STATE, CabinetTest, cabinet, wait_until

CUTS = int(os.environ.get("CUTS", 100))
SEED = int(os.environ.get("SEED", 1))
KILLS = range(15, CUTS + 1, 50)  # which of the cuts
RECORDS = ("scores", "books", "settings")


def document(kind, body):
    text = f"snake-kiosk {kind} 1\n{body}\n"
    return f"{text}checksum {zlib.crc32(text.encode()):08x}\n"


def parse(text):
    """The initials by game and points, and every count, from the records' files."""
    games = {(int(game), int(points)): initials for initials, points, game in
             re.findall(r"^score \S+ \S+ (\S+) (\d+) \d+ (\d+)", text, re.M)}
    counts = Counter()
    for kind, body in re.findall(r"^snake-kiosk (\w+) \d+\n(.*?)^checksum", text, re.M | re.S):
        for name, value in re.findall(r'^(?!score |running )(.+) "?(\d+)"?$', body, re.M):
            counts[f"{kind}: {name}"] = int(value)
    return games, counts


def credits_spent(counts):
    """Where a coin buys a credit."""
    return counts["books: coins"] - counts["books: credits"]


def read_records(folder):
    return (f"cd {folder} && for name in {' '.join(RECORDS)}; do "
            "cat $name 2>/dev/null || cat $name.previous 2>/dev/null || true; done")


class PowerCuts(CabinetTest):
    def setUp(self):
        super().setUp()
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory(dir="/var/tmp")))
        self.recovery = power_cuts.Recovery(self.scratch)
        self.dice = random.Random(SEED)
        self.made, self.copies, self.tally = 0, [], Counter()
        self.saved = ({}, Counter())

    def begin_an_event_with_coins(self):
        """In an event every game is kept, however low its score."""
        scores = document("scores", "sequence 0\nevent")
        settings = document("settings",
                            'coins per_credit "1"\nmodes first "classic"\nscores minimum "0"')
        cabinet.sh(f"systemctl stop snake-kiosk && cd {STATE} && printf '{scores}' >scores && "
                   f"printf '{settings}' >settings && sync && systemctl start snake-kiosk")
        self.await_saved()

    def await_saved(self):
        """The files are read first, so a status that is not saving vouches for them."""
        def look():
            files, _, status = cabinet.sh(
                f"{read_records(STATE)}; echo @; snake-kiosk status --json").partition("@\n")
            return files, json.loads(status)
        wait_until(cabinet.status, lambda status: status.get("saving") is False)
        files, status = wait_until(look, lambda seen: not seen[1]["saving"])
        self.saved = parse(files)
        return "\n".join(status["text"])

    def cut(self, spending=0):
        """Leaves the KILLS to kill_and_boot()."""
        if self.made < self.wanted and self.made + 1 not in KILLS:
            self.made += 1
            copy = self.scratch / f"cut-{self.made}.qcow2"
            self.copies.append((copy, self.saved, spending))
            power_cuts.copy_disk(copy)

    def step(self, act, spending=0, cuts=3):
        """Cuts while `act` causes saves, and again as soon as they are said to be done."""
        with power_cuts.during_writes(lambda: self.cut(spending), cuts, self.dice):
            act()
            screen = self.await_saved()
        self.cut()
        return screen

    def assert_nothing_lost(self, files, replays, saved, spending=0):
        games, counts = parse(files)
        for game, initials in saved[0].items():
            self.assertIn(game, games)
            if initials != "---":
                self.assertEqual(games[game], initials)
        for game, _ in sorted(games, key=lambda game: (-game[1], game[0]))[:10]:
            self.assertIn(f"{game}.replay", replays)
        for name, count in saved[1].items():
            least = count - spending if name == "books: credits" else count
            self.assertGreaterEqual(counts[name], least, name)
        self.assertIn(credits_spent(counts) - credits_spent(saved[1]), range(spending + 1),
                      "a coin is in only one of the credits and the audits")
        return games

    def check_copy(self, copy, saved, spending):
        folder = self.recovery.state_folder(copy)
        copy.unlink()
        # It loads every record, and complains of any that is damaged.
        loaded = subprocess.run([PROGRAM, "scores", "--json", "--state", folder], text=True,
                                capture_output=True)
        self.assertEqual((loaded.returncode, loaded.stderr), (0, ""))
        replays = {path.name: path.read_text() for path in folder.glob("replays/*.replay")}
        for text in replays.values():
            self.assertRegex(text, r"\nchecksum \w{8}\n$")
        files = power_cuts.run("sh", "-c", read_records(folder))
        games = self.assert_nothing_lost(files, replays, saved, spending)
        self.assertEqual([(s["game"], s["score"]) for s in json.loads(loaded.stdout)["scores"]],
                         sorted(games, key=lambda game: (-game[1], game[0]))[:10])
        self.tally["copies"] += 1
        self.tally["copies with a file half replaced"] += any(folder.rglob("*.new"))

    def kill_and_boot(self):
        self.made += 1
        with power_cuts.during_writes(power_cuts.kill, 1, self.dice):
            cabinet.do("key", "5", "5", "5", "5", check=False)
        cabinet.power_cycle()
        before = self.saved
        self.await_saved()
        self.assert_nothing_lost(cabinet.sh(read_records(STATE)),
                                 cabinet.sh(f"ls {STATE}/replays").split(), before)
        self.assertEqual(self.saved[1]["books: unclean_stops"],
                         before[1]["books: unclean_stops"] + 1)
        self.assertNotIn("damaged", cabinet.sh(f"ls -R {STATE}"))
        self.tally["kills with a boot"] += 1

    def play(self):
        """A long stop of the emulator pauses the game."""
        def advance():
            scene = cabinet.status()["scene"]
            if scene not in ("countdown", "play", "over", "initials"):
                cabinet.press("keyboard", "confirm")
            return scene
        wait_until(advance, lambda scene: scene in ("over", "initials"))

    def sign(self):
        cabinet.press_until("keyboard", "confirm", scene="initials")
        cabinet.press("keyboard", "up", "up")
        cabinet.press_until("keyboard", "confirm", scene="scores")

    def raise_a_setting(self):
        cabinet.press_until("keyboard", "service", scene="service")
        cabinet.choose("keyboard", "Settings > Modes on offer")  # which is near that row
        cabinet.go_to("keyboard", "Blank after")
        cabinet.press("keyboard", "right", "back", "back", "back")

    def one_customer(self):
        games, counts = self.saved
        screen = self.step(lambda: cabinet.press("keyboard", "coin", "coin"))
        self.assertIn(f"Credits {counts['books: credits'] + 2}", screen)
        self.step(self.play, spending=1)
        self.assertRegex(self.step(self.sign), r"Rank \d+ - saved")
        self.assertEqual(len(self.saved[0]), len(games) + 1)
        self.assertNotIn("---", self.saved[0].values())
        cabinet.press_until("keyboard", "back", scene="title")
        self.step(self.raise_a_setting)
        self.assertGreater(self.saved[1]["settings: attract blank_after"],
                           counts["settings: attract blank_after"])

    def check_copies(self):
        while self.copies:
            self.check_copy(*self.copies.pop(0))

    def test_three_cuts_around_one_score(self):
        self.wanted = 3
        cabinet.start_game("keyboard")
        self.step(self.play, cuts=2)
        self.assertEqual(len(self.copies[-1][1][0]), 1, "the last cut comes after the score")
        self.check_copies()

    def test_slow_coins_are_in_the_credits_and_the_audits_or_in_neither(self):
        self.wanted = 6
        self.begin_an_event_with_coins()
        while self.made < self.wanted:
            self.step(lambda: cabinet.press("keyboard", "coin", "coin", "coin"), cuts=5)
        self.assertGreater(self.saved[1]["books: credits"], 0)
        self.check_copies()

    def test_slow_nothing_that_was_shown_as_saved_is_lost(self):
        self.wanted = CUTS
        self.begin_an_event_with_coins()
        while self.made < CUTS:
            self.one_customer()
            self.check_copies()
            if self.made + 1 in KILLS:
                self.kill_and_boot()
        self.assertEqual(self.tally["copies"] + self.tally["kills with a boot"], CUTS)
        print(f"\n{len(self.saved[0])} games; seed {SEED}; {dict(self.tally)}")
