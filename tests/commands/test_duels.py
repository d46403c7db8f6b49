"""`autoplay --against`: games against another program, and all the ways in which it can fail."""

import json
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

from kiosk import PROGRAM, TOP, KioskTest

PYTHON = shlex.quote(sys.executable)
EXAMPLE = re.search(r"```python\n(.*?)```", (TOP / "docs/duels.md").read_text(), re.DOTALL)[1]
UP = """echo '{"move":"up"}'"""
ALWAYS_UP = f"while read -r line; do {UP}; done"
RECORDER = f"""while read -r line; do echo "$line" >>requests; {UP}; done"""
# Each snake is shut in a room of its own, with no food.
CELLS = "spawn = off\n[map]\n...#...\n..>#<..\n"
# Goes round the room that it is in.
CIRCLER = """
import json, sys
for line in sys.stdin:
    head = json.loads(line)["you"]["head"]
    x, y = head["x"] % 4, head["y"]
    move = ("up" if x == 0 else "left") if y == 0 else ("down" if x == 2 else "right")
    print(json.dumps({"move": move}), flush=True)
"""


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] not in "ZX"
    except (FileNotFoundError, ProcessLookupError):
        return False


def eventually(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


class Duels(KioskTest):
    def duel(self, command, *arguments):
        return json.loads(self.succeeds("autoplay", "--json", "--against", command,
                                        "--timeout", 30000, *arguments))

    def requests(self, *arguments):
        self.duel(RECORDER, *arguments)
        return [json.loads(line) for line in (self.folder / "requests").read_text().splitlines()]

    def forfeits(self, command, message, *arguments, games=2):
        result = self.kiosk("autoplay", "--json", "--against", command, "--games", games,
                            *arguments)
        self.assertEqual(result.returncode, 0, result.stderr)
        figures = json.loads(result.stdout)
        self.assertEqual([figures[key] for key in ("games", "won", "forfeited", "lost", "drawn")],
                         [games, games, games, 0, 0])
        for game in range(1, games + 1):
            self.assertRegex(result.stderr, f"loses game {game} at turn .*{message}")

    def assert_children_end(self, count):
        pids = (self.folder / "pids").read_text().split()
        self.assertEqual(len(pids), count)
        self.assertTrue(eventually(lambda: not any(map(is_running, pids))))

    def test_the_manuals_example_has_ten_lines_and_loses_to_champion_after_a_fight(self):
        self.assertEqual(len(EXAMPLE.splitlines()), 10)
        self.write("bot.py", EXAMPLE)
        figures = self.duel(f"{PYTHON} bot.py", "--games", 4)
        self.assertGreater(figures.pop("mean_steps"), 12)
        self.assertEqual(figures, {"bot": "champion", "games": 4, "won": 4, "lost": 0, "drawn": 0,
                                   "forfeited": 0})

    def test_the_text_says_what_the_json_says(self):
        text = self.succeeds("autoplay", "--against", ALWAYS_UP, "--timeout", 30000)
        self.assertEqual(dict(line.split(": ") for line in text.splitlines()),
                         {key: str(value) for key, value in self.duel(ALWAYS_UP).items()})

    def test_a_request_is_battlesnakes(self):
        first, second = self.requests("--size", "12x9", "--games", 1)[:2]
        board, you = first["board"], first["you"]
        self.assertEqual((first["turn"], second["turn"], first["game"]["timeout"]), (0, 1, 30000))
        self.assertEqual(first["game"]["ruleset"]["name"], "standard")
        self.assertEqual((board["width"], board["height"], len(board["food"]), board["hazards"]),
                         (12, 9, 2, []))
        self.assertIn(you, board["snakes"])
        self.assertEqual(len({snake["id"] for snake in board["snakes"]}), 2)
        self.assertLessEqual({"name", "latency", "shout"}, set(you))
        self.assertEqual((you["health"], you["length"], you["head"]), (100, 3, you["body"][0]))
        self.assertEqual(you["body"], [{"x": x, "y": 2} for x in (9, 10, 11)])
        self.assertEqual(second["you"]["head"], {"x": 9, "y": 3})

    def test_seats_change_each_game(self):
        starts = [request for request in self.requests("--games", 3) if request["turn"] == 0]
        self.assertEqual([start["you"]["head"]["x"] for start in starts], [8, 2, 8])
        self.assertEqual(len({start["game"]["id"] for start in starts}), 3)

    def test_walls_are_hazards(self):
        level = self.write("a.level", "[map]\n#......\n..>.<..\n.......\n")
        self.assertEqual(self.requests("--level", level)[0]["board"]["hazards"], [{"x": 0, "y": 2}])

    def test_a_game_that_drags_is_a_draw(self):
        self.write("bot.py", CIRCLER)
        figures = self.duel(f"{PYTHON} bot.py", "--level", self.write("a.level", CELLS),
                            "--games", 1, "--bot", "rival")
        self.assertEqual((figures["drawn"], figures["mean_steps"]), (1, 2000))

    def test_the_program_can_win(self):
        level = self.write("a.level", "spawn = off\n[map]\n####.##\n####.##\n..>#<..\n")
        figures = self.duel(ALWAYS_UP, "--level", level, "--games", 1)
        self.assertEqual((figures["won"], figures["lost"], figures["drawn"]), (0, 1, 0))

    def test_an_answer_may_have_spaces_other_fields_and_crlf(self):
        answer = r"""printf ' { "shout": "hi", "move": "up" } \r\n'"""
        self.assertEqual(self.duel(f"while read -r line; do {answer}; done"), self.duel(ALWAYS_UP))

    def test_a_malformed_answer_loses(self):
        for answer in ("", "up", "[]", "null", '{"move":"north"}', '{"move":1}', '{"move":"up"',
                       '{"move":"up"} {}', r'{"move":"up\u0000"}'):
            with self.subTest(answer=answer):
                self.forfeits(f"read -r line; printf '%s\\n' '{answer}'; cat", "malformed")

    def test_a_late_answer_loses(self):
        self.forfeits(f"{UP}; sleep 60", "late.* 50 ms", "--timeout", 50)

    def test_a_program_that_exits_loses(self):
        self.forfeits("exit 3", "exited with status 3")
        self.forfeits(UP, "exited with status 0")
        self.forfeits("./no-such-bot", "exited with status 127")

    def test_a_program_that_floods_loses(self):
        self.forfeits("cat /dev/zero", "malformed")
        self.forfeits("yes", "malformed")

    def test_a_program_that_never_reads_loses(self):
        level = self.write("a.level", CELLS)
        moves = " ".join(["up", "right", "right", "down", "left", "left"])
        self.forfeits(f"""while :; do printf '{{"move":"%s"}}\\n' {moves}; done""",
                      "did not read", "--level", level, "--bot", "rival", games=1)

    def test_a_forfeit_costs_only_that_game(self):
        result = self.kiosk("autoplay", "--json", "--games", 3, "--against",
                            f"test -e seen || {{ : >seen; exit; }}; {ALWAYS_UP}")
        self.assertEqual(json.loads(result.stdout)["forfeited"], 1)

    def test_no_child_outlives_the_games(self):
        self.duel(f"sleep 600 & echo $! $$ >>pids; {ALWAYS_UP}; wait")
        self.assert_children_end(2)
        self.forfeits("sleep 600 & echo $! $$ >>pids; echo nonsense; wait", "malformed")
        self.assert_children_end(6)

    def test_no_child_outlives_an_interruption(self):
        command = "sleep 600 & echo $! $$ >new; mv new pids; wait"
        with subprocess.Popen([PROGRAM, "autoplay", "--timeout", "60000", "--against", command],
                              cwd=self.folder, env=self.environment) as process:
            self.assertTrue(eventually((self.folder / "pids").exists))
            process.terminate()
        self.assertEqual(process.returncode, -signal.SIGTERM)
        self.assert_children_end(2)

    def test_mistakes_are_explained(self):
        self.fails(2, "needs a command", "autoplay", "--against", " ")
        self.fails(2, "only plays alone", "autoplay", "--against", UP, "--bot", "perfect")
        self.fails(2, "needs --against", "autoplay", "--timeout", 5)
        self.fails(2, "timeout", "autoplay", "--against", UP, "--timeout", 0)
        self.fails(1, "more than 31x31", "autoplay", "--against", UP, "--size", "32x8")
        self.fails(1, "more than 31x31", "autoplay", "--bot", "champion", "--size", "8x32")
        self.fails(1, "needs two", "autoplay", "--against", UP,
                   "--level", self.write("a.level", "[map]\n..>..\n"))
