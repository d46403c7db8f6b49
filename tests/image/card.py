"""An SD card with the built image on it, as a file."""

import json
import os
import subprocess
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
IMAGE = Path(os.environ["SNAKE_IMAGE"])
FOLDER = IMAGE.parent / "image/test"
SIZE = 2 << 30  # QEMU takes only a power of two


def run(*words: object, typed: str | None = None) -> str:
    done = subprocess.run([str(word) for word in words], input=typed, text=True,
                          errors="replace", stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    if done.returncode:
        raise AssertionError(f"{words} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


class Card:
    def __init__(self, path: Path) -> None:
        self.path = path

    @classmethod
    def flashed(cls, name: str) -> "Card":
        FOLDER.mkdir(parents=True, exist_ok=True)
        run("cp", "--sparse=always", IMAGE, FOLDER / name)
        os.truncate(FOLDER / name, SIZE)
        return cls(FOLDER / name)

    def partitions(self) -> list[range]:
        """The bytes of each."""
        table = json.loads(run("sfdisk", "--json", self.path))["partitiontable"]
        return [range(entry["start"] * 512, (entry["start"] + entry["size"]) * 512)
                for entry in table["partitions"]]

    def read(self, start: int, size: int) -> bytes:
        with open(self.path, "rb") as file:
            return os.pread(file.fileno(), size, start)

    def write(self, start: int, data: bytes) -> None:
        with open(self.path, "r+b") as file:
            os.pwrite(file.fileno(), data, start)

    def mtools(self, tool: str, *words: object, typed: str | None = None) -> str:
        return run(tool, "-i", f"{self.path}@@{self.partitions()[0].start}", *words, typed=typed)

    def put(self, name: str, text: str) -> None:
        """Saves a file on the boot partition."""
        self.mtools("mcopy", "-o", "-", f"::{name}", typed=text)

    def take(self, name: str) -> Path:
        """Copies a file from the boot partition."""
        copy = FOLDER / Path(name).name
        self.mtools("mcopy", "-n", f"::{name}", copy)
        return copy

    def in_root(self, request: str) -> str:
        """What debugfs answers about the root."""
        return run("debugfs", "-R", request, f"{self.path}?offset={self.partitions()[1].start}")
