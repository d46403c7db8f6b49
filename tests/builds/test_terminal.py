"""The program that `make terminal` builds."""

import json
import os
import re

from making import BUILD, VERSION, run
from test_play import InTerminal


class TerminalBuild(InTerminal):
    game_command = [BUILD / "snake-kiosk-terminal", "play"]

    def test_its_score_is_read_by_the_whole_program(self):
        self.succeeds("config", "set", "scores.minimum", "0")
        self.start()
        self.begin_game()
        self.expect("to sign")
        os.write(self.master, b"q")
        self.assert_ends_cleanly()
        self.assertEqual(len(json.loads(self.succeeds("scores", "--json"))["scores"]), 1)

    def test_it_needs_few_libraries_and_nothing_of_linux(self):
        symbols = run("readelf", "--wide", "--dynamic", "--dyn-syms", self.game_command[0])
        self.assertEqual(set(re.findall(r"NEEDED.*\[lib(\w+)", symbols)) - {"tinfo"},
                         {"c", "ncursesw", "z"})
        self.assertNotRegex(symbols, "timerfd|signalfd|eventfd|epoll|inotify|prctl")

    def test_it_says_what_it_is_and_what_it_lacks(self):
        program = self.game_command[0]
        self.assertEqual(run(program, "--version"), f"snake-kiosk {VERSION}\n")
        self.assertNotIn("framebuffer", run(program, "--help"))
        self.assertIn("reads no config file",
                      run(program, "play", "--config", self.config, "--state", self.state,
                          status=1))
