"""The commands, targets and links that the documents show."""

import re
import shlex
import shutil
import subprocess
import textwrap

from kiosk import TOP, KioskTest, sealed

PAGES = {path: path.read_text() for path in sorted([*TOP.glob("*.md"), *TOP.glob("docs/*.md")])}
# These need a cabinet or a terminal, or would take this machine's screen, so only their words are
# checked here. tests/cabinet/test_manual.py runs those that an owner is told to type.
NEEDS_DEVICES = re.compile(r"(run|play|bench|status|doctor|screenshot|inputs|replay \S+$)")


def blocks(program):
    """The arguments of each line of a code block that runs it, with the line's page."""
    return [(path, shlex.split(re.split(r" +[#<>|]", line)[0])) for path, text in PAGES.items()
            for line in re.findall(rf"^    +(?:sudo )?{program} (.+)", text, re.MULTILINE)]


def mentions(program):
    """The same for those inside a sentence, which may stand for a whole kind."""
    return [(path, shlex.split(re.sub(r"[][]", "", line))) for path, text in PAGES.items()
            for line in re.findall(rf"`(?:sudo )?{program} ([^`]+)`", text)]


def anchors(text):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
            for title in re.findall(r"^#+ (.+)", text, re.MULTILINE)}


class Documents(KioskTest):
    def test_each_command_in_a_block_works(self):
        level = re.search(r"^    name = Two rooms\n(    .*\n)+", PAGES[TOP / "docs/levels.md"],
                          re.MULTILINE)
        for name in ("two-rooms.level", "my.level"):
            self.write(name, textwrap.dedent(level[0]))
        self.write("bot.py", PAGES[TOP / "docs/duels.md"].split("```")[1].removeprefix("python"))
        shutil.copy(TOP / "tests/replays/classic.replay", self.folder / "12.replay")
        self.write("state/scores", sealed("scores", 'contest classic fast "Last year"',
                                          "score classic fast ANN 90 8 1 event player ANNA"))
        self.assertGreater(len(blocks("snake-kiosk")), 15)
        for page, words in blocks("snake-kiosk"):
            with self.subTest(page=page.name, words=words):
                help_only = ["--help"] if NEEDS_DEVICES.match(" ".join(words)) else []
                result = self.kiosk(*words, *help_only)
                self.assertEqual(result.returncode, 0, result.stderr)

    def test_each_command_in_a_sentence_has_those_options(self):
        for page, words in mentions("snake-kiosk"):
            if words[0].islower() and not words[-1].isdigit():  # else a file's first line
                with self.subTest(page=page.name, words=words):
                    self.assertIn("Usage", self.succeeds(*words, "--help"))

    def test_each_make_target_is_listed_by_help(self):
        listed = subprocess.run(["make", "-s", "help-all"], cwd=TOP, check=True, text=True,
                                capture_output=True).stdout
        targets = {line.split()[0] for line in listed.splitlines()}
        for page, words in blocks("make") + mentions("make"):
            for word in words[:words.index("&&")] if "&&" in words else words:
                if "=" not in word and not word.startswith(("-", "build/")):
                    self.assertIn(word, targets, page.name)

    def test_each_option_of_the_installer_is_in_its_help(self):
        usage = subprocess.run([TOP / "install.sh", "--help"], check=True, text=True,
                               capture_output=True).stdout
        for page, words in blocks(r"\./install\.sh") + mentions(r"\./install\.sh"):
            if words[0].startswith("--") and words[0] != "--help":
                self.assertIn(f"  {words[0]} ", usage, page.name)

    def test_each_link_leads_somewhere(self):
        for page, text in PAGES.items():
            for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
                with self.subTest(page=page.name, file=file, anchor=anchor):
                    target = (page.parent / file).resolve() if file else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target.read_text()))
