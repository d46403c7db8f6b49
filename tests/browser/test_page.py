"""The leaderboard page in Chromium, from the real server and the game's own publishing."""

import os
import shutil
import subprocess
from pathlib import Path

from kiosk import PROGRAM, KioskTest
from page_server import free_port, start_server
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

BUILD = Path(PROGRAM).parent
TELEVISION, PHONE = (1920, 1080), (390, 844)
CONTEST = 'event on arcade normal seed 4242 seconds 120 no_pause "{}"'
NAMES = ("MIRANDA JONAS SOFIA ZOE KENJI AMARA LUCA 042 NOOR BEA OSCAR PRIYA TOM INES MAX YUNA "
         "FELIX ADA RUI HANA OLE SAM IVY").split()
WIDEST = "W" * 8
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
# The test turns the slides, and not the clock. Animations are noted as they start.
PROBES = """{
    const real = setTimeout;
    window.setTimeout = (act, ms) =>
        act.name === "nextSlide" ? (window.due = act, 0) : real(act, ms);
    const animate = Element.prototype.animate;
    window.moved = [];
    Element.prototype.animate = function (...how) {
        moved.push(this.querySelector(".name").textContent);
        return animate.apply(this, how);
    };
    window.arrived = [];
    addEventListener("animationstart", (event) => event.animationName === "arrive" &&
                     arrived.push(event.target.querySelector(".name").textContent));
}"""


