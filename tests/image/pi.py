"""QEMU's Raspberry Pi 3, started from a card's own files. QEMU does not run the Pi's firmware, so
this does its part: it reads config.txt and cmdline.txt, and describes the framebuffer."""

import codecs
import json
import re
import socket
import subprocess
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from card import FOLDER, Card, run

T = TypeVar("T")
Json = dict[str, Any]
TIMEOUT = 900  # seconds until a wait fails; no test depends on how long anything takes
# The tests ask their questions in a shell on the serial port. QEMU has no vc4 to drive.
TEST_ARGUMENTS = "systemd.debug_shell=ttyS1 modprobe.blacklist=vc4"


def wait_until(read: Callable[[], T], good: Callable[[T], object] = bool, pause: float = 1) -> T:
    deadline = time.monotonic() + TIMEOUT
    while not good(value := read()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain; last saw {value!r}")
        time.sleep(pause)
    return value


def device_tree(card: Card) -> Path:
    tree, node = card.take("bcm2837-rpi-3-b.dtb"), "/chosen/framebuffer"
    run("fdtput", "-c", tree, node)
    for kind, *words in [
        ("u", "/chosen", "#address-cells", 1), ("u", "/chosen", "#size-cells", 1),
        ("u", "/chosen", "ranges"), ("s", node, "compatible", "simple-framebuffer"),
        ("x", node, "reg", "3c100000", "96000"), ("s", node, "format", "r5g6b5"),
        ("u", node, "width", 640), ("u", node, "height", 480), ("u", node, "stride", 1280),
    ]:
        run("fdtput", "-t", kind, tree, *words)
    return tree


def boot_options(card: Card) -> list[object]:
    named = dict(re.findall(r"(?m)^(kernel|initramfs)[= ](\S+)",
                            card.take("config.txt").read_text()))
    return ["-kernel", card.take(named["kernel"]), "-initrd", card.take(named["initramfs"]),
            "-dtb", device_tree(card),
            "-append", f"{card.take('cmdline.txt').read_text().strip()} {TEST_ARGUMENTS}"]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as server:
        return int(server.getsockname()[1])


class Pi:
    """It has a USB keyboard, and a network cable that leads only to `ssh_port` on this machine."""

    def __init__(self, card: Card) -> None:
        self.sockets = tempfile.TemporaryDirectory()
        self.ssh_port = free_port()
        self.packets = FOLDER / "packets.pcap"
        self.asked = 0
        self.emulator = subprocess.Popen([str(word) for word in [
            "qemu-system-aarch64", "-M", "raspi3b", "-display", "none", *boot_options(card),
            "-accel", "tcg,thread=single",  # on a busy host, four threads wait for each other
            "-drive", f"file={card.path},format=raw,if=sd,cache=unsafe", "-device", "usb-kbd",
            "-netdev", "user,id=cable,restrict=on,ipv6=off,"
                       f"hostfwd=tcp:127.0.0.1:{self.ssh_port}-:22",
            "-device", "usb-net,netdev=cable",
            "-object", f"filter-dump,id=dump,netdev=cable,file={self.packets}",
            "-chardev", f"socket,id=shell,path={self.sockets.name}/shell,server=on,wait=off",
            "-serial", "null", "-serial", "chardev:shell",
            "-qmp", f"unix:{self.sockets.name}/qmp,server=on,wait=off"]])
        self.shell = self.connect("shell")
        self.printed = ""
        self.listener = threading.Thread(target=self.listen)
        self.listener.start()
        self.monitor = self.connect("qmp")
        self.replies = map(json.loads, self.monitor.makefile())
        self.qemu("qmp_capabilities")

    def connect(self, name: str) -> socket.socket:
        link = socket.socket(socket.AF_UNIX)
        wait_until(lambda: self.emulator.poll() is not None or
                   link.connect_ex(f"{self.sockets.name}/{name}") == 0, pause=0.1)
        link.settimeout(TIMEOUT)
        return link

    def cut(self) -> None:
        """Pulls the plug: what Linux has not sent to the card is lost."""
        self.emulator.kill()
        self.emulator.wait()
        self.listener.join()
        self.shell.close()
        self.monitor.close()
        self.sockets.cleanup()

    def qemu(self, command: str, **arguments: object) -> None:
        self.monitor.sendall(json.dumps({"execute": command, "arguments": arguments}).encode())
        reply = next(reply for reply in self.replies if "return" in reply or "error" in reply)
        assert "return" in reply, reply

    def listen(self) -> None:
        """The emulator stands still while nobody reads its serial port."""
        self.shell.settimeout(None)
        with open(FOLDER / "serial.log", "wb", buffering=0) as log, suppress(ConnectionError):
            decoder = codecs.getincrementaldecoder("utf-8")("replace")
            while more := self.shell.recv(4096):
                log.write(more)
                self.printed += decoder.decode(more).replace("\r", "")

    def read_until(self, pattern: str) -> str:
        def found() -> list[str]:
            assert self.emulator.poll() is None, "the emulator has ended"
            return re.findall(pattern, self.printed, re.DOTALL)
        return wait_until(found, pause=0.1)[0]

    def sh(self, command: str) -> str:
        """What a command prints, whatever its status. The first waits for the shell to start."""
        if not self.asked:
            self.read_until(r"/# ")
        self.asked += 1
        self.shell.sendall(f"echo BEGIN$(({self.asked})); ({command}) </dev/null 2>&1 | cat; "
                           f"echo END$(({self.asked}))\n".encode())
        return self.read_until(f"BEGIN{self.asked}\n(.*)END{self.asked}\n").strip()

    def status(self) -> Json:
        return dict(json.loads(self.sh("snake-kiosk status --json 2>/dev/null || echo {}")))

    def press(self, *keys: str) -> None:
        for key in keys:
            self.qemu("send-key", keys=[{"type": "qcode", "data": key}])
            time.sleep(0.5)

    def text(self) -> str:
        return "\n".join(self.status().get("text", []))

    def choose(self, *rows: str) -> None:
        """Takes this path through the service menu."""
        for row in rows:
            def step() -> bool:
                there = f"> {row}" in self.text()
                self.press("ret" if there else "down")
                return there
            wait_until(step, pause=0)

    def insert(self, stick: Path) -> None:
        drive = f"file={stick},file.locking=off,format=raw,if=none,id=stick"
        self.qemu("human-monitor-command", **{"command-line": f"drive_add 0 {drive}"})
        self.qemu("device_add", driver="usb-storage", drive="stick", removable=True)
        wait_until(lambda: self.sh("find /dev/disk/by-uuid -lname '*/sda'"))

    def photograph(self, name: str) -> None:
        self.qemu("screendump", filename=f"{FOLDER}/{name}.png", format="png")

    def colours(self, name: str) -> Counter[tuple[int, int, int]]:
        """Those of the monitor's pixels. What it shows is kept as NAME.png."""
        self.photograph(name)
        self.qemu("screendump", filename=f"{self.sockets.name}/shot.ppm")
        data = Path(self.sockets.name, "shot.ppm").read_bytes().split(b"\n", 3)[3]
        return Counter(zip(data[0::3], data[1::3], data[2::3]))

    def count(self, colour: int, name: str) -> int:
        """The pixels that are as close to this colour as RGB565 can be."""
        return sum(count for other, count in self.colours(name).items()
                   if all(abs(a - b) <= 8 for a, b in zip(other, colour.to_bytes(3, "big"))))
