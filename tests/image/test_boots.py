"""Four boots of the emulated Pi, the first of them cut short. Its screens are kept as PNG files."""

import functools
import json
import re
import unittest
from pathlib import Path

from card import FOLDER, Card, run
from pi import Pi, wait_until

SNAKE_GREEN, CONSOLE_GREY = 0x86e03c, 0xaaaaaa
PCAP_HEADER = 24
LEVEL = Path(__file__).parents[2] / "src/game/levels/stages/1-1-first-bite.level"
NEEDED = {"systemd", "systemd-journal", "systemd-udevd", "dbus-daemon", "snake-kiosk"}


def switch_on(card):
    pi = Pi(card)
    unittest.addModuleCleanup(pi.cut)
    return pi


def see_title(pi, name):
    def look():
        """A press ends a demonstration, but on the title it would open the menu."""
        status = pi.status()
        if status.get("scene", "").startswith("demo"):
            pi.press("ret")
        return status

    status = wait_until(look, lambda status: status.get("scene") == "title")
    wait_until(lambda: pi.count(SNAKE_GREEN, name) > 1000)
    return "\n".join(status["text"])


def scores(pi):
    return [entry["score"] for entry in json.loads(pi.sh("snake-kiosk scores --json"))["scores"]]


def play(pi):
    """Steers through Arcade until a game has scored and is saved. A slow emulator makes the game
    pause, so the button is pressed on every other screen."""
    def take_a_turn():
        status = pi.status()
        if status["scene"] == "play":
            pi.photograph("play")
            pi.press(*["up", "right", "down", "right"] * 3)
        elif (saved := scores(pi)) and not pi.status()["saving"]:
            return saved[0]
        else:
            pi.press("ret")

    pi.sh("snake-kiosk config set scores.minimum 1")
    return wait_until(take_a_turn, pause=0)


@functools.cache
def first_boot():
    """The plug is pulled once, as soon as the data partition is being written."""
    card = Card.flashed("card.img")
    end = card.partitions()[1].stop
    pi = switch_on(card)
    wait_until(lambda: any(card.read(end, 1 << 16)), pause=0.02)
    pi.cut()
    return card, switch_on(card)