class PageTest(KioskTest):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        cls.browser = webdriver.Chrome(options=options,
                                       service=Service(shutil.which("chromedriver")))
        cls.addClassCleanup(cls.browser.quit)
        cls.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": PROBES})
        (BUILD / "browser").mkdir(exist_ok=True)

    def setUp(self):
        super().setUp()
        port = free_port()
        self.address = f"http://127.0.0.1:{port}/"
        self.game = self.enterContext(subprocess.Popen(
            [BUILD / "tests/tools/publisher", self.state, self.config, self.folder / "page"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        self.tell(f"setting leaderboard port {port}", "setting leaderboard page on")
        self.server = start_server(self, self.folder / "page")
        self.tell('setting cabinet name "The Serpent Arms"')
        self.addCleanup(self.browser.get, "about:blank")

    def tell(self, *lines):
        for line in lines:
            print(line, file=self.game.stdin, flush=True)
            self.assertEqual(self.game.stdout.readline(), "ok\n", line)

    def hold_contest(self, name="Spring Fair Cup"):
        self.tell(CONTEST.format(name),
                  *(f"game {player} {25590 - 1040 * i}" for i, player in enumerate(NAMES)))

    def open(self, size):
        self.width = size[0]
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": size == PHONE})
        self.browser.get_log("browser")
        self.browser.get(self.address)
        self.wait_until(lambda: self.texts("#status"))

    def run_script(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def texts(self, selector):
        """Of the elements that are shown."""
        return self.run_script("return [...document.querySelectorAll(arguments[0])]"
                               ".filter(e => e.checkVisibility()).map(e => e.textContent)",
                               selector)

    def wait_until(self, condition):
        WebDriverWait(self.browser, 60, 0.2).until(lambda _: condition())

    def wait_for_rest(self):
        self.wait_until(lambda: self.run_script(
            "return document.fonts.status == 'loaded' && !document.getAnimations().length"))

    def keep_picture(self, name):
        self.wait_for_rest()
        path = BUILD / "browser" / f"{name}.png"
        self.browser.save_screenshot(str(path))
        return path

    def assert_fits(self, downwards):
        self.assertEqual(self.run_script("""
            return [...document.querySelectorAll("body *")].filter(e => {
                const box = e.getBoundingClientRect();
                return box.left < 0 || box.right > arguments[0] + 1 ||
                    (arguments[1] && box.bottom > innerHeight + 1) ||
                    (e.matches(".name, .card") && (e.scrollWidth > e.clientWidth + 1 ||
                                                   e.scrollHeight > e.clientHeight + 4));
            }).map(e => e.textContent)""", self.width, downwards), [])

    def test_a_television_shows_every_player_in_turn_without_scrolling(self):
        self.hold_contest()
        self.tell(*(f"game P{i} {1000 - i}" for i in range(22)))
        self.open(TELEVISION)
        self.keep_picture("television")
        self.assertEqual(self.texts("#rules li"),
                         ["Time cap 2:00", "Same game for all", "No pauses", "Players 45"])
        firsts = []
        for _ in range(7):
            self.assert_fits(downwards=True)
            firsts.append(self.texts(".rank")[0])
            self.run_script("due()")
        self.assertEqual(firsts, ["1", "11", "21", "31", "1", "41", "1"])
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_a_better_game_moves_its_player_up_and_brings_their_slide(self):
        self.hold_contest()
        self.open(TELEVISION)
        self.tell("game ZOE 30000")
        self.wait_until(lambda: self.run_script("return arrived") == ["ZOE"])
        self.assertEqual(self.texts(".name")[:5], ["ZOE", "MIRANDA", "JONAS", "SOFIA", "KENJI"])
        self.assertEqual(self.run_script("return moved"), ["ZOE", "MIRANDA", "JONAS", "SOFIA"])
        self.tell("game NEWBIE 9000")
        self.wait_until(lambda: self.run_script("return arrived") == ["ZOE", "NEWBIE"])
        self.assertIn("NEWBIE", self.texts(".name"))
        self.keep_picture("television-news")

    def test_a_phone_scrolls_and_finds_a_name(self):
        self.hold_contest()
        self.open(PHONE)
        self.keep_picture("phone")
        self.tell(f"game {WIDEST} 1000")
        self.wait_until(lambda: len(self.texts(".name")) == len(NAMES) + 1)
        self.wait_for_rest()
        self.assert_fits(downwards=False)
        search = self.browser.find_element("id", "search")
        search.send_keys("yun")
        self.assertEqual(self.texts("li span:first-child, .name"), ["16", "YUNA"])
        self.tell("game YUNA 30000")
        self.wait_until(lambda: self.texts("li span:first-child, .name") == ["1", "YUNA"])
        search.send_keys("x")
        self.assertEqual(self.browser.find_element("id", "cards").get_attribute("data-nothing"),
                         "No such name")

    def test_the_podium_follows_the_end(self):
        self.hold_contest()
        self.open(TELEVISION)
        self.tell(f"game {WIDEST} 24000", "event off")
        self.wait_until(lambda: self.texts("h1, h2") == ["Winners", "Spring Fair Cup"])
        for name, size in ("television", TELEVISION), ("phone", PHONE):
            self.open(size)
            self.keep_picture(f"{name}-podium")
            self.assertEqual(self.texts(".podium .name"), ["MIRANDA", "JONAS", WIDEST])
            self.assert_fits(downwards=size == TELEVISION)

    def test_names_stay_text(self):
        cabinet, contest = "<img src=x onerror=alert(1)>", "<script>alert(2)</script"
        self.tell(f'setting cabinet name "{cabinet}"')
        self.hold_contest(contest)
        self.open(PHONE)
        self.assertEqual(self.texts("#cabinet, h1"), [cabinet, contest])
        self.assert_fits(downwards=False)
        self.tell("event off")
        self.wait_until(lambda: self.texts("h2") == [contest])
        self.assertEqual(self.run_script("return document.querySelectorAll('img, script').length"),
                         2)
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_it_says_when_the_cabinet_is_lost_and_recovers(self):
        self.open(TELEVISION)
        self.assertEqual(self.texts(".note"), ["No scores yet"])
        self.keep_picture("television-empty")
        self.tell("game ASP 1245", "game BOA 930")
        self.wait_until(lambda: self.texts(".name") == ["ASP", "BOA"])
        self.tell("setting leaderboard page off")
        self.wait_until(lambda: self.texts("#status") == ["No connection to the cabinet"])
        self.keep_picture("television-lost")
        self.tell("game EEL 2000", "setting cabinet language de", "setting leaderboard page on")
        start_server(self, self.folder / "page")
        self.wait_until(lambda: self.texts(".name") == ["EEL", "ASP", "BOA"])
        self.assertEqual(self.texts(".columns span")[2], "Punkte")
        self.assertEqual(self.texts(".lost"), [])

    def test_the_televisions_qr_code_says_what_its_text_does(self):
        self.open(TELEVISION)
        if not self.texts("#address"):
            self.skipTest("this machine has no network address")
        decoded = subprocess.check_output(
            ["zbarimg", "--nodbus", "-q", "--raw", self.keep_picture("television-qr")], text=True)
        self.assertEqual(decoded, f"http://{self.texts('#address')[0]}\n")
