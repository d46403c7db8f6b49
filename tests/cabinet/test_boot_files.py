"""The owner's files: GPIO buttons on the kernel's simulated chip, and mistakes on the screen."""

import re
import shlex
import shutil
from subprocess import check_call

from controllers import hands_on
from harness import FOLDER, HERE, TOP, CabinetTest, cabinet, tool, wait_until

FILES = "/etc/snake-kiosk"
CHIP = "/sys/kernel/config/gpio-sim/pi"
RESTART = "systemctl restart snake-kiosk"


def put(name, text):
    cabinet.sh(f"printf %s {shlex.quote(text)} >{FILES}/{name}")


def screen():
    return " ".join(re.findall(r"[^\s|]+", " ".join(cabinet.status().get("text", []))))


def listed_mistakes():
    """The text of each page, from the title."""
    cabinet.wait_for_title()
    cabinet.press("keyboard", "service", "confirm")
    cabinet.wait_for(scene="mistakes")
    pages = []
    for page in range(int(re.search(r"1/(\d+)", screen())[1])):
        pages.append(wait_until(screen, lambda text: f" {page + 1}/" in text))
        cabinet.press("keyboard", "right")
    return "\n".join(pages)


def build_gpio_sim(release, folder):
    """A module needs the compiler of its kernel's own Debian release."""
    if tool.SUITE == tool.OWN_SUITE:
        check_call([HERE / "build-gpio-sim", release, folder])
        return
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "build-gpio-sim", folder)
    check_call([HERE / "in-release", tool.SUITE, "gcc make xz-utils libelf-dev", folder,
                f"./build-gpio-sim {release} ."])


class SlowGpio(CabinetTest):
    """The chip has a Pi's label. An expander comes before it, and a driver holds its GPIO 14."""

    def setUp(self):
        super().setUp()
        self.addCleanup(cabinet.sh, f"rm -f {FILES}/gpio.txt* && {RESTART}")
        release = cabinet.sh("uname -r")
        module = FOLDER.parent / "gpio-sim" / release / "gpio_sim.ko"
        if not module.exists():
            build_gpio_sim(release, module.parent)
        shutil.copy(module, FOLDER / "swap")
        cabinet.sh(f"""set -e; test ! -e {CHIP} || exit 0
            modprobe configfs; insmod /swap/gpio_sim.ko
            mountpoint -q /sys/kernel/config || mount -t configfs none /sys/kernel/config
            mkdir -p {CHIP}/expander {CHIP}/header/line14/hog; cd {CHIP}
            echo raspberrypi-exp-gpio >expander/label; echo 28 >expander/num_lines
            echo pinctrl-bcm2835 >header/label; echo 54 >header/num_lines
            echo uart >header/line14/hog/name; echo input >header/line14/hog/direction
            echo 1 >live""")
        self.lines = cabinet.sh(f"echo /sys/devices/platform/$(cat {CHIP}/dev_name)"
                                f"/$(cat {CHIP}/header/chip_name)/sim_gpio")

    def use(self, text, name="gpio.txt"):
        put(name, text)
        cabinet.sh(RESTART)
        wait_until(lambda: "GPIO buttons" in str(cabinet.status().get("devices")))

    def pull(self, pin, way):
        return f"echo pull-{way} >{self.lines}{pin}/pull"

    def start_game(self, pin):
        tap = f"{self.pull(pin, 'down')}; sleep 0.3; {self.pull(pin, 'up')}; sleep 0.3"
        cabinet.wait_for_title()
        cabinet.sh(f"{tap}; {tap}")
        wait_until(lambda: cabinet.status()["scene"] in ("countdown", "play", "pause", "over"))

    def test_each_pin_of_the_template_does_what_its_line_says(self):
        text = re.sub(r"^#(\w+ =)", r"\1", (TOP / "image/boot/gpio.txt").read_text(), flags=re.M)
        self.use(text.replace("\n", "\r\n"), "gpio.txt.txt")
        pins = [(int(pin), f"p{player} {action}")
                for player, lines in re.findall(r"^\[player (\d)\]([^[]*)", text, re.M)
                for action, pin in re.findall(r"^(\w+) = (\d+)", lines, re.M)]
        self.assertEqual(len(pins), 16)
        with hands_on() as hands:
            for pin, meaning in pins:
                self.assertEqual(hands.sh(f"cat {self.lines}{pin}/pull"), "pull-up")
                hands.sh(self.pull(pin, "down"))
                hands.expect(f"{meaning} pressed .+")
                hands.sh(self.pull(pin, "up"))
                hands.expect(f"{meaning} released .+")

    def test_good_pins_start_a_game_while_bad_ones_are_shown(self):
        self.use("confirm = 16\nup = 14\ndown = 40\ncoin = 27 high\n")
        self.assertRegex(listed_mistakes(), r"line 3 there is no GPIO 40.*\n.*"
                                            r"line 2 GPIO 14 is in use by 'uart'")
        self.assertEqual(cabinet.sh(f"cat {self.lines}27/pull"), "pull-down")
        with hands_on() as hands:
            hands.sh(self.pull(27, "up"))
            hands.expect("p1 coin pressed .+")
            hands.sh(self.pull(27, "down"))
            hands.expect("p1 coin released .+")
        cabinet.sh(RESTART)
        self.start_game(16)

    def test_it_outlives_a_crash_and_runs_only_beside_the_game_and_with_pins(self):
        def state():
            return cabinet.sh("systemctl show -P ActiveState snake-kiosk-gpio")
        self.use("confirm = 16\n")
        cabinet.sh("systemctl kill -s KILL snake-kiosk-gpio")
        wait_until(lambda: cabinet.sh("systemctl show -P NRestarts snake-kiosk-gpio") == "1")
        wait_until(lambda: state() == "active" and "GPIO buttons" in str(cabinet.status()))
        self.start_game(16)
        cabinet.sh("systemctl stop snake-kiosk")
        wait_until(lambda: state() == "inactive")
        put("gpio.txt", (TOP / "image/boot/gpio.txt").read_text())
        cabinet.sh(RESTART)
        wait_until(lambda: state() == "inactive")


