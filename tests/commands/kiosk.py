"""What the command tests share: the program, run in a scratch folder of its own."""

import os
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
SHARED = TOP.parent / "shared"
PROGRAM = os.environ.get("SNAKE_KIOSK", str(TOP / "build/snake-kiosk"))


def sealed(kind: str, *lines: str, version: int = 1) -> str:
    """A stored file, made as docs/formats.md describes it."""
    text = "".join(f"{line}\n" for line in (f"snake-kiosk {kind} {version}", *lines))
    return f"{text}checksum {zlib.crc32(text.encode()):08x}\n"


class KioskTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.state = self.folder / "state"
        self.config = self.write("empty.conf", "")
        self.environment = {
            "HOME": scratch.name,
            "STATE_DIRECTORY": str(self.state),
            "RUNTIME_DIRECTORY": scratch.name,
            "LC_ALL": "C",
        }

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def kiosk(self, *arguments: object, stdin: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [PROGRAM, *map(str, arguments)], input=stdin, env=self.environment, cwd=self.folder,
            capture_output=True, encoding="utf-8", timeout=60,
        )

    def succeeds(self, *arguments: object, stdin: str = "") -> str:
        """Returns the output."""
        result = self.kiosk(*arguments, stdin=stdin)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def fails(self, status: int, message: str, *arguments: object, stdin: str = "") -> None:
        """`message` is a regular expression for stderr."""
        result = self.kiosk(*arguments, stdin=stdin)
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        self.assertRegex(result.stderr, message)
        self.assertNotRegex(result.stderr, "Sanitizer|runtime error")
