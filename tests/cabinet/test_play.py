"""From power-on to a score that outlives a pulled plug."""

from harness import APPLE_RED, GARDEN_FLOOR, SNAKE_GREEN, STATE, CabinetTest, cabinet, wait_until

XBOX = "xbox360-wired-045e-028e"
ENCODER = "dragonrise-0079-0006-encoder"


def shows_board(picture):
    return picture.count(*GARDEN_FLOOR) > picture.width * picture.height / 5


class WholePath:
    def test_a_score_with_initials_outlives_a_power_cut(self):
        display = cabinet.status()["display"]
        title = wait_until(cabinet.shot, lambda picture: picture.count(SNAKE_GREEN) > 1000)
        self.assertEqual((display["width"], display["height"], display["bits_per_pixel"]),
                         (title.width, title.height, self.bits_per_pixel))

        cabinet.plug(XBOX)
        cabinet.start_game()
        cabinet.wait_for(scene="play")
        board = cabinet.shot()
        score = cabinet.wait_for(scene="over")["score"]
        self.assertGreaterEqual(score, 15)
        self.assertTrue(shows_board(board))
        self.assertGreater(board.count(SNAKE_GREEN), 100)
        self.assertGreater(board.count(APPLE_RED), 50)

        cabinet.press_until("pad", "confirm", scene="initials")
        cabinet.sh("sleep 1")  # the scene ignores its first half second
        cabinet.press("pad", "confirm", "up", "confirm", "up", "up", "confirm", "confirm")
        shown = cabinet.wait_for(scene="scores", saving=False)
        self.assertRegex("\n".join(shown["text"]), rf"ABC.*{score}|{score}.*ABC")

        cabinet.power_cycle()
        self.assertIn(str(score), "\n".join(cabinet.wait_for_title()["text"]))
        wait_until(cabinet.shot, lambda picture: picture.count(SNAKE_GREEN) > 1000)
        self.assertEqual([(s["mode"], s["rank"], s["initials"], s["score"])
                          for s in cabinet.scores()], [("classic", 1, "ABC", score)])


class At32Bits(WholePath, CabinetTest):
    bits_per_pixel = 32


class Menu(CabinetTest):
    def test_arcade_comes_first_and_the_sandbox_lets_the_daily_run_see_the_clock(self):
        has_clock = cabinet.sh("cat /sys/class/rtc/rtc0/since_epoch 2>/dev/null || "
                               "ls /run/systemd/timesync/synchronized 2>/dev/null || true")
        cabinet.sh("snake-kiosk config unset modes.first")
        menu = "\n".join(cabinet.press_until("keyboard", "confirm", scene="menu")["text"])
        self.assertRegex(menu, "(?s)Arcade.*Stages.*Classic")
        self.assertEqual("Daily run" in menu, bool(has_clock))


class Controls(CabinetTest):
    def steer_and_pause(self, label):
        cabinet.sh("snake-kiosk config set game.speed gentle")  # so that a slow host keeps up
        cabinet.start_game(label)
        cabinet.wait_for(scene="play")
        cabinet.press_until(label, "up", heading="up")
        cabinet.press_until(label, "right", heading="right")
        cabinet.press(label, "start")
        cabinet.wait_for(scene="pause", heading="right")

    def test_keyboard(self):
        self.steer_and_pause("keyboard")

    def test_xbox_360_pad(self):
        cabinet.plug(XBOX)
        self.steer_and_pause("pad")

    def test_dragonrise_encoder(self):
        cabinet.plug(ENCODER)
        self.steer_and_pause("pad")


class Arcade(CabinetTest):
    def hold_to_pause(self):
        cabinet.do("hold", "pad", "confirm")
        cabinet.wait_for(scene="pause")
        cabinet.do("release", "pad", "confirm")

    def test_one_stick_and_one_button_dash_pause_and_end_a_game(self):
        def score_after_some_turns():
            cabinet.press("pad", *["up", "right"] * 3)
            return cabinet.status()["score"]

        cabinet.sh("snake-kiosk config unset modes.first")
        cabinet.plug(ENCODER)
        cabinet.start_game()
        cabinet.wait_for(scene="play")
        cabinet.press("pad", "confirm")
        self.assertEqual(cabinet.status()["scene"], "play")
        cabinet.press_until("pad", "up", heading="up")
        wait_until(score_after_some_turns)

        self.hold_to_pause()
        cabinet.press("pad", "confirm")
        cabinet.wait_for(scene="play")
        self.hold_to_pause()
        cabinet.press("pad", "down", "confirm")
        score = cabinet.wait_for(scene="over", saving=False)["score"]
        self.assertEqual([(s["mode"], s["score"]) for s in cabinet.scores()], [("arcade", score)])
        # A replay has only the presses that were taken: here a dash, before the first turn.
        self.assertRegex(cabinet.sh(f"cat {STATE}/replays/*.replay"), r"(?m)^\d+x \d+[uU]")
        cabinet.sh(f"snake-kiosk replay --verify {STATE}/replays/*.replay")


class Nameless(CabinetTest):
    def test_slow_a_score_is_on_disk_before_any_initials(self):
        cabinet.start_game("keyboard")
        score = cabinet.wait_for(scene="over", saving=False)["score"]
        cabinet.power_cycle()
        self.assertEqual([(s["initials"], s["score"]) for s in cabinet.scores()], [("---", score)])


class Rgb565(WholePath, CabinetTest):
    hardware = ("--screen", "cirrus")
    bits_per_pixel = 16