class SlowOwnerFiles(CabinetTest):
    def test_a_mistake_in_each_file_is_shown_and_litter_is_not(self):
        files = {"snake-kiosk.conf.txt": "[sound]\r\nvolme = 3\r\n", "logo.png.png": "JFIF",
                 "levels/A.LEVEL.rtf": "{\\rtf1 x}", "wifi.txt": "name = a\npassword = secret\n",
                 "id_rsa": "-----BEGIN RSA PRIVATE KEY-----\n", "gpio.txt": "jump = 4\n",
                 "levels/._a.level": "x", "levels/.DS_Store": "x", "levels/Thumbs.db": "x"}
        self.addCleanup(cabinet.sh, f"cd {FILES} && rm {' '.join(files)}")
        for name, text in files.items():
            put(name, text)
        cabinet.sh(RESTART)
        self.assertIn("Mistake ", " ".join(cabinet.wait_for_title()["text"]))
        pages = listed_mistakes()
        for cause in ("1/6 > snake-kiosk.conf.txt, line 2 .*volume", "A.LEVEL.rtf this is RTF",
                      "gpio.txt, line 1 there is no button", "wifi.txt, line 2 .*too short",
                      "id_rsa this is a private key", "logo.png.png .*PNG"):
            self.assertRegex(pages, cause)
        self.assertNotIn("secret", pages)

    def test_an_off_file_may_have_an_ending(self):
        for path in "/boot/firmware/snake-kiosk.off.txt", "/boot/snake-kiosk.off.rtf":
            cabinet.sh(f"mkdir -p /boot/firmware && touch {path} && sync")
            cabinet.power_cycle()
            wait_until(lambda: cabinet.sh("systemctl show -P ActiveState getty@tty1") == "active")
            self.assertEqual(cabinet.sh("systemctl is-active snake-kiosk snake-kiosk-console",
                                        check=False).split(), ["inactive"] * 2)
            self.assertIn(f"{path} keeps the game", cabinet.sh("snake-kiosk doctor", check=False))
            cabinet.sh(f"rm {path}")
