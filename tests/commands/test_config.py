"""`config`: the settings in force, changing them, and the texts written from their table."""

import fcntl
import json
import os
import re

from kiosk import TOP, KioskTest

CLEAN = "[display]\nrotation = 90\nscan_lines = on\n[sound]\nvolume = 40\n"


class Config(KioskTest):
    def shown(self, *flags):
        return json.loads(self.succeeds("config", "--config", self.config, "--json", *flags))

    def volume(self, *flags):
        shown = self.shown(*flags)
        return shown["sound"]["volume"], shown["origins"]["sound"]["volume"]

    def test_json_has_numbers_switches_and_texts(self):
        self.write(self.config.name, CLEAN + "[cabinet]\nname = 1984\n")
        shown = self.shown()
        values = [shown["display"][key] for key in ("rotation", "scan_lines", "aspect")]
        self.assertEqual(json.dumps([*values, shown["sound"]["volume"], shown["cabinet"]["name"]]),
                         '[90, true, "auto", 40, "1984"]')
        self.assertFalse(self.state.exists())

    def test_a_file_reads_as_meant_however_it_was_typed(self):
        self.write(self.config.name, CLEAN)
        expected = self.shown()
        for text in (CLEAN.replace("\n", "\r\n"), "\ufeff" + CLEAN, CLEAN.upper(),
                     re.sub(r"= (\w+)", r'= "\1"', CLEAN), re.sub(r"= (\w+)", r"='\1'", CLEAN),
                     CLEAN.replace("\n", "\n \t "), CLEAN.replace("\n", "  # why\n"),
                     CLEAN.replace("\n", " ; why\n"), CLEAN.replace("= on", "= yes"),
                     CLEAN.replace("= on", "= True"), CLEAN.replace("40", "40%"),
                     CLEAN.replace("40", '"40 %" # soft'), CLEAN.strip()):
            with self.subTest(text):
                self.write(self.config.name, text)
                self.assertEqual(self.shown(), expected)

    def test_a_later_origin_wins(self):
        self.assertEqual(self.volume(), (70, "default"))
        self.write(self.config.name, CLEAN)
        self.assertEqual(self.volume(), (40, "config"))
        self.assertIn("set to '15'", self.succeeds("config", "set", "Sound.Volume", "15%"))
        self.assertEqual(self.volume(), (15, "menu"))
        self.assertEqual(self.volume("--volume", "5"), (5, "flag"))
        self.succeeds("config", "unset", "sound.volume")
        self.assertRegex(self.succeeds("config", "--config", self.config),
                         r"\nsound.volume = 40 +\(config\)\n")

    def test_each_mistake_is_named_and_the_other_lines_count(self):
        self.write(self.config.name, "[display]\nrotation = 45\n[sound]\nvolum = 1\nmusic = no\n")
        result = self.kiosk("config", "--config", self.config, "--json")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"empty.conf: line 2: .*0, 90, 180 or 270.*\n"
                                        r".*empty.conf: line 4: .*nearest is 'volume'")
        self.assertIs(json.loads(result.stdout)["sound"]["music"], False)
        self.assertEqual(self.kiosk("config", "--config", "missing.conf").returncode, 1)

    def test_a_wrong_change_is_named_and_not_made(self):
        self.fails(1, "0 to 100, not '101'", "config", "set", "sound.volume", "101")
        self.fails(1, "nearest is 'volume'", "config", "unset", "sound.volum")
        self.fails(2, "SECTION.KEY", "config", "set", "volume", "1")
        self.fails(2, "needs SECTION.KEY VALUE", "config", "set", "sound.volume")
        self.fails(2, "no option '--volume'", "config", "reset-code", "--volume", "1")
        self.assertFalse(self.state.exists())

    def test_a_text_is_kept_as_it_was_given(self):
        for name in ('Al\'s "pub" #1; é', '"quoted"', ""):
            self.succeeds("config", "set", "cabinet.name", name)
            self.assertEqual(self.shown()["cabinet"]["name"], name)

    def test_a_name_is_counted_in_characters_and_its_punctuation_kept(self):
        self.write(self.config.name, "[cabinet]\nname = Moe’s\u00a0Bar – 2\n")
        self.assertEqual(self.shown()["cabinet"]["name"], "Moe’s\u00a0Bar – 2")
        self.succeeds("config", "set", "cabinet.name", "é" * 28)
        self.assertEqual(self.shown()["cabinet"]["name"], "é" * 28)
        self.fails(1, "up to 28 characters", "config", "set", "cabinet.name", "é" * 29)

    def test_reset_code_beats_the_config_file(self):
        self.write(self.config.name, "[cabinet]\ncode = UUDD\n")
        self.assertEqual(self.shown()["cabinet"]["code"], "UUDD")
        self.succeeds("config", "reset-code")
        self.assertEqual(self.shown()["cabinet"]["code"], "")

    def test_a_folder_in_use_or_that_cannot_be_made_is_a_failure(self):
        self.fails(1, "not saved", "config", "reset-code", "--state", self.config / "state")
        self.state.mkdir()
        lock = os.open(self.state, os.O_RDONLY)
        self.addCleanup(os.close, lock)
        fcntl.flock(lock, fcntl.LOCK_EX)
        self.assertEqual(self.kiosk("config", "reset-code").returncode, 1)
        self.assertEqual(list(self.state.iterdir()), [])

    def test_the_committed_texts_are_current(self):
        cure = "run: make settings-texts"
        self.assertEqual((TOP / "systemd/snake-kiosk.conf").read_text(),
                         self.succeeds("config", "template"), cure)
        self.assertEqual((TOP / "docs/settings.md").read_text().split("## Reference\n\n")[1],
                         self.succeeds("config", "reference"), cure)

    def test_the_template_sets_nothing_and_uncommented_sets_every_default(self):
        defaults, template = self.shown(), self.succeeds("config", "template")
        self.write(self.config.name, template)
        self.assertEqual(self.shown(), defaults)
        self.write(self.config.name, re.sub(r"(?m)^#(?=\w)", "", template))
        shown = self.shown()
        origins = {origin for keys in shown.pop("origins").values() for origin in keys.values()}
        del defaults["origins"]
        self.assertEqual((origins, shown), ({"config"}, defaults))
