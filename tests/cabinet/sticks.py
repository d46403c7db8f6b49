"""USB sticks as images: making them as computers do, and reading what a cabinet left on them."""

import subprocess
import tempfile
from pathlib import Path

from harness import FOLDER

MIB = 1 << 20
MKFS = {
    "fat32": ["mkfs.vfat", "-F", "32"],
    "fat": ["mkfs.vfat"],
    "exfat": ["mkfs.exfat"],
    "ntfs": ["mkfs.ntfs", "--fast", "--force"],
    "ext4": ["mkfs.ext4", "-e", "panic"],
}
EFI, WINDOWS_DATA = "C12A7328-F81F-11D2-BA4B-00A0C93EC93B", "EBD0A0A2-B9E5-4433-87C0-68B6B72699C7"


def run(*words: str | Path, given: str | None = None) -> bytes:
    return subprocess.run(words, input=(given or "").encode(), check=True,
                          capture_output=True).stdout


def blank(name: str, megabytes: int) -> Path:
    image = FOLDER / f"{name}.stick"
    image.unlink(missing_ok=True)
    with open(image, "wb") as file:
        file.truncate(megabytes * MIB)
    return image


def formatted(name: str, kind: str, megabytes: int = 40) -> Path:
    """With no partition table."""
    image = blank(name, megabytes)
    run(*MKFS[kind], image)
    return image


def partitioned(name: str, label: str, *parts: tuple[str, Path]) -> Path:
    """Each part is its type and an image of its contents. The first begins at 1 MiB."""
    sizes = [volume.stat().st_size for _, volume in parts]
    image = blank(name, sum(sizes) // MIB + 2)
    table = [f"size={size // 512}, type={kind}" for size, (kind, _) in zip(sizes, parts)]
    run("sfdisk", image, given="\n".join([f"label: {label}", *table]))
    with open(image, "r+b") as file:
        file.seek(MIB)
        for _, volume in parts:
            file.write(volume.read_bytes())
    return image


class FatStick:
    """As shops sell them: one FAT32 partition."""

    def __init__(self, name: str, files: dict[str, bytes] | None = None) -> None:
        self.image = partitioned(name, "dos", ("c", formatted("volume", "fat32")))
        self.volume = f"{self.image}@@{MIB}"
        for path, data in (files or {}).items():
            self.write(path, data)

    def write(self, path: str, data: bytes) -> None:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(data)
            run("mcopy", "-so", "-i", self.volume, Path(folder, path.split("/")[0]), "::")

    def read(self, path: str) -> bytes:
        return run("mtype", "-i", self.volume, f"::{path}")

    def names(self) -> list[str]:
        listing = run("mdir", "-ab", "-i", self.volume, "::").decode()
        return sorted(line.removeprefix("::/") for line in listing.splitlines())

    def check(self) -> None:
        """Fails unless the file system is whole, and marked as unmounted."""
        volume = FOLDER / "volume.stick"
        volume.write_bytes(self.image.read_bytes()[MIB:])
        run("fsck.vfat", "-n", volume)
