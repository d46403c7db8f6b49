"""The Debian package, from install to purge, on a machine that has never seen the source."""

import functools
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ARM, FOLDER, PROGRAM, SNAKE_GREEN, STATE, TOP, cabinet, wait_until
from test_install import INSTALL, log_in, state_of, wait_for_login_prompt
from test_play import XBOX

CONFIG = "/etc/snake-kiosk/snake-kiosk.conf"
DPKG = "dpkg --force-confold"


def run(*command):
    done = subprocess.run(command, cwd=TOP, text=True, capture_output=True)
    if done.returncode:
        raise AssertionError(f"{command} failed:\n{done.stdout[-2000:]}{done.stderr}")
    return done.stdout.strip()


@functools.cache
def make_package():
    arch = "arm64" if ARM else "amd64"
    run("make", "deb", f"ARCH={arch}", f"BUILD={PROGRAM.parent}")
    return max(PROGRAM.parent.glob(f"snake-kiosk_*_{arch}.deb"), key=os.path.getmtime)


class PackageTest(unittest.TestCase):
    hardware = ("--screen", "virtio" if ARM else "vga", "--size", "640x480")

    def setUp(self):
        self.package = make_package()
        cabinet.boot("--fresh", *self.hardware)
        self.addCleanup(cabinet.spoil)
        shutil.copy(self.package, FOLDER / "swap/first.deb")

    def make_next_release(self):
        with tempfile.TemporaryDirectory() as folder:
            tree = Path(folder, "tree")
            run("dpkg-deb", "-R", self.package, tree)
            run("sed", "-i", "s/^Version: .*/&+next/", tree / "DEBIAN/control")
            run("sed", "-i", "$a# new", f"{tree}{CONFIG}")
            run("dpkg-deb", "--root-owner-group", "-b", tree, FOLDER / "swap/next.deb")

    def play_with_a_pad(self):
        """The one button leads from any scene to a score, however slowly the machine runs."""
        def tap():
            cabinet.press("pad", *["confirm"] * 5)
            return cabinet.scores()

        wait_until(cabinet.shot, lambda picture: picture.count(SNAKE_GREEN) > 300)
        cabinet.put_classic_first()
        cabinet.plug(XBOX)
        self.assertGreater(wait_until(tap)[0]["score"], 0)
        cabinet.sh("systemctl restart snake-kiosk")


class SlowPackageOnAnyProcessor(PackageTest):
    def test_it_installs_and_plays(self):
        self.assertIn("snake-kiosk.off", cabinet.sh("dpkg -i /swap/first.deb"))
        self.assertEqual(cabinet.sh("uname -m"), "aarch64" if ARM else "x86_64")
        self.assertEqual(cabinet.sh("snake-kiosk --version").split(),
                         ["snake-kiosk", run("dpkg-deb", "-f", self.package, "Version")])
        self.play_with_a_pad()

        def steer():
            cabinet.press("pad", "confirm", "confirm", *["up"] * 30)
            status = cabinet.status()
            return status["scene"] in ("play", "over") and status["heading"] == "up"

        wait_until(steer)


class SlowPackage(PackageTest):
    def kept(self):
        return cabinet.scores(), cabinet.sh("snake-kiosk config")

    def test_from_install_to_purge(self):
        cabinet.sh("dpkg -i /swap/first.deb")
        wait_until(cabinet.status)
        self.assertEqual(cabinet.sh("ps -o user:20= -C snake-kiosk"), "snake-kiosk")
        cabinet.sh(f"sed -i 's/^#name = .*/name = CORNER/' {CONFIG} && "
                   "snake-kiosk config set sound.volume 0")
        cabinet.do("down")
        cabinet.boot(*self.hardware)
        self.play_with_a_pad()
        kept = self.kept()
        self.assertRegex(kept[1], r"(?s)name = CORNER +\(config\).*volume = 0 +\(menu\)")

        self.make_next_release()
        game = "systemctl show -P MainPID snake-kiosk"
        before = cabinet.sh(game)
        cabinet.sh(f"{DPKG} -i /swap/next.deb")
        wait_until(cabinet.status)
        self.assertNotEqual(cabinet.sh(game), before)
        self.assertEqual(self.kept(), kept)

        cabinet.sh("dpkg --remove snake-kiosk")
        wait_for_login_prompt()
        self.assertEqual(cabinet.sh("find /usr /etc/systemd -name '*snake-kiosk*'"), "")
        cabinet.sh(f"{DPKG} -i /swap/next.deb")
        wait_until(cabinet.status)
        self.assertEqual(self.kept(), kept)

        cabinet.sh(f"systemctl disable --now snake-kiosk && {DPKG} -i /swap/first.deb")
        self.assert_left_alone()
        cabinet.sh("systemctl enable --now snake-kiosk && dpkg --purge snake-kiosk")
        wait_for_login_prompt()
        self.assertEqual(cabinet.sh("find / -xdev -name '*snake-kiosk*'"), "")

    def assert_left_alone(self):
        self.assertEqual(cabinet.sh("systemctl is-enabled snake-kiosk", check=False), "disabled")
        self.assertEqual(state_of("snake-kiosk"), "inactive")

    def test_it_takes_no_screen_that_is_in_use(self):
        self.make_next_release()
        unit = "/etc/systemd/system/desktop.service"
        socket = "import socket; socket.socket(socket.AF_UNIX).bind('/tmp/.X11-unix/X0')"
        for desktop, undo in {
            f"printf '[Service]\\nExecStart=true\\n[Install]\\nAlias=display-manager.service\\n' "
            f">{unit} && systemctl -q enable desktop": "systemctl -q disable desktop",
            f'python3 -c "{socket}"': "rm /tmp/.X11-unix/X0",
            "systemd-run -q -u display-manager sleep infinity": "systemctl stop display-manager",
        }.items():
            with self.subTest(desktop):
                cabinet.sh(desktop)
                self.assertIn("has a desktop", cabinet.sh("dpkg -i /swap/first.deb"))
                self.assert_left_alone()
                cabinet.sh(f"{undo} && {DPKG} -i /swap/next.deb")
                self.assert_left_alone()
                cabinet.sh("dpkg --purge snake-kiosk")

        log_in("root")
        self.assertIn("next boot", cabinet.sh("dpkg -i /swap/first.deb"))
        self.assertEqual((cabinet.sh("systemctl is-enabled snake-kiosk"), state_of("snake-kiosk")),
                         ("enabled", "inactive"))

    def test_it_and_install_sh_keep_apart_and_hand_the_scores_on(self):
        cabinet.push_source()
        cabinet.sh(INSTALL)
        self.play_with_a_pad()
        scores = cabinet.scores()
        self.assertIn("--uninstall", cabinet.sh("! dpkg -i /swap/first.deb"))
        cabinet.sh(f"{INSTALL} --uninstall && dpkg -i /swap/first.deb")
        for words in "", "--uninstall":
            self.assertIn("apt remove", cabinet.sh(f"! {INSTALL} {words}"))
        wait_until(cabinet.status)
        cabinet.sh(f"dpkg --remove snake-kiosk && {INSTALL} && dpkg --purge snake-kiosk")
        cabinet.sh(f"test -s {STATE}/scores && systemctl -q is-enabled snake-kiosk")
        self.assertEqual(cabinet.scores(), scores)
