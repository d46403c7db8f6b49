"""The committed completion. test-manual checks that it is current, and lintian reads the pages."""

import unittest

from making import run

ASK = """source docs/manual/snake-kiosk.bash
COMP_WORDS=(snake-kiosk "$@") COMP_CWORD=$#
_snake_kiosk snake-kiosk "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[@]}"
"""


class Completion(unittest.TestCase):
    def test_each_kind_of_word(self):
        for typed, offered in {
            "sc": "scores screenshot",
            "--v": "--version",
            "replay --ve": "--verify",
            "replay LICEN": "LICENSE",
            "replay --at ": "",
            "run --config Makef": "Makefile",
            "scores --state inc": "include",
            "scores --state ins": "",
            "scores e": "end-event events export",
            "scores import LICEN": "LICENSE",
            "config set sound.v": "sound.volume",
            "run --set coins.": "coins.currency coins.per_credit coins.price_text coins.value",
            "judge ": "",
            "nonsense ": "",
        }.items():
            with self.subTest(typed):
                found = run("bash", "-c", ASK, "bash", *typed.split(" "))
                self.assertEqual(sorted(found.split()), offered.split())
