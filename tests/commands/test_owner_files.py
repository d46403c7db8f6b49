"""The files beside the config file, as Notepad and macOS leave them."""

import hashlib
import json
import re
import tarfile

from kiosk import TOP, KioskTest

KEY = " ".join((TOP / "tests/fuzz/inputs/ssh-keys/good-both-forms").read_text().split()[:2]) + "\n"
APPLE_DOUBLE = "\0\x05\x16\x07\0\x02\0\0Mac OS X"
RTF = "{\\rtf1\\ansi\\ansicpg1252\n\\f0\\fs24 \\cf0 up = 5}"


def template(name):
    return (TOP / "image/boot" / name).read_text()


def filled_in(name):
    return re.sub(r"^#(\w+ =)", r"\1", template(name), flags=re.M)


class OwnerFiles(KioskTest):
    def setUp(self):
        super().setUp()
        self.flags = "--config", self.folder / "card/snake-kiosk.conf"
        self.out = self.folder / "run"
        self.out.mkdir()

    def volume(self):
        return json.loads(self.succeeds("config", "--json", *self.flags))["sound"]["volume"]

    def written(self):
        return {path.name: path.read_text() for path in self.out.iterdir()}

    def test_a_name_may_have_any_case_and_an_added_ending(self):
        for name in "snake-kiosk.conf.txt", "SNAKE-KIOSK.CONF":
            path = self.write(f"card/{name}", "[sound]\nvolume = 30\n")
            self.assertEqual(self.volume(), 30)
            path.rename(self.folder / "card/snake-kiosk.conf.bak")
        self.assertEqual(self.kiosk("config", *self.flags).returncode, 1)
        for name in "gpio.txt.txt", "GPIO.TXT", "gpio":
            path = self.write(f"card/{name}", "")
            path.write_text("coin = 4 high\r\n", encoding="utf-16")
            self.assertEqual(self.succeeds("gpio", "--check", *self.flags),
                             "GPIO 4 to 3.3 V: player 1, coin\n")
            path.unlink()

    def test_a_copy_wins_over_the_template_but_not_over_a_file_in_use(self):
        self.write("card/snake-kiosk.conf", self.succeeds("config", "template"))
        self.write("card/snake-kiosk.conf.txt", "[sound]\nvolume = 30\n")
        self.assertEqual(self.volume(), 30)
        self.write("card/snake-kiosk.conf", "[sound]\nvolume = 40\n")
        result = self.kiosk("config", "--json", *self.flags)
        self.assertEqual(json.loads(result.stdout)["sound"]["volume"], 40)
        self.assertIn("conf.txt: this is not used, because snake-kiosk.conf is", result.stderr)

    def test_a_backup_has_the_files_that_are_in_use(self):
        self.write("card/snake-kiosk.conf.txt", "[sound]\nvolume = 30\n")
        self.write("card/Logo.png.png", "picture")
        self.write("card/LEVELS/a.level.txt", "level")
        self.state.mkdir()
        self.succeeds("backup", "all.tar.gz", *self.flags)
        with tarfile.open(self.folder / "all.tar.gz") as backup:
            contents = {backup.extractfile(file).read() for file in backup if file.isfile()}
        self.assertLessEqual({b"[sound]\nvolume = 30\n", b"picture", b"level"}, contents)

    def test_the_templates_switch_nothing_on_until_they_are_filled_in(self):
        for name in "gpio.txt", "wifi.txt":
            self.write(f"card/{name}", filled_in(name))
        self.assertEqual(len(self.succeeds("gpio", "--check", *self.flags).splitlines()), 16)
        self.succeeds("network", self.out, *self.flags)
        self.assertIn(f"ssid={b'My network'.hex()}\n", self.written()["wpa_supplicant.conf"])
        self.assertEqual((self.out / "wpa_supplicant.conf").stat().st_mode & 0o777, 0o600)
        for name in "gpio.txt", "wifi.txt":
            self.write(f"card/{name}", template(name))
        self.assertEqual(self.succeeds("gpio", *self.flags), "")
        self.succeeds("network", self.out, *self.flags)
        self.assertEqual(self.written(), {})

    def test_the_longest_name_and_a_password_of_any_signs_give_the_right_key(self):
        name, password = "é" * 16, ('a"b #c\\n}\'; ' * 6)[:62] + "."
        self.write("card/wifi.txt", f"name = {name}\npassword = {password}\n")
        self.succeeds("network", self.out, *self.flags)
        key = hashlib.pbkdf2_hmac("sha1", password.encode(), name.encode(), 4096, 32)
        self.assertIn(f"psk={key.hex()}\n", self.written()["wpa_supplicant.conf"])

    def test_keys_are_gathered_and_a_private_one_is_refused(self):
        self.write("card/._id_ed25519.pub", APPLE_DOUBLE)
        self.write("card/ID_ED25519.PUB", KEY)
        self.write("card/authorized_keys.txt", "\ufeff" + KEY.replace("\n", "\r\n"))
        self.succeeds("network", self.out, *self.flags)
        self.write("card/id_rsa", "-----BEGIN RSA PRIVATE KEY-----\n")
        self.fails(1, "id_rsa: this is a private key", "network", self.out, *self.flags)
        self.assertEqual(self.written(), {"authorized_keys": 2 * KEY})

    def test_the_owners_keys_are_never_replaced(self):
        keys = self.write("card/authorized_keys", "not yet")
        self.fails(2, "your own files", "network", keys.parent, *self.flags)
        self.assertEqual(keys.read_text(), "not yet")

    def test_rich_text_is_refused_with_its_cure(self):
        self.write("card/gpio.txt", template("gpio.txt"))
        self.write("card/gpio.rtf", RTF)
        self.fails(1, "gpio.rtf: this is RTF.*Make Plain Text", "gpio", "--check", *self.flags)
