"""The card's own script for its data partition, run on this machine against a loop device."""

import os
import random
import re
import shutil
import subprocess
import unittest

from card import FOLDER, SIZE, TOP, Card, run

SCRIPT = TOP / "image/overlay/usr/libexec/snake-kiosk/mount-data"
BLOCK = 4096
RECORDS = {"scores": "the scores", "books": "the books"}
# bash reads this first. It ends the script before its command number CUT.
CUT_SHORT = """set -T; count=0
trap '((BASH_SUBSHELL || ++count < CUT)) || kill -KILL $$' DEBUG"""


class DataPartition(unittest.TestCase):
    def setUp(self):
        self.card = Card.flashed("data.img")
        self.addCleanup(self.card.path.unlink)
        self.table = self.card.read(0, 512)
        self.data = FOLDER / "data"
        self.data.mkdir(exist_ok=True)
        self.state = self.data / "kept/snake-kiosk"
        self.disk = None
        self.addCleanup(self.switch_off)

    def switch_on(self, **environment):
        self.switch_off()
        self.disk = run("losetup", "--find", "--show", "--partscan", self.card.path)
        run("partx", "--update", self.disk)
        done = subprocess.run([SCRIPT, self.disk, self.data], env=os.environ | environment,
                              text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.output = done.stdout
        return done.returncode

    def switch_off(self):
        if self.data.is_mount():
            run("umount", self.data)
        if self.disk:
            stacked = run("losetup", "--noheadings", "--output", "NAME", "--associated", self.disk)
            run("losetup", "--detach", *stacked.split(), self.disk)
        self.disk = None

    def assert_starts_with(self, records):
        self.assertEqual(self.switch_on(), 0, self.output)
        self.assertTrue(self.data.is_mount())
        self.assertEqual({path.name: path.read_text() for path in self.state.iterdir()}, records)

    def play(self):
        """Returns where the partition starts."""
        self.assert_starts_with({})
        for name, text in RECORDS.items():
            (self.state / name).write_text(text)
        self.switch_off()
        return self.card.partitions()[2].start

    def partition(self):
        return f"{self.card.path}?offset={self.card.partitions()[2].start}"

    def superblocks(self):
        listed = re.findall(r"superblock at (\d+)", run("dumpe2fs", self.partition()))
        self.assertGreater(len(listed), 2)
        return [int(block) for block in listed]

    def test_it_fills_the_card_and_keeps_what_is_saved(self):
        self.play()
        _, root, data = self.card.partitions()
        self.assertEqual((data.start, data.stop), (root.stop, SIZE))
        self.assert_starts_with(RECORDS)

    def test_the_first_boot_may_end_before_any_command(self):
        (FOLDER / "cut.sh").write_text(CUT_SHORT)
        end, listed = self.card.partitions()[1].stop, set()
        for cut in range(1, 200):
            self.switch_off()
            self.card.write(0, self.table)
            os.truncate(self.card.path, end)
            os.truncate(self.card.path, SIZE)
            if self.switch_on(BASH_ENV=str(FOLDER / "cut.sh"), CUT=str(cut)) == 0:
                break
            listed.add(len(self.card.partitions()))
            self.assert_starts_with({})
        else:
            self.fail(self.output)
        self.assertEqual(listed, {2, 3})

    def test_a_card_that_is_flashed_again_starts_empty(self):
        self.play()
        self.card.write(0, self.table)
        self.assert_starts_with({})

    def test_a_cut_while_it_is_mounted(self):
        self.assert_starts_with({})
        (self.state / "scores").write_text("saved")
        run("sync", self.state / "scores", self.state)
        run("cp", "--sparse=always", self.card.path, FOLDER / "cut.img")
        self.switch_off()
        shutil.move(FOLDER / "cut.img", self.card.path)
        self.assert_starts_with({"scores": "saved"})

    def test_a_lost_superblock_and_its_first_copy(self):
        start = self.play()
        for block in self.superblocks()[:2]:
            self.card.write(start + block * BLOCK, random.Random(1).randbytes(2 * BLOCK))
        self.assert_starts_with(RECORDS)

    def test_a_lost_journal_or_folder(self):
        self.play()
        for inode in "<8>", "/", "/kept":
            with self.subTest(inode):
                self.switch_off()
                run("debugfs", "-w", "-R", f"clri {inode}", self.partition())
                self.assert_starts_with(RECORDS)

    def test_it_starts_afresh_when_nothing_is_left(self):
        start = self.play()
        for block in self.superblocks():
            self.card.write(start + block * BLOCK, bytes(BLOCK))
        self.assert_starts_with({})

    def test_another_file_system_is_left_alone(self):
        start = self.card.partitions()[1].stop
        run("sfdisk", "--append", self.card.path, typed=f"{start // 512},64MiB,c")
        run("mformat", "-i", f"{self.card.path}@@{start}", "-T", 131072, "-h", 64, "-s", 32)
        before = self.card.read(start, 64 << 20)
        self.assertNotEqual(self.switch_on(), 0)
        self.switch_off()
        self.assertTrue(self.card.read(start, 64 << 20) == before)
