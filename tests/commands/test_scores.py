"""`scores`: the tables in a state folder."""

import json

from kiosk import KioskTest, sealed

SCORES = sealed("scores", "sequence 2", "score classic fast BOA 40 5 1",
                "score classic fast ASP 90 8 2")
DEN, GONE = "level-136d15956cdcb6ed", "level-00000000000000ab"


class Scores(KioskTest):
    def test_no_scores_is_no_error_and_makes_no_folder(self):
        self.assertIn("No scores yet", self.succeeds("scores"))
        self.assertEqual(json.loads(self.succeeds("scores", "--json")), {"scores": []})
        self.assertFalse(self.state.exists())

    def test_the_best_comes_first(self):
        self.write("other/scores", SCORES)
        self.assertRegex(self.succeeds("scores", "--state", "other"),
                         r"classic, fast\n +1 +ASP +90 .*\n +2 +BOA +40 ")
        first = json.loads(self.succeeds("scores", "--state", "other", "--json"))["scores"][0]
        expected = {"mode": "classic", "speed": "fast", "rank": 1, "initials": "ASP", "score": 90}
        self.assertEqual({key: first[key] for key in expected}, expected)

    def test_a_file_that_cannot_be_used_is_explained_and_left_alone(self):
        for text, message in ((SCORES.replace("90", "99"), "checksum does not match"),
                              (SCORES[:40], "cut short"),
                              ("snake-kiosk scores 99\n", "newer release")):
            path = self.write("state/scores", text)
            self.fails(1, message, "scores")
            self.assertEqual(path.read_text(), text)

    def test_an_export_imports_on_another_cabinet_once(self):
        self.write("state/scores", SCORES)
        self.succeeds("scores", "export", "all.csv")
        exported = (self.folder / "all.csv").read_text()
        self.assertEqual(exported, "mode,speed,initials,score,length,event\n"
                                   "classic,fast,ASP,90,8,no\nclassic,fast,BOA,40,5,no\n")
        importing = "scores", "import", "all.csv", "--state", "other"
        self.assertIn("2 added, 0 already there", self.succeeds(*importing))
        stored = (self.folder / "other/scores").read_text()
        self.assertIn("0 added, 2 already there", self.succeeds(*importing))
        self.assertEqual((self.folder / "other/scores").read_text(), stored)
        self.assertEqual(self.succeeds("scores", "export", "--state", "other"), exported)

    def test_days_and_levels_keep_their_tables_through_an_event_and_an_export(self):
        self.write("levels/den.level", "[map]\n..>..+\n......\n")
        self.write("state/scores", sealed(
            "scores", "event", "score custom fast OLD 10 4 1",
            f"score custom:{DEN} fast DEN 20 4 2 event", f"score custom:{GONE} fast DEN 20 4 3",
            "score daily:day-2027-01-31 fast DAY 30 4 4 event"))

        def tables(*flags):
            shown = json.loads(self.succeeds("scores", "--json", "--config", self.config, *flags))
            return [(score["initials"], score["rank"], score.get("table"), score.get("level"))
                    for score in shown["scores"]]

        expected = [("OLD", 1, None, None), ("DEN", 1, GONE, None), ("DEN", 1, DEN, "den"),
                    ("DAY", 1, "day-2027-01-31", None)]
        self.assertEqual(tables(), expected)
        self.assertIn(f"custom {DEN} (den), fast\n",
                      self.succeeds("scores", "--config", self.config))
        self.succeeds("scores", "end-event")
        self.assertEqual(tables(), expected)
        self.assertEqual(tables("--event", 1), expected[2:])
        exported = self.succeeds("scores", "export")
        importing = "scores", "import", "-", "--state", "other"
        self.assertIn("4 added", self.succeeds(*importing, stdin=exported))
        self.assertIn("4 already there", self.succeeds(*importing, stdin=exported))
        self.assertEqual(tables("--state", "other"), expected)
        for cut in range(2, len(",day-2027-01-31\n") + 1):
            self.fails(1, "line 5: .*(cut short|table must be)", *importing, stdin=exported[:-cut])

    def test_a_bad_row_is_named_and_nothing_is_imported(self):
        self.fails(1, "line 3: score must be .*'many'\n.*nothing was imported", "scores", "import",
                   "-", stdin="mode,initials,score\nclassic,ASP,5\nclassic,BOA,many\n")
        self.assertFalse(self.state.exists())

    def test_files_that_cannot_be_read_or_written_are_named(self):
        self.fails(1, "at most 1024 KiB", "scores", "import", self.write("big", "\n" * 1048577))
        self.fails(1, "cannot read none.csv", "scores", "import", "none.csv")
        self.fails(1, "cannot write no/such.csv", "scores", "export", "no/such.csv")

    def test_an_event_has_tables_of_its_own_until_it_ends(self):
        self.write("state/scores", sealed("scores", "event", "score classic fast ASP 90 8 1",
                                          "score classic fast BOA 40 5 2 event"))
        self.assertRegex(self.succeeds("scores"), r"event: classic, fast\n +1 +BOA")

        def event():
            return json.loads(self.succeeds("scores", "--json")).get("event")

        self.assertEqual([(score["rank"], score["initials"]) for score in event()], [(1, "BOA")])
        self.succeeds("scores", "new-event")
        self.assertEqual(event(), [])
        self.succeeds("scores", "end-event")
        self.assertIsNone(event())
        self.assertIn("BOA", self.succeeds("scores"))
