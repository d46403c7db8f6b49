"""Contests from the command line: their rules, their ranking, and their export."""

import json
import shutil

from kiosk import TOP, KioskTest, sealed

GAMES = ("score classic fast ANN 90 8 1 event apart player ANNA",
         "score classic fast 007 80 7 2 event apart player 007",
         "score classic fast ANN 70 6 3 event apart player ANNA",
         "score classic fast MAY 60 5 4 event apart player MAY1",
         "score classic fast --- 99 9 5 event apart")


class Contest(KioskTest):
    def scores(self, *more):
        return json.loads(self.succeeds("scores", *more, "--json"))

    def play(self):
        self.write("state/scores", sealed("scores", 'contest classic fast seed 7 "Cup"', *GAMES))

    def test_the_rules_are_kept_as_they_were_given(self):
        name = '"Fête" #2 =1+1'
        self.succeeds("scores", "new-event", "--name", name, "--mode", "time-attack", "--speed",
                      "fast", "--seed", 0, "--time-cap", 90, "--no-pause", "--tickets")
        self.assertEqual(self.scores()["contest"], {
            "name": name, "mode": "time-attack", "speed": "fast", "seed": 0, "time_cap": 90,
            "pausing": False, "tickets": True, "players": 0, "games": 0})
        self.succeeds("scores", "new-event")
        self.assertEqual(self.scores(), {"scores": [], "event": []})

    def test_a_house_level_is_found_by_its_name(self):
        self.write(self.config.parent / "levels/a.level", "name = Yard\n[map]\n..>..+\n......\n")
        self.succeeds("scores", "new-event", "--level", "yard", "--config", self.config)
        self.assertRegex(self.scores()["contest"]["table"], "^level-")

    def test_a_bad_rule_is_named_and_ends_no_running_event(self):
        self.play()
        for flag, value in (("mode", "versus"), ("mode", "daily"), ("speed", "warp"), ("seed", "x"),
                            ("time-cap", 9), ("name", "x" * 25), ("name", "a\nb"), ("level", "no")):
            self.fails(2, f"--{flag} must be", "scores", "new-event", f"--{flag}", value)
        self.fails(2, "--name needs the verb new-event", "scores", "--name", "Cup")
        self.assertEqual(self.scores()["contest"]["games"], 5)

    def test_players_are_ranked_by_their_best_before_and_after_the_end(self):
        self.play()
        running = self.scores()
        bests = [(row["player"], row["score"], row["games"]) for row in running["ranking"]]
        self.assertEqual(bests, [("ANNA", 90, 2), ("007", 80, 1), ("MAY1", 60, 1)])
        self.assertEqual(running["scores"], [])
        self.succeeds("scores", "end-event")
        self.assertEqual(self.scores(), {"scores": []})
        self.assertEqual(self.scores("--event", 1)["ranking"], running["ranking"])
        self.assertRegex(self.succeeds("scores", "--event", 1), r"Cup.*\n +1  ANNA +90")
        self.assertEqual(self.scores("events")["events"][0]["winner"], "ANNA")

    def test_an_export_keeps_names_as_text_and_brings_the_replays(self):
        self.play()
        replay = self.write("state/replays/2.replay", sealed("replay", "mode classic"))
        self.succeeds("scores", "end-event")
        rows = self.succeeds("scores", "export", "--event", 1, "--replays", "out")
        self.assertEqual([row.split(",", 5)[5] for row in rows.splitlines()], [
            "event,player,rank", "only,,", "only,ANNA,1", "only,'007,2", "only,ANNA,",
            "only,'MAY1,3"])
        self.assertEqual((self.folder / "out/classic-fast-007-80-game-2.replay").read_text(),
                         replay.read_text())
        self.assertIn("0 added", self.succeeds("scores", "import", "-", stdin=rows))

    def test_the_first_releases_event_keeps_a_table_for_each_mode(self):
        shutil.copytree(TOP / "tests/releases/1.0.0/state", self.state, dirs_exist_ok=True)
        running = self.scores()
        self.succeeds("scores", "end-event")
        self.assertEqual(self.scores("--event", 1), {"scores": running["event"]})
        self.assertEqual({row["mode"] for row in running["event"]}, {"versus", "remix"})
