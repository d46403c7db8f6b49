"""No command loses what the owner cannot get back: exports, imports, events and stored lines."""

import json
import os
import re
import resource
import signal
import subprocess

from kiosk import PROGRAM, TOP, KioskTest, sealed

RELEASE = TOP / "tests/releases/1.0.0"
HEAD = "mode,speed,initials,score\n"


def fill_the_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


class Keeping(KioskTest):
    def setUp(self):
        super().setUp()
        self.write("state/scores", sealed("scores", "sequence 1", "score classic fast ASP 90 8 1"))
        self.replay = self.write("state/replays/1.replay", sealed("replay", "mode classic"))

    def test_a_file_is_replaced_only_by_a_whole_one(self):
        level = self.write("level", "[map]\n..>..+\n......\n")
        for command in ("scores", "export"), ("backup",), ("check", level, "--png"):
            old = self.write("out/file", "old")
            result = subprocess.run([PROGRAM, *command, old], env=self.environment,
                                    preexec_fn=fill_the_disk, capture_output=True, text=True)
            self.assertEqual((result.returncode, old.read_text()), (1, "old"))
            self.assertIn("File too large", result.stderr)
            self.assertEqual(os.listdir(old.parent), ["file"])

    def test_an_export_keeps_a_files_link_and_mode(self):
        real = self.write("real.csv", "old")
        real.chmod(0o640)
        (self.folder / "link.csv").symlink_to(real)
        self.succeeds("scores", "export", "link.csv")
        self.assertIn("ASP", real.read_text())
        self.assertEqual(real.stat().st_mode & 0o777, 0o640)
        self.assertIn("ASP", self.succeeds("scores", "export", "/dev/stdout"))

    def test_a_mistyped_state_folder_replaces_nothing(self):
        (self.folder / "Empty").mkdir()
        old = self.write("file", "old")
        for command in ("scores", "export"), ("backup",):
            self.fails(1, "Typo does not exist", *command, old, "--state", "Typo")
            self.fails(1, "Empty has no scores", *command, old, "--state", "Empty")
        self.assertEqual(old.read_text(), "old")

    def test_an_import_names_what_it_pushes_off_and_keeps_its_replay(self):
        rows = "".join(f"classic,fast,TOP,{100 + n}\n" for n in range(10))
        said = self.succeeds("scores", "import", "-", stdin=HEAD + rows)
        self.assertRegex(said, r"Pushed off.*\n  classic, fast: ASP 90, length 8, game 1\n")
        self.succeeds("scores", "import", "-", stdin=HEAD + "strict,slow,BOA,5\n")
        self.assertTrue(self.replay.exists())

    def test_imports_take_turns(self):
        imports = [subprocess.Popen([PROGRAM, "scores", "import",
                                     self.write(f"{n}.csv", f"{HEAD}strict,slow,A,{n}\n")],
                                    env=self.environment, stdout=subprocess.DEVNULL)
                   for n in range(1, 9)]
        self.assertEqual([process.wait() for process in imports], [0] * 8)
        self.assertEqual(len(json.loads(self.succeeds("scores", "--json"))["scores"]), 9)

    def test_an_ended_event_keeps_all_its_20000_games(self):
        games = [f"score time-attack normal P{n % 99:02} {9999999 - n} 10000 {n + 1} event"
                 for n in range(20000)]
        for number, verb in enumerate(("new-event", "end-event"), 1):
            self.write("state/scores", sealed("scores", "event", *games))
            named = re.search(r"20000 games are in (\S+)", self.succeeds("scores", verb))[1]
            self.assertEqual(named, f"{self.state}/events/{number}.event")
            exported = self.succeeds("scores", "export", "--event", number)
            self.assertEqual(len(exported.splitlines()), 20001)
            self.assertRegex(self.succeeds("scores", "--event", number), "1 +P00 +9999999")
        self.assertIn("event 2: 20000 games", self.succeeds("scores", "events"))
        self.assertEqual(len(json.loads(self.succeeds("scores", "events", "--json"))["events"]), 2)
        self.assertIn("10 already there", self.succeeds("scores", "import", "-", stdin=exported))
        self.fails(1, "cannot read .*3.event", "scores", "--event", 3)

    def test_an_event_that_cannot_be_kept_does_not_end(self):
        self.write("state/scores", sealed("scores", "event", "score classic fast A 9 8 1 event"))
        self.write("state/events", "a file in the folder's place")
        self.fails(1, "not saved", "scores", "end-event")
        self.assertEqual(len(json.loads(self.succeeds("scores", "--json"))["event"]), 1)

    def test_a_line_from_a_later_release_costs_nothing_and_is_kept(self):
        self.write("state/scores", sealed("scores", "season 4", "score classic fast ASP 90 8 1"))
        self.write("state/books", sealed("books", "plays marathon 2", "coins 3"))
        self.write("state/settings", sealed("settings", 'sound balance "10"', 'sound music "off"'))
        self.succeeds("scores", "import", "-", stdin=HEAD + "strict,slow,BOA,5\n")
        self.succeeds("config", "set", "sound.volume", "5")
        self.assertRegex(self.succeeds("scores"), "(?s)ASP.*BOA")
        self.assertEqual(json.loads(self.succeeds("books", "--json"))["coins"], 3)
        self.assertIn("sound.music = off", self.succeeds("config", "--config", self.config))
        self.assertIn("\nseason 4\n", (self.state / "scores").read_text())
        self.assertIn('\nsound balance "10"\n', (self.state / "settings").read_text())

    def test_what_the_first_release_stored_reads_as_it_did_there(self):
        for command in "scores", "books", "config":
            flags = ["--config", RELEASE / "snake-kiosk.conf"] if command == "config" else []
            now = json.loads(self.succeeds(command, "--json", "--state", RELEASE / "state", *flags))
            self.assert_includes(now, json.loads((RELEASE / f"{command}.json").read_text()))
        for replay in (RELEASE / "state/replays").iterdir():
            self.assertIn("\nofficial", self.succeeds("replay", "--verify", replay))

    def assert_includes(self, now, then):
        if not isinstance(then, dict):
            self.assertEqual(now, then)
        for key in then if isinstance(then, dict) else ():
            self.assert_includes(now[key], then[key])
