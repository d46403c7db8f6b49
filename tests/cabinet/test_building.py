"""The recipes of docs/cabinet.md, taken from the page itself."""

import re
import shutil
from pathlib import Path

from controllers import PROFILES, ControllerTest, hands_on
from harness import FOLDER, HERE, TOP, CabinetTest, cabinet, wait_until
from power_cuts import run


def shown_under(heading):
    section = (TOP / "docs/cabinet.md").read_text().split(f"# {heading}\n")[1].split("\n#")[0]
    return re.findall(r"^    (\S.*)", section, re.M)


class Gpio(ControllerTest):
    def test_slow_each_key_code_does_what_its_label_says(self):
        header = Path("/usr/include/linux/input-event-codes.h").read_text()
        names = {code: name for name, code in re.findall(r"#define (KEY_\w+)\s+(\d+)\b", header)}
        recipe = shown_under("GPIO buttons for other programs too")
        buttons = re.findall(r"keycode=(\d+),label=(\w+)", " ".join(recipe))
        self.assertEqual(len(buttons), 9)
        with hands_on() as hands:
            # A coin button that comes later has the controller announced again.
            for code, action in sorted(buttons, key=lambda button: button[1] != "coin"):
                button = {"name": f"button@{code}", "keys": [names[code]],
                          "controls": {action: [f"{names[code]}=1"]}}
                path = hands.connect(PROFILES["gpio-key-overlay-up"] | button, action)
                wait_until(lambda: path in [d["path"] for d in hands.status()["devices"]])
            hands.expect('added "GPIO buttons": .+')
            for _, action in buttons:
                self.assertEqual(hands.tap(action, action), f"p1 {action}")


class SlowReadOnlyRoot(CabinetTest):
    """The machine has no network and no mkfs, so the host does those two steps."""

    hardware = ("--stick", str(FOLDER / "stick.img"))

    def setUp(self):
        mkfs = shown_under("A read-only root")[0].split()[1:-1]
        FOLDER.mkdir(exist_ok=True)
        run(*mkfs, "-qF", self.hardware[1], "16M")
        super().setUp()

    def play(self):
        cabinet.put_classic_first()
        cabinet.start_game("keyboard")
        cabinet.wait_for(scene="over", saving=False)
        return cabinet.scores()

    def push_package(self, name):
        shutil.copy(HERE / "overlay-init", FOLDER / "swap")
        cabinet.do("fetch", "/root/overlay", name)
        cabinet.sh(f"cd /root/overlay && dpkg-deb -x {name}_*.deb . && cp /swap/overlay-init .")

    def boot(self, words):
        cabinet.boot(*self.hardware, "--kernel-args", f"init=/root/overlay/overlay-init {words}")
        cabinet.wait_for_title()

    def test_scores_outlive_a_cut_and_nothing_else_does(self):
        _, *commands, install, overlay = shown_under("A read-only root")
        words = f"{shown_under('A quiet boot')[-1]} {overlay}"
        cabinet.spoil()
        first = self.play()
        self.push_package(install.split()[-1])
        cabinet.sh(" && ".join(['sudo() { "$@"; }', *commands, "sync"]))

        self.boot(words)
        self.assertEqual(cabinet.sh("findmnt -no FSTYPE /"), "overlay")
        self.assertIn("var-lib-snake", cabinet.sh("systemctl show -P Requires snake-kiosk"))
        self.assertEqual(cabinet.scores(), first)
        second = self.play()
        self.assertEqual(len(second), 2)
        self.assertNotIn("vanish", cabinet.sh("snake-kiosk doctor", check=False))
        cabinet.sh("touch /etc/changed && sync -f /etc")

        self.boot(words)
        self.assertEqual(cabinet.scores(), second)
        cabinet.sh("test ! -e /etc/changed")
