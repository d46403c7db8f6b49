"""`play`, in a pseudo-terminal."""

import fcntl
import json
import os
import re
import select
import signal
import struct
import subprocess
import termios
import time

from kiosk import PROGRAM, KioskTest

TIMEOUT = 30  # seconds; only a failing test waits so long
ESCAPES = re.compile(rb"\x1b(\[[0-9;?]*[A-Za-z]|[()].|.)|[\x00-\x20]")
UP, DOWN = b"\x1b[A", b"\x1b[B"


class InTerminal(KioskTest):
    game_command = None  # of another build than PROGRAM

    def start(self, **environment):
        self.master, self.terminal = os.openpty()
        self.addCleanup(os.close, self.master)
        self.addCleanup(os.close, self.terminal)
        self.output = b""
        self.resize(80, 23)
        self.modes = termios.tcgetattr(self.terminal)
        self.game = subprocess.Popen(
            self.game_command or [PROGRAM, "play", "--config", self.config],
            stdin=self.terminal, stdout=self.terminal,
            env={**self.environment, "TERM": "vt100", **environment}, start_new_session=True,
        )
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)
        self.expect("Press Enter")

    def resize(self, columns, rows):
        self.size = columns, rows
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def read(self):
        time.sleep(0.05)
        while select.select([self.master], [], [], 0)[0]:
            self.output += os.read(self.master, 65536)

    def expect(self, words, nudge=b""):
        """Waits for words, sending `nudge` now and then. Curses sends only what changed, so a
        change of width has it draw everything again."""
        wanted, first = words.replace(" ", "").encode(), len(self.output)
        columns, rows = self.size
        for attempt in range(1, TIMEOUT * 20):
            self.read()
            if wanted in ESCAPES.sub(b"", self.output[first:]):
                self.resize(columns, rows)
                return
            if attempt % 5 == 0:
                self.resize(columns + attempt // 5 % 2, rows)
            if attempt % 20 == 0:
                os.write(self.master, nudge)
        self.fail(f"no {words!r} in {self.output[-2000:]!r}")

    def begin_game(self):
        """Of Classic, which is third on the menu."""
        os.write(self.master, b"\r" + DOWN + DOWN)
        self.expect("arrow keys steer", nudge=b"\r")

    def assert_ends_cleanly(self):
        deadline = time.monotonic() + TIMEOUT
        while self.game.poll() is None and time.monotonic() < deadline:
            self.read()
        self.assertEqual(self.game.returncode, 0)
        self.assertEqual(termios.tcgetattr(self.terminal), self.modes)


class Play(InTerminal):
    def play_into_file(self, **environment):
        """Returns the samples of a visit to the menu."""
        heard = self.folder / "heard"
        self.config.write_text(f"[sound]\ncard = file:{heard},raw\n")
        self.start(**environment)
        self.expect("Classic", nudge=b"\r")
        self.game.terminate()
        while self.game.poll() is None:
            self.read()
        return heard.read_bytes() if heard.exists() else b""

    def test_it_makes_sound(self):
        self.assertTrue(any(self.play_into_file()))

    def test_it_is_silent_over_ssh(self):
        self.assertEqual(self.play_into_file(SSH_CONNECTION="a session"), b"")

    def test_a_whole_game_in_plain_ascii_ends_in_a_saved_score(self):
        self.succeeds("config", "set", "scores.minimum", "0")
        self.start()
        self.begin_game()
        self.expect("to sign")
        self.expect("your initials", nudge=b"\r")
        os.write(self.master, UP + b"\x1b[Ch\x1b[Dq7")
        self.expect("Play again", nudge=b"\r")
        os.write(self.master, b"q")
        self.assert_ends_cleanly()
        self.assertTrue(self.output.isascii())
        scores = json.loads(self.succeeds("scores", "--json"))["scores"]
        self.assertEqual([score["initials"] for score in scores], ["BQ7"])

    def test_a_terminal_that_is_too_small_pauses_the_game(self):
        self.start()
        self.begin_game()
        self.resize(80, 22)
        self.expect("too small")
        self.resize(80, 23)
        self.expect("Paused")

    def test_colour_and_unicode_where_there_are_both(self):
        self.start(TERM="xterm-256color", LC_ALL="C.UTF-8")
        self.assertIn(b"38;5;", self.output)
        self.assertFalse(self.output.isascii())

    def test_no_color_is_honoured(self):
        self.start(TERM="xterm-256color", NO_COLOR="1")
        self.assertNotRegex(self.output, rb"\x1b\[[34][0-8][;m]")

    def test_ctrl_backslash_restores_the_terminal(self):
        self.start()
        self.game.send_signal(signal.SIGQUIT)
        self.assert_ends_cleanly()

    def test_a_second_game_is_refused_and_sigterm_restores_the_terminal(self):
        self.start()
        self.fails(1, "already running", "play", "--config", self.config)
        self.game.send_signal(signal.SIGTERM)
        self.assert_ends_cleanly()
