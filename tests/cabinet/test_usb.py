"""The service menu's USB stick page, by pad, with emulated sticks that are plugged and pulled."""

import csv
import io
import random
import re
import tarfile

import sticks
from harness import FOLDER, STATE, TOP, cabinet, wait_until
from owner import CODE, CONFIG, XBOX, OwnerTest, text
from sticks import FatStick

LEVEL = (TOP / "src/game/levels/stages/1-1-first-bite.level").read_bytes()
IMPORT = "printf 'mode,initials,score\\nclassic,%s,50\\n' {} | snake-kiosk scores import -"
FIRST = "snake-backup-001.tar.gz"
SLOWLY = "--rate", "150000"


def initials():
    return [score["initials"] for score in cabinet.scores()]


def members(backup):
    with tarfile.open(fileobj=io.BytesIO(backup)) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def game_process():
    return cabinet.sh("systemctl show -P MainPID snake-kiosk")


def sectors(column):
    """Read (2) or written (6) on the stick since it was plugged in."""
    return int(cabinet.sh("cat /sys/block/sd?/stat").split()[column])


class UsbTest(OwnerTest):
    hardware = "--size", "640x480"  # a small picture leaves the emulator time for the jobs

    def setUp(self):
        super().setUp()
        self.addCleanup(cabinet.do, "pull", check=False)
        self.addCleanup(cabinet.sh, "rm -f /etc/snake-kiosk/levels/*")
        self.open_page()

    def open_page(self):
        cabinet.sh("snake-kiosk config set cabinet.code UUDL")
        self.hold_both_buttons("code")
        cabinet.press("pad", *CODE, "confirm")
        cabinet.wait_for(scene="service")
        self.choose("USB stick")
        cabinet.wait_for(scene="usb")

    def insert(self, image, *options):
        count = "ls /sys/block | grep -c ^sd; true"
        before = cabinet.sh(count)
        cabinet.do("insert", str(image), *options)
        wait_until(lambda: cabinet.sh(count) != before)
        cabinet.sh("udevadm settle")

    def pull(self):
        cabinet.do("pull")
        wait_until(lambda: not cabinet.sh("ls /sys/block | grep ^sd; true"))

    def expect(self, *parts):
        """Reads the result, and goes back from it."""
        shown = wait_until(text, lambda shown: shown and "Working" not in shown)
        for part in parts:
            if part not in " ".join(shown.split()):
                self.fail(f"no '{part}' in:\n{shown}\n{cabinet.sh('journalctl -n 15')}")
        self.assertEqual(cabinet.sh("grep -ls ' /run/snake-kiosk-usb ' /proc/*/mounts; true"), "")
        cabinet.press("pad", "confirm")

    def do(self, job, *parts):
        self.choose(job)
        self.expect(*parts)

    def start_restore(self, *moves):
        self.choose("Restore")
        self.wait_for_text("Choose a backup")
        cabinet.press("pad", *moves, "confirm", "down", "confirm")

    def restore(self, name, *moves):
        self.start_restore(*moves)
        self.wait_for_text("Restored")
        self.expect(name, "You can take the stick out")
        cabinet.wait_for_title()


