"""What holds for every kind of file: its size limit, and that its text cannot drive a terminal."""

import os
import re

from kiosk import TOP, KioskTest, sealed

ROOM = "[map]\n..>..+\n......\n"
CSV = "mode,initials,score\nclassic,ASP,90\n"
SCORES = sealed("scores", "sequence 1", "score classic fast ASP 90 8 1")
REPLAY = (TOP / "tests/replays/classic.replay").read_text()
# A reset, a bell, a cleared screen, a backspace and a delete.
NASTY = "A\x1bc\x07\x9b2J\x08\x7fZ"
CONTROL = r"[\x00-\x09\x0b-\x1f\x7f-\x9f]"


def stated_limit(kind):
    """In bytes, from the table in the manual."""
    number, unit = re.search(rf"^\| \[?{kind}.*\| (\d+) ([KM])iB",
                             (TOP / "docs/formats.md").read_text(), re.M).groups()
    return int(number) << {"K": 10, "M": 20}[unit]


class Limits(KioskTest):
    def check_limit(self, kind, text, *command, name="file"):
        """`text` is padded with blank lines. The file is also the standard input."""
        limit = stated_limit(kind)
        refusal = f"too large: .* at most {limit // 1024} KiB"
        full = text.ljust(limit, "\n")
        path = self.write(name, full)
        self.succeeds(*command, stdin=full)
        self.write(name, full + "\n")
        self.fails(1, refusal, *command, stdin=full + "\n")
        os.truncate(path, 1 << 40)  # reading all of this would outlast the test
        self.fails(1, refusal, *command, stdin=full + "\n")

    def test_a_level(self):
        self.check_limit("Level", ROOM, "check", "file")

    def test_scores_as_csv(self):
        self.check_limit("Scores as CSV", CSV, "scores", "import", "file")

    def test_a_replay(self):
        self.check_limit("A replay", REPLAY, "replay", "--verify", "file")

    def test_a_stored_record(self):
        self.check_limit("Any other stored file", SCORES, "scores", name="state/scores")

    def test_a_case_for_the_judge(self):
        self.check_limit("A case", "4\n1\n1 2\n1\n2 D\n", "judge")

    def test_the_config(self):
        limit = stated_limit("Config")
        self.succeeds("config", "--config", self.write("file", "\n" * limit))
        for path in self.write("file", "\n" * (limit + 1)), "/dev/zero":
            result = self.kiosk("config", "--config", path)
            self.assertEqual(result.returncode, 1)
            self.assertIn(f"a config file is at most {limit // 1024} KiB", result.stderr)

    def test_a_stored_file_beyond_the_limit_is_kept(self):
        rest = "\n" * stated_limit("Any other stored file")
        for text, status, name in ((SCORES + rest, 0, "scores.damaged-1"),
                                   ("snake-kiosk scores 3" + rest, 1, "scores")):
            self.write("state/scores", text)
            self.assertEqual(self.kiosk("scores", "import", "-", stdin=CSV).returncode, status)
            self.assertEqual((self.state / name).read_text(), text)


class ControlCharacters(KioskTest):
    def assert_shown_harmlessly(self, *command):
        result = self.kiosk(*command)
        self.assertRegex(result.stdout + result.stderr, r"A\?c\?")
        self.assertNotRegex(result.stdout + result.stderr, CONTROL)

    def test_in_the_name_of_a_file(self):
        for text in ROOM, "no level":
            self.assert_shown_harmlessly("check", self.write(NASTY, text))
        self.write(f"levels/{NASTY}", "no level")
        self.assert_shown_harmlessly("doctor", "--config", self.config)

    def test_in_a_level(self):
        for text in f"{NASTY} = 1\n", f"apples = {NASTY}\n":
            self.assert_shown_harmlessly("check", self.write("file", text + ROOM))

    def test_in_the_config(self):
        for text in f"[{NASTY}]\nx = 1", f"[sound]\n{NASTY} = 1", f"[sound]\nvolume = {NASTY}":
            for command in "config", "doctor":
                self.assert_shown_harmlessly(command, "--config", self.write("file", text))
        path = self.write("file", f'[cabinet]\nname = "{NASTY}"')
        self.assert_shown_harmlessly("config", "--config", path)

    def test_in_a_csv(self):
        self.assert_shown_harmlessly("scores", "import", self.write("file", f"{CSV}{NASTY},A,1\n"))

    def test_in_a_replay(self):
        body = "\n".join(REPLAY.splitlines()[1:-1]).replace("mode classic", f"mode {NASTY}")
        self.write("file", sealed("replay", body))
        self.assert_shown_harmlessly("replay", "--verify", "file")