class FirstBoot(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.card, cls.pi = first_boot()
        cls.first_colours = wait_until(lambda: len(cls.pi.colours("first-light")),
                                       lambda count: count > 1, pause=3)
        cls.state = cls.pi.sh("systemctl is-system-running --wait")

    def test_nothing_is_shown_before_the_title(self):
        self.assertGreater(self.first_colours, 16)  # more than a console has
        self.assertEqual(self.pi.sh("tr -d ' ' </dev/vcs1"), "")
        self.assertIn("New cabinet?", see_title(self.pi, "first-title"))

    def test_nothing_fails(self):
        self.assertEqual(self.state, "running", self.pi.sh("systemctl --failed"))

    def test_nothing_runs_that_the_game_does_not_need(self):
        def programs():
            listed = self.pi.sh("ps -N --pid 2 --ppid 2 -o unit:40=,comm=").splitlines()
            return [line.split()[1] for line in listed if "debug-shell" not in line]

        running = wait_until(programs, lambda names: "(udev-worker)" not in names)
        chain = self.pi.sh("systemd-analyze critical-chain snake-kiosk.service")
        (FOLDER / "boot.txt").write_text(f"{chain}\n\n{len(running)} processes: {running}\n")
        self.assertCountEqual(running, NEEDED)
        self.assertEqual(self.pi.sh("systemctl list-timers --no-legend"), "")

    def test_the_network_is_off(self):
        self.assertIn("usb0", self.pi.sh("ip link"))
        self.assertEqual(self.pi.sh("ss -Htuwa"), "")
        self.assertEqual(self.pi.packets.stat().st_size, PCAP_HEADER)

    def test_only_the_data_partition_is_written(self):
        for folder, mode in ("/", "ro"), ("/boot/firmware", "ro"), ("/var/lib/snake-kiosk", "rw"):
            self.assertRegex(self.pi.sh(f"findmnt -no SOURCE,OPTIONS {folder}"),
                             rf"^/dev/mmcblk\S+ +{mode},")
        self.assertEqual(self.card.partitions()[2].stop, self.card.path.stat().st_size)


class Owner(unittest.TestCase):
    """What works differently on the card, in the service menu of that same boot."""

    def setUp(self):
        self.card, self.pi = first_boot()
        see_title(self.pi, "owners-title")
        self.pi.press("f2")
        wait_until(lambda: self.pi.status().get("scene") == "service")
        self.addCleanup(self.pi.sh, "systemctl restart snake-kiosk")

    def read(self, words):
        wait_until(self.pi.text, lambda shown: words in shown)

    def test_a_stick_adds_a_level_to_the_boot_partition_and_backs_up_and_restores(self):
        stick = FOLDER / "stick.img"
        stick.unlink(missing_ok=True)
        run("mkfs.vfat", "-C", stick, 20000)
        run("mcopy", "-i", stick, LEVEL, "::mine.level")
        self.pi.insert(stick)
        self.pi.choose("USB stick")
        for job in "Add levels", "Back up":
            self.pi.choose(job)
            self.read("You can take the stick out")
            self.pi.press("ret")
        run("mcopy", "-n", "-i", stick, "::snake-backup-001.tar.gz", FOLDER)
        kept = run("tar", "-tf", FOLDER / "snake-backup-001.tar.gz").split()
        self.assertCountEqual([name for name in kept if name.startswith("config/")],
                              ["config/gpio.txt", "config/levels/mine.level",
                               "config/snake-kiosk.conf"])

        self.pi.sh("mount -o remount,rw /boot/firmware; rm /boot/firmware/levels/mine.level; "
                   "mount -o remount,ro /boot/firmware")
        self.pi.choose("Restore")
        self.read("Choose a backup")
        self.pi.press("ret", "down", "ret")
        self.read("Restored")
        self.assertEqual(self.card.take("levels/mine.level").read_text(), LEVEL.read_text())
        self.assertRegex(self.pi.sh("findmnt -no OPTIONS /boot/firmware"), "^ro,")

    def test_the_leaderboard_page_brings_the_network_up(self):
        self.addCleanup(self.pi.sh, "snake-kiosk config unset leaderboard.page")
        self.pi.choose("Event", "Live scores", "Leaderboard page")
        wait_until(lambda: ":8080" in self.pi.sh("ss -Htln"))
        self.pi.choose("QR code")
        self.read("10.0.2.15:8080")
        self.pi.photograph("qr-code")
        page = self.pi.sh(r"exec 3<>/dev/tcp/127.0.0.1/8080; printf 'GET / HTTP/1.0\r\n\r\n' >&3; "
                          "head -1 <&3")
        self.assertIn("200 OK", page)


class SecondBoot(unittest.TestCase):
    """A game, a power cut, and an owner who then edits the card on a computer with Notepad."""

    @classmethod
    def setUpClass(cls):
        card, pi = first_boot()
        cls.score = play(pi)
        pi.cut()
        cls.key = FOLDER / "key"
        cls.key.unlink(missing_ok=True)
        run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", cls.key)
        card.put("owner.pub", (FOLDER / "key.pub").read_text().replace("\n", "\r\n"))
        card.put("snake-kiosk.conf", "\ufeff[game]\r\nspeeed = gentle\r\n[sound]\r\nvolume = 3\r\n")
        cls.pi = switch_on(card)
        wait_until(lambda: cls.pi.count(SNAKE_GREEN, "mistake") > 1000, pause=3)

    @classmethod
    def tearDownClass(cls):
        cls.pi.cut()

    def ssh(self, *options):
        return run("ssh", "-F", "none", "-p", self.pi.ssh_port, "-oBatchMode=yes",
                   "-oIdentityAgent=none", "-oStrictHostKeyChecking=no",
                   "-oUserKnownHostsFile=/dev/null", *options, "root@127.0.0.1", "hostname")

    def test_the_score_is_there(self):
        self.assertEqual(scores(self.pi)[:1], [self.score])
        self.assertRegex(self.pi.sh("cat /var/lib/snake-kiosk/replays/*"), r"\b\d+[uU]\b")
        # The mistake lies where the title has its best score.
        conf, restart = "/boot/firmware/snake-kiosk.conf", "systemctl restart snake-kiosk"
        self.pi.sh(f"touch /run/empty; mount --bind /run/empty {conf}; {restart}")
        self.addCleanup(self.pi.sh, f"umount {conf}; {restart}")
        self.assertIn(str(self.score), see_title(self.pi, "second-title").replace(",", ""))

    def test_a_mistake_is_shown_and_the_rest_of_the_file_counts(self):
        self.assertIn("snake-kiosk.conf, line 2", see_title(self.pi, "mistake"))
        self.assertRegex(self.pi.sh("snake-kiosk config"), r"sound.volume = 3 +\(config\)")

    def test_a_key_turns_ssh_on_and_nothing_else(self):
        wait_until(lambda: "10.0.2.15" in self.pi.sh("hostname -I") and self.pi.sh("ss -Htl"))
        self.assertEqual(self.ssh("-i", self.key), "snake-kiosk")
        with self.assertRaisesRegex(AssertionError, r"Permission denied \(publickey\)"):
            self.ssh("-oPubkeyAuthentication=no")
        self.assertEqual(set(re.findall(r":(\d+) ", self.pi.sh("ss -Htln"))), {"22"})
        self.assertEqual(self.pi.sh("cmp /run/sshd-host-key /data/kept/ssh/host-key"), "")

    def test_the_console_explains_itself_and_leads_back_to_the_game(self):
        def console_says(words, name):
            wait_until(lambda: words in self.pi.sh("cat /dev/vcs1"))
            wait_until(lambda: self.pi.count(CONSOLE_GREY, name) > 1000)

        self.pi.sh("touch /run/snake-kiosk/wants-login")
        console_says("Press Enter to return to the game", "login")
        self.pi.press("ret")
        see_title(self.pi, "second-title")

        self.pi.sh("mount -o remount,rw /boot/firmware; touch /boot/firmware/snake-kiosk.off; "
                   "systemctl restart snake-kiosk")
        self.addCleanup(self.pi.sh, "rm /boot/firmware/snake-kiosk.off; "
                        "mount -o remount,ro /boot/firmware; systemctl start snake-kiosk")
        console_says("Remove that file", "off")


class WithoutADataPartition(unittest.TestCase):
    def test_the_game_starts_and_says_that_it_cannot_save(self):
        card = Card.flashed("card-without-data.img")
        start = card.partitions()[1].stop
        run("sfdisk", "--append", card.path, typed=f"{start // 512},64MiB,c")
        run("mformat", "-i", f"{card.path}@@{start}", "-T", 131072, "-h", 64, "-s", 32)
        pi = switch_on(card)
        wait_until(lambda: pi.count(SNAKE_GREEN, "cannot-save") > 1000, pause=3)
        wait_until(lambda: "Cannot save" in pi.text())
        pi.photograph("cannot-save")
