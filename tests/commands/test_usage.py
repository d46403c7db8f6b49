"""Help and exit codes, for every command that the overview lists."""

import re

from kiosk import KioskTest


class Usage(KioskTest):
    def test_every_command_has_help_and_refuses_an_unknown_option(self):
        commands = re.findall(r"^  ([a-z][a-z-]*) ", self.succeeds("--help"), re.MULTILINE)
        self.assertLessEqual({"run", "play", "judge", "simulate", "scores", "status", "inputs"},
                             set(commands))
        for command in commands:
            with self.subTest(command):
                self.assertIn(f"Usage: snake-kiosk {command} ", self.succeeds(command, "--help"))
                self.fails(2, f"'--bogus'.*{command} --help", command, "--bogus")
                self.assertEqual(self.succeeds("help", command), self.succeeds(command, "--help"))

    def test_players_and_owners_come_before_the_tools(self):
        first, tools = self.succeeds("--help").split("Tools for programmers:")
        self.assertRegex(first, r"(?s)For players and owners:\n  play .*\n  backup .*\n  doctor ")
        self.assertRegex(tools, r"(?s)\n  autoplay .*\n  simulate .*\n  judge ")

    def test_version(self):
        self.assertRegex(self.succeeds("--version"), r"^snake-kiosk \d+\.\d+")

    def test_wrong_usage_is_named(self):
        self.fails(2, "nearest is 'scores'", "scroes")
        self.fails(2, "--state needs a value", "scores", "--state")
        self.fails(2, "does not take 'extra'", "scores", "extra")
        self.fails(2, "needs FILE... See", "check")
        self.fails(2, "no option '-x'", "scores", "-x")

    def test_with_no_command_and_no_console_it_is_play(self):
        self.fails(1, "not a terminal", "--config", self.config)