class SlowUsbJobs(UsbTest):
    def test_back_up_flash_and_restore(self):
        stick = FatStick("move", {"levels/bite.level": LEVEL})
        self.insert(stick.image)
        self.do("Add levels", "Levels added: 1")
        for name, number in ("ASP", 1), ("BOA", 2):
            cabinet.sh(IMPORT.format(name))
            self.do("Back up", f"snake-backup-00{number}.tar.gz", "You can take the stick out")
        self.pull()
        stick.check()

        cabinet.boot("--disk", str(cabinet.installed), "--stick", str(stick.image), *self.hardware)
        cabinet.hardware = self.hardware
        cabinet.wait_for_title()
        cabinet.plug(XBOX)
        self.open_page()
        self.restore("snake-backup-002.tar.gz")
        self.assertEqual(initials(), ["ASP", "BOA"])
        self.assertEqual(cabinet.sh("ls /etc/snake-kiosk/levels"), "bite.level")
        self.assertEqual(cabinet.sh(f"find {STATE}/ /run/snake-kiosk ! -user snake-kiosk"), "")
        self.assertNotIn("Started", cabinet.sh("journalctl -b -u getty@tty1"))
        self.open_page()
        self.restore(FIRST, "down")
        self.assertEqual(initials(), ["ASP"])

    def test_the_state_folder_of_release_1_0_0_is_restored(self):
        state = TOP / "tests/releases/1.0.0/state"
        self.insert(FatStick("old", {f"snake-kiosk/{path.relative_to(state)}": path.read_bytes()
                                     for path in state.rglob("*") if path.is_file()}).image)
        self.restore("snake-kiosk")
        self.assertEqual(cabinet.sh(f"cat {STATE}/scores"), (state / "scores").read_text().strip())

    def test_levels_scores_takings_and_the_report(self):
        stick = FatStick("jobs", {"Bite.level.txt": b"\xef\xbb\xbf" + LEVEL.replace(b"\n", b"\r\n"),
                                  "._Bite.level": b"\0\5\26\7",
                                  "levels/typo.level": b"name = Typo\nsped = 3\n" + LEVEL})
        process = game_process()
        self.insert(stick.image)
        self.choose("Add levels")
        self.wait_for_text("Not added")
        self.expect("Levels added: 1", "Not added: 1", "typo.level, line 2", "sped")
        self.assertIn("levels again", cabinet.sh(f"journalctl _PID={process}"))
        cabinet.sh(f"{IMPORT.format('ASP')} && snake-kiosk config set coins.per_credit 1")
        cabinet.press("pad", "select")
        self.do("Export scores and takings", "snake-scores-001", "Files: 3")
        self.do("Save a fault report", "snake-doctor-001.txt")
        self.pull()
        stick.check()
        self.assertIn(b"classic,normal,ASP,50", stick.read("snake-scores-001/scores.csv"))
        takings = stick.read("snake-scores-001/takings.csv").decode()
        self.assertIn(["all time", "", "1", "", ""], list(csv.reader(takings.splitlines())))
        marks = re.compile(r"^(ok|note|FAULT) +([a-z ]+):", re.MULTILINE)
        self.assertEqual(marks.findall(stick.read("snake-doctor-001.txt").decode()),
                         marks.findall(cabinet.sh("snake-kiosk doctor", check=False)))
        self.assertEqual(game_process(), process)

    def test_the_card_images_read_only_boot_partition(self):
        cabinet.spoil()
        boot = FatStick("boot", {"wifi.txt": b"password = secret", "kernel8.img": b"kernel",
                                 "snake-kiosk.conf": b"[cabinet]\r\nname = Old\r\n"})
        cabinet.sh("mkdir -p /boot/firmware /data")
        (FOLDER / "swap/boot.img").write_bytes(boot.image.read_bytes()[sticks.MIB:])
        cabinet.sh("systemctl stop snake-kiosk && cp /swap/boot.img /dev/shm && "
                   "mount -o rw,loop /dev/shm/boot.img /boot/firmware && "
                   "mount -o remount,ro /boot/firmware && mv /etc/snake-kiosk /etc/snake-kiosk~ && "
                   "ln -s /boot/firmware /etc/snake-kiosk && mount -t tmpfs data /data && "
                   f"cp -a {STATE} /data/state && mount --bind /data/state {STATE} && "
                   "journalctl --relinquish-var && mount -o remount,bind,ro / && "
                   "systemctl start snake-kiosk")
        self.addCleanup(cabinet.sh, "umount -l /boot/firmware")
        self.open_page()
        stick = FatStick("card", {"Bite.level": LEVEL})
        self.insert(stick.image)
        self.do("Back up", FIRST)
        self.assertEqual([name for name in members(stick.read(FIRST)) if "config/" in name],
                         ["config/snake-kiosk.conf"])
        self.do("Add levels", "Levels added: 1")
        self.do("Back up", "snake-backup-002.tar.gz")
        self.assert_boot_partition("Bite.level")
        cabinet.sh(f"mount -o remount,rw /boot/firmware && echo >{CONFIG} && "
                   "mount -o remount,ro /boot/firmware")
        self.restore(FIRST, "down")
        self.assert_boot_partition("")
        self.assertIn("name = Old", cabinet.sh(f"cat {CONFIG}"))
        self.open_page()
        self.restore("snake-backup-002.tar.gz")
        self.assert_boot_partition("Bite.level")

    def assert_boot_partition(self, levels):
        self.assertEqual(cabinet.sh("ls -A /boot/firmware/levels"), levels)
        self.assertEqual(cabinet.sh("cat /boot/firmware/kernel8.img"), "kernel")
        for options in "VFS-OPTIONS", "FS-OPTIONS":
            self.assertRegex(cabinet.sh(f"findmnt -no {options} /boot/firmware"), "^ro")


