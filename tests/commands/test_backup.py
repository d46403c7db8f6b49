"""`backup` and `restore`."""

import fcntl
import io
import os
import shutil
import tarfile

from kiosk import TOP, KioskTest, sealed

NEW = "--state", "new/state", "--config", "new/etc/kiosk.conf"
LOGO = b"\x89PNG\r\n\x1a\n" + bytes(range(256))


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*")
            if path.is_file() and "before-restore" not in str(path.relative_to(folder))}


class Backup(KioskTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(TOP / "tests/releases/1.0.0/state", self.folder / "old/state")
        self.write("old/etc/kiosk.conf", "").write_bytes("[cabinet]\nname = Café".encode("utf-16"))
        self.write("old/state/stars", sealed("stars", "stage 8 cleared quick"))
        self.write("old/etc/levels/뱀 1.level", "[map]\n..>..+\n......\n")
        self.write("old/etc/logo.png", "").write_bytes(LOGO)
        self.write("old/etc/gamecontrollerdb.txt", "# pads\n")
        self.said = self.back_up()
        self.archive = (self.folder / "b.tar.gz").read_bytes()
        self.write("new/state/mappings", sealed("mappings"))
        self.write("new/state/replays/77.replay", "theirs")
        self.write("new/etc/kiosk.conf", "# theirs")
        self.write("new/etc/levels/theirs", "theirs")
        self.write("new/etc/logo.png", "theirs")
        self.write("new/etc/gamecontrollerdb.txt", "# theirs")
        self.before = files_in(self.folder / "new")

    def back_up(self):
        return self.succeeds("backup", "b.tar.gz", *(word.replace("new", "old") for word in NEW))

    def assert_refused(self, message, content):
        (self.folder / "bad").write_bytes(content)
        self.fails(1, message + "(.|\n)*nothing was restored", "restore", "bad", *NEW)
        self.assertEqual(files_in(self.folder / "new"), self.before)
        self.assertFalse((self.folder / "new/state/before-restore-1").exists())

    def repacked(self, change):
        with tarfile.open(fileobj=io.BytesIO(self.archive)) as tar:
            members = [(member, tar.extractfile(member).read()) for member in tar]
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w:gz", format=tarfile.GNU_FORMAT) as tar:
            for member, data in change(members):
                member.size = len(data)
                tar.addfile(member, io.BytesIO(data))
        return packed.getvalue()

    def test_a_restore_brings_every_byte_and_can_be_undone(self):
        said = self.succeeds("restore", "b.tar.gz", *NEW)
        self.assertIn("kept in new/state/before-restore-1", said)
        self.assertEqual(files_in(self.folder / "new"), files_in(self.folder / "old"))
        self.succeeds("restore", "new/state/before-restore-1", *NEW)
        self.assertEqual(files_in(self.folder / "new"), self.before)

    def test_the_logo_is_in_the_archive_and_is_named(self):
        with tarfile.open(self.folder / "b.tar.gz") as tar:
            self.assertEqual(tar.extractfile("config/logo.png").read(), LOGO)
        self.assertIn("logo: yes", self.said)
        self.assertIn("logo: yes", self.succeeds("restore", "b.tar.gz", *NEW))
        self.assertEqual((self.folder / "new/etc/logo.png").read_bytes(), LOGO)
        self.assertEqual((self.folder / "new/etc/gamecontrollerdb.txt").read_text(), "# pads\n")

    def test_a_backup_without_a_logo_leaves_the_one_that_is_there(self):
        (self.folder / "old/etc/logo.png").unlink()
        self.assertNotIn("logo", self.back_up())
        self.succeeds("restore", "b.tar.gz", *NEW)
        self.assertEqual(files_in(self.folder / "new"),
                         {**files_in(self.folder / "old"), "etc/logo.png": b"theirs"})

    def test_an_altered_logo_is_refused(self):
        self.assert_refused("altered", self.repacked(lambda members: [
            (member, LOGO[::-1] if data == LOGO else data) for member, data in members]))

    def test_it_restores_to_nothing_and_after_another_tar_has_repacked_it(self):
        shutil.rmtree(self.folder / "new")
        (self.folder / "b.tar.gz").write_bytes(self.repacked(reversed))
        self.succeeds("restore", "b.tar.gz", *NEW)
        self.assertEqual(files_in(self.folder / "new"), files_in(self.folder / "old"))

    def test_an_archive_that_is_cut_short_or_damaged_is_refused(self):
        size = len(self.archive)
        for length in 20, size // 2, size - 9, size - 1:
            self.assert_refused("cut short", self.archive[:length])
        self.assert_refused("damaged", self.archive[:-8] + bytes(8))
        self.assert_refused("lacks a file", self.repacked(lambda members: members[:-1]))
        self.assert_refused("altered", self.repacked(lambda m: m[:-1] + [(m[-1][0], b"other")]))

    def test_a_foreign_archive_is_refused(self):
        for content in b"", b"mode,initials,score\n", self.repacked(lambda members: members[1:]):
            self.assert_refused("not a backup", content)
        link = tarfile.TarInfo("state/link")
        link.type, link.linkname = tarfile.SYMTYPE, "/tmp"
        names = "../x", "/x", "state/../../x", "config/other", "state/restore.ready/x", "manifest"
        for member in link, *map(tarfile.TarInfo, names):
            self.assert_refused("not a backup", self.repacked(lambda m: m + [(member, b"")]))

    def test_a_later_releases_backup_is_refused(self):
        self.assert_refused("newer release", self.repacked(
            lambda members: [(members[0][0], b"snake-kiosk backup 2\n")]))

    def test_a_link_in_the_state_folder_leads_nothing_out_of_it(self):
        outside = self.write("outside/1.replay", "not ours")
        shutil.rmtree(self.folder / "new/state/replays")
        (self.folder / "new/state/replays").symlink_to(outside.parent)
        (self.folder / "new/state/scores").symlink_to(outside)
        self.succeeds("restore", "b.tar.gz", *NEW)
        self.assertEqual(files_in(outside.parent), {"1.replay": b"not ours"})

    def test_a_running_game_must_be_stopped_first(self):
        lock = os.open(self.folder / "new/state", os.O_RDONLY)
        self.addCleanup(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_EX)
        self.fails(1, "systemctl stop", "restore", "b.tar.gz", *NEW)
        self.assertEqual(files_in(self.folder / "new"), self.before)
        self.succeeds("backup", "while-it-runs.tar.gz", *NEW)
