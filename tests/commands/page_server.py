"""The leaderboard page's server, run on the loopback for a test."""

import socket
import subprocess
import unittest
from pathlib import Path

from kiosk import PROGRAM

SERVER = f"{PROGRAM}-leaderboard"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def start_server(test: unittest.TestCase, folder: Path) -> subprocess.Popen[str]:
    """Returns once it listens."""
    server = test.enterContext(subprocess.Popen([SERVER, "--loopback", folder], text=True,
                                                stderr=subprocess.PIPE))
    test.addCleanup(server.kill)
    assert server.stderr
    test.assertIn("serving the leaderboard page", server.stderr.readline())
    return server
