"""The files in tests/inputs, which are easy to misread. Each has a twin in clean/."""

import json

from kiosk import TOP, KioskTest

INPUTS = TOP / "tests/inputs"
NOT_UTF8 = "not UTF-8; save the file again"
REFUSED = {
    "after-section.conf": r"line 3: there is text after the section \[sound\]",
    "name-cp1252.conf": "line 2: this is " + NOT_UTF8,
    "name-cp949.conf": "line 2: this is " + NOT_UTF8,
    "speed-renamed.csv": "line 1: there is no column 'speed', but column 2 holds speeds",
    "thousands.csv": "line 3: this row has a cell too many, if '1,200' has a thousands comma",
    "ditto.csv": "line 3: a lone quote",
    "cut-short.csv": "line 3: this row is cut short",
    "score-2.000.csv": "line 3: '2.000' may mean 2 or 2000",
    "macroman.csv": "line 2: this is " + NOT_UTF8,
    "one-column.csv": "line 1: this row is quoted whole, so it is a single column",
    "rich-text.csv": r"RTF \(rich text\); save it as plain text",
    "utf16-no-bom.csv": NOT_UTF8,
    "after-map.level": r":2:7: there is text after '\[map\]'",
    "ellipsis.level": r"\A.*:5:2: this is an ellipsis.*\n\Z",
    "mission-too-far.level": "cannot be met: it takes at least 21 steps, and time_limit allows 11",
    "mission-poison-door.level": "cannot be met: .* poison",
}


class Inputs(KioskTest):
    def command(self, path):
        return {".conf": ("config", "--json", "--config"), ".csv": ("scores", "import"),
                ".level": ("check",)}[path.suffix] + (path,)

    def shown(self, name):
        return json.loads(self.succeeds(*self.command(INPUTS / name)))

    def test_each_refusal_names_its_line_and_cause_and_changes_nothing(self):
        for name, message in REFUSED.items():
            with self.subTest(name):
                result = self.kiosk(*self.command(INPUTS / name))
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, message)
                self.assertFalse(self.state.exists())

    def test_each_twin_is_read(self):
        for name in REFUSED:
            self.succeeds(*self.command(INPUTS / "clean" / name))

    def test_a_file_that_is_no_plain_text_is_named_so_by_every_reader(self):
        for name in "rich-text.csv", "utf16-no-bom.csv":
            for command in ("config", "--config"), ("check",):
                self.assertRegex(self.kiosk(*command, INPUTS / name).stderr,
                                 rf"\A.*{REFUSED[name]}.*\n\Z")

    def test_a_list_of_initials_is_read_however_it_is_parted(self):
        for name in "refused-quoted.conf", "refused-semicolons.conf":
            self.assertEqual(self.shown(name)["scores"]["refused"], "BUM POO WEE")
        for text, message in (("BUM ; POO", "starts a comment"), ("BUM DAMN", "'DAMN' cannot be"),
                              ("BUM\nrefused = POO", "replaces the one above")):
            result = self.kiosk(*self.command(self.write("a.conf", f"[scores]\nrefused = {text}")))
            self.assertEqual(result.returncode, 1)
            self.assertIn(message, result.stderr)

    def test_names_come_back_as_typed(self):
        for name, text in (("name-hash.conf", "Cabinet #2"), ("clean/name-cp949.conf", "뱀 오락실"),
                           ("clean/name-cp1252.conf", "Café Zur Straße")):
            self.assertEqual(self.shown(name)["cabinet"]["name"], text)
        korean = INPUTS / "name-korean.level"
        self.assertNotIn("cannot show", self.succeeds("check", korean))
        thai = korean.read_text().replace("정원", "งู")
        self.assertIn("'뱀의 งู'. The screen cannot show", self.succeeds("check", "-", stdin=thai))

    def test_a_levels_name_is_drawn_as_its_twins(self):
        def drawn(path, text=""):
            self.succeeds("check", path, "--png", "a.png", stdin=text)
            return (self.folder / "a.png").read_bytes()

        for name, shown, unlike in (("name-comment.level", "Yard", "Yard #"),
                                    ("name-sharp-s.level", "Straße", "Stra?e")):
            twin, picture = (INPUTS / "clean" / name).read_text(), drawn(INPUTS / name)
            self.assertTrue(picture == drawn("-", twin.replace("Yard", f'"{shown}"')), shown)
            self.assertFalse(picture == drawn("-", twin.replace("Yard", f'"{unlike}"')), unlike)

    def test_a_levels_name_is_counted_in_characters(self):
        room = "\n[map]\n..>..+\n......\n"
        name = "뱀" * 62 + "ง"  # a name is printed only if the fonts lack one of its letters
        self.assertIn(f"'{name}'", self.succeeds("check", "-", stdin="name = " + name + room))
        self.fails(1, "at most 63 characters", "check", "-", stdin="name = " + "a" * 64 + room)

    def test_an_edited_replay_verifies_but_is_not_official(self):
        edited = INPUTS / "rich-apples.replay"
        self.assertIs(json.loads(self.succeeds("replay", edited, "--json"))["official"], False)
        self.assertIn("\nnot official", self.succeeds("replay", edited, "--verify"))
        for replay in (TOP / "tests/replays").glob("*.replay"):
            result = json.loads(self.succeeds("replay", replay, "--json"))
            self.assertIs(result["official"], result["mode"] != "custom", replay.name)

    def test_staying_on_a_stage_earns_nothing(self):
        stage = (TOP / "tests/digest/levels/stages/1-8-molehills.level").read_text()
        moves = (INPUTS / "molehills.moves").read_text().strip()
        state = json.loads(self.succeeds("simulate", "--level", "-", "--mode", "stages", "--json",
                                         "--moves", moves, stdin="spawn = on\n" + stage))
        self.assertEqual((state["steps"], state["score"]), (3000, 15 * 15))