class SlowUsbSticks(UsbTest):
    def back_up_twice(self, image):
        """The second number shows that the first file outlived the pull."""
        for name in FIRST, "snake-backup-002.tar.gz":
            self.insert(image)
            self.do("Back up", "Backed up", name)
            self.pull()

    def test_exfat_ext4_and_a_macs_stick(self):
        self.back_up_twice(sticks.formatted("whole", "exfat"))
        self.back_up_twice(sticks.partitioned("linux", "gpt", ("L", sticks.formatted("a", "ext4"))))
        mac = sticks.partitioned("mac", "gpt", (sticks.EFI, sticks.formatted("a", "fat32")),
                                 (sticks.WINDOWS_DATA, sticks.formatted("b", "fat", 8)))
        self.back_up_twice(mac)
        self.assertIn(b"snake-backup-002", sticks.run("mdir", "-i", f"{mac}@@41M", "::"))

    def test_ntfs(self):
        image = sticks.formatted("windows", "ntfs")
        if not cabinet.sh("modinfo -F name ntfs3 2>/dev/null", check=False):
            self.insert(image)
            self.do("Back up", "No driver for its format")
            self.pull()
            cabinet.add_packages("ntfs-3g")
            cabinet.sh("systemctl restart snake-kiosk")  # the page may have timed out by now
            cabinet.wait_for_title()
            self.open_page()
        self.back_up_twice(image)
        self.assertIn("state/settings", members(sticks.run("ntfscat", image, FIRST)))

    def test_one_that_is_mounted_already_is_used_unless_the_system_runs_from_it(self):
        self.insert(FatStick("desktop").image)
        self.addCleanup(cabinet.sh, "umount /dev/sd?1", check=False)
        cabinet.sh("mkdir -p /media/pi/STICK /srv/system && mount /dev/sd?1 /media/pi/STICK")
        self.do("Back up", FIRST)
        self.assertEqual(cabinet.sh("ls /media/pi/STICK"), FIRST)
        cabinet.sh("umount /media/pi/STICK && mount /dev/sd?1 /srv/system")
        self.do("Back up", "No USB stick")

    def test_each_failure_is_named(self):
        self.do("Back up", "No USB stick")
        self.insert(sticks.blank("new", 8))
        self.do("Back up", "Unknown format")
        self.pull()
        stick = FatStick("bad")
        self.insert(stick.image, "--read-only")
        self.do("Back up", "The stick is read-only")
        self.do("Restore", "No backup on the stick")
        self.do("Add levels", "No levels on the stick")
        self.insert(FatStick("second").image, "--label", "second")
        self.do("Back up", "More than one USB stick")
        cabinet.do("pull", "--label", "second")
        self.pull()
        stick.write(FIRST, b"\x1f\x8b\x08 and no more")
        free = re.search(rb"([\d ]+) bytes free", sticks.run("mdir", "-i", stick.volume, "::"))
        stick.write("film.mp4", bytes(int(free[1].replace(b" ", b""))))
        self.insert(stick.image)
        self.do("Back up", "The stick is full")
        process = game_process()
        self.start_restore()
        self.expect("The backup is damaged")
        self.assertEqual(game_process(), process)
        self.pull()
        self.assertEqual(stick.names(), ["film.mp4", FIRST])
        stick.check()

    def test_a_pull_in_the_middle_of_a_job_harms_nothing(self):
        (FOLDER / "swap/large").write_bytes(random.Random(1).randbytes(3 * sticks.MIB))
        cabinet.sh(f"{IMPORT.format('ASP')} && install -o snake-kiosk /swap/large {STATE}")
        stick, process = FatStick("pulled"), game_process()
        self.insert(stick.image)
        self.do("Back up", FIRST)
        self.pull()
        first = stick.read(FIRST)
        cabinet.sh(IMPORT.format("BOA"))
        for written in 1, 1000, 3000:
            self.insert(stick.image, *SLOWLY)
            self.choose("Back up")
            wait_until(lambda: sectors(6) >= written)
            mounts = cabinet.sh("grep -hs ' /run/snake-kiosk-usb ' /proc/*/mounts; true")
            self.assertRegex(mounts, r"^\S+ \S+ vfat rw,nosuid,nodev,noexec,\S*nosymfollow\S* 0 0$")
            self.pull()
            self.expect("The stick was pulled out")
            self.assertEqual([name for name in stick.names() if name.endswith(".gz")], [FIRST])
            self.assertEqual(stick.read(FIRST), first)
        self.insert(stick.image, *SLOWLY)
        self.start_restore()
        before = sectors(2)
        wait_until(lambda: sectors(2) > before + 1000)
        self.pull()
        self.expect("The stick was pulled out")
        self.assertEqual((initials(), game_process()), (["ASP", "BOA"], process))
        self.insert(stick.image)
        self.do("Back up", "Backed up")
        self.restore(FIRST, "down")
        self.assertEqual(initials(), ["ASP"])

    def test_a_job_that_is_killed_leaves_no_mount_and_says_so(self):
        cabinet.sh(f"head -c 3M /dev/urandom >{STATE}/large")
        self.insert(FatStick("killed").image, "--rate", "500000")
        self.choose("Back up")
        wait_until(lambda: sectors(6))
        cabinet.sh("systemctl kill -s KILL snake-kiosk-usb")
        self.expect("The job did not finish")
        self.do("Save a fault report", "Report saved")
